// The core's errors and warnings, as a list.

import type { Message, Place } from "../../core/protocol.ts";
import { baseName } from "../paths.ts";
import { RECORDS } from "../prep/steps.ts";
import { counted, sentence } from "./spell.ts";

const MOST_SHOWN = 50;

export const placeName = ({ file, line }: Place) =>
  line ? `${baseName(file)}, line ${line}` : baseName(file);

/** The errors first, and each once. */
export function merged(...lists: Message[][]): Message[] {
  const once = new Map(lists.flat().map((message) => [JSON.stringify(message), message]));
  return [...once.values()].sort((a, b) => Number(b.isError) - Number(a.isError));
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
