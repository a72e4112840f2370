/* Figures, drawn for a desk and for a phone. */
#include "base/art_limit.h"
#include "base/bounds.h"
#include "html/page.h"

#include <math.h>

/* Widths to draw at, in points. A phone gets a drawing of its own, so that labels stay legible. */
#define WIDE_WIDTH 480
#define PHONE_WIDTH 270
#define POINTER 16 /* what a mouse can be sure of hitting, and a thumb */
#define THUMB 39
#define WIDEST (50 * INCH)
#define TALLEST 1.4      /* times the width */
#define PHONE_SHRINK 0.8 /* a drawing that a phone shrinks no further serves there too */

static Drawing draw_at(Page *page, Diag *diag, const DocNode *node, double width, bool for_phone) {
    FigureSpace space = {.arena = diag->arena,
                         .diag = diag,
                         .assets = page->assets,
                         .fonts = page->web.fonts,
                         .language = page->doc->words,
                         .label_family = page->families[FAMILY_SANS],
                         .width = width,
                         .max_height = width * TALLEST,
                         .scale = 1,
                         .is_for_players = page->doc->manuscript->edition == EDITION_PLAYER,
                         .fingertip = for_phone ? THUMB : POINTER,
                         .wants_play = !for_phone};
    return figure_draw(&space, node->text, node->data, node->loc);
}

static double width_for(const DocNode *node) {
    const Fitting *fitting = node->fitting;
    double whole =
        fitting->place || figure_is_wide(node->text, node->data) ? WIDE_WIDTH : COLUMN_WIDTH;
    if (fitting->width.amount > 0 && !fitting->place)
        return fitting_length(fitting->width, whole);
    return fitting_is_beside(fitting) ? COLUMN_WIDTH * USUAL_BESIDE : whole;
}

/* A page has no edge, so a figure that needs more room is given it, and scaled to fit. */
static Drawing draw_roomily(Page *page, Diag *diag, Arena *scratch, const DocNode *node) {
    for (int width = (int)width_for(node);; width *= 2) {
        Diag attempt = {.arena = scratch};
        Drawing drawing = draw_at(page, &attempt, node, width, false);
        if (drawing.canvas || width > WIDEST) {
            diag_merge(diag, &attempt);
            return drawing;
        }
    }
}

static void write_drawing(Page *page, const DocNode *node, const char *class,
                          const Drawing *drawing) {
    if (drawing->has_own_colours)
        class = str_format(page->arena, "%s coloured", class);
    html_open_markable(page, class, drawing);
    page_open_drawing(page, class, (Size){drawing->width, drawing->height},
                      page_width(page, drawing->width));
    markup_set(page->out, "role", html_is_map(page, node, drawing) ? "group" : "img");
    markup_set(page->out, "aria-label", drawing->alt);
    vectors_draw(page->vectors, page->out, drawing->canvas);
    html_map_keys(page, node, drawing);
    markup_close(page->out);
    html_close_markable(page, node, drawing);
}

void html_figure(Page *page, const DocNode *node) {
    if (page->art_bytes > MAX_ART_BYTES)
        return;
    Arena *scratch = arena_new();
    Drawing drawing = draw_roomily(page, page->diag, scratch, node), for_phone = {0};
    if (drawing.width * PHONE_SHRINK > PHONE_WIDTH || drawing.markables.count)
        for_phone = draw_at(page, &(Diag){.arena = scratch}, node,
                            fmin(PHONE_WIDTH, width_for(node)), true);
    if (drawing.canvas && art_limit_spend(&page->art_bytes, canvas_art_bytes(drawing.canvas),
                                          page->diag, node->loc)) {
        html_open_figure(page, node->fitting, (Length){drawing.width, false});
        if (html_is_map(page, node, &drawing))
            html_name_map(page, node);
        write_drawing(page, node, for_phone.canvas ? "art for-desk" : "art", &drawing);
        if (for_phone.canvas)
            write_drawing(page, node, "art for-phone", &for_phone);
        if (drawing.play)
            html_card_buttons(page, drawing.play);
        html_close_figure(page, node->caption);
    }
    arena_free(scratch);
}
