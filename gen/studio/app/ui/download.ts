// Handing files to the user.

import type { BuildRequest, Built } from "../../core/protocol.ts";
import { blobOf, cores } from "../payload.ts";
import type { Workspace } from "../prep/workspace.ts";
import { spell } from "./spell.ts";
import { toast, toastErrors } from "./toast.tsx";

const LINK_LASTS_MS = 60_000;

export function download(name: string, contents: Blob | Uint8Array): void {
  // Of no type that a browser would show, so that nothing of a zine opens with this page's rights.
  const part = contents instanceof Blob ? contents : blobOf(contents);
  const url = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), LINK_LASTS_MS);
}

/** One file of the instance, looking as its pages do. With a fold, the PDF is of the sheets. */
export async function downloadInstance(
  workspace: Workspace,
  format: "pdf" | "html" | "json",
  edition = workspace.state.view.edition,
): Promise<Built | null> {
  const { request, files, next } = await workspace.settled();
  const asked: BuildRequest = {
    ...request,
    ...next.view,
    formats: [format],
    edition: format === "json" ? "gm" : (edition ?? "gm"),
    ...(format !== "pdf" && { impose: undefined, saveInk: undefined }),
  };
  const { result, messages } = await cores.pages.call("build", asked, files);
  const file = result?.files.at(-1);
  if (file) download(file.path, file.bytes);
  if (result?.advice.length) toast(result.advice.map(spell).join(" "));
  toastErrors(messages);
  return result;
}
