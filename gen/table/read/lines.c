/* cmark says which lines are code, HTML or headings. Keys and cells then come from the source
 * text, since cmark renumbers lists and reads "d6*10 … d6*10" as emphasis. */
#include "table/read/lines.h"

#include "table/cell.h"

#include <cmark-gfm.h>
#include <ctype.h>

enum {
    LONGEST_TAG = 40 /* lines */
};

static size_t front_matter_lines(Arena *arena, const Strings *source) {
    if (!str_eq(str_trim(arena, source->items[0]), "---"))
        return 0;
    for (size_t i = 1; i < source->count; i++) {
        const char *line = source->items[i];
        if ((str_starts(line, "---") || str_starts(line, "...")) &&
            !line[3 + strspn(line + 3, " \t")]) {
            const char *first = source->items[1];
            return i == 1 || *first == '#' || strchr(first, ':') ? i + 1 : 0;
        }
    }
    return 0;
}

static int tags_left_open(const char *text, int open) {
    for (const char *c = text; (c = strpbrk(c, "\\{}")); c++) {
        if (*c == '\\' ? c[1] : *c == c[1]) {
            open += *c == '{' ? 1 : *c == '}' && open ? -1 : 0;
            c++;
        }
    }
    return open;
}

/* The last line of a tag that is open at the end of line `at`; else `at`. */
static size_t end_of_tags(const Strings *source, size_t at) {
    int open = 0;
    for (size_t i = at; i < source->count && i < at + LONGEST_TAG; i++) {
        const char *text = source->items[i] + strspn(source->items[i], " \t>");
        if (!*text || str_starts(text, "```") || str_starts(text, "~~~"))
            break;
        open = tags_left_open(text, open);
        if (!open)
            return i;
    }
    return at;
}

/* What follows the "{{" that `tag` starts with, and any space after it. */
static const char *inside_of(const char *tag) {
    return tag + 2 + strspn(tag + 2, " \t");
}

static bool starts_with_word(const char *text, const char *words) {
    size_t length = strcspn(text, " \t}");
    for (const char *word = words; *word; word += strspn(word, " ")) {
        size_t size = strcspn(word, " ");
        if (size == length && strncmp(word, text, size) == 0)
            return true;
        word += size;
    }
    return false;
}

/* *change is the number of blocks opened less the number closed. */
static bool is_only_block_tags(const char *text, int *change) {
    *change = 0;
    while (str_starts(text, "{{")) {
        const char *word = inside_of(text), *end = word;
        for (int open = 1; open && *end; end++) {
            if ((*end == '{' || *end == '}') && end[1] == *end)
                open += *end++ == '{' ? 1 : -1;
        }
        bool is_let = starts_with_word(word, "let");
        if (starts_with_word(word,
                             "if each repeat gm player short full hide wide foot keep columns") ||
            (is_let && !memchr(word, '=', (size_t)(end - word))))
            ++*change;
        else if (starts_with_word(word, "end"))
            --*change;
        else if (!is_let && *word != '#' && !starts_with_word(word, "else label reshuffle"))
            return false;
        text = end + strspn(end, " \t");
    }
    return !*text;
}

static bool is_foreign(const char *text) {
    size_t name = 1;
    while (*text == '^' && (isalnum((unsigned char)text[name]) || text[name] == '-'))
        name++;
    return (name > 1 && !text[name]) || (str_starts(text, "{:") && str_ends(text, "}"));
}

/* ">=4: text" starts with a key. */
static bool is_quoted(const char *text) {
    text += strspn(text, " ");
    return *text == '>' && text[1] != '=';
}

static Line make_line(Arena *arena, const char *raw, size_t first, size_t last) {
    Line line = {.number = (int)first + 1, .last = (int)last + 1};
    line.outer_indent = (int)strspn(raw, " ");
    for (; is_quoted(raw); line.quotes++) {
        raw += strspn(raw, " ") + 1;
        raw += *raw == ' ';
    }
    for (; *raw == ' ' || *raw == '\t'; raw++)
        line.indent += *raw == '\t' ? 4 - line.indent % 4 : 1;
    while (str_starts(raw, "\u00A0"))
        raw += strlen("\u00A0");
    line.text = str_trim(arena, raw);
    const char *tags =
        str_starts(line.text, "{{") ? cell_plain_spaces(arena, line.text) : line.text;
    line.kind = !*line.text                             ? LINE_BLANK
                : is_only_block_tags(tags, &line.level) ? LINE_TAG
                : is_foreign(line.text)                 ? LINE_FOREIGN
                                                        : LINE_TEXT;
    /* Such as {{page}} or {{table Keys}}: it ends a list, and is no part of the last item. */
    if (line.kind == LINE_TEXT && str_starts(line.text, "{{") &&
        starts_with_word(inside_of(tags), "page column contents credits lines table include"))
        line.kind = LINE_OTHER;
    line.is_else = line.kind == LINE_TAG && starts_with_word(inside_of(tags), "else");
    return line;
}

static const char *without_hashes(Arena *arena, const char *text) {
    text += strspn(text, "#");
    size_t end = strlen(text);
    while (end && text[end - 1] == '#')
        end--;
    return str_trim_n(arena, text, end && text[end - 1] == ' ' ? end : strlen(text));
}

static bool is_underline(const Line *line) {
    return *line->text &&
           (!line->text[strspn(line->text, "=")] || !line->text[strspn(line->text, "-")]);
}

/* `shown` lists the lines that cmark was given, and then the closing line. */
static void mark_block(Arena *arena, cmark_node *node, Line **shown, size_t count) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_HEADING && type != CMARK_NODE_CODE_BLOCK &&
        type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_THEMATIC_BREAK)
        return;
    size_t first = (size_t)cmark_node_get_start_line(node) - 1,
           end = (size_t)cmark_node_get_end_line(node);
    if (first >= count)
        return;
    Line *line = shown[first];
    if (type == CMARK_NODE_HEADING) {
        bool has_hashes = *line->text == '#';
        if (!has_hashes && !is_underline(shown[first + 1]))
            return;
        line->kind = LINE_HEADING;
        line->level = cmark_node_get_heading_level(node);
        line->text = has_hashes ? without_hashes(arena, line->text) : line->text;
        if (!has_hashes)
            shown[first + 1]->kind = LINE_OTHER;
        return;
    }
    /* cmark's end line is wrong for rules and for HTML that ends on its own mark. */
    if (type != CMARK_NODE_CODE_BLOCK) {
        end = first + (type == CMARK_NODE_THEMATIC_BREAK);
        for (const char *c = cmark_node_get_literal(node); c && (c = strchr(c, '\n')); c++)
            end++;
    }
    for (size_t i = first; i < end && i < count; i++)
        shown[i]->kind = type == CMARK_NODE_HTML_BLOCK ? LINE_HTML : LINE_OTHER;
}

static void mark_blocks(Arena *arena, const Buf *markdown, Line **shown, size_t count) {
    cmark_node *root =
        cmark_parse_document(buf_text(markdown), markdown->length, CMARK_OPT_DEFAULT);
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        if (event == CMARK_EVENT_ENTER)
            mark_block(arena, cmark_iter_get_node(walk), shown, count);
    cmark_iter_free(walk);
    cmark_node_free(root);
}

Lines lines_read(Arena *arena, const char *path, const char *text) {
    Arena *scratch = arena_new();
    Strings source = str_split(scratch, text, '\n');
    Lines lines = {.arena = arena, .path = path};
    lines.all.items = NEW_ARRAY(arena, Line, source.count + 1);
    Line **shown = NEW_ARRAY(scratch, Line *, source.count + 1);
    size_t count = 0;
    Buf markdown = {.arena = scratch};
    for (size_t i = source.count ? front_matter_lines(scratch, &source) : 0; i < source.count;
         i++) {
        size_t first = i;
        i = end_of_tags(&source, i);
        Strings parts = {source.items + first, i - first + 1, 0};
        const char *raw = i > first ? str_join(scratch, &parts, " ") : source.items[i];
        Line *line = &lines.all.items[lines.all.count++];
        *line = make_line(arena, raw, first, i);
        if (line->kind == LINE_TAG)
            continue;
        shown[count++] = line;
        buf_add(&markdown, raw);
        buf_add_char(&markdown, '\n');
    }
    shown[count] = &lines.all.items[lines.all.count++];
    *shown[count] = (Line){.kind = LINE_OTHER, .text = ""};
    mark_blocks(arena, &markdown, shown, count);
    arena_free(scratch);
    return lines;
}

size_t lines_skip_tags(const Lines *lines, size_t at, int *depth) {
    for (; lines->all.items[at].kind == LINE_TAG; at++) {
        const Line *line = &lines->all.items[at];
        if (*depth + line->level < 0 || (!*depth && line->is_else))
            break;
        *depth += line->level;
    }
    return at;
}
