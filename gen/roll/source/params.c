/* The parameters that front matter declares, and the values that each takes. */
#include "roll/source/loader.h"

const char *param_choice(Arena *arena, const Param *param, const char *text) {
    for (size_t i = 0; i < param->choices.count; i++)
        if (str_eq(str_name_key(arena, text), str_name_key(arena, param->choices.items[i])))
            return param->choices.items[i];
    return NULL;
}

const char *param_fault(Arena *arena, const Param *param, const char *text) {
    int64_t number;
    if (param->choices.count && !param_choice(arena, param, text))
        return str_format(arena, "it takes one of %s", str_join(arena, &param->choices, ", "));
    if (param->choices.count || !param->is_number)
        return NULL;
    if (!str_to_integer(text, &number))
        return "it takes a whole number";
    if (number < param->min)
        return str_format(arena, "the least it takes is %" PRId64, param->min);
    return number > param->max ? str_format(arena, "the most it takes is %" PRId64, param->max)
                               : NULL;
}

static void check_param_keys(Loader *loader, const Value *settings) {
    static const char *const known[] = {"default",     "min",    "max", "choices",
                                        "description", "secret", NULL};
    for (size_t i = 0; settings->kind == VALUE_MAP && i < value_count(settings); i++) {
        ValueEntry entry = settings->entries.items[i];
        int64_t number;
        /* A comma in an unquoted description splits it, leaving keys with no value. */
        if (!str_in_list(entry.key, known))
            diag_error(loader->diag, entry.value->loc, "a parameter has no setting '%s'%s",
                       entry.key,
                       str_eq(entry.value->text, "")
                           ? "; put text that holds a comma in quotes"
                           : str_suggest(loader->arena, entry.key, known, COUNT_OF(known) - 1));
        else if ((str_eq(entry.key, "min") || str_eq(entry.key, "max")) &&
                 !(entry.value->text && str_to_integer(entry.value->text, &number)))
            diag_error(loader->diag, entry.value->loc, "a parameter's %s must be a whole number",
                       entry.key);
        else if (str_eq(entry.key, "secret") && !value_flag(settings, "secret", false) &&
                 !str_eq(entry.value->text, "no") && !str_eq(entry.value->text, "false"))
            diag_error(loader->diag, entry.value->loc, "a parameter's secret must be yes or no");
    }
}

static void read_param(Loader *loader, Unit *unit, const char *name, const Value *settings) {
    Arena *arena = loader->arena;
    const Value *fallback = settings->text ? settings : value_get(settings, "default");
    const Value *choices = value_get(settings, "choices");
    const char *fault = parse_name_fault(arena, name);
    if (fault || !fallback || !fallback->text) {
        diag_error(loader->diag, settings->loc, "%s",
                   fault ? fault
                         : str_format(arena,
                                      "the parameter '%s' needs a default, as in %s: {default: 3}",
                                      name, name));
        return;
    }
    int64_t number;
    Param param = {.name = name,
                   .fallback = fallback->text,
                   .description = value_text(settings, "description", ""),
                   .loc = settings->loc,
                   .is_number = str_to_integer(fallback->text, &number),
                   .is_secret = value_flag(settings, "secret", false),
                   .min = value_integer(settings, "min", INT64_MIN),
                   .max = value_integer(settings, "max", INT64_MAX)};
    for (size_t i = 0; i < value_count(choices); i++)
        if (value_at(choices, i)->text)
            VEC_PUSH(arena, &param.choices, value_at(choices, i)->text);
    check_param_keys(loader, settings);
    if ((fault = param_fault(arena, &param, param.fallback)))
        diag_error(loader->diag, param.loc, "the default of '%s' is '%s', but %s", name,
                   param.fallback, fault);
    VEC_PUSH(arena, &unit->params, param);
    names_declare(arena, unit, name, param.loc);
}

static bool has_param(const Unit *unit, const char *name) {
    for (size_t i = 0; hash_get(&unit->variables, name) && i < unit->params.count; i++)
        if (str_eq(unit->params.items[i].name, name))
            return true;
    return false;
}

void params_read(Loader *loader, Unit *unit, const Value *front) {
    const Value *params = value_get(front, "params");
    if (params && params->kind != VALUE_MAP && !str_eq(params->text, ""))
        diag_error(loader->diag, params->loc,
                   "params must give each name a default, as in params: {depth: 6}");
    for (size_t i = 0; params && params->kind == VALUE_MAP && i < value_count(params); i++)
        if (front == unit->front_matter || !has_param(unit, params->entries.items[i].key))
            read_param(loader, unit, params->entries.items[i].key, value_at(params, i));
}
