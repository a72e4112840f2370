// What Emscripten writes as core.js.

export interface Core {
  HEAPU8: Uint8Array;
  ENV: Record<string, string>;
  callMain(words: string[]): number;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  ___errno_location(): number;
}

type Imports = Record<"env" | "wasi_snapshot_preview1", WebAssembly.ModuleImports>;

export default function createCore(settings: {
  instantiateWasm(imports: Imports, receive: (instance: WebAssembly.Instance) => void): unknown;
  preRun: ((core: Core) => unknown)[];
  onAbort(why: string): never;
}): Promise<Core>;
