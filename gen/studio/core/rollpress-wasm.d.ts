// What `make wasm` writes. ../binding/binding.h describes the functions.
declare module "rollpress-wasm" {
  export interface Exports {
    /** Replaced whenever memory grows. */
    HEAPU8: Uint8Array;
    _studio_allocate(size: number): number;
    _studio_release(memory: number): void;
    _studio_put_bundled(path: number, bytes: number, size: number): void;
    _studio_put_file(path: number, bytes: number, size: number): void;
    _studio_remove_file(path: number): void;
    _studio_call(name: number, request: number): number;
    _studio_blob(index: number): number;
    _studio_blob_size(index: number): number;
  }

  export default function start(settings: {
    wasmBinary: Uint8Array;
    locateFile: (name: string) => string;
    printErr: (line: string) => void;
  }): Promise<Exports>;
}
