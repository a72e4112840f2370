// Where one result came from, and what can be done with it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Change, Place, Preview, Roll, RollOptions } from "../../core/protocol.ts";
import type { Workspace } from "../prep/workspace.ts";
import { sentence } from "../ui/spell.ts";
import { toastErrors } from "../ui/toast.tsx";
import { OwnWords } from "./OwnWords.tsx";
import { isHeld } from "./Spots.tsx";

interface Props {
  workspace: Workspace;
  preview: Preview;
  index: number;
  /** Of what was clicked, when it was: the card stays put while the text moves. */
  anchor: DOMRect;
  /** The paragraph in which it was clicked. */
  clicked: string;
  onSelect: (id: string) => void;
  onSource?: (place: Place) => void;
  onClose: () => void;
}

const WIDTH = 380;
const GAP = 8;
const FILTER_FROM = 15;
const MOST_ROWS = 200;

function placeBeside(anchor: DOMRect) {
  const below = innerHeight - anchor.bottom - 2 * GAP;
  const above = anchor.top - 2 * GAP;
  const left = `${Math.max(GAP, Math.min(anchor.left, innerWidth - WIDTH - GAP))}px`;
  if (Math.max(below, above) < innerHeight / 3)
    return { "--left": left, "--top": "25vh", "--room": "70vh" };
  return below >= Math.min(above, WIDTH)
    ? { "--left": left, "--top": `${anchor.bottom + GAP}px`, "--room": `${below}px` }
    : { "--left": left, "--bottom": `${innerHeight - anchor.top + GAP}px`, "--room": `${above}px` };
}

function howItCame({ kind, key, isWritten, isChosen }: Roll): string {
  if (isWritten) return "Your own words for";
  if (kind === "generator") return "Made by";
  if (kind === "lookup") return `Looked up ${key} on`;
  if (isChosen) return `Chose ${key} from`;
  return kind === "card" ? `Drew ${key} from` : `Rolled ${key} on`;
}

function Rows({ rows, onChoose }: { rows: RollOptions["rows"]; onChoose: (key: string) => void }) {
  const [filter, setFilter] = useState("");
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 3 });
  }, [rows.findIndex(({ isCurrent }) => isCurrent)]);
  const found = rows.filter(({ shownKey, text }) =>
    `${shownKey} ${text}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const areBare = rows.every(({ shownKey, text }) => !text || text === shownKey);
  return (
    <>
      <div class="or-choose">
        <span id="or-choose">Or choose</span>
        {rows.length >= FILTER_FROM && (
          <input
            type="search"
            aria-label="Find a row"
            placeholder="Find…"
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
      </div>
      <ul ref={list} class={`rows scrolls${areBare ? " bare" : ""}`} aria-labelledby="or-choose">
        {found.slice(0, MOST_ROWS).map(({ key, shownKey, text, isCurrent }) => (
          <li key={key}>
            <button aria-current={isCurrent} onClick={() => onChoose(key)}>
              <b>{shownKey}</b>
              {!areBare && <span>{text}</span>}
            </button>
          </li>
        ))}
        {found.length > MOST_ROWS && <li>Use “Find” to see the rest.</li>}
      </ul>
    </>
  );
}

export function ResultCard(props: Props) {
  const { workspace, preview, index, onSource } = props;
  const card = useRef<HTMLDivElement>(null);
  const [options, setOptions] = useState<RollOptions | null>(null);
  const [isWriting, setWriting] = useState(false);
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    if (!isWriting) card.current?.querySelector<HTMLElement>(".actions button")?.focus();
  }, [isWriting]);
  useEffect(() => {
    void workspace.core.call("options", { roll: index }).then(({ result }) => setOptions(result));
  }, [preview]);
  useEffect(() => {
    // While writing, the pages can be scrolled to read them.
    const closeIfOutside = ({ target }: Event) => {
      const isOnIt = (target as Element).closest(".result-card, .spot, .history");
      if (!isOnIt && !isWriting) props.onClose();
    };
    addEventListener("pointerdown", closeIfOutside);
    return () => removeEventListener("pointerdown", closeIfOutside);
  }, [isWriting]);

  const roll = preview.rolls[index];
  if (!roll) return null;
  const { id } = roll;
  const change = async (made: Change) => {
    const errors = await workspace.take(made);
    const [error] = errors;
    if (!card.current) toastErrors(errors);
    setFault(error ? sentence(error.text.replaceAll(`'${id}'`, "this")) : "");
    return !error;
  };
  const parent = roll.parent === null ? undefined : preview.rolls[roll.parent];
  const inner = preview.rolls.filter((other) => other.parent === index).slice(0, 6);
  const place = roll.row ?? roll.tag;
  const relative = ({ id: other, label }: Roll) => (
    <button key={other} class="link" onClick={() => props.onSelect(other)}>
      {label}
    </button>
  );
  return (
    <div
      ref={card}
      class="result-card"
      role="dialog"
      aria-label={`Result of ${roll.label}`}
      style={placeBeside(props.anchor)}
      onKeyDown={({ key }) => key === "Escape" && props.onClose()}
    >
      <p class="origin" aria-live="polite">
        {howItCame(roll)}{" "}
        {place && onSource ? (
          <button class="link" title="See it in the source" onClick={() => onSource(place)}>
            {roll.label}
          </button>
        ) : (
          roll.label
        )}
        <span class="unseen">: {roll.text}</span>
      </p>
      {isWriting && options ? (
        <OwnWords
          fields={options.fields}
          clicked={props.clicked}
          hasEditions={preview.hasEditions}
          onWrite={(field, text) => change({ kind: "write", id, field, text })}
          onDone={() => setWriting(false)}
        />
      ) : (
        <div class="actions">
          <button class="primary" onClick={() => void change({ kind: "reroll", id })}>
            Reroll
          </button>
          <button onClick={() => void change({ kind: isHeld(roll) ? "release" : "keep", id })}>
            {isHeld(roll) ? "Let go" : "Keep"}
          </button>
          {options?.fields.length !== 0 && (
            <button class="grows" onClick={() => setWriting(true)}>
              Write my own
            </button>
          )}
        </div>
      )}
      <p class="fault" role="alert">
        {fault}
      </p>
      {!isWriting && options && options.rows.length > 1 && (
        <Rows rows={options.rows} onChoose={(key) => void change({ kind: "choose", id, key })} />
      )}
      {!isWriting && parent && <p class="relatives">Part of {relative(parent)}</p>}
      {!isWriting && inner.length > 0 && <p class="relatives">Inside it {inner.map(relative)}</p>}
      <button class="icon close" aria-label="Close" onClick={props.onClose}>
        ×
      </button>
    </div>
  );
}
