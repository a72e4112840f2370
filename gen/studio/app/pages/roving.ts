// A page has hundreds of things to click, so Tab stops at one of them and arrows go to the rest.

const MOVES = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

/** For the keydown of an overlay. It goes on into the overlays of other pages. */
export function rove(event: KeyboardEvent): void {
  const move = MOVES.get(event.key);
  if (!move) return;
  const all = [...document.querySelectorAll<HTMLElement>(".overlay button")];
  const next = all[all.indexOf(event.target as HTMLElement) + move];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
