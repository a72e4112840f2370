/* Front matter: finding its YAML, and the tags in its values. */
#include "roll/source/loader.h"

#include "roll/text/yaml_text.h"

#include <ctype.h>

static const char *const ROLLED_KEYS[] = {"title", "subtitle", "author", "publisher", "description",
                                          "blurb", "footer",   "notice", "cover",     NULL};

static bool is_rule(const char *line, const char *rule) {
    return str_starts(line, rule) && strchr("\n", line[3 + strspn(line + 3, " \t")]);
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static bool opens_with_key(const char *yaml) {
    while (*yaml == '#' || *yaml == '\n')
        yaml = next_line(yaml);
    size_t word = 0;
    while (isalnum((unsigned char)yaml[word]) || yaml[word] == '_' || yaml[word] == '-')
        word++;
    return word && yaml[word] == ':' && strchr(" \n", yaml[word + 1]);
}

/* To YAML, "{{" would open two maps. */
static const char *mask_tags(Arena *arena, const char *yaml, Slots *slots) {
    Buf masked = {.arena = arena};
    for (const char *open, *end; (open = strstr(yaml, "{{")); yaml = end) {
        open += strspn(open, "{") - 2;
        const char *stop;
        end = lexer_tag_end(open, &stop);
        buf_add_n(&masked, yaml, (size_t)((end ? open : stop) - yaml));
        if (end)
            slots_add(&masked, slots, (Slot){str_copy_n(arena, open, (size_t)(end - open)), NULL});
        end = end ? end : stop;
    }
    buf_add(&masked, yaml);
    return masked.text;
}

/* Two rules with prose between them are not front matter. */
const char *front_split(Arena *arena, Diag *diag, const char *path, const char *text, int *line,
                        const Value **front) {
    int blanks = (int)strspn(text, "\n");
    if (!is_rule(text + blanks, "---"))
        return text;
    const char *yaml = next_line(text + blanks), *close = yaml;
    int lines = 2 + blanks;
    for (; *close && !is_rule(close, "---") && !is_rule(close, "..."); lines++)
        close = next_line(close);
    if (!*close && opens_with_key(yaml))
        diag_warning(diag, (SrcLoc){path, 1 + blanks},
                     "this front matter has no closing '---', so it prints as text");
    if (!*close)
        return text;
    Slots slots = {0};
    Diag faults = {.arena = arena};
    const char *masked = mask_tags(arena, str_copy_n(arena, yaml, (size_t)(close - yaml)), &slots);
    Value *value = value_from_yaml(arena, &faults, (SrcLoc){path, 2 + blanks}, masked);
    bool is_map = value && value->kind == VALUE_MAP && (value_count(value) || close == yaml);
    if (!is_map && (value || !opens_with_key(yaml)))
        return text;
    diag_merge(diag, &faults);
    if (is_map)
        *front = slots_fill(arena, &slots, value);
    *line = lines + 1;
    return next_line(close);
}

static void find_tags(Arena *arena, Unit *unit, const Value *value, bool in_cover) {
    if (value && value->text && strstr(value->text, "{{")) {
        Hash names = {0};
        names_declare_in(arena, unit, value->loc, value->text, &names);
        VEC_PUSH(arena, &unit->front_tags,
                 (FrontTags){value, .sets_names = names.count > 0, .in_cover = in_cover});
    }
    for (size_t i = 0; i < value_count(value); i++)
        find_tags(arena, unit, value_at(value, i), in_cover);
}

bool front_is_rolled(const char *key) {
    return str_in_list(key, ROLLED_KEYS);
}

void front_declare_names(Loader *loader, Unit *unit) {
    for (size_t i = 0; ROLLED_KEYS[i]; i++)
        find_tags(loader->arena, unit, value_get(unit->front_matter, ROLLED_KEYS[i]),
                  str_eq(ROLLED_KEYS[i], "cover"));
}

void front_parse_tags(Parser *parser, Unit *unit) {
    parser->section = "front-matter/";
    for (size_t i = 0; i < unit->front_tags.count; i++) {
        FrontTags *tags = &unit->front_tags.items[i];
        Tokens tokens =
            lexer_yaml(parser->arena, parser->diag, tags->value->loc, tags->value->text);
        /* Only a cover's figure can use data. */
        for (size_t at = 0; at < tokens.count; at++)
            tokens.items[at].surround.whole_value &= tokens.count == 1 && tags->in_cover;
        tags->nodes = parse_tokens(parser, unit->path, &tokens);
    }
}
