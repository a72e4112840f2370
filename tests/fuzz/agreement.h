/* agreement.h - holds markdown/'s reading of a text to that of cmark alone, with nothing masked.
 * Each "@" in the text becomes a numbered tag, which is then looked for in both readings. */
#ifndef FUZZ_AGREEMENT_H
#define FUZZ_AGREEMENT_H

#include "markdown/markdown.h"
#include "markdown/parse.h"

#include <stdlib.h>

#define PROBE "{{probe"

typedef enum {
    PLACE_UNKNOWN, /* cmark drops unused definitions and extra cells */
    PLACE_TEXT,
    PLACE_CODE,
    PLACE_COMMENT
} Place;

typedef struct {
    Place *probes;
    int *levels;   /* by line: of a heading with hashes */
    bool *is_code; /* by line */
    /* Comments that run further for us than for some versions of cmark. */
    bool has_doubtful_comment;
} Reading;

/* Braces and percent signs go, since cmark knows neither tags nor Obsidian's comments. */
static const char *with_probes(Arena *arena, const char *text, size_t *count) {
    Buf probed = {.arena = arena};
    for (const char *c = text; *c; c++)
        if (*c == '@' && !str_ends(buf_text(&probed), "\\"))
            buf_format(&probed, PROBE "%zu}}", (*count)++);
        else if (!strchr("{}%", *c))
            buf_add_char(&probed, *c);
    return buf_text(&probed);
}

static void place_probes(Reading *reading, const char *from, const char *to, Place place) {
    for (; (from = strstr(from, PROBE)) && (!to || from < to); from++)
        reading->probes[strtoull(from + strlen(PROBE), NULL, 10)] = place;
}

static void place_in_html(Reading *reading, const char *html) {
    const char *open = strstr(html, COMMENT_OPEN);
    const char *close = open ? strstr(open + 2, COMMENT_CLOSE) : NULL;
    if (!open) {
        place_probes(reading, html, NULL, PLACE_TEXT);
    } else if (open == html + strspn(html, " ") && close) {
        place_probes(reading, open, close, PLACE_COMMENT);
        place_in_html(reading, close + strlen(COMMENT_CLOSE));
    } else {
        reading->has_doubtful_comment = true;
    }
}

static void note_node(Reading *reading, cmark_node *node) {
    const char *literal = markdown_literal(node);
    int line = cmark_node_get_start_line(node);
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT) {
        place_probes(reading, literal, NULL, PLACE_TEXT);
        const char *open = strstr(literal, COMMENT_OPEN);
        reading->has_doubtful_comment |= open != NULL;
    } else if (type == CMARK_NODE_CODE) {
        place_probes(reading, literal, NULL, PLACE_CODE);
    } else if (type == CMARK_NODE_CODE_BLOCK) {
        place_probes(reading, literal, NULL, markdown_figure_kind(node) ? PLACE_TEXT : PLACE_CODE);
        reading->is_code[line] = true;
    } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        place_in_html(reading, literal);
    } else if (type == CMARK_NODE_HEADING && cmark_node_get_end_line(node) == line) {
        reading->levels[line] = cmark_node_get_heading_level(node);
    }
}

static void read_with_cmark(Reading *reading, const char *text) {
    cmark_node *root = markdown_parse(text);
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        if (event == CMARK_EVENT_ENTER)
            note_node(reading, cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    cmark_node_free(root);
}

static const char *line_disagreement(Arena *arena, const Reading *theirs, const Line *line,
                                     bool is_whole) {
    bool is_code = line->kind == LINE_CODE || line->kind == LINE_FIGURE;
    int level = line->is_underlined ? 0 : line->level, their_level = theirs->levels[line->number];
    if (theirs->is_code[line->number] && !is_code)
        return str_format(arena, "line %d opens code only for cmark", line->number);
    if (level != their_level && (is_whole || their_level))
        return str_format(arena, "line %d is a heading of level %d, but %d for cmark", line->number,
                          level, their_level);
    return NULL;
}

/* The first point on which the two differ, or NULL. */
static const char *disagreement(Arena *arena, const char *written) {
    size_t count = 0;
    const char *text = with_probes(arena, written, &count);
    size_t lines = str_count(text, "\n") + 3;
    Reading theirs = {.probes = NEW_ARRAY(arena, Place, count),
                      .levels = NEW_ARRAY(arena, int, lines),
                      .is_code = NEW_ARRAY(arena, bool, lines)};
    Reading ours = {.probes = NEW_ARRAY(arena, Place, count)};
    read_with_cmark(&theirs, text);
    Diag diag = {.arena = arena};
    const Markdown *markdown = markdown_read_part(arena, &diag, (SrcLoc){"", 1}, text);
    if (diag.errors || theirs.has_doubtful_comment)
        return NULL;

    place_probes(&ours, text, NULL, PLACE_CODE);
    for (const Line *line = markdown->lines.items; line < &VEC_LAST(&markdown->lines); line++) {
        for (const Span *span = line->spans; span < line->spans + line->span_count; span++)
            place_probes(&ours, span->start, span->end,
                         span->kind == SPAN_TAG ? PLACE_TEXT : PLACE_COMMENT);
        const char *fault = line_disagreement(arena, &theirs, line, !strstr(text, "[^"));
        if (fault)
            return fault;
    }
    static const char *const names[] = {"", "a tag", "code", "comment"};
    for (size_t i = 0; i < count; i++)
        if (theirs.probes[i] && theirs.probes[i] != ours.probes[i])
            return str_format(arena, "probe %zu is %s, but %s for cmark", i, names[ours.probes[i]],
                              names[theirs.probes[i]]);
    return NULL;
}

#endif
