// Writes the Studio as one file: node bundle.js WASM_FOLDER OUT_FILE

import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 12e6;
const here = dirname(fileURLToPath(import.meta.url));
const root = resolve(here, "../..");
const [wasmFolder = "", outFile = ""] = process.argv.slice(2).map((path) => resolve(path));

/** The folders of the npm packages that have gone into a bundle. @type {Set<string>} */
const packages = new Set();

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    alias: { "rollpress-wasm": join(wasmFolder, "studio.mjs") },
    target: ["chrome111", "firefox121", "safari16.5"],
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(resolve(here, folder));
  }
  return outputFiles[0]?.text ?? "";
}

/** Relative to the project. @param {string} folder */
function filesIn(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return paths
    .map((path) => `${folder}/${path}`)
    .filter((path) => statSync(join(root, path)).isFile())
    .sort();
}

const dataPaths = ["content", "templates", "fonts"]
  .flatMap(filesIn)
  .filter((p) => !p.endsWith(".sh"));

function data() {
  const files = dataPaths.map(
    (path) => /** @type {const} */ ([path, readFileSync(join(root, path))]),
  );
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0) });
}

/** @param {string} folder @returns {[string, string]} */
function packageLicence(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [`${name} ${version}`, join(folder, file)];
}

function licences() {
  const ofLibraries = join(wasmFolder, "licences");
  const files = [
    ["Rollpress", join(root, "LICENSE")],
    ...readdirSync(ofLibraries).map((name) => [basename(name, ".txt"), join(ofLibraries, name)]),
    ...dataPaths
      .filter((path) => path.endsWith("LICENCE.txt"))
      .map((path) => [path.replace(/.LICENCE\.txt$/, ""), join(root, path)]),
    ...[...packages].sort().map(packageLicence),
  ];
  return JSON.stringify(
    Object.fromEntries(files.map(([name, path = ""]) => [name, readFileSync(path, "utf8")])),
  );
}

/** The policy lets this one script run, and lets nothing be fetched. @param {string} script */
function page(script) {
  // After these marks, a browser would not see the script's end.
  const inline = script.replaceAll("<!--", "\\x3C!--");
  const hash = createHash("sha256").update(inline).digest("base64");
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return readFileSync(join(here, "app/page.html"), "utf8")
    .replace("<!--policy-->", policy.join("; "))
    .replace("<!--style-->", () => `<style>${bundle("app/styles/all.css")}</style>`)
    .replace("<!--script-->", () => `<script>${inline}</script>`);
}

/** @param {string | Uint8Array} contents */
const packed = (contents) => gzipSync(contents, { level: 9 });

const studio = page(bundle("app/studio.tsx"));
/** @type {Record<string, Buffer>} */
const parts = {
  worker: packed(bundle("core/worker.ts")),
  wasm: packed(readFileSync(join(wasmFolder, "studio.wasm"))),
  data: packed(data()),
  generator: packed(page(bundle("app/generator/generator.tsx"))),
};
parts.licences = packed(licences());
for (const path of filesIn("docs").filter((name) => /\/(handouts|examples)\/.*\.png$/.test(name)))
  parts[`picture-${basename(path, ".png")}`] = readFileSync(join(root, path));

const scripts = Object.entries(parts).map(
  ([name, bytes]) =>
    `<script type="text/plain" id="part-${name}">${bytes.toString("base64")}</script>\n`,
);
const html = Buffer.from(
  studio
    .replace("<!--title-->", "Rollpress Studio")
    .replace("<!--parts-->", () => scripts.join("")),
);
if (html.length > MOST_BYTES) throw new Error(`the Studio is ${html.length} bytes: too large`);
writeFileSync(outFile, html);
console.log(`${process.argv[3]} (${(html.length / 1e6).toFixed(1)} MB)`);
