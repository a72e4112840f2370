// Messages in the editor, each under its line.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import type { Message } from "../../core/protocol.ts";
import { sentence } from "../ui/spell.ts";

const MOST_NOTES = 200;

class Note extends WidgetType {
  constructor(
    readonly kind: string,
    readonly text: string,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return other.kind === this.kind && other.text === this.text;
  }

  toDOM(): HTMLElement {
    const note = { className: `note ${this.kind}`, textContent: this.text };
    return Object.assign(document.createElement("div"), note);
  }
}

function decorate(text: Text, messages: Message[]): DecorationSet {
  const ranges = messages.slice(0, MOST_NOTES).flatMap((message) => {
    const line = text.line(Math.min(Math.max(message.place?.line ?? 1, 1), text.lines));
    const kind = message.isError ? "error" : "warning";
    const widget = new Note(kind, sentence(message.text));
    return [
      Decoration.line({ class: `has-${kind}` }).range(line.from),
      Decoration.widget({ widget, block: true, side: 1 }).range(line.to),
    ];
  });
  return Decoration.set(ranges, true);
}

export const setNotes = StateEffect.define<Message[]>();

export const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setNotes));
    return given ? decorate(newDoc, given.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
