/* Writes the text that cmark is shown. Each mark gets a numbered mask, by which ask.c finds it. */
#include "markdown/hearing.h"

#include "markdown/slots.h"

typedef struct {
    Hearing *hearing;
    Masked masked;
    const char *at;
    int line;    /* that `at` is on */
    size_t next; /* the first mark that is not passed */
} Masker;

static void start_line(Masker *masker) {
    Masked *masked = &masker->masked;
    VEC_PUSH(masked->text.arena, &masked->lines, (ShownLine){masker->line, masked->text.length});
}

static void skip_to(Masker *masker, const char *to) {
    const Hearing *hearing = masker->hearing;
    masker->at = to;
    while (masker->line + 1 < hearing_line_count(hearing) &&
           hearing->lines.items[masker->line + 1].start <= to)
        masker->line++;
    for (;
         masker->next < hearing->marks.count && hearing->marks.items[masker->next].span.start < to;
         masker->next++)
        hearing->marks.items[masker->next].row = -1;
}

/* Versions of cmark differ over "--" in a comment, and a tag at a line's start would end its
 * paragraph. A rule or an underline stays, since it does end one. */
static void smooth_comment(char *line, bool is_whole) {
    if (is_whole && line[strspn(line, "-|: \t>")] == '\n')
        return;
    for (char *c = line; (c = strpbrk(c, "<-")); c++)
        *c = *c == '<' || c[1] == '-' ? 'x' : *c;
}

static void copy_to(Masker *masker, const char *to, bool in_comment) {
    Buf *text = &masker->masked.text;
    for (bool starts_line = false; masker->at < to; starts_line = true) {
        const char *newline = memchr(masker->at, '\n', (size_t)(to - masker->at));
        const char *stop = newline ? newline + 1 : to;
        size_t from = text->length;
        buf_add_n(text, masker->at, (size_t)(stop - masker->at));
        if (in_comment)
            smooth_comment(text->text + from, starts_line);
        skip_to(masker, stop);
        if (newline)
            start_line(masker);
    }
}

static bool is_silent(const Mark *mark) {
    const Span *span = &mark->span;
    return mark_is_span(mark) &&
           (span->kind == SPAN_PERCENT_COMMENT || (span->words && tag_is_silent(span->words)));
}

/* An HTML comment keeps its lines, since cmark says how far it may run. Versions of cmark differ
 * over the dashes before "-->", so a letter comes between; a space would make "#" or "-" a block.
 */
static void write_mark(Masker *masker, const Mark *mark, size_t number) {
    Buf *text = &masker->masked.text;
    const Span *span = &mark->span;
    bool is_html = span->kind == SPAN_HTML_COMMENT;
    buf_add(text, is_html ? COMMENT_OPEN : "");
    if (!mark->is_cut)
        slot_write_mask(text, number);
    if (!mark_is_span(mark)) {
        skip_to(masker, span->start + (is_html ? strlen(COMMENT_OPEN) : 2));
    } else if (is_html) {
        skip_to(masker, span->start + 2);
        copy_to(masker, span->end - (span->is_closed ? strlen(COMMENT_CLOSE) : 0), true);
        buf_add(text, span->is_closed ? "x" COMMENT_CLOSE : "");
        skip_to(masker, span->end);
    } else if (span->kind == SPAN_TAG && !span->is_closed) {
        copy_to(masker, span->end, false);
    } else {
        skip_to(masker, span->end);
    }
}

/* What prints nothing is left out at the start of a line, as in "{{gm}}## Title", and a line of
 * nothing else is left out whole. */
static void write_line(Masker *masker) {
    Hearing *hearing = masker->hearing;
    Masked *masked = &masker->masked;
    int row = masker->line;
    size_t offset = masked->text.length, first = masker->next;
    bool prints = false;
    start_line(masker);
    for (const char *blanks = " \t>";; blanks = " \t") {
        Mark *mark = masker->next < hearing->marks.count &&
                             hearing->marks.items[masker->next].span.line == masker->line
                         ? &hearing->marks.items[masker->next]
                         : NULL;
        const char *stop = mark ? mark->span.start : masker->at + strcspn(masker->at, "\n");
        prints |= masker->at + strspn(masker->at, blanks) < stop;
        copy_to(masker, stop, false);
        if (!mark)
            break;
        mark->row = row;
        if (mark->span.kind == SPAN_TAG && !mark->is_literal)
            marks_measure_tag(hearing, mark);
        prints |= !is_silent(mark);
        mark->is_cut = !prints && masked->text.length == offset;
        mark->is_in_span = false;
        write_mark(masker, mark, masker->next++);
    }
    bool is_dropped = !prints && masker->next > first;
    for (; row <= masker->line; row++)
        hearing->lines.items[row] =
            (RawLine){hearing->lines.items[row].start, .is_dropped = is_dropped};
    for (size_t i = first; is_dropped && i < masker->next; i++)
        hearing->marks.items[i].is_cut = true;
    buf_add_char(&masked->text, '\n');
    if (is_dropped) {
        buf_truncate(&masked->text, offset);
        masked->lines.count--;
    }
    skip_to(masker, masker->at + (*masker->at == '\n'));
}

Masked mask_text(Arena *arena, Hearing *hearing) {
    Masker masker = {hearing, {.text.arena = arena}, .at = hearing->lines.items[0].start};
    VEC_RESERVE(arena, &masker.masked.lines, hearing->lines.count);
    while (*masker.at)
        write_line(&masker);
    masker.line = hearing_line_count(hearing);
    start_line(&masker);
    return masker.masked;
}
