// The user's zines and saved instances. Later releases must read these keys and shapes:
//
//   card/ID         a Card
//   own/ID/state    its PrepState
//   own/ID/file/P   the bytes of a zine's file at the path P
//   own/ID/bin/P    the same, deleted or replaced

import { batch } from "@preact/signals";
import type { Files } from "../../core/protocol.ts";
import { freePath } from "../paths.ts";
import { withSourcePath } from "../prep/record.ts";
import type { PrepState } from "../prep/state.ts";
import { toast } from "../ui/toast.tsx";
import { randomId, Store } from "./store.ts";

export type Origin =
  /** A zine of the user's own, with the instance that they are working on. */
  | { kind: "zine"; folder: string; main: string }
  | { kind: "instance"; zine: string }
  | { kind: "game"; game: string }
  /** A record that came without its source. */
  | { kind: "record" };

export interface Card {
  id: string;
  origin: Origin;
  title: string;
  seed: string;
  /** Milliseconds since 1970. */
  modified: number;
  /** A data: URL of the first page. */
  picture?: string;
  /** A game that has only been looked at: the Library leaves it out, and uses it again. */
  isGlance?: boolean;
  /** Then a new roll starts another card, so that what was printed can be found again. */
  wasDownloaded?: boolean;
  isDeleted?: boolean;
  /** A zine that was started here, and whose folder the user has not named. */
  isNamedByTitle?: boolean;
}

export type ZineCard = Card & { origin: { kind: "zine" } };

export const store = new Store();

export const loadCards = () => store.load("card/");
export const loadContents = (id: string) => store.load(`own/${id}/`);

export const cardOf = (id: string) => store.get(`card/${id}`) as Card | undefined;
export const stateOf = (id: string) => store.get(`own/${id}/state`) as PrepState | undefined;
export const isZine = (card: Card): card is ZineCard => card.origin.kind === "zine";

/** The latest first. */
export function allCards(): Card[] {
  const cards = store.under("card/").map(([, card]) => card as Card);
  return cards.sort((a, b) => b.modified - a.modified);
}

/** The zine of the user's own that the card is rolled from, if there is one. */
export function zineOf(card: Card): ZineCard | undefined {
  const zine = card.origin.kind === "instance" ? cardOf(card.origin.zine) : card;
  return zine && isZine(zine) ? zine : undefined;
}

export function instancesOf(zine: Card): Card[] {
  return allCards().filter(({ origin }) => origin.kind === "instance" && origin.zine === zine.id);
}

export function changeCard(id: string, change: Partial<Card>): void {
  const card = cardOf(id);
  if (card) store.put(`card/${id}`, { ...card, ...change });
}

export function saveState(id: string, state: PrepState): void {
  store.put(`own/${id}/state`, state);
}

export function addCard(card: Omit<Card, "id" | "modified" | "seed">, state: PrepState): string {
  const id = randomId();
  void loadContents(id);
  saveState(id, state);
  store.put(`card/${id}`, { ...card, id, seed: state.seed, modified: Date.now() });
  return id;
}

/** Another instance of the same source. */
export function addInstance(like: Card, state: PrepState): string {
  const origin: Origin = isZine(like) ? { kind: "instance", zine: like.id } : like.origin;
  return addCard({ origin, title: like.title, picture: like.picture }, state);
}

export function addZine(folder: string, main: string, files: Files, state: PrepState): string {
  return batch(() => {
    const id = addCard({ origin: { kind: "zine", folder, main }, title: folder }, state);
    for (const [path, bytes] of files) store.put(`own/${id}/file/${path}`, bytes);
    return id;
  });
}

export const sourcePath = ({ origin }: ZineCard) => `${origin.folder}/${origin.main}`;

/** Renames a zine's folder, or builds another of its files. Its records follow. */
export async function moveSource(zine: ZineCard, change: { folder?: string; main?: string }) {
  const moved = { ...zine, origin: { ...zine.origin, ...change } };
  const ids = [zine, ...instancesOf(zine)].map(({ id }) => id);
  await Promise.all(ids.map(loadContents));
  batch(() => {
    changeCard(zine.id, { origin: moved.origin });
    for (const id of ids) {
      const state = stateOf(id);
      if (state?.record)
        saveState(id, { ...state, record: withSourcePath(state.record, sourcePath(moved)) });
    }
  });
}

export async function deleteForEver(card: Card): Promise<void> {
  for (const { id } of [card, ...instancesOf(card)]) {
    await loadContents(id);
    for (const [rest] of store.under(`own/${id}/`)) store.put(`own/${id}/${rest}`, undefined);
    store.put(`card/${id}`, undefined);
  }
}

/** By their paths within its folder. */
export const filesOf = (id: string) => new Map(store.under(`own/${id}/file/`)) as Files;
export const binOf = (id: string) => new Map(store.under(`own/${id}/bin/`)) as Files;

export function saveFile(id: string, path: string, bytes: Uint8Array | undefined): void {
  batch(() => {
    store.put(`own/${id}/file/${path}`, bytes);
    changeCard(id, { modified: Date.now() });
  });
}

/** Returns its path in the bin. */
export function binFile(id: string, path: string): string {
  const binned = freePath(path, (taken) => binOf(id).has(taken));
  store.put(`own/${id}/bin/${binned}`, filesOf(id).get(path));
  saveFile(id, path, undefined);
  return binned;
}

export function restoreFile(id: string, binned: string, path = binned): void {
  const free = freePath(path, (taken) => filesOf(id).has(taken));
  saveFile(id, free, binOf(id).get(binned));
  store.put(`own/${id}/bin/${binned}`, undefined);
}

export function emptyBin(id: string): void {
  for (const path of binOf(id).keys()) store.put(`own/${id}/bin/${path}`, undefined);
}

store.onOverwritten = (key, theirs) => {
  const [, id = "", path] = /^own\/(\d+)\/(?:state|file\/(.+))$/s.exec(key) ?? [];
  const card = cardOf(id);
  if (!card) return;
  if (path) {
    const copy = freePath(path, (taken) => taken === path || filesOf(id).has(taken));
    saveFile(id, copy, theirs as Uint8Array);
    toast(`Another tab changed ${path} at the same time. Its version is kept as ${copy}.`);
  } else {
    addInstance(card, theirs as PrepState);
    toast("Another tab changed this at the same time. Its version is kept in the Library.");
  }
};
