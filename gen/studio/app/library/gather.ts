// From what was chosen or dropped (files, folders, zips) to the bytes of each file.

import { isFontName, isPictureName, isTextName, pathFault } from "../paths.ts";
import { zipEntries, type Offered } from "../zip.ts";

const MOST_FILES = 5000;
export const MOST_BYTES = 1000e6;

export interface Chosen {
  path: string;
  file: File;
}

export interface Gathered {
  files: Map<string, Uint8Array>;
  /** Each thing that was left out, with the cause. */
  leftOut: string[];
}

/** Its message is for the user. */
export class Refusal extends Error {}

const isHidden = (path: string) => /(^|\/)(\.(?!\.?\/)|__MACOSX\/|Thumbs\.db$)/.test(path);
const tooMany = () => new Refusal(`That is over the limit of ${MOST_FILES} files.`);

export function fromInput(input: HTMLInputElement): Chosen[] {
  return [...(input.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
}

async function walk(entry: FileSystemEntry, into: Chosen[]): Promise<void> {
  if (isHidden(entry.name)) return;
  if (into.length > MOST_FILES) throw tooMany();
  if (entry.isFile) {
    const file = await new Promise<File>((ok, fail) =>
      (entry as FileSystemFileEntry).file(ok, fail),
    );
    into.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (!some.length) return;
    for (const inner of some) await walk(inner, into);
  }
}

async function walkHandle(handle: FileSystemHandle, path: string, into: Chosen[]): Promise<void> {
  if (isHidden(handle.name)) return;
  if (into.length > MOST_FILES) throw tooMany();
  if (handle instanceof FileSystemFileHandle) into.push({ path, file: await handle.getFile() });
  else
    for await (const inner of (handle as FileSystemDirectoryHandle).values())
      await walkHandle(inner, `${path}/${inner.name}`, into);
}

/** Chromium alone has handles, and its entries cannot be read by a page that is opened from disk. */
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

export async function fromDrop(transfer: DataTransfer): Promise<Chosen[]> {
  // The items can be read only until the first await.
  const items = [...transfer.items].map((item: DroppedItem) => {
    const entry = item.webkitGetAsEntry();
    const folder = entry?.isDirectory ? entry : null;
    return { folder, handle: folder && item.getAsFileSystemHandle?.(), file: item.getAsFile() };
  });
  const chosen: Chosen[] = [];
  for (const { folder, handle, file } of items)
    if (folder)
      await (handle ? walkHandle(await handle, folder.name, chosen) : walk(folder, chosen));
    else if (file) chosen.push({ path: file.name, file });
  return chosen;
}

async function* offers(chosen: Chosen[]): AsyncGenerator<Offered> {
  for (const { path, file } of chosen)
    if (/^[^/]*\.zip$/i.test(path)) yield* zipEntries(file);
    else
      yield { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

function whyLeftOut(path: string): string | null {
  const isUsed =
    isTextName(path) || isPictureName(path) || isFontName(path) || /\.icc$/i.test(path);
  const isLicence = /(^|\/)(licen[cs]e|readme|copying|ofl)$/i.test(path);
  return (
    pathFault(path) ?? (isUsed || isLicence ? null : "Rollpress does not read this kind of file.")
  );
}

async function readAll(chosen: Chosen[]): Promise<Gathered> {
  const taken = new Map<string, Offered>();
  const leftOut: string[] = [];
  let count = 0;
  let bytes = 0;
  for await (const offered of offers(chosen)) {
    const path = offered.path.normalize().replace(/^(\.\/)+/, "");
    if (isHidden(path)) continue;
    if (++count > MOST_FILES) throw tooMany();
    const why = whyLeftOut(path) ?? (taken.has(path) ? "Another file has that name." : null);
    if (why) leftOut.push(`${path} was left out. ${why}`);
    else taken.set(path, offered);
    if ((bytes += why ? 0 : offered.size) > MOST_BYTES)
      throw new Refusal(`That is over the limit of ${MOST_BYTES / 1e6} MB for one zine's files.`);
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, offered] of taken) files.set(path, await offered.read());
  return { files, leftOut };
}

export async function gather(chosen: Chosen[] | Promise<Chosen[]>): Promise<Gathered> {
  try {
    return await readAll(await chosen);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal(`That could not be read (${cause}), so nothing was added.`);
  }
}
