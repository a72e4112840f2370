const OUT_OF_MEMORY =
  "this needs more memory than the browser gives; try fewer copies at once, or smaller pictures";
const TOO_DEEP = "this is nested too deeply for the browser to follow";

/** A message's text, for whatever the engine or the painter threw. */
export function describeFailure(error: unknown): string {
  const { name = "", message = String(error) } = Object(error) as Partial<Error>;
  // The core exits for one reason alone.
  if (name === "ExitStatus" || /out of memory|\bOOM\b|allocation failed/i.test(message)) {
    return OUT_OF_MEMORY;
  }
  if (/call stack|too much recursion|stack overflow/i.test(message)) return TOO_DEEP;
  return `the typesetter stopped unexpectedly, and will start afresh (${message})`;
}
