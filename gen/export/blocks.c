/* Blocks as Markdown. Each is written alone, with no line end after it, and whatever holds it then
 * puts its own margin before every line. */
#include "export/writer.h"

#include "roll/text/yaml_text.h"

#include <math.h>

#define WIDEST_PADDED_TABLE 100 /* characters; wider, its rows would wrap in an editor anyway */

static const char *write_block(Writer *writer, const DocNode *node, const DocNode *before);

static const char *with_margin(Arena *arena, const char *text, const char *first,
                               const char *rest) {
    Strings lines = str_split(arena, text, '\n');
    Buf out = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        buf_format(&out, "%s%s%s", i ? "\n" : "", i ? rest : first, lines.items[i]);
        while (!*lines.items[i] && out.length && out.text[out.length - 1] == ' ')
            buf_truncate(&out, out.length - 1);
    }
    return buf_text(&out);
}

static const char *spaces(Arena *arena, size_t count) {
    return str_format(arena, "%*s", (int)count, "");
}

static bool is_text(const DocNode *node) {
    return node->kind == DOC_PARAGRAPH || node->kind == DOC_IMAGE;
}

static bool is_quoted(const DocNode *node) {
    return node->kind == DOC_QUOTE || node->kind == DOC_CALLOUT || node->kind == DOC_SHEET;
}

/* Whether `node` would be read as more of `before`, were there no blank line between them. */
static bool would_run_on(const DocNode *before, const DocNode *node) {
    bool is_open = is_quoted(before) || before->kind == DOC_LIST || before->kind == DOC_TABLE;
    if (is_text(node) || node->kind == DOC_TABLE)
        return is_open || (before->kind == DOC_PARAGRAPH && node->kind == DOC_PARAGRAPH);
    if (node->kind == DOC_LIST)
        return is_text(before) && node->first->number != 1;
    return is_quoted(before) && is_quoted(node);
}

/* Up to `end`, which may be NULL. */
static const char *write_between(Writer *writer, const DocNode *first, const DocNode *end,
                                 bool tight) {
    Buf out = {.arena = writer->arena};
    for (const DocNode *node = first, *before = NULL; node != end;
         before = node, node = node->next) {
        if (before)
            buf_add(&out, tight && !would_run_on(before, node) ? "\n" : "\n\n");
        buf_add(&out, write_block(writer, node, before));
    }
    return buf_text(&out);
}

static const char *write_from(Writer *writer, const DocNode *first, bool tight) {
    return write_between(writer, first, NULL, tight);
}

/* In the unit that it was probably given in, so that no rounding takes it over a limit. */
static const char *card_side(Arena *arena, double points) {
    bool is_in_inches = fmod(points, INCH / 16.0) == 0;
    return str_format(arena, "%.9g%s", points / (is_in_inches ? INCH : MM),
                      is_in_inches ? "in" : "mm");
}

/* What stands between a callout's brackets. */
static void add_box(const Writer *writer, Buf *out, const Box *box) {
    const Style *style = writer->theme ? &writer->theme->styles[box->style] : &(Style){0};
    buf_add(out, writer->theme ? writer->style_names.items[box->style] : box->name);
    if (box->cut.width != style->cut.width || box->cut.height != style->cut.height)
        buf_format(out, "|%sx%s", card_side(writer->arena, box->cut.width),
                   card_side(writer->arena, box->cut.height));
    buf_add(out, box->has_cells && !style->has_cells ? "|cells" : "");
    buf_add(out, box->fills_page ? "|page" : "");
    buf_add(out, box->is_back ? "|back" : "");
}

static const char *write_callout(Writer *writer, const DocNode *callout) {
    const DocNode *body = callout->first;
    Buf out = {.arena = writer->arena};
    buf_add(&out, "[!");
    add_box(writer, &out, callout->box);
    buf_add(&out, callout->box->is_folded ? "]-" : callout->box->can_fold ? "]+" : "]");
    if (body && body->kind == DOC_TITLE) {
        buf_format(&out, " %s", inlines_write(writer, body));
        if (writer->has_id[body->id])
            buf_format(&out, " {#%s}", writer->anchors[body->id]);
        body = body->next;
    }
    if (body)
        buf_format(&out, "%s%s", body->kind == DOC_PARAGRAPH ? "\n" : "\n\n",
                   write_from(writer, body, false));
    return with_margin(writer->arena, out.text, "> ", "> ");
}

/* `node` is what the tags stand for. */
static const char *between_tags(Arena *arena, const DocNode *node, const char *tag,
                                const char *blocks) {
    /* Indented after a blank line, a tag may be taken for code. */
    const char *gap = node->parent->kind == DOC_ROOT ? "\n\n" : "\n";
    return str_format(arena, "{{%s}}%s%s%s{{end}}", tag, gap, blocks, *blocks ? gap : "");
}

static const char *write_group(Writer *writer, const DocNode *group) {
    static const char *const names[] = {[GROUP_WIDE] = "wide",
                                        [GROUP_FOOT] = "foot",
                                        [GROUP_KEEP] = "keep",
                                        [GROUP_COLUMNS] = "columns",
                                        [GROUP_SPREADS] = "keep spreads",
                                        [GROUP_CREDITS] = "own credits"};
    Buf tag = {.arena = writer->arena};
    buf_add(&tag, names[group->group]);
    if (group->group == GROUP_COLUMNS)
        buf_format(&tag, " %d", group->number);
    if (group->text)
        buf_format(&tag, " %s", group->text);
    return between_tags(writer->arena, group, tag.text, write_from(writer, group->first, false));
}

static const char *write_credits(Writer *writer, const DocNode *node) {
    const Doc *doc = writer->doc;
    if (!doc->own_credits || writer->wrote_own_credits)
        return "{{credits}}";
    writer->wrote_own_credits = true;
    const DocNode *first = doc->credits->first, *end = first;
    for (size_t i = 0; i < doc->own_credits; i++)
        end = end->next;
    return between_tags(writer->arena, node, "own credits",
                        write_between(writer, first, end, false));
}

/* Only a change of marker parts a list from one like it just before. */
static bool takes_other_marker(const DocNode *list, const DocNode *before) {
    if (!before || before->kind != DOC_LIST)
        return false;
    bool is_other = false;
    for (const DocNode *node = list->parent->first; node != list; node = node->next)
        is_other = node->kind == DOC_LIST && node->next->kind == DOC_LIST && !is_other;
    return is_other;
}

/* "[x]" is read only at the very start of an item, so the pictures beside a task go inside it. */
static const char *write_item(Writer *writer, const DocNode *item, bool tight) {
    const DocNode *task = doc_opening_block(item);
    if (task == item->first || !task || task->kind != DOC_PARAGRAPH || !task->first->checked)
        return write_from(writer, item->first, tight);
    Buf out = {.arena = writer->arena};
    buf_add(&out, "[x] ");
    for (const DocNode *image = item->first; image != task; image = image->next)
        buf_add(&out, inlines_write_image(writer, image));
    const char *text = write_from(writer, task, tight) + strlen("[x]");
    buf_add(&out, text + (*text == ' '));
    return out.text;
}

static const char *write_list(Writer *writer, const DocNode *list, const DocNode *before) {
    Arena *arena = writer->arena;
    bool is_other = takes_other_marker(list, before);
    Strings items = {0};
    DOC_EACH_CHILD (item, list) {
        const char *marker = list->ordered
                                 ? str_format(arena, "%d%c ", item->number, is_other ? ')' : '.')
                             : is_other ? "+ "
                                        : "- ";
        const char *text = write_item(writer, item, list->tight);
        if (!*text && item == list->first) /* or the marker would be more of the text above */
            text = "&#32;";
        VEC_PUSH(arena, &items, with_margin(arena, text, marker, spaces(arena, strlen(marker))));
    }
    return str_join(arena, &items, list->tight ? "\n" : "\n\n");
}

static void add_row(Buf *out, const char *const *cells, const size_t *widths, size_t columns) {
    buf_add(out, out->length ? "\n|" : "|");
    for (size_t i = 0; i < columns; i++) {
        size_t length = str_length(cells[i]);
        buf_format(out, " %s%*s |", cells[i], (int)(widths[i] > length ? widths[i] - length : 0),
                   "");
    }
}

static void add_alignments(Buf *out, const DocNode *row, const size_t *widths) {
    buf_add(out, "\n|");
    DOC_EACH_CHILD (cell, row) {
        buf_add(out, cell->align == ALIGN_LEFT || cell->align == ALIGN_CENTRE ? ":-" : "--");
        for (size_t i = 1; i < *widths; i++)
            buf_add_char(out, '-');
        buf_add(out, cell->align == ALIGN_RIGHT || cell->align == ALIGN_CENTRE ? ":|" : "-|");
        widths++;
    }
}

/* Markdown demands a header; a blank one is not printed. */
static const char *write_table(Writer *writer, const DocNode *table) {
    Arena *arena = writer->arena;
    size_t columns = (size_t)table->number, *widths = NEW_ARRAY(arena, size_t, columns), total = 0;
    Strings cells = {0};
    for (size_t i = 0; !table->first->header && i < columns; i++)
        VEC_PUSH(arena, &cells, "");
    DOC_EACH_CHILD (row, table)
        DOC_EACH_CHILD (cell, row)
            VEC_PUSH(arena, &cells, inlines_write(writer, cell));
    for (size_t column = 0; column < columns; column++) {
        for (size_t i = column; i < cells.count; i += columns)
            if (str_length(cells.items[i]) > widths[column])
                widths[column] = str_length(cells.items[i]);
        total += widths[column] + strlen(" | ");
        widths[column] = total > WIDEST_PADDED_TABLE ? 0 : widths[column];
    }
    Buf out = {.arena = arena};
    for (size_t i = 0; i < cells.count; i += columns) {
        add_row(&out, cells.items + i, widths, columns);
        if (!i)
            add_alignments(&out, table->first, widths);
    }
    return buf_text(&out);
}

static const char *write_code(Writer *writer, const char *code) {
    const char *fence = escape_ticks(writer->arena, code, 3);
    return str_format(writer->arena, "%s\n%s\n%s", fence, code, fence);
}

static const char *write_figure(Writer *writer, const DocNode *node) {
    Arena *arena = writer->arena;
    const Value *data = files_add_figure(writer, node->text, node->data, node->loc);
    return str_format(arena, "```figure %s\n%s```", node->text, yaml_write(arena, data, ""));
}

static const char *write_heading(Writer *writer, const DocNode *heading) {
    Arena *arena = writer->arena;
    const char *text = inlines_write(writer, heading);
    Strings attributes = {0};
    if (writer->has_id[heading->id])
        VEC_PUSH(arena, &attributes, str_format(arena, "#%s", writer->anchors[heading->id]));
    if (heading->tab && writer->theme && writer->theme->has_tabs)
        VEC_PUSH(arena, &attributes,
                 str_format(arena, "tab='%s'", escape_text(arena, heading->tab)));
    if (attributes.count)
        text = str_format(arena, "%s {%s}", text, str_join(arena, &attributes, " "));
    return escape_heading(arena, heading->number, text);
}

static const char *write_block(Writer *writer, const DocNode *node, const DocNode *before) {
    switch (node->kind) {
    case DOC_QUOTE:
        return with_margin(writer->arena, write_from(writer, node->first, false), "> ", "> ");
    case DOC_CALLOUT:
        return write_callout(writer, node);
    case DOC_SHEET:
        return write_from(writer, node->first, false);
    case DOC_GROUP:
        return write_group(writer, node);
    case DOC_LIST:
        return write_list(writer, node, before);
    case DOC_TABLE:
        return write_table(writer, node);
    case DOC_HEADING:
        return write_heading(writer, node);
    case DOC_CODE_BLOCK:
        return write_code(writer, node->text);
    case DOC_RULE: /* in an item, dashes would join its marker or underline its text */
        return node->parent->kind == DOC_ITEM ? "___" : "---";
    case DOC_FIGURE:
        return write_figure(writer, node);
    case DOC_IMAGE:
        return inlines_write_image(writer, node);
    case DOC_LINES:
        return str_format(writer->arena, "{{lines %d}}", node->number);
    case DOC_PAGE_BREAK:
        return "{{page}}";
    case DOC_COLUMN_BREAK:
        return "{{column}}";
    case DOC_CONTENTS:
        return "{{contents}}";
    case DOC_INDEX:
        return "{{index}}";
    case DOC_CREDITS:
        return write_credits(writer, node);
    default:
        return inlines_write(writer, node);
    }
}

Strings blocks_write(Writer *writer, const Doc *doc) {
    Arena *arena = writer->arena;
    writer->doc = doc;
    writer->wrote_own_credits = false;
    anchors_name(writer, doc);
    writer->notes = (DocNodes){0};
    writer->note_labels = NEW_ARRAY(arena, size_t, doc->node_count);
    Strings blocks = {0};
    for (const DocNode *node = doc->root->first, *before = NULL; node;
         before = node, node = node->next)
        VEC_PUSH(arena, &blocks, write_block(writer, node, before));
    /* A note may cite another, so the list grows. */
    for (size_t i = 0; i < writer->notes.count; i++) {
        const DocNode *first = writer->notes.items[i]->first;
        const char *text = write_from(writer, first, false);
        if (first && !is_text(first))
            text = str_format(arena, "\n%s", text);
        VEC_PUSH(arena, &blocks,
                 with_margin(arena, text, str_format(arena, "[^%zu]: ", i + 1), "    "));
    }
    return blocks;
}
