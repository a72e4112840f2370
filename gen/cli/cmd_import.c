#include "build/locate.h"
#include "cli/build.h"
#include "cli/disk.h"
#include "cli/output.h"
#include "table/catalogue.h"
#include "table/import/import.h"
#include "table/read/read.h"

static const char *convert(Arena *arena, Diag *diag, const char *path, const char *text) {
    static const char *const ours[] = {".md", ".csv", ".tsv", ".xml"};
    if (locate_is_record(arena, path)) {
        diag_error(diag, (SrcLoc){path, 0},
                   "a record needs no import; for its text, run: rollpress build %s --format md",
                   str_shell_word(arena, path));
        return NULL;
    }
    ImportKind kind = import_recognise(path, text);
    if (kind == IMPORT_FOUNDRY || path_has_extension(path, ".json"))
        return import_foundry(arena, diag, path, text);
    if (kind == IMPORT_HOMEBREWERY)
        return import_homebrewery(arena, diag, path, text);
    for (size_t i = 0; i < COUNT_OF(ours); i++) {
        if (path_has_extension(path, ours[i])) {
            diag_error(
                diag, (SrcLoc){path, 0},
                "this file needs no import; use it as it is: rollpress tables %s (pasted text "
                "goes in a .txt file)",
                str_shell_word(arena, path));
            return NULL;
        }
    }
    return import_pasted(arena, diag, path, text);
}

static void warn_of_faults(Arena *arena, Diag *diag, const char *path, const char *markdown) {
    Tables tables = {0};
    table_read_markdown(arena, diag, path, markdown, &tables);
    catalogue_make(arena, tables);
    for (size_t i = 0; i < tables.count; i++)
        table_warn(arena, diag, tables.items[i]);
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    const char *path = options->operands.items[0], *folder = build_folder(options);
    const char *text = host_read_text(&DISK, arena, diag, path);
    const char *markdown = text ? convert(arena, diag, path, text) : NULL;
    if (!markdown)
        return EXIT_BAD_INPUT;
    Asset file = {str_format(arena, "%s.md", path_stem(arena, path)), {markdown, strlen(markdown)}};
    OutputFiles files = {&file, 1, 1};
    if (!output_write(arena, diag, folder, &files, &options->operands))
        return EXIT_BAD_INPUT;
    warn_of_faults(arena, diag, path_join(arena, folder, file.path), markdown);
    return EXIT_DONE;
}

const Command COMMAND_IMPORT = {
    .name = "import",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Convert a Foundry table, Homebrewery document or pasted list",
    .options = "out",
    .examples =
        "rollpress import fvtt-RollTable-omens.json\nrollpress import pasted.txt --out tables\n",
    .run = run,
};
