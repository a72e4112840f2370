/* Perchance's variables. One may hold text, a list or an item of a list, and each is read in its
 * own way, so what every assignment binds is worked out beforehand. */
#include "table/import/perchance.h"

/* What an assignment makes a name stand for. */
typedef struct {
    enum {
        BOUND_TEXT,
        BOUND_LIST,       /* another name for `list` */
        BOUND_CONSUMABLE, /* the same, but no item comes twice */
        BOUND_ITEM        /* an item of `list`, with its own lists and rolls */
    } kind;
    Item *list;
} Binding;

typedef struct {
    VEC(Binding) all;
    size_t latest;    /* which of them, */
    const Item *line; /* if it is certain on this line */
} Name;

static const Step NO_STEP;

static Item *item_named(const Perchance *perchance, const char *name) {
    return str_eq(name, "this")   ? perchance->line->parent
           : str_eq(name, "root") ? perchance->root
                                  : hash_get(&perchance->root->by_name, name);
}

/* What the name stands for on this line; NULL if that is known only when rolling. */
static const Binding *certain_binding(const Perchance *perchance, const Name *name) {
    return name->all.count == 1            ? name->all.items
           : name->line == perchance->line ? &name->all.items[name->latest]
                                           : NULL;
}

static Variable *which_binding(Grammar *grammar, const char *name) {
    return grammar_variable(grammar, str_format(grammar->arena, "%s kind", name));
}

static Phrase *follow_binding(Perchance *perchance, const char *name, Binding binding, Rest rest) {
    Grammar *grammar = perchance->grammar;
    if (binding.kind == BOUND_LIST || binding.kind == BOUND_CONSUMABLE)
        return perchance_follow(perchance, binding.list, rest,
                                binding.kind == BOUND_LIST ? "" : "cycle");
    Variable *variable = grammar_variable(grammar, name);
    if (binding.kind == BOUND_ITEM)
        return perchance_select_item(perchance, binding.list, rest, variable, "");
    Phrase *read = phrase_read(grammar, variable);
    Item *at_first = item_named(perchance, name);
    if (at_first)
        phrase_add(grammar, read, perchance_print(perchance, at_first));
    return perchance_modify(perchance, read, rest);
}

Phrase *perchance_path(Perchance *perchance, const Code *path) {
    Grammar *grammar = perchance->grammar;
    Rest rest = {path->steps.count ? path->steps.items : &NO_STEP, path->steps.count};
    if (path->parts.count)
        return perchance_modify(perchance, perchance_value(perchance, path->parts.items[0]), rest);
    const Name *name = hash_get(&perchance->bindings, path->text);
    if (!name) {
        Item *item = item_named(perchance, path->text);
        return item ? perchance_follow(perchance, item, rest, "") : NULL;
    }
    const Binding *certain = certain_binding(perchance, name);
    if (certain)
        return follow_binding(perchance, path->text, *certain, rest);
    Phrase *tests = phrase_new(grammar, PHRASE_IF, NULL);
    for (size_t i = 0; i < name->all.count; i++) {
        Phrase *found = follow_binding(perchance, path->text, name->all.items[i], rest);
        if (!found)
            continue;
        phrase_add(grammar, tests,
                   phrase_formula(grammar, str_format(grammar->arena, "$ is %zu", i + 1),
                                  phrase_read(grammar, which_binding(grammar, path->text)), NULL));
        phrase_add(grammar, tests, found);
    }
    Item *at_first = item_named(perchance, path->text);
    Phrase *otherwise =
        at_first && tests->parts.count ? perchance_follow(perchance, at_first, rest, "") : NULL;
    if (otherwise)
        phrase_add(grammar, tests, otherwise);
    return tests->parts.count ? tests : NULL;
}

Phrase *perchance_path_as_name(Perchance *perchance, const Code *path) {
    const Name *name = path->steps.count ? NULL : hash_get(&perchance->bindings, path->text);
    const Binding *binding = name ? certain_binding(perchance, name) : NULL;
    return binding && binding->kind == BOUND_ITEM
               ? phrase_read(perchance->grammar, grammar_variable(perchance->grammar, path->text))
               : perchance_path(perchance, path);
}

static bool has_rolls(const Item *list) {
    for (size_t i = 0; i < list->items.count; i++)
        if (strpbrk(list->items.items[i]->text, "[{"))
            return true;
    return false;
}

/* `manner` is set to "cycle" for an item of a consumable list. */
static Binding binding_of(const Perchance *perchance, const Code *value, const char **manner) {
    const Name *name =
        value->kind == CODE_PATH ? hash_get(&perchance->bindings, value->text) : NULL;
    const Binding *known = name ? certain_binding(perchance, name) : NULL;
    Binding binding = known ? *known
                            : (Binding){BOUND_LIST, value->kind == CODE_PATH && !name
                                                        ? item_named(perchance, value->text)
                                                        : NULL};
    *manner = "";
    for (size_t i = 0; i < value->steps.count && binding.list; i++) {
        const char *step = value->steps.items[i].name;
        Item *list = binding.list, *member = hash_get(&list->by_name, step);
        bool is_list = binding.kind != BOUND_ITEM && list->items.count;
        *manner = binding.kind == BOUND_CONSUMABLE ? "cycle" : "";
        binding =
            member && binding.kind != BOUND_ITEM        ? (Binding){BOUND_LIST, member}
            : is_list && str_eq(step, "consumableList") ? (Binding){BOUND_CONSUMABLE, list}
            : is_list && str_eq(step, "selectOne") && (perchance_is_nested(list) || has_rolls(list))
                ? (Binding){BOUND_ITEM, list}
                : (Binding){0};
    }
    /* A property that is a curly list is a list too; any other gives its value. */
    bool is_value = binding.list && binding.list->value &&
                    (*binding.list->value != '{' || !str_ends(binding.list->value, "}"));
    return binding.list && !is_value ? binding : (Binding){0};
}

static Name *bind(Perchance *perchance, const char *text, Binding binding) {
    Arena *arena = perchance->grammar->arena;
    Name *name = HASH_ENTRY(arena, &perchance->bindings, text, Name);
    for (name->latest = 0; name->latest < name->all.count; name->latest++)
        if (name->all.items[name->latest].kind == binding.kind &&
            name->all.items[name->latest].list == binding.list)
            break;
    if (name->latest == name->all.count)
        VEC_PUSH(arena, &name->all, binding);
    name->line = perchance->branches ? NULL : perchance->line;
    return name;
}

void perchance_note_bindings(Perchance *perchance, const Code *code, bool with_text) {
    for (size_t i = 0; i < code->parts.count; i++)
        perchance_note_bindings(perchance, code->parts.items[i], with_text);
    const char *manner;
    Binding binding = code->kind == CODE_ASSIGN
                          ? binding_of(perchance, code->parts.items[0], &manner)
                          : (Binding){0};
    if (code->kind == CODE_ASSIGN && (with_text || binding.kind != BOUND_TEXT))
        bind(perchance, code->text, binding)->line = NULL;
}

Phrase *perchance_assign(Perchance *perchance, const Code *assignment, bool prints) {
    Grammar *grammar = perchance->grammar;
    const Code *value = assignment->parts.items[0];
    const char *manner, *text = assignment->text;
    Binding binding = binding_of(perchance, value, &manner);
    Phrase *phrase = NULL, *whole = phrase_new(grammar, PHRASE_SEQUENCE, NULL);
    if (binding.kind == BOUND_TEXT || (binding.kind == BOUND_ITEM && !value->steps.count))
        phrase = (binding.kind == BOUND_TEXT ? perchance_value : perchance_path_as_name)(perchance,
                                                                                         value);
    else if (binding.kind == BOUND_ITEM)
        phrase = perchance_roll_in_manner(perchance, binding.list,
                                          perchance_items_rule(perchance, binding.list), manner);
    if (binding.kind == BOUND_TEXT && !phrase)
        return NULL;
    if (binding.kind == BOUND_TEXT && value->steps.count && VEC_LAST(&value->steps).index)
        diag_warning(grammar->diag, grammar->loc,
                     "if '%s' is set to a list here, it now holds one item of it", text);
    const Name *name = bind(perchance, text, binding);
    if (name->all.count > 1)
        phrase_add(
            grammar, whole,
            phrase_set(grammar, which_binding(grammar, text),
                       phrase_formula(grammar, str_format(grammar->arena, "%zu", name->latest + 1),
                                      NULL, NULL),
                       false));
    if (phrase)
        phrase_add(grammar, whole,
                   phrase_set(grammar, grammar_variable(grammar, text), phrase,
                              binding.kind == BOUND_TEXT));
    if (binding.kind != BOUND_TEXT && prints) {
        Phrase *shown = follow_binding(perchance, text, binding, (Rest){&NO_STEP, 0});
        if (!shown)
            return NULL;
        phrase_add(grammar, whole, shown);
    }
    return binding.kind == BOUND_CONSUMABLE && value->steps.count
               ? perchance_reshuffled(perchance, binding.list, whole)
               : whole;
}
