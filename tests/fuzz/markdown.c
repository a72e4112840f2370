/* A source's structure. Our reading must be cmark's, and its lines must cover the whole text. */
#include "fuzz/fuzz.h"

#include "fuzz/agreement.h"

#include <assert.h>
#include <stdio.h>

static void assert_covered(const Markdown *markdown) {
    for (const Line *line = markdown->lines.items; line < &VEC_LAST(&markdown->lines); line++) {
        const char *at = line->start;
        for (const Span *span = line->spans; span < line->spans + line->span_count; span++) {
            assert(at <= span->start && span->start < span->end);
            at = span->end;
        }
        assert(at <= line->end);
        assert(line[1].start == line->end + (*line->end == '\n'));
        assert(line[1].number == line->last + 1);
    }
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    assert_covered(markdown_read_file(arena, diag, "zine.md", text));
    markdown_for_print(arena, diag, text);
    const char *fault = disagreement(arena, text);
    if (fault)
        fprintf(stderr, "%s\n", fault);
    assert(!fault);
}
