/* A drop capital: the paragraph's first letter, as tall as its first few lines. */
#include "layout/paragraph/parts.h"

#include <math.h>
#include <utf8proc.h>

#define GAP 0.3         /* ems, before the text */
#define WIDEST 0.4      /* of the measure */
#define CLEAR_UNDER 0.2 /* ems under the last line's baseline that it may use */

/* In bytes, with any quotation mark before it; 0 if the text opens with no capital. */
static size_t initial_length(const Paragraph *paragraph) {
    const Span *span = paragraph->spans.count ? paragraph->spans.items : NULL;
    const char *text = buf_text(&paragraph->text), *at = text;
    if (!span || span->kind != PIECE_WORD || span->verbatim || span->link)
        return 0;
    int32_t c = str_next(&at);
    if (utf8proc_category(c) == UTF8PROC_CATEGORY_PI)
        c = str_next(&at);
    return utf8proc_isupper(c) && (size_t)(at - text) <= span->end ? (size_t)(at - text) : 0;
}

typedef struct {
    double left, top, right, bottom; /* in ems, from the origin */
    double pen;
} Ink;

static void add_step(void *context, OutlineStep step) {
    Ink *ink = context;
    if (step.verb != OUTLINE_CLOSE)
        *ink = (Ink){fmin(ink->left, ink->pen + step.x), fmin(ink->top, step.y),
                     fmax(ink->right, ink->pen + step.x), fmax(ink->bottom, step.y), ink->pen};
}

static Ink ink_of(const Shaped *shaped) {
    Ink ink = {.left = INFINITY};
    for (const GlyphRun *run = shaped->runs; run < shaped->runs + shaped->count; run++) {
        for (size_t i = 0; i < run->count; i++) {
            font_outline(run->font, run->glyphs[i].id, add_step, &ink);
            ink.pen += run->glyphs[i].advance;
        }
    }
    return ink;
}

Initial initial_take(Paragraph *paragraph, const Style *style, double measure) {
    Setter *setter = paragraph->setter;
    size_t length = initial_length(paragraph);
    if (!length)
        return (Initial){0};
    const char *letter = str_copy_n(setter->arena, paragraph->text.text, length);
    SrcLoc loc = paragraph->spans.items[0].loc;
    TextStyle type = {.family = setter->families[style->family], .size = 1, .bold = style->bold};
    Shaped shaped = text_shape(setter->arena, setter->diag, setter->fonts, &type, letter, loc);
    Ink ink = ink_of(&shaped);
    double em = paragraph->type.size, leading = setter_leading(setter, paragraph->style);
    double drop = (style->initial - 1) * leading,
           rise = em * font_info(family_face(paragraph->type.family, false, false))->cap_height;
    if (!(ink.top < 0))
        return (Initial){0};
    /* One with a tail, such as a Q, is made to end by the last line. */
    type.size =
        fmin((drop + rise) / -ink.top, (drop + rise + CLEAR_UNDER * em) / (ink.bottom - ink.top));
    double width = (ink.right - ink.left) * type.size + GAP * em;
    if (width > WIDEST * measure)
        return (Initial){0};
    shaped = text_shape(setter->arena, setter->diag, setter->fonts, &type, letter, loc);
    Canvas *canvas = canvas_new(setter->arena);
    Point at = {-ink.left * type.size, -rise - ink.top * type.size};
    Colour colour = style->marker.visible ? style->marker
                    : style->fill.visible ? setter->theme->accent
                                          : style->colour;
    for (size_t i = 0; i < shaped.count; at.x += shaped.runs[i++].width)
        canvas_glyphs(canvas, shaped.runs[i], at, colour)->element =
            paragraph->spans.items[0].element;
    paragraph->skipped = length;
    return (Initial){canvas, width, style->initial};
}

void initial_draw(Arena *arena, Initial initial, Slices *lines) {
    Slice *first = &lines->items[0];
    Canvas *canvas = canvas_new(arena);
    canvas_place(canvas, initial.canvas, 0, first->baseline);
    canvas_place(canvas, first->canvas, 0, 0);
    first->canvas = canvas;
    size_t beside = (size_t)initial.lines;
    for (size_t i = 0; i + 1 < MIN(beside, lines->count); i++)
        lines->items[i].is_fused = true;
    if (lines->count < beside)
        VEC_LAST(lines).height += (double)(beside - lines->count) * VEC_LAST(lines).height;
}
