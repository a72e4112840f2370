/* The button that rolls on a table or a list, and the odds that it rolls by. */
#include "html/page.h"

#include <stdlib.h>
#include <strings.h>

#define MOST_FACES 10000

/* The last face of a key such as "4" or "4–6"; 0 if it is no key, or does not start at `first`. */
static int64_t last_face(const char *key, int64_t first) {
    char *rest;
    int64_t last = strtoll(key, &rest, 10);
    if (last != first)
        return 0;
    if (*rest == '-' || str_starts(rest, "–"))
        last = strtoll(rest + (*rest == '-' ? 1 : strlen("–")), &rest, 10);
    return *rest || last < first || last > MOST_FACES ? 0 : last;
}

/* A table that tags built comes with no odds. They are still plain if it is headed "Roll" or by
 * one die, and its keys cover that die from 1. */
static const Picks *plain_odds(Page *page, const DocNode *table) {
    const DocNode *head = table->first;
    if (!head || !head->header || !head->first)
        return NULL;
    Picks *picks = NEW(page->arena, Picks);
    int64_t faces = 0;
    for (const DocNode *row = head->next; row; row = row->next) {
        int64_t last =
            row->first ? last_face(doc_plain_text(page->arena, row->first), faces + 1) : 0;
        if (!last)
            return NULL;
        Pick pick = {.row = (int)picks->count + 1,
                     .rows = 1,
                     .columns = table->number,
                     .chance = (double)(last - faces)};
        VEC_PUSH(page->arena, picks, pick);
        faces = last;
    }
    const char *die = doc_plain_text(page->arena, head->first);
    if (faces < 2 || (strcasecmp(die, "roll") != 0 &&
                      strcasecmp(die, str_format(page->arena, "d%" PRId64, faces)) != 0))
        return NULL;
    for (size_t i = 0; i < picks->count; i++)
        picks->items[i].chance /= (double)faces;
    return picks;
}

const Picks *html_table_picks(Page *page, const DocNode *table) {
    return table->picks ? table->picks : plain_odds(page, table);
}

void html_open_roller(Page *page, const Picks *picks) {
    if (!picks)
        return;
    Buf json = {.arena = page->arena};
    for (size_t i = 0; i < picks->count; i++) {
        Pick pick = picks->items[i];
        buf_format(&json, "%s[%d,%d,%d,%d,%.12g]", i ? "," : "", pick.row, pick.rows, pick.column,
                   pick.columns, pick.chance);
    }
    markup_open_as(page->out, "div", "roller");
    markup_set(page->out, "data-picks", str_format(page->arena, "[%s]", buf_text(&json)));
    page_button(page, "roll", "Roll", str_format(page->arena, "Roll on %s", page->section));
}

void html_close_roller(Page *page, const Picks *picks) {
    if (picks)
        markup_close_block(page->out);
}
