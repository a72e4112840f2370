/* Text that was meant as markup: Obsidian's links are read, and common mistypings are warned of.
 * cmark-gfm has undone the escapes by now, so each is looked for in the line as written too. */
#include "doc/read/walk.h"

#include "doc/read/attributes.h"
#include "markdown/dialect/wiki.h"

#include <ctype.h>

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (c & 0x80);
}

/* A row that cmark-gfm left as text, at the top of two or more. */
static bool opens_failed_table(const Walk *walk) {
    int line = walk->reader->line;
    return *walk_line(walk, line) == '|' && *walk_line(walk, line + 1) == '|' &&
           *walk_line(walk, line - 1) != '|' && *walk_line(walk, line - 1) != '+';
}

static bool has_half_open_tag(const char *text) {
    const char *open = strchr(text, '{');
    return open && (open == text || open[-1] == ' ') && isalnum((unsigned char)open[1]) &&
           str_starts(open + 1 + strcspn(open + 1, "{}"), "}}");
}

static bool has_image(const char *text) {
    const char *open = strstr(text, "![");
    return open && open[2] != '[' && strstr(open, "](");
}

static bool has_note_reference(const char *text) {
    const char *open = strstr(text, "[^");
    return open && note_label_length(open);
}

static bool has_index_mark(const char *text) {
    return strstr(text, "{.index") || strstr(text, "]{index");
}

/* Prices have dollar signs too, but no backslash, power or subscript between two of them. */
static bool has_formula(const char *text) {
    const char *open = strchr(text, '$');
    if (!open || !open[1] || open[1] == ' ')
        return false;
    const char *close = strchr(open + 2, '$');
    if (open[1] == '$')
        return !open[2] ? open == text : close && close > open + 2 && close[1] == '$';
    return close && close[-1] != ' ' && !isdigit((unsigned char)close[1]) &&
           open + strcspn(open, "\\^_") < close;
}

static bool has_template_command(const char *text) {
    const char *open = strstr(text, "<%");
    return open && strstr(open, "%>");
}

static bool is_unspaced_heading(const char *text) {
    return str_starts(text, "##") && is_letter(text[strspn(text, "#")]);
}

static const struct {
    bool (*is_in)(const char *text);
    const char *warning;
} MISTYPINGS[] = {
    {is_unspaced_heading, "this line prints as text; a heading needs a space after its # marks"},
    {has_index_mark, "this prints as written; mark a name for the index as [Ann]{.index}, with no "
                     "space, or as [Ann]{index=\"Smith, Ann\"}"},
    {has_template_command, "this Templater command prints as written; put its result here"},
    {has_half_open_tag, "this prints as written; a tag opens with two braces"},
    {has_image, "this image prints as text; put a path that holds spaces in angle brackets, as in "
                "![map](<old map.png>)"},
    {has_note_reference, "this footnote's label prints as text, since no line such as '[^1]: Its "
                         "text' in this edition defines it"},
};

static void warn_of_mistypings(const Walk *walk, const char *text, const char *written) {
    Reader *reader = walk->reader;
    if (*text == '|' && opens_failed_table(walk))
        diag_warning(reader->diag, reader_loc(reader),
                     "these rows print as text; a table needs a header, and under it a line such "
                     "as |---|---| with as many cells");
    if (has_formula(text) && !strstr(written, "\\$"))
        diag_warning(
            reader->diag, reader_loc(reader),
            "this formula prints as written; for raised or lowered text, use <sup> or <sub>");
    for (size_t i = 0; i < COUNT_OF(MISTYPINGS); i++)
        if (MISTYPINGS[i].is_in(text) && !strchr(written, '\\') && MISTYPINGS[i].is_in(written))
            diag_warning(reader->diag, reader_loc(reader), "%s", MISTYPINGS[i].warning);
}

/* "map.png", "map.png|120" or "map.png|A map|120". Steps *after over any attributes. */
static void add_wiki_picture(Reader *reader, DocNode *parent, const char *inside,
                             const char **after) {
    const char *bar = inside + strcspn(inside, "|");
    bool has_alt = *bar && is_letter(bar[1]);
    bool has_size = *bar && !bar[1 + strspn(bar + 1, ASCII_DIGITS "x")] && bar[1];
    pictures_read(reader, parent,
                  (WrittenPicture){str_trim_n(reader->arena, inside, strcspn(inside, "|#")),
                                   has_alt    ? bar + 1
                                   : has_size ? bar
                                              : "",
                                   .settings = attributes_take(reader->arena, after)});
}

static void add_wiki_link(Reader *reader, DocNode *parent, const WikiLink *link) {
    if (!*link->note && *link->place && *link->place != '^') {
        const char *inner = strrchr(link->place, '#');
        parent = inlines_add(reader, parent, DOC_LINK);
        parent->text = inner ? inner : str_format(reader->arena, "#%s", link->place);
        parent->cites_page = true;
    }
    inlines_add_text(reader, parent, wiki_words(link));
}

/* CommonMark keeps these as written: more brackets, or a mistyped "[label]: /address". */
static bool is_plain_brackets(const char *text, const char *open, const char *close) {
    return (open > text && open[-1] == '[' && close[2] == ']') || str_starts(close, "]]: /") ||
           str_starts(close, "]]: http");
}

/* Notes are embedded before the roll, so this one came with a result. */
static bool embeds_note(Reader *reader, const WikiLink *link) {
    if (wiki_names_note(link))
        diag_warning(reader->diag, reader_loc(reader),
                     "this embedded note prints as written; name it in a Markdown file, with no "
                     "tag in its name");
    return wiki_names_note(link);
}

/* Returns the text after the last link. */
static const char *read_wiki_links(Reader *reader, DocNode *parent, const char *text) {
    for (const char *open = text; (open = strstr(open, "[["));) {
        WikiLink link;
        const char *after = wiki_read(reader->arena, open, &link);
        bool is_embed = open > text && open[-1] == '!';
        if (after && wiki_is_dice(open + 2) && !is_embed)
            diag_warning(reader->diag, reader_loc(reader),
                         "dice in double brackets print as written; to roll them, use double "
                         "braces, as in {{2d6}}");
        if (!after || is_plain_brackets(text, open, after - 2) ||
            (is_embed ? embeds_note(reader, &link) : !wiki_is_link(open + 2))) {
            open++;
            continue;
        }
        inlines_add_text(reader, parent,
                         str_copy_n(reader->arena, text, (size_t)(open - text) - is_embed));
        text = after;
        if (is_embed)
            add_wiki_picture(reader, parent,
                             str_copy_n(reader->arena, open + 2, (size_t)(after - open - 4)),
                             &text);
        else
            add_wiki_link(reader, parent, &link);
        open = text;
    }
    return text;
}

void near_markup_add_text(Walk *walk, DocNode *parent, const char *text) {
    /* Reading a line again for each of its spans must stay cheap. */
    enum {
        LONGEST_LINE = 4000
    };
    const char *written = walk_line(walk, walk->reader->line);
    if (strpbrk(text, "#{[|$%") && strnlen(written, LONGEST_LINE) < LONGEST_LINE) {
        warn_of_mistypings(walk, text, written);
        if (strstr(written, "[[") && !strstr(written, "\\[[") && !strstr(written, "[\\["))
            text = read_wiki_links(walk->reader, parent, text);
    }
    inlines_add_text(walk->reader, parent, text);
}
