// The parts that are embedded in the page as Base64, and the workers and fonts made from them.

import { unzipSync } from "fflate";
import { startCore } from "../core/client.ts";
import { gunzip } from "../core/post.ts";
import type { Core, Payload } from "../core/protocol.ts";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  const MOST_ARGUMENTS = 0x4000;
  let binary = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS)
    binary += String.fromCharCode(...bytes.subarray(at, at + MOST_ARGUMENTS));
  return btoa(binary);
}

export function blobOf(bytes: Uint8Array | string, type = ""): Blob {
  return new Blob([bytes as BlobPart], { type });
}

export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = blobOf(bytes).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function embeddedText(name: string): string {
  return document.getElementById(`part-${name}`)?.textContent ?? "";
}

export async function unpackedText(name: string): Promise<string> {
  return new TextDecoder().decode(await gunzip(fromBase64(embeddedText(name))));
}

export const payload: Payload = {
  worker: fromBase64(embeddedText("worker")),
  wasm: fromBase64(embeddedText("wasm")),
  data: fromBase64(embeddedText("data")),
};

/** A core that is started when it is first asked for something. */
function sleepingCore(): Core {
  let core: Core | undefined;
  return {
    call: (name, request, files) => (core ??= startCore(payload)).call(name, request, files),
    cancel: () => core?.cancel(),
  };
}

/** Apart, so that neither a check nor a print run holds up the pages, and a cancel stops one job. */
export const cores = { pages: startCore(payload), checks: sleepingCore(), jobs: sleepingCore() };

const FACES: [file: string, family: string, weight: string][] = [
  ["SourceSans3-Regular", "Studio Sans", "400"],
  ["SourceSans3-Bold", "Studio Sans", "700"],
  ["GrenzeGotisch-Bold", "Studio Gothic", "700"],
  ["Alegreya-Bold", "Studio Serif", "700"],
  ["DejaVuSansMono", "Studio Mono", "400"],
];

/** The page is set in the fonts that it carries for the zines. */
export async function loadFonts(): Promise<void> {
  const paths = FACES.map(([file]) => `fonts/${file}.ttf`);
  const files = unzipSync(await gunzip(payload.data), {
    filter: ({ name }) => paths.includes(name),
  });
  for (const [file, family, weight] of FACES) {
    const bytes = files[`fonts/${file}.ttf`] as Uint8Array<ArrayBuffer>;
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
}
