/* One tag: what it does, and the stem of its rolls' ids. */
#include "roll/source/parser.h"

#include <ctype.h>
#include <utf8proc.h>

static bool is_spelt_as_name(const char *name) {
    const char *c = name;
    for (bool is_first = true; *c; is_first = false) {
        int32_t letter = str_next(&c);
        utf8proc_category_t category = utf8proc_category(letter);
        bool may_follow = letter == '_' || (letter >= '0' && letter <= '9') ||
                          category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        if (category != UTF8PROC_CATEGORY_LL && category != UTF8PROC_CATEGORY_LO &&
            (is_first || !may_follow))
            return false;
    }
    return *name;
}

const char *parse_name_fault(Arena *arena, const char *name) {
    static const char *const reserved[] = {
        "a",    "number", "seed",  "first", "last",     "it",      "nothing", "page", "column",
        "gm",   "player", "short", "full",  "contents", "credits", "hide",    "wide", "foot",
        "keep", "right",  "blank", "end",   "else",     "not",     "and",     "or",   NULL};
    if (!is_spelt_as_name(name))
        return str_format(
            arena,
            "'%s' cannot be a name; use lower-case letters, digits and _, starting with a letter",
            parse_excerpt(arena, name));
    if (parser_dice_length(name))
        return str_format(arena, "'%s' is a die, so it cannot be a name; choose another", name);
    if (str_in_list(name, reserved))
        return str_format(arena, "'%s' is a keyword, so it cannot be a name; choose another", name);
    return NULL;
}

/* Where the tag's closing " as name" starts, or NULL. */
static const char *find_as(const char *tag) {
    const char *name = strrchr(tag, ' ');
    if (!name || name - tag < 4 || !str_starts(name - 3, " as ") ||
        name[1 + parser_word_length(name + 1)])
        return NULL;
    /* In "pick bold as brass / dull as lead" the words are text. */
    bool ends_in_words = str_starts(tag, "plural ") || str_starts(tag, "agree ") ||
                         str_starts(tag, "if ") || str_starts(tag, "else ") ||
                         str_starts(tag, "let ") || *tag == '#';
    const char *first = strstr(tag, " as ");
    return ends_in_words || (str_starts(tag, "pick ") && first != name - 3) ? NULL : name - 3;
}

const char *parse_name_set(Arena *arena, const char *tag) {
    if (str_starts(tag, "let "))
        return str_trim_n(arena, tag + 4, strcspn(tag + 4, "="));
    const char *as = find_as(tag);
    return as ? as + strlen(" as ") : NULL;
}

const char *parse_include_name(Arena *arena, const char *tag, const char **rest) {
    if (!str_starts(tag, "include "))
        return NULL;
    tag += strlen("include ");
    const char *with = strchr(tag, '=') ? strstr(tag, " with ") : NULL;
    *rest = with ? with + strlen(" with ") : "";
    const char *name = str_trim_n(arena, tag, with ? (size_t)(with - tag) : strlen(tag));
    size_t length = strlen(name);
    return length > 2 && *name == '"' && name[length - 1] == '"'
               ? str_copy_n(arena, name + 1, length - 2)
               : name;
}

static Node *new_let(Parser *parser, const char *name, Expr *value) {
    Node *let = NEW(parser->arena, Node);
    *let = (Node){NODE_LET, parser->tag.loc, .text = name, .expr = value};
    return let;
}

static void parse_include(Parser *parser, Node *node, const char *tag) {
    const void *target = parser->file ? hash_get(&parser->file->includes, tag) : NULL;
    const char *name = parse_include_name(parser->arena, tag, &parser->tag.at);
    if (!target || !name) {
        parser_fail(parser, "an include cannot stand inside a table's row, a tag or front matter");
    } else if (path_has_extension(name, ".md")) {
        node->kind = NODE_INCLUDE;
        node->part = &((const File *)target)->nodes;
        if (*parser->tag.at)
            parser_fail(parser,
                        "only a game has parameters to set; use {{let}} before including a file");
    } else {
        node->kind = NODE_GAME;
        node->game = target;
        parser->tag.may_roll = true;
    }
    for (bool more = *parser->tag.at; more; more = parser_take(parser, ",")) {
        const char *param = parser_take_field(parser);
        Node *let = new_let(
            parser, param,
            parser_take(parser, "=")
                ? parse_argument(parser)
                : parser_fail(parser, "expected '=', as in {{include delve with depth = 4}}"));
        VEC_PUSH(parser->arena, &node->body, let);
    }
}

static void parse_label(Parser *parser, Node *node) {
    node->kind = NODE_LABEL;
    node->expr = parse_label_name(parser);
    if (node->expr->kind == EXPR_TEXT && node->expr->key)
        hash_put(parser->arena, &parser->labels, node->expr->key, node);
    if (parser_take(parser, "=")) {
        Node *let = new_let(parser, NULL, parse_items(parser));
        VEC_PUSH(parser->arena, &node->body, let);
    }
}

/* "badge A" is a letter, unless a variable has that name. */
static Expr *parse_badge(Parser *parser) {
    enum {
        LONGEST_WORD = 4
    };
    const char *at = parser->tag.at;
    size_t word = parser_word_length(at);
    bool is_words = !at[word] && word <= LONGEST_WORD && !parser_is_variable(parser, at, word) &&
                    !parser_dice_length(at) && !isdigit((unsigned char)*at);
    if (!is_words)
        return parse_items(parser);
    parser->tag.at += word;
    return parser_text(parser, at, word);
}

/* A variable may be named like a keyword that needs something after it. */
static bool take_leading(Parser *parser, const char *word) {
    const char *start = parser->tag.at;
    if (parser_take_word(parser, word) && *parser->tag.at == ' ' && parser_at_operand(parser))
        return true;
    parser->tag.at = start;
    return false;
}

/* It came after the first release, so a table or a variable may have its name. */
static bool is_index(Parser *parser, const char *tag) {
    return str_eq(tag, "index") && !parser_is_variable(parser, tag, strlen(tag)) &&
           !catalogue_find(parser->arena, &parser->unit->catalogue, tag, NULL);
}

/* A prep pack has one contents list, one index and one page of credits: its own. */
static bool is_the_packs(const Parser *parser, const char *tag) {
    static const char *const lists[] = {"contents", "credits", "index", "own credits", NULL};
    return parser->unit->is_included && str_in_list(tag, lists);
}

static bool parse_mark(Parser *parser, Node *node, const char *tag) {
    static const char *const breaks[] = {"page", "column", "contents", "credits", NULL};
    static const char *const counted[] = {"lines", "boxes", "blank", "columns", "badge"};
    bool is_break = str_in_list(tag, breaks) || is_index(parser, tag);
    if (is_break || str_eq(tag, "right") || str_eq(tag, "blank")) {
        node->kind = is_the_packs(parser, tag) ? NODE_NOTE : is_break ? NODE_BREAK : NODE_MARK;
        node->text = tag;
        parser->tag.at = "";
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(counted); i++) {
        if (!take_leading(parser, counted[i]))
            continue;
        node->text = counted[i];
        node->kind = str_eq(node->text, "lines")     ? NODE_BREAK
                     : str_eq(node->text, "columns") ? NODE_GROUP
                                                     : NODE_MARK;
        node->expr = str_eq(node->text, "badge") ? parse_badge(parser) : parse_value(parser);
        return true;
    }
    return false;
}

static void parse_loop(Parser *parser, Node *node) {
    if (parser_take_word(parser, "each")) {
        node->kind = NODE_EACH;
        if (!node->text)
            parser_fail(parser, "each needs a name for its item, as in {{each walk as stop}}");
    } else {
        parser_take_word(parser, "repeat");
        node->kind = parser_take_word(parser, "until") ? NODE_UNTIL : NODE_REPEAT;
    }
    node->expr = parse_value(parser);
}

static void parse_command(Parser *parser, Node *node, const char *tag) {
    if (parse_mark(parser, node, tag))
        return;
    if ((node->part = vault_embedded(parser->arena, parser->unit, node->loc, tag))) {
        node->kind = NODE_EMBED;
        parser->tag.at = "";
    } else if (str_starts(tag, "include ")) {
        parse_include(parser, node, tag);
    } else if (str_starts(tag, "let ")) {
        node->kind = NODE_LET;
        parser->tag.at += strcspn(parser->tag.at, "=");
        parser_take(parser, "=");
        node->expr = parse_value(parser);
    } else if (take_leading(parser, "label")) {
        parse_label(parser, node);
    } else if (take_leading(parser, "reshuffle")) {
        node->kind = NODE_RESHUFFLE;
        node->expr = parse_deck(parser);
    } else if (take_leading(parser, "table")) {
        node->kind = NODE_TABLE;
        node->expr = *parser->tag.at == '[' ? parse_term(parser)
                                            : parser_table_named(parser, parser->tag.at);
        parser->tag.at = "";
        if (node->expr->table)
            node->expr->table->is_printed = true;
    } else {
        node->kind = NODE_PRINT;
        node->expr = parse_value(parser);
    }
}

static void parse_meaning(Parser *parser, Node *node, const char *tag) {
    BlockRole role = tag_block_role(tag);
    if (role == BLOCK_LOOP) {
        parse_loop(parser, node);
    } else if (role == BLOCK_IF || role == BLOCK_ELSE) {
        node->kind = NODE_IF;
        parser_take_word(parser, "else");
        node->expr = parser_take_word(parser, "if") ? parse_condition(parser) : NULL;
    } else if (role == BLOCK_NONE || str_starts(tag, "columns ")) {
        parse_command(parser, node, tag);
    } else {
        node->kind = role == BLOCK_ONLY                                ? NODE_ONLY
                     : role == BLOCK_HIDE || is_the_packs(parser, tag) ? NODE_HIDE
                     : role == BLOCK_GROUP                             ? NODE_GROUP
                                                                       : NODE_PASSAGE;
        node->text = role == BLOCK_PASSAGE ? node->text : tag;
        parser->has_editions |= str_eq(tag, "gm") || str_eq(tag, "player");
        parser->tag.at = role == BLOCK_GROUP ? tag + strcspn(tag, "*_`~<>[]{}\\&|\"") : "";
    }
    parser->tag.at += strspn(parser->tag.at, " ");
    if (*parser->tag.at)
        parser_fail(parser, "cannot understand '%s' in {{%s}}",
                    parse_excerpt(parser->arena, parser->tag.at),
                    parse_excerpt(parser->arena, tag));
}

const char *parse_id_word(Arena *arena, const char *text) {
    enum {
        LONGEST = 40
    };
    Buf word = {.arena = arena};
    const char *slug = str_slug(arena, parse_excerpt(arena, text));
    for (int i = 0; i < LONGEST && *slug && (i + 1 < LONGEST || *slug != '-'); i++)
        buf_add_codepoint(&word, str_next(&slug));
    return word.length ? word.text : "x";
}

static const char *normal_name(Arena *arena, const Node *node, const char *tag) {
    if (node->kind == NODE_GAME)
        return parse_id_word(arena, node->game->name);
    if (node->kind != NODE_PRINT)
        return parse_id_word(arena, tag);
    const Expr *expr = node->expr;
    while (expr->kind == EXPR_CAP || expr->kind == EXPR_LOWER || expr->kind == EXPR_UPPER)
        expr = expr->left;
    if (expr->kind == EXPR_TABLE)
        return parse_id_word(arena, expr->table->table->id);
    if (expr->kind != EXPR_DICE)
        return parse_id_word(arena, tag);
    char *normal = str_copy(arena, parse_excerpt(arena, dice_normal(expr->dice)));
    for (char *c = normal; (c = strpbrk(c, "*/()!<>=")); c++)
        *c = *c == '*' ? 'x' : *c == '!' ? 'e' : '_';
    return normal;
}

Site *parse_site(Parser *parser, const char *name) {
    const char *path = str_format(parser->arena, "%s%s", parser->section, name);
    size_t *seen = HASH_ENTRY(parser->arena, parser->occurrences, path, size_t);
    Site *site = NEW(parser->arena, Site);
    *site = (Site){++*seen == 1 ? path : str_format(parser->arena, "%s~%zu", path, *seen),
                   .tag = name, .holder = parser->holder, .row = parser->row};
    if (parser->sites) {
        VEC_PUSH(parser->arena, parser->sites, site);
        site->number = parser->sites->count;
    }
    return site;
}

/* "let n = d6" and "d6 as n" both give "d6". */
static const char *without_name(Arena *arena, const char *tag) {
    const char *as = find_as(tag), *equals = strchr(tag, '=');
    if (as)
        return str_copy_n(arena, tag, (size_t)(as - tag));
    return str_starts(tag, "let ") && equals ? str_trim(arena, equals + 1) : tag;
}

/* A table such as "draw lots" or "Bold as brass" may look like more than a name. */
static bool parse_as_table(Parser *parser, Node *node, const char *tag) {
    if (tag_block_role(tag) || !catalogue_find(parser->arena, &parser->unit->catalogue, tag, NULL))
        return false;
    *node = (Node){NODE_PRINT, node->loc, .expr = parser_table_named(parser, tag)};
    parser->tag.problem = NULL;
    return true;
}

Node *parse_tag(Parser *parser, SrcLoc loc, const char *tag) {
    Arena *arena = parser->arena;
    Node *node = NEW(arena, Node);
    *node = (Node){.kind = NODE_NOTE, .loc = loc};
    if (*tag == '#')
        return node;
    TagState outer = parser->tag;
    parser->tag = (TagState){.loc = loc, .at = tag};
    const char *as = find_as(tag), *name = NULL;
    if (!as || !parse_as_table(parser, node, tag)) {
        node->text = name = parse_name_set(arena, tag);
        const char *fault = name ? parse_name_fault(arena, name) : NULL;
        parser->tag.at = as ? str_copy_n(arena, tag, (size_t)(as - tag)) : tag;
        if (fault)
            parser_fail(parser, "%s", fault);
        else if (!*tag)
            parser_fail(parser, "this tag is empty; write \\{{ for the braces themselves");
        else
            parse_meaning(parser, node, parser->tag.at);
        if (as && node->kind != NODE_PRINT && tag_block_role(tag) != BLOCK_LOOP)
            parser_fail(parser, "this tag has no result to remember with 'as'");
        if (!parser->tag.problem)
            parse_check_helpers(parser, node->expr);
    }
    if (parser->tag.problem && !parse_as_table(parser, node, tag)) {
        diag_error(parser->diag, loc, "%s", parse_problem(parser, tag));
        node->kind = NODE_NOTE;
    } else if (parser->tag.may_roll) {
        /* Code was once only printed, so its rolls must not take the ids of tags beside it. */
        const char *lead = vault_is_dice_tag(arena, parser->unit, loc, tag) ? "dice-" : "";
        node->site = parse_site(
            parser, name ? name : str_format(arena, "%s%s", lead, normal_name(arena, node, tag)));
        node->site->tag = without_name(arena, tag);
        node->site->variable = name;
        node->site->table = parser->tag.table;
        picks_note_tag(arena, node, parser->tag.table);
    }
    parser->tag = outer;
    return node;
}
