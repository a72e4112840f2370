#include "build/disclose.h"

#include "export/players.h"
#include "roll/text/rolled.h"

#include <xxhash.h>

/* What a roll gives each side to read. */
typedef struct {
    const char *players; /* NULL if it could not be rolled or read */
    const char *referee_only;
    const char *value; /* that the parameter in question took, or NULL */
} Reading;

typedef struct {
    Arena *arena;
    const Source *source;
    const Instance *instance;
    Assets *assets;
    Reading own;
} Judge;

static Reading read_instance(const Judge *judge, const Instance *instance, const char *name) {
    const char *value = name ? value_text(instance->params, name, NULL) : NULL;
    return (Reading){export_players_text(judge->arena, instance, judge->assets),
                     rolled_referee_only(judge->arena, instance->text),
                     value ? str_copy(judge->arena, value) : NULL};
}

static Reading read_with(const Judge *judge, const Value *params, const char *name) {
    Arena *scratch = arena_new();
    RollRequest request = judge->instance->request;
    request.params = params;
    const Instance *other =
        instance_roll(scratch, &(Diag){.arena = scratch}, judge->source, &request);
    Reading reading = other ? read_instance(judge, other, name) : (Reading){0};
    arena_free(scratch);
    return reading;
}

/* With this one setting changed, or left out if `text` is NULL. */
static Reading read_setting(const Judge *judge, const char *name, const char *text) {
    const Value *set = judge->instance->request.params;
    Value *changed = value_new(judge->arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(set); i++)
        if (!str_eq(set->entries.items[i].key, name))
            VEC_PUSH(judge->arena, &changed->entries, set->entries.items[i]);
    if (text)
        value_set_text(judge->arena, changed, name, text);
    return read_with(judge, changed, name);
}

static bool players_can_tell(const Judge *judge, Reading other) {
    return other.players && !str_eq(other.players, judge->own.players);
}

/* Leaving out a number that was set to its default proves nothing, so its neighbours are tried. */
static bool is_near_a_change(const Judge *judge, const char *name, int64_t number) {
    const char *near[] = {str_format(judge->arena, "%" PRId64, number - (number > INT64_MIN)),
                          str_format(judge->arena, "%" PRId64, number + (number < INT64_MAX))};
    for (size_t i = 0; i < COUNT_OF(near); i++)
        if (players_can_tell(judge, read_setting(judge, name, near[i])))
            return true;
    return false;
}

static bool is_declared_secret(const Source *source, const char *name) {
    const Params *params = source_params(source);
    for (size_t i = 0; i < params->count; i++)
        if (str_eq(params->items[i].name, name))
            return params->items[i].is_secret;
    return false;
}

/* Words that the referee's parts depend on are withheld even if players read them too: the list of
 * guests may name the butler, but "killer=butler" says more. A bundled game keeps no such secret.
 */
static bool may_show(const Judge *judge, const char *name, const char *text) {
    if (is_declared_secret(judge->source, name))
        return false;
    Reading without = read_setting(judge, name, NULL);
    int64_t number;
    bool is_number = str_to_integer(text, &number);
    if (is_number && str_eq(without.value, text))
        return is_near_a_change(judge, name, number);
    return players_can_tell(judge, without) &&
           (is_number || str_starts(judge->instance->path, DATA_PREFIX) ||
            str_eq(judge->own.referee_only, without.referee_only));
}

const Disclosure *disclose_params(Arena *arena, const Source *source, const Instance *instance,
                                  Assets *assets) {
    Judge judge = {arena_new(), source, instance, assets, .own = {0}};
    judge.own = read_instance(&judge, instance, NULL);
    bool is_adjusted = instance_is_adjusted(instance);
    bool can_judge = source && judge.own.players && !is_adjusted;
    const Value *set = instance->request.params;
    Value *shown = value_new(arena, VALUE_MAP);
    for (size_t i = 0; can_judge && i < value_count(instance->params); i++) {
        ValueEntry used = instance->params->entries.items[i];
        if (value_get(set, used.key) && may_show(&judge, used.key, used.value->text))
            value_set(arena, shown, used.key, value_get(set, used.key));
    }
    Disclosure *disclosure = NEW(arena, Disclosure);
    disclosure->params = shown;
    if ((is_adjusted || value_count(shown) < value_count(set)) &&
        !(can_judge && str_eq(read_with(&judge, shown, NULL).players, judge.own.players))) {
        const char *text = judge.own.players ? judge.own.players : "";
        disclosure->digest =
            str_format(arena, "%08x", (unsigned)(XXH3_64bits(text, strlen(text)) & 0xFFFFFFFF));
    }
    arena_free(judge.arena);
    return disclosure;
}
