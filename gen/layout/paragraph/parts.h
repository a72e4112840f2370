/* parts.h - the stages of setting a paragraph. Private to this folder.
 *
 * Inlines are gathered into one text with spans, which is cut into pieces (words, spaces, marks).
 * Stops are the places where a line may end; the best chain of them is chosen, and each line drawn.
 * Every array is used again for the next paragraph, so only what is drawn takes new memory.
 */
#ifndef LAYOUT_PARAGRAPH_PARTS_H
#define LAYOUT_PARAGRAPH_PARTS_H

#include "draw/trace.h"
#include "layout/paragraph/paragraph.h"
#include "text/word.h"

#define HAIR 0.01 /* points: widths that differ by less are the same */

typedef enum {
    PIECE_WORD,
    PIECE_SPACE,
    PIECE_SOFT_HYPHEN,
    PIECE_NEWLINE,
    PIECE_GAP, /* after tick boxes */
    PIECE_BOXES,
    PIECE_BLANK,
    PIECE_BADGE,
    PIECE_PICTURE,
    PIECE_PUSH, /* {{right}} */
    PIECE_PAGE, /* a page number, in room that is the same whatever it is */
} PieceKind;

/* A stretch of the text in one look; or a mark, for which the text has a one-byte stand-in. */
typedef struct {
    size_t end;
    PieceKind kind; /* PIECE_WORD for any text */
    int boxes;
    float gap;                  /* the width of a PIECE_GAP */
    const DocNode *node, *link; /* either may be NULL */
    const Element *element;
    Shaper *shaper;
    double size, rise;
    SrcLoc loc;
    Colour colour;
    const Image *image; /* of a PIECE_PICTURE */
    bool struck, highlighted;
    bool verbatim; /* spaces are kept, and words are not hyphenated */
} Span;

/* What an inline takes from those round it. */
typedef struct {
    TextStyle type;
    Span span;
} Look;

typedef struct {
    const DocNode *node;
    size_t at; /* in the text */
} Mention;

typedef struct {
    Word *word; /* of a word or a space */
    uint32_t span;
    uint32_t start; /* in the text */
    float width;    /* the least, for a piece that fills */
    uint8_t kind;
    bool break_after;
    bool fills; /* takes up the line's slack */
} Piece;

/* A place in the pieces, with the totals of what comes before it. */
typedef struct {
    double x, glue; /* all widths, and those of spaces */
    uint32_t piece, offset, fills;
} Position;

typedef enum {
    STOP_SPACE,
    STOP_DASH,   /* or any other break that needs no space */
    STOP_HYPHEN, /* one is added */
    STOP_SPLIT,  /* anywhere in what is too wide for a line */
    STOP_FORCED  /* a line break, and each end of the paragraph */
} StopKind;

typedef struct {
    Position end, next; /* of this line and the next: spaces fall between */
    double cost;        /* of the best chain of lines that ends here */
    uint32_t from;      /* the stop before it in that chain */
    int line;           /* how many lines that chain has */
    uint8_t kind;
    bool in_name; /* a hyphen in a word with a capital */
} Stop;

typedef struct Paragraph {
    Setter *setter;
    const Style *style;
    Style in_box;         /* what `style` points to, if its colours had to change */
    const DocNode *block; /* NULL for plain text */
    TextStyle type;
    Buf text, breaks;
    size_t skipped; /* bytes of the text that a drop capital has taken */
    VEC(Span) spans;
    VEC(Mention) mentions;
    size_t mentions_drawn;
    VEC(Piece) pieces;
    VEC(Stop) stops;
    VEC(uint32_t) chosen; /* stops, from the paragraph's end back to its start */
    VEC(Piece) line;
    VEC(Glyph) glyphs;
    const Hyphenator *hyphenator;
    bool hyphenator_sought;

    /* Only while tracing. */
    const TitlePart *title_part; /* that plain text is, or NULL */
    Stretches stretches;         /* of `text` */
    VEC(TraceRun) runs;
    Buf reading;
} Paragraph;

static inline const Span *span_of(const Paragraph *paragraph, const Piece *piece) {
    return &paragraph->spans.items[piece->span];
}

/* spans.c: each fills `text` and `spans`. */
void paragraph_gather(Paragraph *paragraph);
void paragraph_gather_text(Paragraph *paragraph, const char *text, SrcLoc loc);
void span_add(Paragraph *paragraph, const Look *look, PieceKind kind, const char *text);

/* citations.c */
void citation_add(Paragraph *paragraph, const Look *look, const DocNode *link);
void citation_add_places(Paragraph *paragraph, const Look *look, const DocNode *places);
/* Of a PIECE_PAGE. */
double citation_width(const Paragraph *paragraph, const Span *span);
const Word *citation_word(const Paragraph *paragraph, const Span *span);

/* initial.c */
typedef struct {
    const Canvas *canvas; /* with its origin on the first baseline; NULL if there is none */
    double width;
    int lines;
} Initial;

/* Takes the first letter out of the gathered text, to be set like a heading in `style`. */
Initial initial_take(Paragraph *paragraph, const Style *style, double measure);
void initial_draw(Arena *arena, Initial initial, Slices *lines);

/* pieces.c: fills `pieces`. No mark is made wider than `room`. */
void paragraph_cut(Paragraph *paragraph, double room);

/* stops.c: fills `stops`, the first of which is the start. A word wider than `room` may
 * be split anywhere. */
void paragraph_find_stops(Paragraph *paragraph, double room, bool hyphenate);

/* fit.c: fills `stops` and `chosen`. */
void paragraph_fit(Paragraph *paragraph, Measure measure);
bool paragraph_is_justified(const Paragraph *paragraph);
/* Of the line that starts after the stop. */
double paragraph_indent(Measure measure, const Stop *start);
double paragraph_right_edge(Measure measure, const Stop *start);
/* The width of the narrowest line. */
double paragraph_room(Measure measure);

/* line.c */
Slice paragraph_draw_line(Paragraph *paragraph, const Stop *start, const Stop *end,
                          Measure measure);

/* trace.c: of the pieces in `line`, which were drawn in `ink`. */
void paragraph_trace_line(Paragraph *paragraph, Canvas *canvas, const Stop *end, Rect ink,
                          double measure);

/* marks.c: tick boxes, blanks, badges and pictures. */
double mark_width(const Paragraph *paragraph, const Span *span);
/* The least height of a line that holds it. */
double mark_height(const Span *span);
/* A picture hangs from the top of its line, as far as this. */
double mark_depth(const Span *span, double width);
void mark_draw(const Paragraph *paragraph, Canvas *canvas, const Span *span, Point origin,
               double width);

#endif
