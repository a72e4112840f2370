// An open instance: its pages, kept up to date with its source and state, and its undo history.

import { batch, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Core, Message, PressOptions, Preview, Reply } from "../../core/protocol.ts";
import { withSourcePath } from "./record.ts";
import { freshState, isPlain, type PrepState, type Step, type View } from "./state.ts";
import { question, RECORDS, type Question, type Source } from "./steps.ts";

export interface Subject {
  source: ReadonlySignal<Source>;
  state: ReadonlySignal<PrepState>;
  save(state: PrepState, step?: Step): void;
}

/** All that the pages are made from. */
type Inputs = [Source, PrepState, PressOptions | null];

const areSame = (a: Inputs, b: Inputs | null) => a.every((input, i) => input === b?.[i]);

const MOST_UNDOS = 200;

export class Workspace {
  /** The last pages that could be made. */
  readonly preview = signal<Preview | null>(null);
  readonly messages = signal<Message[]>([]);
  /** Whether an error has kept the pages from following the source and state. */
  readonly isBehind = signal(false);
  /** A vendor or shop, whose pages are shown in place of the plain ones. It is not saved. */
  readonly proof = signal<PressOptions | null>(null);
  readonly pending = signal(0);
  readonly past = signal<PrepState[]>([]);
  readonly future = signal<PrepState[]>([]);
  readonly close: () => void;

  private lastTask: Promise<unknown> = Promise.resolve();
  private shown: Inputs | null = null;

  constructor(
    readonly core: Core,
    readonly subject: Subject,
  ) {
    let path = subject.source.peek().path;
    this.close = effect(() => {
      const wanted = this.inputs();
      const moved = wanted[0].path;
      untracked(() => {
        if (path && moved && moved !== path) this.moveHistory(moved);
        void this.inTurn(() => this.catchUp(wanted));
      });
      path = moved;
    });
  }

  get state(): PrepState {
    return this.subject.state.value;
  }

  /** What builds the instance as it stands, once every change under way has been made. */
  async settled(): Promise<Question> {
    await this.lastTask;
    return question(this.subject.source.value, this.state);
  }

  /** Gives the errors, if the step cannot be taken. */
  take(step: Step): Promise<Message[]> {
    return this.inTurn(() => {
      const from = step.kind === "seed" ? this.withoutSpentChanges() : this.state;
      return this.advance(question(this.subject.source.value, from, step), step);
    });
  }

  /** Rolls afresh, with rows that the records used put last. */
  avoid(records: Uint8Array[], seed: string): Promise<Message[]> {
    return this.inTurn(() => {
      const step: Step = { kind: "seed", seed };
      const { request, files, next } = question(this.subject.source.value, this.state, step);
      const avoided = records.map((bytes, i) => [`${RECORDS}avoid-${i}.json`, bytes] as const);
      const asked = {
        request: { ...request, avoid: avoided.map(([path]) => path) },
        files: new Map([...files, ...avoided]),
        next: { ...next, trail: null },
      };
      return this.advance(asked, step);
    });
  }

  replace(change: (state: PrepState) => PrepState): Promise<void> {
    return this.inTurn(() => this.commit(change(this.state)));
  }

  setView(change: View): void {
    void this.replace((state) => ({ ...state, view: { ...state.view, ...change } }));
  }

  undo = () => void this.inTurn(() => this.travel(this.past, this.future));
  redo = () => void this.inTurn(() => this.travel(this.future, this.past));

  /** For when the worker has died, and the pages with it. */
  redraw(): void {
    this.shown = null;
    void this.inTurn(() => this.catchUp(this.inputs()));
  }

  private inputs(): Inputs {
    return [this.subject.source.value, this.state, this.proof.value];
  }

  private inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.pending.value++;
    const done = this.lastTask.then(task).finally(() => this.pending.value--);
    this.lastTask = done.catch(reportError);
    return done;
  }

  /** A new seed undoes rerolls, so with no other change the trail can start again. */
  private withoutSpentChanges(): PrepState {
    const { seed, params, trail, view } = this.state;
    const lasting = trail?.steps.some(({ kind }) => !["reroll", "seed", "set"].includes(kind));
    return !trail || lasting ? this.state : freshState(seed, params, view);
  }

  /** A record names its source, so those kept for undo must follow a renaming. */
  private moveHistory(path: string): void {
    for (const states of [this.past, this.future])
      states.value = states.value.map((state) => ({
        ...state,
        record: state.record && withSourcePath(state.record, path),
      }));
  }

  private travel(from: Workspace["past"], to: Workspace["past"]): void {
    const state = from.value.at(-1);
    if (!state) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.state];
      this.subject.save(state);
    });
  }

  private commit(state: PrepState, step?: Step): void {
    batch(() => {
      this.past.value = [...this.past.value.slice(1 - MOST_UNDOS), this.state];
      this.future.value = [];
      this.subject.save(state, step);
    });
  }

  private typeset({ request, files, next }: Question): Promise<Reply<"preview">> {
    const proof = this.proof.value && {
      impose: undefined,
      saveInk: undefined,
      ...this.proof.value,
    };
    return this.core.call("preview", { ...request, ...next.view, ...proof }, files);
  }

  private show(inputs: Inputs, { result, messages }: Reply<"preview">): void {
    this.shown = inputs;
    batch(() => {
      this.preview.value = result ?? this.preview.value;
      this.messages.value = messages;
      this.isBehind.value = !result;
    });
  }

  /** While someone types, only the latest text is typeset. */
  private async catchUp(wanted: Inputs): Promise<void> {
    if (!areSame(wanted, this.inputs()) || areSame(wanted, this.shown)) return;
    this.show(wanted, await this.typeset(question(wanted[0], wanted[1])));
  }

  private async advance(asked: Question, step: Step): Promise<Message[]> {
    const [source, , proof] = this.inputs();
    const reply = await this.typeset(asked);
    // A roll that does not fit its pages still stands, since another form may take it.
    const record =
      reply.result?.record ?? (await this.core.call("roll", asked.request, asked.files)).result;
    if (!record) return reply.messages.filter(({ isError }) => isError);
    const state = { ...asked.next, record: isPlain(asked.next) ? null : record };
    batch(() => {
      this.commit(state, step);
      this.show([source, this.state, proof], reply);
    });
    return [];
  }
}
