// Which screen is open. It is in the address, so that Back and a reload work.

import { signal } from "@preact/signals";

export const SCREENS = { prepare: "Prepare", write: "Write", publish: "Publish" };
export type Screen = keyof typeof SCREENS;

export const address = signal(location.hash);
addEventListener("hashchange", () => (address.value = location.hash));

export const addressOf = (screen: Screen, id: string) => `#/${screen}/${id}`;

export function go(screen: Screen, id: string): void {
  location.hash = addressOf(screen, id);
}

/** Without a step in the history. */
export function redirect(to: string): void {
  history.replaceState(null, "", to);
  address.value = to;
}

/** Null for the Library. */
export function route(): { screen: Screen; id: string } | null {
  const [, screen, id] = /^#\/(prepare|write|publish)\/(\d+)$/.exec(address.value) ?? [];
  return id ? { screen: screen as Screen, id } : null;
}
