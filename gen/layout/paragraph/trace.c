/* Notes on a drawn line which rolls and source lines each part of it came from. */
#include "layout/paragraph/parts.h"

static void add_run(Paragraph *paragraph, const Spot *spot, SrcLoc loc, double left, double right) {
    TraceRun *last = paragraph->runs.count ? &VEC_LAST(&paragraph->runs) : NULL;
    if (last && last->spot == spot && last->loc.line == loc.line && last->loc.file == loc.file)
        last->right = (float)right;
    else
        VEC_PUSH(paragraph->setter->arena, &paragraph->runs,
                 (TraceRun){spot, loc, (float)left, (float)right});
}

/* Only the first `length` bytes of the word were written. An added hyphen goes with the last. */
static void add_word(Paragraph *paragraph, const Piece *piece, size_t length, double x) {
    const Span *span = span_of(paragraph, piece);
    SrcLoc loc = paragraph->title_part ? paragraph->title_part->loc : span->loc;
    double left = x;
    for (size_t at = piece->start, until;; at = until) {
        const Spot *spot = stretches_find(&paragraph->stretches, at, &until);
        bool is_last = until >= piece->start + length;
        double right =
            x + (is_last ? piece->width
                         : word_width_before(piece->word, until - piece->start) * span->size);
        add_run(paragraph, spot, loc, left, right);
        left = right;
        if (is_last)
            return;
    }
}

/* A track of boxes is set in groups, but read out once. */
static const char *reading_of_mark(const Paragraph *paragraph, const Piece *piece) {
    const Span *span = span_of(paragraph, piece);
    if (span->kind == PIECE_BOXES)
        return piece->span && span[-1].node == span->node ? "" : span->element->alt;
    if (span->kind == PIECE_PICTURE)
        return span->element->alt;
    return span->kind == PIECE_BADGE ? span->node->text : "___";
}

void paragraph_trace_line(Paragraph *paragraph, Canvas *canvas, const Stop *end, Rect ink,
                          double measure) {
    Setter *setter = paragraph->setter;
    Buf *text = &paragraph->reading;
    buf_truncate(text, 0);
    paragraph->runs.count = 0;
    double x = ink.x;
    for (size_t i = 0; i < paragraph->line.count; i++) {
        const Piece *piece = &paragraph->line.items[i];
        if (piece->kind == PIECE_WORD) {
            size_t length =
                piece->word->length - (i + 1 == paragraph->line.count && end->kind == STOP_HYPHEN);
            buf_add_n(text, piece->word->text, length);
            add_word(paragraph, piece, length, x);
        } else if (piece->kind >= PIECE_BOXES && piece->kind <= PIECE_PICTURE) {
            buf_add(text, reading_of_mark(paragraph, piece));
            add_word(paragraph, piece, 1, x);
        } else if (piece->kind == PIECE_PAGE) {
            const Word *number = citation_word(paragraph, span_of(paragraph, piece));
            buf_add_n(text, number->text, number->length);
        } else if (piece->kind != PIECE_SOFT_HYPHEN && !str_ends(buf_text(text), " ")) {
            buf_add_char(text, ' ');
        }
        x += piece->width;
    }
    if (end->kind == STOP_SPACE || end->kind == STOP_FORCED)
        buf_add_char(text, ' ');

    const DocNode *block = paragraph->block;
    size_t count = paragraph->runs.count;
    Trace trace = {.box = block ? (Rect){0, 0, measure, ink.height} : ink,
                   .loc = count   ? paragraph->runs.items[0].loc
                          : block ? block->loc
                                  : NO_LOC,
                   .text = str_copy(setter->arena, buf_text(text)),
                   .runs =
                       arena_copy(setter->arena, paragraph->runs.items, count * sizeof(TraceRun)),
                   .run_count = count};
    canvas_trace(canvas, arena_copy(setter->arena, &trace, sizeof trace))->element =
        block ? setter_element(setter, block) : NULL;
}
