#include "text/hyphenation.h"

#include "base/files.h"

#include <glib.h>
#include <hyphen.h>
#include <pthread.h>
#include <stdlib.h>
#include <utf8proc.h>

#define SYSTEM_FOLDER "/usr/share/hyphen"
#define BUNDLED_PATTERNS DATA_PREFIX "fonts/hyphenation/hyph_en_GB.dic"
#define MAX_BYTES 63 /* a bit for each */
#define SHORTEST_WORD 6
#define LEAST_BEFORE 2
#define LEAST_AFTER 3

struct Hyphenator {
    HyphenDict *patterns; /* NULL if there are none */
};

/* Patterns take 10 ms to load and never change, so they last as long as the process. */
static struct {
    pthread_mutex_t lock;
    Arena *arena;
    Hash by_language;
} loaded = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* The name is matched against the folder's own, so a language cannot spell a path. */
static const char *system_patterns(Arena *arena, const char *prefix) {
    Strings names = path_list(arena, SYSTEM_FOLDER);
    for (size_t i = 0; i < names.count; i++)
        if (!g_ascii_strncasecmp(names.items[i], prefix, strlen(prefix)) &&
            str_ends(names.items[i], ".dic"))
            return path_join(arena, SYSTEM_FOLDER, names.items[i]);
    return NULL;
}

static const char *find_patterns(Arena *arena, const char *tag) {
    Strings parts = str_split(arena, str_slug(arena, tag), '-');
    const char *language = parts.count ? parts.items[0] : "";
    const char *region = parts.count > 1 ? VEC_LAST(&parts) : language;
    bool english = str_eq(language, "en");
    if (english && (parts.count == 1 || str_eq(region, "gb")))
        return BUNDLED_PATTERNS;
    const char *path = system_patterns(arena, str_format(arena, "hyph_%s_%s.", language, region));
    if (!path && english)
        return BUNDLED_PATTERNS;
    if (!path)
        path = system_patterns(arena, str_format(arena, "hyph_%s.", language));
    return path ? path : system_patterns(arena, str_format(arena, "hyph_%s_", language));
}

static const Hyphenator *load(const char *language) {
    pthread_mutex_lock(&loaded.lock);
    if (!loaded.arena)
        loaded.arena = arena_new();
    Hyphenator *hyphenator = hash_get(&loaded.by_language, language);
    if (!hyphenator) {
        const char *path = find_patterns(loaded.arena, language);
        hyphenator = NEW(loaded.arena, Hyphenator);
        hyphenator->patterns = path ? hnj_hyphen_load(path_on_disk(loaded.arena, path)) : NULL;
        hash_put(loaded.arena, &loaded.by_language, language, hyphenator);
    }
    pthread_mutex_unlock(&loaded.lock);
    return hyphenator;
}

static void *load_in_background(void *language) {
    load(language);
    g_free(language);
    return NULL;
}

/* exit() closes every stream, which must not happen under a thread that is reading one. */
static void stop_loading(void) {
    pthread_mutex_lock(&loaded.lock);
}

static void stop_loading_at_exit(void) {
    atexit(stop_loading);
}

void hyphenation_preload(const char *language) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, stop_loading_at_exit);
    pthread_t thread;
    char *copy = g_strdup(language);
    if (pthread_create(&thread, NULL, load_in_background, copy) == 0)
        pthread_detach(thread);
    else
        g_free(copy);
}

const Hyphenator *hyphenation_load(Diag *diag, SrcLoc loc, const char *language) {
    const Hyphenator *hyphenator = load(language);
    if (hyphenator->patterns)
        return hyphenator;
    diag_warning(diag, loc,
                 "there are no hyphenation patterns for '%s' in " SYSTEM_FOLDER
                 ", so words are not divided; on Debian, install hyphen-%.*s",
                 language, (int)strcspn(language, "-_"), language);
    return NULL;
}

/* A word without the punctuation round it, in lower case. */
typedef struct {
    char text[4 * MAX_BYTES + 1];
    int length, count;
    int ends[MAX_BYTES]; /* of each letter, in the word as given */
} Letters;

static bool take_letters(const char *word, Letters *letters) {
    bool ended = false;
    for (const char *at = word; *at;) {
        int32_t c = str_next(&at);
        utf8proc_category_t category = utf8proc_category(c);
        if (category >= UTF8PROC_CATEGORY_PC) {
            ended = letters->count > 0;
        } else if (ended) {
            return c == 's' && strlen(at) <= 1; /* a possessive */
        } else if (category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LO ||
                   (category == UTF8PROC_CATEGORY_LU && !letters->count)) {
            letters->length += (int)utf8proc_encode_char(
                utf8proc_tolower(c), (utf8proc_uint8_t *)letters->text + letters->length);
            letters->ends[letters->count++] = (int)(at - word);
        } else {
            return false;
        }
    }
    return true;
}

/* `spelt` is the letters in the patterns' encoding. */
static uint64_t apply_patterns(HyphenDict *patterns, const Letters *letters, const char *spelt) {
    char marks[sizeof letters->text + 5] = {0}, **respellings = NULL;
    int length = (int)strlen(spelt), *places = NULL, *cuts = NULL;
    uint64_t points = 0;
    if (hnj_hyphen_hyphenate2(patterns, spelt, length, marks, NULL, &respellings, &places, &cuts) ==
        0)
        for (int i = LEAST_BEFORE - 1; i < letters->count - LEAST_AFTER; i++)
            /* A division that changes the spelling, as some languages have, is passed over. */
            if ((marks[i] & 1) && !(respellings && respellings[i]))
                points |= (uint64_t)1 << letters->ends[i];
    for (int i = 0; respellings && i < length; i++)
        free(respellings[i]);
    free(respellings);
    free(places);
    free(cuts);
    return points;
}

uint64_t hyphenation_points(const Hyphenator *hyphenator, const char *word) {
    HyphenDict *patterns = hyphenator->patterns;
    Letters letters = {0};
    if (strlen(word) > MAX_BYTES || !take_letters(word, &letters) || letters.count < SHORTEST_WORD)
        return 0;
    if (patterns->utf8)
        return apply_patterns(patterns, &letters, letters.text);
    char *spelt = g_convert(letters.text, -1, patterns->cset, "UTF-8", NULL, NULL, NULL);
    uint64_t points = spelt ? apply_patterns(patterns, &letters, spelt) : 0;
    g_free(spelt);
    return points;
}
