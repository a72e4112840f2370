/* Finds the tree's text again in the manuscript, to learn which rolls printed it.
 *
 * Marks in the Markdown would change how it is read, and cmark-gfm's positions for inlines are not
 * to be trusted. But each text is there as written, apart from escapes, entities and curled
 * quotes, and they come in order. */
#include "doc/read/reader.h"

#include <ctype.h>
#include <stdlib.h>

#define BLANKS " \t\n"
#define EMPHASIS "*_~`"

enum {
    MOST_TRIES = 4096, /* to find one text */
    LONGEST_ENTITY = 34
};

typedef struct {
    Arena *arena;
    const char *markdown;
    const Stretches *stretches;
    const char *at;   /* after the last thing found */
    const char *line; /* that it was on */
    bool in_new_block;
} Search;

static const Spot *spot_at(const Search *search, const char *at) {
    return stretches_find(search->stretches, (size_t)(at - search->markdown), &(size_t){0});
}

static size_t entity_length(const char *at) {
    size_t length = *at == '&' ? 1 + (at[1] == '#') : 0;
    while (length && length < LONGEST_ENTITY && isalnum((unsigned char)at[length]))
        length++;
    return length > 2 && at[length] == ';' ? length + 1 : 0;
}

static bool prints_as(int32_t written, int32_t printed) {
    /* The guillemets, the curled and low marks, and the primes. */
    bool is_mark = printed == 0xAB || printed == 0xBB || printed == 0x2039 || printed == 0x203A ||
                   (printed >= 0x2018 && printed <= 0x201F) || printed == 0x2032 ||
                   printed == 0x2033;
    return written == printed || ((written == '\'' || written == '"') && is_mark);
}

/* What follows the writing of the first character of `text` at `at`; NULL if it is not there. */
static const char *after_character(const char *at, const char *text) {
    size_t entity = entity_length(at);
    bool is_entity = entity && strncmp(at, text, entity) != 0;
    int32_t printed = str_next(&text);
    if (is_entity && at[1] == '#') {
        bool is_hex = at[2] == 'x' || at[2] == 'X';
        return prints_as((int32_t)strtoll(at + 2 + is_hex, NULL, is_hex ? 16 : 10), printed)
                   ? at + entity
                   : NULL;
    }
    if (is_entity)
        return printed >= 0x80 || ispunct(printed) ? at + entity : NULL;
    if (*at == '\\' && ispunct((unsigned char)at[1]) && prints_as(at[1], printed))
        return at + 2;
    return prints_as(str_next(&at), printed) ? at : NULL;
}

/* NULL if it does not come on this line, or soon. */
static const char *after_next(const char *at, const char *closing) {
    if (!*closing)
        return at;
    for (size_t i = 0; i < MOST_TRIES && at[i] && at[i] != '\n'; i++)
        if (at[i] == *closing && str_starts(at + i, closing))
            return at + i + strlen(closing);
    return NULL;
}

static bool is_html_tag(const char *at) {
    size_t name = *at == '<' ? strspn(at + 1, "/" ASCII_LOWER ASCII_UPPER ASCII_DIGITS) : 0;
    return name && (at[1 + name] == ' ' || at[1 + name] == '>');
}

/* Steps over one character, or over markup whose letters are not printed as text. */
static const char *step(const char *at) {
    static const char *const pairs[][2] = {
        {MARK_OPEN, MARK_CLOSE}, {"]]", ""},   {"](", ")"}, {"][", "]"}, {"]{", "}"},
        {"![[", "]]"},           {"![", "]("}, {"[!", "]"}, {"[^", "]"}, {"%%", "%%"},
        {"<!--", "-->"}};
    const char *after = is_html_tag(at) ? after_next(at, ">") : NULL;
    for (size_t i = 0; !after && i < COUNT_OF(pairs); i++)
        if (*at == *pairs[i][0] && str_starts(at, pairs[i][0]))
            after = after_next(at + strlen(pairs[i][0]), pairs[i][1]);
    /* An image's address follows its alt text. */
    if (after)
        return after[-1] == '(' ? after - 2 : after;
    if (entity_length(at))
        return at + entity_length(at);
    str_next(&at);
    return at;
}

/* What may be written within one text and print nothing, such as a stray HTML tag. */
static bool may_be_unprinted(const char *at) {
    return *at && (strchr(BLANKS EMPHASIS ">", *at) || entity_length(at) || is_html_tag(at) ||
                   str_starts(at, "<!--"));
}

/* French quotation marks bring a space of their own. */
static bool is_space_of_quotation(const char *text, const char *c) {
    size_t mark = strlen("«");
    return str_starts(c, "\u00A0»") ||
           ((size_t)(c - text) >= mark && str_starts(c - mark, "«\u00A0"));
}

/* What follows `text`, if it is written at `at`. Spaces are passed over on both sides. */
static const char *match(const Search *search, const char *at, const char *text, Stretches *found) {
    bool has_begun = false;
    const Spot *spot = NULL;
    size_t until = 0;
    for (const char *c = text + strspn(text, " "); *c; str_next(&c), c += strspn(c, " ")) {
        const char *after;
        if (is_space_of_quotation(text, c) && !after_character(at, c))
            continue;
        while (!(after = after_character(at, c))) {
            if (!has_begun || !may_be_unprinted(at))
                return NULL;
            at = step(at);
        }
        if (found && (size_t)(at - search->markdown) >= until) {
            spot = stretches_find(search->stretches, (size_t)(at - search->markdown), &until);
            stretches_add(search->arena, found, (size_t)(c - text), spot);
        }
        at = after;
        has_begun = true;
    }
    return at;
}

static bool is_opening_of(const DocNode *node, const char *at) {
    switch (node->kind) {
    case DOC_BOXES:
        return str_starts(at, MARK_OPEN "boxes") || (*at == '[' && at[1] && at[2] == ']');
    case DOC_BLANK:
        return str_starts(at, MARK_OPEN "blank") || str_starts(at, MARK_OPEN "lines");
    case DOC_BADGE:
        return str_starts(at, MARK_OPEN "badge");
    case DOC_NOTE_REF:
        return str_starts(at, "[^");
    case DOC_IMAGE:
    case DOC_INLINE_IMAGE:
        return str_starts(at, "![") || str_starts(at, "<img");
    default:
        return *at == '`' || *at == '~';
    }
}

/* Only an HTML table goes on after a blank line. */
static bool is_at_end(const char *at, size_t tries) {
    return !*at || (*at == '\n' && at[1] == '\n' && at[2 + strspn(at + 2, " ")] != '<') ||
           tries == MOST_TRIES;
}

/* Text that is not found, such as a picture's alt text, goes with whatever came before it. */
static Stretches find_text(Search *search, const char *text) {
    Stretches found = {0};
    const char *at = search->at;
    for (size_t tries = 0; !is_at_end(at, tries); tries++, at = step(at))
        if (match(search, at, text, NULL)) {
            search->at = match(search, at, text, &found);
            return found;
        }
    stretches_add(search->arena, &found, 0, spot_at(search, search->at));
    return found;
}

/* A mark or picture is one thing, so a roll that gave any part of it gave it all. */
static Stretches find_whole(Search *search, const DocNode *node) {
    Stretches found = {0};
    const char *at = search->at;
    for (size_t tries = 0; !is_opening_of(node, at); tries++, at = step(at))
        if (is_at_end(at, tries))
            return found;
    search->at = step(at);
    if (str_starts(search->at, "]("))
        search->at = step(search->at);
    size_t next;
    const Spot *spot = stretches_find(search->stretches, (size_t)(at - search->markdown), &next);
    if (next < (size_t)(search->at - search->markdown))
        spot = spot_at(search, search->markdown + next);
    stretches_add(search->arena, &found, 0, spot);
    return found;
}

/* The numbers of the list items that start on the node's line are not its text. */
static const char *after_list_markers(const char *at, const DocNode *node) {
    for (const DocNode *outer = node->parent; outer; outer = outer->parent) {
        if (outer->kind != DOC_ITEM || outer->line_start != node->line_start)
            continue;
        const char *marker = at + strspn(at, " \t>");
        marker += strspn(marker, ASCII_DIGITS);
        at = *marker && strchr("-+*.)", *marker) ? marker + 1 : at;
    }
    return at;
}

/* Cells share a line, and a node's line is too early after a code span that took two. */
static void go_to_line(Search *search, const DocNode *node) {
    const char *line = search->markdown + node->line_start;
    if (line != search->line && (search->in_new_block || line > search->at))
        search->at = after_list_markers(line, node);
    search->line = line;
    search->in_new_block = false;
}

static void keep(Arena *arena, DocNode *node, Stretches found) {
    node->stretches = found.count ? arena_copy(arena, &found, sizeof found) : NULL;
}

/* Pictures were lifted out of their paragraphs, so they are found in an order of their own. */
static void trace_children(Search *text, Search *pictures, DocNode *parent) {
    text->in_new_block |= doc_holds_inlines(parent);
    for (DocNode *node = parent->first; node; node = node->next) {
        DocKind kind = node->kind;
        if ((kind == DOC_TEXT || kind == DOC_CODE) && node->text[strspn(node->text, " ")]) {
            go_to_line(text, node);
            keep(text->arena, node, find_text(text, node->text));
        } else if (kind >= DOC_NOTE_REF && kind <= DOC_BADGE) {
            go_to_line(text, node);
            keep(text->arena, node, find_whole(text, node));
        } else if (kind == DOC_FIGURE || kind == DOC_IMAGE || kind == DOC_INLINE_IMAGE) {
            pictures->in_new_block = true;
            go_to_line(pictures, node);
            keep(text->arena, node, find_whole(pictures, node));
        }
        trace_children(text, pictures, node);
        const char *after = text->at + (kind == DOC_LINK ? strspn(text->at, EMPHASIS) : 0);
        if (kind == DOC_LINK && *after == ']')
            text->at = step(after);
    }
}

void trace_tree(Reader *reader) {
    const Manuscript *manuscript = reader->manuscript;
    if (!manuscript->stretches.count)
        return;
    Search text = {reader->arena, manuscript->markdown, &manuscript->stretches,
                   .at = manuscript->markdown},
           pictures = text;
    trace_children(&text, &pictures, reader->doc->root);
    for (size_t i = 0; i < reader->doc->footnotes.count; i++)
        trace_children(&text, &pictures, (DocNode *)reader->doc->footnotes.items[i]);
}

static void add_title_part(Reader *reader, const char *text, SrcLoc loc, Stretches stretches) {
    VEC_PUSH(reader->arena, &reader->doc->title_parts, (TitlePart){text, loc, stretches});
}

void trace_front(Reader *reader, const char *key, const char *text) {
    const Manuscript *manuscript = reader->manuscript;
    Stretches found = {0};
    for (size_t i = 0; i < manuscript->front_texts.count; i++) {
        const FrontText *front = &manuscript->front_texts.items[i];
        const char *markdown = buf_text(&front->markdown);
        if (str_eq(front->key, key))
            found = find_text(&(Search){reader->arena, markdown, &front->stretches, .at = markdown},
                              text);
    }
    add_title_part(reader, text, value_get(manuscript->front_matter, key)->loc, found);
}

void trace_title_heading(Reader *reader, const DocNode *heading, const char *text) {
    const Manuscript *manuscript = reader->manuscript;
    Search search = {reader->arena, manuscript->markdown, &manuscript->stretches,
                     .at = manuscript->markdown + heading->line_start};
    add_title_part(reader, text, heading->loc, find_text(&search, text));
}
