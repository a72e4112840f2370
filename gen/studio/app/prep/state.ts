// One instance as the user has prepared it. Undo goes from one of these to the one before.

import type { Change, Look, PressOptions } from "../../core/protocol.ts";

export type Step =
  Change | { kind: "seed"; seed: string } | { kind: "set"; name: string; value: string };

export interface View extends Look, Pick<PressOptions, "impose" | "saveInk"> {
  edition?: "gm" | "player";
}

/** How an instance was reached, which is what a link carries. */
export interface Trail {
  seed: string;
  params: Record<string, string>;
  steps: Step[];
}

export interface PrepState {
  seed: string;
  /** Those that were set. */
  params: Record<string, string>;
  /** Null if it is to be rolled from its source as that now is. */
  record: Uint8Array | null;
  /** Null if the record holds more than a trail could say. */
  trail: Trail | null;
  view: View;
}

export function freshState(seed: string, params = {}, view: View = {}): PrepState {
  return { seed, params, record: null, trail: { seed, params, steps: [] }, view };
}

/** Whether its seed and parameters say all. */
export const isPlain = (state: PrepState) => state.trail?.steps.length === 0;
