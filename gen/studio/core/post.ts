// What passes between client.ts and worker.ts.

import type { Calls, Message, Payload } from "./protocol.ts";

export interface Order {
  name: keyof Calls;
  request: Calls[keyof Calls][0];
  /** The files that differ from the worker's; null for one that is gone. */
  changes: [string, Uint8Array | null][];
}

/** The payload comes first, and then one order at a time. */
export type ToWorker = Omit<Payload, "worker"> | Order;

export type FromWorker =
  /** Sent on receiving an order, before any work. */
  | { kind: "heard" }
  | { kind: "reply"; result: unknown; messages: Message[] }
  /** The worker is beyond use. */
  | { kind: "failed"; text: string };

export async function gunzip(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Response(bytes as Uint8Array<ArrayBuffer>).body;
  const unpacked = new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}
