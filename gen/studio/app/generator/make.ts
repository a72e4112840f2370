// Fills the generator's page, which the Studio carries empty, with a zine and the Studio's own core.

import { unzipSync, zipSync } from "fflate";
import { gunzip } from "../../core/post.ts";
import { blobOf, embeddedText, gzip, payload, toBase64, unpackedText } from "../payload.ts";
import type { Contents } from "./contents.ts";

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Without the bundled games that it does not use, which are not the author's to hand out. */
async function dataFor(games: string[]): Promise<Uint8Array> {
  const files = unzipSync(await gunzip(payload.data), {
    filter: ({ name }) => !name.startsWith("content/") || games.includes(name.split("/")[1] ?? ""),
  });
  return gzip(zipSync(files, { level: 0 }));
}

export async function makeGenerator(contents: Contents, games: string[]): Promise<Blob> {
  const parts = {
    worker: embeddedText("worker"),
    wasm: embeddedText("wasm"),
    licences: embeddedText("licences"),
    data: toBase64(await dataFor(games)),
    zine: toBase64(await gzip(new TextEncoder().encode(JSON.stringify(contents)))),
  };
  const scripts = Object.entries(parts).map(
    ([name, text]) => `<script type="text/plain" id="part-${name}">${text}</script>\n`,
  );
  const page = (await unpackedText("generator"))
    .replace("<!--parts-->", () => scripts.join(""))
    .replace("<!--title-->", () => escaped(contents.title));
  return blobOf(page);
}
