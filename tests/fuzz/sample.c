/* Markdown, with {{…}} for layout marks, repeated until it is long enough to be sampled. */
#include "doc/sample.h"
#include "fuzz/fuzz.h"

#include <assert.h>
#include <glib.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    (void)diag;
    enum {
        LONG_ENOUGH = 900000
    };
    GString *marked = g_string_new(text);
    g_string_replace(marked, "{{", MARK_OPEN, 0);
    g_string_replace(marked, "}}", MARK_CLOSE, 0);
    Buf whole = {.arena = arena};
    while (marked->len && whole.length < LONG_ENOUGH)
        buf_add(&whole, marked->str);
    g_string_free(marked, TRUE);
    Sample sample = sample_take(arena, &(Manuscript){.markdown = buf_text(&whole)});
    if (!sample.manuscript)
        return;
    assert(sample.scale >= 1);
    assert(g_utf8_validate(sample.manuscript->markdown, -1, NULL));
    assert(sample.manuscript->lines.count == str_count(sample.manuscript->markdown, "\n"));
}
