// Undo and redo, by button and by key.

import { useEffect } from "preact/hooks";
import type { Workspace } from "../prep/workspace.ts";

export function History({ workspace }: { workspace: Workspace }) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const typing = "textarea, [type=text], [type=search], [contenteditable], dialog";
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      if ((event.target as Element).closest(typing)) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? workspace.redo : workspace.undo)();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [workspace]);
  return (
    <span class="history">
      <button aria-disabled={!workspace.past.value.length} onClick={workspace.undo}>
        Undo
      </button>
      <button aria-disabled={!workspace.future.value.length} onClick={workspace.redo}>
        Redo
      </button>
    </span>
  );
}
