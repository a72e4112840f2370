#include "table/import/import.h"

#include "base/files.h"
#include "table/cell.h"
#include "table/read/read.h"

#include <regex.h>

/* Blocks are matched closely, since {{monster}} and {{monster: HP}} are tags of ours. */
static bool is_homebrewery(const char *text) {
    regex_t signs;
    regcomp(&signs,
            "^```metadata *$|^\\\\(page|column)(break)? *$|"
            "^\\{\\{(classTable|pageNumber|frontCover|(monster|descriptive|note|footnote) *(,|$)|"
            "footnote [A-Z0-9])",
            REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    bool found = regexec(&signs, text, 0, NULL, 0) == 0;
    regfree(&signs);
    return found;
}

ImportKind import_recognise(const char *path, const char *text) {
    char first = text[strspn(text, " \t\n")];
    bool is_json = path_has_extension(path, ".json") || path_has_extension(path, ".db");
    if (is_json)
        return (first == '{' || first == '[') && strstr(text, "\"results\"") &&
                       !strstr(text, "\"rolls\"")
                   ? IMPORT_FOUNDRY
                   : IMPORT_NONE;
    if (is_homebrewery(text))
        return IMPORT_HOMEBREWERY;
    return path_has_extension(path, ".txt") ? IMPORT_PASTED : IMPORT_NONE;
}

const char *import_advice(Arena *arena, const char *path, const char *text) {
    static const char *const kinds[] = {[IMPORT_FOUNDRY] = "a Foundry roll table",
                                        [IMPORT_HOMEBREWERY] = "a Homebrewery document",
                                        [IMPORT_PASTED] = "plain text"};
    ImportKind kind = import_recognise(path, text);
    if (kind == IMPORT_NONE)
        return NULL;
    return str_format(arena, "this is %s; convert it with: ⟦import %s⟧", kinds[kind],
                      str_shell_word(arena, path));
}

const char *import_foundry(Arena *arena, Diag *diag, const char *path, const char *text) {
    size_t errors = diag->errors;
    Tables tables = {0};
    table_read_foundry(arena, diag, path, text, &tables);
    Buf markdown = {.arena = arena};
    for (size_t i = 0; i < tables.count; i++) {
        const Table *table = tables.items[i];
        const char *whole_name = table->aliases.items[0];
        buf_format(&markdown, "%s## %s\n\n", i ? "\n" : "", cell_escape(arena, whole_name));
        if (table->credit.note)
            buf_format(&markdown, "%s\n\n", table->credit.note);
        buf_add(&markdown, table->pipe_text);
    }
    return diag->errors > errors ? NULL : buf_text(&markdown);
}
