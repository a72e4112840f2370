/* hex.h - a grid of flat-topped hexes, as hexcrawls number them.
 *
 * Columns and rows count from 1, and even columns stand half a hex lower.
 */
#ifndef BASE_HEX_H
#define BASE_HEX_H

#include "base/str.h"

#define HEX_SIDES 6 /* numbered clockwise from the north */
#define NO_SIDE (-1)
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument
#define FOR_SIDES(side) for (int side = 0; (side) < HEX_SIDES; (side)++)

typedef struct {
    int column, row;
} Hex;

typedef unsigned HexSides; /* a bit for each */

static inline bool hex_has_side(HexSides sides, int side) {
    return sides >> side & 1;
}

static inline int hex_opposite(int side) {
    return (side + HEX_SIDES / 2) % HEX_SIDES;
}

Hex hex_step(Hex from, int side);
int hex_distance(Hex a, Hex b);
/* Of its middle, in thousandths of the step from one hex to the next; y runs south. */
int hex_x(Hex hex);
int hex_y(Hex hex);
/* Whether a line can join two sides of a hex without crossing a river that uses those in `river`.
 */
bool hex_same_bank(HexSides river, int a, int b);

/* "north-east". */
const char *hex_side_name(int side);
/* The nearest of eight such words; "" for one and the same hex. */
const char *hex_bearing(Hex from, Hex to);
/* "0304". */
const char *hex_id(Arena *arena, Hex hex);
/* Also takes "304", as a spreadsheet leaves it, and "03.04". */
bool hex_from_id(const char *id, Hex *hex);

#endif
