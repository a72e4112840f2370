/* hearing.h - how a text is put to cmark. Private to markdown/.
 *
 * Whether a tag or comment is one depends on what is code, and what is code depends on them: a
 * line of block tags vanishes, and a tick inside a tag opens no code span. So every opening mark is
 * first taken at its word and masked, and cmark is asked where the masks lie. Those that prove to
 * be in code are put back, and cmark is asked again, until nothing changes. Most texts take one
 * round, and those with tags in code take two.
 */
#ifndef MARKDOWN_HEARING_H
#define MARKDOWN_HEARING_H

#include "markdown/markdown.h"

/* A "{{", "<!--" or "%%". Lines count from 0 here. */
typedef struct {
    Span span;     /* `end` is NULL if nothing is known to close it, and it is only text */
    int paragraph; /* how many blank lines come before it */
    bool is_literal;
    int changes; /* of mind about it */

    /* In the latest round. */
    int row;         /* the line on which its masked line starts; -1 inside another span */
    bool is_cut;     /* cmark was not shown it */
    bool is_in_span; /* of code */
} Mark;

typedef struct {
    int first, last;
    int margin; /* the column that its lines must reach to be part of it */
    bool is_fenced, is_closed, is_figure;
    bool is_example; /* its fence says that it holds Markdown */
} Code;

/* A line as written, and what cmark made of it in the latest round. */
typedef struct {
    const char *start;
    LineKind kind;
    int level;
    bool is_dropped, is_row, is_underlined, opens_block;
    int block_last; /* the last line of its paragraph, row or HTML block */
    const Code *code;
} RawLine;

typedef struct {
    Arena *arena;
    SrcLoc start;
    VEC(RawLine) lines; /* and one more, which starts at the text's end */
    VEC(Mark) marks;
    const char *searched_line, *quote_mark; /* so that a line of many tags is searched once */
} Hearing;

/* A line that cmark is shown. */
typedef struct {
    int row;
    size_t offset; /* in the masked text */
} ShownLine;

typedef struct {
    Buf text;
    VEC(ShownLine) lines;
} Masked;

static inline int hearing_line_count(const Hearing *hearing) {
    return (int)hearing->lines.count - 1;
}

static inline const char *hearing_line_end(const Hearing *hearing, int line) {
    const char *start = hearing->lines.items[line].start;
    return start + strcspn(start, "\n");
}

/* The column that `text` has reached after `length` bytes. */
static inline int column_after(const char *text, size_t length) {
    int column = 0;
    for (size_t i = 0; i < length; i++)
        column += text[i] == '\t' ? 4 - column % 4 : 1;
    return column;
}

static inline bool code_reaches(const Code *code, const RawLine *line) {
    return column_after(line->start, strspn(line->start, " \t>")) >= code->margin;
}

static inline bool mark_is_span(const Mark *mark) {
    return mark->row >= 0 && !mark->is_literal && mark->span.end;
}

/* marks.c */
void marks_find(Hearing *hearing, const char *text, bool has_tags);
/* Finds a tag's end and words, if that is not done yet. */
void marks_measure_tag(Hearing *hearing, Mark *mark);
/* Whether it follows a number, as in "5%% off", and so is likely no comment. */
bool marks_follows_number(const Hearing *hearing, const Mark *mark);

/* mask.c */
Masked mask_text(Arena *arena, Hearing *hearing);

/* ask.c */
void ask_cmark(Arena *arena, Hearing *hearing, const Masked *masked);

/* verdict.c */
/* Runs the rounds. */
void verdict_reach(Hearing *hearing, Diag *diag);

/* faults.c */
void faults_report(Hearing *hearing, Diag *diag);

/* lines.c */
void lines_gather(Markdown *markdown, const Hearing *hearing);
/* As written, with `stub` for each HTML comment and nothing for the others. */
const char *lines_without_comments(Arena *arena, const Line *line, const char *stub);
bool lines_is_foreign(const char *text);

/* front_matter.c */
/* Sets *front, if `text` opens with front matter, and returns the rest, from start->line. */
const char *front_matter_split(Arena *arena, Diag *diag, SrcLoc *start, const char *text,
                               const Value **front);

#endif
