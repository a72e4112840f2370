// What the core carries: its games and vendors.

import { signal } from "@preact/signals";
import type { Calls } from "../core/protocol.ts";
import { cores } from "./payload.ts";

export const about = signal<Calls["about"][1] | null>(null);

/** Throws if the core cannot run here. */
export async function loadAbout(): Promise<void> {
  const { result, messages } = await cores.pages.call("about", {});
  if (!result) throw new Error(messages[0]?.text);
  about.value = result;
}

export async function freshSeed(): Promise<string> {
  return (await cores.pages.call("freshSeed", {})).result ?? "salt";
}
