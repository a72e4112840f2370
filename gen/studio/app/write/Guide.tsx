// The tags and other markup, at a glance.

import { BOXES, FINDING, FRONT_MATTER, PICTURE_SETTINGS, shown, type Help } from "./markup.ts";
import { shownTag, TAG_HELP } from "./tags.ts";

const FIRST: Help[] = [
  ["{{Weather}}", "rolls on the table under the heading “Weather”"],
  ["{{Weather: Wind}}", "one column of the row"],
  ["{{Beasts as boss}}", "prints it, and remembers it as {{boss}}"],
  ["> [!read]", "a box to read aloud"],
  ["![a map](map.png)", "a picture from the zine's files"],
];

function Entries({ title, entries }: { title: string; entries: Help[] }) {
  return (
    <>
      <h2>{title}</h2>
      <dl class="guide">
        {entries.map(([written, does]) => (
          <div key={written}>
            <dt>{written}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Guide() {
  return (
    <>
      <p class="hint">Type two opening braces to see what can go there.</p>
      <Entries title="To begin" entries={FIRST} />
      {Object.entries(TAG_HELP).map(([title, tags]) => (
        <Entries
          key={title}
          title={title}
          entries={tags.map((t) => [`{{${shownTag(t)}}}`, t.does])}
        />
      ))}
      <Entries title="Boxes" entries={BOXES.map(([kind, does]) => [`> [!${shown(kind)}]`, does])} />
      <Entries
        title="After a picture"
        entries={PICTURE_SETTINGS.map(([setting, does]) => [`{${shown(setting)}}`, does])}
      />
      <Entries title="Finding things" entries={FINDING} />
      <Entries title="Between the --- lines at the top" entries={FRONT_MATTER} />
    </>
  );
}
