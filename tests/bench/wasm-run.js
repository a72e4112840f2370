// wasm-run.js rollpress|typst HOME TEXT pdf|preview - one of wasm.js's runs, in a process of its own so
// that nothing is compiled or cached before it. HOME has that side's files. Prints its figures as JSON.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { median, timed } from "./measure.js";

const [side, home, file, output] = process.argv.slice(2);
const read = (name) => readFileSync(join(home, name));
const load = (name) => import(pathToFileURL(join(home, name)).href);

// Each side reads its files, and gives a function that starts it.
async function rollpress() {
  const { Engine } = await load("engine.mjs");
  const files = [read("studio.wasm"), read("data.zip")];
  return async () => {
    const engine = await Engine.start(...files);
    const call = (name, request) => {
      const { result, messages } = engine.call(name, request);
      if (!result) throw new Error(JSON.stringify(messages));
      return result;
    };
    const request = { source: "text.md", seed: "s", formats: ["pdf"] };
    return {
      write: (text) => engine.setFile(request.source, Buffer.from(text)),
      pdf: () => call("build", request).files[0].bytes,
      preview: () => call("page", { index: call("preview", request).pages.length >> 1, scale: 1 }),
      memory: () => engine.memorySize,
    };
  };
}

/** The bare compiler, which fetches nothing. It gets only the families that the text uses. */
async function typst() {
  const ERRORS_AS_TEXT = 2;
  const { default: start, TypstCompilerBuilder } = await load("typst_ts_web_compiler.mjs");
  const wasm = read("typst_ts_web_compiler_bg.wasm");
  const folder = new URL("../../fonts/", import.meta.url);
  const fonts = readdirSync(folder)
    .filter((name) => /^(Alegreya|GrenzeGotisch).*\.ttf$/.test(name))
    .map((name) => readFileSync(new URL(name, folder)));
  return async () => {
    const { memory } = await start({ module_or_path: wasm });
    const builder = new TypstCompilerBuilder();
    builder.set_dummy_access_model();
    for (const font of fonts) await builder.add_raw_font(font);
    const compiler = await builder.build();
    const server = compiler.create_incr_server();
    const bytesOf = (reply) => {
      if (!reply.result?.length) throw new Error(JSON.stringify(reply));
      return reply.result;
    };
    return {
      write: (text) => compiler.add_source("/text.typ", text),
      pdf: () => bytesOf(compiler.compile("/text.typ", [], "pdf", ERRORS_AS_TEXT)),
      preview: () => bytesOf(compiler.incr_compile("/text.typ", [], server, ERRORS_AS_TEXT)),
      memory: () => memory.buffer.byteLength,
    };
  };
}

const start = await { rollpress, typst }[side]();
const text = readFileSync(file, "utf8");
let program, made;
const build = (source) => {
  program.write(source);
  made = program[output]();
};
const first = await timed(async () => {
  program = await start();
  build(text);
})();
if (output === "pdf") writeFileSync(`${file}.pdf`, made);

// Each edit types one more letter, in the middle section's first paragraph.
const places = [...text.matchAll(/ Take (47|\{\{d100\}\})/g)];
const at = places[places.length >> 1].index;
const edited = await median(
  timed((i) => build(`${text.slice(0, at)} ${"x".repeat(i + 1)}${text.slice(at)}`)),
);
console.log(JSON.stringify({ first, edited, mebibytes: program.memory() / 2 ** 20 }));
