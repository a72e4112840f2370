/* A quotation that opens with [!kind] is a box, in one of the theme's styles. */
#include "doc/read/reader.h"

#include "doc/read/attributes.h"

#include <ctype.h>

/* Moves the paragraph's first line to the title. */
static void split_title(DocNode *paragraph, DocNode *title) {
    DocNode *into = title;
    for (DocNode *node = reader_take_children(paragraph), *next; node; node = next) {
        next = node->next;
        if (into == title && node->kind == DOC_BREAK)
            into = paragraph;
        else if ((node->kind != DOC_TEXT || *node->text) &&
                 (node->kind != DOC_BREAK || paragraph->first))
            reader_append(into, node);
    }
}

/* A closing {#id}, as on a heading, after some words. */
static void take_id(Reader *reader, DocNode *title) {
    DocNode *last = title->last;
    const char *open = last && last->kind == DOC_TEXT ? strrchr(last->text, '{') : NULL;
    const char *after = open;
    const Value *attributes = open ? attributes_take(reader->arena, &after) : NULL;
    if (!attributes || *after || !value_get(attributes, "id") ||
        (last == title->first && open == last->text))
        return;
    title->anchor = value_text(attributes, "id", NULL);
    while (open > last->text && open[-1] == ' ')
        open--;
    last->text = str_copy_n(reader->arena, last->text, (size_t)(open - last->text));
}

static void warn_if_meant_as_secret(Reader *reader, const DocNode *callout, const char *kind) {
    static const char *const secret[] = {"gm", "dm", "referee", "secret", "spoiler", NULL};
    if (str_in_list(kind, secret) && reader->manuscript->edition == EDITION_PLAYER)
        diag_warning(reader->diag, callout->loc,
                     "this [!%s] callout is printed for the players too; to keep it from them, "
                     "put it between {{gm}} and {{end}}",
                     kind);
}

/* False if the kind is neither ours nor the theme's. */
static bool choose_style(const Reader *reader, Box *box, const char *kind) {
    static const char *const names[CALLOUT_COUNT] = {"note",  "read", "stat",
                                                     "verse", "slip", "card"};
    int index = reader->theme ? theme_find_style(reader->theme, kind) : -1;
    if (index >= 0 && reader->theme->styles[index].is_box) {
        const Style *style = &reader->theme->styles[index];
        *box = (Box){style->name, style->callout, index, style->cut, .has_cells = style->has_cells};
        return true;
    }
    int found = CALLOUT_COUNT - 1;
    while (found && !str_eq(kind, names[found]))
        found--;
    *box = (Box){names[found], found, .style = STYLE_NOTE + found};
    return str_eq(kind, names[found]);
}

/* Obsidian's style sheets part their words with spaces. */
static bool hides_title(Arena *arena, const char *options) {
    static const char *const hiding[] = {"no-title", "notitle", "no-t", "hide-title", NULL};
    Strings words =
        str_split(arena, str_replace(arena, str_fold_case(arena, options), "|", " "), ' ');
    for (size_t i = 1; i < words.count; i++)
        if (str_in_list(words.items[i], hiding))
            return true;
    return false;
}

/* Words that we do not know are for those style sheets. */
static void read_options(Reader *reader, DocNode *callout, Box *box, const char *options) {
    Strings words = str_split(reader->arena, options, '|');
    for (size_t i = 1; i < words.count; i++) {
        const char *word = str_trim(reader->arena, str_fold_case(reader->arena, words.items[i]));
        box->has_cells |= str_eq(word, "cells");
        box->fills_page |= str_eq(word, "page");
        box->is_back |= str_eq(word, "back") && box->kind == CALLOUT_CARD;
        Size cut;
        if (box->kind != CALLOUT_CARD || !isdigit((unsigned char)*word))
            continue;
        if (units_card(word, &cut))
            box->cut = cut;
        else
            diag_warning(reader->diag, callout->loc, "'%s' is not used; a card's size is %s", word,
                         CARD_CHOICES);
    }
}

static bool is_above(const DocNode *picture, const DocNode *paragraph) {
    return picture && picture->kind == DOC_IMAGE &&
           (!paragraph->first || picture->id < paragraph->first->id);
}

/* Moves `node` to the end of `parent`, and gives what came after it. */
static DocNode *move_on(DocNode *parent, DocNode *node) {
    DocNode *next = node->next;
    reader_append(parent, node);
    return next;
}

/* Puts the title first. A picture on the line under it was lifted to the paragraph's end. */
static void reorder(DocNode *callout, DocNode *title, DocNode *paragraph) {
    DocNode *node = reader_take_children(callout);
    if (title->first)
        reader_append(callout, title);
    while (node != paragraph)
        node = move_on(callout, node);
    for (node = paragraph->next; is_above(node, paragraph);)
        node = move_on(callout, node);
    if (paragraph->first)
        reader_append(callout, paragraph);
    while (node)
        node = move_on(callout, node);
}

void callouts_read(Reader *reader, DocNode *quote) {
    DocNode *paragraph = doc_opening_block(quote);
    DocNode *opening = paragraph ? paragraph->first : NULL;
    if (!opening || paragraph->kind != DOC_PARAGRAPH || opening->kind != DOC_TEXT ||
        !str_starts(opening->text, "[!") || !strchr(opening->text, ']'))
        return;
    const char *name = opening->text + 2, *rest = strchr(name, ']') + 1;
    const char *options = str_copy_n(reader->arena, name, (size_t)(rest - 1 - name));
    char *kind = str_name_key(reader->arena, str_copy_n(reader->arena, name, strcspn(name, "|]")));
    bool is_folded = *rest == '-', can_fold = is_folded || *rest == '+';
    rest += can_fold;
    opening->text = rest + strspn(rest, " ");

    Box *box = NEW(reader->arena, Box);
    quote->kind = DOC_CALLOUT;
    quote->box = box;
    warn_if_meant_as_secret(reader, quote, kind);
    /* Other tools' kinds, such as "warning", are notes that say what they are. */
    if (!choose_style(reader, box, kind)) {
        choose_style(reader, box, "note");
        *kind = (char)toupper((unsigned char)*kind);
        if (!*opening->text && (!opening->next || opening->next->kind == DOC_BREAK))
            opening->text = language_term(reader->arena, reader->doc->words, kind, "callout");
    }
    read_options(reader, quote, box, options);
    /* What is to be cut out keeps its shape. */
    box->can_fold = can_fold && box->kind != CALLOUT_SLIP && box->kind != CALLOUT_CARD;
    box->is_folded = is_folded && box->can_fold;

    DocNode *title = reader_node(reader, NULL, DOC_TITLE);
    title->loc = paragraph->loc;
    title->roll_ids = paragraph->roll_ids;
    split_title(paragraph, title);
    if (hides_title(reader->arena, options))
        reader_take_children(title);
    take_id(reader, title);
    reorder(quote, title, paragraph);
}
