// One page. It is painted only while it is near the screen, and keeps its picture until the next.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, PagePicture, Preview } from "../../core/protocol.ts";
import type { Workspace } from "../prep/workspace.ts";

interface Props {
  workspace: Workspace;
  preview: Preview;
  index: number;
  /** CSS pixels to the point. */
  scale: number;
  overlay?: (picture: PagePicture, index: number) => ComponentChildren;
  onPainted?: (canvas: HTMLCanvasElement) => void;
}

/** Places an element of the overlay. */
export function boxStyle([left, top, width, height]: Box) {
  const points = (length: number) => `calc(${length} * var(--point))`;
  return { left: points(left), top: points(top), width: points(width), height: points(height) };
}

/** Those that were lost with their worker, and have been made again once. */
const redrawn = new WeakSet<Preview>();

export function Page({ workspace, preview, index, scale, overlay, onPainted }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isNear, setNear] = useState(index === 0);
  const [painted, setPainted] = useState<{ picture: PagePicture; of: Preview } | null>(null);
  const { width, height, trim } = preview.pages[index] ?? { width: 1, height: 1 };

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)?.isIntersecting ?? false),
      { root: frame.current?.parentElement, rootMargin: "30%" },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const target = canvas.current;
    const context = target?.getContext("bitmaprenderer");
    if (!target || !context) return;
    if (!isNear) {
      context.transferFromImageBitmap(null);
      target.width = target.height = 1;
      setPainted(null);
      return;
    }
    let isWanted = true;
    const sharp = scale * devicePixelRatio;
    void workspace.core.call("page", { index, scale: sharp }).then(({ result }) => {
      if (!isWanted) {
        result?.bitmap.close();
      } else if (result) {
        Object.assign(target, { width: result.bitmap.width, height: result.bitmap.height });
        context.transferFromImageBitmap(result.bitmap);
        setPainted({ picture: result, of: preview });
        onPainted?.(target);
      } else if (!redrawn.has(preview)) {
        redrawn.add(preview);
        workspace.redraw();
      }
    });
    return () => (isWanted = false);
  }, [preview, isNear, scale]);

  return (
    <div
      ref={frame}
      class="page"
      role="group"
      aria-label={`Page ${index + 1} of ${preview.pages.length}`}
      tabIndex={0}
      data-index={index}
      data-current={painted?.of === preview || undefined}
      style={{ width: width * scale, height: height * scale, "--point": `${scale}px` }}
    >
      <canvas ref={canvas} width={1} height={1} aria-hidden="true" />
      {trim && <div class="trim" style={boxStyle(trim)} />}
      <div class="unseen">
        {painted?.picture.blocks.map(({ text }, i) => (
          <p key={i}>{text}</p>
        ))}
      </div>
      {painted && overlay?.(painted.picture, index)}
    </div>
  );
}
