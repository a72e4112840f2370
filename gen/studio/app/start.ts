// What the Studio and a generator both do to start.

import { render, type ComponentChild } from "preact";
import { loadFonts } from "./payload.ts";

export function start(prepare: () => Promise<ComponentChild>): void {
  const root = document.getElementById("app") as HTMLElement;
  // A file dropped where it is not wanted would replace the page.
  for (const name of ["dragover", "drop"] as const)
    addEventListener(name, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  Promise.all([prepare(), loadFonts()]).then(
    ([app]) => {
      root.replaceChildren();
      render(app, root);
    },
    (error: unknown) => {
      const advice = "It needs a browser from 2023 or later, with WebAssembly turned on.";
      root.textContent = `This page could not start (${String(error)}). ${advice}`;
    },
  );
}
