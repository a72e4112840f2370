// Modal dialogs, one at a time.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Shown {
  title: string;
  body: ComponentChildren;
}

const shown = signal<Shown | null>(null);

export function openDialog(title: string, body: ComponentChildren): void {
  shown.value = { title, body };
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
  shown.value = null;
}

function Dialog({ title, body }: Shown) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={closeDialog}>
      <h2 id="dialog-title">{title}</h2>
      {body}
      <button class="icon close" aria-label="Close" onClick={closeDialog}>
        ×
      </button>
    </dialog>
  );
}

export function Dialogs() {
  return shown.value && <Dialog key={shown.value} {...shown.value} />;
}

interface Asking {
  action: string;
  /** Gives what is wrong, or else nothing, and the dialog closes. */
  onSubmit: (form: FormData) => Promise<string | null> | string | null;
  children: ComponentChildren;
}

export function DialogForm({ action, onSubmit, children }: Asking) {
  const [fault, setFault] = useState<string | null>(null);
  const submit = async (form: HTMLFormElement) => {
    const asked = shown.value;
    const found = await onSubmit(new FormData(form));
    if (found) setFault(found);
    else if (shown.value === asked) closeDialog();
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="actions">
        <button class="primary">{action}</button>
        <button type="button" onClick={closeDialog}>
          Cancel
        </button>
      </div>
    </form>
  );
}

export function askForText(
  title: string,
  label: string,
  first: string,
  use: (text: string) => ReturnType<Asking["onSubmit"]>,
): void {
  const submit = (form: FormData) => use((form.get("name") as string).trim().normalize());
  openDialog(
    title,
    <DialogForm action="Save" onSubmit={submit}>
      <label class="stack">
        {label}
        <input name="name" type="text" required autocapitalize="off" defaultValue={first} />
      </label>
    </DialogForm>,
  );
}
