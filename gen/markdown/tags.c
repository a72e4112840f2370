#include "markdown/tags.h"

#include <utf8proc.h>

const char *tag_end(const char *open, const char **stop) {
    size_t depth = 0;
    const char *c = open;
    while (*(c += strcspn(c, "{}\n\\")) && (*c != '\n' || !line_is_blank(c + 1))) {
        bool is_pair = c[1] == *c && (*c == '{' || *c == '}');
        depth += is_pair && *c == '{';
        if (is_pair && *c == '}' && --depth == 0)
            return c + 2;
        c += is_pair || (*c == '\\' && (c[1] == '{' || c[1] == '}')) ? 2 : 1;
    }
    *stop = c;
    return NULL;
}

char *tag_plain_spaces(Arena *arena, const char *words) {
    char *plain = str_copy(arena, words), *out = plain;
    bool is_quoted = false;
    for (const char *start = words; *words; start = words) {
        int32_t c = str_next(&words);
        is_quoted ^= c == '"' || c == U'“' || c == U'”';
        if (c >= 0x80 && !is_quoted && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS)
            *out++ = ' ';
        else
            while (start < words)
                *out++ = *start++;
    }
    *out = '\0';
    return plain;
}

const char *tag_words(Arena *arena, const char *open, const char *end, bool is_quoted) {
    char *text = str_trim_n(arena, open + 2, (size_t)(end - open - 4));
    if (!str_is_ascii(text))
        text = str_trim(arena, tag_plain_spaces(arena, text));
    char *out = text;
    for (const char *c = text; *c; c++) {
        bool ends_line = *c == '\n';
        *out++ = ends_line || *c == '\t' ? ' ' : *c;
        c += ends_line ? strspn(c + 1, is_quoted ? " \t>" : " \t") : 0;
    }
    *out = '\0';
    return text;
}

BlockRole tag_block_role(const char *words) {
    static const struct {
        const char *start;
        BlockRole role;
    } roles[] = {{"end", BLOCK_END},
                 {"else", BLOCK_ELSE},
                 {"else if ", BLOCK_ELSE},
                 {"if ", BLOCK_IF},
                 {"each ", BLOCK_LOOP},
                 {"repeat ", BLOCK_LOOP},
                 {"gm", BLOCK_ONLY},
                 {"player", BLOCK_ONLY},
                 {"short", BLOCK_ONLY},
                 {"full", BLOCK_ONLY},
                 {"hide", BLOCK_HIDE},
                 {"wide", BLOCK_GROUP},
                 {"foot", BLOCK_GROUP},
                 {"keep", BLOCK_GROUP},
                 {"columns ", BLOCK_GROUP},
                 {"keep spreads", BLOCK_GROUP},
                 {"keep spreads ", BLOCK_GROUP},
                 {"own credits", BLOCK_GROUP}};
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (*words == *roles[i].start && str_starts(words, roles[i].start) &&
            (str_ends(roles[i].start, " ") || str_eq(words, roles[i].start)))
            return roles[i].role;
    return str_starts(words, "let ") && !strchr(words + 4, ' ') && !strchr(words, '=')
               ? BLOCK_PASSAGE
               : BLOCK_NONE;
}

static bool opens_with(const char *words, const char *const *keywords) {
    size_t length = strcspn(words, " ");
    for (; *keywords; keywords++)
        if (!strncmp(*keywords, words, length) && !(*keywords)[length])
            return true;
    return false;
}

bool tag_is_silent(const char *words) {
    static const char *const keywords[] = {"let", "label", "reshuffle", NULL};
    return *words == '#' || tag_block_role(words) || opens_with(words, keywords);
}

bool tag_makes_blocks(const char *words) {
    static const char *const keywords[] = {"page",  "column", "contents", "credits",
                                           "lines", "table",  "include",  NULL};
    return opens_with(words, keywords);
}

bool tag_guards_secret(const char *words) {
    /* {{player}} keeps its {{else}} from them. */
    return str_eq(words, "gm") || str_eq(words, "hide") || str_eq(words, "player");
}
