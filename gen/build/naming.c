#include "build/naming.h"

#include "roll/text/rolled.h"

#include <ctype.h>
#include <stdlib.h>
#include <xxhash.h>

#define LOWER_AND_DIGITS ASCII_LOWER ASCII_DIGITS
#define LONGEST_PLAIN 48
#define LONGEST_SLUG 24

const char *naming_fresh_seed(Arena *arena, uint64_t random) {
    Strings first =
        str_split(arena,
                  "salt ash bog brass briar chalk clay cold crow dusk elder fen flint fog frost "
                  "gilt gorse grey hazel iron ivy lead marsh moss moth oak peat rain reed rook "
                  "rust sloe slate smoke soot tar thorn tide wax yew",
                  ' ');
    Strings second =
        str_split(arena,
                  "lantern anvil barge bell bridge candle cellar crown dagger door ferry gate harp "
                  "hearth helm kettle key ladder mask mill mirror needle oar owl pike quill raven "
                  "ring rope sickle spindle stair stone tower vault wagon weir well wheel wren",
                  ' ');
    return str_format(arena, "%s-%s-%d", first.items[random % first.count],
                      second.items[random / first.count % second.count],
                      10 + (int)(random / first.count / second.count % 90));
}

static bool is_plain(const char *text, const char *letters) {
    return *text && *text != '-' && strlen(text) <= LONGEST_PLAIN && !text[strspn(text, letters)];
}

static const char *short_slug(Arena *arena, const char *text, size_t longest) {
    char *slug = str_slug(arena, text);
    size_t length = strnlen(slug, longest);
    /* Back to the start of a UTF-8 character, and past any hyphen left at the end. */
    while ((slug[length] & 0xC0) == 0x80 || (length && slug[length - 1] == '-'))
        length--;
    slug[length] = '\0';
    return slug;
}

/* `exact` is all that the slug stands for; its hash keeps like slugs apart. */
static const char *slug_and_hash(Arena *arena, const char *text, size_t longest,
                                 const char *exact) {
    return str_format(arena, "%s_%08x", short_slug(arena, text, longest),
                      (unsigned)(XXH3_64bits(exact, strlen(exact)) & 0xFFFFFFFF));
}

/* All that tells one adjusted instance from another. The players' names may not depend on more than
 * they can read. */
static const char *adjustments(Arena *arena, const Instance *instance, const char *players_digest) {
    if (players_digest)
        return players_digest;
    Buf exact = {.arena = arena};
    for (size_t i = 0; i < instance->request.changes.count; i++) {
        Change change = instance->request.changes.items[i];
        buf_format(&exact, "\n%s=%s", change.id, change.text ? change.text : "");
    }
    for (size_t i = 0; instance->is_edited && i < instance->rolls.count; i++)
        buf_format(&exact, "\n%s", instance->rolls.items[i].text);
    if (instance->is_edited)
        buf_add(&exact, rolled_without_cues(arena, instance->text));
    return buf_text(&exact);
}

static const char *variant(Arena *arena, const Record *record, Edition edition) {
    const Instance *instance = record->instance;
    const Value *look = record->look, *params = instance->request.params;
    const char *digest = NULL;
    if (edition == EDITION_PLAYER) {
        params = instance->disclosure ? instance->disclosure->params : NULL;
        digest = instance->disclosure ? instance->disclosure->digest : NULL;
    }
    Strings words = {0};
    Buf exact = {.arena = arena};
    bool is_adjusted = instance_is_adjusted(instance), says_all = !is_adjusted;
    for (size_t i = 0; i < value_count(look); i++) {
        const char *text = value_at(look, i)->text ? value_at(look, i)->text : "";
        VEC_PUSH(arena, &words, path_has_extension(text, ".xml") ? path_stem(arena, text) : text);
    }
    size_t look_count = words.count;
    for (size_t i = 0; params && i < value_count(params); i++) {
        ValueEntry param = params->entries.items[i];
        const char *text = param.value->text ? param.value->text : "";
        says_all &= is_plain(text, LOWER_AND_DIGITS);
        VEC_PUSH(arena, &words, str_format(arena, "%s-%s", param.key, text));
    }
    if (words.count > look_count)
        str_sort(words.items + look_count, words.count - look_count);
    if (digest && !is_adjusted)
        VEC_PUSH(arena, &words, digest);
    buf_add(&exact, str_join(arena, &words, "\n"));
    if (is_adjusted) {
        buf_add(&exact, adjustments(arena, instance, digest));
        VEC_PUSH(arena, &words, instance->is_edited ? "edited" : "rerolled");
    }
    if (!words.count)
        return "";
    const char *text = str_join(arena, &words, "-");
    /* A variant called "player" would take the name of the players' file. */
    says_all &= is_plain(text, LOWER_AND_DIGITS "-_") && !str_eq(text, "player");
    return str_format(arena, ".%s",
                      says_all ? text : slug_and_hash(arena, text, LONGEST_PLAIN, exact.text));
}

const char *naming_fault(const char *name) {
    for (const char *c = name; *c; c++)
        if (iscntrl((unsigned char)*c) || strchr("/\\:*?\"<>|", *c))
            return "cannot hold any of / \\ : * ? \" < > |, or a control character";
    if (!*name || strchr(". -", *name) || strchr(". ", name[strlen(name) - 1]))
        return "cannot be empty, start with a hyphen, or start or end with a full stop or a space";
    /* The referee's files would pass for the players'. */
    return path_has_extension(name, ".player") ? "cannot end in .player" : NULL;
}

const char *naming_stem(Arena *arena, const Record *record, Edition edition, const char *seed,
                        const char *run) {
    const char *name = record->instance->name, *side = edition == EDITION_PLAYER ? ".player" : "";
    if (record->name)
        return str_format(arena, "%s%s%s", record->name, run, side);
    if (!is_plain(name, LOWER_AND_DIGITS ASCII_UPPER "-_"))
        name = short_slug(arena, name, LONGEST_PLAIN);
    if (!is_plain(seed, LOWER_AND_DIGITS "-"))
        seed = slug_and_hash(arena, seed, LONGEST_SLUG, seed);
    return str_format(arena, "%s-%s%s%s%s", *name ? name : "zine", seed,
                      variant(arena, record, edition), run, side);
}
