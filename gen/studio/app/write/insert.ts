// Putting text and pictures in at the editor's cursor.

import type { EditorView } from "@codemirror/view";
import type { Files } from "../../core/protocol.ts";
import type { Chosen } from "../library/gather.ts";
import { folderOf, isPictureName, stemOf } from "../paths.ts";

export function pictureMarkdown(from: string, picture: string): string {
  const path = "../".repeat(folderOf(from).split("/").length - 1) + picture;
  const alt = stemOf(picture).replace(/[[\]{}*_\\-]+/g, " ");
  return `![${alt}](${/[\s()]/.test(path) ? `<${path}>` : path})`;
}

export function insert(view: EditorView | null, text: string, isBlock = false): void {
  if (!view) return;
  const { head } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const from = isBlock ? line.to : head;
  const typed = isBlock ? `${line.length ? "\n" : ""}\n${text.trimEnd()}\n` : text;
  const selection = { anchor: from + typed.length };
  view.dispatch({ changes: { from, insert: typed }, selection, scrollIntoView: true });
  view.focus();
}

/** In a table or a box it goes at the cursor, since a line of its own would end them. */
export function insertPicture(view: EditorView | null, markdown: string): void {
  if (!view) return;
  const { head } = view.state.selection.main;
  const { from, to } = view.state.doc.lineAt(head);
  const before = view.state.sliceDoc(from, head);
  const isInCell = /^\s*\|/.test(before) && view.state.sliceDoc(head, to).includes("|");
  insert(view, markdown, !isInCell && !/^\s*>/.test(before));
}

/** A picture that is pasted alone, under a name that no file has. */
export function pastedPicture({ clipboardData }: ClipboardEvent, files: Files): Chosen | null {
  const file = clipboardData?.files[0];
  if (!file || !isPictureName(file.name) || clipboardData.getData("text/plain")) return null;
  const ending = file.name.slice(file.name.lastIndexOf("."));
  let path = file.name;
  for (let n = 2; files.has(path); n++) path = `${stemOf(file.name)}-${n}${ending}`;
  return { path, file };
}
