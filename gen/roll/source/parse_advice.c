/* How to mend a tag that was refused, where it follows another tool's habits or a common slip. */
#include "roll/source/parser.h"

#include <ctype.h>
#include <strings.h>

enum {
    MOST_ADVICE = 50 /* each may read every heading */
};

static const char *for_other_spelling(Arena *arena, const char *word, const char *rest) {
    static const char *const keywords[] = {
        "a",      "cap",     "column", "contents", "credits", "draw", "each", "else",
        "end",    "full",    "gm",     "hide",     "if",      "let",  "page", "pick",
        "player", "include", "plural", "repeat",   "seed",    "short"};
    static const char *const synonyms[][2] = {
        {"an", "a"},           {"dm", "gm"},          {"referee", "gm"},   {"secret", "gm"},
        {"toc", "contents"},   {"pagebreak", "page"}, {"newpage", "page"}, {"elif", "else if"},
        {"elseif", "else if"}, {"set", "let"},        {"choose", "pick"}};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (!strcasecmp(word, keywords[i]) && !str_eq(word, keywords[i]))
            return str_format(arena, "keywords are lower-case, as in {{%s%s}}", keywords[i], rest);
        if (str_starts(word, "end") && str_eq(word + 3, keywords[i]))
            return "every block closes with {{end}}";
    }
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (!strcasecmp(word, synonyms[i][0]))
            return str_format(arena, "write {{%s%s}}", synonyms[i][1], rest);
    if (str_eq(word, "keep") && str_starts(rest, " spread"))
        return "write {{keep spreads}}, or with a plain word for the entries, {{keep spreads "
               "Rooms}}";
    if (!strcasecmp(word, "roll") && *rest == ' ')
        return str_format(arena, "a name alone rolls, as in {{%s}}", rest + 1);
    return *rest == ' ' && (str_eq(word, "for") || str_eq(word, "foreach"))
               ? "loop with {{each walk as stop}} or {{repeat 3}}"
               : NULL;
}

static const char *for_dice(Arena *arena, const char *tag) {
    int length = (int)dice_throw_length(tag);
    const char *rest = tag + length;
    if (!length)
        return NULL;
    if (strstr(rest, "drop") || strstr(rest, "keep"))
        return "keep or drop dice as in {{4d6kh3}}, {{2d20kl1}} or {{4d6dl1}}";
    if (strstr(rest, "explod") || strstr(rest, "reroll"))
        return "dice explode as in {{d6!}}, and are rerolled as in {{d6r1}}";
    if ((*rest == 'x' || *rest == 'X') && isdigit((unsigned char)rest[1]))
        return "multiply with a star, as in {{2d6*10}}";
    if (isalpha((unsigned char)*rest) && (isdigit((unsigned char)*tag) || strpbrk(rest, "<>=")))
        return "dice may be followed by !, !!, r, ro, kh, kl, dh or dl, as in {{4d6r1kh3}}";
    return *rest == ' ' && isalpha((unsigned char)rest[1]) && !strpbrk(rest, "0123456789+*(")
               ? str_format(arena, "words go outside the braces, as in {{%.*s}}%s", length, tag,
                            rest)
               : NULL;
}

static bool is_table(const Parser *parser, const char *name) {
    return catalogue_find(parser->arena, &parser->unit->catalogue, name, NULL) != NULL;
}

static const char *for_table(const Parser *parser, const char *tag) {
    Arena *arena = parser->arena;
    size_t digits = strspn(tag, ASCII_DIGITS), stop = strcspn(tag, ".|");
    if (digits && tag[digits] == ' ' && is_table(parser, tag + digits + 1))
        return str_format(arena, "for several rows, write {{list draw %s}}", tag);
    const char *name = str_trim_n(arena, tag, stop);
    if (tag[stop] && (is_table(parser, name) || parser_is_variable(parser, name, strlen(name))))
        return str_format(arena, "a colon goes before a field, as in {{%s: %s}}", name,
                          str_trim(arena, tag + stop + 1));
    return NULL;
}

static const char *for_heading(const Parser *parser, const char *tag) {
    Arena *arena = parser->arena;
    const char *name = str_slug(arena, str_copy_n(arena, tag, strcspn(tag, ":")));
    for (size_t i = 0; *name && i < parser->unit->files.count; i++) {
        const File *file = parser->unit->files.items[i];
        for (size_t at = 0; at < file->tokens.count; at++) {
            const Token *token = &file->tokens.items[at];
            if (token->kind == TOKEN_HEADING &&
                str_eq(name, str_slug(arena, str_copy_n(arena, token->text, token->length))))
                return str_format(arena,
                                  "the heading at %s needs a list under it, or a pipe table with "
                                  "a line such as |---|---| under its header",
                                  diag_place(arena, (SrcLoc){file->path, token->line}));
        }
    }
    return NULL;
}

/* "##Loot" and "Loot:" look like headings, but are text. */
static const char *for_false_heading(const Parser *parser, const char *tag) {
    Arena *arena = parser->arena;
    const char *forms[] = {str_format(arena, "#%s\n", tag), str_format(arena, "%s:\n", tag)};
    const Tokens *tokens = parser->file ? &parser->file->tokens : &(Tokens){0};
    for (size_t at = 0; at < tokens->count; at++) {
        const Token *token = &tokens->items[at];
        if (token->kind != TOKEN_TEXT)
            continue;
        for (size_t i = 0; i < token->length; i++)
            if ((!i || strchr("\n#", token->text[i - 1])) &&
                (str_starts(token->text + i, forms[0]) || str_starts(token->text + i, forms[1])))
                return str_format(arena, "a table needs a heading, written '## %s'", tag);
    }
    return NULL;
}

static const char *advice_for(const Parser *parser, const char *tag, bool is_unknown) {
    Arena *arena = parser->arena;
    size_t length = parser_word_length(tag);
    const char *word = str_copy_n(arena, tag, length), *rest = tag + length;
    if (*tag == '/')
        return "every block closes with {{end}}";
    if (str_eq(word, "let") && !strchr(tag, '=') && strchr(rest + (*rest == ' '), ' '))
        return "a value follows '=', as in {{let n = d6}}";
    if (islower((unsigned char)*word) && rest[strspn(rest, " ")] == '=')
        return str_format(arena, "set a name with {{let %s}}", tag);
    const char *advice = is_unknown ? for_heading(parser, tag) : NULL;
    if (!advice && is_unknown)
        advice = for_false_heading(parser, tag);
    if (!advice && is_unknown)
        advice = for_other_spelling(arena, word, rest);
    advice = advice ? advice : for_dice(arena, tag);
    return advice ? advice : for_table(parser, tag);
}

const char *parse_problem(Parser *parser, const char *tag) {
    const char *problem = parser->tag.problem;
    /* A near name of the author's own is the better guess; a near keyword is not. */
    const char *guess = strstr(problem, "; did you mean '");
    if (parser->advice_given++ >= MOST_ADVICE ||
        (guess && !islower((unsigned char)guess[strlen("; did you mean '")])))
        return problem;
    const char *advice = advice_for(parser, parse_excerpt(parser->arena, tag),
                                    str_starts(problem, "there is no table"));
    return advice
               ? str_format(parser->arena, "%.*s; %s", (int)strcspn(problem, ";"), problem, advice)
               : problem;
}
