// The Studio's core without its page: bundled from gen/studio/core/, with its WebAssembly and data.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const program = resolve(process.env.ROLLPRESS ?? join(checkout, "out/bin/rollpress"));
export const requirePackage = createRequire(join(checkout, "gen/studio/"));

const wasmFolder = resolve(program, "../../wasm");
export const wasm = readFileSync(join(wasmFolder, "studio.wasm"));

/** Every file under `folder`, by its path from there, after `prefix`. */
export function filesIn(folder, prefix = "") {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

const bundled = ["content", "templates", "fonts"].flatMap((name) => [
  ...filesIn(join(checkout, name), `${name}/`),
]);
export const data = requirePackage("fflate").zipSync(Object.fromEntries(bundled), { level: 0 });

/** The text of one script. `options` are esbuild's. */
export function bundle(name, options) {
  return requirePackage("esbuild").buildSync({
    entryPoints: [join(checkout, "gen/studio/core", name)],
    alias: { "rollpress-wasm": join(wasmFolder, "studio.mjs") },
    bundle: true,
    write: false,
    ...options,
  }).outputFiles[0].text;
}
