/* Follows just enough of CommonMark to know what is code, and what holds each line. */
#include "roll/source/lexer.h"

#include "roll/text/rolled.h"
#include "table/cell.h"

#include <ctype.h>

enum {
    LONGEST_TICKS = 80,
    CODE_INDENT = 4
};

typedef struct {
    Arena *arena;
    Diag *diag;
    const char *file, *start;
    const char *at, *pending; /* `pending` starts the text that is not yet a token */
    int line, pending_line;
    Tokens tokens;

    const char *fence; /* the open one, or NULL */
    size_t fence_length;
    bool fence_is_quoted, in_figure;
    bool after_blank;
    size_t item_indent;                         /* of the open list item's content */
    const char *no_ticks_before[LONGEST_TICKS]; /* failed searches, so that none is repeated */
    bool no_comment_end;
} Lexer;

/* The quote marks, indent and list markers that open a line. */
typedef struct {
    const char *start, *end;
    size_t spaces; /* after the last quote mark, before any list marker */
    size_t width;  /* after the last quote mark */
    bool is_quoted, has_marker;
} Margin;

static const char *line_end(const char *text) {
    return text + strcspn(text, "\n");
}

static bool is_blank_line(const char *text) {
    text += strspn(text, " \t>");
    return !*text || *text == '\n';
}

const char *lexer_tag_end(const char *open, const char **stop) {
    size_t depth = 0;
    const char *c = open;
    while (*(c += strcspn(c, "{}\n\\")) && (*c != '\n' || !is_blank_line(c + 1))) {
        bool is_pair = c[1] == *c && (*c == '{' || *c == '}');
        depth += is_pair && *c == '{';
        if (is_pair && *c == '}' && --depth == 0)
            return c + 2;
        c += is_pair || (*c == '\\' && (c[1] == '{' || c[1] == '}')) ? 2 : 1;
    }
    *stop = c;
    return NULL;
}

BlockRole lexer_block_role(const char *tag) {
    static const struct {
        const char *start;
        BlockRole role;
    } roles[] = {{"end", BLOCK_END},    {"else", BLOCK_ELSE},   {"else if ", BLOCK_ELSE},
                 {"if ", BLOCK_IF},     {"each ", BLOCK_LOOP},  {"repeat ", BLOCK_LOOP},
                 {"gm", BLOCK_ONLY},    {"player", BLOCK_ONLY}, {"short", BLOCK_ONLY},
                 {"full", BLOCK_ONLY},  {"hide", BLOCK_HIDE},   {"wide", BLOCK_GROUP},
                 {"foot", BLOCK_GROUP}, {"keep", BLOCK_GROUP},  {"columns ", BLOCK_GROUP}};
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (*tag == *roles[i].start && str_starts(tag, roles[i].start) &&
            (str_ends(roles[i].start, " ") || str_eq(tag, roles[i].start)))
            return roles[i].role;
    return str_starts(tag, "let ") && !strchr(tag + 4, ' ') && !strchr(tag, '=') ? BLOCK_PASSAGE
                                                                                 : BLOCK_NONE;
}

static void skip_to(Lexer *lexer, const char *to) {
    for (const char *c = lexer->at; (c = memchr(c, '\n', (size_t)(to - c))); c++)
        lexer->line++;
    lexer->at = to;
}

/* Ends the pending text here; the next starts at `resume`. */
static void cut_text(Lexer *lexer, const char *resume) {
    if (lexer->at > lexer->pending)
        VEC_PUSH(lexer->arena, &lexer->tokens,
                 (Token){TOKEN_TEXT, lexer->pending_line, .text = lexer->pending,
                         .length = (size_t)(lexer->at - lexer->pending)});
    skip_to(lexer, resume);
    lexer->pending = resume;
    lexer->pending_line = lexer->line;
}

static void add_token(Lexer *lexer, Token token, const char *resume) {
    token.line = lexer->line;
    cut_text(lexer, resume);
    VEC_PUSH(lexer->arena, &lexer->tokens, token);
}

static const char *tag_text(Arena *arena, const char *from, const char *to, bool is_quoted) {
    char *text = str_trim_n(arena, from, (size_t)(to - from));
    if (!str_is_ascii(text))
        text = str_trim(arena, cell_plain_spaces(arena, text));
    char *out = text;
    for (const char *c = text; *c; c++) {
        bool ends_line = *c == '\n';
        *out++ = ends_line || *c == '\t' ? ' ' : *c;
        c += ends_line ? strspn(c + 1, is_quoted ? " \t>" : " \t") : 0;
    }
    *out = '\0';
    return text;
}

static bool is_whole_value(const Lexer *lexer, const char *end) {
    const char *before = lexer->at;
    while (before > lexer->start && before[-1] == ' ')
        before--;
    end += strspn(end, " ");
    return (before == lexer->start || strchr(":-[,\n", before[-1])) && strchr(",]}#\n", *end);
}

static void read_tag(Lexer *lexer, Surround surround) {
    const char *stop, *end = lexer_tag_end(lexer->at, &stop);
    if (!end) {
        diag_error(lexer->diag, (SrcLoc){lexer->file, lexer->line},
                   "this tag has no '}}'; close it, or write \\{{ for the braces themselves");
        skip_to(lexer, stop);
        return;
    }
    surround.whole_value = surround.in_yaml && is_whole_value(lexer, end);
    bool is_quoted = surround.indent && strchr(surround.indent, '>');
    const char *text = tag_text(lexer->arena, lexer->at + 2, end - 2, is_quoted);
    add_token(lexer, (Token){TOKEN_TAG, .text = text, .surround = surround}, end);
}

static size_t marker_length(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (!text[digits] || digits > 9 || !strchr(digits ? ".)" : "-*+", text[digits]))
        return 0;
    return text[digits + 1] == ' ' || text[digits + 1] == '\t' ? digits + 1 : 0;
}

static Margin read_margin(const char *line) {
    Margin margin = {.start = line};
    for (size_t step = 1; step; line += step) {
        if (*line == ' ' || *line == '\t') {
            step = 1;
            margin.width += *line == '\t' ? CODE_INDENT : 1;
            margin.spaces = margin.has_marker ? margin.spaces : margin.width;
        } else if (*line == '>') {
            step = 1 + (line[1] == ' ');
            margin = (Margin){margin.start, .is_quoted = true};
        } else if ((step = marker_length(line))) {
            margin.width += step;
            margin.has_marker = true;
        }
    }
    margin.end = line;
    return margin;
}

static const char *indent_of(Arena *arena, Margin margin) {
    size_t length = (size_t)(margin.end - margin.start), most = LONGEST_INDENT;
    if (!length)
        return NULL;
    char *indent = str_copy_n(arena, margin.start, length < most ? length : most);
    for (char *c = indent; *c; c++)
        *c = *c == '>' || *c == '\t' ? *c : ' ';
    return indent;
}

static size_t run_length(const char *text) {
    return strspn(text, (char[]){*text, '\0'});
}

/* Just past the span that opens here, or past its ticks if nothing closes it. */
static const char *code_span_end(Lexer *lexer, bool in_row) {
    size_t length = run_length(lexer->at);
    const char *after = lexer->at + length, *c = after;
    if (length >= LONGEST_TICKS || after < lexer->no_ticks_before[length])
        return after;
    while (*(c += strcspn(c, "`\n"))) {
        if (*c == '\n') {
            Margin next = read_margin(++c);
            if (in_row || next.has_marker || strchr("\n#|", *next.end) ||
                str_starts(next.end, "```"))
                break;
            continue;
        }
        size_t run = run_length(c);
        c += run;
        if (run == length)
            return c;
    }
    lexer->no_ticks_before[length] = c;
    return after;
}

static const char *comment_end(Lexer *lexer) {
    if (!str_starts(lexer->at, "<!--"))
        return lexer->at + 1;
    const char *end = lexer->no_comment_end ? NULL : strstr(lexer->at + 2, "-->");
    lexer->no_comment_end = !end;
    return end ? end + 3 : lexer->at + 1;
}

/* Reads to the end of the line, or of a later one if a tag, comment or code span runs on. */
static void read_inlines(Lexer *lexer, Margin margin, Surround surround) {
    size_t first = lexer->tokens.count;
    bool has_pipe = false, has_indent = false;
    while (*(lexer->at += strcspn(lexer->at, surround.in_yaml ? "{\\\n" : "{\\\n`<|")) &&
           *lexer->at != '\n') {
        const char *at = lexer->at;
        if (*at == '\\' && surround.in_yaml && str_starts(at + 1, "{{")) {
            cut_text(lexer, at + 1);
            lexer->at += 2;
        } else if (*at == '\\') {
            lexer->at += str_starts(at + 1, "{{") ? 3 : at[1] && at[1] != '\n' ? 2 : 1;
        } else if (*at == '`') {
            skip_to(lexer, code_span_end(lexer, has_pipe));
        } else if (*at == '<') {
            skip_to(lexer, comment_end(lexer));
        } else if (str_starts(at, "{{") && at[2] != '{') {
            surround.indent = has_indent ? surround.indent : indent_of(lexer->arena, margin);
            surround.opens_item = margin.has_marker && at == margin.end;
            has_indent = true;
            read_tag(lexer, surround);
        } else {
            has_pipe |= *lexer->at++ == '|';
        }
    }
    for (size_t i = first; has_pipe && i < lexer->tokens.count; i++)
        lexer->tokens.items[i].surround.in_cell = true;
}

static void end_fence(Lexer *lexer, const char *resume) {
    if (lexer->in_figure)
        add_token(lexer, (Token){.kind = TOKEN_FIGURE_END}, resume);
    lexer->at = resume;
    lexer->fence = NULL;
    lexer->in_figure = false;
}

static void read_fenced_line(Lexer *lexer, Margin margin) {
    const char *mark = lexer->at + strspn(lexer->at, lexer->fence_is_quoted ? " \t>" : " \t");
    if (*mark == *lexer->fence && run_length(mark) >= lexer->fence_length &&
        margin.spaces < lexer->item_indent + CODE_INDENT && is_blank_line(mark + run_length(mark)))
        end_fence(lexer, line_end(mark));
    else if (lexer->in_figure)
        read_inlines(lexer, margin, (Surround){.in_yaml = true});
    else
        lexer->at = line_end(mark);
}

static bool open_fence(Lexer *lexer, Margin margin) {
    const char *mark = margin.end;
    size_t length = *mark == '`' || *mark == '~' ? run_length(mark) : 0;
    const char *info = mark + length + strspn(mark + length, " \t");
    if (length < 3 || (*mark == '`' && info[strcspn(info, "`\n")] == '`'))
        return false;
    lexer->fence = lexer->at = mark;
    lexer->fence_length = length;
    lexer->fence_is_quoted = margin.is_quoted;
    lexer->in_figure = str_starts(info, "figure") && strchr(" \n", info[strlen("figure")]);
    if (lexer->in_figure) {
        add_token(lexer, (Token){.kind = TOKEN_FIGURE}, mark);
        read_inlines(lexer, margin, (Surround){.in_yaml = true});
    } else {
        lexer->at = line_end(mark);
    }
    return true;
}

static int underline_level(const char *line) {
    const char *next = line_end(line);
    if (!*next++ || (*next != '=' && *next != '-') || strchr("|{\n", *line) || run_length(next) < 2)
        return 0;
    return !is_blank_line(next + run_length(next)) ? 0 : *next == '=' ? 1 : 2;
}

static bool read_heading(Lexer *lexer, Margin margin) {
    const char *text = margin.end;
    size_t hashes = strspn(text, "#");
    int level = hashes && hashes <= 6 && strchr(" \t\n", text[hashes]) ? (int)hashes : 0;
    if (!level && lexer->after_blank && margin.end == margin.start)
        level = -underline_level(text);
    if (level && !margin.is_quoted && !margin.has_marker) {
        lexer->at = text;
        add_token(
            lexer,
            (Token){TOKEN_HEADING, .level = level, .text = text, .length = strcspn(text, "\n")},
            text);
    }
    return level;
}

/* In "{{gm}}> text" and "{{if x}}## Title", the line's own markup follows the tag. */
static void read_opening_tags(Lexer *lexer) {
    for (const char *stop, *end;
         str_starts(lexer->at, "{{") && lexer->at[2] != '{' &&
         (end = lexer_tag_end(lexer->at, &stop)) &&
         lexer_block_role(tag_text(lexer->arena, lexer->at + 2, end - 2, false));)
        read_tag(lexer, (Surround){0});
}

static void read_line(Lexer *lexer) {
    if (!lexer->fence && !(*lexer->at == '{' && lexer->at[strcspn(lexer->at, "|\n")] == '|'))
        read_opening_tags(lexer);
    bool is_blank =
        (lexer->at == lexer->start || lexer->at[-1] == '\n') && is_blank_line(lexer->at);
    Margin margin = read_margin(lexer->at);
    if (lexer->fence && lexer->fence_is_quoted && !margin.is_quoted)
        end_fence(lexer, lexer->at);
    if (lexer->fence) {
        read_fenced_line(lexer, margin);
        return;
    }
    if (is_blank || (lexer->after_blank && margin.spaces >= lexer->item_indent + CODE_INDENT)) {
        lexer->at = line_end(lexer->at);
        lexer->after_blank = true;
        return;
    }
    if (margin.has_marker)
        lexer->item_indent = margin.width;
    else if (lexer->after_blank && margin.spaces < lexer->item_indent &&
             !strchr("{\n", *margin.end))
        lexer->item_indent = margin.spaces;
    if (!open_fence(lexer, margin))
        read_inlines(lexer, margin, (Surround){.in_heading = read_heading(lexer, margin)});
    lexer->after_blank = false;
}

static Tokens read_all(Arena *arena, Diag *diag, SrcLoc start, const char *text, bool is_yaml) {
    Lexer lexer = {.arena = arena,
                   .diag = diag,
                   .file = start.file,
                   .start = text,
                   .at = text,
                   .pending = text,
                   .line = start.line,
                   .pending_line = start.line,
                   .after_blank = true};
    while (*lexer.at) {
        if (is_yaml)
            read_inlines(&lexer, (Margin){.start = text, .end = text}, (Surround){.in_yaml = true});
        else
            read_line(&lexer);
        skip_to(&lexer, lexer.at + (*lexer.at == '\n'));
    }
    end_fence(&lexer, lexer.at);
    cut_text(&lexer, lexer.at);
    return lexer.tokens;
}

Tokens lexer_markdown(Arena *arena, Diag *diag, SrcLoc start, const char *text) {
    return read_all(arena, diag, start, text, false);
}

Tokens lexer_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *text) {
    return read_all(arena, diag, start, text, true);
}
