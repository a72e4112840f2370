/* Reports marks that do not do what their author hoped: each could print a secret or lose text. */
#include "markdown/hearing.h"

static void report_guard(Diag *diag, SrcLoc loc, const Hearing *hearing, const Mark *mark,
                         const char *words) {
    const Code *code = hearing->lines.items[mark->row].code;
    if (!code)
        diag_warning(diag, loc,
                     "this {{%s}} is between ` marks, so it is printed as code and hides nothing; "
                     "for an apostrophe, type '",
                     words);
    else if (!code->is_fenced)
        diag_warning(diag, loc,
                     "this {{%s}} is indented, so it is printed as code and hides nothing; take "
                     "out the tab or spaces before its line",
                     words);
    else if (!code->is_closed)
        diag_error(diag, loc,
                   "this {{%s}} would be printed and hide nothing, since the code that opens at "
                   "line %d has no closing fence; close it",
                   words, hearing->start.line + code->first);
    else if (!code->is_example)
        diag_warning(diag, loc,
                     "this {{%s}} is in the code that opens at line %d, so it is printed and hides "
                     "nothing; if it is an example, open the code with ```markdown",
                     words, hearing->start.line + code->first);
}

/* A guard is one short word, so the tag need not be followed to its end. */
static const char *guard_at(Arena *arena, const char *open) {
    size_t length = 2 + strcspn(open + 2, "{}");
    if (!str_starts(open + length, "}}"))
        return NULL;
    const char *words = tag_words(arena, open, open + length + 2, true);
    return tag_guards_secret(words) ? words : NULL;
}

static void report_comment(Diag *diag, SrcLoc loc, const Hearing *hearing, const Mark *mark) {
    bool is_html = mark->span.kind == SPAN_HTML_COMMENT;
    const char *closer = is_html ? COMMENT_CLOSE : "%%";
    if (mark->span.end)
        diag_warning(diag, loc,
                     "this comment has no '%s', so the text after it is not printed; close it",
                     closer);
    else if (is_html || !marks_follows_number(hearing, mark))
        diag_warning(diag, loc,
                     "this comment has no '%s'%s, so it is printed, in every edition; close it, or "
                     "write \\%s for the mark itself",
                     closer, is_html ? " in its paragraph" : "", is_html ? COMMENT_OPEN : "%%");
}

/* An example has a fence, or ticks right beside it. */
static bool is_code_by_accident(const Hearing *hearing, const Mark *mark) {
    const Code *code = hearing->lines.items[mark->row].code;
    if (code)
        return !code->is_closed && !code->is_figure;
    const char *line = hearing->lines.items[mark->span.line].start;
    return (mark->span.start == line || mark->span.start[-1] != '`') && mark->span.start[2] != '`';
}

void faults_report(Hearing *hearing, Diag *diag) {
    for (size_t i = 0; i < hearing->marks.count; i++) {
        const Mark *mark = &hearing->marks.items[i];
        SrcLoc loc = {hearing->start.file, hearing->start.line + mark->span.line};
        bool is_tag = mark->span.kind == SPAN_TAG;
        const char *guard;
        if (mark->row < 0)
            continue;
        if (mark->is_literal && is_tag && (guard = guard_at(hearing->arena, mark->span.start)))
            report_guard(diag, loc, hearing, mark, guard);
        else if (!mark->is_literal && !is_tag && !mark->span.is_closed)
            report_comment(diag, loc, hearing, mark);
        else if (mark->is_literal && !is_tag && mark->span.is_closed &&
                 is_code_by_accident(hearing, mark))
            diag_warning(
                diag, loc,
                "this comment is indented, between ` marks or in an open fence, so it is printed "
                "as code and hides nothing; if it is an example, put it in a closed fence");
    }
}
