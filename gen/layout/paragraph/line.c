/* Draws one line of a paragraph. */
#include "layout/paragraph/parts.h"

#include "base/colour.h"
#include "base/raised.h"
#include "doc/entries.h"

#include <math.h>

#define WIDEST_STRETCH 0.9 /* ems a space: a line that needs more looks better left short */
#define OVERHANG 0.55      /* of a mark's width */
#define HIGHLIGHT 0.22     /* of the accent colour */
#define BASELINE 0.42      /* cap heights below the middle of the line */

typedef struct {
    Paragraph *paragraph;
    Canvas *canvas;
    Point pen;
    /* The run being collected in paragraph->glyphs. */
    GlyphRun run;
    Point origin;
    const Element *element;
    Colour colour;
} Line;

/* Shaped afresh, for the kerning and ligatures that it has by itself. */
static Piece part_of_word(const Paragraph *paragraph, Piece piece, size_t from, size_t to,
                          bool hyphen) {
    char text[MAX_WORD_BYTES + 1];
    size_t length = to - from;
    if (length)
        memcpy(text, piece.word->text + from, length);
    text[length] = '-';
    const Span *span = span_of(paragraph, &piece);
    piece.kind = PIECE_WORD;
    piece.start += (uint32_t)from;
    piece.word = word_shape(span->shaper, text, length + hyphen);
    piece.width = piece.word->width * span->size;
    return piece;
}

static void collect_pieces(Paragraph *paragraph, const Stop *start, const Stop *end) {
    Position from = start->next, to = end->end;
    uint32_t limit = to.piece + (to.offset > 0);
    paragraph->line.count = 0;
    for (uint32_t i = from.piece; i < limit; i++) {
        Piece piece = paragraph->pieces.items[i];
        size_t skipped = i == from.piece ? from.offset : 0;
        bool hyphen = i + 1 == limit && end->kind == STOP_HYPHEN;
        if (i == to.piece)
            piece = part_of_word(paragraph, piece, skipped, to.offset, hyphen);
        else if (skipped)
            piece = part_of_word(paragraph, piece, skipped, piece.word->length, false);
        else if (hyphen)
            piece = part_of_word(paragraph, piece, 0, 0, true);
        VEC_PUSH(paragraph->setter->arena, &paragraph->line, piece);
    }
}

/* Gives the slack to the pieces that fill, or to the spaces. Returns what is left of it. */
static double share_slack(Paragraph *paragraph, double room, bool justify) {
    Piece *pieces = paragraph->line.items;
    double slack = room, glue = 0;
    int fills = 0, spaces = 0;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        slack -= pieces[i].width;
        fills += pieces[i].fills;
        spaces += pieces[i].kind == PIECE_SPACE;
        glue += pieces[i].kind == PIECE_SPACE ? pieces[i].width : 0;
    }
    bool to_fills = fills && slack > 0;
    bool to_spaces =
        !to_fills && glue > 0 &&
        (slack < -HAIR || (justify && slack <= spaces * WIDEST_STRETCH * paragraph->type.size));
    for (size_t i = 0; i < paragraph->line.count; i++) {
        if (to_fills && pieces[i].fills)
            pieces[i].width += slack / fills;
        else if (to_spaces && pieces[i].kind == PIECE_SPACE)
            pieces[i].width *= 1 + fmax(slack / glue, -0.5);
    }
    return to_fills || to_spaces ? 0 : fmax(slack, 0);
}

/* Light marks hang partly into the margin, so that a justified edge looks straight. */
static double overhang(const Paragraph *paragraph) {
    const Piece *last = paragraph->line.count ? &VEC_LAST(&paragraph->line) : NULL;
    if (!last || last->kind != PIECE_WORD || !last->word->run_count)
        return 0;
    const GlyphRun *run = &last->word->runs[last->word->run_count - 1];
    const Glyph *glyph = &run->glyphs[run->count - 1];
    if (glyph->text_length != 1 || !strchr("-.,", *glyph->text))
        return 0;
    return fmin(OVERHANG * glyph->advance * run->size * span_of(paragraph, last)->size,
                MOST_OVERHANG);
}

static void flush_run(Line *line) {
    Paragraph *paragraph = line->paragraph;
    if (!paragraph->glyphs.count)
        return;
    line->run.count = paragraph->glyphs.count;
    line->run.glyphs =
        arena_copy(line->canvas->arena, paragraph->glyphs.items, line->run.count * sizeof(Glyph));
    canvas_glyphs(line->canvas, line->run, line->origin, line->colour)->element = line->element;
    paragraph->glyphs.count = 0;
}

/* Copied or read aloud, -2 with a raised 1 must not be -21. */
static Glyph as_copied(const Span *span, Glyph glyph) {
    const char *shifted = span->node->kind != DOC_NOTE_REF && glyph.text_length == 1
                              ? raised_character(*glyph.text, span->rise < 0)
                              : NULL;
    if (shifted) {
        glyph.text = shifted;
        glyph.text_length = (uint16_t)strlen(shifted);
    }
    return glyph;
}

static void draw_word(Line *line, const Span *span, const Piece *piece) {
    Paragraph *paragraph = line->paragraph;
    Point at = {line->pen.x, line->pen.y - span->rise};
    for (size_t r = 0; r < piece->word->run_count; r++) {
        const GlyphRun *run = &piece->word->runs[r];
        float size = (float)(run->size * span->size);
        if (run->font != line->run.font || size != line->run.size || at.y != line->origin.y ||
            span->element != line->element || !colour_eq(span->colour, line->colour))
            flush_run(line);
        if (!paragraph->glyphs.count) {
            line->run = (GlyphRun){.font = run->font, .size = size};
            line->origin = at;
            line->element = span->element;
            line->colour = span->colour;
        }
        VEC_RESERVE(paragraph->setter->arena, &paragraph->glyphs, run->count);
        Glyph *glyphs = paragraph->glyphs.items + paragraph->glyphs.count;
        memcpy(glyphs, run->glyphs, run->count * sizeof *glyphs);
        paragraph->glyphs.count += run->count;
        for (size_t i = 0; span->rise != 0 && i < run->count; i++)
            glyphs[i] = as_copied(span, glyphs[i]);
        double width = run->width * span->size;
        if (piece->kind == PIECE_SPACE && width != piece->width) {
            width = piece->width;
            VEC_LAST(&paragraph->glyphs).advance = piece->width / size;
        }
        line->run.width += width;
        at.x += width;
    }
}

static void draw_page_number(Line *line, const Piece *piece) {
    const Span *span = span_of(line->paragraph, piece);
    Piece number = {.word = (Word *)citation_word(line->paragraph, span)};
    Point pen = line->pen;
    flush_run(line);
    line->pen.x += piece->width - number.word->width * span->size;
    draw_word(line, span, &number);
    line->pen = pen;
}

/* In a tint that is far from the text's colour, whatever the ground is. */
static void draw_highlights(const Line *line) {
    const Paragraph *paragraph = line->paragraph;
    double x = line->pen.x, left = x, em = paragraph->type.size;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        const Piece *piece = &paragraph->line.items[i];
        const Span *span = span_of(paragraph, piece);
        x += piece->width;
        if (!span->highlighted)
            left = x;
        else if (i + 1 == paragraph->line.count || !span_of(paragraph, piece + 1)->highlighted)
            canvas_rect(
                line->canvas,
                (Rect){left - 0.08 * em, line->pen.y - 0.82 * em, x - left + 0.16 * em, 1.08 * em},
                FILL(colour_mix(colour_against(paragraph->style->colour),
                                paragraph->setter->theme->accent, HIGHLIGHT)))
                ->element = &ARTIFACT;
    }
}

static void draw_pieces(Line *line) {
    const Paragraph *paragraph = line->paragraph;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        const Piece *piece = &paragraph->line.items[i];
        if (piece->word) {
            draw_word(line, span_of(paragraph, piece), piece);
        } else if (piece->kind == PIECE_PAGE) {
            draw_page_number(line, piece);
        } else if (piece->kind != PIECE_SOFT_HYPHEN) {
            flush_run(line);
            mark_draw(paragraph, line->canvas, span_of(paragraph, piece), line->pen, piece->width);
        }
        line->pen.x += piece->width;
    }
}

/* A screen reader joins a paragraph's lines, so a line keeps its last space, with no width. */
static void draw_closing_space(Line *line, const Stop *end) {
    const Paragraph *paragraph = line->paragraph;
    if (!paragraph->glyphs.count || end->next.piece == end->end.piece ||
        end->next.piece == paragraph->pieces.count)
        return;
    const Span *span = span_of(paragraph, &VEC_LAST(&paragraph->line));
    draw_word(line, span, &(Piece){.kind = PIECE_SPACE, .word = word_shape(span->shaper, " ", 1)});
}

static void draw_rule(const Line *line, double left, double right, double drop, double thickness) {
    double y = line->pen.y + drop;
    canvas_line(line->canvas, (Point){left, y}, (Point){right, y},
                STROKE(line->paragraph->style->colour, thickness))
        ->element = &ARTIFACT;
}

static void draw_link(const Line *line, const DocNode *link, Rect box) {
    Setter *setter = line->paragraph->setter;
    const char *target =
        link->target ? str_format(setter->arena, "#%s", link->target->anchor) : link->text;
    canvas_link(line->canvas, target, box)->element = setter_element(setter, link);
    if (!link->target || !(link->cites_page || link->is_quiet || link->parent->kind == DOC_PLACES ||
                           setter->cites_links))
        draw_rule(line, box.x, box.x + box.width, 0.16 * line->paragraph->type.size, 0.3);
}

/* Links, strikes and footnotes, which belong to stretches of pieces. */
static void draw_trimmings(const Line *line, double left, Slice *slice) {
    const Paragraph *paragraph = line->paragraph;
    const Piece *pieces = paragraph->line.items;
    const Span none = {0};
    double x = left, link_left = left, strike_left = left;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        const Span *span = span_of(paragraph, &pieces[i]);
        const Span *next =
            i + 1 < paragraph->line.count ? span_of(paragraph, &pieces[i + 1]) : &none;
        x += pieces[i].width;
        if (span->link && span->link != next->link)
            draw_link(line, span->link, (Rect){link_left, 0, x - link_left, slice->height});
        if (span->struck && !next->struck)
            draw_rule(line, strike_left, x, -0.25 * paragraph->type.size,
                      0.055 * paragraph->type.size);
        if (span->node && span->node->kind == DOC_NOTE_REF && span != next)
            VEC_PUSH(paragraph->setter->arena, &slice->notes, span->node->target);
        link_left = span->link != next->link ? x : link_left;
        strike_left = span->struck ? strike_left : x;
    }
}

/* An entry's heading, or the badge that opens it, leads to the nearest map that shows it. */
static void draw_way_to_map(const Line *line, double left, double height) {
    const Paragraph *paragraph = line->paragraph;
    const DocNode *block = paragraph->block;
    const DocNode *entry = block && block->kind == DOC_PARAGRAPH ? block->first : block;
    if (!entry || !entry->is_entry || !paragraph->line.count)
        return;
    Arena *arena = paragraph->setter->arena;
    double width = entry == block ? line->pen.x - left : paragraph->line.items[0].width;
    canvas_link(line->canvas, str_format(arena, "#%s", entries_map_anchor(arena, entry)),
                (Rect){left, 0, width, height})
        ->element = setter_element(paragraph->setter, block);
}

/* Marks the line with each mention that starts on it. */
static void draw_mentions(Paragraph *paragraph, Canvas *canvas, const Stop *end) {
    size_t limit = end->next.piece < paragraph->pieces.count
                       ? paragraph->pieces.items[end->next.piece].start + end->next.offset
                       : SIZE_MAX;
    for (; paragraph->mentions_drawn < paragraph->mentions.count; paragraph->mentions_drawn++) {
        const Mention *mention = &paragraph->mentions.items[paragraph->mentions_drawn];
        if (mention->at >= limit)
            break;
        canvas_anchor(canvas, mention->node->anchor, (Point){0, 0})->element =
            setter_element(paragraph->setter, paragraph->block);
    }
}

Slice paragraph_draw_line(Paragraph *paragraph, const Stop *start, const Stop *end,
                          Measure measure) {
    const Style *style = paragraph->style;
    const TextStyle *type = &paragraph->type;
    collect_pieces(paragraph, start, end);
    double left = paragraph_indent(measure, start);
    bool justify = paragraph_is_justified(paragraph) && end->kind != STOP_FORCED;
    double slack = share_slack(
        paragraph,
        paragraph_right_edge(measure, start) - left + (justify ? overhang(paragraph) : 0), justify);
    left += style->align == ALIGN_CENTRE ? slack / 2 : style->align == ALIGN_RIGHT ? slack : 0;

    Slice slice = {.height = setter_leading(paragraph->setter, style)};
    for (size_t i = 0; i < paragraph->line.count; i++)
        if (!paragraph->line.items[i].word)
            slice.height =
                fmax(slice.height, mark_height(span_of(paragraph, &paragraph->line.items[i])));
    double cap_height = font_info(family_face(type->family, false, false))->cap_height;
    slice.baseline = slice.height / 2 + BASELINE * fmin(fmax(cap_height, 0.5), 0.8) * type->size;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        const Piece *piece = &paragraph->line.items[i];
        if (piece->kind == PIECE_PICTURE)
            slice.height = fmax(slice.height, mark_depth(span_of(paragraph, piece), piece->width));
    }

    Line line = {.paragraph = paragraph,
                 .canvas = canvas_new(paragraph->setter->arena),
                 .pen = {left, slice.baseline}};
    draw_highlights(&line);
    draw_pieces(&line);
    draw_closing_space(&line, end);
    flush_run(&line);
    if (!start->next.piece)
        draw_way_to_map(&line, left, slice.height);
    draw_trimmings(&line, left, &slice);
    draw_mentions(paragraph, line.canvas, end);
    if (setter_is_tracing(paragraph->setter))
        paragraph_trace_line(paragraph, line.canvas, end,
                             (Rect){left, 0, line.pen.x - left, slice.height}, measure.width);
    slice.canvas = line.canvas;
    slice.width = line.pen.x;
    return slice;
}
