/* Lists every mark that may open a tag or comment, with a first guess at where it ends. */
#include "markdown/hearing.h"

#include <ctype.h>

static void add_marks(Hearing *hearing, const char *line, int paragraph, bool has_tags) {
    for (const char *c = line; *(c += strcspn(c, "{<%\\\n")) && *c != '\n';) {
        bool is_tag = has_tags && str_starts(c, "{{") && c[2] != '{';
        if (*c == '\\') {
            c += str_starts(c + 1, "{{") ? 3 : c[1] && c[1] != '\n' ? 2 : 1;
        } else if (is_tag || str_starts(c, "%%") || str_starts(c, COMMENT_OPEN)) {
            SpanKind kind = is_tag      ? SPAN_TAG
                            : *c == '<' ? SPAN_HTML_COMMENT
                                        : SPAN_PERCENT_COMMENT;
            Span span = {kind, .line = hearing_line_count(hearing), .start = c};
            /* Taken at its word, the mark in "`%%`" would mask the tick that makes it code. */
            bool is_quoted = c > line && c[-1] == '`' && c[2] == '`';
            VEC_PUSH(hearing->arena, &hearing->marks,
                     (Mark){span, .paragraph = paragraph, .is_literal = is_quoted});
            c += 2;
        } else {
            c++;
        }
    }
}

bool marks_follows_number(const Hearing *hearing, const Mark *mark) {
    const char *line = hearing->lines.items[mark->span.line].start, *at = mark->span.start;
    if (at == line)
        return false;
    bool is_die = at[-1] == 'd' && (at - 1 == line || !isalpha((unsigned char)at[-2]));
    return is_die || isdigit((unsigned char)at[-1]);
}

static bool starts_line(const Hearing *hearing, const Mark *mark) {
    const char *line = hearing->lines.items[mark->span.line].start;
    return line + strspn(line, " \t>") == mark->span.start;
}

static bool opens_own_block(const Hearing *hearing, const Mark *mark) {
    return mark->span.is_closed && starts_line(hearing, mark) &&
           line_is_blank(hearing->lines.items[mark->span.line - 1].start);
}

/* A stray mark must not take the opening mark of a later comment, and leave that comment to print.
 * So past its own paragraph a comment passes over lines whose marks pair up among themselves, and
 * one from within a line does not end at a mark that could open a block. */
static void pair_percent_marks(Hearing *hearing) {
    const char *text_end = hearing_line_end(hearing, hearing_line_count(hearing) - 1);
    const Mark *next = NULL, *next_odd = NULL;
    size_t on_line = 0; /* marks on the line of `next`, from it on */
    for (size_t i = hearing->marks.count; i--;) {
        Mark *mark = &hearing->marks.items[i];
        if (mark->span.kind != SPAN_PERCENT_COMMENT)
            continue;
        bool shares_line = next && next->span.line == mark->span.line;
        next_odd = !shares_line && on_line % 2 ? next : next_odd;
        on_line = shares_line ? on_line + 1 : 1;
        const Mark *closer = next && next->paragraph == mark->paragraph ? next : next_odd;
        if (closer && closer->paragraph != mark->paragraph && !starts_line(hearing, mark) &&
            opens_own_block(hearing, closer))
            closer = NULL;
        if (marks_follows_number(hearing, mark) &&
            (!shares_line || marks_follows_number(hearing, next)))
            closer = NULL;
        mark->span.is_closed = closer;
        mark->span.end = closer                       ? closer->span.start + 2
                         : starts_line(hearing, mark) ? text_end
                                                      : NULL;
        next = mark;
    }
}

/* A right guess saves a round. */
static void guess_html_comments(Hearing *hearing) {
    const char *closer = hearing->lines.items[0].start;
    for (size_t i = 0; closer && i < hearing->marks.count; i++) {
        Span *span = &hearing->marks.items[i].span;
        const RawLine *line = &hearing->lines.items[span->line];
        if (span->kind != SPAN_HTML_COMMENT)
            continue;
        closer = closer < span->start + 2 ? strstr(span->start + 2, COMMENT_CLOSE) : closer;
        span->is_closed = closer && (closer < line[1].start || span->start == line->start);
        span->end = span->is_closed ? closer + strlen(COMMENT_CLOSE) : NULL;
    }
}

void marks_find(Hearing *hearing, const char *text, bool has_tags) {
    VEC_RESERVE(hearing->arena, &hearing->lines, str_count(text, "\n") + 2);
    for (int paragraph = 0; *text; text += *text == '\n') {
        VEC_PUSH(hearing->arena, &hearing->lines, (RawLine){.start = text});
        paragraph += line_is_blank(text);
        add_marks(hearing, text, paragraph, has_tags);
        text += strcspn(text, "\n");
    }
    VEC_PUSH(hearing->arena, &hearing->lines, (RawLine){.start = text});
    if (!hearing->marks.count)
        return;
    pair_percent_marks(hearing);
    guess_html_comments(hearing);
}

/* The first quote mark in the margin of a line, which tags may come before; or NULL. */
static const char *find_quote_mark(const char *line) {
    for (const char *stop, *after; str_starts(line, "{{") && (after = tag_end(line, &stop));)
        line = after;
    return memchr(line, '>', strspn(line, " \t>-*+.)" ASCII_DIGITS));
}

void marks_measure_tag(Hearing *hearing, Mark *mark) {
    Span *span = &mark->span;
    if (span->end)
        return;
    const char *stop, *end = tag_end(span->start, &stop);
    span->is_closed = end;
    span->end = end ? end : stop;
    if (!end)
        return;
    /* Only a tag of several lines is worth the look at its margin. */
    const char *line = hearing->lines.items[mark->row].start;
    bool has_lines = end > hearing->lines.items[span->line + 1].start;
    if (has_lines && hearing->searched_line != line) {
        hearing->searched_line = line;
        hearing->quote_mark = find_quote_mark(line);
    }
    bool is_quoted = has_lines && hearing->quote_mark && hearing->quote_mark < span->start;
    span->words = tag_words(hearing->arena, span->start, end, is_quoted);
}
