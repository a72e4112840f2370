/* The calls that typeset nothing for the page: what is bundled, and what a file is and holds. */
#include "base/looks.h"
#include "build/check.h"
#include "build/convert.h"
#include "build/locate.h"
#include "build/naming.h"
#include "build/starter.h"
#include "build/survey.h"
#include "doc/design/settings.h"
#include "draw/image/shareable.h"
#include "markdown/markdown.h"
#include "press/vendor.h"
#include "studio/binding/asking.h"
#include "studio/binding/reply.h"
#include "studio/binding/store.h"
#include "table/cell.h"

/* A value with tags means nothing until it is rolled. */
static const char *unrolled(const Value *front, const char *key, const char *fallback) {
    const char *text = value_text(front, key, fallback);
    return strstr(text, "{{") ? fallback : text;
}

static json_t *game_json(const Call *call, const Host *host, const char *name) {
    Arena *arena = call->arena;
    const char *path = path_join(arena, locate_game_folder(arena, name), "zine.md");
    const char *text = host_read_text(host, arena, call->diag, path);
    const Value *front =
        text ? markdown_read_file(arena, call->diag, path, text)->front_matter : NULL;
    const char *description = unrolled(front, "description", "");
    return json_pack("{s:s,s:s,s:s,s:s,s:s}", "name", name, "title",
                     unrolled(front, "title", cell_from_id(arena, name)), "description",
                     description, "blurb", unrolled(front, "blurb", description), "licence",
                     unrolled(front, "licence", ""));
}

static json_t *vendor_json(Arena *arena, const char *id, const Vendor *vendor) {
    json_t *stocks = json_array(), *bindings = json_array(), *trims = json_array();
    for (size_t i = 0; i < vendor->stocks.count; i++) {
        const Stock *stock = &vendor->stocks.items[i];
        json_array_append_new(stocks, json_pack("{s:s,s:b}", "name", stock->name, "needsSpine",
                                                stock->per_page == 0));
    }
    Strings names = str_split(arena, BINDING_NAMES, ' ');
    for (size_t i = 0; i < BINDING_COUNT; i++)
        if (vendor->bindings[i].offered)
            json_array_append_new(bindings, json_string(names.items[i]));
    for (size_t i = 0; i < vendor->trims.count; i++) {
        const char *paper = vendor->trims.items[i].name;
        json_array_append_new(
            trims, json_pack("{s:s,s:s}", "name", cell_from_id(arena, paper), "paper", paper));
    }
    return json_pack("{s:s,s:s,s:o,s:o,s:o,s:s?}", "id", id, "name", vendor->name, "stocks", stocks,
                     "bindings", bindings, "trims", trims, "notice", vendor->notice);
}

json_t *answer_about(Call *call) {
    Arena *arena = call->arena;
    const Host *host = store_snapshot(arena);
    json_t *games = json_array(), *vendors = json_array();
    Strings names = locate_games(host, arena);
    for (size_t i = 0; i < names.count; i++)
        json_array_append_new(games, game_json(call, host, names.items[i]));
    names = str_split(arena, vendor_names(host, arena), ' ');
    Assets assets = {.arena = arena, .host = host};
    for (size_t i = 0; i < names.count; i++) {
        const Vendor *vendor = vendor_load(arena, call->diag, &assets, names.items[i], NO_LOC);
        if (vendor)
            json_array_append_new(vendors, vendor_json(arena, names.items[i], vendor));
    }
    Strings examples = host_list(host, arena, DATA_PREFIX "templates/examples"),
            templates = settings_bundled_names(host, arena, TEMPLATE_FOLDER),
            themes = settings_bundled_names(host, arena, THEME_FOLDER);
    return json_pack("{s:s,s:o,s:o,s:o,s:o,s:o}", "version", ROLLPRESS_VERSION, "games", games,
                     "vendors", vendors, "examples", reply_texts(&examples), TEMPLATE_FOLDER,
                     reply_texts(&templates), "themes", reply_texts(&themes));
}

/* The worker supplies the chance. */
json_t *answer_fresh_seed(Call *call) {
    int64_t chance = asking_index(call, "random");
    return chance < 0 ? NULL : json_string(naming_fresh_seed(call->arena, (uint64_t)chance));
}

json_t *answer_starter(Call *call) {
    BuiltFiles files = starter_files(store_snapshot(call->arena), call->arena, call->diag,
                                     asking_text(call, "game"));
    if (call->diag->errors)
        return NULL;
    json_t *list = json_array();
    for (size_t i = 0; i < files.count; i++)
        json_array_append_new(list, reply_named_bytes(call, &files.items[i]));
    return list;
}

json_t *answer_recognise(Call *call) {
    const Host *host = store_snapshot(call->arena);
    const char *path = asking_needed_text(call, "path");
    if (!path)
        return NULL;
    if (!host_has_file(host, path)) {
        diag_error(call->diag, (SrcLoc){path, 0}, "there is no such file");
        return NULL;
    }
    return json_string(locate_is_record(host, call->arena, path)      ? "record"
                       : convert_is_needless(host, call->arena, path) ? "source"
                                                                      : "other");
}

json_t *answer_import(Call *call) {
    Arena *arena = call->arena;
    const char *path = asking_needed_text(call, "path");
    BuiltFiles files =
        path ? convert_file(store_snapshot(arena), arena, call->diag, path) : (BuiltFiles){0};
    if (!files.count)
        return NULL;
    convert_warn(arena, call->diag, files.items[0].path, files.items[0].bytes.data);
    return reply_named_bytes(call, &files.items[0]);
}

json_t *answer_bare(Call *call) {
    Arena *arena = call->arena;
    const char *path = asking_needed_text(call, "path"), *why = NULL;
    if (!path)
        return NULL;
    Asset file = {path, host_read(store_snapshot(arena), arena, path, SIZE_MAX, &why)};
    if (file.bytes.data)
        return reply_blob(call, bitmap_without_notes(arena, &file));
    diag_error(call->diag, (SrcLoc){path, 0}, "cannot read the file: %s", why);
    return NULL;
}

static json_t *row_json(Arena *arena, const Table *table, const TableRow *row) {
    json_t *cells = json_array();
    for (size_t i = 0; i < row->cells.count; i++)
        json_array_append_new(cells, reply_text(cell_plain(arena, row->cells.items[i])));
    return json_pack("{s:o,s:o,s:o,s:i}", "key", reply_text(survey_row_key(arena, row)), "cells",
                     cells, "chance", table->has_odds ? json_real(row->pick.chance) : json_null(),
                     "line", row->loc.line);
}

static json_t *table_json(Arena *arena, const Table *table) {
    json_t *rows = json_array();
    for (size_t i = 0; i < table->rows.count; i++)
        json_array_append_new(rows, row_json(arena, table, &table->rows.items[i]));
    return json_pack("{s:o,s:o,s:o,s:o,s:o,s:o}", "id", reply_text(table->id), "title",
                     reply_text(table->title), "place", reply_place(table->loc), "die",
                     reply_text(table->die_text), "columns", reply_texts(&table->columns), "rows",
                     rows);
}

/* Unlike the others, it has a result even after errors in the source. */
json_t *answer_check(Call *call) {
    Arena *arena = call->arena;
    const BuildRequest *request = asking_request(arena, call);
    const char *path =
        request ? locate_path(request->host, arena, call->diag, request->source) : NULL;
    if (!path)
        return NULL;
    bool is_record = check_request(arena, call->diag, request);
    Survey survey = is_record ? (Survey){0} : survey_source(arena, request, path);
    if (is_record)
        VEC_PUSH(arena, &survey.files, path);
    json_t *tables = json_array();
    for (size_t i = 0; i < survey.tables.count; i++)
        json_array_append_new(tables, table_json(arena, survey.tables.items[i]));
    return json_pack("{s:o,s:o,s:o,s:o}", "tables", tables, "games", reply_texts(&survey.games),
                     "params", reply_params(&survey.params), "read",
                     reply_paths(arena, request->host, &survey.files));
}
