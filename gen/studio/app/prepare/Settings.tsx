// The seed, the game's parameters, and how the pages look.

import { useEffect, useState } from "preact/hooks";
import type { Param } from "../../core/protocol.ts";
import { bundledForms, bundledThemes } from "../about.ts";
import type { Step, View } from "../prep/state.ts";
import type { Workspace } from "../prep/workspace.ts";
import { Segments, Select, Stepper, TextField, Tick } from "../ui/controls.tsx";
import { askForText } from "../ui/dialog.tsx";
import { capitalised, FOLDS, PAPERS } from "../ui/spell.ts";
import { toastErrors } from "../ui/toast.tsx";

const take = (workspace: Workspace, step: Step) => workspace.take(step).then(toastErrors);

export async function rollNewOne(workspace: Workspace): Promise<void> {
  const { result: seed } = await workspace.core.call("freshSeed", {});
  if (seed) await take(workspace, { kind: "seed", seed });
}

function ParamControl({ workspace, param }: { workspace: Workspace; param: Param }) {
  const { name, choices, min, max } = param;
  const control = {
    label: capitalised(name.replaceAll("_", " ")),
    hint: param.description || undefined,
    value: workspace.state.params[name] ?? param.default,
    onChange: (value: string) => take(workspace, { kind: "set", name, value }),
  };
  if (choices?.length) {
    const options = Object.fromEntries(choices.map((choice) => [choice, capitalised(choice)]));
    return <Select {...control} options={options} onChange={(to) => void control.onChange(to)} />;
  }
  return /^-?\d+$/.test(param.default) ? (
    <Stepper {...control} min={min} max={max} />
  ) : (
    <TextField {...control} />
  );
}

/** Even with no pages to tell of them, since a parameter may be why there are none. */
function useParams(workspace: Workspace): Param[] {
  const [checked, setChecked] = useState<Param[]>([]);
  const preview = workspace.preview.value;
  const hasNoPages = !preview && workspace.isBehind.value;
  useEffect(() => {
    const { path, files } = workspace.subject.source.value;
    if (hasNoPages && path)
      void workspace.core
        .call("check", { source: path }, files)
        .then(({ result }) => setChecked(result?.params ?? []));
  }, [hasNoPages]);
  return preview?.params ?? checked;
}

export function RollSettings({ workspace }: { workspace: Workspace }) {
  const params = useParams(workspace);
  const { seed } = workspace.state;
  return (
    <>
      <button class="primary large roll" onClick={() => void rollNewOne(workspace)}>
        Roll a new one
      </button>
      <div class="seed">
        <TextField
          label="Seed"
          hint="Kept, chosen and written results stay."
          value={seed}
          onChange={(to) => to && to !== seed && take(workspace, { kind: "seed", seed: to })}
        />
      </div>
      {params.length > 0 && <h2>This game</h2>}
      {params.map((param) => (
        <ParamControl key={param.name} workspace={workspace} param={param} />
      ))}
    </>
  );
}

export interface Offered {
  look?: boolean;
  edition?: boolean;
  /** For a zine that may have a template or theme of its own. */
  ownLook?: boolean;
}

export function LookSettings({ workspace, offered }: { workspace: Workspace; offered: Offered }) {
  const { view } = workspace.state;
  const preview = workspace.preview.value;
  const control = (
    label: string,
    key: Exclude<keyof View, "saveInk">,
    options: Record<string, string>,
    usual = "",
  ) => ({
    label,
    options,
    value: view[key] ?? usual,
    onChange: (value: string) => workspace.setView({ [key]: value || undefined }),
  });
  const editions = { gm: "Referee", player: "Players" };
  return (
    <>
      {offered.look && (
        <Segments {...control("Form", "template", bundledForms(), preview?.look.template)} />
      )}
      {offered.edition && (preview?.hasEditions !== false || view.edition === "player") && (
        <Segments {...control("For", "edition", editions, "gm")} />
      )}
      {offered.look && (
        <Segments {...control("Look", "theme", bundledThemes(), preview?.look.theme)} />
      )}
      {offered.ownLook && (view.template ?? view.theme) && (
        <button
          class="link"
          onClick={() => workspace.setView({ template: undefined, theme: undefined })}
        >
          Back to the zine's own form and look
        </button>
      )}
      <h2>Printing</h2>
      <PaperSelect workspace={workspace} />
      <Select {...control("Fold", "impose", { "": "None", ...FOLDS })} />
      <SaveInk workspace={workspace} />
    </>
  );
}

export function SaveInk({ workspace }: { workspace: Workspace }) {
  return (
    <Tick
      label="Save ink: no backgrounds or fills"
      value={workspace.state.view.saveInk ?? false}
      onChange={(on) => workspace.setView({ saveInk: on || undefined })}
    />
  );
}

const OTHER = "other";

export function PaperSelect(props: { workspace: Workspace; papers?: Record<string, string> }) {
  const { workspace, papers = PAPERS } = props;
  const { paper } = workspace.state.view;
  const designed = paper ? undefined : workspace.preview.value?.look.paper;
  const known = new Map(Object.entries(PAPERS)).get(designed ?? "") ?? designed;
  const set = (to: string) => {
    workspace.setView({ paper: to || undefined });
    return null;
  };
  // Drawn again, so that "Other…" is not left showing if the dialog is cancelled.
  const [, redraw] = useState({});
  const askForSize = () => {
    redraw({});
    askForText("Another paper size", "Width and height, such as 120x180mm or 5x8in", "", set);
  };
  return (
    <Select
      label="Paper"
      value={paper ?? ""}
      options={{ "": `As designed${known ? ` (${known})` : ""}`, ...papers, [OTHER]: "Other…" }}
      onChange={(to) => (to === OTHER ? askForSize() : set(to))}
    />
  );
}
