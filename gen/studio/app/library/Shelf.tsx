// The user's own cards.

import { folderName } from "../paths.ts";
import { addressOf } from "../route.ts";
import {
  changeCard,
  deleteForEver,
  isZine,
  moveSource,
  zineOf,
  type Card,
} from "../store/shelf.ts";
import { Menu } from "../ui/controls.tsx";
import { askForText, DialogForm, openDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.tsx";
import { downloadCard } from "./export.ts";

const when = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

const fullName = (card: Card) => `${card.title} (${isZine(card) ? card.origin.folder : card.seed})`;

function remove(card: Card): void {
  changeCard(card.id, { isDeleted: true });
  const run = () => changeCard(card.id, { isDeleted: false });
  toast(`Deleted ${card.title}.`, { label: "Undo", run });
}

function OwnCard({ card }: { card: Card }) {
  const rename = () => {
    if (!isZine(card)) return;
    askForText("Rename the zine's folder", "Name", card.origin.folder, async (name) => {
      changeCard(card.id, { isNamedByTitle: false });
      await moveSource(card, { folder: folderName(name) });
      return null;
    });
  };
  return (
    <li class="card own">
      {card.picture ? <img alt="" src={card.picture} /> : <span class="no-picture" />}
      <div>
        <h3>
          <a class="whole-card" href={addressOf(isZine(card) ? "write" : "prepare", card.id)}>
            {card.title}
          </a>
        </h3>
        <p>{isZine(card) ? `Your zine · ${card.origin.folder}` : `Seed ${card.seed}`}</p>
        <p>{when(card.modified)}</p>
      </div>
      <Menu label={`More for ${fullName(card)}`} face="⋯">
        <button onClick={() => void downloadCard(card)}>
          {isZine(card) ? "Download its folder" : "Download its record"}
        </button>
        {isZine(card) && <button onClick={rename}>Rename its folder</button>}
        <button onClick={() => remove(card)}>Delete</button>
      </Menu>
    </li>
  );
}

export function Shelf({ cards }: { cards: Card[] }) {
  const kept = cards.filter((card) => !card.isDeleted && !zineOf(card)?.isDeleted);
  if (!kept.length) return null;
  return (
    <>
      <h2>Yours</h2>
      <ul class="cards shelf">
        {kept.map((card) => (
          <OwnCard key={card.id} card={card} />
        ))}
      </ul>
    </>
  );
}

function askToForget(card: Card): void {
  openDialog(
    "Delete for ever?",
    <DialogForm action="Delete for ever" onSubmit={() => deleteForEver(card).then(() => null)}>
      <p>
        {fullName(card)} cannot be brought back afterwards
        {isZine(card) ? ", nor can the instances that were saved from it." : "."}
      </p>
    </DialogForm>,
  );
}

export function Deleted({ cards }: { cards: Card[] }) {
  const deleted = cards.filter(({ isDeleted }) => isDeleted);
  if (!deleted.length) return null;
  return (
    <details class="deleted">
      <summary>Deleted ({deleted.length})</summary>
      <ul>
        {deleted.map((card) => (
          <li key={card.id} class="actions">
            <span class="grows">{fullName(card)}</span>
            <button onClick={() => changeCard(card.id, { isDeleted: false })}>Restore</button>
            <button onClick={() => askToForget(card)}>Delete for ever</button>
          </li>
        ))}
      </ul>
    </details>
  );
}
