// Messages in a dialog of their own.

import type { Message } from "../../core/protocol.ts";
import { closeDialog, openDialog } from "./dialog.tsx";
import { merged, Messages } from "./messages.tsx";

export function report(title: string, messages: Message[], notes: string[] = []): void {
  const all = [...messages, ...notes.map((text) => ({ place: null, isError: false, text }))];
  if (!all.length) return;
  openDialog(
    title,
    <>
      <div class="report" role="group" aria-label="Messages" tabIndex={0}>
        <Messages messages={merged(all)} />
      </div>
      <div class="actions">
        <button class="primary" autofocus onClick={closeDialog}>
          OK
        </button>
      </div>
    </>,
  );
}
