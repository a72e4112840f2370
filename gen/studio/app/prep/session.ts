// A card of the shelf, opened in a workspace that saves every change.

import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Files, RunRequest } from "../../core/protocol.ts";
import { folderName } from "../paths.ts";
import { cores } from "../payload.ts";
import * as shelf from "../store/shelf.ts";
import { toast } from "../ui/toast.tsx";
import { recordSource } from "./record.ts";
import { freshState, type PrepState, type Step } from "./state.ts";
import { question, type Source } from "./steps.ts";
import { Workspace } from "./workspace.ts";

const PICTURE_WIDTH = 160;
const PICTURE_AFTER_MS = 600;

export const gamePath = (game: string) => `rollpress:content/${game}/zine.md`;

export function sourceOf(card: shelf.Card): Source {
  const zine = shelf.zineOf(card);
  if (!zine) {
    const path = card.origin.kind === "game" ? gamePath(card.origin.game) : null;
    return { path, files: new Map() };
  }
  const files = [...shelf.filesOf(zine.id)].map(
    ([path, bytes]) => [`${zine.origin.folder}/${path}`, bytes] as const,
  );
  return { path: shelf.sourcePath(zine), files: new Map(files) };
}

const sameFiles = (a: Files, b: Files) =>
  a.size === b.size && [...a].every(([path, bytes]) => b.get(path) === bytes);

export async function loadSource(card: shelf.Card): Promise<void> {
  await Promise.all([card.id, shelf.zineOf(card)?.id ?? card.id].map(shelf.loadContents));
}

/** Whether a saved instance was rolled from its source as that now is. */
async function isUpToDate(card: shelf.Card, state: PrepState): Promise<boolean> {
  if (!state.record || shelf.isZine(card)) return true;
  const { request, files } = question(sourceOf(card), state);
  const { result } = await cores.pages.call("roll", request, files);
  return result !== null && recordSource(result).hash === recordSource(state.record).hash;
}

/** A title with tags may change with the roll, or hold a secret, so it names no file. */
function hasPlainTitle({ id, origin, title }: shelf.ZineCard): boolean {
  const text = new TextDecoder().decode(shelf.filesOf(id).get(origin.main));
  const written = /^(?:# |---\n(?:.+\n)*?title:)(.*)/.exec(text)?.[1] ?? "{{";
  return !written.includes("{{") && folderName(written) === folderName(title);
}

export class Session {
  readonly workspace: Workspace;
  readonly card: ReadonlySignal<shelf.Card>;
  /** A saved instance whose source has changed is shown as it was, until the user says. */
  readonly followsSource = signal(true);
  /** What has been chosen in Publish. */
  readonly publishing = signal<Partial<RunRequest>>({});
  private readonly id = signal("");
  private readonly stopSaving: () => void;
  private pictureTimer = 0;

  static async open(id: string): Promise<Session | null> {
    const card = shelf.cardOf(id);
    if (!card) return null;
    await loadSource(card);
    const state = shelf.stateOf(id) ?? freshState(card.seed);
    return new Session(card, state, await isUpToDate(card, state));
  }

  private constructor(first: shelf.Card, firstState: PrepState, followsSource: boolean) {
    this.id.value = first.id;
    this.followsSource.value = followsSource;
    this.card = computed(() => shelf.cardOf(this.id.value) ?? first);
    let last: Source | undefined;
    const source = computed(() => {
      const { path, files } = sourceOf(this.card.value);
      const now = { path: this.followsSource.value ? path : null, files };
      return last?.path === now.path && sameFiles(last.files, files) ? last : (last = now);
    });
    const state = computed(() => shelf.stateOf(this.id.value) ?? firstState);
    this.workspace = new Workspace(cores.pages, { source, state, save: this.save });
    this.stopSaving = effect(() => {
      const title = this.workspace.preview.value?.title;
      untracked(() => {
        if (title && title !== this.card.value.title) shelf.changeCard(this.id.value, { title });
      });
    });
  }

  close(): void {
    this.workspace.close();
    this.stopSaving();
  }

  /** The instance with its whole record, so that no later change to the source can alter it. */
  async frozen(): Promise<PrepState> {
    const { request, files, next } = await this.workspace.settled();
    const { result } = await cores.pages.call("build", { ...request, formats: ["json"] }, files);
    return { ...next, record: result?.files[0]?.bytes ?? next.record };
  }

  async saveCopy(): Promise<void> {
    shelf.addInstance(this.card.value, await this.frozen());
    toast("A copy of this one is now in the Library.");
  }

  /** Files are named after the zine's folder, so this comes before any is made. */
  async nameByTitle(): Promise<void> {
    await this.workspace.settled();
    const card = this.card.value;
    if (!shelf.isZine(card) || !card.isNamedByTitle) return;
    const folder = folderName(card.title).toLowerCase();
    if (folder !== card.origin.folder && hasPlainTitle(card))
      await shelf.moveSource(card, { folder });
  }

  async noteDownload(): Promise<void> {
    const card = this.card.value;
    if (shelf.isZine(card)) return;
    const before = this.workspace.state;
    const frozen = await this.frozen();
    if (this.workspace.state === before) shelf.saveState(card.id, frozen);
    shelf.changeCard(card.id, { isGlance: false, wasDownloaded: true });
  }

  /** Keeps a small picture of the first page for the Library, once it has stopped changing. */
  readonly notePicture = (page: HTMLCanvasElement): void => {
    clearTimeout(this.pictureTimer);
    this.pictureTimer = window.setTimeout(
      () => {
        const height = Math.round((PICTURE_WIDTH * page.height) / page.width);
        const small = Object.assign(document.createElement("canvas"), {
          width: PICTURE_WIDTH,
          height,
        });
        const context = small.getContext("2d");
        if (!context || page.width <= 1) return;
        context.imageSmoothingQuality = "high";
        context.drawImage(page, 0, 0, PICTURE_WIDTH, height);
        shelf.changeCard(this.id.value, { picture: small.toDataURL("image/jpeg", 0.7) });
      },
      this.card.value.picture ? PICTURE_AFTER_MS : 0,
    );
  };

  private readonly save = (state: PrepState, step?: Step): void => {
    const card = this.card.value;
    if (step?.kind === "seed" && card.wasDownloaded) {
      this.id.value = shelf.addInstance(card, state);
      shelf.changeCard(this.id.value, { isGlance: !state.record });
      toast("The one that you downloaded stays in the Library.");
      return;
    }
    shelf.saveState(card.id, state);
    const isGlance = card.isGlance === true && !state.record;
    shelf.changeCard(card.id, { seed: state.seed, modified: Date.now(), isGlance });
  };
}
