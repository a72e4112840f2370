// The few keys of a record that the page reads for itself. The core judges the rest.

import type { Look } from "../../core/protocol.ts";
import { freshState, type PrepState } from "./state.ts";

interface RecordJson {
  seed?: unknown;
  set?: unknown;
  look?: unknown;
  rerolls?: { length?: unknown };
  state?: { edited?: unknown };
  source?: { path?: unknown; hash?: unknown };
}

function parse(record: Uint8Array): RecordJson {
  try {
    return (JSON.parse(new TextDecoder().decode(record)) as RecordJson | null) ?? {};
  } catch {
    return {};
  }
}

const textOf = (value: unknown) => (typeof value === "string" ? value : "");

/** Of a value from a stranger's file or link. */
export function textsOf(map: unknown): Record<string, string> {
  const entries = Object.entries(typeof map === "object" && map ? map : {});
  const scalars = entries.filter(([, value]) => typeof value !== "object");
  return Object.fromEntries(scalars.map(([key, value]) => [key, String(value)]));
}

export function recordSource(record: Uint8Array): { path: string; hash: string } {
  const { source } = parse(record);
  return { path: textOf(source?.path), hash: textOf(source?.hash) };
}

const write = (json: RecordJson) => new TextEncoder().encode(JSON.stringify(json));

export function withSourcePath(record: Uint8Array, path: string): Uint8Array {
  const json = parse(record);
  return json.source ? write({ ...json, source: { ...json.source, path } }) : record;
}

/** The look moves from the record to the state, where it can also be taken away. */
export function stateOfRecord(given: Uint8Array): PrepState {
  const json = parse(given);
  const { seed, set, look } = json;
  const record = look ? write({ ...json, look: {} }) : given;
  const { template, theme, paper }: Look = textsOf(look);
  const view = { template, theme, paper };
  const state = freshState(textOf(seed), textsOf(set), view);
  const isPlain = json.rerolls?.length === 0 && !json.state?.edited;
  return { ...state, record, trail: isPlain ? state.trail : null };
}
