// An author's zine as a page of its own. It stores nothing: the visitor's copy is in the address.

import { signal } from "@preact/signals";
import { DownloadButton } from "../DownloadButton.tsx";
import { cores, fromBase64, unpackedText } from "../payload.ts";
import { isLink, linkText, readLink, writeLink } from "../prep/link.ts";
import { freshState, type PrepState } from "../prep/state.ts";
import { followLink, type Source } from "../prep/steps.ts";
import { Workspace } from "../prep/workspace.ts";
import { History } from "../prepare/History.tsx";
import { Prepare } from "../prepare/Prepare.tsx";
import { start } from "../start.ts";
import { Dialogs } from "../ui/dialog.tsx";
import { showLicences } from "../ui/licences.tsx";
import { sentence } from "../ui/spell.ts";
import { toast, Toasts } from "../ui/toast.tsx";
import { loadAbout } from "../about.ts";
import type { Contents } from "./contents.ts";

async function linkedState(source: Source): Promise<PrepState | null> {
  if (!isLink(location.hash)) return null;
  const link = readLink(location.hash);
  if (typeof link === "string") {
    toast(link);
    return null;
  }
  const { state, messages } = await followLink(cores.pages, source, link);
  if (messages[0]) toast(sentence(messages[0].text));
  return state;
}

async function firstState(contents: Contents, source: Source): Promise<PrepState> {
  const linked = await linkedState(source);
  if (linked && !contents.offers.edition)
    return { ...linked, view: { ...linked.view, edition: contents.view.edition } };
  const { result: seed, messages } = await cores.pages.call("freshSeed", {});
  if (!seed) throw new Error(messages[0]?.text);
  return linked ?? freshState(seed, contents.params, contents.view);
}

function keepInAddress(workspace: Workspace): void {
  workspace.preview.subscribe((preview) => {
    const { trail, view } = workspace.state;
    if (!preview || !trail) return;
    const text = linkText(preview.record);
    history.replaceState(null, "", writeLink({ game: "this", text, trail, view }));
  });
}

function Generator({ contents, workspace }: { contents: Contents; workspace: Workspace }) {
  const { title, introduction, offers } = contents;
  return (
    <>
      <header class="bar generator">
        <span class="brand">{title}</span>
        <span class="tools">
          <History workspace={workspace} />
          <DownloadButton workspace={workspace} offersAll={offers.edition} />
        </span>
      </header>
      <Prepare
        workspace={workspace}
        offered={{ ...offers, ownLook: offers.look }}
        lead={introduction && <p class="introduction">{introduction}</p>}
      />
      <footer class="status generator">
        Made with Rollpress · Nothing is uploaded ·{" "}
        <button class="link" onClick={() => void showLicences()}>
          Licences
        </button>
      </footer>
      <Dialogs />
      <Toasts />
    </>
  );
}

start(async () => {
  await loadAbout();
  const contents = JSON.parse(await unpackedText("zine")) as Contents;
  const files = Object.entries(contents.files).map(([p, text]) => [p, fromBase64(text)] as const);
  const source = { path: contents.source, files: new Map(files) };
  const state = signal(await firstState(contents, source));
  const save = (next: PrepState) => (state.value = next);
  const workspace = new Workspace(cores.pages, { source: signal(source), state, save });
  keepInAddress(workspace);
  return <Generator contents={contents} workspace={workspace} />;
});
