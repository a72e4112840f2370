#include "base/hex.h"

#include <stdlib.h>

Hex hex_step(Hex from, int side) {
    static const int ACROSS[] = {0, 1, 1, 0, -1, -1}, DOWN[] = {-1, -1, 0, 1, 0, -1};
    bool is_low = from.column % 2 == 0;
    return (Hex){from.column + ACROSS[side], from.row + DOWN[side] + (ACROSS[side] && is_low)};
}

int hex_x(Hex hex) {
    return hex.column * 866;
}

int hex_y(Hex hex) {
    return hex.row * 1000 + (hex.column % 2 ? 0 : 500);
}

int hex_distance(Hex a, Hex b) {
    int across = abs(a.column - b.column), half_rows = abs(hex_y(a) - hex_y(b)) / 500;
    return across + MAX(0, half_rows - across) / 2;
}

bool hex_same_bank(HexSides river, int a, int b) {
    bool is_between = false, is_beyond = false;
    FOR_SIDES (side) {
        if (hex_has_side(river, side) && side != a && side != b)
            *(side > MIN(a, b) && side < MAX(a, b) ? &is_between : &is_beyond) = true;
    }
    return !is_between || !is_beyond;
}

const char *hex_side_name(int side) {
    static const char *const NAMES[] = {"north", "north-east", "south-east",
                                        "south", "south-west", "north-west"};
    return NAMES[side];
}

const char *hex_bearing(Hex from, Hex to) {
    static const char *const NAMES[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "", "east"},
                                            {"south-west", "south", "south-east"}};
    int x = hex_x(to) - hex_x(from), y = hex_y(to) - hex_y(from);
    /* 29/70 is the tangent of half a point of the compass. */
    int east = abs(x) * 70 > abs(y) * 29 ? (x > 0 ? 1 : -1) : 0;
    int south = abs(y) * 70 > abs(x) * 29 ? (y > 0 ? 1 : -1) : 0;
    return NAMES[south + 1][east + 1];
}

const char *hex_id(Arena *arena, Hex hex) {
    return str_format(arena, "%02d%02d", hex.column, hex.row);
}

bool hex_from_id(const char *id, Hex *hex) {
    int number = 0, digits = 0;
    for (const char *c = id; *c; c++) {
        if (*c == '.' && digits && strlen(c) == 3)
            continue;
        if (*c < '0' || *c > '9' || ++digits > 4)
            return false;
        number = number * 10 + *c - '0';
    }
    *hex = (Hex){number / 100, number % 100};
    return hex->column > 0 && hex->row > 0;
}
