#include "html/page.h"

#include <ctype.h>

#define LONGEST_KEY 9      /* bytes, as in "100–120" */
#define MOST_KEY_LETTERS 2 /* as in "2d6" or "5 gp" */

static bool is_key_or_empty(Page *page, const DocNode *cell) {
    const char *text = doc_plain_text(page->arena, cell);
    if (strlen(text) > LONGEST_KEY)
        return false;
    size_t letters = 0;
    for (; *text; text++)
        letters += isalpha((unsigned char)*text) != 0;
    return letters <= MOST_KEY_LETTERS;
}

/* Columns of keys and numbers are centred, narrow and never wrapped. */
static const bool *find_key_columns(Page *page, const DocNode *table) {
    bool *is_key = NEW_ARRAY(page->arena, bool, (size_t)table->number);
    bool *has_words = NEW_ARRAY(page->arena, bool, (size_t)table->number);
    DOC_EACH_CHILD (row, table) {
        size_t column = 0;
        for (const DocNode *cell = row->first; cell && !row->header; cell = cell->next, column++) {
            has_words[column] = has_words[column] || !is_key_or_empty(page, cell);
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

void html_table(Page *page, WebFace *face, const DocNode *table) {
    const Picks *picks = html_table_picks(page, table);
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
