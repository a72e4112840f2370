// The referee's screen: settings, the pages with their results to click, and the changes made.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Place } from "../../core/protocol.ts";
import { Pages, scrollToPage } from "../pages/Pages.tsx";
import type { Workspace } from "../prep/workspace.ts";
import { ResultCard } from "./ResultCard.tsx";
import { Results } from "./Results.tsx";
import { LookSettings, rollNewOne, RollSettings, type Offered } from "./Settings.tsx";
import { Spots } from "./Spots.tsx";
import { Trouble } from "./Trouble.tsx";

interface Props {
  workspace: Workspace;
  offered: Offered;
  /** Above the settings, under them, and above the pages. */
  lead?: ComponentChildren;
  extras?: ComponentChildren;
  notice?: ComponentChildren;
  onSource?: (place: Place) => void;
  onFirstPage?: (canvas: HTMLCanvasElement) => void;
}

interface Selection {
  id: string;
  opener: HTMLElement;
  anchor: DOMRect;
  clicked: string;
}

/** On a phone, one of these shows at a time. */
type Pane = "pages" | "settings" | "results";

export function Prepare(props: Props) {
  const { workspace, onSource } = props;
  const selection = useSignal<Selection | null>(null);
  const pane = useSignal<Pane>("pages");
  const preview = workspace.preview.value;
  const canRoll = workspace.subject.source.value.path !== null;
  const rolls = canRoll && !workspace.isBehind.value ? (preview?.rolls ?? []) : [];
  const selected = rolls.findIndex(({ id }) => id === selection.value?.id);

  const select = (id: string, opener: HTMLElement, clicked = "") => {
    selection.value = { id, opener, anchor: opener.getBoundingClientRect(), clicked };
  };
  const selectAndShow = (id: string, opener: HTMLElement) => {
    select(id, opener);
    const page = preview?.firstPages[rolls.findIndex((roll) => roll.id === id)];
    if (typeof page === "number") scrollToPage(page);
  };
  const deselect = () => {
    selection.value?.opener.focus({ preventScroll: true });
    selection.value = null;
  };
  const paneButton = (name: Pane, label: string) => (
    <button
      aria-pressed={pane.value === name}
      onClick={() => (pane.value = pane.value === name ? "pages" : name)}
    >
      {label}
    </button>
  );
  const isForPlayers = workspace.state.view.edition === "player";

  return (
    <main class="prepare" data-pane={pane.value}>
      <h1 class="unseen">Prepare {preview?.title}</h1>
      <section class="settings" aria-label="Settings">
        {props.lead}
        {canRoll && <RollSettings workspace={workspace} />}
        <LookSettings workspace={workspace} offered={props.offered} />
        {props.extras}
      </section>
      <div class="stage">
        {props.notice}
        <Trouble workspace={workspace} onPlace={onSource} />
        <Pages
          workspace={workspace}
          onFirstPage={props.onFirstPage}
          overlay={(picture) => (
            <Spots {...{ picture, rolls }} selected={selection.value?.id} onSelect={select} />
          )}
        />
      </div>
      <section class="results" aria-label="Results">
        {rolls.length > 0 && <Results {...{ workspace, rolls }} onSelect={selectAndShow} />}
        {isForPlayers && props.offered.edition && (
          <p class="hint">These are the players' pages. Results are changed on the referee's.</p>
        )}
        {!isForPlayers && preview?.usesSeed === false && (
          <p class="hint">
            Nothing is rolled here yet. In Write, a table's name in double braces rolls it.
          </p>
        )}
      </section>
      {preview && selection.value && selected >= 0 && (
        <ResultCard
          key={selection.value.id}
          {...{ workspace, preview, onSource }}
          index={selected}
          anchor={selection.value.anchor}
          clicked={selection.value.clicked}
          onSelect={(id) => (selection.value = selection.value && { ...selection.value, id })}
          onClose={deselect}
        />
      )}
      <div class="phone-bar">
        {paneButton("settings", "Settings")}
        {canRoll && (
          <button class="primary" onClick={() => void rollNewOne(workspace)}>
            Roll a new one
          </button>
        )}
        {paneButton("results", "Results")}
      </div>
    </main>
  );
}
