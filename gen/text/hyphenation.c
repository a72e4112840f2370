#include "text/hyphenation.h"

#include "base/bounds.h"
#include "text/face.h"
#include "text/patterns.h"

#include <iconv.h>
#include <strings.h>
#include <utf8proc.h>

#define BUNDLED_FOLDER DATA_PREFIX "fonts/hyphenation"
#define SHORTEST_WORD 6

struct Hyphenator {
    const Patterns *patterns; /* NULL if there are none */
    iconv_t encoder;          /* from UTF-8, if the patterns have another encoding; or NULL */
};

/* The name is matched against the folder's own, so a language cannot spell a path. */
static const char *file_starting(const Host *host, Arena *arena, const char *folder,
                                 const char *prefix) {
    Strings names = host_list(host, arena, folder);
    for (size_t i = 0; i < names.count; i++)
        if (!strncasecmp(names.items[i], prefix, strlen(prefix)) &&
            str_ends(names.items[i], ".dic"))
            return path_join(arena, folder, names.items[i]);
    return NULL;
}

/* `region` is NULL for the language's own file, or else that of its homeland or of any region. */
static const char *patterns_in(const Host *host, Arena *arena, const char *folder,
                               const char *language, const char *region) {
    const char *path =
        file_starting(host, arena, folder,
                      str_format(arena, "hyph_%s_%s.", language, region ? region : language));
    if (!path && !region)
        path = file_starting(host, arena, folder, str_format(arena, "hyph_%s.", language));
    return path || region
               ? path
               : file_starting(host, arena, folder, str_format(arena, "hyph_%s_", language));
}

/* The bundled patterns come first, so that a zine has the same lines on every machine. */
static const char *find_patterns(const Host *host, Arena *arena, const char *tag) {
    Strings parts = str_split(arena, str_slug(arena, tag), '-');
    const char *language = parts.count ? parts.items[0] : "", *path = NULL;
    const char *folders[] = {BUNDLED_FOLDER, host->patterns};
    for (size_t i = 0; !path && parts.count > 1 && i < COUNT_OF(folders); i++)
        path = patterns_in(host, arena, folders[i], language, VEC_LAST(&parts));
    for (size_t i = 0; !path && i < COUNT_OF(folders); i++)
        path = patterns_in(host, arena, folders[i], language, NULL);
    return path;
}

static void release_encoder(void *encoder) {
    iconv_close(encoder);
}

static Hyphenator *read_hyphenator(Fonts *fonts, const char *language) {
    Hyphenator *hyphenator = NEW(fonts->arena, Hyphenator);
    const char *why, *path = find_patterns(fonts->host, fonts->arena, language);
    Bytes file =
        path ? host_read(fonts->host, fonts->arena, path, MAX_FILE_BYTES, &why) : (Bytes){0};
    if (!file.size)
        return hyphenator;
    const Patterns *patterns = patterns_read(fonts->arena, file);
    if (!str_eq(patterns_encoding(patterns), "UTF-8")) {
        iconv_t encoder = iconv_open(patterns_encoding(patterns), "UTF-8");
        if ((intptr_t)encoder == -1)
            return hyphenator;
        arena_defer(fonts->arena, release_encoder, hyphenator->encoder = encoder);
    }
    hyphenator->patterns = patterns;
    return hyphenator;
}

const Hyphenator *hyphenation_load(Fonts *fonts, Diag *diag, SrcLoc loc, const char *language) {
    Hyphenator *hyphenator = hash_get(&fonts->hyphenators, language);
    if (!hyphenator) {
        hyphenator = read_hyphenator(fonts, language);
        hash_put(fonts->arena, &fonts->hyphenators, language, hyphenator);
    }
    if (hyphenator->patterns)
        return hyphenator;
    diag_warning(diag, loc,
                 "there are no hyphenation patterns for '%s' in %s, so words are not divided; "
                 "⟦patterns %.*s⟧",
                 language, fonts->host->patterns, (int)strcspn(language, "-_"), language);
    return NULL;
}

/* A word without the punctuation round it, in lower case. */
typedef struct {
    char text[2 * MAX_DIVIDED_BYTES + 1]; /* a small letter may have a byte more than its capital */
    int length, count;
    int ends[MAX_DIVIDED_BYTES]; /* of each letter, in the word as given */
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

uint64_t hyphenation_points(const Hyphenator *hyphenator, const char *word) {
    size_t length = strlen(word);
    if (length < SHORTEST_WORD || length > MAX_DIVIDED_BYTES)
        return 0;
    Letters letters = {0};
    if (!take_letters(word, &letters) || letters.count < SHORTEST_WORD ||
        letters.length > MAX_DIVIDED_BYTES)
        return 0;
    char encoded[MAX_DIVIDED_BYTES + 1] = {0}, *from = letters.text, *to = encoded;
    size_t left = (size_t)letters.length, room = MAX_DIVIDED_BYTES;
    if (hyphenator->encoder && iconv(hyphenator->encoder, &from, &left, &to, &room) != 0)
        return 0;
    uint64_t points = 0, by_letters = patterns_divide(hyphenator->patterns,
                                                      hyphenator->encoder ? encoded : letters.text);
    for (int i = 1; i < letters.count; i++)
        points |= (by_letters >> i & 1) << letters.ends[i - 1];
    return points;
}
