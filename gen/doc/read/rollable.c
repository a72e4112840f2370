/* Which printed lists and tables are for rolling on, where only the printed page can tell. */
#include "doc/read/reader.h"

#include "table/die_name.h"

/* The heading, title or paragraph just before it, or before the group that it opens. */
static const char *lead_in(Arena *arena, const DocNode *before) {
    return before && doc_holds_inlines(before) ? doc_plain_text(arena, before) : "";
}

/* As in "Omens (d6)" and "Meetings (d4):". */
static const Dice *die_of(Arena *arena, const char *lead) {
    const char *bare;
    size_t length = strlen(lead);
    while (length && strchr(":. ", lead[length - 1]))
        length--;
    return die_name_in_title(arena, str_copy_n(arena, lead, length), &bare).dice;
}

/* A list that tags built comes with no odds. */
static const Picks *plain_odds(Arena *arena, const DocNode *list, const Dice *die) {
    int faces = 0;
    DOC_EACH_CHILD (item, list)
        if (item->number != ++faces)
            return NULL;
    if (faces < 2 || dice_plain_sides(die) != faces)
        return NULL;
    Picks *picks = NEW(arena, Picks);
    for (int i = 0; i < faces; i++)
        VEC_PUSH(arena, picks, (Pick){i, 1, 0, 1, .chance = 1.0 / faces});
    return picks;
}

static bool is_to_tick(const DocNode *row) {
    if (row->kind == DOC_ITEM)
        return doc_is_task(row);
    DOC_EACH_CHILD (cell, row)
        if (cell->first && cell->first->kind == DOC_BOXES && cell->first->number == 1)
            return true;
    return false;
}

/* Every row has a box of its own, and the numbers have no header that makes a roll of them. */
static bool is_checklist(Arena *arena, const DocNode *node) {
    DOC_EACH_CHILD (row, node)
        if (!row->header && !is_to_tick(row))
            return false;
    if (!node->first->header)
        return true;
    DOC_EACH_CHILD (cell, node->first) {
        const char *header = str_fold_case(arena, doc_plain_text(arena, cell));
        if (die_name_find(arena, header).text || str_eq(header, "roll") || str_eq(header, "card"))
            return false;
    }
    return true;
}

static void settle(Reader *reader, DocNode *parent, const DocNode *before) {
    Arena *arena = reader->arena;
    for (DocNode *node = parent->first; node; before = node, node = node->next) {
        if (doc_is_container(node))
            settle(reader, node, node->kind == DOC_GROUP ? before : NULL);
        if (node->kind != DOC_LIST && node->kind != DOC_TABLE)
            continue;
        const Dice *die =
            node->picks || node->ordered ? die_of(arena, lead_in(arena, before)) : NULL;
        if (die && !node->picks)
            node->picks = plain_odds(arena, node, die);
        else if (!die && node->picks && is_checklist(arena, node))
            node->picks = NULL;
        reader->doc->has_picks |= node->picks != NULL;
    }
}

void rollable_settle(Reader *reader) {
    settle(reader, reader->doc->root, NULL);
    for (size_t i = 0; i < reader->doc->footnotes.count; i++)
        settle(reader, (DocNode *)reader->doc->footnotes.items[i], NULL);
}
