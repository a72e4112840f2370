// Drives the WebAssembly: JSON and bytes go in, and a Reply comes out.

import { unzipSync } from "fflate";
import start, { type Exports } from "rollpress-wasm";
import type { Calls, Message } from "./protocol.ts";

export interface Answer {
  /** As in `Calls`, but that of `page` is the blobs that `paintPage` takes. */
  result: unknown;
  messages: Message[];
  /** Of every Uint8Array in the result. Nothing else refers to them. */
  buffers: ArrayBuffer[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Once any method has thrown, the engine is beyond use. */
export class Engine {
  private constructor(private readonly core: Exports) {}

  /** `data` is the zip of bundled files. */
  static async start(wasm: Uint8Array, data: Uint8Array): Promise<Engine> {
    const core = await start({
      wasmBinary: wasm,
      // Nothing is fetched, but without this it would work out an address.
      locateFile: (name) => name,
      // All that the core ever prints is that memory has run out, and then it throws too.
      printErr: () => undefined,
    });
    const engine = new Engine(core);
    for (const [path, bytes] of Object.entries(unzipSync(data))) {
      if (!path.endsWith("/")) engine.put("_studio_put_bundled", path, bytes);
    }
    return engine;
  }

  /** In bytes. It never shrinks. */
  get memorySize(): number {
    return this.core.HEAPU8.length;
  }

  /** Adds, replaces or, with null, removes one of the user's files. */
  setFile(path: string, bytes: Uint8Array | null) {
    if (bytes) this.put("_studio_put_file", path, bytes);
    else this.lend(path, (name) => this.core._studio_remove_file(name));
  }

  call<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Answer {
    const asked =
      name === "freshSeed" ? { random: crypto.getRandomValues(new Uint32Array(1))[0] } : request;
    const start = this.lend(name, (nameAt) =>
      this.lend(JSON.stringify(asked), (json) => this.core._studio_call(nameAt, json) >>> 0),
    );
    const heap = this.core.HEAPU8;
    const json = decoder.decode(heap.subarray(start, heap.indexOf(0, start)));
    const { result, messages } = JSON.parse(json) as Omit<Answer, "buffers">;
    const buffers: ArrayBuffer[] = [];
    return { result: this.withBytes(result, buffers), messages, buffers };
  }

  private put(to: "_studio_put_bundled" | "_studio_put_file", path: string, bytes: Uint8Array) {
    this.lend(path, (name) => this.lend(bytes, (at) => this.core[to](name, at, bytes.length)));
  }

  /** Copies it in, with a NUL after it, for as long as `use` runs. */
  private lend<Result>(value: string | Uint8Array, use: (at: number) => Result): Result {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const at = this.core._studio_allocate(bytes.length + 1) >>> 0;
    this.core.HEAPU8.set(bytes, at);
    this.core.HEAPU8[at + bytes.length] = 0;
    const result = use(at);
    this.core._studio_release(at);
    return result;
  }

  /** Puts each blob's bytes in its place. */
  private withBytes(value: unknown, buffers: ArrayBuffer[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    const object = value as Record<string, unknown>;
    if (typeof object.$blob === "number") {
      const at = this.core._studio_blob(object.$blob) >>> 0;
      const bytes = this.core.HEAPU8.slice(at, at + this.core._studio_blob_size(object.$blob));
      buffers.push(bytes.buffer);
      return bytes;
    }
    for (const key in object) object[key] = this.withBytes(object[key], buffers);
    return object;
  }
}
