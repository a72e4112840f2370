// Publishing the zine itself, as a page on which visitors roll their own.

import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../core/protocol.ts";
import { makeGenerator } from "../generator/make.ts";
import { folderName } from "../paths.ts";
import { cores, toBase64 } from "../payload.ts";
import type { Source } from "../prep/steps.ts";
import type { Workspace } from "../prep/workspace.ts";
import { Select, TextField, Tick } from "../ui/controls.tsx";
import type { Job } from "./job.ts";

interface Checked {
  read: string[];
  games: string[];
  messages: Message[];
}

const AUDIENCES = {
  both: "Both editions",
  gm: "The referee's alone",
  player: "The players' alone",
};

/** Without a camera's notes, such as where a photograph was taken. */
async function bareFiles({ files }: Source, paths: string[]): Promise<Record<string, string>> {
  const entries = paths.map(async (path) => {
    const { result } = await cores.jobs.call("bare", { path }, files);
    if (!result) throw new Error(`${path} could not be read`);
    return [path, toBase64(result)] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

export function GeneratorForm({ workspace, job }: { workspace: Workspace; job: Job }) {
  const source = workspace.subject.source.value;
  const preview = workspace.preview.value;
  const [checked, setChecked] = useState<Checked | null>(null);
  const [title, setTitle] = useState("");
  const [introduction, setIntroduction] = useState("");
  const [audience, setAudience] = useState("both");
  const [offersLook, setOffersLook] = useState(true);
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  useEffect(() => {
    void cores.checks
      .call("check", { source: source.path ?? "" }, source.files)
      .then(({ result, messages }) => setChecked({ read: [], games: [], ...result, messages }));
  }, [source]);

  const read = [...(checked?.read ?? []), ...(preview?.read ?? [])];
  const isTicked = (path: string) => ticks.get(path) ?? false;
  const unread = [...source.files.keys()].filter((path) => !read.includes(path));
  const make = () =>
    job.start(async () => {
      const messages = [...(checked?.messages ?? []), ...workspace.messages.value];
      if (messages.some(({ isError }) => isError)) return { files: [], advice: [], messages };
      const paths = [...source.files.keys()].filter((p) => read.includes(p) || isTicked(p));
      const { params, view } = workspace.state;
      const contents = {
        title: title || (preview?.title ?? "Generator"),
        introduction,
        source: source.path ?? "",
        files: await bareFiles(source, paths),
        params,
        view: {
          ...view,
          edition: audience === "player" ? ("player" as const) : undefined,
          // Sheets to fold are a poor first sight, for visitors who can ask for them.
          impose: offersLook ? undefined : view.impose,
          saveInk: undefined,
        },
        offers: { look: offersLook, edition: audience === "both" },
      };
      const path = `${folderName(contents.title).toLowerCase()}.html`;
      const advice = [
        "Open it to try it. It works from disk, or from any web host.",
        "On itch.io, make a project of the kind HTML, upload this file, and tick “This file will be played in the browser”.",
      ];
      return {
        files: [{ path, blob: await makeGenerator(contents, checked?.games ?? []) }],
        advice,
        messages,
      };
    });

  return (
    <>
      <TextField label="Title" placeholder={preview?.title} value={title} onChange={setTitle} />
      <TextField label="A line for visitors" value={introduction} onChange={setIntroduction} />
      {preview?.hasEditions && (
        <Select label="Visitors get" options={AUDIENCES} value={audience} onChange={setAudience} />
      )}
      {audience === "player" && <small>They can roll a new copy, but not change one result.</small>}
      <Tick
        label="Visitors may change the form and look"
        value={offersLook}
        onChange={setOffersLook}
      />
      {checked && unread.length > 0 && (
        <fieldset>
          <legend>The zine does not seem to use these files. Put them in too?</legend>
          {unread.map((path) => (
            <Tick
              key={path}
              label={path.slice(path.indexOf("/") + 1)}
              value={isTicked(path)}
              onChange={(on) => setTicks(new Map([...ticks, [path, on]]))}
            />
          ))}
        </fieldset>
      )}
      <p class="caution">
        The page holds the zine's whole source. Anyone who has it can dig out the referee's parts
        and your comments, whichever edition it shows.
      </p>
      <button class="primary large" disabled={!checked} onClick={() => void make()}>
        Make the generator
      </button>
    </>
  );
}
