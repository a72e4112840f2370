#include "text/face.h"

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

typedef struct {
    OutlineVisit *visit;
    void *context;
    double em;
} Pen;

static void emit(const Pen *pen, OutlineStep step) {
    double em = pen->em;
    pen->visit(pen->context, (OutlineStep){step.verb, step.x * em, -step.y * em, step.x1 * em,
                                           -step.y1 * em, step.x2 * em, -step.y2 * em});
}

static void move(hb_draw_funcs_t *funcs, void *pen, hb_draw_state_t *state, float x, float y,
                 void *user) {
    (void)funcs, (void)state, (void)user;
    emit(pen, (OutlineStep){.verb = OUTLINE_MOVE, .x = x, .y = y});
}

static void line(hb_draw_funcs_t *funcs, void *pen, hb_draw_state_t *state, float x, float y,
                 void *user) {
    (void)funcs, (void)state, (void)user;
    emit(pen, (OutlineStep){.verb = OUTLINE_LINE, .x = x, .y = y});
}

static void curve(hb_draw_funcs_t *funcs, void *pen, hb_draw_state_t *state, float x1, float y1,
                  float x2, float y2, float x, float y, void *user) {
    (void)funcs, (void)state, (void)user;
    emit(pen, (OutlineStep){OUTLINE_CURVE, x, y, x1, y1, x2, y2});
}

static void close_outline(hb_draw_funcs_t *funcs, void *pen, hb_draw_state_t *state, void *user) {
    (void)funcs, (void)state, (void)user;
    emit(pen, (OutlineStep){.verb = OUTLINE_CLOSE});
}

void font_outline(const Font *font, unsigned glyph, OutlineVisit *visit, void *context) {
    /* With no function for quadratic curves, HarfBuzz gives them as cubics. */
    hb_draw_funcs_t *funcs = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(funcs, move, NULL, NULL);
    hb_draw_funcs_set_line_to_func(funcs, line, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(funcs, curve, NULL, NULL);
    hb_draw_funcs_set_close_path_func(funcs, close_outline, NULL, NULL);
    hb_font_draw_glyph(font->shaping, glyph, funcs, &(Pen){visit, context, font->em});
    hb_draw_funcs_destroy(funcs);
}
