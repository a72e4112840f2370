/* The tags in front matter's values. */
#include "roll/source/loader.h"

static const char *const ROLLED_KEYS[] = {"title",       "subtitle",  "author", "publisher",
                                          "description", "blurb",     "footer", "notice",
                                          "cover",       "cover-alt", NULL};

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

static void warn_of_bare_secret(Diag *diag, const char *key, const Value *value) {
    if (value->text && strstr(value->text, "{{gm}}"))
        diag_warning(diag, value->loc,
                     "tags do nothing in '%s', so this {{gm}} hides nothing from the players", key);
    for (size_t i = 0; i < value_count(value); i++)
        warn_of_bare_secret(diag, key, value_at(value, i));
}

void front_declare_names(Loader *loader, Unit *unit) {
    unit_read_language(loader, unit);
    for (size_t i = 0; i < value_count(unit->front_matter); i++) {
        ValueEntry entry = unit->front_matter->entries.items[i];
        if (entry.key && !front_is_rolled(entry.key))
            warn_of_bare_secret(loader->diag, entry.key, entry.value);
    }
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
