#include "layout/page/legibility.h"

#include "base/colour.h"
#include "draw/image/ground.h"

#define SAMPLES 3  /* along a run of glyphs, of which most must be clear */
#define MIDDLE 0.3 /* of the letters, in ems above the baseline */
#define QUOTED_BYTES 30

typedef struct {
    Arena *arena;
    Diag *diag;
    const LayoutJob *job;
    Grounds grounds;
    size_t page;
    Hash reported;
    Colour clear[2]; /* the last pair that was legible */
} Check;

static bool is_legible(Check *check, Colour text, Colour ground) {
    if (colour_eq(text, check->clear[0]) && colour_eq(ground, check->clear[1]))
        return true;
    if (colour_contrast(text, ground) < LEGIBLE_CONTRAST)
        return false;
    check->clear[0] = text;
    check->clear[1] = ground;
    return true;
}

/* The user's style with that colour, or else their background, or else the source. */
static SrcLoc likely_cause(const LayoutJob *job, Colour text, Colour ground) {
    const Theme *theme = job->theme;
    const Style *found = NULL;
    for (const Style *style = theme->styles; style < theme->styles + theme->style_count; style++) {
        bool is_own = style->loc.file && !str_starts(style->loc.file, DATA_PREFIX);
        bool has_it = colour_eq(style->colour, text) || colour_eq(style->strong, text) ||
                      colour_eq(style->marker, text);
        if (is_own && has_it && (style->fill.visible ? colour_eq(style->fill, ground) : !found))
            found = style;
    }
    const Value *background = value_get(job->doc->manuscript->front_matter, "background");
    return found && found->fill.visible ? found->loc
           : background                 ? background->loc
           : found                      ? found->loc
                                        : job->doc->manuscript->loc;
}

static const char *name_of(Arena *arena, Colour colour) {
    return str_format(arena, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

static void report(Check *check, const DrawOp *op, Underneath ground) {
    Arena *arena = check->arena;
    const char *under = ground.image
                            ? str_format(arena, "'%s'", path_name(ground.image->asset->path))
                            : name_of(arena, ground.colour);
    const char *pair = str_format(arena, "%s on %s", name_of(arena, op->text.colour), under);
    Buf words = {.arena = arena};
    for (size_t i = 0; i < op->text.run.count && words.length < QUOTED_BYTES; i++)
        if (op->text.run.glyphs[i].text_length)
            buf_add_n(&words, op->text.run.glyphs[i].text, op->text.run.glyphs[i].text_length);
    const char *quoted = str_one_line(arena, buf_text(&words));
    if (!*quoted || hash_get(&check->reported, pair))
        return;
    hash_put(arena, &check->reported, pair, pair);
    diag_warning(check->diag, likely_cause(check->job, op->text.colour, ground.colour),
                 "page %zu: '%s' is hard to read, as %s; make the text or its ground lighter or "
                 "darker",
                 check->page, quoted, pair);
}

static void check_text(void *context, const DrawOp *op, Matrix matrix) {
    Check *check = context;
    const GlyphRun *run = &op->text.run;
    Underneath worst = {0};
    int faint = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Point at = {op->text.origin.x + run->width * (i + 0.5) / SAMPLES,
                    op->text.origin.y - MIDDLE * run->size};
        Underneath ground = grounds_at(&check->grounds, matrix_apply(matrix, at));
        if (!is_legible(check, op->text.colour, ground.colour)) {
            worst = ground;
            faint++;
        }
    }
    if (2 * faint > SAMPLES)
        report(check, op, worst);
}

void legibility_check(Diag *diag, const LayoutJob *job, const Pages *pages) {
    Arena *arena = arena_new();
    Check check = {arena, diag, job, .grounds = {.arena = arena}};
    for (check.page = 1; check.page <= pages->pages.count; check.page++)
        grounds_walk(&check.grounds, pages->pages.items[check.page - 1].canvas, check_text, &check);
    arena_free(arena);
}
