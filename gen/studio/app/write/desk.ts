// The files that Write shows: a zine's own, or a bundled game's, which can only be read.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Files, Message } from "../../core/protocol.ts";
import { asFiles } from "../library/open.ts";
import { folderOf } from "../paths.ts";
import { cores } from "../payload.ts";
import { gamePath, sourceOf, type Session } from "../prep/session.ts";
import { filesOf, zineOf, type ZineCard } from "../store/shelf.ts";
import type { Vocabulary } from "./completion.ts";

export interface Desk {
  zine: ZineCard | undefined;
  /** By their paths within the folder. */
  files: Files;
  main: string;
  /** What comes before those paths when the core names them. */
  prefix: string;
}

export function useDesk(session: Session): Desk {
  const card = session.card.value;
  const zine = zineOf(card);
  const game = card.origin.kind === "game" ? card.origin.game : null;
  const [gameFiles, setGameFiles] = useState<Files>(new Map());
  useEffect(() => {
    if (game)
      void cores.pages.call("starter", { game }).then((r) => setGameFiles(asFiles(r.result ?? [])));
  }, [game]);
  if (!zine)
    return { zine, files: gameFiles, main: "zine.md", prefix: folderOf(gamePath(game ?? "")) };
  const { main, folder } = zine.origin;
  return { zine, files: filesOf(zine.id), main, prefix: `${folder}/` };
}

export interface Checked extends Vocabulary {
  messages: Message[];
}

const CHECK_AFTER_MS = 350;

/** Every fault, where the pages tell only of those that this roll met; and the tables. */
export function useCheck(session: Session): Checked {
  const source = session.workspace.subject.source.value;
  const [found, setFound] = useState<Checked & { of?: object }>({
    tables: [],
    params: [],
    messages: [],
  });
  const busy = useMemo(() => ({ checks: Promise.resolve() }), []);
  useEffect(() => {
    let isWanted = true;
    const check = async () => {
      const { path, files } = sourceOf(session.card.value);
      if (!isWanted || !path) return;
      const { result, messages } = await cores.checks.call("check", { source: path }, files);
      // A source too broken to read has the tables that it last had.
      const isUnread = !result?.tables.length && messages.some(({ isError }) => isError);
      setFound((last) => ({ ...last, ...(!isUnread && result), messages, of: source }));
    };
    const start = () => (busy.checks = busy.checks.then(check));
    const timer = setTimeout(() => void start(), found.of ? CHECK_AFTER_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source]);
  return found.of === source ? found : { ...found, messages: [] };
}

/** As the editor holds it; or null if it is not UTF-8. */
export function textOf(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return null;
  }
}
