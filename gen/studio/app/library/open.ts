// Ways into the Studio: each makes a card and goes to it.

import type { Files, NamedBytes } from "../../core/protocol.ts";
import { about, freshSeed } from "../about.ts";
import { baseName, folderName, folderOf, isSourceName, stemOf } from "../paths.ts";
import { cores } from "../payload.ts";
import { readLink } from "../prep/link.ts";
import { recordSource, stateOfRecord, withSourcePath } from "../prep/record.ts";
import { gamePath } from "../prep/session.ts";
import { freshState, isPlain, type PrepState } from "../prep/state.ts";
import { followLink } from "../prep/steps.ts";
import { addressOf, go, redirect } from "../route.ts";
import * as shelf from "../store/shelf.ts";
import { report } from "../ui/report.tsx";
import { toast, toastErrors } from "../ui/toast.tsx";
import { sortAndImport, type Sorted } from "./convert.ts";
import { gather, Refusal, type Chosen } from "./gather.ts";

export function reportRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  report("Nothing was added", [{ place: null, isError: true, text: error.message }]);
}

const gameNamed = (name: string) => about.value?.games.find((game) => game.name === name);

function addGame(game: string, state: PrepState, isGlance: boolean): string {
  const title = gameNamed(game)?.title ?? game;
  return shelf.addCard({ origin: { kind: "game", game }, title, isGlance }, state);
}

export async function openGame(game: string): Promise<void> {
  const state = freshState(await freshSeed(), {}, { template: "handout" });
  const glance = shelf
    .allCards()
    .find(({ origin, isGlance }) => isGlance && origin.kind === "game" && origin.game === game);
  go("prepare", glance?.id ?? addGame(game, state, true));
}

/** Gives what is wrong with the link, if anything is. */
export async function openLink(address: string): Promise<string | null> {
  const link = readLink(address);
  if (typeof link === "string") return link;
  if (!gameNamed(link.game)) return `That link is to a game, “${link.game}”, that is not here.`;
  const source = { path: gamePath(link.game), files: new Map() };
  const { state, messages } = await followLink(cores.pages, source, link);
  if (!state) return messages.find(({ isError }) => isError)?.text ?? "That link did not open.";
  redirect(addressOf("prepare", addGame(link.game, state, false)));
  report("About this link", messages);
  return null;
}

export async function openNewZine(name: string, files: Files): Promise<void> {
  const id = shelf.addZine(name, "zine.md", files, freshState(await freshSeed()));
  shelf.changeCard(id, { isNamedByTitle: true });
  go("write", id);
}

export const asFiles = (files: NamedBytes[]): Files =>
  new Map(files.map(({ path, bytes }) => [path, bytes]));

export async function openStarter(example?: string): Promise<void> {
  const { result, messages } = await cores.pages.call("starter", { game: example });
  if (result) await openNewZine(`my-${example ?? "zine"}`, asFiles(result));
  toastErrors(messages);
}

/** The instance comes along, with its changes. */
export async function openCopyOfGame(
  game: string,
  files: Files,
  state: PrepState,
): Promise<string> {
  const record = state.record && withSourcePath(state.record, `${game}/zine.md`);
  const id = shelf.addZine(game, "zine.md", files, { ...state, record });
  await shelf.loadContents(id);
  return id;
}

const depth = (path: string) => path.split("/").length;

/** The file to build: a zine.md, or else the likeliest of those nearest the top. */
function mainOf({ files, imported }: Sorted): string | undefined {
  const rank = (path: string) =>
    baseName(path) === "zine.md"
      ? 0
      : /readme|licen[cs]e/i.test(baseName(path))
        ? 3
        : /\.m/i.test(baseName(path))
          ? 1
          : 2;
  return [...files.keys()]
    .filter((path) => isSourceName(path) && !imported.has(path))
    .sort((a, b) => rank(a) - rank(b) || depth(a) - depth(b) || a.localeCompare(b))[0];
}

/** The deepest folder that holds them all. */
function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

function addRecord(path: string, record: Uint8Array, zine?: shelf.ZineCard): string {
  const state = stateOfRecord(record);
  const source = recordSource(record).path;
  const game = about.value?.games.find(({ name }) => gamePath(name) === source);
  if (game) return addGame(game.name, state, false);
  if (zine && baseName(source) === baseName(zine.origin.main))
    return shelf.addInstance(zine, {
      ...state,
      record: withSourcePath(record, shelf.sourcePath(zine)),
    });
  return shelf.addCard({ origin: { kind: "record" }, title: stemOf(path) }, state);
}

/** An export holds its working instance beside its folder, under the folder's name. */
async function addSorted(sorted: Sorted, main: string, name: string): Promise<shelf.ZineCard> {
  const root = commonFolder([...sorted.files.keys()]);
  const folder = folderName(baseName(root.slice(0, -1)) || name);
  const files = new Map([...sorted.files].map(([path, bytes]) => [path.slice(root.length), bytes]));
  const inner = main.slice(root.length);
  const workingPath = `${root.slice(0, -1)}.json`;
  const working = sorted.records.get(workingPath);
  sorted.records.delete(workingPath);
  const state = working
    ? stateOfRecord(withSourcePath(working, `${folder}/${inner}`))
    : freshState(await freshSeed());
  if (isPlain(state)) state.record = null;
  return shelf.cardOf(shelf.addZine(folder, inner, files, state)) as shelf.ZineCard;
}

async function addChosen(chosen: Chosen[] | Promise<Chosen[]>): Promise<void> {
  const { files, leftOut } = await gather(chosen);
  const sorted = await sortAndImport(files);
  const name = stemOf((await chosen)[0]?.path ?? "");
  const exported = [...sorted.records].find(([path]) => !path.includes("/"))?.[1];
  const named = exported && recordSource(exported).path;
  const main = named && sorted.files.has(named) ? named : mainOf(sorted);
  const zine = main ? await addSorted(sorted, main, name) : undefined;
  const [instance] = [...sorted.records].map(([path, record]) => addRecord(path, record, zine));
  if (zine) go("write", zine.id);
  else if (instance) go("prepare", instance);
  else if (!sorted.messages.length)
    leftOut.unshift("There is no Markdown, spreadsheet (CSV), table or record in that.");
  report(zine || instance ? "About these files" : "Nothing was added", sorted.messages, leftOut);
}

export async function openChosen(chosen: Chosen[] | Promise<Chosen[]>): Promise<void> {
  const dismiss = toast("Opening…");
  await addChosen(chosen).catch(reportRefusal).finally(dismiss);
}
