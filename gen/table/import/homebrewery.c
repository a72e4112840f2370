/* Homebrewery's double braces hold CSS classes and styles. Boxes and breaks that we have too are
 * translated, text is kept, and the styling is listed as lost. */
#include "base/bounds.h"
#include "base/value.h"
#include "table/import/import.h"

typedef enum {
    BLOCK_PLAIN,
    BLOCK_QUOTED,
    BLOCK_WIDE,
    BLOCK_DROPPED
} Block;

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc loc;
    Buf out;
    Block open[MAX_NESTING];
    int depth;
    bool after_blank;
} Converter;

static void lose(Converter *converter, const char *what) {
    diag_warning(converter->diag, converter->loc, "not carried over: %s", what);
}

static void lose_style(Converter *converter, const char *style, size_t length) {
    lose(converter, str_format(converter->arena, "the style %.*s", (int)length, style));
}

static void emit(Converter *converter, const char *line) {
    for (int i = 0; i < converter->depth; i++)
        if (converter->open[i] == BLOCK_DROPPED)
            return;
    for (int i = 0; i < converter->depth; i++)
        if (converter->open[i] == BLOCK_QUOTED)
            buf_add(&converter->out, *line ? "> " : ">");
    buf_format(&converter->out, "%s\n", line);
    converter->after_blank = !*line;
}

static void emit_blank(Converter *converter) {
    if (!converter->after_blank)
        emit(converter, "");
}

static void emit_apart(Converter *converter, const char *line) {
    emit_blank(converter);
    emit(converter, line);
    emit_blank(converter);
}

/* Classes and styles run to the first space outside quotes. */
static size_t styles_length(const char *text) {
    size_t length = 0;
    for (bool quoted = false; text[length] && text[length] != '}' && text[length] != '{' &&
                              (quoted || text[length] != ' ');
         length++)
        quoted ^= text[length] == '"';
    return length;
}

static size_t code_span_length(const char *text) {
    size_t ticks = strspn(text, "`");
    for (const char *at = text + ticks; (at = strchr(at, '`')); at += strspn(at, "`"))
        if (strspn(at, "`") == ticks)
            return (size_t)(at - text) + ticks;
    return ticks;
}

/* The length of "{color:red}" at `text`, or 0. */
static size_t injection_length(const char *text) {
    size_t length = *text == '{' ? styles_length(text + 1) : 0;
    return length && text[length + 1] == '}' && memchr(text, ':', length + 1) ? length + 2 : 0;
}

static const char *convert_spans(Converter *converter, const char *text) {
    Buf line = {.arena = converter->arena};
    bool is_definition = false;
    for (size_t length, open = 0; *text; text += length) {
        if (str_starts(text, "{{")) {
            length = 2 + styles_length(text + 2);
            lose_style(converter, text + 2, length - 2);
            length += text[length] == ' ';
            open++;
        } else if (open && str_starts(text, "}}")) {
            length = 2;
            open--;
        } else if ((length = injection_length(text))) {
            lose_style(converter, text + 1, length - 2);
        } else if (str_starts(text, "::") && !is_definition) {
            is_definition = true;
            length = 2 + strspn(text + 2, " ");
            buf_add(&line, line.length && line.text[line.length - 1] != ' ' ? " " : "");
        } else {
            length = *text == '`' ? code_span_length(text) : *text == '\\' && text[1] ? 2 : 1;
            if (str_starts(text, "!["))
                lose(converter,
                     "the picture itself; save it beside the new file and point the link at it");
            buf_add_n(&line, text, length);
        }
    }
    /* Each definition keeps a line to itself. */
    buf_add(&line, is_definition ? "  " : "");
    return buf_text(&line);
}

static void open_block(Converter *converter, const char *styles) {
    static const struct {
        const char *name, *opening;
        Block block;
    } kinds[] = {
        {",note,", "[!note]", BLOCK_QUOTED},      {",descriptive,", "[!read]", BLOCK_QUOTED},
        {",monster,", "[!stat]", BLOCK_QUOTED},   {",quote,", "", BLOCK_QUOTED},
        {",toc,", "{{contents}}", BLOCK_DROPPED}, {",wide,", "{{wide}}", BLOCK_WIDE}};
    if (converter->depth == MAX_NESTING) {
        diag_error(converter->diag, converter->loc,
                   "blocks are over the nesting limit of %d levels", MAX_NESTING);
        return;
    }
    const char *names = str_format(converter->arena, ",%s,", styles);
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !strstr(names, kinds[kind].name))
        kind++;
    Block block = kind < COUNT_OF(kinds) ? kinds[kind].block : BLOCK_PLAIN;
    if (*styles && (block == BLOCK_PLAIN || strchr(styles, ',')))
        lose_style(converter, styles, strlen(styles));
    emit_blank(converter);
    if (block == BLOCK_WIDE || block == BLOCK_DROPPED)
        emit_apart(converter, kinds[kind].opening);
    converter->open[converter->depth++] = block;
    if (block == BLOCK_QUOTED && *kinds[kind].opening)
        emit(converter, kinds[kind].opening);
}

static void close_block(Converter *converter) {
    Block block = converter->open[--converter->depth];
    converter->after_blank &= block != BLOCK_QUOTED;
    if (block == BLOCK_WIDE)
        emit_apart(converter, "{{end}}");
    emit_blank(converter);
}

static void convert_line(Converter *converter, const char *line) {
    const char *bare = str_trim(converter->arena, line);
    bool is_page = str_starts(bare, "\\page");
    if (is_page || str_starts(bare, "\\column")) {
        while (is_page && converter->depth)
            close_block(converter);
        if (converter->depth) {
            lose(converter, "a column break inside a block");
            emit_blank(converter);
        } else {
            emit_apart(converter, is_page ? "{{page}}" : "{{column}}");
        }
    } else if (str_starts(bare, "{{pageNumber") && str_ends(bare, "}}")) {
        lose(converter, "the page number, as the template numbers pages");
    } else if (str_starts(bare, "{{footnote") && str_ends(bare, "}}")) {
        lose(converter, str_format(converter->arena, "the page footer %s", bare));
    } else if (str_starts(bare, "{{") && !bare[2 + styles_length(bare + 2)]) {
        open_block(converter, bare + 2);
    } else if (str_eq(bare, "}}") && converter->depth) {
        close_block(converter);
    } else if (!bare[strspn(bare, ":")]) {
        emit_blank(converter);
    } else {
        emit(converter, convert_spans(converter, line));
    }
}

/* The line under a table's header, which may give widths, as in |:--50%--:|. */
static bool is_table_rule(const char *line) {
    return *line == '|' && !line[strspn(line, "|-: 0123456789%")] && strstr(line, "--");
}

static bool is_upper_header(const Strings *lines, size_t at) {
    enum {
        MOST_HEADER_ROWS = 4
    };
    for (size_t i = at + 1;
         i < lines->count && i <= at + MOST_HEADER_ROWS && *lines->items[i] == '|'; i++)
        if (is_table_rule(lines->items[i]))
            return i > at + 1;
    return false;
}

/* Our tables have one header row, no widths and no cells that span rows. */
static void convert_row(Converter *converter, const Strings *lines, size_t at) {
    const char *line = lines->items[at];
    bool is_rule = is_table_rule(line), is_upper = !is_rule && is_upper_header(lines, at);
    Buf row = {.arena = converter->arena};
    for (const char *c = line; *c; c++) {
        if (str_starts(c, "^|"))
            lose(converter, "a cell's span over rows");
        else if (is_rule && strchr("0123456789%", *c))
            lose(converter, "the widths of columns");
        else if (!is_upper || *c != '|')
            buf_add_char(&row, *c);
    }
    const char *text = convert_spans(converter, buf_text(&row));
    if (is_upper) {
        lose(converter, "an upper header row, which is now a line above its table");
        emit_apart(converter, str_trim(converter->arena, text));
    } else {
        emit(converter, text);
    }
}

static void convert_metadata(Converter *converter, const char *yaml) {
    static const char *const kept[] = {"title", "description"};
    Diag faults = {.arena = converter->arena};
    const Value *metadata = value_from_yaml(converter->arena, &faults, converter->loc, yaml);
    buf_add(&converter->out, "---\n");
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        Arena *arena = converter->arena;
        const char *text = str_one_line(arena, value_text(metadata, kept[i], ""));
        text = str_replace(arena, str_replace(arena, text, "'", "''"), "{{", "\\{{");
        if (*text)
            buf_format(&converter->out, "%s: '%s'\n", kept[i], text);
    }
    buf_add(&converter->out, "paper: letter\ncolumns: 2\n---\n\n");
    lose(converter, "metadata other than the title and description");
}

/* Returns the index of the fence's last line. An export opens with its metadata and its CSS. */
static size_t convert_fence(Converter *converter, const Strings *lines, size_t at,
                            bool *in_preamble) {
    const char *opening = lines->items[at];
    size_t end = at + 1, ticks = strspn(opening, "`");
    while (end < lines->count && strspn(lines->items[end], "`") < ticks)
        end++;
    Strings inside = {lines->items + at + 1, end - at - 1, 0};
    if (!converter->out.length && str_starts(opening, "```metadata")) {
        convert_metadata(converter, str_join(converter->arena, &inside, "\n"));
    } else if (*in_preamble && str_starts(opening, "```css")) {
        lose(converter, "the style sheet; choose a theme instead");
    } else {
        *in_preamble = false;
        for (size_t i = at; i <= end && i < lines->count; i++)
            emit(converter, lines->items[i]);
    }
    return end;
}

const char *import_homebrewery(Arena *arena, Diag *diag, const char *path, const char *text) {
    size_t errors = diag->errors;
    Converter converter = {
        .arena = arena, .diag = diag, .out = {.arena = arena}, .after_blank = true};
    Strings lines = str_split(arena, text, '\n');
    bool in_preamble = true;
    for (size_t i = 0; i < lines.count && diag->errors == errors; i++) {
        converter.loc = (SrcLoc){path, (int)i + 1};
        if (str_starts(lines.items[i], "```")) {
            i = convert_fence(&converter, &lines, i, &in_preamble);
        } else {
            in_preamble &= !*lines.items[i];
            if (*lines.items[i] == '|')
                convert_row(&converter, &lines, i);
            else
                convert_line(&converter, lines.items[i]);
        }
    }
    while (converter.depth)
        close_block(&converter);
    return diag->errors > errors ? NULL : buf_text(&converter.out);
}
