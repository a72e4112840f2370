// wasm.js FOLDER - the Studio's core beside Typst's WebAssembly compiler, for docs/speed.md.
// FOLDER has bench.sh's texts, and that compiler in its node_modules.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { bundle, checkout, data, filesIn, wasm } from "../studio/core-parts.js";
import { middle, row } from "./measure.js";

const PROCESSES = 3;
const folder = resolve(process.argv[2]);
const typst = join(folder, "node_modules/@myriaddreamin/typst-ts-web-compiler/pkg");
const engine = bundle("engine.ts", { format: "esm", minify: true });

function compare(label, unit, ours, theirs) {
  const text = (figure) => `${figure.toFixed(unit === "ms" ? 0 : 1)} ${unit}`;
  row(label, text(ours), text(theirs), (theirs / ours).toFixed(2));
}

/** Without fonts. Typst's has its hyphenation patterns and its defaults inside, so ours count. */
function compareSizes() {
  const inside = (name) => [...filesIn(join(checkout, name)).values()];
  const programs = [
    [wasm, Buffer.from(engine), ...inside("fonts/hyphenation"), ...inside("templates")],
    ["_bg.wasm", ".mjs"].map((end) => readFileSync(join(typst, `typst_ts_web_compiler${end}`))),
  ].map((files) => Buffer.concat(files));
  compare("Size, without fonts", "MB", ...programs.map((bytes) => bytes.length / 1e6));
  compare("… with gzip", "MB", ...programs.map((bytes) => gzipSync(bytes).length / 1e6));
}

function run(side, text, output) {
  const script = fileURLToPath(new URL("wasm-run.js", import.meta.url));
  const home = side === "typst" ? typst : folder;
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [script, side, home, join(folder, text), output])),
  );
  return (key) => middle(runs.map((figures) => figures[key]));
}

function compareBuilds(text) {
  const [pdfs, previews] = ["pdf", "preview"].map((output) => [
    run("rollpress", `${text}.md`, output),
    run("typst", `${text}.typ`, output),
  ]);
  const pages = (file) =>
    Number(execFileSync("qpdf", ["--show-npages", join(folder, `${text}.${file}.pdf`)]));
  const both = (sides, key) => sides.map((figure) => figure(key));
  const size = `${pages("md")} pages (Typst: ${pages("typ")})`;
  compare(`${size}: from the start to a first PDF`, "ms", ...both(pdfs, "first"));
  compare("… a PDF after one edit", "ms", ...both(pdfs, "edited"));
  compare("… from the start to a first preview", "ms", ...both(previews, "first"));
  compare("… a preview after one edit", "ms", ...both(previews, "edited"));
  compare("… WebAssembly memory after the previews", "MiB", ...both(previews, "mebibytes"));
}

writeFileSync(join(folder, "engine.mjs"), engine);
writeFileSync(join(folder, "studio.wasm"), wasm);
writeFileSync(join(folder, "data.zip"), data);
console.log("| Job | Rollpress | Typst | Typst ÷ Rollpress |\n|---|---|---|---|");
compareSizes();
compareBuilds("short");
compareBuilds("long");
console.log();
