// What went wrong with the pages, with a button for each mend that a message offers.

import type { Place } from "../../core/protocol.ts";
import type { Workspace } from "../prep/workspace.ts";
import { merged, Messages } from "../ui/messages.tsx";
import { counted, spell } from "../ui/spell.ts";

export function Trouble(props: { workspace: Workspace; onPlace?: (place: Place) => void }) {
  const { workspace, onPlace } = props;
  const messages = merged(workspace.messages.value);
  if (!messages.length) return null;
  if (!workspace.isBehind.value)
    return (
      <details class="notice" open>
        <summary>{counted(messages.length, "warning")}</summary>
        <Messages messages={messages} onPlace={onPlace} />
      </details>
    );
  const said = messages.map(({ text }) => text).join(" ");
  const offers = new Set(said.match(/⟦(template|impose) (zine|book|handout|booklet)⟧/g));
  const mends = [...offers].map((offer) => {
    const [key = "", value] = offer.slice(1, -1).split(" ");
    return (
      <button key={offer} onClick={() => workspace.setView({ [key]: value })}>
        Use {spell(offer)}
      </button>
    );
  });
  return (
    <div class="notice" role="alert">
      <Messages messages={messages} onPlace={onPlace} />
      <div class="actions">
        {mends}
        {workspace.past.value.length > 0 && <button onClick={workspace.undo}>Undo that</button>}
        {!mends.length && <button onClick={() => workspace.redraw()}>Try again</button>}
        {workspace.preview.value && <small>These are the last good pages.</small>}
      </div>
    </div>
  );
}
