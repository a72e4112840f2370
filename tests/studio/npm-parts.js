// Installs the npm package, and runs shell scripts with it or the native program as `rollpress`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "rollpress-npm-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

const prefix = path.join(scratch, "pré fix");
const install = ["install", "--global", "--offline", "--prefix", prefix, process.env.PACKAGE];
execFileSync("npm", [...install, "--cache", path.join(scratch, "cache")]);
export const installed = path.join(prefix, "lib/node_modules/rollpress");

/** Starts a script in a new folder. */
export function start(script, bin = path.join(prefix, "bin")) {
  const folder = fs.mkdtempSync(path.join(scratch, "run-"));
  const env = { PATH: `${bin}:${process.env.PATH}`, CHECKOUT: checkout, TERM: "xterm" };
  const child = spawn("bash", ["-ec", script], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const said = { out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (said.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (said.err += text));
  const job = { folder, child, said, running: true };
  job.ended = new Promise((resolve) =>
    child.on("close", (status, signal) => {
      job.running = false;
      resolve(signal ?? status);
    }),
  );
  return job;
}

/** A digest of each file below `folder`, hidden ones too. */
export function digests(folder, found = {}, root = folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const name = path.join(folder, entry.name);
    if (entry.isDirectory()) digests(name, found, root);
    else if (entry.isFile())
      found[path.relative(root, name)] = createHash("sha1")
        .update(fs.readFileSync(name))
        .digest("hex");
  }
  return found;
}

export async function run(script, bin) {
  const { folder, said, ended } = start(script, bin);
  const status = await ended;
  const [out, err] = [said.out, said.err].map((text) => text.replaceAll(folder, "HERE"));
  const files = digests(folder);
  fs.rmSync(folder, { recursive: true });
  return { status, out, err, files };
}

/** The script succeeds, and both programs say the same and leave the same bytes. */
export async function same(script) {
  const native = await run(script, path.dirname(process.env.ROLLPRESS));
  assert.equal(native.status, 0, native.err);
  assert.deepEqual(await run(script), native);
  return native;
}
