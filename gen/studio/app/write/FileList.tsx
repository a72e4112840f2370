// A zine's files: open, add, rename, delete and restore.

import { batch } from "@preact/signals";
import { sortAndImport } from "../library/convert.ts";
import { gather, type Chosen } from "../library/gather.ts";
import { ChooseFiles } from "../library/Intake.tsx";
import { reportRefusal } from "../library/open.ts";
import { baseName, isSourceName, pathFault, stemOf } from "../paths.ts";
import * as shelf from "../store/shelf.ts";
import { Menu } from "../ui/controls.tsx";
import { askForText } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { report } from "../ui/report.tsx";
import { counted } from "../ui/spell.ts";
import { toast } from "../ui/toast.tsx";
import type { Desk } from "./desk.ts";

interface Props {
  desk: Desk;
  open: string;
  /** The paths of those with errors. */
  faulty: string[];
  onOpen: (path: string) => void;
}

/** A file of the same name goes to the bin. Gives the paths that were added. */
export async function addFiles(id: string, chosen: Chosen[] | Promise<Chosen[]>) {
  try {
    const gathered = await gather(chosen);
    const { files, records, messages } = await sortAndImport(gathered.files);
    const replaced = [...files.keys()].filter((path) => shelf.filesOf(id).has(path));
    batch(() => {
      for (const path of replaced) shelf.binFile(id, path);
      for (const [path, bytes] of files) shelf.saveFile(id, path, bytes);
    });
    const kept = replaced.length ? " What they replaced is under “Deleted”." : "";
    if (files.size) toast(`Added ${counted(files.size, "file")}.${kept}`);
    const strays = [...records.keys()].map((p) => `${p} is a record. Open it from the Library.`);
    const sheets = [...files.keys()].filter((p) => /\.[ct]sv$/i.test(p) && !replaced.includes(p));
    const hint = `To roll on a spreadsheet, name it between the --- lines at the top of the zine: tables: [${sheets.join(", ")}]`;
    const notes = [...gathered.leftOut, ...strays, ...(sheets.length ? [hint] : [])];
    report("About these files", messages, notes);
    return [...files.keys()];
  } catch (error) {
    reportRefusal(error);
    return [];
  }
}

function nameFault({ files }: Desk, path: string): string | null {
  const clashes = (other: string) => {
    const [a, b] = [`${other.toLowerCase()}/`, `${path.toLowerCase()}/`];
    return a.startsWith(b) || b.startsWith(a);
  };
  return pathFault(path) ?? ([...files.keys()].some(clashes) ? "That name is taken." : null);
}

/** A name that is typed without an ending takes that of `like`. */
const withEnding = (name: string, like: string) =>
  /\.[a-z]\w*$/i.test(name) ? name : name + baseName(like).slice(stemOf(like).length);

function FileMenu({ desk, path, onOpen }: Props & { path: string }) {
  const { zine, files, main } = desk;
  if (!zine) return null;
  const rename = () =>
    askForText("Rename the file", "Name", path, async (name) => {
      const to = withEnding(name, path);
      const fault = to === path ? null : nameFault(desk, to);
      if (fault || to === path) return fault;
      shelf.saveFile(zine.id, to, shelf.filesOf(zine.id).get(path));
      if (path === main) await shelf.moveSource(zine, { main: to });
      shelf.saveFile(zine.id, path, undefined);
      onOpen(to);
      return null;
    });
  const remove = () => {
    const binned = shelf.binFile(zine.id, path);
    const run = () => shelf.restoreFile(zine.id, binned, path);
    toast(`Deleted ${path}.`, { label: "Undo", run });
  };
  return (
    <Menu label={`More for ${path}`} face="⋯">
      <button onClick={rename}>Rename</button>
      <button onClick={() => download(baseName(path), files.get(path) ?? new Blob())}>
        Download
      </button>
      {path !== main && isSourceName(path) && (
        <button onClick={() => void shelf.moveSource(zine, { main: path })}>Print this file</button>
      )}
      {path !== main && <button onClick={remove}>Delete</button>}
    </Menu>
  );
}

function Bin({ id }: { id: string }) {
  const paths = [...shelf.binOf(id).keys()];
  if (!paths.length) return null;
  return (
    <details class="deleted">
      <summary>Deleted ({paths.length})</summary>
      {paths.map((path) => (
        <button key={path} class="link" onClick={() => shelf.restoreFile(id, path)}>
          Restore {path}
        </button>
      ))}
      <button onClick={() => shelf.emptyBin(id)}>Delete them for ever</button>
    </details>
  );
}

export function FileList(props: Props) {
  const { desk, open, faulty, onOpen } = props;
  const { zine, files, main } = desk;
  const order = (path: string) => `${path === main ? 0 : path.includes("/") ? 2 : 1}${path}`;
  const paths = [...files.keys()].sort((a, b) => order(a).localeCompare(order(b)));
  const create = (id: string) =>
    askForText("New file", "Name", "notes.md", (name) => {
      const path = withEnding(name, "notes.md");
      const fault = nameFault(desk, path);
      if (fault) return fault;
      shelf.saveFile(id, path, new Uint8Array());
      onOpen(path);
      return null;
    });
  return (
    <nav class="file-list" aria-label="Files">
      <h2>Files</h2>
      <ul>
        {paths.map((path) => (
          <li key={path}>
            <button aria-current={path === open} title={path} onClick={() => onOpen(path)}>
              {path === main ? <b>{path}</b> : path}
              {faulty.includes(path) && <span class="dot" role="img" aria-label="has errors" />}
            </button>
            <FileMenu {...props} path={path} />
          </li>
        ))}
      </ul>
      {zine && (
        <>
          <div class="actions">
            <ChooseFiles use={(chosen) => addFiles(zine.id, chosen)}>Add files</ChooseFiles>
            <button onClick={() => create(zine.id)}>New file</button>
          </div>
          <Bin id={zine.id} />
        </>
      )}
    </nav>
  );
}
