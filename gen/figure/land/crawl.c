/* Reading a pointcrawl, and writing what it shows as new settings. */
#include "figure/land/crawl.h"

#include "figure/land/chart.h"
#include "figure/land/symbols.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#define WAY_NAMES "path road river secret"
#define NO_PLACE SIZE_MAX

/* The id in a row's `hex`, which may be a whole hex, or in a hex's own row. */
static const char *hex_text(const Value *row) {
    const Value *hex = value_get(row, "hex");
    if (hex)
        return hex->text ? hex->text : value_text(hex, "id", "");
    return value_get(row, "neighbours") ? value_text(row, "id", "") : NULL;
}

static void read_position(Crawl *crawl, const Value *row, CrawlPlace *place) {
    Figure *figure = crawl->figure;
    const char *id = hex_text(row);
    Hex hex;
    if (id && hex_from_id(id, &hex))
        place->given = (Point){hex_x(hex), hex_y(hex)};
    else if (id)
        figure_error(figure, "'%s' is not a hex; write its column and then its row, as in 0304",
                     id);
    else if (value_count(value_get(row, "at")))
        figure_error(figure,
                     "'at' is per cent across and down, with no brackets, as in 'at: 20 35'");
    else if (value_get(row, "at"))
        place->given = setting_spot(figure, setting_text(figure, row, "at", ""));
    bool is_placed = id || value_get(row, "at");
    if (crawl->places.count && (is_placed != crawl->is_placed || !id == crawl->is_on_hexes))
        figure_error(figure,
                     "give every place an 'at', or every place a 'hex', or none of them either");
    crawl->is_placed = is_placed;
    crawl->is_on_hexes = id;
}

/* A rolled row may have a terrain that we cannot draw, and that is no fault. */
static const char *terrain_of(Arena *arena, const Value *row) {
    const Value *hex = value_get(row, "neighbours") ? row : value_get(row, "hex");
    const char *name = value_text(row, "terrain", "");
    name = str_name_key(arena, hex == row || !*name ? value_text(hex, "symbol", "") : name);
    return symbol_of_terrain(name) && symbol_of_terrain(name)->variants ? name : NULL;
}

static void read_place(Crawl *crawl, const Value *row, int number) {
    Figure *figure = crawl->figure;
    chart_point_at(figure, row);
    bool is_hex = value_get(row, "neighbours");
    const char *usual = hex_text(row) ? hex_text(row) : language_digits(figure->arena, number);
    CrawlPlace place = {.name = setting_text(figure, row, "name", NULL),
                        .symbol = is_hex ? NULL : symbol_read_site(figure, row, NULL),
                        .number = is_hex ? usual : setting_text(figure, row, "number", usual),
                        .terrain = terrain_of(figure->arena, row),
                        .is_secret = symbol_is_secret(figure, row),
                        .row = row};
    read_position(crawl, row, &place);
    if (value_count(row) && !place.name && !place.symbol && !place.terrain && !crawl->is_placed &&
        !value_get(row, "number") && !value_get(row, "name") && !figure_failed(figure))
        figure_error(figure, "each of 'places' needs a 'name'; put one that has a colon in quotes");
    for (size_t i = 0; i < crawl->places.count; i++)
        if (str_eq(crawl->places.items[i].number, place.number) &&
            !value_text(crawl->places.items[i].row, "number", NULL) !=
                !value_text(row, "number", NULL))
            figure_error(figure, "two places have the number %s; give every place a 'number'",
                         place.number);
    VEC_PUSH(figure->arena, &crawl->places, place);
}

static size_t find_place(Crawl *crawl, const Value *end) {
    Figure *figure = crawl->figure;
    const char *text = !end            ? NULL
                       : end->text     ? end->text
                       : hex_text(end) ? hex_text(end)
                                       : value_text(end, "name", NULL);
    if (!text) {
        figure_error(figure, "each of 'ways' needs a 'from' and a 'to', or is a pair such as 1-2");
        return NO_PLACE;
    }
    int64_t nth;
    if (*text == '#' && str_to_integer(text + 1, &nth) && nth >= 1 &&
        nth <= (int64_t)crawl->places.count)
        return (size_t)nth - 1;
    const char *key = str_slug(figure->arena, text);
    Strings names = {0};
    size_t found = NO_PLACE, count = 0;
    for (size_t i = 0; i < crawl->places.count; i++) {
        const CrawlPlace *place = &crawl->places.items[i];
        if (place->name)
            VEC_PUSH(figure->arena, &names, place->name);
        if (str_eq(place->number, text) || str_eq(hex_text(place->row), text) ||
            (*key && place->name && str_eq(str_slug(figure->arena, place->name), key))) {
            found = i;
            count++;
        }
    }
    if (count != 1)
        figure_error(figure, "a way ends at '%s', and %s place has that number or name%s", text,
                     count ? "more than one" : "no",
                     count ? "" : str_suggest(figure->arena, text, names.items, names.count));
    return found;
}

static void read_way(Crawl *crawl, const Value *row) {
    Figure *figure = crawl->figure;
    Arena *arena = figure->arena;
    const Value *ends[] = {value_get(row, "from"), value_get(row, "to")};
    chart_point_at(figure, value_get(row, "pair") ? value_get(row, "pair") : row);
    const char *pair = str_replace(arena, setting_text(figure, row, "pair", ""), "–", "-");
    pair = str_replace(arena, str_replace(arena, pair, "->", "-"), "→", "-");
    pair = strchr(pair, '-') ? pair : str_replace(arena, pair, " to ", "-");
    Strings halves =
        str_split(arena, str_replace(arena, pair, strstr(pair, " - ") ? " - " : "-", "\n"), '\n');
    for (size_t i = 0; i < 2 && halves.count == 2; i++)
        ends[i] = value_from_text(arena, str_trim(arena, halves.items[i]));
    CrawlWay way = {.from = find_place(crawl, ends[0])};
    way.to = find_place(crawl, ends[1]);
    way.kind = (WayKind)setting_choice(figure, row, "kind", WAY_NAMES, WAY_PATH);
    way.kind = symbol_is_secret(figure, row) ? WAY_SECRET : way.kind;
    way.label = setting_text(figure, row, "label", NULL);

    for (size_t i = 0; i < value_count(row); i++) {
        ValueEntry entry = row->entries.items[i];
        if (way.kind != WAY_SECRET && str_eq(entry.value->text, "secret") &&
            !str_eq(entry.key, "from") && !str_eq(entry.key, "to"))
            figure_error(figure, "'%s' hides nothing; write 'kind: secret'", entry.key);
    }
    if (way.from == way.to && !figure_failed(figure))
        figure_error(figure, "a way must join two different places");
    VEC_PUSH(arena, &crawl->ways, way);
}

static double apart(const Crawl *crawl, size_t a, size_t b) {
    if (!crawl->is_placed)
        return a < b ? (double)(b - a) : (double)(a - b);
    return point_distance(crawl->places.items[a].given, crawl->places.items[b].given);
}

/* Two open places are joined unless a third is nearer to both. A secret one hangs from its nearest,
 * so the open ways are the same with it and without. */
static void join_nearest(Crawl *crawl) {
    const CrawlPlace *places = crawl->places.items;
    size_t count = crawl->places.count;
    for (size_t a = 0; a < count; a++) {
        size_t nearest = NO_PLACE;
        for (size_t b = 0; b < count; b++) {
            if (a == b || places[b].is_secret)
                continue;
            nearest =
                nearest == NO_PLACE || apart(crawl, a, b) < apart(crawl, a, nearest) ? b : nearest;
            bool is_joined = a < b && !places[a].is_secret;
            for (size_t c = 0; c < count && is_joined; c++)
                is_joined = places[c].is_secret || c == a || c == b ||
                            MAX(apart(crawl, a, c), apart(crawl, b, c)) >= apart(crawl, a, b);
            if (is_joined)
                VEC_PUSH(crawl->figure->arena, &crawl->ways, (CrawlWay){a, b, WAY_PATH, NULL});
        }
        if (places[a].is_secret && nearest != NO_PLACE)
            VEC_PUSH(crawl->figure->arena, &crawl->ways, (CrawlWay){nearest, a, WAY_SECRET, NULL});
    }
}

static void drop_secrets(Crawl *crawl) {
    size_t moved_to[MAX_CRAWL_PLACES], places = 0, ways = 0;
    for (size_t i = 0; i < crawl->places.count; i++) {
        moved_to[i] = crawl->places.items[i].is_secret ? NO_PLACE : places;
        if (moved_to[i] != NO_PLACE)
            crawl->places.items[places++] = crawl->places.items[i];
    }
    for (size_t i = 0; i < crawl->ways.count; i++) {
        CrawlWay way = crawl->ways.items[i];
        way.from = moved_to[way.from];
        way.to = moved_to[way.to];
        if (way.kind != WAY_SECRET && way.from != NO_PLACE && way.to != NO_PLACE)
            crawl->ways.items[ways++] = way;
    }
    crawl->places.count = places;
    crawl->ways.count = ways;
    if (!places)
        figure_error(crawl->figure,
                     "every place is secret, so there is nothing to draw for players");
}

Crawl crawl_read(Figure *figure) {
    Crawl crawl = {.figure = figure};
    SrcLoc fence = figure->loc;
    const Value *places = setting_rows(figure, figure->data, "places", "name", 1, MAX_CRAWL_PLACES);
    const Value *ways = setting_rows(figure, figure->data, "ways", "pair", 0, MAX_FIGURE_ITEMS);
    bool is_player = setting_flag(figure, figure->data, "player", false);
    /* A gap in the numbers would tell of a secret place. */
    bool has_badges = setting_flag(figure, figure->data, "badges", !is_player);
    int first = setting_first_number(figure, "first", 0);
    for (size_t i = 0; i < value_count(places) && !figure_failed(figure); i++)
        read_place(&crawl, value_at(places, i), first + (int)i);
    for (size_t i = 0; i < value_count(ways) && !figure_failed(figure); i++)
        read_way(&crawl, value_at(ways, i));
    figure->loc = fence;
    if (figure_failed(figure))
        return crawl;
    if (!value_get(figure->data, "ways"))
        join_nearest(&crawl);
    if (is_player)
        drop_secrets(&crawl);
    for (size_t i = 0; i < crawl.places.count; i++)
        if (crawl.places.items[i].is_secret)
            figure_shows_secret(figure, "a secret place");
    for (size_t i = 0; i < crawl.ways.count; i++)
        if (crawl.ways.items[i].kind == WAY_SECRET)
            figure_shows_secret(figure, "a secret way");
    for (size_t i = 0; i < crawl.places.count && !has_badges; i++)
        crawl.places.items[i].number = NULL;
    return crawl;
}

static Value *show_place(const Crawl *crawl, const CrawlPlace *place) {
    Figure *figure = crawl->figure;
    Value *row = shown_row(figure);
    shown_keep(figure, row, place->row, "name");
    symbol_keep(figure, row, place->symbol);
    if (place->number)
        value_set_text(figure->arena, row, "number", place->number);
    if (place->terrain)
        value_set_text(figure->arena, row, "terrain", place->terrain);
    if (crawl->is_on_hexes)
        value_set_text(figure->arena, row, "hex", hex_text(place->row));
    else if (crawl->is_placed)
        shown_keep(figure, row, place->row, "at");
    return row;
}

void crawl_show(Figure *figure, Value *shown) {
    Arena *arena = figure->arena;
    Crawl crawl = crawl_read(figure);
    if (figure_failed(figure))
        return;
    shown_keep(figure, shown, figure->data, "height legend");
    value_set_text(arena, shown, "badges", crawl.places.items[0].number ? "yes" : "no");
    for (size_t i = 0; i < crawl.places.count; i++)
        shown_add_row(figure, shown, "places", show_place(&crawl, &crawl.places.items[i]), NULL);
    value_set(arena, shown, "ways", value_new(arena, VALUE_LIST));
    for (size_t i = 0; i < crawl.ways.count; i++) {
        const CrawlWay *way = &crawl.ways.items[i];
        Value *row = shown_row(figure);
        value_set_text(arena, row, "from", str_format(arena, "#%zu", way->from + 1));
        value_set_text(arena, row, "to", str_format(arena, "#%zu", way->to + 1));
        value_set_text(arena, row, "kind", str_split(arena, WAY_NAMES, ' ').items[way->kind]);
        if (way->label)
            value_set_text(arena, row, "label", way->label);
        shown_add_row(figure, shown, "ways", row, NULL);
    }
}
