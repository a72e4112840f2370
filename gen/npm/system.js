// The functions that node.h declares, and the one by which the C library writes its streams.
import { Buffer } from "node:buffer";
import { randomFillSync } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { StringDecoder } from "node:string_decoder";
import tty from "node:tty";
import { fileURLToPath } from "node:url";
import { releaseLock, takeLock } from "./lock.js";

/**
 * @typedef {{ kind: "made", path: string } | { kind: "settled", path: string }
 *   | { kind: "shown", stream: "stdout" | "stderr", text: string }
 *   | { kind: "pipe closed" }} Report
 */

/** @type {Record<string, number>} As WASI numbers them. */
// prettier-ignore
const ERRNO = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29,
  EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41, ENOENT: 44, ENOSPC: 51,
  ENOTDIR: 54, ENOTEMPTY: 55, EPERM: 63, EROFS: 69, EXDEV: 75,
};

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {unknown} error */
function errnoOf(error) {
  const code = codeOf(error);
  if (!code) throw error;
  return ERRNO[code] ?? ERRNO.EIO;
}

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { code });

/** @param {number} milliseconds */
function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  return 0;
}

/**
 * With forward slashes and none at the end, as the core expects: "C:" for a drive's root.
 * @param {string} name
 */
function realPath(name) {
  const real = fs.realpathSync.native(name);
  return path.sep === "/" ? real : real.replaceAll("\\", "/").replace(/\/$/, "");
}

/**
 * @param {() => import("./core.js").Core} core
 * @param {{ lock: Int32Array, reports: import("node:worker_threads").MessagePort }} mainThread
 */
export function systemCalls(core, { lock, reports }) {
  const report = (/** @type {Report} */ message) => reports.postMessage(message);
  // An address or size above 2 GB arrives negative.
  const memory = (/** @type {number} */ address, /** @type {number} */ size) =>
    Buffer.from(core().HEAPU8.buffer, address >>> 0, size >>> 0);

  /** @param {number} address */
  function pathAt(address) {
    const name = core().UTF8ToString(address >>> 0);
    if (path.sep === "/") return name;
    // The core keeps a source's reads inside their folders, but knows only one kind of slash.
    if (name.includes(path.sep)) throw failure("ENOENT");
    // It gives "C:" as the folder of "C:/zine.md", which to Windows is the working folder.
    return /^[a-z]:$/i.test(name) ? `${name}/` : name;
  }

  /**
   * Makes an exception into errno and the result `failed`.
   * @param {(...values: number[]) => number | void} call
   */
  const withErrno =
    (call, failed = -1) =>
    (/** @type {number[]} */ ...values) => {
      try {
        return call(...values) ?? 0;
      } catch (error) {
        memory(core().___errno_location(), 4).writeInt32LE(errnoOf(error));
        return failed;
      }
    };

  const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };

  /**
   * @param {number} file
   * @param {Buffer} bytes
   */
  function writeStream(file, bytes) {
    if (tty.isatty(file)) {
      // Only Node's own streams can show Unicode and colour on Windows' console.
      const stream = file === 1 ? "stdout" : "stderr";
      return report({ kind: "shown", stream, text: decoders[stream].write(bytes) });
    }
    for (let done = 0; done < bytes.length;) {
      try {
        done += fs.writeSync(file, bytes, done);
      } catch (error) {
        const code = codeOf(error);
        if (code === "EPIPE" || code === "EOF") {
          report({ kind: "pipe closed" });
          sleep(Infinity);
        }
        if (code !== "EAGAIN") throw error;
        sleep(1);
      }
    }
  }

  return {
    node_open: withErrno((address, isNew) => {
      const name = pathAt(address);
      if (!isNew) return fs.openSync(name, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
      const file = fs.openSync(name, "wx");
      report({ kind: "made", path: name });
      return file;
    }),
    node_read: withErrno((file, address, size) => fs.readSync(file, memory(address, size))),
    node_write: withErrno((file, address, size) => fs.writeSync(file, memory(address, size))),
    node_close: withErrno((file) => fs.closeSync(file)),
    node_mkdir: withErrno((address) => fs.mkdirSync(pathAt(address))),
    node_rename: withErrno((from, to) => {
      fs.renameSync(pathAt(from), pathAt(to));
      report({ kind: "settled", path: pathAt(from) });
    }),
    node_unlink: withErrno((address) => {
      fs.unlinkSync(pathAt(address));
      report({ kind: "settled", path: pathAt(address) });
    }),
    node_realpath: withErrno((address, result, room) => {
      const name = pathAt(address);
      const real = realPath(name === "/proc/self/exe" ? fileURLToPath(import.meta.url) : name);
      if (Buffer.byteLength(real) >= room) throw failure("ENAMETOOLONG");
      memory(result, room).write(`${real}\0`);
      return result;
    }, 0),
    node_status: withErrno((address, followsLinks, result) => {
      const look = followsLinks ? fs.statSync : fs.lstatSync;
      const { mode, size, dev, ino, ctimeNs } = look(pathAt(address), { bigint: true });
      const fields = BigInt64Array.of(mode, size, dev, ino, ctimeNs);
      memory(result, fields.byteLength).set(new Uint8Array(fields.buffer));
    }),
    node_names: withErrno((address) => {
      const names = Buffer.from([...fs.readdirSync(pathAt(address)), "\0"].join("\0"));
      const result = core()._malloc(names.length);
      memory(result, names.length).set(names);
      return result;
    }, 0),
    node_getentropy: withErrno((address, size) => void randomFillSync(memory(address, size))),
    node_isatty: tty.isatty,
    node_getpid: () => process.pid,
    node_sleep: sleep,
    node_milliseconds: Date.now,
    node_hold_signals: (/** @type {number} */ held) => (held ? takeLock : releaseLock)(lock),
    node_separator: () => path.sep.charCodeAt(0),

    /** @type {(file: number, parts: number, count: number, result: number) => number} */
    fd_write(file, parts, count, result) {
      const list = memory(parts, 8 * count);
      const bytes = Buffer.concat(
        Array.from({ length: count }, (_, i) =>
          memory(list.readUInt32LE(8 * i), list.readUInt32LE(8 * i + 4)),
        ),
      );
      try {
        writeStream(file, bytes);
      } catch (error) {
        return errnoOf(error);
      }
      memory(result, 4).writeUInt32LE(bytes.length);
      return 0;
    },
  };
}
