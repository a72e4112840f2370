// The first screen: the bundled games, and the user's own zines and instances.

import { useEffect } from "preact/hooks";
import { about } from "../about.ts";
import { embeddedText } from "../payload.ts";
import { isLink } from "../prep/link.ts";
import { allCards } from "../store/shelf.ts";
import { firstClick } from "../ui/controls.tsx";
import { DialogForm, openDialog } from "../ui/dialog.tsx";
import { showLicences } from "../ui/licences.tsx";
import { report } from "../ui/report.tsx";
import { capitalised, sentence } from "../ui/spell.ts";
import { rollTag } from "./convert.ts";
import { downloadEverything } from "./export.ts";
import { askForTable, ChooseFiles, DropZone } from "./Intake.tsx";
import { openChosen, openGame, openLink, openNewZine, openStarter } from "./open.ts";
import { Deleted, Shelf } from "./Shelf.tsx";

const EXAMPLES: Record<string, string> = {
  spread: "Rooms kept to facing pages, each pair with its own map",
  pamphlet: "One sheet folded in three, with a cover and a map across the inside",
  cards: "Cards of a set size, with backs that line up",
};

interface CardProps {
  name: string;
  title: string;
  description: string | undefined;
  open: (name: string) => Promise<unknown>;
}

function Card({ name, title, description, open }: CardProps) {
  const picture = embeddedText(`picture-${name}`);
  return (
    <li class="card">
      {picture && <img alt="" src={`data:image/png;base64,${picture}`} />}
      <h3>
        <button class="whole-card" onClick={firstClick(() => open(name))}>
          {title}
        </button>
      </h3>
      {description && <p>{description}.</p>}
    </li>
  );
}

function pasteTable(text?: string): void {
  askForTable(async ({ markdown, tables, messages }) => {
    const rolls = tables.map((title) => `**${title}.** ${rollTag(title)}\n\n`).join("");
    const source = new TextEncoder().encode(`# My tables\n\n${rolls}${markdown}`);
    await openNewZine("my-tables", new Map([["zine.md", source]]));
    report("About this table", messages);
  }, text);
}

function pasteLink(text = ""): void {
  const submit = async (form: FormData) => {
    const fault = await openLink((form.get("link") as string).trim());
    return fault && sentence(fault);
  };
  openDialog(
    "Open a link",
    <DialogForm action="Open it" onSubmit={submit}>
      <label class="stack">
        A link from “Copy link”, in any copy of the Studio
        <input name="link" type="text" required defaultValue={text} />
      </label>
    </DialogForm>,
  );
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (document.querySelector("dialog") || target instanceof HTMLInputElement) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  // After the event, or the dialog's box would be pasted into as well.
  if (text.trim()) setTimeout(() => (isLink(text.trim()) ? pasteLink : pasteTable)(text));
}

export function Library() {
  useEffect(() => {
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
  const cards = allCards().filter(({ isGlance }) => !isGlance);
  return (
    <main class="library">
      <div>
        <header class="welcome">
          <h1>Roll a game. Print it tonight.</h1>
          <p>
            Pick a game and it is rolled and typeset at once. Change what you like, then download
            the pages. Or write your own, from your own tables.
          </p>
        </header>
        <div class="actions starts">
          <button class="primary" onClick={firstClick(() => openStarter())}>
            Start a zine
          </button>
          <ChooseFiles use={openChosen}>Open files or a zip</ChooseFiles>
          <ChooseFiles use={openChosen} isFolder>
            Open a folder
          </ChooseFiles>
          <button onClick={() => pasteTable()}>Paste a table</button>
          <button onClick={() => pasteLink()}>Open a link</button>
          <small>or drop Markdown, CSV or another tool’s files here</small>
        </div>
        <Shelf cards={cards} />
        <h2>Games</h2>
        <ul class="cards">
          {about.value?.games.map((game) => (
            <Card key={game.name} {...game} open={openGame} />
          ))}
        </ul>
        <h2>Designs to start from</h2>
        <ul class="cards">
          {about.value?.examples.map((name) => (
            <Card
              key={name}
              name={name}
              title={capitalised(name)}
              description={EXAMPLES[name]}
              open={openStarter}
            />
          ))}
        </ul>
        <Deleted cards={cards} />
        <p class="small-print">
          Your work is kept in this browser alone, and goes if its data is cleared.{" "}
          {cards.length > 0 && (
            <button class="link" onClick={() => void downloadEverything()}>
              Download everything
            </button>
          )}
        </p>
        <p class="small-print">
          Rollpress {about.value?.version}. The games' wording and art are model-written.{" "}
          <button class="link" onClick={() => void showLicences()}>
            Licences
          </button>
        </p>
      </div>
      <DropZone use={openChosen} text="Drop files, a folder or a zip to open them" />
    </main>
  );
}
