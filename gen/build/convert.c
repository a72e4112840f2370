#include "build/convert.h"

#include "build/locate.h"
#include "table/catalogue.h"
#include "table/import/import.h"
#include "table/read/read.h"

bool convert_is_needless(const Host *host, Arena *arena, const char *path) {
    if (!path_has_extension(path, OUR_EXTENSIONS))
        return false;
    const char *text = host_read_text(host, arena, &(Diag){.arena = arena}, path);
    return !text || import_recognise(path, text) == IMPORT_NONE;
}

static const char *convert(const Host *host, Arena *arena, Diag *diag, const char *path,
                           const char *text) {
    if (locate_is_record(host, arena, path)) {
        diag_error(diag, (SrcLoc){path, 0},
                   "a record needs no import; for its text, run: ⟦build %s⟧ ⟦format md⟧",
                   str_shell_word(arena, path));
        return NULL;
    }
    ImportKind kind = import_recognise(path, text);
    if (kind != IMPORT_NONE)
        return import_as(kind, arena, diag, path, text);
    /* Foundry's reader says what is wrong with a file that should have been one of its own. */
    if (path_has_extension(path, FOUNDRY_EXTENSIONS))
        return import_foundry(arena, diag, path, text);
    if (path_has_extension(path, OUR_EXTENSIONS)) {
        diag_error(diag, (SrcLoc){path, 0},
                   "this file needs no import; use it as it is: ⟦tables %s⟧ (pasted text "
                   "goes in a .txt file)",
                   str_shell_word(arena, path));
        return NULL;
    }
    return import_pasted(arena, diag, path, text);
}

BuiltFiles convert_file(const Host *host, Arena *arena, Diag *diag, const char *path) {
    const char *text = host_read_text(host, arena, diag, path);
    const char *markdown = text ? convert(host, arena, diag, path, text) : NULL;
    BuiltFiles files = {0};
    if (markdown)
        VEC_PUSH(arena, &files,
                 (BuiltFile){.path = str_format(arena, "%s.md", path_stem(arena, path)),
                             .bytes = {markdown, strlen(markdown)}});
    return files;
}

void convert_warn(Arena *arena, Diag *diag, const char *path, const char *markdown) {
    Tables tables = {0};
    table_read_markdown(arena, diag, path, markdown, &tables);
    catalogue_make(arena, tables);
    for (size_t i = 0; i < tables.count; i++)
        table_warn(arena, diag, tables.items[i]);
}
