// The rolled results of one page, as buttons over their words.

import type { Box, PagePicture, Roll } from "../../core/protocol.ts";
import { boxStyle } from "../pages/Page.tsx";
import { rove } from "../pages/roving.ts";

interface Props {
  picture: PagePicture;
  rolls: Roll[];
  selected: string | undefined;
  onSelect: (id: string, anchor: HTMLElement, paragraph: string) => void;
}

const area = (boxes: Box[]) => boxes.reduce((sum, box) => sum + box[2] * box[3], 0);

function bounds(boxes: Box[]): Box {
  const left = Math.min(...boxes.map(([x]) => x));
  const top = Math.min(...boxes.map(([, y]) => y));
  const right = Math.max(...boxes.map(([x, , width]) => x + width));
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}

function paragraphAt(picture: PagePicture, [left, top, width, height]: Box): string {
  const [x, y] = [left + width / 2, top + height / 2];
  const holds = ([l, t, w, h]: Box) => x >= l && x <= l + w && y >= t && y <= t + h;
  return picture.blocks.find(({ box }) => holds(box))?.text ?? "";
}

export const isHeld = (roll: Roll) => roll.isKept || roll.isChosen || roll.isWritten;

export function Spots({ picture, rolls, selected, onSelect }: Props) {
  // The smaller lie on top, so that a result inside another can be clicked.
  const bySize = picture.spots.toSorted((a, b) => area(b.boxes) - area(a.boxes));
  const layers = new Map(bySize.map((spot, layer) => [spot, layer]));
  const uses = new Map<string, number>();
  return (
    <div class="overlay" onKeyDown={rove}>
      {picture.spots.map((spot, i) => {
        const roll = rolls[spot.roll];
        if (!roll) return null;
        uses.set(roll.id, (uses.get(roll.id) ?? 0) + 1);
        const whole = bounds(spot.boxes);
        return (
          <button
            key={`${uses.get(roll.id) ?? 0} ${roll.id}`}
            class={`spot${roll.id === selected ? " selected" : ""}${isHeld(roll) ? " held" : ""}`}
            style={{ ...boxStyle(whole), zIndex: layers.get(spot) }}
            tabIndex={i ? -1 : 0}
            aria-label={`${roll.label}: ${roll.text.slice(0, 120)}`}
            aria-haspopup="dialog"
            data-roll={roll.id}
            onClick={({ target, currentTarget }) => {
              const line = [...currentTarget.children].indexOf(target as Element);
              const box = spot.boxes[Math.max(line, 0)] ?? whole;
              onSelect(roll.id, currentTarget, paragraphAt(picture, box));
            }}
          >
            {spot.boxes.map(([x, y, width, height], line) => (
              <i key={line} style={boxStyle([x - whole[0], y - whole[1], width, height])} />
            ))}
          </button>
        );
      })}
    </div>
  );
}
