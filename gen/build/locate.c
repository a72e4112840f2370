#include "build/locate.h"

#include "base/bounds.h"
#include "cli/disk.h"

const char *locate_game_folder(Arena *arena, const char *name) {
    return str_format(arena, DATA_PREFIX "content/%s", name);
}

Strings locate_games(Arena *arena) {
    Strings entries = host_list(&DISK, arena, DATA_PREFIX "content"), games = {0};
    for (size_t i = 0; i < entries.count; i++)
        if (host_has_file(&DISK,
                          path_join(arena, locate_game_folder(arena, entries.items[i]), "zine.md")))
            VEC_PUSH(arena, &games, entries.items[i]);
    return games;
}

const char *locate_path(Arena *arena, Diag *diag, const char *operand) {
    if (host_has_file(&DISK, operand))
        return operand;
    const char *in_folder = path_join(arena, operand, "zine.md");
    if (*operand && host_has_file(&DISK, in_folder))
        return in_folder;
    Strings games = locate_games(arena);
    for (size_t i = 0; i < games.count; i++)
        if (str_eq(operand, games.items[i]))
            return path_join(arena, locate_game_folder(arena, operand), "zine.md");

    const char *mend = str_suggest(arena, operand, games.items, games.count);
    if (host_has_folder(&DISK, operand))
        diag_error(diag, (SrcLoc){operand, 0},
                   "this folder has no zine.md; name the file to build");
    else
        diag_error(diag, (SrcLoc){operand, 0}, "there is no such file, folder or bundled game%s",
                   *mend ? mend : "; `rollpress list` shows the games");
    return NULL;
}

bool locate_is_record(Arena *arena, const char *path) {
    const char *why;
    Bytes json = path_has_extension(path, ".json") ? host_read(&DISK, arena, path, SIZE_MAX, &why)
                                                   : (Bytes){0};
    return json.data && strstr(json.data, "\"format\"") && strstr(json.data, "\"spans\"");
}

Assets *locate_assets(Arena *arena, const Options *options, const char *path) {
    Assets *assets = NEW(arena, Assets);
    *assets = (Assets){.arena = arena, .host = &DISK};
    assets_allow(assets, path_folder(arena, path));
    for (size_t i = 0; i < options->allow.count; i++)
        assets_allow(assets, options->allow.items[i]);
    return assets;
}

Assets *locate_typesetting_assets(Arena *arena, const Options *options, const char *path) {
    Assets *assets = locate_assets(arena, options, path);
    const char *named[] = {options->template, options->theme, options->press.vendor};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i] && host_has_file(&DISK, named[i]))
            assets_allow(assets, path_folder(arena, named[i]));
    return assets;
}

const Source *locate_source(Arena *arena, Diag *diag, const Options *options, const char *operand) {
    const char *path = locate_path(arena, diag, operand);
    if (path && locate_is_record(arena, path)) {
        diag_error(diag, (SrcLoc){path, 0}, "a record keeps no tables; name its source instead");
        return NULL;
    }
    return path ? source_load(arena, diag, locate_assets(arena, options, path), path) : NULL;
}
