// The ways to publish, each with its settings and its files, beside the pages.

import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BuildRequest, Place } from "../../core/protocol.ts";
import { exported } from "../library/export.ts";
import { Pages } from "../pages/Pages.tsx";
import { folderName } from "../paths.ts";
import type { Session } from "../prep/session.ts";
import type { View } from "../prep/state.ts";
import { Trouble } from "../prepare/Trouble.tsx";
import { zineOf } from "../store/shelf.ts";
import * as forms from "./forms.tsx";
import { GeneratorForm } from "./GeneratorForm.tsx";
import { Job } from "./job.ts";
import { Outcome } from "./Outcome.tsx";

interface Way {
  name: string;
  summary: string;
  about: string;
  needsSource?: boolean;
  /** Whether its pages are not the plain ones. */
  hasProof?: boolean;
  action?: string;
  passed?: string;
  Form?: ComponentType<forms.FormProps>;
  options?: (choices: forms.Choices, view: View) => Partial<BuildRequest>;
}

const WAYS = {
  home: {
    name: "Print at home",
    summary: "Pages, or sheets to fold",
    about: "Print at 100%, since “fit to page” moves the folds.",
    Form: forms.HomeForm,
    options: forms.homeOptions,
  },
  run: {
    name: "Print run",
    summary: "Many copies, each different",
    about:
      "Each copy is rolled afresh from this seed and its own number. Kept, chosen and written results are in every one.",
    needsSource: true,
    action: "Make the copies",
    Form: forms.RunForm,
    options: (choices, view) => ({ ...forms.homeOptions(choices, view), testSheet: false }),
  },
  vendor: {
    name: "Print on demand",
    summary: "An interior and cover for a vendor",
    about:
      "The files are checked against the vendor's rules as we know them. Order a proof before you sell.",
    action: "Check and make the files",
    passed: "The page count, margins, pictures and fonts meet the vendor's rules.",
    hasProof: true,
    Form: forms.VendorForm,
    options: ({ vendor = forms.USUAL_VENDOR, binding, stock, spine, edition = "gm" }) => ({
      ...{ vendor, binding, stock, edition },
      spine: binding === "saddle" ? undefined : spine,
    }),
  },
  shop: {
    name: "Shop files",
    summary: "For a download page",
    about:
      "A cover picture at itch.io's size, and the zine under its cover in single and facing pages.",
    hasProof: true,
    Form: forms.ShopForm,
    options: ({ edition = "gm" }) => ({ shop: true, edition }),
  },
  generator: {
    name: "Generator",
    summary: "A page where visitors roll their own",
    about:
      "One web page that holds this zine. Each visitor rolls a copy, changes it and downloads it, typeset. It starts with the parameters, form and look that you have now.",
    needsSource: true,
  },
  text: {
    name: "Web page and text",
    summary: "HTML and Markdown",
    about: "A page to read on a screen, and the rolled text to take into another program.",
    Form: forms.TextForm,
    options: () => ({ formats: ["html", "md"] }),
  },
  online: {
    name: "Online play",
    summary: "Maps for a virtual tabletop",
    about:
      "Each map as a picture on an exact grid, with no labels, and as a .uvtt file with its walls and doors. Show it under fog: the players' has no secret room, but has all the rest. No tabletop program has loaded these files yet.",
    action: "Make the maps",
    Form: forms.MapsForm,
    options: ({ grid }) => ({ formats: ["vtt"], grid }),
  },
  pictures: {
    name: "Page pictures",
    summary: "A PNG of each page",
    about: "For handouts in a virtual tabletop, a chat or a shop's gallery.",
    Form: forms.PicturesForm,
    options: ({ ppi }) => ({ formats: ["png"], ppi }),
  },
  project: {
    name: "Your own copy",
    summary: "To keep, or take elsewhere",
    about:
      "A zine comes as a zip of its folder, and an instance as its record. Both open here again, and on the command line. They hold every secret.",
    action: "Make the copy",
  },
} satisfies Record<string, Way>;

type WayName = keyof typeof WAYS;

async function make(name: WayName, session: Session, choices: forms.Choices, job: Job) {
  const way: Way = WAYS[name];
  const { request, files, next } = await session.workspace.settled();
  if (name === "project") {
    const card = session.card.value;
    return job.start(async () => {
      const { name: path, blob } = await exported(card);
      return { files: [{ path, blob }], advice: [], messages: [] };
    });
  }
  const { template, theme, paper } = next.view;
  const wanted: Partial<BuildRequest> = {
    ...{ template, theme, paper, name: choices.name, edition: choices.edition },
    formats: ["pdf"],
    ...way.options?.(choices, next.view),
  };
  if (name !== "run") return job.build({ ...request, ...wanted }, files);
  const { copies = forms.USUAL_COPIES, first, of, merge = true } = choices;
  return job.run({ ...request, ...wanted, seed: next.seed, copies, first, of, merge }, files);
}

export function Publish(props: { session: Session; onSource: (place: Place) => void }) {
  const { session, onSource } = props;
  const { workspace } = session;
  const [name, setName] = useState<WayName>("home");
  const choices = session.publishing.value;
  const job = useMemo(() => new Job(), []);
  const source = workspace.subject.source.value;
  useEffect(() => void session.nameByTitle(), []);
  // Files made with other settings must not pass for these. A plain effect would come late,
  // and cancel the job that was begun by the very click that left a field.
  useLayoutEffect(() => job.cancel, [name, choices, workspace.state.view, source]);

  const way: Way = WAYS[name];
  const proof = way.hasProof ? way.options?.(choices, {}) : undefined;
  useEffect(() => {
    workspace.proof.value = proof ?? null;
    return () => (workspace.proof.value = null);
  }, [JSON.stringify(proof)]);

  const choose = (change: forms.Choices) =>
    (session.publishing.value = { ...session.publishing.value, ...change });
  const card = session.card.value;
  const zipName = choices.name ?? zineOf(card)?.origin.folder ?? card.title;
  const offered = Object.entries<Way>(WAYS).filter(([, w]) => source.path ?? !w.needsSource);
  return (
    <main class="publish">
      <h1 class="unseen">Publish {card.title}</h1>
      <nav class="ways" aria-label="Ways to publish">
        {offered.map(([key, { name: label, summary }]) => (
          <button key={key} aria-current={key === name} onClick={() => setName(key as WayName)}>
            <b>{label}</b>
            <small>{summary}</small>
          </button>
        ))}
      </nav>
      <section class="way" aria-labelledby="way-name">
        <h2 id="way-name">{way.name}</h2>
        <p class="hint">{way.about}</p>
        {way.Form && <way.Form {...{ workspace, choices, choose }} />}
        {name === "generator" ? (
          <GeneratorForm workspace={workspace} job={job} />
        ) : (
          <button
            class="primary large"
            onClick={() => void make(name, session, session.publishing.value, job)}
          >
            {way.action ?? "Make the files"}
          </button>
        )}
        <Outcome
          job={job}
          passed={way.passed}
          zipName={folderName(`${zipName} ${name}`).toLowerCase()}
          onPlace={onSource}
          onDownloaded={() => session.noteDownload()}
        />
      </section>
      <div class="stage">
        <Trouble workspace={workspace} onPlace={onSource} />
        <Pages workspace={workspace} />
      </div>
    </main>
  );
}
