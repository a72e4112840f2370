/* Loading reads every include and file of tables. Pictures, themes and fonts are read only once a
 * roll has shown them, so those are found the other way round: a file in an allowed folder is
 * needed if a needed text has its name, in whatever letter case. */
#include "build/survey.h"

#include "build/locate.h"
#include "doc/picture_name.h"

#define WORD_ENDS " \t\n\"'()<>[]{}|:,"

typedef struct {
    Arena *arena;
    const Host *host;
    Strings needed;
    Strings others; /* in the folders; NULL once needed */
    Hash met;       /* one folder may lie in another */
} Search;

static bool is_named_after_loading(const char *path) {
    return path_has_extension(path, ".xml .ttf .otf .ttc .icc") || picture_name_is_printable(path);
}

/* Those in templates/ take the place of the bundled ones without being named. */
static void gather(Search *search, const Assets *loaded, const char *path, const char *overrides) {
    if (hash_get(&loaded->by_path, path) || hash_get(&search->met, path))
        return;
    hash_put(search->arena, &search->met, path, path);
    Strings names = host_list(search->host, search->arena, path);
    for (size_t i = 0; i < names.count; i++)
        gather(search, loaded, path_join(search->arena, path, names.items[i]), overrides);
    if (!host_has_file(search->host, path))
        return;
    if (str_starts(path, overrides))
        VEC_PUSH(search->arena, &search->needed, path);
    else if (is_named_after_loading(path))
        VEC_PUSH(search->arena, &search->others, path);
}

/* Without Markdown's escapes, and then each word that may be a URL again, decoded. */
static const char *unescaped(Arena *arena, const char *text) {
    Buf all = {.arena = arena};
    buf_add(&all, text = str_replace(arena, str_replace(arena, text, "\\", ""), "&amp;", "&"));
    for (size_t length; *text; text += MAX(length, 1)) {
        length = strcspn(text, WORD_ENDS);
        if (memchr(text, '%', length))
            buf_format(&all, "\n%s", str_from_url(arena, str_copy_n(arena, text, length)));
    }
    return buf_text(&all);
}

static bool has_name(const char *text, const char *name) {
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at == text || !strchr(ASCII_LOWER ASCII_UPPER ASCII_DIGITS, at[-1]))
            return true;
    return false;
}

/* What is written on each side of the tags in a name such as art/{{beast}}-big.png. */
typedef struct {
    const char *head, *tail;
} Pattern;

typedef VEC(Pattern) Patterns;

static Patterns find_patterns(Arena *arena, const char *text) {
    Patterns patterns = {0};
    const char *word = text, *first_tag = NULL;
    for (const char *c = text, *close; *c; c++) {
        if (str_starts(c, "{{") && (close = strstr(c, "}}"))) {
            first_tag = first_tag ? first_tag : c;
            c = close + 1;
            const char *tail = str_copy_n(arena, c + 1, strcspn(c + 1, WORD_ENDS));
            if (!is_named_after_loading(tail))
                continue;
            word += strspn(word, "./");
            VEC_PUSH(arena, &patterns,
                     (Pattern){str_copy_n(arena, word, (size_t)(first_tag - word)), tail});
        } else if (str_starts(c, "{{")) {
            break;
        } else if (strchr(WORD_ENDS, *c)) {
            word = c + 1;
            first_tag = NULL;
        }
    }
    return patterns;
}

static bool fits_any(const Patterns *patterns, const char *path) {
    for (size_t i = 0; i < patterns->count; i++)
        if (strstr(path, patterns->items[i].head) && str_ends(path, patterns->items[i].tail))
            return true;
    return false;
}

static void need_those_named(Search *search, const char *naming) {
    Diag unheard = {.arena = arena_new()};
    const char *text = host_read_text(search->host, unheard.arena, &unheard, naming);
    text = text ? unescaped(unheard.arena, text) : "";
    Patterns patterns = find_patterns(unheard.arena, text);
    const char *folded = str_fold_case(unheard.arena, text);
    for (size_t i = 0; i < search->others.count; i++) {
        const char *path = search->others.items[i];
        if (path && (has_name(folded, str_fold_case(unheard.arena, path_name(path))) ||
                     fits_any(&patterns, path))) {
            VEC_PUSH(search->arena, &search->needed, path);
            search->others.items[i] = NULL;
        }
    }
    arena_free(unheard.arena);
}

static Strings needed_files(Arena *arena, const Assets *loaded, const char *folder) {
    Search search = {.arena = arena, .host = loaded->host};
    for (size_t i = 0; i < loaded->used.count; i++)
        if (!str_starts(loaded->used.items[i]->path, DATA_PREFIX))
            VEC_PUSH(arena, &search.needed, loaded->used.items[i]->path);
    size_t texts = search.needed.count;
    const char *overrides = str_format(arena, "%s/", path_join(arena, folder, "templates"));
    for (size_t i = 0; texts && i < loaded->folders.count; i++)
        gather(&search, loaded, path_join(arena, loaded->folders.items[i].given, "."), overrides);
    for (size_t i = 0; i < search.needed.count; i++)
        if (i < texts || path_has_extension(search.needed.items[i], ".xml"))
            need_those_named(&search, search.needed.items[i]);
    return search.needed;
}

Survey survey_source(Arena *arena, const BuildRequest *request, const char *path) {
    Assets *assets = locate_assets(arena, request, path);
    const Source *source = source_load_partly(arena, &(Diag){.arena = arena}, assets, path);
    Survey survey = {.files = needed_files(arena, assets, path_folder(arena, path))};
    Strings games = locate_games(request->host, arena);
    for (size_t i = 0; i < games.count; i++)
        if (hash_get(&assets->by_path,
                     path_join(arena, locate_game_folder(arena, games.items[i]), "zine.md")))
            VEC_PUSH(arena, &survey.games, games.items[i]);
    if (source) {
        survey.tables = source_tables(source)->tables;
        survey.params = *source_params(source);
    }
    return survey;
}

const char *survey_row_key(Arena *arena, const TableRow *row) {
    return row->key.cards ? str_one_line(arena, row->key_text) : key_text(arena, &row->key);
}
