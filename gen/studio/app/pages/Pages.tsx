// The typeset pages, in a scrolling column or, where they are small, side by side; or as spreads.

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PagePicture } from "../../core/protocol.ts";
import type { Workspace } from "../prep/workspace.ts";
import { Page } from "./Page.tsx";

interface Props {
  workspace: Workspace;
  /** What lies over a page, to be clicked. */
  overlay?: (picture: PagePicture, index: number) => ComponentChildren;
  onFirstPage?: (canvas: HTMLCanvasElement) => void;
}

const ZOOMS = [0.33, 0.5, 0.75, 1, 1.5, 2, 3];
const FIT = ZOOMS.indexOf(1);
/** Pixels to the point, when a page is as large as it need be. */
const LARGEST_FIT = 1.5;

const wantsFacing = signal(false);

export function scrollToPage(index: number): void {
  const page = document.querySelector(`.page[data-index="${index}"]`);
  const box = page?.getBoundingClientRect();
  if (box && (box.top > innerHeight * 0.7 || box.bottom < innerHeight * 0.3))
    page?.scrollIntoView({ block: "start" });
}

export function Pages({ workspace, overlay, onFirstPage }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const room = useSignal(0);
  const zoom = useSignal(FIT);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      room.value = entry?.contentRect.width ?? 0;
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const preview = workspace.preview.value;
  const widest = preview?.pages.reduce((most, { width }) => Math.max(most, width), 1) ?? 1;
  // Sheets to fold are spreads already, and a cover would put the pages on the wrong sides.
  const canFace = (preview?.pages.length ?? 0) > 2 && !preview?.areSheets && !workspace.proof.value;
  const isFacing = canFace && wantsFacing.value;
  const across = isFacing ? 2 * widest : widest;
  const scale = Math.min(room.value / across, LARGEST_FIT) * (ZOOMS[zoom.value] ?? 1);
  const classes = ["scroller", workspace.isBehind.value && "behind", isFacing && "facing"];
  const zoomButton = (label: string, face: string, to: number) => (
    <button
      aria-label={label}
      aria-disabled={!ZOOMS[to]}
      onClick={() => ZOOMS[to] && (zoom.value = to)}
    >
      {face}
    </button>
  );
  return (
    <section class="pages" aria-label="Pages" aria-busy={workspace.pending.value > 0}>
      <div class={classes.filter(Boolean).join(" ")} ref={scroller}>
        {!preview && workspace.pending.value > 0 && <p class="waiting">Rolling…</p>}
        {scale > 0 &&
          preview?.pages.map((_, index) => (
            <Page
              key={index}
              {...{ workspace, preview, index, scale, overlay }}
              onPainted={index ? undefined : onFirstPage}
            />
          ))}
      </div>
      <div class="zoom" role="group" aria-label="Zoom">
        {canFace && (
          <button aria-pressed={isFacing} onClick={() => (wantsFacing.value = !isFacing)}>
            Spreads
          </button>
        )}
        {zoomButton("Zoom out", "−", zoom.value - 1)}
        {zoomButton("Fit the page", "Fit", FIT)}
        {zoomButton("Zoom in", "+", zoom.value + 1)}
      </div>
    </section>
  );
}
