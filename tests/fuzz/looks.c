/* The input is a theme, then a template. If both can be read, they set a little of everything. */
#include "fuzz/fuzz.h"

#include "doc/read/parse.h"
#include "fuzz/files.h"
#include "layout/layout.h"
#include "roll/eval/instance.h"

#include <assert.h>
#include <math.h>

static const char ZINE[] =
    "---\ntitle: Inn\nfooter: Salt\n---\n# One {tab=A}\n\nExtraordinary *eels*[^n].\n\n"
    "## {{badge 1}} Well {{right}} dry\n\n- a\n\n> [!stat] Rat\n> | HD | AC |\n> |-|-|\n> | 1 | 9 "
    "|\n\n"
    "> [!panel] Tide\n> Out.\n\n> [!card] Ace\n\n---\n\n| d2 | Find |\n|-|-|\n| 1-2 | `rag` |\n\n"
    "[^n]: Wet.\n";

static void check_finite(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)context;
    (void)element;
    assert(isfinite(matrix.a + matrix.b + matrix.c + matrix.d + matrix.e + matrix.f));
    assert(op->kind != DRAW_GLYPHS || isfinite(op->text.origin.x + op->text.origin.y));
    for (size_t i = 0; op->kind == DRAW_PATH && i < op->path.count; i++)
        assert(isfinite(op->path.steps[i].x + op->path.steps[i].y));
}

static const Manuscript *roll_once(void) {
    static const Manuscript *manuscript;
    if (!manuscript) {
        Arena *arena = files()->arena;
        Diag diag = {.arena = arena};
        files_put("zine.md", ZINE);
        files_put("a.svg", "<svg viewBox='0 0 9 9'><path d='M0 0h9v9z'/></svg>");
        const Source *source = source_load(arena, &diag, files_assets(arena), "zine.md");
        const Instance *instance = instance_roll(arena, &diag, source, &(RollRequest){.seed = "a"});
        manuscript = instance_manuscript(arena, instance, EDITION_GM, FORM_FULL);
    }
    return manuscript;
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    const Manuscript *manuscript = roll_once();
    files_put("theme.xml", files_take(arena, &text));
    files_put("template.xml", *text ? text : "<template/>");
    LayoutJob job = {.assets = files_assets(arena)};
    job.theme = theme_load(arena, diag, job.assets, "theme.xml", NO_LOC, NO_LOC, NULL);
    job.template = template_load(arena, diag, job.assets, "template.xml", NO_LOC, NO_LOC, NULL);
    assert((job.theme && job.template) == !diag->errors);
    if (diag->errors)
        return;
    job.fonts = files_fonts();
    job.paper = job.template->paper;
    job.doc = doc_parse(arena, diag, job.assets, manuscript, job.theme);
    const Pages *pages = job.doc ? layout_pages(arena, diag, &job) : NULL;
    assert(pages || diag->errors);
    for (size_t i = 0; pages && i < pages->pages.count; i++)
        canvas_walk(pages->pages.items[i].canvas, check_finite, NULL);
}
