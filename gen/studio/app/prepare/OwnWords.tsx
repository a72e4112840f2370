// The boxes in which a referee rewrites a result.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RollOptions } from "../../core/protocol.ts";
import { capitalised } from "../ui/spell.ts";

type Fields = RollOptions["fields"];

interface Props {
  fields: Fields;
  /** The paragraph in which the result was clicked. */
  clicked: string;
  hasEditions: boolean;
  onWrite: (field: string | undefined, text: string) => Promise<boolean>;
  onDone: () => void;
}

/** Where the editions differ, the core gives the players' text as a field of its own. */
function fieldLabel(name: string | null, fields: Fields): string {
  const twin = name === null ? "Players" : `${name} (players)`;
  const isSplit = fields.some((field) => field.name === twin);
  if (name === null) return isSplit ? "Referee" : fields.length > 1 ? "Text" : "Your words";
  return capitalised(isSplit ? `${name} (referee)` : name);
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A row may have many fields, so writing starts in the longest that the paragraph prints. */
function likeliestField(fields: Fields, clicked: string): number {
  const lengths = fields
    .map(({ text }) => lettersOf(text))
    .map((letters) => (lettersOf(clicked).includes(letters) ? letters.length : 0));
  return lengths.indexOf(Math.max(...lengths));
}

export function OwnWords(props: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [fields] = useState(props.fields);
  const boxes = () => [...(form.current?.querySelectorAll("textarea") ?? [])];
  const changed = () =>
    boxes()
      .map((box, i) => ({ ...fields[i], typed: box.value.trim() }))
      .filter(({ text, typed }) => typed !== text?.trim());
  const save = async () => {
    for (const { name, typed } of changed())
      if (!(await props.onWrite(name ?? undefined, typed))) return;
    props.onDone();
  };
  useLayoutEffect(() => {
    const box = boxes()[likeliestField(fields, props.clicked)];
    box?.focus();
    box?.scrollIntoView({ block: "nearest" });
  }, []);
  // Only Cancel and Escape throw words away.
  useEffect(() => {
    const saveOnLeaving = ({ target }: Event) => {
      const control = (target as Element).closest("a, button");
      if (control && !control.closest(".own-words")) void save();
    };
    const askFirst = (event: Event) => changed().length && event.preventDefault();
    addEventListener("click", saveOnLeaving, true);
    addEventListener("beforeunload", askFirst);
    return () => {
      removeEventListener("click", saveOnLeaving, true);
      removeEventListener("beforeunload", askFirst);
    };
  }, []);
  const saveOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void save();
  };
  return (
    <form ref={form} class="own-words">
      <div class="scrolls">
        {fields.map(({ name, text }) => (
          <label key={name} class="stack">
            {fieldLabel(name, fields)}
            <textarea
              rows={Math.min(5, 1 + Math.floor(text.length / 40))}
              defaultValue={text}
              onKeyDown={saveOnEnter}
            />
          </label>
        ))}
      </div>
      <div class="actions">
        <button type="button" class="primary" onClick={() => void save()}>
          Use my words
        </button>
        <button type="button" onClick={props.onDone}>
          Cancel
        </button>
        <small>*italic* **bold**</small>
      </div>
      {props.hasEditions && <small>Players read your words wherever they read the old ones.</small>}
    </form>
  );
}
