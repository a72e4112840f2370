// Prepare as the Studio has it, with what needs the shelf: copies, earlier instances, links.

import { useState } from "preact/hooks";
import type { Place } from "../../core/protocol.ts";
import { freshSeed } from "../about.ts";
import { linkText, writeLink } from "../prep/link.ts";
import { sourceOf, type Session } from "../prep/session.ts";
import { freshState, isPlain } from "../prep/state.ts";
import * as shelf from "../store/shelf.ts";
import { firstClick, Tick } from "../ui/controls.tsx";
import { closeDialog, DialogForm, openDialog } from "../ui/dialog.tsx";
import { sentence } from "../ui/spell.ts";
import { toast } from "../ui/toast.tsx";
import { Prepare } from "./Prepare.tsx";

function AvoidForm({ session, others }: { session: Session; others: shelf.Card[] }) {
  const [ids, setIds] = useState(others.map(({ id }) => id));
  const [avoidsThis, setAvoidsThis] = useState(true);
  const submit = async () => {
    await Promise.all(ids.map(shelf.loadContents));
    const states = [...ids.map(shelf.stateOf), avoidsThis ? await session.frozen() : undefined];
    const records = states.flatMap((state) => state?.record ?? []);
    if (!records.length) return "Tick at least one.";
    const [error] = await session.workspace.avoid(records, await freshSeed());
    return error ? sentence(error.text) : null;
  };
  return (
    <DialogForm action="Roll a new one" onSubmit={submit}>
      <p>
        Rows that these used will come up only when no other is left. Dice and small tables keep
        their odds.
      </p>
      <Tick label="The one that is open" value={avoidsThis} onChange={setAvoidsThis} />
      {others.map(({ id, title, seed }) => (
        <Tick
          key={id}
          label={`${title}, seed ${seed}`}
          value={ids.includes(id)}
          onChange={(on) => setIds(on ? [...ids, id] : ids.filter((other) => other !== id))}
        />
      ))}
    </DialogForm>
  );
}

function askToAvoid(session: Session): void {
  const card = session.card.value;
  const family = (of: shelf.Card) => shelf.zineOf(of)?.id ?? JSON.stringify(of.origin);
  const others = shelf
    .allCards()
    .filter((other) => other.id !== card.id && !other.isDeleted && !other.isGlance)
    .filter((other) => !shelf.isZine(other) && family(other) === family(card));
  openDialog("Avoid repeats", <AvoidForm session={session} others={others} />);
}

export async function copyLink(session: Session): Promise<void> {
  const { origin } = session.card.value;
  const { trail, view, record } = await session.frozen();
  if (origin.kind !== "game" || !trail || !record || !session.followsSource.value) {
    toast("A link cannot carry all that went into this one. Download its record, and send that.");
    return;
  }
  const text = linkText(record);
  const link = new URL(writeLink({ game: origin.game, text, trail, view }), location.href).href;
  const where = location.protocol === "file:" ? " Elsewhere, paste it into the Library." : "";
  const caution = `It shows the referee's pages to whoever opens it.${where}`;
  try {
    await navigator.clipboard.writeText(link);
    toast(`Link copied. ${caution}`);
  } catch {
    openDialog(
      "Copy this link",
      <>
        <label class="stack">
          {caution}
          <input type="text" readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
        </label>
        <button onClick={closeDialog}>Done</button>
      </>,
    );
  }
}

function SourceNotice({ session }: { session: Session }) {
  if (sourceOf(session.card.value).path === null)
    return (
      <p class="notice">
        This record came without its source, so it can be printed but not rolled again. To change
        it, open it together with its source.
      </p>
    );
  if (session.followsSource.value) return null;
  return (
    <div class="notice actions">
      <span class="grows">The text has changed since this was saved. It is shown as it was.</span>
      <button onClick={() => (session.followsSource.value = true)}>Carry my results over</button>
    </div>
  );
}

export function PrepareCard(props: { session: Session; onSource: (place: Place) => void }) {
  const { session, onSource } = props;
  const { workspace } = session;
  const forget = () =>
    void workspace.replace(({ seed, params, view }) => freshState(seed, params, view));
  const extras = workspace.subject.source.value.path !== null && (
    <>
      <h2>This one</h2>
      <div class="actions">
        <button onClick={firstClick(() => session.saveCopy())}>Save a copy</button>
        <button onClick={() => askToAvoid(session)}>Avoid repeats</button>
        {!isPlain(workspace.state) && <button onClick={forget}>Clear my changes</button>}
        {session.card.value.origin.kind === "game" && (
          <button class="on-phone" onClick={() => void copyLink(session)}>
            Copy link
          </button>
        )}
      </div>
    </>
  );
  return (
    <Prepare
      {...{ workspace, extras, onSource }}
      offered={{ look: true, edition: true, ownLook: session.card.value.origin.kind !== "game" }}
      notice={<SourceNotice session={session} />}
      onFirstPage={session.notePicture}
    />
  );
}
