/* Tables, and the button that rolls on a table or a list. */
#include "html/page.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#define LONGEST_KEY 9 /* bytes, as in "100–120" */
#define MOST_FACES 10000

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

static bool is_figure_or_empty(Page *page, const DocNode *cell) {
    const char *text = doc_plain_text(page->arena, cell);
    if (strlen(text) > LONGEST_KEY)
        return false;
    size_t letters = 0;
    for (; *text; text++)
        letters += isalpha((unsigned char)*text) != 0;
    return letters <= 2;
}

/* Columns of keys and figures are centred, narrow and never wrapped. */
static const bool *find_key_columns(Page *page, const DocNode *table) {
    bool *is_key = NEW_ARRAY(page->arena, bool, (size_t)table->number);
    bool *has_words = NEW_ARRAY(page->arena, bool, (size_t)table->number);
    DOC_EACH_CHILD (row, table) {
        size_t column = 0;
        for (const DocNode *cell = row->first; cell && !row->header; cell = cell->next, column++) {
            has_words[column] = has_words[column] || !is_figure_or_empty(page, cell);
            bool has_text =
                cell->first && cell->first->kind != DOC_BOXES && cell->first->kind != DOC_BLANK;
            is_key[column] = !has_words[column] && (is_key[column] || has_text);
        }
    }
    return is_key;
}

static void write_row(Page *page, WebFace *face, const DocNode *row, const bool *is_key,
                      bool in_head) {
    static const char *const aligns[] = {[ALIGN_AUTO] = NULL,
                                         [ALIGN_LEFT] = "left",
                                         [ALIGN_CENTRE] = "centre",
                                         [ALIGN_RIGHT] = "right"};
    if (row->header)
        face = page_open_styled(page, "tr", STYLE_TABLE_HEAD, face);
    else
        markup_open(page->out, "tr");
    DOC_EACH_CHILD (cell, row) {
        bool is_header = row->header && cell->first;
        const char *class = aligns[cell->align];
        if (*is_key++)
            class = class ? str_format(page->arena, "key %s", class) : "key";
        markup_open_as(page->out, is_header ? "th" : "td", class);
        markup_set(page->out, "scope", is_header && in_head ? "col" : NULL);
        html_inlines(page, face, cell);
        markup_close(page->out);
    }
    markup_close_block(page->out);
}

/* The last face of a key such as "4" or "4–6"; 0 if it is no key, or does not start at `first`. */
static long last_face(const char *key, long first) {
    char *rest;
    long last = strtol(key, &rest, 10);
    if (last != first)
        return 0;
    if (*rest == '-' || str_starts(rest, "–"))
        last = strtol(rest + (*rest == '-' ? 1 : strlen("–")), &rest, 10);
    return *rest || last < first || last > MOST_FACES ? 0 : last;
}

/* A table that tags built comes with no odds. They are still plain if it is headed "Roll" or by
 * one die, and its keys cover that die from 1. */
static const Picks *plain_odds(Page *page, const DocNode *table) {
    const DocNode *head = table->first;
    if (!head || !head->header || !head->first)
        return NULL;
    Picks *picks = NEW(page->arena, Picks);
    long faces = 0;
    for (const DocNode *row = head->next; row; row = row->next) {
        long last = row->first ? last_face(doc_plain_text(page->arena, row->first), faces + 1) : 0;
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
                      strcasecmp(die, str_format(page->arena, "d%ld", faces)) != 0))
        return NULL;
    for (size_t i = 0; i < picks->count; i++)
        picks->items[i].chance /= (double)faces;
    return picks;
}

void html_table(Page *page, WebFace *face, const DocNode *table) {
    const Picks *picks = table->picks ? table->picks : plain_odds(page, table);
    const bool *is_key = find_key_columns(page, table);
    html_open_roller(page, picks);
    /* It scrolls sideways if it must, and the keyboard has to be able to do that. */
    face = page_open_styled(page, "div", STYLE_TABLE, face);
    markup_set(page->out, "role", "group");
    markup_set(page->out, "aria-label", page->section);
    markup_set(page->out, "tabindex", "0");
    markup_open(page->out, "table");
    const DocNode *row = table->first;
    if (row && row->header) {
        markup_open(page->out, "thead");
        for (; row && row->header; row = row->next)
            write_row(page, face, row, is_key, true);
        markup_close(page->out);
    }
    markup_open(page->out, "tbody");
    for (; row; row = row->next)
        write_row(page, face, row, is_key, false);
    markup_close(page->out);
    markup_close(page->out);
    markup_close_block(page->out);
    html_close_roller(page, picks);
}
