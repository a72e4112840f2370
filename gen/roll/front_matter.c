/* Front matter: its YAML, parameters, credits and tags. */
#include "roll/loader.h"

#include "roll/yaml_text.h"

#include <ctype.h>

static const char *const ROLLED_KEYS[] = {"title", "subtitle", "author", "publisher", "description",
                                          "blurb", "footer",   "notice", "cover"};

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

const char *param_fault(Arena *arena, const Param *param, const char *text) {
    long number;
    if (param->choices.count) {
        for (size_t i = 0; i < param->choices.count; i++)
            if (str_eq(str_name_key(arena, text), str_name_key(arena, param->choices.items[i])))
                return NULL;
        return str_format(arena, "it takes one of %s", str_join(arena, &param->choices, ", "));
    }
    if (!param->is_number)
        return NULL;
    if (!str_to_long(text, &number))
        return "it takes a whole number";
    if (number < param->min)
        return str_format(arena, "the least it takes is %ld", param->min);
    return number > param->max ? str_format(arena, "the most it takes is %ld", param->max) : NULL;
}

static void check_param_keys(Loader *loader, const Value *settings) {
    static const char *const known[] = {"default", "min", "max", "choices", "description"};
    for (size_t i = 0; settings->kind == VALUE_MAP && i < value_count(settings); i++) {
        ValueEntry entry = settings->entries.items[i];
        size_t at = 0;
        long number;
        while (at < COUNT_OF(known) && !str_eq(entry.key, known[at]))
            at++;
        /* A comma in an unquoted description splits it, leaving keys with no value. */
        if (at == COUNT_OF(known))
            diag_error(loader->diag, entry.value->loc, "a parameter has no setting '%s'%s",
                       entry.key,
                       str_eq(entry.value->text, "")
                           ? "; put text that holds a comma in quotes"
                           : str_suggest(loader->arena, entry.key, known, COUNT_OF(known)));
        else if ((at == 1 || at == 2) &&
                 !(entry.value->text && str_to_long(entry.value->text, &number)))
            diag_error(loader->diag, entry.value->loc, "a parameter's %s must be a whole number",
                       entry.key);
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
    long number;
    Param param = {name,
                   fallback->text,
                   settings->loc,
                   str_to_long(fallback->text, &number),
                   value_long(settings, "min", LONG_MIN),
                   value_long(settings, "max", LONG_MAX),
                   {0}};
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

void front_read_params(Loader *loader, Unit *unit, const Value *front) {
    const Value *params = value_get(front, "params");
    if (params && params->kind != VALUE_MAP && !str_eq(params->text, ""))
        diag_error(loader->diag, params->loc,
                   "params must give each name a default, as in params: {depth: 6}");
    for (size_t i = 0; params && params->kind == VALUE_MAP && i < value_count(params); i++)
        if (front == unit->front_matter || !has_param(unit, params->entries.items[i].key))
            read_param(loader, unit, params->entries.items[i].key, value_at(params, i));
}

void front_add_credit(Loader *loader, Credit credit) {
    const char *parts[] = {credit.title, credit.author, credit.licence, credit.url, credit.note};
    Buf key = {.arena = loader->arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buf_format(&key, "%s\n", parts[i] ? parts[i] : "");
    if (key.length == COUNT_OF(parts) || hash_get(&loader->credited, key.text))
        return;
    hash_put(loader->arena, &loader->credited, key.text, key.text);
    VEC_PUSH(loader->arena, &loader->source->credits, credit);
}

Credit front_credit(const Value *map) {
    return (Credit){map->text ? map->text : value_text(map, "title", NULL),
                    value_text(map, "author", NULL),
                    value_text(map, "licence", value_text(map, "license", NULL)),
                    value_text(map, "url", NULL), value_text(map, "note", NULL)};
}

static const char *without_tags(const char *text, const char *fallback) {
    return text && !strstr(text, "{{") ? text : fallback;
}

void front_gather_credits(Loader *loader, const Unit *unit) {
    Credit own = front_credit(unit->front_matter);
    if (unit->is_included && (own.author || own.licence))
        front_add_credit(
            loader, (Credit){without_tags(own.title, unit->name), without_tags(own.author, NULL),
                             own.licence, NULL,
                             without_tags(value_text(unit->front_matter, "notice", NULL), NULL)});
    const Value *sources = value_get(unit->front_matter, "sources");
    if (sources && sources->kind != VALUE_LIST)
        front_add_credit(loader, front_credit(sources));
    for (size_t i = 0; sources && sources->kind == VALUE_LIST && i < value_count(sources); i++)
        front_add_credit(loader, front_credit(value_at(sources, i)));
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
    for (size_t i = 0; i < COUNT_OF(ROLLED_KEYS); i++)
        if (str_eq(key, ROLLED_KEYS[i]))
            return true;
    return false;
}

void front_declare_names(Loader *loader, Unit *unit) {
    for (size_t i = 0; i < COUNT_OF(ROLLED_KEYS); i++)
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
