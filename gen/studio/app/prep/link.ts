// An instance as the end of an address, and back.

import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "../payload.ts";
import { recordSource, textsOf } from "./record.ts";
import type { Step, Trail, View } from "./state.ts";

export interface Link {
  game: string;
  /** The start of the source's hash: from another text, the same steps may give other results. */
  text: string;
  trail: Trail;
  view: View;
}

const HASH_DIGITS = 8;
const MOST_STEPS = 1000;
const MOST_BYTES = 1 << 20;
const LONGEST_STEPS = 1 << 16;
const SET = "set.";

/** A Link's `text`, for the source that the record was rolled from. */
export const linkText = (record: Uint8Array) => recordSource(record).hash.slice(0, HASH_DIGITS);

export function writeLink({ game, text, trail, view }: Link): string {
  const query = new URLSearchParams({ seed: trail.seed });
  for (const [name, value] of Object.entries(trail.params)) query.set(SET + name, value);
  for (const [name, value] of Object.entries(view)) if (value) query.set(name, String(value));
  if (trail.steps.length) {
    const packed = deflateSync(new TextEncoder().encode(JSON.stringify(trail.steps)));
    const safe = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_");
    query.set("changes", safe.replaceAll("=", ""));
  }
  // Last, so that a link that was cut short has none.
  query.set("text", text);
  return `#/roll/${game}?${query.toString()}`;
}

function readStep(given: unknown): Step {
  const { kind, id, key, field, text, seed, name, value } = textsOf(given);
  if (kind === "seed" && seed) return { kind, seed };
  if (kind === "set" && name && value !== undefined) return { kind, name, value };
  if (id && (kind === "reroll" || kind === "keep" || kind === "release")) return { kind, id };
  if (id && kind === "choose" && key !== undefined) return { kind, id, key };
  if (id && kind === "write" && text !== undefined) return { kind, id, field, text };
  throw new SyntaxError("not a step");
}

function readSteps(packed: string): Step[] {
  if (packed.length > LONGEST_STEPS) throw new RangeError("too long");
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const json = inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) });
  const steps = JSON.parse(new TextDecoder().decode(json)) as unknown[];
  if (steps.length > MOST_STEPS) throw new RangeError("too many");
  return steps.map(readStep);
}

export const isLink = (address: string) => /^\S*#\/roll\/\S+$/.test(address);

/** The link, or what is wrong with it. */
export function readLink(address: string): Link | string {
  const [, game, rest] = /#\/roll\/([\w-]+)\?(.*)$/.exec(address) ?? [];
  const query = new URLSearchParams(rest);
  const { seed, text, changes, template, theme, paper, impose, edition } = textsOf(
    Object.fromEntries(query),
  );
  if (!game || !seed || text?.length !== HASH_DIGITS)
    return "That link is not whole. It may have been cut short when it was copied.";
  const set = [...query].filter(([name]) => name.startsWith(SET));
  const params = Object.fromEntries(set.map(([name, value]) => [name.slice(SET.length), value]));
  const view = { template, theme, paper, impose, edition } as View;
  if (query.has("saveInk")) view.saveInk = true;
  try {
    return { game, text, view, trail: { seed, params, steps: changes ? readSteps(changes) : [] } };
  } catch {
    return `That link's changes are damaged, or are over the limit of ${MOST_STEPS}.`;
  }
}
