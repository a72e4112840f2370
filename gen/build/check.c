#include "build/check.h"

#include "build/build.h"
#include "build/locate.h"
#include "doc/design/theme.h"
#include "roll/check/audit.h"
#include "table/cell.h"
#include "text/shape.h"

static void check_links(Assets *assets, Diag *diag, const char *cell, SrcLoc loc) {
    for (const char *c = cell; (c = strstr(c, "](")); c++) {
        size_t length = strcspn(c + 2, "#) ]");
        const char *why,
            *name = str_from_url(assets->arena, str_copy_n(assets->arena, c + 2, length));
        if (length && !strpbrk(name, ":{<") && !str_starts(name, "//") &&
            !assets_find(assets, NULL, name, loc, &why))
            diag_warning(diag, loc, "broken link to '%s': %s", name, why);
    }
}

/* Typesetting one instance meets only the rows that it rolls. */
static void check_unshown_rows(Arena *arena, Diag *diag, const BuildRequest *request,
                               const char *path, const Audit *audit) {
    Diag unheard = {.arena = arena};
    SrcLoc source = {path, 0};
    Assets *assets = locate_typesetting_assets(arena, request, path);
    const char *own_theme = value_text(source_front_matter(audit->source), "theme", NULL);
    const Theme *theme =
        request->theme ? theme_load(arena, &unheard, assets, request->theme, NO_LOC, source, NULL)
                       : theme_load(arena, &unheard, assets, own_theme, source, source, NULL);
    if (!theme)
        return;
    Fonts *fonts = fonts_new(request->host, arena);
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

/* Typesets one instance for its messages alone. */
static void dry_run(Arena *arena, Diag *diag, const BuildRequest *request, const char *path) {
    BuildRequest trial = *request;
    trial.source = path;
    trial.formats = FORMAT_PDF;
    if (!trial.roll.seed && locate_takes_seed(path))
        trial.roll.seed = "check";
    build_files(arena, diag, &trial);
}

static const char *fault_of(Arena *arena, Message message) {
    return str_format(arena, "%s %s", diag_place(arena, message.loc), message.text);
}

static void add_unless_outdone(Arena *arena, Diag *diag, const Hash *errors, Message message) {
    if (message.is_error || !hash_get(errors, fault_of(arena, message)))
        diag_add(diag, message);
}

static void check_source(Arena *arena, Diag *diag, const BuildRequest *request, const char *path) {
    Diag faults = {.arena = arena}, printing = {.arena = arena};
    Audit audit = audit_source(arena, &faults, locate_assets(arena, request, path), path,
                               request->roll.params);
    if (audit.source && audit.unshown.count)
        check_unshown_rows(arena, &faults, request, path, &audit);
    if (audit.source && locate_takes_seed(path))
        dry_run(arena, &printing, request, path);
    /* Another tool's file is not at fault, so it gets only warnings. */
    for (size_t i = 0; i < faults.messages.count; i++)
        faults.messages.items[i].is_error &= !audit.is_foreign;
    /* A build warns of a table's gaps, which are errors here. */
    Hash errors = {0};
    for (size_t i = 0; i < faults.messages.count; i++)
        if (faults.messages.items[i].is_error)
            hash_put(arena, &errors, fault_of(arena, faults.messages.items[i]), &faults);
    for (size_t i = 0; i < faults.messages.count; i++)
        add_unless_outdone(arena, diag, &errors, faults.messages.items[i]);
    /* Once the audit has failed, the build's errors would be the same ones in other words. */
    for (size_t i = 0; i < printing.messages.count; i++)
        if (!faults.errors || !printing.messages.items[i].is_error)
            add_unless_outdone(arena, diag, &errors, printing.messages.items[i]);
}

bool check_request(Arena *arena, Diag *diag, const BuildRequest *request) {
    const char *path = locate_path(request->host, arena, diag, request->source);
    bool is_record = path && locate_is_record(request->host, arena, path);
    if (is_record)
        dry_run(arena, diag, request, path);
    else if (path)
        check_source(arena, diag, request, path);
    return is_record;
}
