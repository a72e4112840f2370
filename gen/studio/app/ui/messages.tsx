// The core's errors and warnings, as a list.

import type { Message, Place } from "../../core/protocol.ts";
import { baseName } from "../paths.ts";
import { RECORDS } from "../prep/steps.ts";
import { counted, sentence } from "./spell.ts";

const MOST_SHOWN = 50;

export const placeName = ({ file, line }: Place) =>
  line ? `${baseName(file)}, line ${line}` : baseName(file);

const GAP = /^table '.*' has no row for /;
const ROLL_IN_GAP = /\((.+:\d+)\) has no row for the /;

/** The same for all that tell of one fault. A gap is known by its table's place. */
function faultOf({ place, text }: Message): string {
  const at = place ? `${place.file}:${place.line}` : "";
  return GAP.test(text) ? at : (ROLL_IN_GAP.exec(text)?.[1] ?? `${at} ${text}`);
}

/** The errors first, and each fault once. A gap's own error says more than a roll that met it. */
export function merged(...lists: Message[][]): Message[] {
  const once = new Map<string, Message>();
  for (const message of lists.flat().sort((a, b) => Number(b.isError) - Number(a.isError)))
    if (!once.has(faultOf(message)) || (message.isError && GAP.test(message.text)))
      once.set(faultOf(message), message);
  return [...once.values()];
}

export function Messages(props: { messages: Message[]; onPlace?: (place: Place) => void }) {
  const { messages, onPlace } = props;
  if (!messages.length) return null;
  const shownPlace = (place: Place) =>
    onPlace ? (
      <button class="link" onClick={() => onPlace(place)}>
        {placeName(place)}
      </button>
    ) : (
      <small>{placeName(place)}</small>
    );
  return (
    <ul class="messages">
      {messages.slice(0, MOST_SHOWN).map(({ isError, text, place }, i) => (
        <li key={i} class={isError ? "error" : "warning"}>
          <b>{isError ? "Error" : "Warning"}</b> {sentence(text)}{" "}
          {place && !place.file.startsWith(RECORDS) && shownPlace(place)}
        </li>
      ))}
      {messages.length > MOST_SHOWN && (
        <li>And {counted(messages.length - MOST_SHOWN, "more message")}.</li>
      )}
    </ul>
  );
}
