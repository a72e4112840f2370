// The worker's side of client.ts.

import { Engine } from "./engine.ts";
import { describeFailure } from "./failure.ts";
import { paintPage } from "./paint.ts";
import { type FromWorker, gunzip, type Order, type ToWorker } from "./post.ts";

function post(message: FromWorker, transfer: Transferable[] = []) {
  self.postMessage(message, { transfer });
}

/** A page that cannot be painted does the engine no harm. */
async function paint(blobs: Uint8Array[], scale: number) {
  try {
    const picture = await paintPage(blobs, scale);
    post({ kind: "reply", result: picture, messages: [] }, [picture.bitmap]);
  } catch (error) {
    const text = `the browser could not draw this page (${String(error)})`;
    post({ kind: "reply", result: null, messages: [{ place: null, isError: true, text }] });
  }
}

async function carryOut(engine: Engine, { name, request, changes }: Order) {
  for (const [path, bytes] of changes) engine.setFile(path, bytes);
  const { result, messages, buffers } = engine.call(name, request);
  if (name === "page" && "scale" in request && result) {
    await paint(result as Uint8Array[], request.scale);
  } else {
    post({ kind: "reply", result, messages }, buffers);
  }
}

function fail(error: unknown) {
  post({ kind: "failed", text: describeFailure(error) });
}

let starting: Promise<Engine>;

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("wasm" in data) {
    const unpacking = Promise.all([gunzip(data.wasm), gunzip(data.data)]);
    starting = unpacking.then(([wasm, zip]) => Engine.start(wasm, zip));
    starting.catch(fail);
  } else {
    post({ kind: "heard" });
    starting.then((engine) => carryOut(engine, data)).catch(fail);
  }
};
