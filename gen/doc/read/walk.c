/* Has a manuscript parsed, and its tree copied into ours. */
#include "doc/read/walk.h"

#include "markdown/dialect/inline_marks.h"

/* Leaves the reader a manuscript with one entry for each line that is left. */
static void take_lines(Walk *walk, Arena *scratch) {
    Reader *reader = walk->reader;
    Diag faults = {.arena = scratch};
    PrintedLines printed = markdown_for_print(scratch, &faults, reader->manuscript->markdown);
    bool is_whole = !printed.count || (size_t)VEC_LAST(&printed).number == printed.count;
    size_t count = printed.count;
    printed = inline_marks_for_print(scratch, &faults, printed);
    for (size_t i = 0; i < faults.messages.count; i++) {
        Message fault = faults.messages.items[i];
        reader->line = fault.loc.line;
        fault.loc = reader_loc(reader);
        diag_add(reader->diag, fault);
    }
    walk->line_is_code = NEW_ARRAY(scratch, bool, printed.count);
    walk->line_is_in_note = NEW_ARRAY(scratch, bool, printed.count);
    VEC_RESERVE(scratch, &walk->lines, printed.count);
    for (size_t i = 0; i < printed.count; i++) {
        VEC_PUSH(scratch, &walk->lines, printed.items[i].text);
        walk->line_is_code[i] = printed.items[i].is_code;
    }
    if (is_whole && printed.count == count)
        return;
    const Manuscript *whole = reader->manuscript;
    Manuscript *left = arena_copy(reader->arena, whole, sizeof *whole);
    left->lines.count = left->lines.capacity = 0;
    for (size_t i = 0; i < printed.count && (size_t)printed.items[i].number <= whole->lines.count;
         i++)
        VEC_PUSH(reader->arena, &left->lines, whole->lines.items[printed.items[i].number - 1]);
    reader->manuscript = left;
}

/* cmark-gfm drops a footnote that nothing refers to. For players, that is each of the referee's. */
static void warn_of_unused_notes(Walk *walk) {
    for (size_t i = 0; i < walk->lines.count; i++) {
        const char *line = walk->lines.items[i];
        if (walk->line_is_code[i] || !str_starts(line, "[^") || walk->line_is_in_note[i])
            continue;
        int length = (int)strcspn(line, "] ");
        walk->reader->line = (int)i + 1;
        if (str_starts(line + length, "]:"))
            diag_warning(walk->reader->diag, reader_loc(walk->reader),
                         "nothing refers to the footnote %.*s], so it is not printed",
                         (int)strcspn(line, "]" NOTE_SUFFIX), line);
    }
}

void walk_aside(Walk *walk, DocNode *parent, const char *markdown, int depth) {
    Reader *reader = walk->reader;
    const Manuscript *whole = reader->manuscript;
    const ManuscriptLine *line = reader_line(reader);
    ManuscriptLine only = {reader_loc(reader), .start = line ? line->start : 0};
    Manuscript aside = *whole;
    aside.lines.items = &only;
    aside.lines.count = 1;
    int number = reader->line;
    bool was_aside = reader->is_aside;
    reader->manuscript = &aside;
    reader->is_aside = true;
    reader->line = 1;

    Walk inner = {reader, .lines = str_split(reader->arena, markdown, '\n')};
    inner.line_is_in_note = NEW_ARRAY(reader->arena, bool, inner.lines.count);
    cmark_node *root = markdown_parse(markdown);
    if (parent->kind == DOC_ROW)
        walk_text_block(&inner, parent, cmark_node_first_child(root), DOC_CELL, depth);
    else
        walk_blocks(&inner, parent, root, depth);
    cmark_node_free(root);

    reader->manuscript = whole;
    reader->is_aside = was_aside;
    reader->line = number;
}

static bool keeps_breaks(const Reader *reader) {
    const Value *front = reader->manuscript->front_matter;
    const char *setting = value_text(front, "line-breaks", "join");
    if (!str_eq(setting, "keep") && !str_eq(setting, "join"))
        diag_warning(reader->diag, value_get(front, "line-breaks")->loc,
                     "line-breaks takes keep or join, not '%s'; lines are joined", setting);
    return str_eq(setting, "keep");
}

void walk_manuscript(Reader *reader, DocNode *into) {
    Arena *scratch = arena_new();
    Walk walk = {.reader = reader};
    reader->keeps_breaks = keeps_breaks(reader);
    take_lines(&walk, scratch);
    note_labels_separate(&walk, scratch);
    for (size_t i = 0; i < walk.lines.count; i++) {
        if (walk.line_is_code[i])
            continue;
        simple_table_rewrite(scratch, &walk.lines, i);
        walk.lines.items[i] = link_lines_rewrite(scratch, walk.lines.items[i]);
    }
    cmark_node *root = markdown_parse(str_join(scratch, &walk.lines, "\n"));
    walk_blocks(&walk, into, root, 0);
    cmark_node_free(root);
    if (reader->manuscript->edition != EDITION_PLAYER)
        warn_of_unused_notes(&walk);
    arena_free(scratch);
}
