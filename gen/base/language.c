#include "base/language.h"

#include "base/bounds.h"

#include <ctype.h>

#define FOLDER DATA_PREFIX "templates/words/"
#define PLURAL_RULE "plural rule"
#define MARKUP "\\`*_[]<>|&~^=#%{}"

enum {
    LONGEST_TAG = 35,
    LONGEST_PHRASE = 400, /* characters */
    MOST_NAMES = 4,       /* in one phrase */
    MOST_LISTED = 3
};

struct Language {
    const char *code;
    Hash phrases;
    Strings own; /* the keys that front matter gave */
};

static const Value *given_tag(const Value *front) {
    return value_get(front, value_text(front, "language", NULL) ? "language" : "lang");
}

bool language_is_given(const Value *front) {
    return given_tag(front);
}

const char *language_tag(Arena *arena, Diag *diag, const Value *front) {
    const char *own = value_text(front, "language", NULL);
    char *tag = str_copy(arena, own ? own : value_text(front, "lang", "en"));
    size_t letters = strspn(tag, ASCII_LOWER ASCII_UPPER);
    bool is_tag = (letters == 2 || letters == 3) && strlen(tag) <= LONGEST_TAG;
    for (char *c = tag; *c; c++) {
        if (*c == '_')
            *c = '-';
        is_tag &= isalnum((unsigned char)*c) || *c == '-';
    }
    /* A `lang` may be meant for another tool. */
    if (!is_tag && own)
        diag_warning(diag, given_tag(front)->loc,
                     "language '%s' is not a code such as en, en-GB or pl; using en", tag);
    return is_tag ? tag : "en";
}

/* NULL if there is no such file. */
static const Value *read_bundled(Arena *arena, Diag *diag, const Host *host, const char *name) {
    const char *why, *path = str_format(arena, FOLDER "%s.yaml", name);
    const char *text = host_read(host, arena, path, MAX_SOURCE_BYTES, &why).data;
    return text ? value_from_yaml(arena, diag, (SrcLoc){path, 1}, text) : NULL;
}

/* Each {name}, with its braces. */
static Strings names_in(Arena *arena, const char *phrase) {
    Strings names = {0};
    for (const char *open, *close; (open = strchr(phrase, '{')) && (close = strchr(open, '}'));
         phrase = close)
        VEC_PUSH(arena, &names, str_copy_n(arena, open, (size_t)(close + 1 - open)));
    return names;
}

/* Why `text` cannot stand for `phrase`, or NULL. */
static const char *fault_of(Arena *arena, const char *phrase, const char *text) {
    static const char *const rules[] = {"english", "french", "polish", NULL};
    if (!text || !*text)
        return "it needs some text, in quotes if it starts with a bracket";
    if (str_length(text) > LONGEST_PHRASE)
        return str_format(arena, "it is over the limit of %d characters", LONGEST_PHRASE);
    if (str_eq(phrase, PLURAL_RULE) && !str_in_list(text, rules))
        return "it must be english, french or polish";
    for (const char *c = text; *c;) {
        int32_t letter = str_next(&c);
        if (letter >= 0xFDD0 && letter <= 0xFDEF)
            return "it holds a noncharacter";
    }
    Strings names = names_in(arena, phrase);
    bool has_all = str_count(text, "{") == names.count;
    for (size_t i = 0; i < names.count; i++)
        has_all &= str_count(text, names.items[i]) == 1;
    if (has_all)
        return NULL;
    return names.count ? str_format(arena, "it must hold %s, once and untranslated",
                                    str_join(arena, &names, " and "))
                       : "it cannot hold a name in braces";
}

typedef struct {
    Arena *arena;
    Diag *diag;
    Language *language;
    Strings keys; /* of en.yaml */
    Hash known;
} Loading;

/* Returns those that it took. */
static Strings add_phrases(Loading *loading, const Value *map) {
    Arena *arena = loading->arena;
    Strings taken = {0};
    for (size_t i = 0; map && map->kind == VALUE_MAP && i < value_count(map); i++) {
        const Value *value = value_at(map, i);
        const char *phrase = str_replace(arena, map->entries.items[i].key, "'", "’");
        const char *text = value->text ? str_one_line(arena, value->text) : NULL;
        const char *fault = fault_of(arena, phrase, text);
        /* Each suggestion reads every phrase, so a file of something else gets few. */
        if (!hash_get(&loading->known, phrase))
            diag_warning(loading->diag, value->loc, "Rollpress prints no phrase '%s'%s", phrase,
                         i < 2 * loading->keys.count
                             ? str_suggest(arena, phrase, loading->keys.items, loading->keys.count)
                             : "");
        else if (fault)
            diag_warning(loading->diag, value->loc, "the wording of '%s' is not used: %s", phrase,
                         fault);
        else {
            hash_put(arena, &loading->language->phrases, phrase, text);
            VEC_PUSH(arena, &taken, phrase);
        }
    }
    return taken;
}

static void warn_of_missing(const Loading *loading, SrcLoc loc, const char *tag) {
    Arena *arena = loading->arena;
    Strings listed = {0};
    size_t missing = 0;
    for (size_t i = 0; i < loading->keys.count; i++)
        if (!language_find(loading->language, loading->keys.items[i]) && missing++ < MOST_LISTED)
            VEC_PUSH(arena, &listed, str_format(arena, "'%s'", loading->keys.items[i]));
    if (missing == loading->keys.count)
        diag_warning(loading->diag, loc,
                     "Rollpress has no words in '%s', so those that it adds are English; name a "
                     "file of your own in front matter, as in words: %s.yaml",
                     tag, tag);
    else if (missing)
        diag_warning(loading->diag, loc,
                     "'%s' lacks %zu of the phrases that Rollpress adds (%s%s), so those are "
                     "English; give them under 'words' in front matter",
                     tag, missing, str_join(arena, &listed, ", "),
                     missing > MOST_LISTED ? "…" : "");
}

const Language *language_load(Arena *arena, Diag *diag, const Host *host, const Value *front) {
    const char *tag = language_tag(arena, diag, front);
    Strings parts = str_split(arena, str_fold_case(arena, tag), '-');
    const Value *own = value_get(front, "words");
    bool is_english = str_eq(parts.items[0], "en");
    if (is_english && !(own && own->kind == VALUE_MAP))
        return NULL;
    Loading loading = {arena, diag, .language = NEW(arena, Language)};
    loading.language->code = parts.items[0];
    const Value *english = read_bundled(arena, diag, host, "en");
    for (size_t i = 0; i < value_count(english); i++) {
        VEC_PUSH(arena, &loading.keys, english->entries.items[i].key);
        hash_put(arena, &loading.known, VEC_LAST(&loading.keys), english);
    }
    /* A region's file holds only what differs. */
    for (size_t i = 0; i < parts.count && !is_english; i++) {
        const char *name =
            i ? str_format(arena, "%s-%s", parts.items[0], parts.items[i]) : parts.items[0];
        add_phrases(&loading, read_bundled(arena, diag, host, name));
    }
    loading.language->own = add_phrases(&loading, own);
    if (!is_english)
        warn_of_missing(&loading, given_tag(front)->loc, tag);
    return loading.language;
}

void language_copy_keys(Arena *arena, Value *to, const Value *from) {
    static const char *const keys[] = {"language", "lang", "words"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (value_get(from, keys[i]))
            value_set(arena, to, keys[i], value_get(from, keys[i]));
}

Value *language_own_phrases(Arena *arena, const Language *language) {
    Value *phrases = value_new(arena, VALUE_MAP);
    for (size_t i = 0; language && i < language->own.count; i++)
        value_set_text(arena, phrases, language->own.items[i],
                       language_find(language, language->own.items[i]));
    return phrases;
}

const char *language_find(const Language *language, const char *phrase) {
    return language ? hash_get(&language->phrases, phrase) : NULL;
}

bool language_has(const Language *language, const char *phrase) {
    return language_is_english(language) || language_find(language, phrase);
}

static const char *fill(Arena *arena, const Language *language, const char *phrase,
                        const char *escaped, va_list arguments) {
    const char *found = language_find(language, phrase), *values[MOST_NAMES] = {0};
    if (!found && !strpbrk(phrase, "{|"))
        return phrase;
    Strings names = names_in(arena, phrase);
    size_t count = MIN(names.count, (size_t)MOST_NAMES);
    for (size_t i = 0; i < count; i++)
        values[i] = va_arg(arguments, const char *);
    Buf text = {.arena = arena};
    for (const char *c = found ? found : phrase; *c && (found || *c != '|');) {
        size_t name = 0;
        while (name < count && !str_starts(c, names.items[name]))
            name++;
        if (name < count) {
            buf_add(&text, values[name]);
            c += strlen(names.items[name]);
            continue;
        }
        if (found && strchr(escaped, *c))
            buf_add_char(&text, '\\');
        buf_add_char(&text, *c++);
    }
    return buf_text(&text);
}

const char *language_say(Arena *arena, const Language *language, const char *phrase, ...) {
    va_list arguments;
    va_start(arguments, phrase);
    const char *text = fill(arena, language, phrase, "", arguments);
    va_end(arguments);
    return text;
}

const char *language_markdown(Arena *arena, const Language *language, const char *phrase, ...) {
    va_list arguments;
    va_start(arguments, phrase);
    const char *text = fill(arena, language, phrase, MARKUP, arguments);
    va_end(arguments);
    return text;
}

const char *language_term(Arena *arena, const Language *language, const char *word,
                          const char *field) {
    if (str_eq(field, "bearing") || str_eq(field, "flow"))
        field = "direction";
    const char *found =
        language ? language_find(language, str_format(arena, "%s|%s", word, field)) : NULL;
    return found ? found : word;
}

const char *language_digits(Arena *arena, int64_t number) {
    return str_format(arena, "%" PRId64, number);
}

const char *language_code(const Language *language) {
    return language ? language->code : "en";
}

bool language_is_english(const Language *language) {
    return str_eq(language_code(language), "en");
}

size_t language_form_count(const Language *language) {
    return str_eq(language_find(language, PLURAL_RULE), "polish") ? MOST_FORMS : 2;
}

/* As in Unicode's CLDR, for whole numbers. */
size_t language_form(const Language *language, int64_t count) {
    const char *rule = language_find(language, PLURAL_RULE);
    uint64_t size = count < 0 ? -(uint64_t)count : (uint64_t)count;
    if (str_eq(rule, "french"))
        return size > 1;
    if (!str_eq(rule, "polish"))
        return count != 1;
    bool is_few = size % 10 >= 2 && size % 10 <= 4 && size % 100 / 10 != 1;
    return size == 1 ? 0 : is_few ? 1 : 2;
}
