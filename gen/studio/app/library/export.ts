// Cards as files that the command line builds, and that open here again.

import { folderName } from "../paths.ts";
import { blobOf, cores } from "../payload.ts";
import { loadSource, sourceOf } from "../prep/session.ts";
import { question } from "../prep/steps.ts";
import * as shelf from "../store/shelf.ts";
import { download } from "../ui/download.ts";
import { Zip } from "../zip.ts";

/** Whole if it can be built, and otherwise as it is stored. */
async function recordOf(card: shelf.Card): Promise<Uint8Array | null> {
  await loadSource(card);
  const state = shelf.stateOf(card.id);
  if (!state) return null;
  const source = sourceOf(card);
  const asSaved = state.record && !shelf.isZine(card) ? { ...source, path: null } : source;
  const { request, files } = question(asSaved, state);
  const { template, theme, paper } = state.view;
  const look = { template, theme, paper };
  const { result } = await cores.checks.call(
    "build",
    { ...request, ...look, formats: ["json"] },
    files,
  );
  return result?.files[0]?.bytes ?? state.record;
}

/** FOLDER/ has the zine's files, FOLDER.json its working instance, and others its saved ones. */
async function zipOf(zine: shelf.ZineCard): Promise<Blob> {
  const { folder } = zine.origin;
  const zip = new Zip();
  await loadSource(zine);
  for (const [path, bytes] of sourceOf(zine).files) await zip.add(path, blobOf(bytes));
  const cards = [zine, ...shelf.instancesOf(zine).filter(({ isDeleted }) => !isDeleted)];
  for (const [i, card] of cards.entries()) {
    const record = await recordOf(card);
    const name = i ? `${folder}-${i}-${folderName(card.seed)}` : folder;
    if (record) await zip.add(`${name}.json`, blobOf(record));
  }
  return zip.close();
}

export async function exported(card: shelf.Card): Promise<{ name: string; blob: Blob }> {
  if (shelf.isZine(card)) return { name: `${card.origin.folder}.zip`, blob: await zipOf(card) };
  const name = `${folderName(`${card.title} ${card.seed}`).toLowerCase()}.json`;
  return { name, blob: blobOf((await recordOf(card)) ?? "") };
}

export async function downloadCard(card: shelf.Card): Promise<void> {
  const { name, blob } = await exported(card);
  download(name, blob);
}

/** Each card's own export, in one zip. */
export async function downloadEverything(): Promise<void> {
  const zip = new Zip();
  const cards = shelf
    .allCards()
    .filter((card) => !card.isDeleted && card.origin.kind !== "instance");
  for (const [i, card] of cards.entries()) {
    const { name, blob } = await exported(card);
    await zip.add(`${i + 1}-${name}`, blob);
  }
  download("rollpress-library.zip", await zip.close());
}
