// Labelled form controls.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

interface Choosing {
  label: string;
  value: string;
  options: Record<string, string>;
  onChange: (value: string) => void;
}

export function Segments({ label, value, options, onChange }: Choosing) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {Object.entries(options).map(([key, text]) => (
          <label key={key} data-value={key}>
            <input
              type="radio"
              name={name}
              checked={key === value}
              onChange={() => onChange(key)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Row(props: { id: string; label: string; hint?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={props.id}>{props.label}</label>
      {props.children}
      {props.hint && <small id={`${props.id}-hint`}>{props.hint}</small>}
    </div>
  );
}

export function Select({ label, hint, value, options, onChange }: Choosing & { hint?: string }) {
  const id = useId();
  const all = Object.hasOwn(options, value) ? options : { ...options, [value]: value };
  return (
    <Row id={id} label={label} hint={hint}>
      <select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(all).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Row>
  );
}

interface Typing {
  label: string;
  hint?: string;
  placeholder?: string;
  value: string;
  /** When the user has finished. If `value` is the same once that is done, it shows again. */
  onChange: (value: string) => unknown;
}

/** What is being typed, which a new `value` replaces but a redraw does not. */
function useDraft(value: string, onChange: Typing["onChange"]) {
  const [draft, setDraft] = useState<string | null>(null);
  const latest = useRef(draft);
  const type = (text: string | null) => setDraft((latest.current = text));
  const finish = async (text: string) => {
    type(text);
    await onChange(text.trim());
    if (latest.current === text) type(null);
  };
  return { shown: draft ?? value, type, finish };
}

export function TextField({ label, hint, placeholder, value, onChange }: Typing) {
  const id = useId();
  const { shown, type, finish } = useDraft(value, onChange);
  return (
    <Row id={id} label={label} hint={hint}>
      <input
        id={id}
        type="text"
        aria-describedby={hint && `${id}-hint`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={shown}
        onInput={(event) => type(event.currentTarget.value)}
        onChange={(event) => void finish(event.currentTarget.value)}
      />
    </Row>
  );
}

export function Stepper(props: Typing & { min?: number; max?: number }) {
  const { label, hint, min = -Infinity, max = Infinity } = props;
  const id = useId();
  const { shown, type, finish } = useDraft(props.value, props.onChange);
  const nudge = (by: number, sign: string, name: string) => {
    const next = Number(shown) + by;
    const isPast = !(next >= min && next <= max);
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${label}: ${name}`}
        disabled={isPast}
        onClick={() => void finish(String(next))}
      >
        {sign}
      </button>
    );
  };
  return (
    <Row id={id} label={label} hint={hint}>
      <span class="stepper">
        {nudge(-1, "−", "one less")}
        <input
          id={id}
          type="number"
          aria-describedby={hint && `${id}-hint`}
          min={props.min}
          max={props.max}
          style={{ width: `${Math.max(2, shown.length) + 1}ch` }}
          value={shown}
          onInput={(event) => type(event.currentTarget.value)}
          onChange={(event) => void finish(event.currentTarget.value)}
        />
        {nudge(1, "+", "one more")}
      </span>
    </Row>
  );
}

export function Tick(props: { label: string; value: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.label}</span>
    </label>
  );
}

/** A button that opens a list of actions. */
export function Menu(props: { label: string; face: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => {
      if (!menu.current?.contains(target as Node)) close();
    };
    const events = ["pointerdown", "focusin"];
    for (const event of events) addEventListener(event, closeIfOutside);
    return () => events.forEach((event) => removeEventListener(event, closeIfOutside));
  }, []);
  const leave = () => {
    menu.current?.querySelector("summary")?.focus();
    close();
  };
  return (
    <details class="menu" ref={menu} onKeyDown={({ key }) => key === "Escape" && leave()}>
      <summary aria-label={props.label}>{props.face}</summary>
      <div onClickCapture={leave}>{props.children}</div>
    </details>
  );
}

/** For a button that makes something, which a double click would make twice. */
export const firstClick = (act: () => unknown) => (event: MouseEvent) => {
  if (event.detail < 2) act();
};
