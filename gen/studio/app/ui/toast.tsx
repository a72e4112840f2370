// A line of news at the foot of the window.

import { signal } from "@preact/signals";
import type { Message } from "../../core/protocol.ts";
import { sentence } from "./spell.ts";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 12_000;
const current = signal<Toast | null>(null);
addEventListener("hashchange", () => (current.value = null));

/** Gives a way to dismiss it early. */
export function toast(text: string, action?: Toast["action"]): () => void {
  const shown = (current.value = { text, action });
  const dismiss = () => {
    if (current.value === shown) current.value = null;
  };
  setTimeout(dismiss, SHOWN_FOR_MS);
  return dismiss;
}

export function toastErrors(messages: Message[]): void {
  const error = messages.find(({ isError }) => isError);
  if (error) toast(sentence(error.text));
}

export function Toasts() {
  const shown = current.value;
  const act = () => {
    current.value = null;
    shown?.action?.run();
  };
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.action && <button onClick={act}>{shown.action.label}</button>}
          <button class="icon" aria-label="Dismiss" onClick={() => (current.value = null)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
