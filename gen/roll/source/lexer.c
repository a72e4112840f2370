#include "roll/source/lexer.h"

#include "roll/text/rolled.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    const char *file, *start;
    const char *pending; /* starts the text that is not yet a token */
    int line;            /* of `pending` */
    Tokens tokens;
} Lexer;

/* The quote marks, indent and list markers that open a line. */
typedef struct {
    const char *start, *end;
    bool is_quoted, has_marker;
} Margin;

static void skip_to(Lexer *lexer, const char *to) {
    for (const char *c = lexer->pending; (c = memchr(c, '\n', (size_t)(to - c))); c++)
        lexer->line++;
    lexer->pending = to;
}

static void add_text(Lexer *lexer, const char *end) {
    if (end > lexer->pending)
        VEC_PUSH(lexer->arena, &lexer->tokens,
                 (Token){TOKEN_TEXT, lexer->line, .text = lexer->pending,
                         .length = (size_t)(end - lexer->pending)});
    skip_to(lexer, end);
}

/* In place of the text from `start` to `end`. */
static void add_token(Lexer *lexer, Token token, const char *start, const char *end) {
    add_text(lexer, start);
    token.line = lexer->line;
    VEC_PUSH(lexer->arena, &lexer->tokens, token);
    skip_to(lexer, end);
}

static bool is_whole_value(const Lexer *lexer, const Span *tag) {
    const char *before = tag->start, *after = tag->end + strspn(tag->end, " ");
    while (before > lexer->start && before[-1] == ' ')
        before--;
    return (before == lexer->start || strchr(":-[,\n", before[-1])) && strchr(",]}#\n", *after);
}

static void add_span(Lexer *lexer, const Span *span, Surround surround) {
    if (span->kind != SPAN_TAG) {
        add_token(lexer,
                  (Token){span->kind == SPAN_HTML_COMMENT ? TOKEN_HTML_COMMENT : TOKEN_COMMENT,
                          .text = span->start, .length = (size_t)(span->end - span->start)},
                  span->start, span->end);
    } else if (span->is_closed) {
        surround.whole_value = surround.in_yaml && is_whole_value(lexer, span);
        add_token(lexer, (Token){TOKEN_TAG, .text = span->words, .surround = surround}, span->start,
                  span->end);
    } else {
        add_text(lexer, span->start);
        diag_error(lexer->diag, (SrcLoc){lexer->file, lexer->line},
                   "this tag has no '}}'; close it, or write \\{{ for the braces themselves");
    }
}

/* Steps over a backslash and what it escapes. YAML would keep the one in "\{{", so it is cut. */
static const char *pass_yaml_escape(Lexer *lexer, const char *at) {
    if (!str_starts(at + 1, "{{"))
        return at + (at[1] && at[1] != '\n' ? 2 : 1);
    add_text(lexer, at);
    skip_to(lexer, at + 1);
    return at + 3;
}

static void pass_yaml(Lexer *lexer, const char *at, const char *end) {
    while (at < end && (at = memchr(at, '\\', (size_t)(end - at))))
        at = pass_yaml_escape(lexer, at);
}

static size_t marker_length(const char *text) {
    size_t digits = strspn(text, ASCII_DIGITS);
    if (!text[digits] || digits > 9 || !strchr(digits ? ".)" : "-*+", text[digits]))
        return 0;
    return text[digits + 1] == ' ' || text[digits + 1] == '\t' ? digits + 1 : 0;
}

static Margin read_margin(const char *line) {
    Margin margin = {.start = line};
    for (size_t step = 1; step; line += step) {
        step = *line == ' ' || *line == '\t' || *line == '>' ? 1 : marker_length(line);
        margin.is_quoted |= *line == '>';
        margin.has_marker = *line != '>' && (margin.has_marker || (step && !strchr(" \t", *line)));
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

/* A row may be far from its header, as in a passage, so any bar outside code suggests one. */
static bool is_row(const Line *line, Margin margin) {
    bool has_bar = false, has_code = false;
    const Span *span = line->spans;
    for (const char *c = line->start; c < line->end; c += *c == '\\' && c[1] != '\n' ? 2 : 1) {
        if (span < line->spans + line->span_count && c >= span->start) {
            c = span++->end - 1;
            continue;
        }
        has_bar |= *c == '|';
        has_code |= *c == '`';
    }
    return has_bar && (!has_code || line->is_row || *margin.end == '|');
}

/* The level at which a line's heading joins the ids of the rolls under it, negative if it is
 * underlined; or 0. Ids never change, so this is less than every heading, and takes in a line of
 * hashes that raw HTML has swallowed. */
static int section_level(const Line *line, Margin margin, bool follows_blank) {
    if (line->is_underlined)
        return follows_blank && margin.end == margin.start && !strchr("|{", *margin.end) &&
                       strlen(line[1].text) > 1 && line[1].kind == LINE_OTHER &&
                       *line[1].start == *line[1].text
                   ? -line->level
                   : 0;
    size_t hashes = line->level || line->kind == LINE_HTML ? strspn(margin.end, "#") : 0;
    return hashes <= 6 && strchr(" \t\n", margin.end[hashes]) ? (int)hashes : 0;
}

/* In "{{gm}}> text" and "{{if x}}## Title", the line's own markup follows the tag. */
static const char *add_opening_tags(Lexer *lexer, const Line *line, const Span **span) {
    const char *at = line->start;
    bool may_have =
        (line->kind != LINE_FIGURE || line->opens_figure) && at[strcspn(at, "|\n")] != '|';
    for (; may_have && *span < line->spans + line->span_count && (*span)->start == at &&
           (*span)->words && tag_block_role((*span)->words);
         at = (*span)++->end)
        add_span(lexer, *span, (Surround){0});
    return at;
}

static void add_line(Lexer *lexer, const Line *line, bool follows_blank) {
    const Span *span = line->spans, *spans_end = span + line->span_count;
    Margin margin = read_margin(add_opening_tags(lexer, line, &span));
    int level = section_level(line, margin, follows_blank);
    if (level && !margin.is_quoted && !margin.has_marker)
        add_token(lexer,
                  (Token){TOKEN_HEADING, .level = level, .text = margin.end,
                          .length = strcspn(margin.end, "\n")},
                  margin.end, margin.end);
    Surround surround = {.in_heading = level || (line->level && !line->is_underlined)};
    if (span < spans_end) {
        surround.indent = indent_of(lexer->arena, margin);
        surround.in_cell = line->kind != LINE_FIGURE && is_row(line, margin);
    }
    const char *at = margin.end;
    surround.in_yaml = line->kind == LINE_FIGURE && !line->opens_figure;
    for (; !line->is_closing_fence; at = span++->end) {
        const char *stop = span < spans_end ? span->start : line->end;
        const char *fence = line->opens_figure && !surround.in_yaml ? strpbrk(at, "`~") : NULL;
        if (fence && fence < stop) {
            add_token(lexer, (Token){.kind = TOKEN_FIGURE}, fence, fence);
            surround.in_yaml = true;
        }
        if (surround.in_yaml)
            pass_yaml(lexer, at, stop);
        if (span == spans_end)
            break;
        surround.opens_item = margin.has_marker && span->start == margin.end;
        add_span(lexer, span, surround);
    }
    if (line->ends_figure)
        add_token(lexer, (Token){.kind = TOKEN_FIGURE_END},
                  line->is_closing_fence ? line->start : line->end, line->end);
}

Tokens lexer_markdown(Arena *arena, Diag *diag, const Markdown *markdown) {
    const Line *first = markdown->lines.items, *end = &VEC_LAST(&markdown->lines);
    Lexer lexer = {arena, diag, markdown->path, first->start, first->start, .line = first->number};
    for (const Line *line = first; line < end; line++)
        add_line(&lexer, line, line == first || line[-1].kind == LINE_BLANK);
    add_text(&lexer, end->start);
    return lexer.tokens;
}

Tokens lexer_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *text) {
    Lexer lexer = {arena, diag, start.file, text, text, .line = start.line};
    while (*(text += strcspn(text, "{\\"))) {
        if (*text == '\\') {
            text = pass_yaml_escape(&lexer, text);
        } else if (str_starts(text, "{{") && text[2] != '{') {
            const char *stop, *end = tag_end(text, &stop);
            Span tag = {SPAN_TAG, end, .start = text, .end = end ? end : stop,
                        .words = end ? tag_words(arena, text, end, false) : NULL};
            add_span(&lexer, &tag, (Surround){.in_yaml = true});
            text = tag.end;
        } else {
            text++;
        }
    }
    add_text(&lexer, text);
    return lexer.tokens;
}
