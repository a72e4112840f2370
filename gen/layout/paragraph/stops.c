/* Lists the places where a line may end, each with running totals, so that any line between two of
 * them is measured by subtraction. */
#include "layout/paragraph/parts.h"

#define SPLIT_ALLOWANCE 0.1 /* ems: the halves of a split word lose their kerning and ligatures */

static void add_stop(Paragraph *paragraph, Stop stop) {
    VEC_PUSH(paragraph->setter->arena, &paragraph->stops, stop);
}

static double hyphen_width(const Span *span) {
    return word_shape(span->shaper, "-", 1)->width * span->size;
}

static const Hyphenator *hyphenator_of(Paragraph *paragraph) {
    const Doc *doc = paragraph->setter->doc;
    if (!paragraph->hyphenator_sought)
        paragraph->hyphenator = hyphenation_load(paragraph->setter->fonts, paragraph->setter->diag,
                                                 (SrcLoc){doc->root->loc.file, 0}, doc->language);
    paragraph->hyphenator_sought = true;
    return paragraph->hyphenator;
}

static bool is_white(const Piece *piece) {
    return piece->kind == PIECE_SPACE || piece->kind == PIECE_GAP || piece->kind == PIECE_NEWLINE;
}

static Position after(Position place, const Piece *piece) {
    place.x += piece->width;
    place.glue += piece->kind == PIECE_SPACE ? piece->width : 0;
    place.fills += piece->fills;
    place.piece++;
    return place;
}

/* Part of a compound, of a word whose author marked its divisions, or of one in two styles. */
static bool is_joined(const Paragraph *paragraph, uint32_t index) {
    const Piece *piece = &paragraph->pieces.items[index];
    if (piece->word->text[piece->word->length - 1] == '-')
        return true;
    if (index + 1 < paragraph->pieces.count && piece[1].kind == PIECE_SOFT_HYPHEN)
        return true;
    if (!index || is_white(piece - 1))
        return false;
    return piece[-1].kind == PIECE_SOFT_HYPHEN ||
           (piece[-1].word && piece[-1].word->text[piece[-1].word->length - 1] == '-');
}

static void add_stops_in_word(Paragraph *paragraph, Position start, bool too_wide) {
    const Piece *piece = &paragraph->pieces.items[start.piece];
    const Span *span = span_of(paragraph, piece);
    Word *word = piece->word;
    /* Plain text is all verbatim, for its spaces, but only code must not be hyphenated. */
    bool is_prose =
        !span->verbatim || (!paragraph->block && paragraph->style->family != FAMILY_CODE);
    bool hyphenate = is_prose && (too_wide || !is_joined(paragraph, start.piece));
    uint64_t hyphens = hyphenate ? word_hyphens(word, hyphenator_of(paragraph)) : 0;
    for (uint32_t offset = 1; (hyphens || too_wide) && offset < word->length; offset++) {
        bool at_hyphen = (hyphens >>= 1) & 1;
        if (!at_hyphen && !(too_wide && word_can_split(word->text, offset)))
            continue;
        Position place = start;
        place.offset = offset;
        place.x += word_width_before(word, offset) * span->size;
        Stop stop = {place, place, .kind = at_hyphen ? STOP_HYPHEN : STOP_SPLIT,
                     .in_name = word->text[0] >= 'A' && word->text[0] <= 'Z'};
        stop.end.x +=
            (at_hyphen ? hyphen_width(span) : 0) + (too_wide ? SPLIT_ALLOWANCE * span->size : 0);
        add_stop(paragraph, stop);
    }
}

/* The stop that closes the unbreakable chunk of pieces at `place`. */
static Stop chunk_end(const Paragraph *paragraph, Position place) {
    Stop stop = {.end = place};
    const Piece *piece;
    do {
        piece = &paragraph->pieces.items[place.piece];
        place = after(place, piece);
        if (!is_white(piece))
            stop.end = place;
    } while (place.piece < paragraph->pieces.count && piece->kind != PIECE_NEWLINE &&
             !(piece->break_after && piece[1].kind != PIECE_NEWLINE));
    stop.next = place;
    if (piece->kind == PIECE_NEWLINE || place.piece == paragraph->pieces.count) {
        stop.kind = STOP_FORCED;
    } else if (piece->kind == PIECE_SOFT_HYPHEN) {
        stop.kind = STOP_HYPHEN;
        stop.end.x += hyphen_width(span_of(paragraph, piece));
    } else {
        stop.kind = is_white(piece) ? STOP_SPACE : STOP_DASH;
    }
    return stop;
}

void paragraph_find_stops(Paragraph *paragraph, double room, bool hyphenate) {
    paragraph->stops.count = 0;
    add_stop(paragraph, (Stop){.kind = STOP_FORCED});
    for (Position start = {0}; start.piece < paragraph->pieces.count;) {
        Stop stop = chunk_end(paragraph, start);
        bool too_wide = stop.end.x - start.x > room + HAIR;
        Position inked = start; /* the end of the last piece that was not white */
        for (Position place = start; (too_wide || hyphenate) && place.piece < stop.end.piece;) {
            const Piece *piece = &paragraph->pieces.items[place.piece];
            if (too_wide && place.piece > start.piece && !is_white(piece)) {
                /* Even an indent may be wider than the line, but to drop one is a last resort. */
                bool is_at_space = is_white(piece - 1) && inked.piece > start.piece;
                add_stop(paragraph,
                         (Stop){inked, place, .kind = is_at_space ? STOP_DASH : STOP_SPLIT});
            }
            if (piece->kind == PIECE_WORD)
                add_stops_in_word(paragraph, place, too_wide);
            place = after(place, piece);
            inked = is_white(piece) ? inked : place;
        }
        add_stop(paragraph, stop);
        start = stop.next;
    }
    if (paragraph->stops.count == 1)
        add_stop(paragraph, (Stop){.kind = STOP_FORCED});
}
