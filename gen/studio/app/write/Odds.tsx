// Each table's exact odds, as bars.

import { useState } from "preact/hooks";
import type { Place, Table } from "../../core/protocol.ts";
import { rollTag } from "../library/convert.ts";
import { counted } from "../ui/spell.ts";

interface Props {
  tables: Table[];
  cursor: Place;
  onPlace: (place: Place) => void;
  onInsert?: (text: string) => void;
}

const MOST_ROWS = 300;

/** Never "0%" for what can happen. */
function percent(chance: number): string {
  const options = chance < 0.001 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
  return chance.toLocaleString("en", { style: "percent", ...options });
}

function Chart({ table, cursor }: { table: Table; cursor: Place }) {
  const likeliest = table.rows.reduce((most, { chance }) => Math.max(most, chance ?? 0), 0);
  const isHere = (line: number) => cursor.file === table.place.file && cursor.line === line;
  return (
    <table class="chart">
      <thead class="unseen">
        <tr>
          <th>Roll</th>
          <th>Chance</th>
          <th>Result</th>
        </tr>
      </thead>
      <tbody>
        {table.rows.slice(0, MOST_ROWS).map(({ key, cells, chance, line }, i) => (
          <tr key={i} class={isHere(line) ? "here" : undefined}>
            <td>{key}</td>
            <td>
              <span class="track">
                <i style={{ width: `${(100 * (chance ?? 0)) / (likeliest || 1)}%` }} />
              </span>
              {chance === null ? "not known" : percent(chance)}
            </td>
            <td>{cells.filter(Boolean).join(" · ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Shows the table that the cursor is in, or else the one that was chosen. */
export function Odds({ tables, cursor, onPlace, onInsert }: Props) {
  const [chosen, setChosen] = useState<{ id: string; at: Place } | null>(null);
  const holdsCursor = ({ place, rows }: Table) =>
    place.file === cursor.file &&
    place.line <= cursor.line &&
    cursor.line <= (rows.at(-1)?.line ?? 0);
  const picked = tables.find(({ id }) => id === chosen?.id);
  const table = (chosen?.at === cursor ? picked : tables.find(holdsCursor)) ?? picked ?? tables[0];
  if (!table) return <p class="hint">No tables yet. A table is a heading with a list under it.</p>;
  return (
    <>
      <div class="actions">
        <select
          aria-label="Table"
          value={table.id}
          onChange={(event) => setChosen({ id: event.currentTarget.value, at: cursor })}
        >
          {tables.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <small class="grows">
          {[table.die, counted(table.rows.length, "row")].filter(Boolean).join(" · ")}
        </small>
        <button onClick={() => onPlace(table.place)}>Go to it</button>
        {onInsert && <button onClick={() => onInsert(rollTag(table.title))}>Roll it here</button>}
      </div>
      <Chart table={table} cursor={cursor} />
      {table.rows.length > MOST_ROWS && (
        <p class="hint">And {counted(table.rows.length - MOST_ROWS, "more row")}.</p>
      )}
    </>
  );
}
