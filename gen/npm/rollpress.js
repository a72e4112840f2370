#!/usr/bin/env node
// The command. Node hears a signal only between tasks, and the program is one long task, so that
// runs in a worker while this thread waits to tidy up after it.
import fs from "node:fs";
import os from "node:os";
import process from "node:process";
import { URL } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { takeLock } from "./lock.js";

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGXCPU", "SIGBREAK"];

const lock = new Int32Array(new SharedArrayBuffer(4));
const { port1: reports, port2: workersEnd } = new MessageChannel();
/** @type {Set<string>} */
const temporaries = new Set();

/** @param {import("./system.js").Report} report */
function hear(report) {
  if (report.kind === "made") temporaries.add(report.path);
  else if (report.kind === "settled") temporaries.delete(report.path);
  else if (report.kind === "shown") process[report.stream].write(report.text);
  else stop("SIGPIPE");
}

function hearAll() {
  for (let next; (next = receiveMessageOnPort(reports));) hear(next.message);
}

function removeTemporaries() {
  hearAll();
  for (const path of temporaries) fs.rmSync(path, { force: true });
}

/**
 * Dies of the same signal, so that a shell's loop stops too.
 * @param {NodeJS.Signals} signal
 */
function stop(signal) {
  takeLock(lock);
  removeTemporaries();
  if (process.platform !== "win32") {
    // Losing its last listener gives a signal its default action, even one that Node ignores.
    process.on(signal, stop).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(128 + (os.constants.signals[signal] ?? 0));
}

for (const signal of SIGNALS) process.on(signal, stop);
reports.on("message", hear);

new Worker(new URL("worker.js", import.meta.url), {
  argv: process.argv.slice(2),
  workerData: { lock, reports: workersEnd },
  transferList: [workersEnd],
  resourceLimits: { stackSizeMb: 16 },
  // Otherwise Node opens our own two streams, which leaves a pipe unable to wait for its reader.
  stdout: true,
  stderr: true,
})
  .on("exit", (status) => {
    removeTemporaries();
    reports.close();
    process.exitCode = status;
  })
  .on("error", (error) => {
    process.stderr.write(`rollpress: error: ${error.message}\n`);
  });
