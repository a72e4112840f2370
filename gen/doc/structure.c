/* Structure that Markdown has no syntax for: callouts, groups, cut-out sheets, header rows. */
#include "doc/reader.h"

#include <ctype.h>

static bool is_soft_break(const DocNode *node) {
    return node->kind == DOC_BREAK && node->text;
}

/* Moves the paragraph's first line to the title. */
static void split_title(DocNode *paragraph, DocNode *title) {
    DocNode *into = title;
    for (DocNode *node = reader_take_children(paragraph), *next; node; node = next) {
        next = node->next;
        if (into == title && node->kind == DOC_BREAK)
            into = paragraph;
        else if (node->kind != DOC_TEXT || *node->text)
            reader_append(into, node);
    }
}

static void warn_if_meant_as_secret(Reader *reader, const DocNode *callout, const char *kind) {
    static const char *const secret[] = {"gm", "dm", "referee", "secret", "spoiler"};
    for (size_t i = 0; i < COUNT_OF(secret); i++)
        if (str_eq(kind, secret[i]) && reader->manuscript->edition == EDITION_PLAYER)
            diag_warning(reader->diag, callout->loc,
                         "this [!%s] callout is printed for the players too; to keep it from them, "
                         "put it between {{gm}} and {{end}}",
                         kind);
}

void structure_callout(Reader *reader, DocNode *quote) {
    static const char *const names[CALLOUT_COUNT] = {"note",  "read", "stat",
                                                     "verse", "slip", "card"};
    DocNode *paragraph = quote->first, *opening = paragraph ? paragraph->first : NULL;
    if (!opening || paragraph->kind != DOC_PARAGRAPH || opening->kind != DOC_TEXT ||
        !str_starts(opening->text, "[!") || !strchr(opening->text, ']'))
        return;
    const char *name = opening->text + 2, *rest = strchr(name, ']') + 1;
    char *kind = str_name_key(reader->arena, str_copy_n(reader->arena, name, strcspn(name, "|]")));
    rest += *rest == '+' || *rest == '-'; /* Obsidian's folding */
    opening->text = rest + strspn(rest, " ");

    quote->kind = DOC_CALLOUT;
    quote->callout = CALLOUT_COUNT;
    for (int i = 0; i < CALLOUT_COUNT; i++)
        if (str_eq(kind, names[i]))
            quote->callout = (CalloutKind)i;
    if (quote->callout == CALLOUT_COUNT) {
        /* Other tools' kinds, such as "warning", are notes that say what they are. */
        quote->callout = CALLOUT_NOTE;
        warn_if_meant_as_secret(reader, quote, kind);
        *kind = (char)toupper((unsigned char)*kind);
        if (!*opening->text && (!opening->next || opening->next->kind == DOC_BREAK))
            opening->text = kind;
    }

    DocNode *title = reader_node(reader, NULL, DOC_TITLE);
    title->loc = paragraph->loc;
    title->roll_ids = paragraph->roll_ids;
    split_title(paragraph, title);
    DocNode *node = reader_take_children(quote);
    if (title->first)
        reader_append(quote, title);
    for (DocNode *next; node; node = next) {
        next = node->next;
        if (node != paragraph || paragraph->first)
            reader_append(quote, node);
    }
}

const Picks *structure_picks(const Reader *reader, int line) {
    if (line < 1 || (size_t)line > reader->manuscript->lines.count)
        return NULL;
    const Picks *picks = &reader->manuscript->lines.items[line - 1].picks;
    return picks->count ? picks : NULL;
}

static bool is_blank_row(const DocNode *row) {
    DOC_EACH_CHILD (cell, row)
        if (cell->first)
            return false;
    return true;
}

static bool is_bold_row(const DocNode *row) {
    DOC_EACH_CHILD (cell, row)
        if (cell->first && (cell->first->kind != DOC_STRONG || cell->first->next))
            return false;
    return !is_blank_row(row);
}

static int count_children(const DocNode *node) {
    int count = 0;
    DOC_EACH_CHILD (child, node)
        count++;
    return count;
}

/* Markdown demands a header, so writers leave it empty, or put the real one below it in bold. */
static void drop_blank_header(Reader *reader, DocNode *table) {
    DocNode *header = table->first;
    if (!header || !header->header || !header->next || !is_blank_row(header))
        return;
    table->first = header->next;
    table->first->header = table->first->next && is_bold_row(table->first);
    if (!table->picks)
        return;
    Picks *picks = NEW(reader->arena, Picks);
    for (size_t i = 0; i < table->picks->count; i++) {
        Pick pick = table->picks->items[i];
        if (pick.row)
            pick.row--;
        else
            pick.rows--;
        VEC_PUSH(reader->arena, picks, pick);
    }
    table->picks = picks;
}

void structure_table(Reader *reader, DocNode *table, int first_line) {
    table->picks = structure_picks(reader, first_line);
    drop_blank_header(reader, table);
    DOC_EACH_CHILD (row, table) {
        int cells = count_children(row);
        table->number = cells > table->number ? cells : table->number;
    }
    if (table->number > MAX_PRINTED_COLUMNS) {
        diag_error(reader->diag, table->loc, "this table is over the limit of %d columns",
                   MAX_PRINTED_COLUMNS);
        return;
    }
    for (DocNode *row = table->first; row; row = row->next) {
        row->number = table->number;
        for (int cells = count_children(row); cells < table->number; cells++)
            reader_node(reader, row, DOC_CELL)->loc = row->loc;
    }
    columns_read(reader->arena, table);
}

static void settle_soft_breaks(DocNode *parent, bool verse) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (is_soft_break(node) && verse)
            node->text = NULL;
        else if (is_soft_break(node))
            node->kind = DOC_TEXT;
        settle_soft_breaks(node, verse);
    }
}

static bool is_cut_out(const DocNode *node) {
    return node->kind == DOC_CALLOUT &&
           (node->callout == CALLOUT_SLIP || node->callout == CALLOUT_CARD);
}

static DocNode *sheet_for(Reader *reader, DocNode *parent, const DocNode *cut_out) {
    if (parent->last && parent->last->kind == DOC_SHEET &&
        parent->last->callout == cut_out->callout)
        return parent->last;
    DocNode *sheet = reader_node(reader, parent, DOC_SHEET);
    sheet->loc = cut_out->loc;
    sheet->callout = cut_out->callout;
    return sheet;
}

/* A group that its container ends before {{end}} does ends there. */
static void arrange(Reader *reader, DocNode *parent, int depth, bool verse) {
    DocNode *into = parent;
    for (DocNode *node = reader_take_children(parent), *next; node; node = next) {
        next = node->next;
        if (node->kind == DOC_GROUP && node->number == GROUP_END) {
            depth -= into != parent;
            into = into != parent ? into->parent : parent;
            continue;
        }
        if (node->kind == DOC_TABLE && !node->number)
            continue;
        reader_append(is_cut_out(node) ? sheet_for(reader, into, node) : into, node);
        if (node->kind == DOC_GROUP && reader_may_nest(reader, depth + 1)) {
            into = node;
            depth++;
        } else if (reader_holds_inlines(node)) {
            settle_soft_breaks(node, verse);
        } else if (node->kind != DOC_TABLE) {
            bool is_verse = node->kind == DOC_CALLOUT && node->callout == CALLOUT_VERSE;
            int added = is_cut_out(node) + (node->kind == DOC_LIST);
            if (reader_may_nest(reader, depth + added))
                arrange(reader, node, depth + added, verse || is_verse);
        }
    }
}

/* `depth` counts only the levels that reading the Markdown did not, so the two limits together
 * keep the tree within DOC_MAX_DEPTH. */
void structure_blocks(Reader *reader, DocNode *parent) {
    arrange(reader, parent, 0, false);
}
