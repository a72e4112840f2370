// The client and its worker, in Chromium: opened from disk, with the Studio's security policy.
/* global rollpress, payload, core, files, self, setTimeout, TextEncoder, WebAssembly */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { bundle, data, requirePackage, wasm } from "./core-parts.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
const ZINE = "---\ntitle: The Inn\n---\n# Yard\n\nIt rains for {{d1000}} days.\n";
const REQUEST = { source: "inn/zine.md", seed: "s" };

const packed = (bytes) => `unpack("${gzipSync(bytes, { level: 1 }).toString("base64")}")`;
const scratch = mkdtempSync(join(tmpdir(), "rollpress-client-"));
const file = join(scratch, "core.html");
writeFileSync(
  file,
  `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
${bundle("client.ts", { globalName: "rollpress" })}
function unpack(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
const payload = { worker: ${packed(bundle("worker.ts"))}, wasm: ${packed(wasm)}, data: ${packed(data)} };
const files = new Map([["inn/zine.md", new TextEncoder().encode(${JSON.stringify(ZINE)})]]);
const core = rollpress.startCore(payload);
</script>`,
);

const browser = await requirePackage("playwright-core").chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** `use` gets a page whose core has made one preview, and that core's worker. */
function testCore(name, use) {
  test(name, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const starting = page.waitForEvent("worker");
    await page.goto(pathToFileURL(file).href);
    const first = await page.evaluate((request) => core.call("preview", request, files), REQUEST);
    assert.equal(first.result?.title, "The Inn", JSON.stringify(first.messages));
    await use(page, await starting);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const call = (page, name, request) =>
  page.evaluate(([name, request]) => core.call(name, request), [name, request]);

const closing = (worker) => new Promise((resolve) => worker.once("close", resolve));

async function assertStartsAfresh(page) {
  assert.deepEqual(await call(page, "page", { index: 0, scale: 1 }), {
    result: null,
    messages: [],
  });
  assert.equal((await call(page, "preview", REQUEST)).result.title, "The Inn");
}

testCore("calls are answered in order, with seeds, bytes and a painted page", async (page) => {
  const seen = await page.evaluate(async (request) => {
    const order = [];
    const noted = (name, request) => core.call(name, request).finally(() => order.push(name));
    const [built, painted, seed] = await Promise.all([
      noted("build", request),
      noted("page", { index: 0, scale: 2 }),
      noted("freshSeed", {}),
    ]);
    const { bitmap, blocks } = painted.result;
    const start = String.fromCharCode(...built.result.files[0].bytes.slice(0, 4));
    return { order, start, width: bitmap.width, blocks, seed: seed.result };
  }, REQUEST);
  assert.deepEqual(seen.order, ["build", "page", "freshSeed"]);
  assert.equal(seen.start, "%PDF");
  assert.equal(seen.width, 839);
  assert.ok(seen.blocks.some(({ text }) => /It rains for \d+ days/.test(text)));
  assert.match(seen.seed, /^[a-z]+-[a-z]+-\d\d$/);
});

testCore("only the files that have changed are sent", async (page, worker) => {
  await worker.evaluate(() => {
    self.sent = [];
    self.addEventListener("message", ({ data }) =>
      self.sent.push(data.changes.map(([path]) => path)),
    );
  });
  const kinds = await page.evaluate(async () => {
    const more = new Map([...files, ["inn/more.md", new TextEncoder().encode("More\n")]]);
    const asking = [more, undefined, files].map((given) =>
      core.call("recognise", { path: "inn/more.md" }, given),
    );
    return (await Promise.all(asking)).map(({ result }) => result);
  });
  assert.deepEqual(kinds, ["source", "source", null]);
  assert.deepEqual(await worker.evaluate(() => self.sent), [["inn/more.md"], [], ["inn/more.md"]]);
});

testCore("cancelling answers every call with nothing, and spares another core", async (page) => {
  const [cancelled, spared] = await page.evaluate(async (request) => {
    const asking = [core.call("build", request), core.call("about", {})];
    const other = rollpress.startCore(payload).call("preview", request, files);
    core.cancel();
    return [await Promise.all(asking), (await other).result.title];
  }, REQUEST);
  assert.deepEqual(cancelled, Array(2).fill({ result: null, messages: [] }));
  assert.equal(spared, "The Inn");
  await assertStartsAfresh(page);
});

testCore("a worker that was closed is replaced", async (page, worker) => {
  await Promise.all([closing(worker), worker.evaluate(() => void setTimeout(() => self.close()))]);
  await assertStartsAfresh(page);
});

testCore("a worker that has thrown is replaced", async (page, worker) => {
  const throwing = () =>
    void setTimeout(() => {
      throw new Error("struck");
    });
  await Promise.all([closing(worker), worker.evaluate(throwing)]);
  await assertStartsAfresh(page);
});

testCore("running out of memory fails that call alone", async (page, worker) => {
  await worker.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("refused");
    };
  });
  const [failed, next] = await page.evaluate(async (request) => {
    const large = new Map([...files, ["inn/large.png", new Uint8Array(64e6)]]);
    const asking = [core.call("preview", request, large), core.call("preview", request, files)];
    return Promise.all(asking);
  }, REQUEST);
  assert.equal(failed.result, null);
  assert.match(failed.messages[0].text, /needs more memory/);
  assert.equal(next.result.title, "The Inn");
});

testCore("a stack overflow is told in plain words", async (page, worker) => {
  await worker.evaluate(() => {
    JSON.parse = (text) => [JSON.parse(text)];
  });
  assert.match((await call(page, "about", {})).messages[0].text, /nested too deeply/);
  await assertStartsAfresh(page);
});
