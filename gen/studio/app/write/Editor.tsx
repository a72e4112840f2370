// One text file, in CodeMirror.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, StateEffect, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, type MutableRef } from "preact/hooks";
import type { Message } from "../../core/protocol.ts";
import { completion, type Vocabulary } from "./completion.ts";
import { colouring } from "./language.ts";
import { notes, setNotes } from "./notes.ts";

interface Props {
  /** Names the file among all zines' files, to keep its cursor and undo history. */
  id: string;
  path: string;
  text: string;
  messages: Message[];
  vocabulary: Vocabulary;
  view: MutableRef<EditorView | null>;
  /** If there is none, the file can only be read. */
  onChange?: (text: string) => void;
  onLine: (line: number) => void;
}

/** A tag is an error until its last brace is typed, so messages wait for a pause. */
const NOTES_AFTER_MS = 500;
const ROOM_FOR_A_NOTE = 70;

const fromOutside = Annotation.define<true>();
const leftOpen = new Map<string, EditorState>();

const lineOf = (state: EditorState) => state.doc.lineAt(state.selection.main.head).number;

function setUp(props: { readonly current: Props }): Extension {
  const { path, onChange } = props.current;
  return [
    lineNumbers(),
    history(),
    highlightActiveLine(),
    EditorView.lineWrapping,
    EditorView.scrollMargins.of(() => ({ bottom: ROOM_FOR_A_NOTE })),
    EditorState.readOnly.of(!onChange),
    EditorView.contentAttributes.of({ "aria-label": `Text of ${path}`, tabindex: "0" }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
    colouring(path),
    completion(() => props.current.vocabulary),
    notes,
    EditorView.updateListener.of(({ state, startState, docChanged, transactions }) => {
      if (transactions.some((made) => made.annotation(fromOutside))) return;
      if (docChanged) props.current.onChange?.(state.doc.toString());
      if (lineOf(state) !== lineOf(startState)) props.current.onLine(lineOf(state));
    }),
  ];
}

/** Changes only what differs, so that the cursor stays. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let from = 0;
  while (from < old.length && old[from] === text[from]) from++;
  let kept = 0;
  const most = Math.min(old.length, text.length) - from;
  while (kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
  view.dispatch({ changes, annotations: fromOutside.of(true) });
}

export function goToLine(view: EditorView, line: number): void {
  const { from } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
    annotations: fromOutside.of(true),
  });
  view.focus();
}

export function Editor(props: Props) {
  const { id, text, messages, view } = props;
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const effects = StateEffect.reconfigure.of(setUp(latest));
    const { state } = (leftOpen.get(id) ?? EditorState.create({ doc: text })).update({ effects });
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    const editor = (view.current = new EditorView({ state, scrollTo }));
    parent.current?.append(editor.dom);
    return () => {
      leftOpen.set(id, editor.state);
      editor.destroy();
      if (view.current === editor) view.current = null;
    };
  }, [id]);
  useLayoutEffect(() => {
    if (view.current) showText(view.current, text);
  }, [id, text]);
  useEffect(() => {
    const show = () => view.current?.dispatch({ effects: setNotes.of(messages) });
    const timer = setTimeout(show, messages.length ? NOTES_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [id, text, JSON.stringify(messages)]);

  return <div class="editor" ref={parent} />;
}
