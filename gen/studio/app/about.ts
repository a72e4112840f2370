// What the core carries: its games, examples, looks and vendors.

import { signal } from "@preact/signals";
import type { About } from "../core/protocol.ts";
import { cores } from "./payload.ts";
import { capitalised, FORMS, THEMES } from "./ui/spell.ts";

export const about = signal<About | null>(null);

/** Throws if the core cannot run here. */
export async function loadAbout(): Promise<void> {
  const { result, messages } = await cores.pages.call("about", {});
  if (!result) throw new Error(messages[0]?.text);
  about.value = result;
}

/** Those with a label come first, in its order. */
function labelled(labels: Record<string, string>, names: string[] = []): Record<string, string> {
  const others = names.filter((name) => !Object.hasOwn(labels, name));
  return { ...labels, ...Object.fromEntries(others.map((name) => [name, capitalised(name)])) };
}

export const bundledForms = () => labelled(FORMS, about.value?.templates);
export const bundledThemes = () => labelled(THEMES, about.value?.themes);

export async function freshSeed(): Promise<string> {
  return (await cores.pages.call("freshSeed", {})).result ?? "salt";
}
