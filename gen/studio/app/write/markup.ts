// What completion and the guide offer besides tags. `${…}` marks a place to type.

/** What is written, and what it does. */
export type Help = [string, string];

/** After "> [!". */
export const BOXES: Help[] = [
  ["note", "a box"],
  ["read", "to read aloud"],
  ["stat", "a stat block"],
  ["stat|cells", "its table of one row as labelled cells"],
  ["verse", "keeps its lines"],
  ["slip", "to cut out"],
  ["card", "to cut out, all of one size"],
  ["card|${63x88mm}", "a card of that size"],
  ["card|back", "the back of the cards before it"],
  ["note|page", "a letter or notice that fills its page"],
];

/** In braces after a picture. */
export const PICTURE_SETTINGS: Help[] = [
  ["width=${30mm}", "also 40%, or pixels"],
  ["height=${30mm}", "its height"],
  ["align=left", "on the left, with text beside it"],
  ["align=right", "on the right, with text beside it"],
  ["place=page", "fills a page"],
  ["place=spread", "fills two facing pages"],
  ["place=top", "a band across the top of the page"],
  ["place=bottom", "a band across the foot of the page"],
  ["place=gap", "kept for any hole in the pages"],
  ["place=corner", "kept for a hole in a corner of the page"],
  ["pages=${2}", "a band across so many pages"],
];

export const FINDING: Help[] = [
  ["[[#Heading]]", "a link that prints the heading's page"],
  ["## Crypt {#crypt}", "a name to link to, for a heading that is rolled"],
  ['# Caves {tab="Level 1"}', "a thumb tab"],
  ["[Ann]{.index}", "puts her in the index, wherever she is named"],
  ['[the cook]{index="Ann"}', "the same, under another name"],
];

export const FRONT_MATTER: Help[] = [
  ["line-breaks: keep", "each line of a paragraph starts a new line, as in Obsidian"],
  ["background: paper.jpg", 'under every page; or a colour, as "#f4ecd8"'],
  ["cover: art.png", "with cover-layout: art, it is the whole cover"],
  ["stamp: no", "prints no edition, seed or command"],
  ["references: yes", "every link prints its page"],
  ["chapters: right-page", "where a chapter starts"],
  ["pages: exactly 16", "a fixed number of pages"],
];

/** As it reads, without its places to type. */
export const shown = (snippet: string) => snippet.replace(/\$\{([^}]*)\}/g, "$1");
