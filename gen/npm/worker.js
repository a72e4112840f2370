// Runs the program's main().
/* global WebAssembly */
import fs from "node:fs";
import process from "node:process";
import { URL } from "node:url";
import { workerData } from "node:worker_threads";
import createCore from "./core.js";
import { systemCalls } from "./system.js";

const code = new WebAssembly.Module(fs.readFileSync(new URL("core.wasm", import.meta.url)));

/** @type {import("./core.js").Core} */
const core = await createCore({
  instantiateWasm(imports, receive) {
    const calls = systemCalls(() => core, workerData);
    // Emscripten's own stand-ins would do nothing, and say that they had done it.
    for (const name of Object.keys(imports.env).filter((name) => name.startsWith("__syscall_")))
      imports.env[name] = () => {
        throw new Error(`${name} is not among the calls of node.h`);
      };
    Object.assign(imports.env, calls);
    Object.assign(imports.wasi_snapshot_preview1, calls);
    const instance = new WebAssembly.Instance(code, imports);
    receive(instance);
    return instance.exports;
  },
  preRun: [({ ENV }) => Object.assign(ENV, process.env)],
  onAbort(why) {
    throw new Error(why === "OOM" ? "out of memory" : why);
  },
});

process.exit(core.callMain(process.argv.slice(2)));
