/* Decides, from what cmark found, which marks are literal and how far each HTML comment runs.
 * Where there is doubt a tag is a tag, since one that is taken for code hides nothing. */
#include "markdown/hearing.h"

enum {
    MOST_CHANGES = 4, /* a mark that is code only while it is masked would change for ever */
    MOST_ROUNDS = 16,
    CODE_INDENT = 4
};

typedef struct {
    Hearing *hearing;
    const Mark *last_cut; /* the latest tag that cmark was not shown */
    int tried_row;        /* the latest line of tags that is put back, to see if it is code */
    const Code *searched; /* for a tag that guards a secret */
    bool has_guard;
    const char *closer; /* the next "-->" */
} Weighing;

static bool follows_blank(const Hearing *hearing, int row) {
    return !row || line_is_blank(hearing->lines.items[row - 1].start);
}

static bool holds_guard(Weighing *weighing, const Mark *from, const Code *code) {
    const Hearing *hearing = weighing->hearing;
    if (weighing->searched == code)
        return weighing->has_guard;
    weighing->searched = code;
    weighing->has_guard = false;
    for (const Mark *mark = from;
         mark <= &VEC_LAST(&hearing->marks) && mark->span.line <= code->last; mark++)
        weighing->has_guard |= mark->span.words && tag_guards_secret(mark->span.words);
    return weighing->has_guard;
}

/* People indent what stands inside a block tag, as programmers do. And a secret that is indented
 * straight under a heading was not meant as an example. */
static bool is_only_indented(Weighing *weighing, const Mark *mark, const Code *code) {
    const Mark *tag = weighing->last_cut;
    return (tag && tag->paragraph == mark->paragraph && tag->row >= code->first - 1) ||
           (!follows_blank(weighing->hearing, code->first) && holds_guard(weighing, mark, code));
}

/* cmark was not shown this line, so it cannot have said that the line opens indented code. */
static bool may_open_code(Weighing *weighing, const Mark *mark) {
    const char *line = weighing->hearing->lines.items[mark->row].start;
    size_t margin = strspn(line, " \t>"), spaces = 0;
    while (spaces < margin && line[margin - spaces - 1] != '>')
        spaces++;
    if (mark->changes || column_after(line + margin - spaces, spaces) < CODE_INDENT ||
        (!follows_blank(weighing->hearing, mark->row) && weighing->tried_row < mark->row - 1))
        return false;
    weighing->tried_row = mark->row;
    return true;
}

static bool is_in_code(Weighing *weighing, const Mark *mark) {
    const RawLine *line = &weighing->hearing->lines.items[mark->row];
    const Code *code = line->code;
    if (!code)
        return mark->is_cut ? may_open_code(weighing, mark) : mark->is_in_span;
    if (mark->is_cut && (mark->row == code->first || !code_reaches(code, line)))
        return false;
    if (code->is_figure)
        return mark->span.kind != SPAN_TAG;
    return code->is_fenced || !is_only_indented(weighing, mark, code);
}

/* An HTML comment must close in the block where it opens. Otherwise it is text, or in a block of
 * HTML it takes the rest. Returns whether that is news. */
static bool bound_comment(Weighing *weighing, Span *span) {
    const Hearing *hearing = weighing->hearing;
    const RawLine *line = &hearing->lines.items[span->line];
    if (weighing->closer && weighing->closer < span->start + 2)
        weighing->closer = strstr(span->start + 2, COMMENT_CLOSE);
    const char *before = span->end;
    span->is_closed =
        weighing->closer && weighing->closer < hearing->lines.items[line->block_last + 1].start;
    span->end = span->is_closed           ? weighing->closer + strlen(COMMENT_CLOSE)
                : line->kind == LINE_HTML ? hearing_line_end(hearing, line->block_last)
                                          : NULL;
    return span->end != before;
}

static void make_literal(Hearing *hearing, Mark *mark) {
    mark->is_literal = true;
    /* The marks that it took in go with it for a round, or its closer would open another. */
    for (Mark *inner = mark + 1; mark->span.end && inner <= &VEC_LAST(&hearing->marks) &&
                                 inner->row < 0 && inner->span.start < mark->span.end;
         inner++)
        inner->is_literal = true;
}

/* The first mark about which anything changed, or NULL. */
static const Mark *weigh_marks(Hearing *hearing) {
    Weighing weighing = {hearing, .tried_row = -2, .closer = hearing->lines.items[0].start};
    const Mark *first_changed = NULL;
    for (size_t i = 0; i < hearing->marks.count; i++) {
        Mark *mark = &hearing->marks.items[i];
        if (mark->row < 0)
            continue;
        bool is_literal = is_in_code(&weighing, mark) && mark->changes < MOST_CHANGES;
        bool has_changed = is_literal != mark->is_literal;
        mark->is_literal = false;
        if (is_literal)
            make_literal(hearing, mark);
        else if (mark->is_cut)
            weighing.last_cut = mark;
        else if (mark->span.kind == SPAN_HTML_COMMENT && mark->changes < 2 * MOST_CHANGES)
            has_changed |= bound_comment(&weighing, &mark->span);
        mark->changes += has_changed;
        first_changed = has_changed && !first_changed ? mark : first_changed;
    }
    return first_changed;
}

void verdict_reach(Hearing *hearing, Diag *diag) {
    for (int round = 1;; round++) {
        Arena *scratch = arena_new();
        Masked masked = mask_text(scratch, hearing);
        ask_cmark(scratch, hearing, &masked);
        arena_free(scratch);
        const Mark *changed = round < MOST_ROUNDS ? weigh_marks(hearing) : NULL;
        if (!changed)
            return;
        if (round == MOST_ROUNDS - 1)
            diag_error(diag,
                       (SrcLoc){hearing->start.file, hearing->start.line + changed->span.line},
                       "code, comments and tags are too tangled from here on to be told apart; "
                       "close each before the next begins");
    }
}
