// Controls by which the user's own files and tables come in.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DialogForm, openDialog } from "../ui/dialog.tsx";
import { sentence } from "../ui/spell.ts";
import { importPasted, type Pasted } from "./convert.ts";
import { fromDrop, fromInput, type Chosen } from "./gather.ts";

type Use = (chosen: Chosen[] | Promise<Chosen[]>) => Promise<unknown>;

export function ChooseFiles(props: { isFolder?: boolean; use: Use; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  const take = (from: HTMLInputElement) => {
    const chosen = fromInput(from);
    from.value = "";
    if (chosen.length) void props.use(chosen);
  };
  const choose = () => {
    if (!input.current) return;
    input.current.webkitdirectory = props.isFolder ?? false;
    input.current.click();
  };
  return (
    <>
      <button onClick={choose}>{props.children}</button>
      <input ref={input} type="file" multiple hidden onChange={(e) => take(e.currentTarget)} />
    </>
  );
}

/** While it is there, files can be dropped anywhere in the window. */
export function DropZone({ use, text }: { use: Use; text: string }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", act: (e: DragEvent) => void) => {
      const ifFiles = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        act(event);
      };
      addEventListener(name, ifFiles, { capture: true, signal: stop.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      if (dataTransfer) void use(fromDrop(dataTransfer));
    });
    return () => stop.abort();
  }, [use]);
  return isOver ? <div class="drop-zone">{text}</div> : null;
}

const EXAMPLE = "d6  Omen\n1-3  Gulls walk inland\n4-5  The bell rings by itself\n6  A warm wind";

export function askForTable(use: (table: Pasted & { markdown: string }) => unknown, text = "") {
  const submit = async (form: FormData) => {
    const title = (form.get("title") as string).trim() || "My table";
    const pasted = await importPasted(title, (form.get("text") as string).trimEnd());
    const error = pasted.messages.find(({ isError }) => isError);
    if (pasted.markdown === null) return sentence(error?.text ?? "no table was found in that");
    await use({ ...pasted, markdown: pasted.markdown });
    return null;
  };
  openDialog(
    "Paste a table",
    <DialogForm action="Add it" onSubmit={submit}>
      <label class="stack">
        Rows from a book, a web page or a spreadsheet
        <textarea name="text" rows={10} required placeholder={EXAMPLE} defaultValue={text} />
      </label>
      <label class="stack">
        Its name, if the text has none
        <input name="title" type="text" placeholder="My table" />
      </label>
    </DialogForm>,
  );
}
