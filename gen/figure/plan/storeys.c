/* What a section shows of a dungeon's rooms, read and checked, and written back as settings. */
#include "base/bounds.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"
#include "figure/plan/section.h"

#define EXIT_NAMES "outside up down"

/* False if it is not one that a section shows. */
static bool read_station(Figure *figure, const Value *row, Station *station) {
    PlanRoom room = plan_read_room(figure, row, MAX_PLAN_SQUARES);
    *station = (Station){.number = setting_text(figure, row, "number", NULL),
                         .x = (int)(2 * room.plot.x + room.plot.width),
                         .vault.kind = plan_has_feature(&room, "bier")   ? VAULT_GOAL
                                       : plan_has_feature(&room, "hall") ? VAULT_HALL
                                                                         : VAULT_PLAIN};
    const Value *exits = setting_rows(figure, row, "exits", "route", 0, MAX_ROOM_EXITS);
    for (size_t i = 0; i < value_count(exits); i++) {
        const Value *exit = value_at(exits, i);
        int kind = setting_find_choice(figure, value_text(exit, "kind", ""), "kind", EXIT_NAMES);
        if (kind == 0 && survey_is_hidden_entrance(figure, exit, EXIT_OUTSIDE)) {
            if (setting_flag(figure, figure->data, "player", false))
                continue;
            figure_shows_secret(figure, "a hidden entrance");
        }
        station->is_landing |= kind == 1;
        if (kind == 0 || kind == 2)
            *(kind ? &station->down_to : &station->entrance) = setting_text(figure, exit, "to", "");
    }
    return station->entrance || station->down_to || station->is_landing || station->vault.kind;
}

static Storey *storey_of(Figure *figure, Storeys *storeys, const Value *row) {
    int level = setting_int(figure, row, "level", 1, -MAX_PLAN_ROOMS, MAX_PLAN_ROOMS);
    size_t place = 0;
    while (place < storeys->count && storeys->items[place].level < level)
        place++;
    if (place == storeys->count || storeys->items[place].level != level) {
        VEC_PUSH(figure->arena, storeys, (Storey){0});
        for (size_t i = storeys->count - 1; i > place; i--)
            storeys->items[i] = storeys->items[i - 1];
        storeys->items[place] = (Storey){.level = level, .style = plan_read_style(figure, row)};
    }
    return &storeys->items[place];
}

Station *storey_station(const Storey *storey, const char *number) {
    for (size_t i = 0; number && i < storey->stations.count; i++)
        if (str_eq(storey->stations.items[i].number, number))
            return &storey->stations.items[i];
    return NULL;
}

static void check_stairs(Figure *figure, const Storeys *storeys) {
    for (size_t i = 0; i < storeys->count; i++) {
        const Storey *storey = &storeys->items[i];
        if (storey->stations.count > MAX_SECTION_ROOMS)
            figure_error(figure, "level %d has %zu rooms to show, over the limit of %d",
                         storey->level, storey->stations.count, MAX_SECTION_ROOMS);
        for (size_t j = 0; i + 1 < storeys->count && j < storey->stations.count; j++) {
            const char *to = storey->stations.items[j].down_to;
            if (to && !storey_station(storey + 1, to))
                figure_error(figure,
                             "a stair on level %d leads down to '%s', and no room of that number "
                             "on the next level has a stair up",
                             storey->level, to);
        }
    }
}

Storeys storeys_read(Figure *figure) {
    Storeys storeys = {0};
    setting_flag(figure, figure->data, "player", false);
    const Value *rows = setting_rows(figure, figure->data, "rooms", "number", 1, MAX_PLAN_ROOMS);
    const bool *secret = survey_secret_rooms(figure, rows);
    for (size_t i = 0; i < value_count(rows); i++) {
        Station station;
        if (secret[i])
            continue;
        Storey *storey = storey_of(figure, &storeys, value_at(rows, i));
        if (!read_station(figure, value_at(rows, i), &station))
            continue;
        VEC_PUSH(figure->arena, &storey->stations, station);
        Station *at = &VEC_LAST(&storey->stations);
        for (; at > storey->stations.items && at[-1].x > station.x; at--)
            *at = at[-1];
        *at = station;
    }
    if (storeys.count > MAX_SECTION_LEVELS)
        figure_error(figure, "its rooms are on %zu levels, over the limit of %d", storeys.count,
                     MAX_SECTION_LEVELS);
    if (!storeys.count && !figure_failed(figure))
        figure_error(figure, "every room is secret");
    const Value *names = setting_rows(figure, figure->data, "names", "name", 0, MAX_FIGURE_ITEMS);
    if (value_count(names) && value_count(names) < storeys.count)
        figure_error(figure, "'names' has %zu items; it needs one for each of the %zu levels",
                     value_count(names), storeys.count);
    for (size_t i = 0; i < storeys.count && i < value_count(names); i++)
        storeys.items[i].name = setting_text(figure, value_at(names, i), "name", NULL);
    check_stairs(figure, &storeys);
    return storeys;
}

static void write_exit(Figure *figure, Value *row, const char *kind, const char *to) {
    Value *exit = shown_row(figure);
    value_set_text(figure->arena, exit, "kind", kind);
    if (*to)
        value_set_text(figure->arena, exit, "to", to);
    shown_add_row(figure, row, "exits", exit, NULL);
}

static void write_station(Figure *figure, Value *row, const Station *station, bool is_lowest) {
    Arena *arena = figure->arena;
    int width = station->x % 2 ? 1 : 2;
    if (station->number)
        value_set_text(arena, row, "number", station->number);
    value_set_integer(arena, row, "x", (station->x - width) / 2);
    value_set_integer(arena, row, "width", width);
    if (station->vault.kind)
        value_set_text(arena, row, "feature", station->vault.kind == VAULT_GOAL ? "bier" : "hall");
    if (station->entrance)
        write_exit(figure, row, "outside", station->entrance);
    if (station->is_landing)
        write_exit(figure, row, "up", "");
    if (station->down_to)
        write_exit(figure, row, "down", is_lowest ? "" : station->down_to);
}

void storeys_write(Figure *figure, const Storeys *storeys, Value *shown) {
    value_set(figure->arena, shown, "secret", value_new(figure->arena, VALUE_LIST));
    for (size_t i = 0; i < storeys->count; i++) {
        const Storey *storey = &storeys->items[i];
        shown_add_row(figure, shown, "names",
                      value_from_text(figure->arena, storey->name ? storey->name : ""), NULL);
        for (size_t j = 0; j == 0 || j < storey->stations.count; j++) {
            Value *row = shown_row(figure);
            value_set_integer(figure->arena, row, "level", (int64_t)i + 1);
            plan_write_style(figure->arena, row, storey->style);
            if (storey->stations.count)
                write_station(figure, row, &storey->stations.items[j], i + 1 == storeys->count);
            shown_add_row(figure, shown, "rooms", row, NULL);
        }
    }
}
