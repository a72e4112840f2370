/* The works that a source draws on, as front matter's `sources` and the record list them. */
#include "roll/source/loader.h"

void credits_add(Loader *loader, Credit credit) {
    const char *parts[] = {credit.title, credit.author, credit.licence, credit.url, credit.note};
    Buf key = {.arena = loader->arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buf_format(&key, "%s\n", parts[i] ? parts[i] : "");
    if (key.length == COUNT_OF(parts) || hash_get(&loader->credited, key.text))
        return;
    hash_put(loader->arena, &loader->credited, key.text, key.text);
    VEC_PUSH(loader->arena, &loader->source->credits, credit);
}

Credit credit_from_value(const Value *map) {
    return (Credit){map->text ? map->text : value_text(map, "title", NULL),
                    value_text(map, "author", NULL),
                    value_text(map, "licence", value_text(map, "license", NULL)),
                    value_text(map, "url", NULL), value_text(map, "note", NULL)};
}

static const char *without_tags(const char *text, const char *fallback) {
    return text && !strstr(text, "{{") ? text : fallback;
}

void credits_gather(Loader *loader, const Unit *unit) {
    Credit own = credit_from_value(unit->front_matter);
    if (unit->is_included && (own.author || own.licence))
        credits_add(loader,
                    (Credit){without_tags(own.title, unit->name), without_tags(own.author, NULL),
                             own.licence, NULL,
                             without_tags(value_text(unit->front_matter, "notice", NULL), NULL)});
    const Value *sources = value_get(unit->front_matter, "sources");
    if (sources && sources->kind != VALUE_LIST)
        credits_add(loader, credit_from_value(sources));
    for (size_t i = 0; sources && sources->kind == VALUE_LIST && i < value_count(sources); i++)
        credits_add(loader, credit_from_value(value_at(sources, i)));
}

Value *credits_to_value(Arena *arena, const Credits *credits) {
    static const char *const keys[] = {"title", "author", "licence", "url", "note"};
    Value *list = value_new(arena, VALUE_LIST);
    for (size_t i = 0; i < credits->count; i++) {
        Credit credit = credits->items[i];
        const char *parts[] = {credit.title, credit.author, credit.licence, credit.url,
                               credit.note};
        Value *map = value_new(arena, VALUE_MAP);
        for (size_t part = 0; part < COUNT_OF(keys); part++)
            if (parts[part])
                value_set_text(arena, map, keys[part], parts[part]);
        value_push(arena, list, map);
    }
    return list;
}
