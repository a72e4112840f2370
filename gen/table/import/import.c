#include "table/import/import.h"

#include "base/files.h"
#include "base/value.h"
#include "table/cell.h"
#include "table/read/foundry.h"
#include "table/sheet/grid.h"

#include <regex.h>

static bool has_line(const char *text, const char *pattern) {
    regex_t signs;
    regcomp(&signs, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    bool found = regexec(&signs, text, 0, NULL, 0) == 0;
    regfree(&signs);
    return found;
}

/* Blocks are matched closely, since {{monster}} and {{monster: HP}} are tags of ours. */
static bool is_homebrewery(const char *text) {
    return has_line(
               text,
               "^```metadata *$|^\\\\(page|column)(break(Num)?)? *(\\{.*\\})? *$|"
               "^\\{\\{(classTable|pageNumber|frontCover|"
               "(monster|descriptive|note|footnote|wide|toc|spellList) *(,|$)|footnote [A-Z0-9])|"
               "^<div class=.(classTable|descriptive|pageNumber|spellList|footnote.>PART)|"
               "^___ *\n> *##|^\\.phb[ #{]|^(:-:|-:) [^|]*$|:(df|ei|gi|fas|far|fab)_[a-z0-9_]+:") ||
           (has_line(text, "^\\[[^]^]+\\]:") && has_line(text, "\\$\\[[A-Za-z][^]]*\\]"));
}

static bool is_list_of_texts(const Value *value) {
    for (size_t i = 0; i < value_count(value); i++)
        if (!value_at(value, i)->text)
            return false;
    return value->kind == VALUE_LIST;
}

/* Either may have a key called "results", so it is told by its shape. */
static ImportKind recognise_json(Arena *arena, const char *path, const char *text) {
    const Value *all = values_from_json(arena, &(Diag){.arena = arena}, (SrcLoc){path, 1}, text);
    const Value *rules = value_count(all) == 1 ? value_at(all, 0) : NULL;
    size_t lists = 0, texts = 0;
    for (size_t i = 0; rules && rules->kind == VALUE_MAP && i < value_count(rules); i++) {
        lists += is_list_of_texts(value_at(rules, i));
        texts += value_at(rules, i)->text != NULL;
    }
    bool is_document =
        value_get(rules, "_id") || value_get(rules, "_stats") ||
        (value_get(rules, "results") && value_get(rules, "name") && value_get(rules, "name")->text);
    if (!is_document &&
        (value_get(rules, "origin") || (lists && lists + texts == value_count(rules))))
        return IMPORT_TRACERY;
    return strstr(text, "\"results\"") && !strstr(text, "\"rolls\"") ? IMPORT_FOUNDRY : IMPORT_NONE;
}

static ImportKind recognise(Arena *arena, const char *path, const char *text) {
    char first = text[strspn(text, " \t\n")];
    bool is_json = path_has_extension(path, ".json .db");
    bool is_ours = path_has_extension(path, OUR_EXTENSIONS);
    ImportKind kind = !is_ours && (first == '{' || first == '[') ? recognise_json(arena, path, text)
                                                                 : IMPORT_NONE;
    if (kind || is_json)
        return kind;
    if (path_has_extension(path, ".yml .yaml"))
        return has_line(text, "^[ -]*results:") ? IMPORT_FOUNDRY : IMPORT_NONE;
    if (is_homebrewery(text))
        return IMPORT_HOMEBREWERY;
    if (is_ours)
        return IMPORT_NONE;
    if (has_line(text, "^;.+\n((#.*| *)\n)*[0-9]+,"))
        return IMPORT_HEX_DESCRIBE;
    if (path_has_extension(path, ".perchance") || import_is_perchance(arena, text))
        return IMPORT_PERCHANCE;
    return path_has_extension(path, ".txt") ? IMPORT_PASTED : IMPORT_NONE;
}

ImportKind import_recognise(const char *path, const char *text) {
    Arena *scratch = arena_new();
    ImportKind kind = recognise(scratch, path, text);
    arena_free(scratch);
    return kind;
}

static const struct {
    const char *name;
    const char *(*import)(Arena *, Diag *, const char *, const char *);
} KINDS[] = {[IMPORT_FOUNDRY] = {"a Foundry roll table", import_foundry},
             [IMPORT_HOMEBREWERY] = {"a Homebrewery document", import_homebrewery},
             [IMPORT_PERCHANCE] = {"a Perchance generator", import_perchance},
             [IMPORT_TRACERY] = {"a Tracery grammar", import_tracery},
             [IMPORT_HEX_DESCRIBE] = {"a file of Hex Describe tables", import_hex_describe},
             [IMPORT_PASTED] = {"plain text", import_pasted}};

const char *import_advice(Arena *arena, const char *path, const char *text) {
    ImportKind kind = import_recognise(path, text);
    if (kind == IMPORT_NONE)
        return NULL;
    return str_format(arena, "this is %s; convert it with: ⟦import %s⟧", KINDS[kind].name,
                      str_shell_word(arena, path));
}

const char *import_as(ImportKind kind, Arena *arena, Diag *diag, const char *path,
                      const char *text) {
    return KINDS[kind].import(arena, diag, path, text);
}

const char *import_foundry(Arena *arena, Diag *diag, const char *path, const char *text) {
    size_t errors = diag->errors;
    Tables tables = {0};
    Strings descriptions = {0};
    foundry_read(arena, diag, path, text, &tables, &descriptions);
    Buf markdown = {.arena = arena};
    for (size_t i = 0; i < tables.count; i++) {
        Table *table = tables.items[i];
        const char *whole_name = table->aliases.items[0];
        buf_format(&markdown, "%s## %s\n\n", i ? "\n" : "", cell_escape(arena, whole_name));
        if (*descriptions.items[i])
            buf_format(&markdown, "%s\n\n", descriptions.items[i]);
        buf_add(&markdown, grid_print_table(arena, NULL, table));
    }
    return diag->errors > errors ? NULL : buf_text(&markdown);
}
