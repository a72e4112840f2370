/* A unit's variables and fields. A row may read a name set anywhere, so all are found first. */
#include "roll/source/loader.h"

#include "base/bounds.h"

void names_add_field(Arena *arena, Unit *unit, const char *name) {
    const char *key = str_slug(arena, name);
    if (!*key || hash_get(&unit->fields, key))
        return;
    hash_put(arena, &unit->fields, key, name);
    VEC_PUSH(arena, &unit->field_names, name);
}

void names_declare(Arena *arena, Unit *unit, const char *name, SrcLoc loc) {
    if (hash_get(&unit->variables, name))
        return;
    hash_put(arena, &unit->variables, name, arena_copy(arena, &loc, sizeof loc));
    VEC_PUSH(arena, &unit->variable_names, name);
    names_add_field(arena, unit, name);
}

static void declare(Arena *arena, Unit *unit, SrcLoc loc, const char *tag, Hash *keys) {
    const char *name = parse_name_set(arena, tag);
    if (!name || parse_name_fault(arena, name))
        return;
    names_declare(arena, unit, name, loc);
    if (keys)
        hash_put(arena, keys, str_slug(arena, name), name);
}

/* Tags deeper than the limit are refused when parsed, so they need not be looked at. */
static void declare_within(Arena *arena, Unit *unit, SrcLoc loc, const char *text, Hash *keys,
                           int depth) {
    for (const char *open, *end; depth < MAX_NESTING && (open = strstr(text, "{{"));) {
        open += strspn(open, "{") - 2;
        if (!(end = tag_end(open, &text)))
            continue;
        const char *tag = str_one_line(
            arena, tag_plain_spaces(arena, str_copy_n(arena, open + 2, (size_t)(end - open - 4))));
        declare(arena, unit, loc, tag, keys);
        declare_within(arena, unit, loc, tag, keys, depth + 1);
        text = end;
    }
}

void names_declare_in(Arena *arena, Unit *unit, SrcLoc loc, const char *text, Hash *keys) {
    declare_within(arena, unit, loc, text, keys, 0);
}

void names_declare_in_tag(Arena *arena, Unit *unit, SrcLoc loc, const char *tag) {
    declare(arena, unit, loc, tag, NULL);
    declare_within(arena, unit, loc, tag, NULL, 1);
}

/* Without `of_row`, the field may be a card's. */
static bool is_built_in(const char *key, bool of_row) {
    static const char *const rows[] = {"key", "text", "parts", "card", NULL};
    static const char *const cards[] = {"rank", "value", "suit", "symbol", "colour", "name", NULL};
    return str_in_list(key, rows) || (!of_row && str_in_list(key, cards));
}

static void check_field(Parser *parser, Mention field) {
    const char *key = str_slug(parser->arena, field.name);
    const TableInfo *info = field.table;
    int64_t number;
    if (is_built_in(key, info) || str_to_integer(key, &number))
        return;
    if (info && !hash_get(&info->columns, key) && !hash_get(&info->names, key))
        diag_error(parser->diag, field.loc, "the table '%s' has no column or field '%s'%s",
                   info->table->title, field.name,
                   parser_suggest(parser, field.name, &info->table->columns));
    else if (!parser->has_generators && !hash_get(&parser->unit->fields, key))
        diag_error(parser->diag, field.loc, "no table has a column or field '%s'%s", field.name,
                   parser_suggest(parser, field.name, &parser->unit->field_names));
}

/* Every list under a heading is a table, but only one that is rolled can be mistaken for a name. */
static void check_variable(Parser *parser, const char *name) {
    Arena *arena = parser->arena;
    const Table *table = catalogue_find(arena, &parser->unit->catalogue, name, NULL);
    if (table && unit_table(parser->unit, table)->is_rolled &&
        (str_eq(str_name_key(arena, table->id), name) ||
         str_eq(str_name_key(arena, table->title), name)))
        diag_error(
            parser->diag, *(const SrcLoc *)hash_get(&parser->unit->variables, name),
            "'%s' is the name of the table at %s, so it cannot be a variable's too; choose another",
            name, diag_place(arena, table->loc));
}

void names_check(Parser *parser) {
    for (size_t i = 0; i < parser->fields.count; i++)
        check_field(parser, parser->fields.items[i]);
    for (size_t i = 0; i < parser->unit->variable_names.count; i++)
        check_variable(parser, parser->unit->variable_names.items[i]);
    for (size_t i = 0; i < parser->sees.count && !parser->has_computed_labels; i++) {
        Mention see = parser->sees.items[i];
        if (!hash_get(&parser->labels, see.name))
            diag_error(parser->diag, see.loc, "there is no {{label %s}} to see", see.name);
    }
}
