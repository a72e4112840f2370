// The settings of each way to publish an instance.

import { about, bundledForms } from "../about.ts";
import type { PressOptions, RunRequest } from "../../core/protocol.ts";
import type { View } from "../prep/state.ts";
import type { Workspace } from "../prep/workspace.ts";
import { PaperSelect, SaveInk } from "../prepare/Settings.tsx";
import { Select, Stepper, TextField, Tick } from "../ui/controls.tsx";
import { BINDINGS, capitalised, FOLDS } from "../ui/spell.ts";

/** What the user has chosen here, over the instance's own settings. */
export type Choices = Partial<RunRequest>;

export interface FormProps {
  workspace: Workspace;
  choices: Choices;
  choose: (change: Choices) => void;
}

type Named = "edition" | "name" | keyof Omit<PressOptions, "testSheet" | "shop" | "saveInk">;

function control({ choices, choose }: FormProps, label: string, key: Named) {
  return {
    label,
    value: choices[key] ?? "",
    onChange: (value: string) => choose({ [key]: value || undefined }),
  };
}

type Counted = "copies" | "first" | "of" | "grid" | "ppi";

function count({ choices, choose }: FormProps, key: Counted, usual: number) {
  return {
    min: 1,
    value: String(choices[key] ?? usual),
    onChange: (value: string) => choose({ [key]: value ? Number(value) : undefined }),
  };
}

function viewControl({ workspace }: FormProps, label: string, key: "template" | "impose") {
  const usual = key === "impose" ? undefined : workspace.preview.value?.look[key];
  return {
    label,
    value: workspace.state.view[key] ?? usual ?? "",
    onChange: (value: string) => workspace.setView({ [key]: value || undefined }),
  };
}

function Edition(props: FormProps & { isOne?: boolean }) {
  if (props.workspace.preview.value?.hasEditions === false) return null;
  const options: Record<string, string> = props.isOne
    ? { "": "Referee", player: "Players" }
    : { "": "Referee and players", gm: "Referee", player: "Players" };
  return <Select {...control(props, "For", "edition")} options={options} />;
}

const Template = (props: FormProps) => (
  <Select {...viewControl(props, "Form", "template")} options={bundledForms()} />
);

const FileName = (props: FormProps) => (
  <TextField {...control(props, "File name", "name")} placeholder="From the zine and seed" />
);

function Folding(props: FormProps) {
  const { impose } = props.workspace.state.view;
  const sheets = { "": "To suit the pages", a4: "A4", letter: "Letter" };
  const edges = { "": "Short edge", long: "Long edge" };
  return (
    <>
      <Template {...props} />
      <Select {...viewControl(props, "Fold", "impose")} options={{ "": "None", ...FOLDS }} />
      {impose ? (
        <Select {...control(props, "Paper in the printer", "sheet")} options={sheets} />
      ) : (
        <PaperSelect workspace={props.workspace} />
      )}
      {impose && impose !== "mini" && (
        <Select {...control(props, "Printer flips on", "flip")} options={edges} />
      )}
      {impose === "booklet" && (
        <TextField
          {...control(props, "Sheet thickness", "creep")}
          placeholder="0.1mm"
          hint="Only for a thick booklet that you will trim."
        />
      )}
      <SaveInk workspace={props.workspace} />
    </>
  );
}

/** For a home printer: those of the choices that go with the view's fold. */
export function homeOptions(choices: Choices, { impose, saveInk }: View): PressOptions {
  if (!impose) return { saveInk };
  const flip = impose === "mini" ? undefined : choices.flip;
  const creep = impose === "booklet" ? choices.creep : undefined;
  return { impose, saveInk, sheet: choices.sheet, flip, creep, testSheet: choices.testSheet };
}

export function HomeForm(props: FormProps) {
  return (
    <>
      <Folding {...props} />
      <Edition {...props} />
      <FileName {...props} />
      {props.workspace.state.view.impose && (
        <Tick
          label="Test sheet: numbered panels, to try the fold"
          value={props.choices.testSheet ?? false}
          onChange={(testSheet) => props.choose({ testSheet })}
        />
      )}
    </>
  );
}

export const USUAL_COPIES = 10;

export function RunForm(props: FormProps) {
  const { choices, choose } = props;
  return (
    <>
      <Stepper label="Copies" {...count(props, "copies", USUAL_COPIES)} />
      <Stepper label="First number" {...count(props, "first", 1)} />
      {(choices.of ?? (choices.first ?? 1) > 1) && (
        <Stepper
          label="Whole run"
          hint="What {{copies}} prints, if these are only a part."
          {...count(props, "of", (choices.first ?? 1) + (choices.copies ?? USUAL_COPIES) - 1)}
        />
      )}
      <Folding {...props} />
      <Edition {...props} />
      <FileName {...props} />
      <Tick
        label="Join the copies into one PDF, for a copy shop"
        value={choices.merge ?? true}
        onChange={(merge) => choose({ merge })}
      />
    </>
  );
}

export const USUAL_VENDOR = "lulu";

export function VendorForm(props: FormProps) {
  const { choices, choose } = props;
  const vendors = about.value?.vendors ?? [];
  const vendor = vendors.find(({ id }) => id === (choices.vendor ?? USUAL_VENDOR));
  if (!vendor) return null;
  const stock = vendor.stocks.find(({ name }) => name === choices.stock) ?? vendor.stocks[0];
  const trims = vendor.trims.map(({ name, paper }) => [paper, name] as const);
  const bindings = vendor.bindings.map((name) => [name, BINDINGS[name]] as const);
  const reset = { stock: undefined, binding: undefined, spine: undefined };
  return (
    <>
      <Select
        label="Vendor"
        value={vendor.id}
        options={Object.fromEntries(vendors.map(({ id, name }) => [id, name]))}
        onChange={(id) => choose({ ...reset, vendor: id })}
      />
      <Template {...props} />
      <PaperSelect
        workspace={props.workspace}
        papers={trims.length ? Object.fromEntries(trims) : undefined}
      />
      <Select
        {...control(props, "Binding", "binding")}
        options={{ "": "To suit the page count", ...Object.fromEntries(bindings) }}
      />
      <Select
        {...control(props, "Stock", "stock")}
        value={stock?.name ?? ""}
        options={Object.fromEntries(vendor.stocks.map(({ name }) => [name, capitalised(name)]))}
      />
      {choices.binding !== "saddle" && (
        <TextField
          {...control(props, "Spine width", "spine")}
          placeholder={stock?.needsSpine ? "0.21in" : "Worked out"}
          hint={
            stock?.needsSpine ? "From the vendor's site, once you know the page count." : undefined
          }
        />
      )}
      <Edition {...props} isOne />
      <FileName {...props} />
    </>
  );
}

export function ShopForm(props: FormProps) {
  return (
    <>
      <Template {...props} />
      <PaperSelect workspace={props.workspace} />
      <Edition {...props} isOne />
      <FileName {...props} />
    </>
  );
}

export function TextForm(props: FormProps) {
  return (
    <>
      <Template {...props} />
      <Edition {...props} />
      <FileName {...props} />
    </>
  );
}

const USUAL_GRID = 100;
const USUAL_PPI = 150;

export function MapsForm(props: FormProps) {
  return (
    <>
      <Stepper
        label="Grid size"
        hint="In pixels: a square's side, or a hex's height."
        {...count(props, "grid", USUAL_GRID)}
      />
      <TextForm {...props} />
    </>
  );
}

export function PicturesForm(props: FormProps) {
  return (
    <>
      <Stepper label="Pixels to an inch" {...count(props, "ppi", USUAL_PPI)} />
      <PaperSelect workspace={props.workspace} />
      <TextForm {...props} />
    </>
  );
}
