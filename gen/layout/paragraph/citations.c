/* Page numbers in a paragraph: after a link, and after a name in the index. */
#include "layout/paragraph/parts.h"

#include <stdio.h>
#include <stdlib.h>

#define SHORTEST_RANGE 3 /* pages */

static bool is_wanted(const Setter *setter, const DocNode *link) {
    return link->target && setter->citations && setter->citations->is_printed[link->id];
}

void citation_add(Paragraph *paragraph, const Look *look, const DocNode *link) {
    const Citations *citations = paragraph->setter->citations;
    if (!is_wanted(paragraph->setter, link) || !citations->page_of[link->target->id])
        return;
    Arena *arena = paragraph->setter->arena;
    const char *number =
        citations->room ? MARK_OPEN : language_digits(arena, citations->page_of[link->target->id]);
    const char *words = language_say(arena, paragraph->setter->doc->words, "p. {page}", number);
    const char *text = str_format(arena, " (%s)", str_replace(arena, words, " ", "\u00A0"));
    if (!citations->room) {
        span_add(paragraph, look, PIECE_WORD, text);
        return;
    }
    const char *gap = strstr(text, MARK_OPEN);
    Look digits = *look;
    digits.span.node = link;
    span_add(paragraph, look, PIECE_WORD, str_copy_n(arena, text, (size_t)(gap - text)));
    span_add(paragraph, &digits, PIECE_PAGE, "x");
    span_add(paragraph, look, PIECE_WORD, gap + strlen(MARK_OPEN));
}

static const Word *shape_number(const Span *span, int number) {
    char text[16];
    return word_shape(span->shaper, text, (size_t)snprintf(text, sizeof text, "%d", number));
}

double citation_width(const Paragraph *paragraph, const Span *span) {
    double widest = 0;
    for (int digit = 0; digit <= 9; digit++)
        widest = MAX(widest, shape_number(span, digit)->width);
    return widest * span->size * paragraph->setter->citations->room[span->node->target->id];
}

const Word *citation_word(const Paragraph *paragraph, const Span *span) {
    return shape_number(span, paragraph->setter->citations->page_of[span->node->target->id]);
}

typedef struct {
    const DocNode *link;
    int page;
    bool is_main; /* the page of a heading, among mere mentions */
} Locator;

static int compare_locators(const void *a, const void *b) {
    const Locator *first = a, *second = b;
    if (first->page != second->page)
        return first->page - second->page;
    if (first->is_main != second->is_main)
        return second->is_main - first->is_main;
    return first->link->id < second->link->id ? -1 : first->link->id > second->link->id;
}

typedef VEC(Locator) Locators;

/* One for each page, in order. */
static Locators list_locators(const Setter *setter, const DocNode *places) {
    Locators all = {0}, distinct = {0};
    bool has_mentions = false;
    DOC_EACH_CHILD (link, places) {
        int page = setter->citations->page_of[link->target->id];
        has_mentions |= link->target->kind == DOC_MENTION;
        if (page)
            VEC_PUSH(setter->arena, &all, (Locator){link, page, link->target->kind == DOC_HEADING});
    }
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, compare_locators);
    for (size_t i = 0; i < all.count; i++)
        if (!i || all.items[i].page != all.items[i - 1].page)
            VEC_PUSH(setter->arena, &distinct, all.items[i]);
    for (size_t i = 0; i < distinct.count; i++)
        distinct.items[i].is_main &= has_mentions && distinct.count > 1;
    return distinct;
}

void citation_add_places(Paragraph *paragraph, const Look *look, const DocNode *places) {
    Setter *setter = paragraph->setter;
    Locators locators = setter->citations ? list_locators(setter, places) : (Locators){0};
    for (size_t i = 0, end; i < locators.count; i = end) {
        const Locator *first = &locators.items[i];
        for (end = i + 1; end < locators.count && !first->is_main && !locators.items[end].is_main &&
                          locators.items[end].page == first->page + (int)(end - i);)
            end++;
        end = end - i < SHORTEST_RANGE ? i + 1 : end;
        Look number = *look;
        number.type.bold |= first->is_main;
        number.span.link = first->link;
        number.span.element = setter_element(setter, first->link);
        span_add(paragraph, look, PIECE_WORD, ", ");
        span_add(paragraph, &number, PIECE_WORD,
                 end == i + 1 ? str_format(setter->arena, "%d", first->page)
                              : str_format(setter->arena, "%d–%d", first->page,
                                           locators.items[end - 1].page));
    }
}
