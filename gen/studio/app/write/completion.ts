// What is offered after two opening braces: the zine's tables, names and fields, and the tags.
// Also the kinds of box, and a picture's settings.

import {
  autocompletion,
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import type { Param, Table } from "../../core/protocol.ts";
import { rollTag } from "../library/convert.ts";
import { counted } from "../ui/spell.ts";
import { BOXES, PICTURE_SETTINGS, shown, type Help } from "./markup.ts";
import { shownTag, TAG_HELP } from "./tags.ts";

export interface Vocabulary {
  tables: Table[];
  params: Param[];
}

/** Finishes the tag too, unless it goes on already. */
function closing(template: string): Completion["apply"] {
  return (view, completion, from, to) => {
    const rest = view.state.sliceDoc(to, view.state.doc.lineAt(to).to);
    const closer = /^\s*\}\}/.exec(rest)?.[0];
    const goesOn = closer === undefined && /^[^{]*\}\}/.test(rest);
    const text = goesOn && !template.includes("}}") ? template : `${template}}}\${}`;
    snippet(text)(view, completion, from, to + (closer?.length ?? 0));
  };
}

const TAGS: Completion[] = Object.values(TAG_HELP)
  .flat()
  .map((help) => ({ label: shownTag(help), detail: help.does, apply: closing(help.snippet) }));

function literal(label: string, detail: string, text = label): Completion {
  return { label, detail, boost: 50, apply: closing(text.replace(/[{}]/g, "\\$&")) };
}

function namesIn(source: string): string[] {
  const naming = /\{\{\s*let\s+([a-z]\w*)|\sas\s+([a-z]\w*)\s*\}\}/g;
  return [...new Set([...source.matchAll(naming)].map(([, set, as]) => set ?? as ?? ""))];
}

function complete(context: CompletionContext, known: Vocabulary): CompletionResult | null {
  const inside = context.matchBefore(/\{\{[^{}]*/)?.text.slice(2);
  if (inside === undefined || /^\s*(pick|#|include\s)/.test(inside)) return null;

  const [, owner, field] = /([^:]*):\s*([\p{L}\p{N}_ ]*)$/u.exec(inside) ?? [];
  if (owner !== undefined && field !== undefined) {
    const named = known.tables.filter((t) => owner.toLowerCase().endsWith(t.title.toLowerCase()));
    const columns = (named.length ? named : known.tables).flatMap(({ title, columns: names }) =>
      names.map((name) => [name, literal(name, title)] as const),
    );
    return { from: context.pos - field.length, options: [...new Map(columns).values()] };
  }

  // A name may follow these words; anything else is being typed as it is meant.
  const lead = /^\s*(?:let \w+ = )?(?:(?:cap|draw|cycle|all|table|list|each|count|if|\d+) +)*/;
  const before = lead.exec(inside)?.[0] ?? "";
  const options = [
    ...known.tables.map(({ title, die, rows }) =>
      literal(title, `table: ${die ?? counted(rows.length, "row")}`, rollTag(title).slice(2, -2)),
    ),
    ...known.params.map(({ name, description }) => literal(name, description || "parameter")),
    ...namesIn(context.state.doc.toString()).map((name) => literal(name, "remembered")),
    ...(before.trim() ? [] : TAGS),
  ];
  return { from: context.pos - inside.length + before.length, options };
}

/** `opening` ends where one of these is being typed, and `closer` is added if the line lacks it. */
function offer(opening: RegExp, helps: Help[], closer: string) {
  return (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(opening) && context.matchBefore(/[\w=|]*/);
    if (!typed) return null;
    const rest = context.state.sliceDoc(context.pos, context.state.doc.lineAt(context.pos).to);
    const end = rest.includes(closer) ? "" : `${closer}\${}`;
    const options = helps.map(([text, detail]) => ({
      label: shown(text),
      detail,
      apply: snippet(text + end),
    }));
    return { from: typed.from, options };
  };
}

const MARKUP = [
  offer(/>\s*\[![\w|]*/, BOXES, "]"),
  offer(/!\[.*(?:\)|\]\])\{(?:[^{}]* )?[\w=]*/, PICTURE_SETTINGS, "}"),
];

export function completion(vocabulary: () => Vocabulary): Extension {
  return autocompletion({
    icons: false,
    override: [(context) => complete(context, vocabulary()), ...MARKUP],
  });
}
