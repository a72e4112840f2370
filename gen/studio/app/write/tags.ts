// The tags that completion and the guide offer. `${…}` marks a place to type.

import { shown } from "./markup.ts";

export interface TagHelp {
  /** What follows the opening braces. */
  snippet: string;
  does: string;
}

const block = (opening: string, does: string): TagHelp => ({
  snippet: `${opening}}}\n\${}\n{{end`,
  does,
});
const tag = (snippet: string, does: string): TagHelp => ({ snippet, does });

export const TAG_HELP: Record<string, TagHelp[]> = {
  Rolling: [
    tag("2d6", "rolls dice; also d66, d%, 4d6kh3, d6*10"),
    tag("pick ${red} / ${green}", "one of these"),
    tag("draw ${Table}", "a row that no other draw has had"),
    tag("cycle ${Table}", "the same, but reshuffles when it runs out"),
    tag("let ${name} = ${Table}", "remembers a result without printing it"),
    tag("table ${Table}", "prints the table here"),
    tag("list ${guests}", "“A, B and C”"),
    tag("seed", "prints the seed"),
    tag("copy", "this copy's number in a print run"),
    tag("copies", "the size of the print run"),
  ],
  Words: [
    tag("a", "“a” or “an”, to suit the next word"),
    tag("cap ${Table}", "with a capital letter"),
    tag("plural ${d4} ${coin}", "“1 coin”, “3 coins”"),
    tag("words ${d6}", "a number in words"),
  ],
  Parts: [
    tag("gm}}${}{{end", "for the referee alone"),
    tag("player}}${}{{end", "for the players alone"),
    block("hide", "tables to roll on, but not to print"),
    block("short", "only in the one-page form"),
    block("full", "only in the zine and book"),
    block("repeat ${3}", "so many times"),
    block("each ${guests} as ${guest}", "once for each item"),
    block("if ${d6 <= 2}", "only when this holds"),
    tag("else", "the other case"),
    tag("end", "closes a part"),
    tag("number", "counts the turns of a loop"),
    tag("include ${part.md}", "puts in another file, or a whole game"),
  ],
  "The page": [
    tag("page", "starts a new page"),
    tag("column", "starts a new column"),
    tag("contents", "the list of contents"),
    tag("index", "an index of headings and marked names"),
    tag("credits", "the credits"),
    block("own credits", "your words in place of the usual credits"),
    tag("boxes ${6}", "tick boxes"),
    tag("lines ${3}", "ruled lines to write on"),
    tag("blank", "a rule to write on"),
    tag("badge ${1}", "a number in a disc"),
    tag("right", "pushes the rest of the line to the right"),
    block("wide", "across the columns"),
    block("keep", "never split between pages"),
    block("keep spreads ${Rooms}", "entries that no page turn splits"),
    block("foot", "at the foot of the page"),
    block("columns ${2}", "in so many columns"),
  ],
};

/** As it reads, without its places to type or its end. */
export const shownTag = ({ snippet }: TagHelp) => shown(snippet).replace(/\}\}.*/s, "");
