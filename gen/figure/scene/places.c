/* places.c - the `places` kind: halls and the tunnels between them, seen from above. This file
 * reads the settings and lays the map out on a grid. */
#include "figure/scene/places.h"

#include "base/bounds.h"
#include "figure/pen/ink.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define DOORS 4
#define HALL_RADIUS 2
#define HALL_CELLS (2 * HALL_RADIUS + 1)
#define PLOT_CELLS 9.0 /* a hall with its label and room for tunnels to pass */
#define SMALLEST_CELL 6.5
#define LAYOUT_TRIES 12
#define RING_ROOM 15.0 /* before a blank hall's rule */
#define KEY_SIZE 8.0

typedef struct {
    size_t from, to;
} Link;

typedef VEC(Link) Links;

static void read_halls(Figure *figure, Places *places) {
    int blanks = setting_int(figure, figure->data, "blank", 0, 0, MAX_PLACES);
    const Value *rows = setting_rows(figure, figure->data, "places", "name", !blanks,
                                     (size_t)(MAX_PLACES - blanks));
    /* Shapes are dealt, not rolled, so that neighbours differ. */
    HallShape shapes[] = {HALL_ROUND, HALL_OCTAGON, HALL_CROSS, HALL_SQUARE, HALL_APSE, HALL_LOBED};
    rng_shuffle(&figure->rng, shapes, COUNT_OF(shapes), sizeof *shapes);
    for (size_t i = 0; i < value_count(rows); i++) {
        const Value *row = value_at(rows, i);
        Hall hall = {.row = row, .name = setting_text(figure, row, "name", "")};
        hall.motif = motif_setting(figure, row, "motif");
        HallShape usual = places->is_cave ? HALL_CAVE : shapes[i % COUNT_OF(shapes)];
        hall.shape = (HallShape)setting_choice(figure, row, "shape", HALL_SHAPES, (int)usual);
        VEC_PUSH(figure->arena, &places->halls, hall);
    }
    for (int i = 0; i < blanks; i++)
        VEC_PUSH(figure->arena, &places->halls,
                 (Hall){.name = "", .shape = HALL_OCTAGON, .is_blank = true});
    places->is_form = blanks;
}

static bool read_link(Figure *figure, const char *text, int first, size_t count, Link *link) {
    Strings ends = str_split(figure->arena, text, '-');
    int64_t numbers[2];
    if (ends.count != 2)
        return false;
    for (size_t i = 0; i < 2; i++)
        if (!str_to_integer(str_trim(figure->arena, ends.items[i]), &numbers[i]) ||
            numbers[i] < first || numbers[i] >= first + (int64_t)count)
            return false;
    *link = (Link){(size_t)(numbers[0] - first), (size_t)(numbers[1] - first)};
    return link->from != link->to;
}

static Links read_links(Figure *figure, const Places *places, int first) {
    size_t count = places->halls.count;
    const Value *rows =
        setting_rows(figure, figure->data, "links", "link", 0, MAX_PLACES * DOORS / 2);
    Links links = {0};
    for (size_t i = 1; !value_get(figure->data, "links") && i < count; i++)
        if (!places->halls.items[i].is_blank)
            VEC_PUSH(figure->arena, &links, (Link){i - 1, i});
    int doors[MAX_PLACES] = {0};
    for (size_t i = 0; i < value_count(rows) && !figure_failed(figure); i++) {
        const char *text = setting_text(figure, value_at(rows, i), "link", "");
        Link link;
        if (!read_link(figure, text, first, count, &link))
            figure_error(figure, "the link '%s' must join two places from %d to %d, as in %d-%d",
                         text, first, first + (int)count - 1, first, first + 1);
        else if (++doors[link.from] > DOORS || ++doors[link.to] > DOORS)
            figure_error(figure, "the link '%s' is over the limit of %d to one place", text, DOORS);
        else
            VEC_PUSH(figure->arena, &links, link);
    }
    return links;
}

/* How many plots across give the largest halls. */
static int plots_across(const Figure *figure, size_t count, double *plot) {
    int best = 1;
    *plot = 0;
    for (int across = 1; across <= (int)count; across++) {
        double size = fmin(figure->width / across, figure->height / ceil((double)count / across));
        if (size > *plot) {
            best = across;
            *plot = size;
        }
    }
    return best;
}

static Label hall_key(Figure *figure, const Hall *hall, int number, double room) {
    if (hall->is_blank)
        return label_beside(figure, label_ring(figure, "", KEY_SIZE),
                            label_rule(figure, room - RING_ROOM), 2);
    Label badge = label_badge(figure, str_format(figure->arena, "%d", number), KEY_SIZE);
    LabelStyle style = {.size = 8.5, .bold = true, .align = LABEL_LEFT};
    return label_beside(figure, badge,
                        label_wrapped(figure, hall->name, style, room - badge.width - 2.5, 2), 2.5);
}

static Point key_centre(const Figure *figure, const Places *places, const Hall *hall, Label key) {
    Point centre = places_point(places, hall->site.centre);
    double margin = key.width / 2 + 4;
    return (Point){fmin(fmax(centre.x, margin), figure->width - margin),
                   centre.y + (HALL_RADIUS + 0.5) * places->cell + key.height / 2 + 2};
}

/* Plots are taken as an ox ploughs, so that each hall lies next to the one before. A hall's key
 * stays inside its plot, which is what keeps keys apart. */
static void site_halls(Figure *figure, Places *places, int across, const Label *keys) {
    int count = (int)places->halls.count, down = (count + across - 1) / across;
    bool from_right = rng_below(&figure->rng, 2);
    for (int i = 0; i < count; i++) {
        int row = i / across, in_row = row + 1 < down ? across : count - row * across;
        int column = (row + from_right) % 2 ? in_row - 1 - i % across : i % across;
        int side = (int)fmax(HALL_RADIUS + 1, ceil((keys[i].width / 2 + 4) / places->cell - 0.5));
        int under = HALL_RADIUS + (int)ceil((keys[i].height + 4) / places->cell);
        int left = column * places->columns / in_row + side;
        int right = (column + 1) * places->columns / in_row - 1 - side;
        int top = row * places->rows / down + HALL_RADIUS + 1;
        int bottom = (row + 1) * places->rows / down - 1 - under;
        GridCell centre = {(left + right) / 2, top < bottom ? top : bottom};
        if (left < right)
            centre.x = rng_between(&figure->rng, left, right);
        if (top < bottom)
            centre.y = rng_between(&figure->rng, top, bottom);
        places->halls.items[i].site = (Site){centre, HALL_RADIUS};
    }
}

static void keep_clear(Tunnels *tunnels, const Places *places, Rect box) {
    for (int y = (int)(box.y / places->cell); y * places->cell < box.y + box.height; y++)
        for (int x = (int)(box.x / places->cell); x * places->cell < box.x + box.width; x++)
            tunnels_add_label(tunnels, (GridCell){x, y});
}

static void add_dead_ends(Figure *figure, Places *places, Tunnels *tunnels) {
    for (int i = 0; places->networks.count && i < places->columns * places->rows / 3; i++) {
        Network *network = &places->networks.items[(size_t)i % places->networks.count];
        Route trunk = network->items[rng_below(&figure->rng, network->count)];
        Route branch = tunnels_branch(tunnels, &figure->rng, &trunk);
        if (branch.count)
            VEC_PUSH(figure->arena, network, branch);
    }
}

static bool dig_tunnels(Figure *figure, Places *places, Links *links, const Label *keys,
                        bool dead_ends) {
    Tunnels tunnels = tunnels_new(figure->arena, &figure->rng, places->columns, places->rows);
    const Hall *halls = places->halls.items;
    for (size_t i = 0; i < places->halls.count; i++)
        tunnels_add_site(&tunnels, halls[i].site);
    for (size_t i = 0; i < places->halls.count; i++)
        keep_clear(&tunnels, places,
                   label_box(keys[i], key_centre(figure, places, &halls[i], keys[i])));
    places->networks.count = 0;
    for (size_t i = 0; i < links->count; i++) {
        Link link = links->items[i];
        Network network = {0};
        VEC_PUSH(figure->arena, &network,
                 tunnels_join(&tunnels, halls[link.from].site, halls[link.to].site));
        if (!network.items[0].count) {
            /* It goes first next time, while the ground is still open. */
            memmove(links->items + 1, links->items, i * sizeof link);
            links->items[0] = link;
            return false;
        }
        VEC_PUSH(figure->arena, &places->networks, network);
    }
    if (dead_ends)
        add_dead_ends(figure, places, &tunnels);
    return true;
}

static const char *describe(Figure *figure, const Places *places, const Links *links, int first) {
    Buf alt = {.arena = figure->arena};
    buf_add(&alt, FIGURE_SAY(figure, places->is_form ? "A map to fill in"
                                                     : "A map of places and passages"));
    for (size_t i = 0; i < places->halls.count; i++)
        if (*places->halls.items[i].name)
            buf_format(&alt, "; %zu, %s", i + (size_t)first, places->halls.items[i].name);
    Strings pairs = {0};
    for (size_t i = 0; i < links->count; i++)
        VEC_PUSH(figure->arena, &pairs,
                 FIGURE_SAY(figure, "{one} to {other}|passage",
                            language_digits(figure->arena, (int64_t)links->items[i].from + first),
                            language_digits(figure->arena, (int64_t)links->items[i].to + first)));
    if (pairs.count)
        buf_format(
            &alt, ". %s",
            FIGURE_SAY(figure, "Passages join {pairs}", str_join(figure->arena, &pairs, ", ")));
    return buf_text(&alt);
}

/* Sizes the figure and its grid; returns the number of plots across, or 0 after an error. */
static int choose_grid(Figure *figure, Places *places, double preferred) {
    double count = (double)places->halls.count, least_plot = (PLOT_CELLS + 1) * SMALLEST_CELL;
    double least = ceil(count / fmax(1, floor(figure->width / least_plot))) * least_plot;
    if (preferred == 0) {
        double plot = fmin(fmax(figure->width / 2.6, 110), 175);
        preferred = ceil(count / fmax(1, round(figure->width / plot))) * plot;
    }
    figure->height = figure_fit_height(figure, preferred, least);
    double plot;
    int across = plots_across(figure, places->halls.count, &plot);
    if (plot < least_plot - 0.001) {
        figure_error(figure, "%.0f places do not fit the page; use larger paper or two figures",
                     count);
        return 0;
    }
    /* Under each hall goes a key of up to 23 points, whatever the size of the cells. */
    double cell = fmin(fmin(plot / (PLOT_CELLS + 1), (plot - 23) / (HALL_CELLS + 1.4)), 15);
    places->columns = (int)ceil(figure->width / cell - 0.001);
    places->cell = figure->width / places->columns;
    places->rows = (int)(figure->height / places->cell + 0.001);
    return across;
}

static void draw_places(Figure *figure) {
    const Value *data = figure->data;
    Places places = {.is_cave = setting_choice(figure, data, "walls", "brick cave", 0)};
    places.has_water = setting_flag(figure, data, "water", false);
    bool dead_ends = setting_flag(figure, data, "branches", true);
    int first = setting_first_number(figure, "first", 0);
    double preferred = setting_length(figure, data, "height", 0);
    read_halls(figure, &places);
    Links links = read_links(figure, &places, first);
    int across = figure_failed(figure) ? 0 : choose_grid(figure, &places, preferred);
    if (!across)
        return;
    figure->alt = describe(figure, &places, &links, first);
    Label keys[MAX_PLACES] = {0};
    int plot_columns = places.columns / across;
    double room = fmin((plot_columns - 1) * places.cell - 8, places.is_form ? 84 : 110);
    for (size_t i = 0; i < places.halls.count; i++)
        keys[i] = hall_key(figure, &places.halls.items[i], first + (int)i, room);
    bool dug = false;
    for (int i = 0; i < LAYOUT_TRIES && !dug; i++) {
        site_halls(figure, &places, across, keys);
        dug = dig_tunnels(figure, &places, &links, keys, dead_ends);
    }
    if (!dug) {
        figure_error(figure, "there is no room for every link; give it more height or fewer links");
        return;
    }
    places_draw(figure, &places);
    for (size_t i = 0; i < places.halls.count; i++) {
        Point centre = key_centre(figure, &places, &places.halls.items[i], keys[i]);
        Rect plate = rect_grown(label_box(keys[i], centre), 1.2);
        plate.width += plate.width > plate.height + 1 ? 2 : 0;
        ink_draw_rounded(figure->canvas, plate, 7, places.is_form ? FILL(WHITE) : OUTLINED(0.6));
        label_draw(figure, keys[i], centre);
        Rect hall = rect_around(places_point(&places, places.halls.items[i].site.centre),
                                HALL_RADIUS * places.cell);
        if (!places.halls.items[i].is_blank)
            figure_key(figure, language_digits(figure->arena, first + (int64_t)i),
                       rects_union(hall, plate), KEY_SQUARE);
        else
            label_offer_rule(figure, label_box(keys[i], centre), keys[i].width - RING_ROOM,
                             first + (int64_t)i);
    }
}

static void show_places(Figure *figure, Value *shown) {
    const Value *data = figure->data;
    const Value *halls = setting_rows(figure, data, "places", "name", 0, MAX_PLACES);
    const Value *links = setting_rows(figure, data, "links", "link", 0, MAX_PLACES * DOORS / 2);
    shown_keep(figure, shown, data, "blank walls water branches first height");
    for (size_t i = 0; i < value_count(halls); i++) {
        Value *hall = shown_row(figure);
        shown_keep(figure, hall, value_at(halls, i), "name shape");
        shown_keep_motifs(figure, hall, value_at(halls, i), "motif");
        shown_add_row(figure, shown, "places", hall, "name");
    }
    /* An empty list joins nothing, where none at all joins each hall to the next. */
    if (value_get(data, "links"))
        value_set(figure->arena, shown, "links", value_new(figure->arena, VALUE_LIST));
    for (size_t i = 0; i < value_count(links); i++) {
        Value *link = shown_row(figure);
        shown_keep(figure, link, value_at(links, i), "link");
        shown_add_row(figure, shown, "links", link, "link");
    }
}

const FigureKind FIGURE_PLACES = {
    "places",    "places links blank walls water branches first height",
    true,        draw_places,
    show_places, NULL};
