// The licences of all that the page carries.

import { unpackedText } from "../payload.ts";
import { openDialog } from "./dialog.tsx";

export async function showLicences(): Promise<void> {
  const licences = JSON.parse(await unpackedText("licences")) as Record<string, string>;
  openDialog(
    "Licences",
    Object.entries(licences).map(([name, text]) => (
      <details key={name}>
        <summary>{name}</summary>
        <pre>{text}</pre>
      </details>
    )),
  );
}
