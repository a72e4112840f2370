// The frame round every screen, and the choice of screen.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Place } from "../core/protocol.ts";
import { DownloadButton } from "./DownloadButton.tsx";
import { downloadEverything } from "./library/export.ts";
import { Library } from "./library/Library.tsx";
import { openLink } from "./library/open.ts";
import { isLink } from "./prep/link.ts";
import { Session } from "./prep/session.ts";
import { History } from "./prepare/History.tsx";
import { copyLink, PrepareCard } from "./prepare/PrepareCard.tsx";
import { Publish } from "./publish/Publish.tsx";
import { address, addressOf, go, redirect, route, SCREENS, type Screen } from "./route.ts";
import { store } from "./store/shelf.ts";
import { Dialogs } from "./ui/dialog.tsx";
import { report } from "./ui/report.tsx";
import { counted } from "./ui/spell.ts";
import { toast, Toasts } from "./ui/toast.tsx";
import { Write } from "./write/Write.tsx";

function StorageAlarm() {
  const fault = store.fault.value;
  if (!fault) return null;
  return (
    <aside class="alarm actions" aria-label="Storage">
      <span class="grows" role="alert">
        {fault === "full"
          ? "This browser has no room left, so your latest work is not saved."
          : "This browser will not save your work."}{" "}
        It will be lost when this tab closes.
      </span>
      <button onClick={() => void downloadEverything()}>Download everything</button>
    </aside>
  );
}

function Frame(props: { bar?: ComponentChildren; status?: string; children?: ComponentChildren }) {
  const saved = store.isSaving.value ? "Saving…" : "Saved on this device";
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/">
          Rollpress
        </a>
        {props.bar}
      </header>
      <StorageAlarm />
      {props.children ?? <main class="waiting">Opening…</main>}
      <footer class="status">
        {[props.status, store.fault.value ? "Not saved" : saved, "Nothing is uploaded"]
          .filter(Boolean)
          .join(" · ")}
      </footer>
    </>
  );
}

function pageCount({ workspace }: Session): string | undefined {
  const count = workspace.preview.value?.pages.length;
  if (!count || workspace.isBehind.value) return undefined;
  if (workspace.proof.value) return undefined;
  if (workspace.preview.value?.areSheets) return `${counted(count, "side")} to print`;
  return count === 1 ? "Fits on one page" : counted(count, "page");
}

function Opened({ session, screen }: { session: Session; screen: Screen }) {
  const { workspace } = session;
  const { id, title, origin } = session.card.value;
  const sought = useSignal<Place | null>(null);
  useEffect(() => {
    document.title = `${title} · Rollpress`;
    return () => (document.title = "Rollpress Studio");
  }, [title]);
  const onSource = (place: Place) => {
    sought.value = place;
    go("write", id);
  };
  const bar = (
    <>
      <span class="crumbs">
        <a href="#/">Library</a> <span aria-hidden="true">›</span> <b>{title}</b>
      </span>
      <nav class="tabs" aria-label="Screens">
        {Object.entries(SCREENS).map(([name, label]) => (
          <a
            key={name}
            href={addressOf(name as Screen, id)}
            aria-current={name === screen && "page"}
          >
            {label}
          </a>
        ))}
      </nav>
      <span class="tools">
        {screen === "prepare" && <History workspace={workspace} />}
        {origin.kind === "game" && (
          <button class="not-on-phone" onClick={() => void copyLink(session)}>
            Copy link
          </button>
        )}
        <DownloadButton
          onAsked={() => session.nameByTitle()}
          workspace={workspace}
          offersAll
          onDownloaded={() => session.noteDownload()}
        />
      </span>
    </>
  );
  return (
    <Frame bar={bar} status={pageCount(session)}>
      {screen === "prepare" && <PrepareCard session={session} onSource={onSource} />}
      {screen === "write" && <Write session={session} sought={sought} />}
      {screen === "publish" && <Publish session={session} onSource={onSource} />}
    </Frame>
  );
}

/** A session may move to a new card of its own accord, and the address then follows it. */
function useSession(id: string | undefined): Session | null {
  const [open, setOpen] = useState<{ session: Session; id: string } | null>(null);
  const now = open?.session.card.value.id;
  useEffect(() => {
    if (open && id === now) {
      setOpen({ ...open, id: now ?? "" });
      return;
    }
    setOpen(null);
    let isWanted = id !== undefined;
    void Session.open(id ?? "").then((session) => {
      if (!isWanted) session?.close();
      else if (session) setOpen({ session, id: id ?? "" });
      else {
        redirect("#/");
        toast("That is not in this browser's Library.");
      }
    });
    return () => (isWanted = false);
  }, [id]);
  useEffect(() => {
    if (open && now && now !== open.id) redirect(addressOf(route()?.screen ?? "prepare", now));
  }, [now]);
  useEffect(() => () => open?.session.close(), [open?.session]);
  return open && (id === open.id || id === now) ? open.session : null;
}

function Screens() {
  const at = route();
  const session = useSession(at?.id);
  const link = isLink(address.value) ? address.value : null;
  useEffect(() => {
    if (!link) return;
    void openLink(link).then((text) => {
      if (!text) return;
      redirect("#/");
      report("That link did not open", [{ place: null, isError: true, text }]);
    });
  }, [link]);
  if (at && session) return <Opened session={session} screen={at.screen} />;
  return <Frame>{at || link ? undefined : <Library />}</Frame>;
}

export function App() {
  return (
    <>
      <Screens />
      <Dialogs />
      <Toasts />
    </>
  );
}
