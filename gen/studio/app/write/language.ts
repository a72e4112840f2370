// How a source is coloured: Markdown or XML, with tags over both.

import {
  defineLanguageFacet,
  HighlightStyle,
  Language,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { GFM, parser as markdown, type MarkdownConfig } from "@lezer/markdown";
import { parser as xml } from "@lezer/xml";

const FRONT_MATTER: MarkdownConfig = {
  defineNodes: [{ name: "FrontMatter", block: true, style: tags.meta }],
  parseBlock: [
    {
      name: "FrontMatter",
      before: "HorizontalRule",
      parse(context, line) {
        const isFence = () => line.text.trimEnd() === "---";
        if (context.lineStart > 0 || !isFence()) return false;
        while (context.nextLine() && !isFence());
        const end = context.lineStart + line.text.length;
        context.nextLine();
        context.addElement(context.elt("FrontMatter", 0, end));
        return true;
      },
    },
  ],
};

const MARKDOWN = new Language(
  defineLanguageFacet({ commentTokens: { block: { open: "<!--", close: "-->" } } }),
  markdown.configure([GFM, FRONT_MATTER]),
);
const XML = new Language(defineLanguageFacet(), xml);

const STYLE = HighlightStyle.define([
  { tag: tags.heading, class: "is-heading" },
  { tag: tags.strong, class: "is-strong" },
  { tag: tags.emphasis, class: "is-emphasis" },
  { tag: tags.comment, class: "is-comment" },
  { tag: [tags.meta, tags.tagName, tags.url], class: "is-setting" },
  { tag: [tags.processingInstruction, tags.attributeName, tags.angleBracket], class: "is-mark" },
]);

/** A tag in code or a comment is not rolled, and must not look as if it were. */
function isInert(state: EditorState, at: number): boolean {
  const node = syntaxTree(state).resolve(at, 1);
  const code = node.name === "CodeText" ? node.parent : node;
  if (code?.name === "FencedCode") return !/^\W+figure\b/.test(state.sliceDoc(code.from, at));
  return /^(InlineCode|Comment)/.test(code?.name ?? "");
}

const STRUCTURE = /^\{\{\s*(if|else|end|each|repeat|let|hide|short|full|include)\b/;
const EDITION = /^\{\{\s*(gm|player)\s*\}\}/;

const TAG_MARKS = new MatchDecorator({
  regexp: /(?<!\\)\{\{(?:\{\{[^{}]*\}\}|[^{}])*\}\}/g,
  decorate(add, from, to, [text], { state }) {
    const kind = EDITION.test(text) ? "edition" : STRUCTURE.test(text) ? "structure" : "roll";
    if (!isInert(state, from)) add(from, to, Decoration.mark({ class: `tag tag-${kind}` }));
  },
});

const TAGS = ViewPlugin.define(
  (view) => {
    const plugin = {
      marks: TAG_MARKS.createDeco(view),
      update({ state, startState, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          plugin.marks = TAG_MARKS.createDeco(view);
      },
    };
    return plugin;
  },
  { decorations: ({ marks }) => marks },
);

export function colouring(path: string): Extension {
  if (/\.(xml|svg)$/i.test(path)) return [XML, syntaxHighlighting(STYLE), TAGS];
  return /\.(md|markdown)$/i.test(path) ? [MARKDOWN, syntaxHighlighting(STYLE), TAGS] : [];
}
