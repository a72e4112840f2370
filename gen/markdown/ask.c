/* Has cmark parse the masked text, and notes what it made of each line and mask. Of cmark's
 * positions only the lines on which blocks start are trusted; their ends are often wrong. */
#include "markdown/hearing.h"

#include "markdown/parse.h"
#include "markdown/slots.h"

/* A fenced or indented block, in the lines that cmark was shown. */
typedef struct {
    Code code;
    int first, after; /* `after` is the line after its text, which may be its closing fence */
    char fence;
} FoundCode;

typedef struct {
    Hearing *hearing;
    const Masked *masked;
    int count; /* of the lines shown */
    int lead;  /* lines put before them */
    VEC(FoundCode) codes;
} Asking;

/* cmark drops a footnote that nothing refers to, or whose label is taken, though a row or another
 * turn of a loop may bring it into print. So each gets a label of its own, and a reference. */
static const char *with_notes_referred_to(Arena *arena, const char *text, int *lead) {
    Buf references = {.arena = arena}, body = {.arena = arena};
    for (const char *open = text; (open = strstr(open, "[^"));) {
        const char *close = open + 2 + strcspn(open + 2, "[] \t\n`|");
        if (close > open + 2 && str_starts(close, "]:")) {
            const char *label = str_format(arena, "[^%zu]", references.length);
            buf_add_n(&body, text, (size_t)(open - text));
            buf_add(&body, label);
            buf_format(&references, "%s ", label);
            text = close + 1;
        }
        open = close;
    }
    *lead = references.length ? 2 : 0;
    return references.length ? str_format(arena, "%s\n\n%s%s", references.text, body.text, text)
                             : text;
}

static int row_of(const Asking *asking, int shown) {
    return asking->masked->lines.items[shown < asking->count ? shown : asking->count].row;
}

static RawLine *raw_line(const Asking *asking, int shown) {
    return &asking->hearing->lines.items[row_of(asking, shown)];
}

static const char *shown_text(const Asking *asking, int shown) {
    return shown < asking->count
               ? asking->masked->text.text + asking->masked->lines.items[shown].offset
               : "";
}

/* The last written line that a shown one takes in. */
static int last_row_of(const Asking *asking, int shown) {
    int last = row_of(asking, shown + 1) - 1;
    while (asking->hearing->lines.items[last].is_dropped)
        last--;
    return last;
}

static void mark_lines(const Asking *asking, int first, int last, LineKind kind, const Code *code) {
    for (int row = first; row <= last; row++) {
        asking->hearing->lines.items[row].kind = kind;
        asking->hearing->lines.items[row].code = code;
    }
}

/* Whether the line, after its margin, is a run of `mark`. */
static bool is_run_of(const char *line, char mark) {
    line += strspn(line, " \t>");
    size_t run = strspn(line, (char[]){mark, '\0'});
    return run && line[run + strspn(line + run, " \t")] == '\n';
}

static void note_heading(const Asking *asking, cmark_node *node, int shown) {
    RawLine *line = raw_line(asking, shown);
    bool is_underlined = cmark_node_get_end_line(node) > cmark_node_get_start_line(node);
    const char *next = shown_text(asking, shown + 1);
    /* A paragraph of several lines above a rule is seldom meant as a heading. */
    if (is_underlined && !is_run_of(next, '=') && !is_run_of(next, '-'))
        return;
    line->level = cmark_node_get_heading_level(node);
    line->is_underlined = is_underlined;
    if (is_underlined)
        raw_line(asking, shown + 1)->kind = LINE_OTHER;
}

static void note_code(Asking *asking, cmark_node *node, int shown) {
    const char *info = cmark_node_get_fence_info(node), *line = shown_text(asking, shown);
    int length, offset = 0;
    FoundCode found = {.first = shown};
    found.code.is_fenced = cmark_node_get_fenced(node, &length, &offset, &found.fence);
    found.code.is_figure = markdown_figure_kind(node);
    found.code.is_example = str_eq(info, "md") || str_starts(info, "markdown");
    found.code.margin =
        column_after(line, strnlen(line, (size_t)cmark_node_get_start_column(node) - 1)) - offset;
    found.after = shown + found.code.is_fenced + (int)str_count(markdown_literal(node), "\n");
    VEC_PUSH(asking->hearing->arena, &asking->codes, found);
}

/* Once every block's start is known: a fence after the end of a list item opens another block. */
static void settle_code(const Asking *asking, FoundCode *found) {
    Code *code = &found->code;
    const RawLine *lines = asking->hearing->lines.items;
    code->is_closed = code->is_fenced && !raw_line(asking, found->after)->opens_block &&
                      is_run_of(shown_text(asking, found->after), found->fence);
    code->first = row_of(asking, found->first);
    code->last = last_row_of(asking, found->after - !code->is_closed);
    while (!code->is_closed && lines[code->last + 1].is_dropped &&
           code_reaches(code, &lines[code->last + 1]))
        code->last++;
    mark_lines(asking, code->first, code->last, code->is_figure ? LINE_FIGURE : LINE_CODE, code);
}

static void note_block(Asking *asking, cmark_node *node) {
    bool is_row = markdown_is_a(node, "table_row"), is_header = markdown_is_a(node, "table_header");
    int start =
        is_header ? markdown_header_line(cmark_node_parent(node)) : cmark_node_get_start_line(node);
    int shown = start - 1 - asking->lead;
    if (shown < 0 || shown >= asking->count)
        return;
    RawLine *line = raw_line(asking, shown);
    line->opens_block = true;
    line->is_row |= is_row || is_header;
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING) {
        note_heading(asking, node, shown);
    } else if (type == CMARK_NODE_CODE_BLOCK) {
        note_code(asking, node, shown);
    } else if (type == CMARK_NODE_THEMATIC_BREAK) {
        line->kind = LINE_OTHER;
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        int last = shown + (int)str_count(markdown_literal(node), "\n") - 1;
        mark_lines(asking, row_of(asking, shown), last_row_of(asking, last), LINE_HTML, NULL);
    }
}

static void note_code_span(const Asking *asking, const char *code) {
    for (size_t number; slot_find_mask(&code, asking->hearing->marks.count, &number);)
        asking->hearing->marks.items[number].is_in_span = true;
}

static void find_block_ends(Hearing *hearing) {
    for (int row = hearing_line_count(hearing); row--;) {
        RawLine *line = &hearing->lines.items[row], *next = line + 1;
        bool goes_on = *next->start && next->kind == line->kind && !next->opens_block &&
                       (line->kind == LINE_HTML || !line_is_blank(next->start));
        line->block_last = goes_on ? next->block_last : row;
    }
}

void ask_cmark(Arena *arena, Hearing *hearing, const Masked *masked) {
    Asking asking = {hearing, masked, .count = (int)masked->lines.count - 1};
    const char *text = buf_text(&masked->text);
    /* Most cells are one line of words, and need no parser. */
    if (asking.count > 1 || strpbrk(text, "`~#<\t") || strstr(text, "    ")) {
        cmark_node *root = markdown_parse(with_notes_referred_to(arena, text, &asking.lead));
        cmark_iter *walk = cmark_iter_new(root);
        for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
            cmark_node *node = cmark_iter_get_node(walk);
            cmark_node_type type = cmark_node_get_type(node);
            if (type == CMARK_NODE_CODE)
                note_code_span(&asking, markdown_literal(node));
            else if (event == CMARK_EVENT_ENTER && node != root &&
                     (type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK &&
                     !markdown_is_a(node, "table_cell"))
                note_block(&asking, node);
        }
        cmark_iter_free(walk);
        cmark_node_free(root);
    }
    for (size_t i = 0; i < asking.codes.count; i++)
        settle_code(&asking, &asking.codes.items[i]);
    find_block_ends(hearing);
}
