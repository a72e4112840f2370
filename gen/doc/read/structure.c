/* Structure that Markdown has no syntax for: groups, cut-out sheets, header rows. */
#include "doc/read/reader.h"

static bool is_soft_break(const DocNode *node) {
    return node->kind == DOC_BREAK && node->text;
}

const Picks *structure_picks(Reader *reader, int line) {
    if (line < 1 || (size_t)line > reader->manuscript->lines.count)
        return NULL;
    const ManuscriptLine *first = &reader->manuscript->lines.items[line - 1];
    for (size_t i = 0; i < first->tables.count; i++)
        hash_put(reader->arena, &reader->printed_tables, first->tables.items[i], first);
    return first->picks.count ? &first->picks : NULL;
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
    return node->kind == DOC_CALLOUT && !node->box->fills_page &&
           (node->box->kind == CALLOUT_SLIP || node->box->kind == CALLOUT_CARD);
}

/* A card with no size of its own takes that of the cards before it. */
static bool may_join(const Box *sheet, const Box *box) {
    return sheet->kind == box->kind &&
           (box->cut.width == 0 ||
            (box->cut.width == sheet->cut.width && box->cut.height == sheet->cut.height));
}

static DocNode *sheet_for(Reader *reader, DocNode *parent, const DocNode *cut_out) {
    if (parent->last && parent->last->kind == DOC_SHEET &&
        may_join(parent->last->box, cut_out->box))
        return parent->last;
    DocNode *sheet = reader_node(reader, parent, DOC_SHEET);
    sheet->loc = cut_out->loc;
    sheet->box = cut_out->box;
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
        if (node->kind == DOC_INDEX && reader->index) {
            diag_warning(reader->diag, node->loc,
                         "the index is printed once only; remove this {{index}}");
            continue;
        }
        reader->index = node->kind == DOC_INDEX ? node : reader->index;
        reader_append(is_cut_out(node) ? sheet_for(reader, into, node) : into, node);
        if (node->kind == DOC_GROUP && reader_may_nest(reader, depth + 1)) {
            into = node;
            depth++;
        } else if (doc_holds_inlines(node)) {
            settle_soft_breaks(node, verse);
        } else if (node->kind != DOC_TABLE) {
            bool is_verse = node->kind == DOC_CALLOUT && node->box->kind == CALLOUT_VERSE;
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
