// From one state to the next: what the core is asked, and what is then kept.

import type { Core, Files, Message, RollRequest } from "../../core/protocol.ts";
import { linkText, type Link } from "./link.ts";
import { freshState, isPlain, type PrepState, type Step } from "./state.ts";

/** What an instance is rolled from. `path` is null for a record whose source is not used. */
export interface Source {
  path: string | null;
  files: Files;
}

export interface Question {
  request: RollRequest;
  files: Files;
  /** The state once the core has agreed, but for its record. */
  next: PrepState;
}

/** No zine's folder starts with a full stop, so no zine can read these. */
export const RECORDS = ".records/";

function after(state: PrepState, step: Step): PrepState {
  const seed = step.kind === "seed" ? step.seed : state.seed;
  const params = step.kind === "set" ? { ...state.params, [step.name]: step.value } : state.params;
  if (isPlain(state) && (step.kind === "seed" || step.kind === "set"))
    return freshState(seed, params, state.view);
  const trail = state.trail && { ...state.trail, steps: [...state.trail.steps, step] };
  return { ...state, seed, params, trail };
}

export function question(source: Source, state: PrepState, step?: Step): Question {
  const next = step ? after(state, step) : state;
  const changes = step && "id" in step ? [step] : [];
  if (!next.record) {
    const request = { source: source.path ?? "", seed: next.seed, params: next.params, changes };
    return { request, files: source.files, next };
  }
  const request: RollRequest = {
    source: `${RECORDS}instance.json`,
    refresh: source.path !== null,
    changes,
  };
  if (step?.kind === "seed") request.seed = step.seed;
  if (step?.kind === "set") request.params = { [step.name]: step.value };
  return { request, files: new Map([...source.files, [request.source, next.record]]), next };
}

export interface Followed {
  state: PrepState | null;
  messages: Message[];
}

/** Takes the link's steps one by one, as they were first taken. */
export async function followLink(core: Core, source: Source, link: Link): Promise<Followed> {
  const { seed, params, steps } = link.trail;
  let state = freshState(seed, params, link.view);
  for (const step of [undefined, ...steps]) {
    const { request, files, next } = question(source, state, step);
    const { result, messages } = await core.call("roll", request, files);
    if (!result) return { state: null, messages };
    state = { ...next, record: result };
  }
  const hash = state.record && linkText(state.record);
  const text =
    "This link was made with another version of the game, so some results may not be the same.";
  return { state, messages: hash === link.text ? [] : [{ place: null, isError: false, text }] };
}
