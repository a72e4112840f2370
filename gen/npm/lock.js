// The worker holds this lock while it makes or renames files, and the main thread takes it for good
// before it tidies up. So a signal never finds a build half renamed.

/** @param {Int32Array} lock */
export function takeLock(lock) {
  while (Atomics.compareExchange(lock, 0, 0, 1) !== 0) Atomics.wait(lock, 0, 1);
}

/** @param {Int32Array} lock */
export function releaseLock(lock) {
  Atomics.store(lock, 0, 0);
  Atomics.notify(lock, 0);
}
