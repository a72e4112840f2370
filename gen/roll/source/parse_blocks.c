/* Builds the tree of blocks from a list of tokens, noting headings and tables on the way. */
#include "roll/source/parser.h"

#include "base/bounds.h"
#include "roll/text/rolled.h"

enum {
    HEADING_LEVELS = 6
};

typedef struct {
    Parser *parser;
    File *file; /* NULL unless the tokens are a whole file's */
    const char *path;
    const Token *first, *next, *end;
    size_t table; /* the first of the file's that is not yet passed */
    int table_begun_at;
    const char *sections[HEADING_LEVELS + 1]; /* the path at each level; 0 is the file's */
} Walk;

static Node *add_node(Walk *walk, Nodes *nodes, NodeKind kind, int line, const char *text) {
    Node *node = NEW(walk->parser->arena, Node);
    *node = (Node){kind, {walk->path, line}, .text = text};
    VEC_PUSH(walk->parser->arena, nodes, node);
    return node;
}

/* The first table that does not end before `line`. */
static TableInfo *table_from(Walk *walk, int line) {
    for (; walk->file && walk->table < walk->file->tables.count; walk->table++)
        if (walk->file->tables.items[walk->table]->table->last_line >= line)
            return walk->file->tables.items[walk->table];
    return NULL;
}

static TableInfo *table_at(Walk *walk, int line) {
    TableInfo *info = table_from(walk, line);
    return info && info->table->loc.line <= line ? info : NULL;
}

static const char *line_cue(const Walk *walk, int line) {
    Buf cue = {.arena = walk->parser->arena};
    if (walk->file)
        rolled_add_line(&cue, walk->file->index, line);
    return cue.text;
}

static void flush_text(Walk *walk, Nodes *nodes, Buf *text, int line) {
    if (text->length)
        add_node(walk, nodes, NODE_TEXT, line, text->text);
    *text = (Buf){.arena = text->arena};
}

/* Keeps a place for a table's picks; or prints anew one whose markup cmark would not know. */
static void begin_table(Walk *walk, Nodes *nodes, Buf *text, TableInfo *info) {
    Arena *arena = walk->parser->arena;
    int line = info->table->loc.line;
    if (walk->table_begun_at == line)
        return;
    walk->table_begun_at = line;
    if (info->table->pipe_text) {
        flush_text(walk, nodes, text, line);
        Node *node = add_node(walk, nodes, NODE_TABLE, line, NULL);
        node->expr = parser_expr(walk->parser, EXPR_TABLE, NULL, NULL);
        node->expr->table = info;
        node->line_cue = line_cue(walk, line);
        info->is_printed = true;
    } else if (!info->table->interrupted) {
        flush_text(walk, nodes, text, line);
        Opening opening = {add_node(walk, nodes, NODE_TEXT, line, ""), walk->table};
        VEC_PUSH(arena, &walk->file->openings, opening);
    }
}

static void add_text(Walk *walk, Nodes *nodes, const Token *token) {
    Buf text = {.arena = walk->parser->arena};
    const char *at = token->text, *end = at + token->length;
    bool is_placed = !walk->file;
    for (int line = token->line; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at)),
                   *next = newline ? newline + 1 : end;
        TableInfo *info = table_at(walk, line);
        if (info)
            begin_table(walk, nodes, &text, info);
        if (info && info->table->pipe_text)
            is_placed = false;
        else
            buf_add_n(&text, at, (size_t)(next - at));
        at = next;
        line += newline != NULL;
        /* Loops and conditions jump about, so each run of text says where its lines are from. */
        if (newline && !is_placed) {
            rolled_add_line(&text, walk->file->index, line);
            is_placed = true;
        }
    }
    flush_text(walk, nodes, &text, token->line);
}

/* What a comment says is in no edition, whatever results later come round it. An HTML comment
 * leaves its marks, since they part one list from the next. */
static void add_comment(Walk *walk, Nodes *nodes, const Token *token) {
    TableInfo *info = table_at(walk, token->line);
    if (info && info->table->pipe_text)
        return;
    Buf text = {.arena = walk->parser->arena};
    char *words = str_copy_n(text.arena, token->text, token->length);
    bool is_html = token->kind == TOKEN_HTML_COMMENT;
    if (is_html) {
        size_t end = token->length - (str_ends(words, COMMENT_CLOSE) ? strlen(COMMENT_CLOSE) : 0);
        words[end > strlen(COMMENT_OPEN) ? end : strlen(COMMENT_OPEN)] = '\0';
        words += strlen(COMMENT_OPEN);
        buf_add(&text, COMMENT_OPEN);
    }
    rolled_add_cue(&text, CUE_ONLY, ONLY_COMMENT);
    buf_add(&text, words);
    rolled_add_cue(&text, CUE_ONLY_END, "");
    if (is_html)
        buf_add(&text, COMMENT_CLOSE);
    else
        rolled_add_cue(&text, CUE_TAG, "");
    flush_text(walk, nodes, &text, token->line);
}

static void add_heading(Walk *walk, Nodes *nodes, const Token *token) {
    Parser *parser = walk->parser;
    if (!walk->file)
        return;
    int level = token->level < 0 ? -token->level : token->level;
    const char *word =
        parse_id_word(parser->arena, str_copy_n(parser->arena, token->text, token->length));
    parser->section = str_format(parser->arena, "%s%s/", walk->sections[level - 1], word);
    for (int i = level; i <= HEADING_LEVELS; i++)
        walk->sections[i] = parser->section;
    if (parser->unit->is_included && parser->unit->has_chapters && token->level > 0 &&
        level < HEADING_LEVELS)
        add_node(walk, nodes, NODE_TEXT, token->line, "#");
}

static const Token *parse_until_end(Walk *walk, Nodes *nodes);

static void place_site(const Walk *walk, const Node *node, const Token *token) {
    node->site->in_table = node->in_table;
    node->site->token = token;
    node->site->first_token = walk->first;
    node->site->end_token = walk->end;
}

static Node *read_tag(Walk *walk, const Token *token) {
    Node *node = parse_tag(walk->parser, (SrcLoc){walk->path, token->line}, token->text);
    node->surround = token->surround;
    node->line_cue = line_cue(walk, token->line);
    node->in_table = table_at(walk, token->line);
    if (node->site)
        place_site(walk, node, token);
    return node;
}

static void complain(Walk *walk, const Token *token, const char *problem) {
    diag_error(walk->parser->diag, (SrcLoc){walk->path, token->line}, "{{%s}} %s",
               parse_excerpt(walk->parser->arena, token->text), problem);
}

static const char *other_part(const char *part) {
    return str_eq(part, "gm")       ? "player"
           : str_eq(part, "player") ? "gm"
           : str_eq(part, "short")  ? "full"
                                    : "short";
}

static void parse_block(Walk *walk, Node *node, const Token *opener) {
    BlockRole role = tag_block_role(opener->text);
    const Token *closer = parse_until_end(walk, &node->body);
    for (bool is_complete = false;
         closer && closer->kind == TOKEN_TAG && tag_block_role(closer->text) == BLOCK_ELSE;) {
        bool is_plain = str_eq(closer->text, "else");
        if (is_complete || (role != BLOCK_IF && (role != BLOCK_ONLY || !is_plain)))
            complain(walk, closer,
                     str_format(walk->parser->arena,
                                "cannot %s {{%s}} of line %d; is an {{end}} missing?",
                                is_complete ? "follow the {{else}} of" : "belong to",
                                parse_excerpt(walk->parser->arena, opener->text), opener->line));
        Node *branch = read_tag(walk, closer);
        branch->text = role == BLOCK_ONLY ? other_part(opener->text) : NULL;
        VEC_PUSH(walk->parser->arena, &node->otherwise, branch);
        is_complete = is_plain;
        closer = parse_until_end(walk, &branch->body);
    }
    if (closer && closer->kind == TOKEN_TAG)
        return;
    complain(walk, opener, closer ? "has no {{end}} inside its figure" : "has no {{end}}");
    walk->next -= closer != NULL;
}

static void parse_figure(Walk *walk, Nodes *nodes, const Token *token) {
    Node *node = add_node(walk, nodes, NODE_FIGURE, token->line, NULL);
    node->site = parse_site(walk->parser, "figure");
    place_site(walk, node, token);
    for (const Token *closer;
         (closer = parse_until_end(walk, &node->body)) && closer->kind == TOKEN_TAG;)
        complain(walk, closer, "closes nothing inside this figure");
}

/* A file is parsed once, as Markdown, wherever it is included. */
static void warn_of_tags_outside_yaml(const Walk *walk, const Token *include) {
    const File *part = hash_get(&walk->file->includes, include->text);
    for (size_t i = 0; i < part->tokens.count; i++) {
        if (part->tokens.items[i].kind != TOKEN_TAG)
            continue;
        diag_warning(walk->parser->diag, (SrcLoc){walk->path, include->line},
                     "the tags in '%s' print as in a paragraph, so a list gives this figure only "
                     "one item; move the whole figure into that file, or its tags into this one",
                     path_name(part->path));
        return;
    }
}

static void add_tag(Walk *walk, Nodes *nodes, const Token *token) {
    TableInfo *info = table_at(walk, token->line);
    if (info && info->table->pipe_text)
        return;
    Node *node = read_tag(walk, token);
    VEC_PUSH(walk->parser->arena, nodes, node);
    if (node->kind == NODE_INCLUDE && node->surround.in_yaml && walk->file)
        warn_of_tags_outside_yaml(walk, token);
    if (tag_block_role(token->text))
        parse_block(walk, node, token);
}

/* Returns the {{end}}, {{else}} or closing fence that stopped it, or NULL. */
static const Token *parse_until_end(Walk *walk, Nodes *nodes) {
    Parser *parser = walk->parser;
    if (parser->depth >= MAX_NESTING && walk->next < walk->end) {
        diag_error(parser->diag, (SrcLoc){walk->path, walk->next->line},
                   "tags are over the nesting limit of %d levels", MAX_NESTING);
        walk->next = walk->end;
    }
    const Token *closer = NULL;
    parser->depth++;
    while (!closer && walk->next < walk->end) {
        const Token *token = walk->next++;
        if (token->kind == TOKEN_TEXT)
            add_text(walk, nodes, token);
        else if (token->kind == TOKEN_COMMENT || token->kind == TOKEN_HTML_COMMENT)
            add_comment(walk, nodes, token);
        else if (token->kind == TOKEN_HEADING)
            add_heading(walk, nodes, token);
        else if (token->kind == TOKEN_FIGURE)
            parse_figure(walk, nodes, token);
        else if (token->kind == TOKEN_FIGURE_END || tag_block_role(token->text) >= BLOCK_ELSE)
            closer = token;
        else
            add_tag(walk, nodes, token);
    }
    parser->depth--;
    return closer;
}

Nodes parse_tokens(Parser *parser, const char *path, const Tokens *tokens) {
    Nodes nodes = {0};
    if (!tokens->count)
        return nodes;
    bool is_file = parser->file && tokens == &parser->file->tokens;
    Walk walk = {parser,
                 is_file ? parser->file : NULL,
                 path,
                 tokens->items,
                 tokens->items,
                 tokens->items + tokens->count,
                 .sections = {parser->section}};
    for (int i = 1; i <= HEADING_LEVELS; i++)
        walk.sections[i] = parser->section;
    if (is_file)
        add_node(&walk, &nodes, NODE_TEXT, 0, line_cue(&walk, tokens->items[0].line));
    for (const Token *closer; (closer = parse_until_end(&walk, &nodes));)
        if (closer->kind == TOKEN_TAG)
            complain(&walk, closer, "has no block to close");
    return nodes;
}

Nodes parse_text(Parser *parser, SrcLoc loc, const char *text) {
    Tokens tokens = lexer_markdown(parser->arena, parser->diag,
                                   markdown_read_part(parser->arena, parser->diag, loc, text));
    return parse_tokens(parser, loc.file, &tokens);
}
