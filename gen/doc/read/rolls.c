/* What a web page rolls within a result: the dice among its words, and what its tags name. */
#include "doc/read/reader.h"

#include "table/dice_text.h"

#define MOST_TOTALS 2000        /* of one expression, unless they are evenly likely */
#define LARGEST_TOTAL 0x1p53    /* that a script holds exactly */
#define NOT_TEXT "\xEF\xBF\xBC" /* U+FFFC */

typedef struct {
    bool is_read;
    bool is_carried;
    size_t index; /* among Doc.nested's children */
} Carried;

typedef struct {
    Reader *reader;
    const Manuscript *whole;
    Carried *carried; /* for each of its nested tables */
    size_t carried_count;
    Hash numbers; /* from an expression to its number in Doc.dice, or 0 */
    Buf letters;  /* that dice may have in the table in hand, besides "d" */
} Rolls;

static const ShownTag ONLY_WORDS = {.kind = SHOWN_WORDS}, ONLY_DICE = {.kind = SHOWN_DICE};

void rolls_pair_marks(DocNode *parent) {
    DocNode *open = NULL;
    for (DocNode *node = reader_take_children(parent), *next; node; node = next) {
        next = node->next;
        rolls_pair_marks(node);
        if (node->kind != DOC_ROLL || node->tag)
            reader_append(open && node->kind != DOC_ROLL ? open : parent, node);
        if (node->kind == DOC_ROLL)
            open = node->tag ? node : NULL;
    }
    /* Its words run on, so no result could stand for them. */
    if (open)
        open->tag = &ONLY_WORDS;
}

static bool suits_a_page(const DiceOdds *odds) {
    bool is_even = true;
    for (size_t i = 2; i < odds->outcomes.count; i++) {
        const DiceOutcome *at = &odds->outcomes.items[i];
        is_even &= at->ways == at[-1].ways && (double)at->value - (double)at[-1].value ==
                                                  (double)at[-1].value - (double)at[-2].value;
    }
    return (is_even || odds->outcomes.count <= MOST_TOTALS) &&
           (double)odds->outcomes.items[0].value > -LARGEST_TOTAL / 2 &&
           (double)VEC_LAST(&odds->outcomes).value < LARGEST_TOTAL / 2;
}

/* 0 if the page cannot roll them exactly. */
static int number_of(Rolls *rolls, const Dice *dice) {
    Arena *arena = rolls->reader->arena;
    Doc *doc = rolls->reader->doc;
    int *number = dice ? hash_get(&rolls->numbers, dice_normal(dice)) : NULL;
    if (number || !dice || rolls->numbers.count >= MAX_PAGE_DICE)
        return number ? *number : 0;
    hash_put(arena, &rolls->numbers, dice_normal(dice), number = NEW(arena, int));
    DiceOdds odds;
    if (dice_odds(arena, dice, &odds) && suits_a_page(&odds)) {
        VEC_PUSH(arena, &doc->dice, odds);
        *number = (int)doc->dice.count;
    }
    return *number;
}

/* NULL if the Markdown gives anything but the one table, with a row for each pick. */
static DocNode *read_table(Rolls *rolls, const Manuscript *copy) {
    Reader inner = *rolls->reader;
    inner.manuscript = copy;
    DocNode *root = reader_node(&inner, NULL, DOC_ROOT);
    size_t notes = inner.doc->footnotes.count, rows = 0;
    walk_manuscript(&inner, root);
    inner.doc->footnotes.count = notes;
    DocNode *table = root->first;
    if (!table || table->kind != DOC_TABLE || table->number != 1 || !table->picks)
        return NULL;
    DOC_EACH_CHILD (row, table)
        rows += !row->header;
    return rows == table->picks->count ? table : NULL;
}

static const Carried *carry(Rolls *rolls, size_t index) {
    Reader *reader = rolls->reader;
    if (index >= rolls->whole->nested.count)
        return NULL;
    Carried *carried = &rolls->carried[index];
    const Manuscript *copy = rolls->whole->nested.items[index];
    bool may_be_seen = rolls->whole->edition != EDITION_PLAYER || !*copy->copy_of ||
                       hash_get(&reader->printed_tables, copy->copy_of);
    DocNode *table = may_be_seen && !carried->is_read ? read_table(rolls, copy) : NULL;
    carried->is_read = true;
    if (table) {
        *carried = (Carried){true, true, rolls->carried_count++};
        reader_append(reader->doc->nested, table);
    }
    return carried->is_carried ? carried : NULL;
}

static void settle_tag(Rolls *rolls, DocNode *node) {
    Arena *arena = rolls->reader->arena;
    ShownTag *tag = arena_copy(arena, node->tag, sizeof *tag);
    node->tag = tag;
    node->number = tag->dice ? number_of(rolls, dice_parse(arena, tag->dice, NULL)) : 0;
    if ((tag->dice || tag->kind == SHOWN_DICE) && !node->number)
        tag->kind = SHOWN_WORDS;
    if (tag->kind < SHOWN_TABLE)
        return;
    const Carried *carried = carry(rolls, tag->nested);
    tag->kind = carried ? tag->kind : SHOWN_WORDS;
    tag->nested = carried ? carried->index : 0;
}

/* Dice are read from a whole block, since "**d6** + level" is more than a d6. */
typedef struct {
    Buf text;
    DiceInTexts found;
    size_t at, next; /* in the text, and in `found` */
} Block;

static const char *text_of(const DocNode *node) {
    return node->kind == DOC_TEXT || node->kind == DOC_CODE                       ? node->text
           : node->kind == DOC_BREAK || node->kind == DOC_RIGHT                   ? "; "
           : node->kind == DOC_MENTION || (node->first && node->kind != DOC_ROLL) ? ""
                                                                                  : NOT_TEXT;
}

static void add_text(Block *block, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        buf_add(&block->text, text_of(node));
        if (node->kind != DOC_ROLL)
            add_text(block, node);
    }
}

/* Of the next dice, if they lie within the text from block->at to `end`. */
static const DiceInText *dice_before(Block *block, size_t end) {
    while (block->next < block->found.count && block->found.items[block->next].from < block->at)
        block->next++;
    return block->next < block->found.count && block->found.items[block->next].to <= end
               ? &block->found.items[block->next]
               : NULL;
}

static void add_piece(Rolls *rolls, Block *block, DocNode *parent, const DocNode *like,
                      size_t end) {
    DocNode *piece = reader_node(rolls->reader, parent, like->kind);
    piece->loc = like->loc;
    piece->line_start = like->line_start;
    piece->text = str_copy_n(rolls->reader->arena, block->text.text + block->at, end - block->at);
    block->at = end;
}

/* For the text from block->at to `end`, which `like` stands for. */
static void split_text(Rolls *rolls, Block *block, DocNode *parent, const DocNode *like,
                       size_t end) {
    for (const DiceInText *dice; (dice = dice_before(block, end));) {
        if (dice->from > block->at)
            add_piece(rolls, block, parent, like, dice->from);
        DocNode *roll = reader_node(rolls->reader, parent, DOC_ROLL);
        roll->number = number_of(rolls, dice->dice);
        roll->tag = roll->number ? &ONLY_DICE : &ONLY_WORDS;
        add_piece(rolls, block, roll, like, dice->to);
    }
    if (end > block->at)
        add_piece(rolls, block, parent, like, end);
}

static void mark_inlines(Rolls *rolls, Block *block, DocNode *parent) {
    for (DocNode *node = reader_take_children(parent), *next; node; node = next) {
        next = node->next;
        size_t end = block->at + strlen(text_of(node));
        bool is_text = node->kind == DOC_TEXT || node->kind == DOC_CODE;
        if (is_text && block->found.count) {
            /* Markdown cuts "d6*10" into several. */
            for (; node->kind == DOC_TEXT && next && next->kind == DOC_TEXT; next = next->next)
                end += strlen(next->text);
            split_text(rolls, block, parent, node, end);
            continue;
        }
        block->at = end;
        reader_append(parent, node);
        if (node->kind == DOC_ROLL)
            settle_tag(rolls, node);
        else
            mark_inlines(rolls, block, node);
    }
}

static void mark_blocks(Rolls *rolls, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (!doc_holds_inlines(node)) {
            if (node->kind != DOC_ROW || !node->header)
                mark_blocks(rolls, node);
            continue;
        }
        Arena *scratch = arena_new();
        Block block = {.text.arena = scratch};
        add_text(&block, node);
        block.found = dice_text_find(scratch, buf_text(&block.text), buf_text(&rolls->letters));
        mark_inlines(rolls, &block, node);
        arena_free(scratch);
    }
}

/* Its language's, and the one that its own die is written with. */
static void choose_letters(Rolls *rolls, const DocNode *table) {
    Reader *reader = rolls->reader;
    const char *code = language_code(reader->doc->words);
    const char *header =
        table->kind == DOC_TABLE ? doc_plain_text(reader->arena, table->first->first) : "";
    const char *letter = header + strspn(header, ASCII_DIGITS);
    buf_truncate(&rolls->letters, 0);
    buf_add(&rolls->letters, str_eq(code, "de") ? "W" : str_eq(code, "pl") ? "k" : "");
    if (dice_throw_length(header))
        buf_add_char(&rolls->letters, *letter);
}

/* Tags outside what has picks are only words. */
static void find_rollers(Rolls *rolls, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if ((node->kind == DOC_TABLE || node->kind == DOC_LIST) && node->picks) {
            choose_letters(rolls, node);
            mark_blocks(rolls, node);
        } else if (node->kind == DOC_ROLL) {
            node->tag = &ONLY_WORDS;
        } else {
            find_rollers(rolls, node);
        }
    }
}

void rolls_read(Reader *reader) {
    Doc *doc = reader->doc;
    const Manuscript *whole = doc->manuscript;
    if (!whole->is_for_screen)
        return;
    Rolls rolls = {reader, whole, NEW_ARRAY(reader->arena, Carried, whole->nested.count),
                   .letters.arena = reader->arena};
    buf_add(&rolls.letters, "");
    doc->nested = reader_node(reader, NULL, DOC_ROOT);
    find_rollers(&rolls, doc->root);
    find_rollers(&rolls, doc->credits);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        find_rollers(&rolls, (DocNode *)doc->footnotes.items[i]);
    /* Each may add more. */
    find_rollers(&rolls, doc->nested);
}

void rolls_attach(Reader *reader) {
    if (reader->doc->nested)
        reader_append(reader->doc->root, reader->doc->nested);
}

void rolls_set_aside(Reader *reader) {
    Doc *doc = reader->doc;
    if (!doc->nested)
        return;
    for (DocNode *node = reader_take_children(doc->root), *next; node != doc->nested; node = next) {
        next = node->next;
        reader_append(doc->root, node);
    }
}
