#include "build/locate.h"
#include "cli/build.h"
#include "cli/disk.h"
#include "cli/messages.h"
#include "doc/theme.h"
#include "roll/check/audit.h"
#include "table/cell.h"
#include "text/shape.h"

#include <stdio.h>

static void check_links(Assets *assets, Diag *diag, const char *cell, SrcLoc loc) {
    for (const char *c = cell; (c = strstr(c, "](")); c++) {
        size_t length = strcspn(c + 2, "#) ]");
        const char *why,
            *name = str_from_url(assets->arena, str_copy_n(assets->arena, c + 2, length));
        if (length && !strpbrk(name, ":{<") && !str_starts(name, "//") &&
            !assets_resolve(assets, name, loc, &why))
            diag_warning(diag, loc, "broken link to '%s': %s", name, why);
    }
}

/* Typesetting one instance meets only the rows that it rolls. */
static void check_unshown_rows(Arena *arena, Diag *diag, const Options *options, const char *path,
                               const Audit *audit) {
    Diag unheard = {.arena = arena};
    SrcLoc source = {path, 0};
    Assets *assets = locate_typesetting_assets(arena, options, path);
    const char *own_theme = value_text(source_front_matter(audit->source), "theme", NULL);
    const Theme *theme = options->theme
                             ? theme_load(arena, &unheard, assets, options->theme, NO_LOC, source)
                             : theme_load(arena, &unheard, assets, own_theme, source, source);
    if (!theme)
        return;
    Fonts *fonts = fonts_new(&DISK, arena);
    TextStyle style = {
        .family = fonts_family(fonts, &unheard, assets, &theme->families[FAMILY_TEXT].files),
        .size = 1};
    for (size_t i = 0; i < audit->unshown.count; i++) {
        const Table *table = audit->unshown.items[i];
        for (const TableRow *row = table->rows.items; row < table->rows.items + table->rows.count;
             row++) {
            for (size_t column = 0; column < row->cells.count; column++) {
                const char *cell = row->cells.items[column];
                check_links(assets, diag, cell, row->loc);
                if (!str_is_ascii(cell))
                    text_shape(arena, diag, fonts, &style, cell_plain(arena, cell), row->loc);
            }
        }
    }
}

static void check_source(Arena *arena, Diag *diag, const Options *options, const char *path) {
    Diag faults = {.arena = arena}, printing = {.arena = arena};
    Audit audit =
        audit_source(arena, &faults, locate_assets(arena, options, path), path, options->params);
    if (audit.source && audit.unshown.count)
        check_unshown_rows(arena, &faults, options, path, &audit);
    if (audit.source && !path_has_extension(path, ".json"))
        build_dry_run(arena, &printing, options, path);
    /* Another tool's file is not at fault, so it gets only warnings. */
    for (size_t i = 0; i < faults.messages.count; i++) {
        faults.messages.items[i].is_error &= !audit.is_foreign;
        diag_add(diag, faults.messages.items[i]);
    }
    /* Once the audit has failed, the build's errors would be the same ones in other words. */
    for (size_t i = 0; i < printing.messages.count; i++)
        if (!faults.errors || !printing.messages.items[i].is_error)
            diag_add(diag, printing.messages.items[i]);
}

/* Prints those of its messages that an earlier operand has not already put in `printed`. */
static void check_operand(Diag *printed, const Options *options, const char *operand) {
    Arena *arena = arena_new();
    Diag found = {.arena = arena};
    const char *path = locate_path(arena, &found, operand);
    bool is_record = path && locate_is_record(arena, path);
    if (is_record)
        build_dry_run(arena, &found, options, path);
    else if (path)
        check_source(arena, &found, options, path);
    if (!found.messages.count)
        printf("%s: no problems\n", str_one_line(arena, operand));
    fflush(stdout);
    size_t first = printed->messages.count;
    diag_merge(printed, &found);
    messages_print_all(printed, first, !is_record);
    arena_free(arena);
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    (void)diag;
    Diag printed = {.arena = arena};
    for (size_t i = 0; i < options->operands.count; i++)
        check_operand(&printed, options, options->operands.items[i]);
    return printed.errors ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "SOURCE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Report every problem in the sources, and write nothing",
    .options = "seed template theme paper set allow",
    .examples = "rollpress check my-zine\nrollpress check notes/*.md\nrollpress check delve --set "
                "depth=12 --template handout\n",
    .run = run,
};
