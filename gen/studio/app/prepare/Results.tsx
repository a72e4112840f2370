// The user's changes, and every result, since some only steer the text or are part of a picture.

import { useState } from "preact/hooks";
import type { Roll } from "../../core/protocol.ts";
import type { Workspace } from "../prep/workspace.ts";
import { counted } from "../ui/spell.ts";
import { toastErrors } from "../ui/toast.tsx";
import { isHeld } from "./Spots.tsx";

interface Props {
  workspace: Workspace;
  rolls: Roll[];
  onSelect: (id: string, anchor: HTMLElement) => void;
}

const MOST_LISTED = 60;

function verbOf(roll: Roll): string | null {
  if (roll.isWritten) return "Wrote";
  if (roll.isChosen) return "Chose";
  return roll.isKept ? "Kept" : roll.isRerolled ? "Rerolled" : null;
}

function Entry(props: { roll: Roll; verb?: string | null; onSelect: Props["onSelect"] }) {
  const { roll, verb, onSelect } = props;
  return (
    <button class="entry" onClick={(event) => onSelect(roll.id, event.currentTarget)}>
      <span>
        {verb} <b>{roll.label}</b>
      </span>
      <small>{roll.text.slice(0, 120)}</small>
    </button>
  );
}

function AllResults({ rolls, onSelect }: Props) {
  const [filter, setFilter] = useState<string | null>(null);
  const matches = ({ label, text }: Roll) =>
    filter !== null && `${label} ${text}`.toLowerCase().includes(filter.toLowerCase());
  const found = rolls.filter(matches);
  return (
    <details onToggle={(event) => setFilter(event.currentTarget.open ? "" : null)}>
      <summary>All {counted(rolls.length, "result")}</summary>
      <input
        type="search"
        aria-label="Find a result"
        placeholder="Find…"
        value={filter ?? ""}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <ul class="entries">
        {found.slice(0, MOST_LISTED).map((roll) => (
          <li key={roll.id}>
            <Entry roll={roll} onSelect={onSelect} />
          </li>
        ))}
      </ul>
      {found.length > MOST_LISTED && <p class="hint">Use “Find” to see the rest.</p>}
    </details>
  );
}

export function Results(props: Props) {
  const { workspace, rolls, onSelect } = props;
  const changed = rolls.filter(verbOf);
  const release = (id: string) => void workspace.take({ kind: "release", id }).then(toastErrors);
  return (
    <>
      <h2>Your changes</h2>
      {!changed.length && (
        <p class="hint">
          Click any rolled words on the page to roll them again, keep them, choose another row or
          write your own.
        </p>
      )}
      <ul class="entries changes">
        {changed.map((roll) => (
          <li key={roll.id}>
            <Entry roll={roll} verb={verbOf(roll)} onSelect={onSelect} />
            {isHeld(roll) && (
              <button
                class="icon"
                aria-label={`Let go of ${roll.label}`}
                title="Let go"
                onClick={() => release(roll.id)}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      <AllResults {...props} />
    </>
  );
}
