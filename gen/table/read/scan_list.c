/* Lists: Markdown's own, and lines such as "• Ace – text" and "5-6: text". */
#include "table/read/scan.h"

#include "base/bounds.h"

#include <ctype.h>

typedef struct {
    const Line *line;
    const char *bullet; /* NULL if it has none */
    const char *key;    /* NULL if it has none */
    Buf text;           /* after the bullet */
    size_t lead;        /* the bytes of `text` that its first line gave */
    const char *rest;   /* that line, after the key */
    bool is_counted;    /* "3." or "3)", which Markdown numbers for itself */
} Item;

typedef VEC(Item) Items;

static bool read_item(Arena *arena, const Line *line, Item *item) {
    static const char *const bullets[] = {"- ",  "* ", "+ ", "-\t", "*\t",
                                          "+\t", "•",  "◦",  "●",   "▪"};
    *item = (Item){.line = line, .text = {.arena = arena}};
    const char *text = line->text;
    if (line->kind != LINE_TEXT)
        return false;
    for (size_t i = 0; i < COUNT_OF(bullets) && !item->bullet; i++)
        if (str_starts(text, bullets[i]))
            item->bullet = bullets[i];
    if (item->bullet)
        text += strlen(item->bullet);
    text += strspn(text, " \t");
    size_t digits = strspn(text, ASCII_DIGITS);
    Key key;
    item->is_counted = !item->bullet && digits && text[digits] && strchr(".)", text[digits]) &&
                       strchr(" \t", text[digits + 1]) &&
                       key_parse(arena, str_copy_n(arena, text, digits), &key);
    if (item->is_counted) {
        item->key = str_copy_n(arena, text, digits);
        item->rest = text + digits + 1 + strspn(text + digits + 1, " \t");
    } else if (!key_split(arena, text, &item->key, &item->rest) && !item->bullet) {
        return false;
    }
    buf_add(&item->text, text);
    item->lead = item->text.length;
    return true;
}

static int64_t low_of(Arena *arena, const Item *item) {
    Key key;
    return item->key && key_parse(arena, item->key, &key) ? key_low(&key) : KEY_NO_LOW;
}

static bool follows(Arena *arena, const Items *items, const Item *next, bool after_blank) {
    const Item *first = items->items, *last = &VEC_LAST(items);
    if (first->bullet || next->bullet)
        return first->bullet && next->bullet && *first->bullet == *next->bullet;
    int64_t start = low_of(arena, first), low = low_of(arena, next);
    if (start != KEY_NO_LOW && low == KEY_NO_LOW && !strpbrk(next->key, ASCII_DIGITS) &&
        first->is_counted)
        return false;
    return !after_blank || low == KEY_NO_LOW || low > start || low_of(arena, last) == start;
}

static bool ends_in_hard_break(const Buf *text) {
    size_t backslashes = 0;
    while (backslashes < text->length && text->text[text->length - 1 - backslashes] == '\\')
        backslashes++;
    return backslashes % 2;
}

/* Wrapped text joins its line; verse, nested lists and further paragraphs keep theirs. */
static void continue_item(Arena *arena, Item *item, const Line *line, bool after_blank,
                          int *margin) {
    Item nested;
    bool starts_block = read_item(arena, line, &nested) && (nested.bullet || nested.is_counted);
    if (!starts_block && !after_blank) {
        buf_add_char(&item->text, ends_in_hard_break(&item->text) ? '\n' : ' ');
        buf_add(&item->text, line->text);
        return;
    }
    *margin = *margin ? *margin : line->indent;
    buf_format(&item->text, "%s%*s%s", after_blank ? "\n\n" : "\n",
               line->indent > *margin ? line->indent - *margin : 0, "", line->text);
}

static size_t gather(Arena *arena, const Markdown *markdown, size_t at, Items *items,
                     Table *table) {
    const Line *all = markdown->lines.items, *first = &all[at];
    size_t end = at + 1;
    for (int depth = 0, margin = 0; items->count <= MAX_TABLE_ROWS;) {
        size_t after_tags = scan_past_tags(markdown, end, &depth), next = after_tags;
        while (all[next].kind == LINE_BLANK)
            next++;
        const Line *line = &all[next];
        bool after_blank = next > after_tags, is_inside = line->indent >= first->indent + 2;
        bool quoted_inside =
            !first->quotes && line->quotes && line->outer_indent >= first->indent + 2;
        is_inside |= quoted_inside;
        if (line->kind != LINE_TEXT || (line->quotes != first->quotes && !quoted_inside) ||
            scan_starts_pipe_table(markdown, next))
            return end;
        Item item;
        bool is_item = read_item(arena, line, &item);
        if (is_item && !is_inside && follows(arena, items, &item, after_blank)) {
            VEC_PUSH(arena, items, item);
            margin = 0;
        } else if (is_inside || (!after_blank && next == end && !item.bullet && !item.is_counted)) {
            continue_item(arena, &VEC_LAST(items), line, after_blank, &margin);
        } else {
            return end;
        }
        table->interrupted |= after_tags > end;
        table->last_line = line->last;
        end = next + 1;
    }
    return end;
}

static TableKeys kind_of_keys(Arena *arena, Arena *scratch, const Items *items, Draft *draft) {
    size_t numbers = 0, amounts = 0, cards = 0;
    uint64_t met = 0;
    const Item *odd = NULL;
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        Key key;
        bool is_number = item->key && key_parse(scratch, item->key, &key);
        numbers += is_number;
        amounts += is_number && key_is_amount(item->key);
        odd = odd || is_number ? odd : item;
        if (item->key && key_parse_cards(scratch, item->key, &key)) {
            cards++;
            met |= key.cards;
        }
    }
    if (2 * amounts > items->count)
        return KEYS_NONE;
    if (!odd)
        return KEYS_NUMBERS;
    if (cards == items->count && cards > 1 && key_cards_suggest_a_pack(met))
        return KEYS_CARDS;
    if (2 * numbers > items->count) {
        draft->is_unreadable = true;
        draft->doubt = str_format(
            arena, "has keys, but none at line %d; start that item with one, as in '3-4: text'",
            odd->line->number);
    }
    return KEYS_NONE;
}

static void add_rows(Arena *arena, Arena *scratch, const Items *items, Draft *draft) {
    Table *table = draft->table;
    bool all_counted = true, is_printed_as_list = true;
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        all_counted &= item->is_counted;
        is_printed_as_list &= item->is_counted || (item->bullet && isascii(*item->bullet));
    }
    draft->is_plain_list = all_counted || table->keys == KEYS_NONE;
    int64_t previous = -1;
    VEC_RESERVE(arena, &table->rows, items->count);
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        TableRow row = {.loc = {table->loc.file, item->line->number},
                        .key_text = "",
                        .pick = {(int)i, is_printed_as_list, 0, 1, .chance = 0}};
        const char *text = buf_text(&item->text);
        if (table->keys != KEYS_NONE) {
            row.key_text = str_copy(arena, item->key);
            text = str_trim(scratch, str_format(scratch, "%s%s", item->rest, text + item->lead));
            (table->keys == KEYS_CARDS ? key_parse_cards : key_parse)(arena, item->key, &row.key);
        }
        /* "1. 1. 1." counts up, as it does in print; a closing "0." is a d10's ten. */
        if (all_counted) {
            int64_t written = low_of(scratch, item);
            previous = written > previous ? written : previous + 1;
            row.key = key_between(arena, previous, previous);
        }
        VEC_PUSH(arena, &row.cells, str_copy(arena, text));
        VEC_PUSH(arena, &table->rows, row);
    }
}

static size_t read_list(Arena *scratch, Diag *diag, const Markdown *markdown, size_t at,
                        Drafts *drafts) {
    Arena *arena = markdown->arena;
    const Line *first = &markdown->lines.items[at];
    Item item;
    Items items = {0};
    if (!read_item(scratch, first, &item))
        return at;
    VEC_PUSH(scratch, &items, item);
    Table *table = NEW(arena, Table);
    *table = (Table){
        .format = TABLE_LIST, .loc = {markdown->path, first->number}, .last_line = first->last};
    size_t end = gather(scratch, markdown, at, &items, table);
    if (!draft_has_room(diag, table->loc, items.count))
        return markdown->lines.count;
    Draft draft = {.table = table};
    table->keys = kind_of_keys(arena, scratch, &items, &draft);
    bool is_prose =
        !item.bullet && !item.is_counted && (items.count < 2 || table->keys == KEYS_NONE);
    if (!is_prose) {
        VEC_PUSH(arena, &table->columns, "");
        add_rows(arena, scratch, &items, &draft);
        VEC_PUSH(arena, drafts, draft);
    }
    return end;
}

size_t scan_list(Diag *diag, const Markdown *markdown, size_t at, Drafts *drafts) {
    Arena *scratch = arena_new();
    size_t end = read_list(scratch, diag, markdown, at, drafts);
    arena_free(scratch);
    return end;
}
