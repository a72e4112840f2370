#include "layout/paragraph/parts.h"

#include <math.h>

#define NARROWEST 1.0 /* points: deep nesting can leave a measure with no width at all */

static Paragraph *begin(Setter *setter, const DocNode *block, const Style *style) {
    if (!setter->paragraph) {
        setter->paragraph = NEW(setter->arena, Paragraph);
        setter->paragraph->text.arena = setter->paragraph->breaks.arena = setter->arena;
        setter->paragraph->reading.arena = setter->arena;
    }
    Paragraph *paragraph = setter->paragraph;
    paragraph->setter = setter;
    paragraph->block = block;
    paragraph->title_part = NULL;
    paragraph->skipped = paragraph->mentions_drawn = 0;
    paragraph->style = style;
    if (setter->box && !style->fill.visible) {
        paragraph->in_box = *style;
        paragraph->in_box.colour = setter_legible(setter, style->colour);
        paragraph->in_box.strong = setter_legible(setter, style->strong);
        paragraph->in_box.marker = setter_legible(setter, style->marker);
        paragraph->style = &paragraph->in_box;
    }
    paragraph->type = setter_text_style(setter, style);
    /* Figures that are to line up down a column must be of one width. */
    paragraph->type.tabular = block && block->kind == DOC_CELL && style->align >= ALIGN_CENTRE;
    return paragraph;
}

/* A heading's later lines start under its first word, clear of its badge. */
static Measure hang_from_badge(const Paragraph *paragraph, Measure measure) {
    const Piece *pieces = paragraph->pieces.items;
    if (paragraph->block && paragraph->block->kind == DOC_HEADING &&
        paragraph->style->align < ALIGN_CENTRE && paragraph->pieces.count > 2 &&
        pieces[0].kind == PIECE_BADGE && pieces[1].kind == PIECE_SPACE)
        measure.indent =
            fmin(measure.first_indent + pieces[0].width + pieces[1].width, measure.width / 2);
    return measure;
}

static Slices set_lines(Paragraph *paragraph, Measure measure) {
    measure.width = fmax(measure.width, NARROWEST);
    double spare = fmax(0, measure.width - NARROWEST - measure.notch.left - measure.notch.right);
    measure.first_indent = fmin(measure.first_indent, spare);
    measure.indent = fmin(measure.indent, spare);
    paragraph_cut(paragraph, fmax(paragraph_room(measure), NARROWEST));
    measure = hang_from_badge(paragraph, measure);
    paragraph_fit(paragraph, measure);

    size_t count = paragraph->chosen.count;
    Slices lines = {NEW_ARRAY(paragraph->setter->arena, Slice, count), count, count};
    for (size_t i = 0; i < count; i++) {
        const Stop *end = &paragraph->stops.items[paragraph->chosen.items[count - 1 - i]];
        lines.items[i] =
            paragraph_draw_line(paragraph, &paragraph->stops.items[end->from], end, measure);
        lines.items[i].keep_with_next = i + 1 < count && (i == 0 || i + 2 == count);
    }
    return lines;
}

Slices paragraph_set(Setter *setter, const DocNode *block, const Style *style, Measure measure) {
    Paragraph *paragraph = begin(setter, block, style);
    paragraph_gather(paragraph);
    Initial initial = measure.initial && !measure.notch.lines && style->align < ALIGN_CENTRE
                          ? initial_take(paragraph, measure.initial, measure.width)
                          : (Initial){0};
    if (initial.canvas)
        measure.notch = (Notch){initial.lines, .left = initial.width};
    Slices lines = set_lines(paragraph, measure);
    if (initial.canvas)
        initial_draw(setter->arena, initial, &lines);
    return lines;
}

Slices paragraph_set_text(Setter *setter, const char *text, SrcLoc loc, const Style *style,
                          Measure measure) {
    Paragraph *paragraph = begin(setter, NULL, style);
    paragraph_gather_text(paragraph, text, loc);
    return set_lines(paragraph, measure);
}

Widths paragraph_widths(Setter *setter, const DocNode *block, const Style *style) {
    Paragraph *paragraph = begin(setter, block, style);
    paragraph_gather(paragraph);
    paragraph_cut(paragraph, INFINITY);
    paragraph_find_stops(paragraph, INFINITY, false);
    Widths widths = {0};
    const Stop *stops = paragraph->stops.items, *line_start = stops;
    for (const Stop *stop = stops + 1; stop < stops + paragraph->stops.count; stop++) {
        widths.min = fmax(widths.min, stop->end.x - stop[-1].next.x);
        widths.max = fmax(widths.max, stop->end.x - line_start->next.x);
        line_start = stop->kind == STOP_FORCED ? stop : line_start;
    }
    return widths;
}
