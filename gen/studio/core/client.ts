// The page's side of the core: a queue of calls, and a worker that is replaced when it dies.

import { describeFailure } from "./failure.ts";
import { type FromWorker, gunzip, type Order, type ToWorker } from "./post.ts";
import type { Calls, Core, Files, Message, Payload, Reply } from "./protocol.ts";

/**
 * No event tells of a worker that was closed from outside, but an idle one hears an order at once.
 * Ticks are counted, not time, since the page itself may have been too busy to listen.
 */
const TICK_MS = 250;
const TICKS_TO_HEAR = 8;

interface Waiting extends Omit<Order, "changes"> {
  files: Files;
  settle: (reply: { result: unknown; messages: Message[] }) => void;
}

const addresses = new WeakMap<Payload, Promise<string>>();

function scriptAddress(payload: Payload): Promise<string> {
  const address =
    addresses.get(payload) ??
    gunzip(payload.worker).then((script) =>
      URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    );
  addresses.set(payload, address);
  return address;
}

function changesBetween(old: Files, now: Files): Order["changes"] {
  const changes: Order["changes"] = [];
  for (const path of old.keys()) if (!now.has(path)) changes.push([path, null]);
  for (const [path, bytes] of now) {
    if (old.get(path) === bytes) continue;
    // Posting a view would copy all of its buffer.
    changes.push([path, bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes]);
  }
  return changes;
}

/** One worker's life. `onLost` means that it died without hearing the last order. */
class Link {
  private readonly worker: Promise<Worker>;
  private files: Files = new Map();
  private hasSpoken = false;
  private isEnded = false;
  private watch: ReturnType<typeof setInterval> | undefined;

  constructor(
    payload: Payload,
    private readonly onOutcome: (outcome: Exclude<FromWorker, { kind: "heard" }>) => void,
    private readonly onLost: () => void,
  ) {
    this.worker = scriptAddress(payload).then((address) => this.launch(address));
    this.post({ wasm: payload.wasm, data: payload.data });
  }

  send({ name, request, files }: Waiting) {
    this.post({ name, request, changes: changesBetween(this.files, files) });
    this.files = files;
    // Until it has spoken, it may only be slow to start.
    if (!this.hasSpoken) return;
    let ticks = 0;
    this.watch = setInterval(() => {
      if (++ticks === TICKS_TO_HEAR) this.onLost();
    }, TICK_MS);
  }

  end() {
    this.isEnded = true;
    clearInterval(this.watch);
    this.worker.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
  }

  private launch(address: string): Worker {
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.onmessageerror = () => this.fail("its answer could not be read");
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "it could not start");
    };
    return worker;
  }

  private post(message: ToWorker) {
    this.worker
      .then((worker) => worker.postMessage(message))
      .catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown) {
    this.hear({ kind: "failed", text: describeFailure(error) });
  }

  private hear(message: FromWorker) {
    if (this.isEnded) return;
    this.hasSpoken = true;
    clearInterval(this.watch);
    if (message.kind !== "heard") this.onOutcome(message);
  }
}

export function startCore(payload: Payload): Core {
  /** The first is with the worker. */
  const queue: Waiting[] = [];
  let latestFiles: Files = new Map();
  let link: Link | null = connect();

  function connect(): Link {
    return new Link(
      payload,
      (outcome) => {
        if (outcome.kind === "reply") {
          queue.shift()?.settle({ result: outcome.result, messages: outcome.messages });
        } else {
          disconnect();
          const message = { place: null, isError: true, text: outcome.text };
          queue.shift()?.settle({ result: null, messages: [message] });
        }
        sendFirst();
      },
      () => {
        disconnect();
        sendFirst();
      },
    );
  }

  function disconnect() {
    link?.end();
    link = null;
  }

  function sendFirst() {
    if (queue[0]) (link ??= connect()).send(queue[0]);
  }

  return {
    call<Name extends keyof Calls>(name: Name, request: Calls[Name][0], files?: Files) {
      if (files) latestFiles = new Map(files);
      return new Promise<Reply<Name>>((resolve) => {
        queue.push({ name, request, files: latestFiles, settle: resolve as Waiting["settle"] });
        if (queue.length === 1) sendFirst();
      });
    },

    cancel() {
      disconnect();
      for (const waiting of queue.splice(0)) waiting.settle({ result: null, messages: [] });
    },
  };
}
