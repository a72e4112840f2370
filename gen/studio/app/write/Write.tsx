// The author's screen: files, the source with its messages and odds, and live pages.

import type { EditorView } from "@codemirror/view";
import type { Signal } from "@preact/signals";
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Place } from "../../core/protocol.ts";
import type { Chosen } from "../library/gather.ts";
import { askForTable, DropZone } from "../library/Intake.tsx";
import { openCopyOfGame } from "../library/open.ts";
import { Pages, scrollToPage } from "../pages/Pages.tsx";
import { isPictureName, isTextName } from "../paths.ts";
import type { Session } from "../prep/session.ts";
import { freshState, isPlain } from "../prep/state.ts";
import { rollNewOne } from "../prepare/Settings.tsx";
import { addressOf, go } from "../route.ts";
import { saveFile } from "../store/shelf.ts";
import { firstClick } from "../ui/controls.tsx";
import { merged, Messages } from "../ui/messages.tsx";
import { report } from "../ui/report.tsx";
import { toast } from "../ui/toast.tsx";
import { Blocks } from "./Blocks.tsx";
import { textOf, useCheck, useDesk, type Desk } from "./desk.ts";
import { Editor, goToLine } from "./Editor.tsx";
import { addFiles, FileList } from "./FileList.tsx";
import { FileView } from "./FileView.tsx";
import { Guide } from "./Guide.tsx";
import { insert, insertPicture, pastedPicture, pictureMarkdown } from "./insert.ts";
import { Odds } from "./Odds.tsx";

/** On a phone, one of these shows at a time. */
const PANES = { files: "Files", text: "Text", pages: "Pages" };
type Drawer = "messages" | "odds" | "guide";

const NOT_UTF8 =
  "This is not saved as UTF-8. Save it so in the program that made it, and add it again.";

/** Says so if the pages are not simply what the text and the seed give. */
function PagesBar({ session }: { session: Session }) {
  const { workspace } = session;
  const { state } = workspace;
  const isAdjusted =
    !isPlain(state) || [state.params, state.view].some((map) => Object.values(map).some(Boolean));
  const clear = () => {
    void workspace.replace(({ seed }) => freshState(seed));
    toast("The pages now follow the text alone.", { label: "Undo", run: workspace.undo });
  };
  if (workspace.subject.source.value.path === null)
    return (
      <p class="pane-bar">
        <a href={addressOf("prepare", session.card.value.id)}>
          These pages are as they were saved.
        </a>
      </p>
    );
  return (
    <div class="pane-bar">
      <button onClick={() => void rollNewOne(workspace)}>Roll again</button>
      <small class="grows" role="status">
        {workspace.isBehind.value ? (
          <b class="fault">{workspace.preview.value ? "The last good pages" : "No pages yet"}</b>
        ) : (
          `Seed ${state.seed}${isAdjusted ? ", with your choices from Prepare" : ""}`
        )}
      </small>
      {isAdjusted && <button onClick={clear}>Clear them</button>}
    </div>
  );
}

function GameNotice({ session, desk }: { session: Session; desk: Desk }) {
  const { origin } = session.card.value;
  if (origin.kind !== "game") return null;
  const copy = async () =>
    go("write", await openCopyOfGame(origin.game, desk.files, session.workspace.state));
  return (
    <>
      <small>A bundled game</small>
      <button class="primary" disabled={!desk.files.size} onClick={firstClick(copy)}>
        Make my own copy
      </button>
    </>
  );
}

export function Write({ session, sought }: { session: Session; sought: Signal<Place | null> }) {
  const { workspace } = session;
  const desk = useDesk(session);
  const checked = useCheck(session);
  const view = useRef<EditorView | null>(null);
  const [opened, setOpened] = useState(desk.main);
  const [line, setLine] = useState(1);
  const [pane, setPane] = useState<keyof typeof PANES>("text");
  const [drawer, setDrawer] = useState<Drawer | null>(null);
  const afterOpening = useRef<((view: EditorView) => void) | null>(null);

  const { zine, files, main, prefix } = desk;
  const path = files.has(opened) ? opened : main;
  const bytes = files.get(path);
  const isText = isTextName(path) && !isPictureName(path);
  const text = useMemo(() => (bytes && isText ? textOf(bytes) : null), [bytes, isText]);
  const cursor = useMemo(() => ({ file: prefix + path, line }), [prefix, path, line]);
  const messages = merged(workspace.messages.value, checked.messages);
  const errors = messages.filter(({ isError }) => isError);

  const open = (next: string, then?: (view: EditorView) => void) => {
    setOpened(next);
    setPane("text");
    afterOpening.current = then ?? null;
  };
  useEffect(() => {
    if (view.current && opened === path) afterOpening.current?.(view.current);
    if (view.current) afterOpening.current = null;
  });
  const onPlace = (place: Place) => (sought.value = { ...place });
  useEffect(() => {
    const place = sought.value;
    if (!place || !files.size) return;
    sought.value = null;
    const inner = place.file.slice(prefix.length);
    if (!place.file.startsWith(prefix) || !files.has(inner)) {
      toast("That is not in this zine's own files.");
      return;
    }
    setLine(place.line);
    open(inner, (editor) => goToLine(editor, place.line));
  }, [sought.value, files.size]);

  const onLine = (to: number) => {
    setLine(to);
    void workspace.core.call("find", { file: prefix + path, line: to }).then(({ result }) => {
      if (result !== null) scrollToPage(result);
    });
  };
  const onDrop = useCallback(
    async (chosen: Chosen[] | Promise<Chosen[]>) => {
      const pictures = zine ? (await addFiles(zine.id, chosen)).filter(isPictureName) : [];
      if (pictures.length === 1 && /\.md$/i.test(path))
        insertPicture(view.current, pictureMarkdown(path, pictures[0] ?? ""));
    },
    [zine?.id, path],
  );
  const onPaste = (event: ClipboardEvent) => {
    const picture = zine && pastedPicture(event, files);
    if (!picture) return;
    event.preventDefault();
    event.stopPropagation();
    void onDrop([picture]);
  };
  const pasteTable = () =>
    askForTable(({ markdown, messages: found }) => {
      setTimeout(() => insert(view.current, markdown, true));
      report("About this table", found);
    });

  if (session.card.value.origin.kind === "record")
    return (
      <main class="waiting">
        <h1>This record came without its source, so there is no text to show.</h1>
      </main>
    );
  const drawers: [Drawer, string][] = [
    ["messages", messages.length ? `Messages (${messages.length})` : "Messages"],
    ["odds", "Odds"],
    ["guide", "Tags"],
  ];
  // What stands at no line of this file would go unseen.
  const elsewhere = errors.filter(({ place }) => place?.file !== cursor.file);
  return (
    <main class="write" data-pane={pane}>
      <h1 class="unseen">Write {session.card.value.title}</h1>
      <FileList
        desk={desk}
        open={path}
        faulty={errors.map(({ place }) => place?.file.slice(prefix.length) ?? "")}
        onOpen={open}
      />
      <section class="text" aria-label="Source" onPasteCapture={onPaste}>
        <div class="pane-bar">
          <b class="grows">{path}</b>
          {zine && text !== null && <button onClick={pasteTable}>Paste a table</button>}
          <GameNotice session={session} desk={desk} />
        </div>
        {text !== null ? (
          <Editor
            {...{ path, text, view, onLine }}
            id={`${zine?.id ?? prefix} ${path}`}
            messages={messages.filter(({ place }) => place?.file === cursor.file)}
            vocabulary={checked}
            onChange={zine && ((typed) => saveFile(zine.id, path, new TextEncoder().encode(typed)))}
          />
        ) : (
          bytes && (
            <FileView
              {...{ path, bytes }}
              note={isText ? NOT_UTF8 : undefined}
              onUse={
                zine &&
                (() => open(main, (editor) => insertPicture(editor, pictureMarkdown(main, path))))
              }
            />
          )
        )}
        <div class="drawer-tabs">
          {drawers.map(([name, label]) => (
            <button
              key={name}
              class={name === "messages" && errors.length ? "fault" : undefined}
              aria-expanded={drawer === name}
              onClick={() => setDrawer(drawer === name ? null : name)}
            >
              {label}
            </button>
          ))}
        </div>
        {drawer && (
          <div class="drawer" role="group" aria-label={drawer} tabIndex={0}>
            {drawer === "messages" && <Messages {...{ messages, onPlace }} />}
            {drawer === "messages" && !messages.length && <p class="hint">No problems found.</p>}
            {drawer === "odds" && (
              <Odds
                {...{ cursor, onPlace }}
                tables={checked.tables}
                onInsert={zine && ((tag) => insert(view.current, tag))}
              />
            )}
            {drawer === "guide" && <Guide />}
          </div>
        )}
      </section>
      <div class="stage">
        <PagesBar session={session} />
        {workspace.isBehind.value && elsewhere.length > 0 && (
          <div class="notice">
            <Messages messages={elsewhere} onPlace={onPlace} />
          </div>
        )}
        <Pages
          workspace={workspace}
          onFirstPage={session.notePicture}
          overlay={(picture) => <Blocks {...{ picture, onPlace }} />}
        />
      </div>
      <div class="phone-bar">
        {Object.entries(PANES).map(([name, label]) => (
          <button
            key={name}
            aria-pressed={pane === name}
            onClick={() => setPane(name as typeof pane)}
          >
            {label}
          </button>
        ))}
      </div>
      {zine && (
        <DropZone use={onDrop} text="Drop pictures or other files to add them to this zine" />
      )}
    </main>
  );
}
