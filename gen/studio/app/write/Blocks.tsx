// The paragraphs, cells and figures of one page, as buttons that lead to their source.

import type { PagePicture, Place } from "../../core/protocol.ts";
import { boxStyle } from "../pages/Page.tsx";
import { rove } from "../pages/roving.ts";
import { placeName } from "../ui/messages.tsx";

export function Blocks(props: { picture: PagePicture; onPlace: (place: Place) => void }) {
  const blocks = props.picture.blocks.flatMap(({ place, ...b }) => (place ? { place, ...b } : []));
  return (
    <div class="overlay" onKeyDown={rove}>
      {blocks.map(({ place, box, text }, i) => (
        <button
          key={i}
          class="block"
          style={boxStyle(box)}
          tabIndex={i ? -1 : 0}
          aria-label={`${placeName(place)}: ${text.slice(0, 80)}`}
          onClick={() => props.onPlace(place)}
        />
      ))}
    </div>
  );
}
