/* Loads each unit in two steps: its files are read and lexed, which finds every table and name;
 * then its tags are parsed. */
#include "roll/source/vault.h"

#include "base/bounds.h"
#include "roll/text/rolled.h"
#include "table/import/import.h"

#include <stdlib.h>
#include <xxhash.h>

static const char *digest(Arena *arena, const char *text) {
    XXH128_hash_t hash = XXH3_128bits(text, strlen(text));
    return str_format(arena, "%016" PRIx64 "%016" PRIx64, (uint64_t)hash.high64,
                      (uint64_t)hash.low64);
}

/* U+FDD0 to U+FDD3 enclose layout marks and YAML slots. */
static const char *without_marks(Loader *loader, const char *path, const char *text) {
    for (int last = 0; last < 4 && strstr(text, "\xEF\xB7"); last++) {
        const char mark[] = {'\xEF', '\xB7', (char)('\x90' + last), '\0'},
                   *first = strstr(text, mark);
        if (!first)
            continue;
        SrcLoc loc = {path, 1};
        for (const char *c = text; c < first; c++)
            loc.line += *c == '\n';
        diag_warning(loader->diag, loc,
                     "U+FDD%d is a noncharacter, so \uFFFD stands for it; delete it", last);
        text = str_replace(loader->arena, text, mark, "\uFFFD");
    }
    return text;
}

/* NULL within the limits. */
static const char *limit_passed(Loader *loader, const char *text) {
    loader->bytes += strlen(text);
    loader->lines += str_count(text, "\n");
    loader->tags += str_count(text, "{{");
    if (loader->bytes > MAX_ROLLED_BYTES)
        return str_format(loader->arena, "%zu MB", MAX_ROLLED_BYTES / MEGABYTE);
    if (loader->lines > MAX_SOURCE_LINES)
        return str_format(loader->arena, "%d lines", MAX_SOURCE_LINES);
    return loader->tags > MAX_SOURCE_TAGS ? str_format(loader->arena, "%d tags", MAX_SOURCE_TAGS)
                                          : NULL;
}

bool loader_count(Loader *loader, const char *text, SrcLoc from) {
    const char *limit = limit_passed(loader, text);
    if (limit)
        diag_error(loader->diag, from, "the source is over the limit of %s in all its files",
                   limit);
    return !limit;
}

static const char *take_text(Loader *loader, const char *text, const char *path, SrcLoc from) {
    if (!loader_count(loader, text, from.file ? from : (SrcLoc){path, 0}))
        return NULL;
    buf_add(&loader->digests, digest(loader->arena, text));
    return without_marks(loader, path, text);
}

static const char *read_text(Loader *loader, const char *name, SrcLoc from, const char **path) {
    const char *text = assets_read_text(loader->assets, loader->diag, name, from, path);
    return text ? take_text(loader, text, *path, from) : NULL;
}

const char *loader_read_found(Loader *loader, const char *path, SrcLoc from) {
    const char *text = assets_read_text(loader->assets, loader->diag, path, NO_LOC, &path);
    return text ? take_text(loader, text, path, from) : NULL;
}

bool loader_may_nest(Loader *loader, SrcLoc from) {
    if (loader->depth >= MAX_NESTING)
        diag_error(loader->diag, from, "includes are over the nesting limit of %d levels",
                   MAX_NESTING);
    return loader->depth < MAX_NESTING;
}

static File *new_file(Loader *loader, Unit *unit, const char *path, bool is_embedded) {
    File *file = NEW(loader->arena, File);
    *file = (File){path, .index = loader->source->files.count, .is_embedded = is_embedded};
    VEC_PUSH(loader->arena, &loader->source->files, path);
    VEC_PUSH(loader->arena, &unit->files, file);
    if (!is_embedded)
        hash_put(loader->arena, &unit->file_by_path, path, file);
    return file;
}

static Unit *load_unit(Loader *loader, const char *name, SrcLoc from, bool is_included);
static void load_markdown(Loader *loader, Unit *unit, File *file, const Markdown *markdown);

static const void *refuse_cycle(Loader *loader, const char *name, SrcLoc from) {
    diag_error(loader->diag, from, "'%s' includes itself, in a cycle; remove one of the includes",
               name);
    return NULL;
}

static const void *include_part(Loader *loader, Unit *unit, const char *name, SrcLoc from) {
    const char *why, *path = assets_resolve(loader->assets, name, from, &why);
    File *file = path ? hash_get(&unit->file_by_path, path) : NULL;
    if (file)
        return file->is_loading ? refuse_cycle(loader, name, from) : file;
    const char *text = read_text(loader, name, from, &path);
    if (text)
        load_markdown(loader, unit, file = new_file(loader, unit, path, false),
                      vault_read(loader, unit, path, text));
    return file;
}

static const void *include_game(Loader *loader, const char *name, SrcLoc from) {
    Arena *arena = loader->arena;
    const char *why, *file = str_format(arena, "%s/zine.md", name);
    const char *path = assets_resolve(loader->assets, file, from, &why);
    const char *bundled = str_format(arena, DATA_PREFIX "content/%s", file);
    if (!path && !strpbrk(name, "/.") && host_has_file(loader->assets->host, bundled))
        path = file = bundled;
    if (!path) {
        const char *why_not_file;
        file = str_format(arena, "%s.md", name);
        path = assets_resolve(loader->assets, file, from, &why_not_file);
    }
    if (!path) {
        Strings games = host_list(loader->assets->host, arena, DATA_PREFIX "content");
        diag_error(
            loader->diag, from,
            "cannot include '%s': it is no .md file, bundled game or folder with a zine.md (%s)%s",
            name, why, str_suggest(arena, name, games.items, games.count));
        return NULL;
    }
    const Unit *game = hash_get(&loader->games, path);
    if (game)
        return game->is_loading ? refuse_cycle(loader, name, from) : game;
    return load_unit(loader, file, from, true);
}

static void load_include(Loader *loader, Unit *unit, File *file, const Token *token) {
    SrcLoc from = {file->path, token->line};
    const char *rest, *name = parse_include_name(loader->arena, token->text, &rest);
    if (!name || vault_load_embed(loader, unit, token->text, from) ||
        !loader_may_nest(loader, from))
        return;
    loader->depth++;
    hash_put(loader->arena, &file->includes, token->text,
             path_has_extension(name, ".md") ? include_part(loader, unit, name, from)
                                             : include_game(loader, name, from));
    loader->depth--;
}

static void load_table_files(Loader *loader, Unit *unit, const Value *front) {
    const Value *names = value_get(front, "tables");
    if (!names)
        return;
    size_t count = names->text ? *names->text != '\0' : value_count(names);
    for (size_t i = 0; i < count; i++) {
        const Value *name = names->text ? names : value_at(names, i);
        if (!name->text || names->kind == VALUE_MAP) {
            diag_error(loader->diag, name->loc,
                       "tables must list files, as in tables: [omens.xml, names.csv]");
            return;
        }
        const char *path, *text = read_text(loader, name->text, name->loc, &path);
        if (text && !hash_get(&unit->table_files, path)) {
            hash_put(loader->arena, &unit->table_files, path, path);
            tables_read_file(loader, unit, path, text);
        }
    }
}

static void load_markdown(Loader *loader, Unit *unit, File *file, const Markdown *markdown) {
    const Value *front = markdown->front_matter;
    bool is_main = unit->files.count == 1;
    if (is_main && front)
        unit->front_matter = front;
    file->is_loading = true;
    file->tokens = lexer_markdown(loader->arena, loader->diag, markdown);
    tables_read_markdown(loader, unit, file, markdown);
    if (front)
        params_read(loader, unit, front);
    if (is_main) {
        front_declare_names(loader, unit);
        credits_gather(loader, unit);
    }
    if (front)
        load_table_files(loader, unit, front);
    for (size_t i = 0; i < file->tokens.count; i++) {
        const Token *token = &file->tokens.items[i];
        unit->has_chapters |= token->kind == TOKEN_HEADING && token->level == 1;
        if (token->kind != TOKEN_TAG)
            continue;
        names_declare_in_tag(loader->arena, unit, (SrcLoc){file->path, token->line}, token->text);
        load_include(loader, unit, file, token);
    }
    file->is_loading = false;
}

void loader_add_embedded(Loader *loader, Unit *unit, File **file, const Markdown *markdown) {
    *file = new_file(loader, unit, markdown->path, true);
    load_markdown(loader, unit, *file, markdown);
}

/* A file of tables stands for a zine that prints each under its title. */
static void print_every_table(Loader *loader, Unit *unit, File *file) {
    Arena *arena = loader->arena;
    for (size_t i = 0; i < unit->tables.count; i++) {
        TableInfo *info = unit->tables.items[i];
        Buf cue = {.arena = arena};
        rolled_add_line(&cue, file->index, info->table->loc.line);
        Node *heading = NEW(arena, Node), *table = NEW(arena, Node);
        *heading = (Node){NODE_TEXT, info->table->loc,
                          .text = str_format(arena, "%s%s %s\n", cue.text,
                                             unit->tables.count > 1 ? "##" : "#",
                                             rolled_escape(arena, info->table->title))};
        *table =
            (Node){NODE_TABLE, info->table->loc, .line_cue = cue.text, .expr = NEW(arena, Expr)};
        table->expr->table = info;
        info->is_printed = true;
        VEC_PUSH(arena, &file->nodes, heading);
        VEC_PUSH(arena, &file->nodes, table);
    }
    if (!unit->tables.count)
        diag_error(loader->diag, (SrcLoc){file->path, 0}, "this file holds no table");
}

static void parse_unit(Loader *loader, Unit *unit) {
    Arena *arena = loader->arena;
    Parser parser = {arena,
                     loader->diag,
                     unit,
                     .section = "",
                     .occurrences = NEW(arena, Hash),
                     .sites = &loader->source->sites};
    front_parse_tags(&parser, unit);
    for (size_t i = 0; i < unit->files.count; i++) {
        File *file = unit->files.items[i];
        parser.file = file;
        parser.section = i ? str_format(arena, "%s%s/", file->is_embedded ? "embed-" : "",
                                        parse_id_word(arena, path_stem(arena, file->path)))
                           : "";
        if (file->tokens.count)
            file->nodes = parse_tokens(&parser, file->path, &file->tokens);
    }
    parser.file = NULL;
    /* Only now is it known which Markdown tables are rolled, and so must have sound cells. */
    tables_parse_cells(&parser, false);
    tables_parse_cells(&parser, true);
    names_check(&parser);
    for (size_t i = 0; i < unit->files.count; i++)
        picks_open_tables(arena, unit->files.items[i]);
    tables_parse_printed(&parser);
    for (size_t i = 0; i < unit->tables.count; i++)
        table_warn(arena, loader->diag, unit->tables.items[i]->table);
    loader->source->has_editions |= parser.has_editions;
    loader->source->has_generators |= parser.has_generators;
    loader->source->uses_copy |= parser.uses_copy;
    loader->source->uses_copies |= parser.uses_copies;
}

static bool is_table_file(const char *path) {
    return path_has_extension(path, ".xml .csv .tsv .json");
}

static const char *unit_name(const Host *host, Arena *arena, const char *path) {
    if (!str_eq(path_name(path), "zine.md"))
        return path_stem(arena, path);
    const char *folder = path_name(path_folder(arena, path));
    if (!str_eq(folder, ".") && !str_eq(folder, ".."))
        return folder;
    const char *why, *real = host->resolve(host, arena, path_folder(arena, path), &why);
    return real && real[1] ? path_name(real) : "zine";
}

static Unit *load_unit(Loader *loader, const char *name, SrcLoc from, bool is_included) {
    Arena *arena = loader->arena;
    const char *path, *text = read_text(loader, name, from, &path);
    if (!text)
        return NULL;
    size_t errors = loader->diag->errors;
    Unit *unit = NEW(arena, Unit);
    *unit = (Unit){unit_name(loader->assets->host, arena, path), path, is_included,
                   .is_loading = true, .front_matter = value_new(arena, VALUE_MAP)};
    hash_put(arena, &loader->games, path, unit);
    VEC_PUSH(arena, &loader->source->units, unit);
    File *file = new_file(loader, unit, path, false);
    if (is_table_file(path))
        tables_read_file(loader, unit, path, text);
    else
        load_markdown(loader, unit, file, vault_read(loader, unit, path, text));
    vault_add_tables(loader, unit);
    tables_index(loader, unit);
    /* Without a file or table that failed to load, every tag that names it would fail too. */
    if (loader->diag->errors == errors) {
        if (is_table_file(path))
            print_every_table(loader, unit, file);
        parse_unit(loader, unit);
    }
    unit->is_loading = false;
    return unit;
}

/* For another tool's file, one line of advice serves better than all of its faults. */
static const char *advice_for(Arena *arena, Assets *assets, const char *path) {
    const char *text = assets_read_text(assets, &(Diag){.arena = arena}, path, NO_LOC, &path);
    return text && !is_table_file(path) ? import_advice(arena, path, text) : NULL;
}

const Source *source_load_partly(Arena *arena, Diag *diag, Assets *assets, const char *path) {
    Diag faults = {.arena = arena};
    Source *source = NEW(arena, Source);
    Loader loader = {arena, &faults, assets, source, .digests = {.arena = arena}};
    source->main = load_unit(&loader, path, NO_LOC, false);
    source->hash = digest(arena, buf_text(&loader.digests));
    const char *advice = source->main ? advice_for(arena, assets, path) : NULL;
    if (advice)
        diag_add(diag, (Message){{path, 0}, faults.errors > 0, advice});
    if (!advice || !faults.errors)
        diag_merge(diag, &faults);
    return advice && faults.errors ? NULL : source;
}

const Source *source_load(Arena *arena, Diag *diag, Assets *assets, const char *path) {
    size_t errors = diag->errors;
    const Source *source = source_load_partly(arena, diag, assets, path);
    return diag->errors == errors ? source : NULL;
}

const Value *source_front_matter(const Source *source) {
    return source->main->front_matter;
}

const Catalogue *source_tables(const Source *source) {
    static const Catalogue none;
    return source->main ? &source->main->catalogue : &none;
}

const Params *source_params(const Source *source) {
    static const Params none;
    return source->main ? &source->main->params : &none;
}

const char *source_hash(const Source *source) {
    return source->hash;
}
