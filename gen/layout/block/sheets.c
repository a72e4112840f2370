/* Each row of the grid is one item, so a sheet is cut between rows only. Neighbours share their
 * cut lines. A slip's folds divide it into panels of equal height, so that each covers the next. */
#include "layout/block/sheets.h"

#include "layout/block/blocks.h"
#include "layout/block/boxes.h"
#include "layout/block/cards.h"
#include "layout/block/stack.h"
#include "layout/galley/frames.h"

#include <math.h>

#define CARD_WIDTH (54 * MM) /* the least; a playing card is 63 by 88 mm */
#define CARD_SHAPE (88.0 / 63)
#define CARD_MARGIN (2.2 * MM) /* between the cut and the card's border */
#define TALLEST_ROW 0.92       /* of the text block */
#define TABLE_BULK 200         /* a table needs as much more width as this many bytes of text */

typedef struct {
    const Style *style;
    VEC(const Galley *) panels;
    double panel_height; /* of the tallest, padded */
} Cutout;

typedef struct {
    const Place *place;
    const Style *style;
    bool is_cards;
    int across;
    double width; /* of each */
    Padding padding;
    VEC(Cutout) cutouts;
    double tallest;
    bool had_contents, had_credits; /* the flow's, before any cut-out was set */
} Sheet;

static size_t count_children(const DocNode *node) {
    size_t count = 0;
    DOC_EACH_CHILD (child, node)
        count++;
    return count;
}

bool sheets_want_span(const DocNode *sheet) {
    return count_children(sheet) > 2 && sheet->box->cut.width == 0;
}

/* In bytes of text. */
static size_t bulk_of(const DocNode *node) {
    size_t length = node->kind == DOC_TEXT    ? strlen(node->text)
                    : node->kind == DOC_TABLE ? TABLE_BULK
                                              : 0;
    DOC_EACH_CHILD (child, node)
        length += bulk_of(child);
    return length;
}

/* As many as suit the longest text, then as few as need no more rows. */
static int choose_across(const Place *place, const DocNode *node) {
    size_t count = count_children(node), longest = 0;
    DOC_EACH_CHILD (child, node) {
        size_t length = bulk_of(child);
        longest = MAX(length, longest);
    }
    double em = place->flow->geometry.type_size;
    double least = em * (longest < 40 ? 8 : longest < 140 ? 11 : longest < 420 ? 15 : 22);
    if (node->box->kind == CALLOUT_CARD)
        least = longest < 40 ? least : longest < 700 ? CARD_WIDTH : 1.5 * CARD_WIDTH;
    size_t most = (size_t)fmax(1, fmin(MAX_COLUMNS, place->width / least));
    /* Cards keep their size however few there are. */
    if (node->box->kind == CALLOUT_CARD && count < most)
        return (int)fmax(count, floor(place->width / (1.3 * CARD_WIDTH)));
    size_t rows = (count + most - 1) / most;
    return (int)((count + rows - 1) / rows);
}

static double cutout_height(const Cutout *cutout) {
    return cutout->panel_height * cutout->panels.count;
}

static Cutout set_cutout(const Sheet *sheet, const DocNode *node) {
    Padding padding = sheet->padding;
    Cutout cutout = {.style = flow_style(sheet->place->flow, node->box->style)};
    const DocNode *first = node->first, *fold;
    do {
        for (fold = first; fold && (sheet->is_cards || fold->kind != DOC_RULE);)
            fold = fold->next;
        Place panel = place_apart(sheet->place, sheet->width - padding.left - padding.right);
        panel.style = cutout.style;
        if (sheet->is_cards)
            panel.surround = (Padding){padding.top - CARD_MARGIN, padding.right - CARD_MARGIN, 0,
                                       padding.left - CARD_MARGIN};
        panel.verse = false;
        blocks_add_range(&panel, first, fold);
        double height = galley_stack_all(panel.galley).height;
        cutout.panel_height = fmax(cutout.panel_height, height + padding.top + padding.bottom);
        VEC_PUSH(sheet->place->flow->scratch, &cutout.panels, panel.galley);
        first = fold ? fold->next : NULL;
    } while (fold);
    return cutout;
}

/* What is printed once only must not be used up by a setting that is thrown away. */
static void forget_cutouts(Sheet *sheet) {
    sheet->place->flow->has_contents = sheet->had_contents;
    sheet->place->flow->has_credits = sheet->had_credits;
    sheet->cutouts.count = 0;
    sheet->tallest = 0;
}

static void set_cutouts(Sheet *sheet, const DocNode *node, int across) {
    forget_cutouts(sheet);
    sheet->across = across;
    sheet->width = sheet->place->width / across;
    DOC_EACH_CHILD (child, node) {
        Cutout cutout = set_cutout(sheet, child);
        sheet->tallest = fmax(sheet->tallest, cutout_height(&cutout));
        VEC_PUSH(sheet->place->flow->scratch, &sheet->cutouts, cutout);
    }
}

/* Open scissors on the line y = 0, pointing right. */
static void draw_scissors(Canvas *canvas, double x, Colour colour) {
    canvas_rect(canvas, (Rect){x - 2.5, -1, 13, 2}, FILL(WHITE));
    for (int side = -1; side <= 1; side += 2) {
        canvas_circle(canvas, (Point){x, side * 1.9}, 1.25, STROKE(colour, 0.6));
        canvas_line(canvas, (Point){x + 1.1, side * 1.3}, (Point){x + 9, side * -2.1},
                    (Paint){.stroke = colour, .width = 0.8F, .round = true});
    }
}

/* Gives the furthest footnote that it mentions. */
static unsigned draw_cutout(const Sheet *sheet, Canvas *canvas, const Cutout *cutout, Rect box) {
    Flow *flow = sheet->place->flow;
    Paint fold = {.stroke = flow->setter.theme->rule,
                  .width = 0.8F,
                  .dash = 0.1F,
                  .gap = 2.6F,
                  .round = true};
    double height = box.height / cutout->panels.count;
    unsigned notes_end = 0;
    double margin = sheet->is_cards ? CARD_MARGIN : 1;
    frame_draw(&flow->setter, canvas, cutout->style,
               (Rect){box.x + margin, margin, box.width - 2 * margin, box.height - 2 * margin});
    for (size_t i = 0; i < cutout->panels.count; i++) {
        const Galley *panel = cutout->panels.items[i];
        Stack stack = galley_stack_all(panel);
        double top = i * height;
        if (i)
            canvas_line(canvas, (Point){box.x + 3, top}, (Point){box.x + box.width - 3, top}, fold);
        top += sheet->is_cards ? sheet->padding.top : (height - stack.height) / 2;
        stack_draw(flow, canvas, panel, stack, (Point){box.x + sheet->padding.left, top}, 0);
        unsigned end = stack_notes_end(panel, 0, stack.to);
        notes_end = MAX(end, notes_end);
    }
    return notes_end;
}

/* Cards are all alike, and as tall as playing cards if their text comes near that. */
static double row_height(const Sheet *sheet, size_t from, size_t to) {
    const Flow *flow = sheet->place->flow;
    if (sheet->is_cards) {
        double shaped = sheet->width * CARD_SHAPE;
        bool has_room = flow->setter.spacing >= 1 && shaped <= flow->geometry.height / 2;
        return has_room && sheet->tallest > 0.75 * shaped ? fmax(sheet->tallest, shaped)
                                                          : sheet->tallest;
    }
    double height = flow_space(flow, 3.6);
    for (size_t i = from; i < to; i++)
        height = fmax(height, cutout_height(&sheet->cutouts.items[i]));
    return height;
}

static void add_row(const Sheet *sheet, size_t from, size_t to) {
    Flow *flow = sheet->place->flow;
    Colour colour = flow->setter.theme->rule;
    Canvas *grid = canvas_new(flow->setter.arena), *canvas = canvas_new(flow->setter.arena);
    double height = row_height(sheet, from, to), width = sheet->width * (to - from);
    unsigned notes_end = 0;
    /* A row draws its own top line, in case it begins a page. Both rows start the dashes of the
     * line they share at the left, so the two coincide. */
    canvas_line(grid, (Point){0, 0}, (Point){width, 0}, CUT_LINE(colour));
    canvas_line(grid, (Point){0, height}, (Point){width, height}, CUT_LINE(colour));
    for (size_t i = from; i <= to; i++) {
        double x = sheet->width * (i - from);
        canvas_line(grid, (Point){x, 0}, (Point){x, height}, CUT_LINE(colour));
        if (i == to)
            break;
        unsigned end =
            draw_cutout(sheet, grid, &sheet->cutouts.items[i], (Rect){x, 0, sheet->width, height});
        notes_end = MAX(end, notes_end);
    }
    double lead = from ? 0 : 3.5; /* for the scissors' upper half */
    if (!from)
        draw_scissors(grid, 12, colour);
    bool one_row = !from && to == sheet->cutouts.count;
    canvas_place(canvas, grid, one_row ? (sheet->place->width - width) / 2 : 0, lead);
    Item *item = place_add(sheet->place, canvas, height + lead);
    item->notes_end = notes_end;
    item->bond = to < sheet->cutouts.count ? BOND_LINES : BOND_NONE;
}

static bool is_in_cutout(const DocNode *node) {
    for (node = node->parent; node; node = node->parent)
        if (node->kind == DOC_SHEET)
            return true;
    return false;
}

/* False if a single row of the grid would not fit a page. */
static bool set_grid(Sheet *sheet, const DocNode *node) {
    const Flow *flow = sheet->place->flow;
    Padding padding = sheet->padding;
    /* Trying widths within widths would take exponential time. */
    if (is_in_cutout(node) ||
        sheet->place->width - padding.left - padding.right < 6 * flow->setter.body_size)
        return false;
    int across = choose_across(sheet->place, node);
    set_cutouts(sheet, node, across);
    if (sheet->tallest > TALLEST_ROW * flow->geometry.height && across > 1)
        set_cutouts(sheet, node, 1);
    return sheet->tallest <= TALLEST_ROW * flow->geometry.height;
}

void sheets_add(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    if (!node->first)
        return;
    if (node->box->cut.width > 0) {
        cards_add(place, node);
        return;
    }
    DOC_EACH_CHILD (child, node)
        if (child->box->is_back)
            diag_warning(flow->setter.diag, child->loc,
                         "this is printed as one more card; for a back, give the first card a "
                         "size, as in [!card|63x88mm]");
    Sheet sheet = {.place = place,
                   .style = flow_style(flow, node->box->style),
                   .is_cards = node->box->kind == CALLOUT_CARD,
                   .had_contents = flow->has_contents,
                   .had_credits = flow->has_credits};
    double side = 0.45 * flow->setter.body_size + flow_space(flow, 0.4);
    sheet.padding = (Padding){side, side, side, side};
    if (sheet.is_cards) {
        Padding inner = frame_padding(&flow->setter, sheet.style);
        sheet.padding = (Padding){inner.top + CARD_MARGIN, inner.right + CARD_MARGIN,
                                  inner.bottom + CARD_MARGIN, inner.left + CARD_MARGIN};
    }
    if (!set_grid(&sheet, node)) {
        forget_cutouts(&sheet);
        DOC_EACH_CHILD (child, node)
            boxes_add(place, child, flow_style(flow, child->box->style), FRAME_DASHED);
        return;
    }
    bool is_introduced = place_last_bond(place) >= BOND_BOX;
    place_space(place, is_introduced ? 0.3 : sheet.style->before);
    for (size_t from = 0, count = sheet.cutouts.count; from < count; from += sheet.across)
        add_row(&sheet, from, MIN(from + sheet.across, count));
    place_space(place, sheet.style->after);
}
