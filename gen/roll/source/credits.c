/* The works that a source draws on, as front matter's `sources` and the record list them. */
#include "roll/source/loader.h"

#include "roll/text/rolled.h"

#include <stdlib.h>

void credits_add(Loader *loader, const Unit *unit, Credit credit) {
    const char *parts[] = {credit.title, credit.author, credit.licence, credit.url, credit.note};
    Buf key = {.arena = loader->arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buf_format(&key, "%s\n", parts[i] ? parts[i] : "");
    if (key.length == COUNT_OF(parts))
        return;
    Credited *work = hash_get(&loader->credited, key.text);
    if (!work) {
        work = NEW(loader->arena, Credited);
        work->credit = credit;
        hash_put(loader->arena, &loader->credited, key.text, work);
        VEC_PUSH(loader->arena, &loader->source->credits, work);
    }
    if (!credit.is_for_referee)
        VEC_PUSH(loader->arena, &work->units, unit);
}

Credit credit_from_value(const Value *map) {
    return (Credit){map->text ? map->text : value_text(map, "title", NULL),
                    value_text(map, "author", NULL),
                    value_text(map, "licence", value_text(map, "license", NULL)),
                    value_text(map, "url", NULL),
                    value_text(map, "note", NULL),
                    str_eq(value_text(map, "only", NULL), "gm")};
}

static const char *without_tags(const char *text, const char *fallback) {
    return text && !strstr(text, "{{") ? text : fallback;
}

void credits_gather(Loader *loader, const Unit *unit) {
    Credit own = credit_from_value(unit->front_matter);
    if (unit->is_included && (own.author || own.licence))
        credits_add(loader, unit,
                    (Credit){without_tags(own.title, unit->name), without_tags(own.author, NULL),
                             own.licence, NULL,
                             without_tags(value_text(unit->front_matter, "notice", NULL), NULL),
                             false});
    const Value *sources = value_get(unit->front_matter, "sources");
    if (sources && sources->kind != VALUE_LIST)
        credits_add(loader, unit, credit_from_value(sources));
    for (size_t i = 0; sources && sources->kind == VALUE_LIST && i < value_count(sources); i++)
        credits_add(loader, unit, credit_from_value(value_at(sources, i)));
}

/* By file: whether players see a line of it, in either form. */
static const bool *files_seen(Arena *arena, const Source *source, const char *rolled) {
    bool *is_seen = NEW_ARRAY(arena, bool, source->files.count);
    for (Form form = FORM_FULL; form <= FORM_SHORT; form++) {
        const char *at = rolled_filter(arena, rolled, EDITION_PLAYER, form);
        for (Piece piece; rolled_next(&at, &piece);)
            if (piece.cue == CUE_LINE)
                is_seen[strtoull(piece.text, NULL, 10)] = true;
    }
    return is_seen;
}

Credits credits_of_roll(Arena *arena, const Source *source, const char *rolled) {
    const bool *is_seen =
        source->has_editions && source->units.count > 1 ? files_seen(arena, source, rolled) : NULL;
    Credits credits = {0};
    for (size_t i = 0; i < source->credits.count; i++) {
        const Credited *work = source->credits.items[i];
        Credit credit = work->credit;
        credit.is_for_referee = true;
        for (size_t at = 0; at < work->units.count; at++) {
            const Unit *unit = work->units.items[at];
            if (!is_seen || !unit->is_included || is_seen[unit->files.items[0]->index])
                credit.is_for_referee = false;
        }
        VEC_PUSH(arena, &credits, credit);
    }
    return credits;
}

Credits credits_for_players(Arena *arena, const Credits *all) {
    Credits credits = {0};
    for (size_t i = 0; i < all->count; i++)
        if (!all->items[i].is_for_referee)
            VEC_PUSH(arena, &credits, all->items[i]);
    return credits;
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
        if (credit.is_for_referee)
            value_set_text(arena, map, "only", "gm");
        value_push(arena, list, map);
    }
    return list;
}
