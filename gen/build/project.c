#include "build/project.h"

#include "build/disclose.h"
#include "build/locate.h"
#include "build/typeset.h"
#include "draw/shareable.h"
#include "table/import/import.h"
#include "text/hyphenation.h"

static const char *const LOOK_KEYS[] = {"template", "theme", "paper"};

static bool read_record(Arena *arena, Diag *diag, Project *project) {
    const BuildRequest *request = project->request;
    SrcLoc loc = {project->path, 0};
    const char *why = NULL;
    /* A record carries its images, and any that was saved must open. */
    Bytes json = host_read(request->host, arena, project->path, SIZE_MAX, &why);
    if (!json.data) {
        diag_error(diag, loc, "cannot read the file: %s", why);
        return false;
    }
    Diag faults = {.arena = arena};
    project->saved.assets = locate_assets(arena, request, project->path);
    if (!record_read(arena, &faults, project->path, json, &project->saved)) {
        const char *advice = import_advice(arena, project->path, json.data);
        if (advice)
            diag_error(diag, loc, "%s", advice);
        else
            diag_merge(diag, &faults);
        return false;
    }
    diag_merge(diag, &faults);
    if (request->roll.seed || request->roll.params || request->copies) {
        diag_error(diag, loc,
                   "a record is already rolled, so it takes no ⟦seed⟧, ⟦set⟧ or ⟦copies⟧; build "
                   "its source instead");
        return false;
    }
    return true;
}

static bool load_source(Arena *arena, Diag *diag, Project *project, const char *path) {
    project->text_files = locate_assets(arena, project->request, path);
    project->source = source_load(arena, diag, project->text_files, path);
    return project->source;
}

/* The record names its source, but anyone can write a record: the source is used, and its faults
 * shown, only if it proves to be the very text that was rolled. */
static bool load_saved_source(Arena *arena, Diag *diag, Project *project) {
    const Instance *saved = project->saved.instance;
    if (load_source(arena, &(Diag){.arena = arena}, project, saved->path) &&
        str_eq(source_hash(project->source), saved->source_hash))
        return true;
    diag_error(diag, (SrcLoc){project->path, 0},
               "cannot reroll: the source '%s' %s; build the source with ⟦seed %s⟧ instead",
               saved->path,
               host_has_file(project->request->host, saved->path)
                   ? "has changed since this record was saved"
                   : "is not found from this folder",
               str_shell_word(arena, saved->request.seed));
    return false;
}

bool project_open(Arena *arena, Diag *diag, const BuildRequest *request, Project *project) {
    *project = (Project){.request = request,
                         .path = locate_path(request->host, arena, diag, request->source)};
    if (!project->path)
        return false;
    if (locate_takes_seed(project->path)) {
        if (!request->roll.seed) {
            diag_error(diag, (SrcLoc){project->path, 0}, "a source needs a ⟦seed⟧ to be rolled");
            return false;
        }
        if (!load_source(arena, diag, project, project->path))
            return false;
    } else if (!read_record(arena, diag, project) ||
               (request->roll.changes.count && !load_saved_source(arena, diag, project))) {
        return false;
    }
    const Value *front = project->source ? source_front_matter(project->source)
                                         : project->saved.instance->front_matter;
    project->fonts = fonts_new(request->host, arena);
    if (request_formats(request) & FORMAT_PDF)
        hyphenation_preload(project->fonts, value_text(front, "language", "en"));

    const char *given[] = {request->template, request->theme, request->paper};
    project->look = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < COUNT_OF(LOOK_KEYS); i++) {
        const char *text =
            given[i] ? given[i] : value_text(project->saved.look, LOOK_KEYS[i], NULL);
        if (text)
            value_set_text(arena, project->look, LOOK_KEYS[i], text);
    }
    return true;
}

static Assets *typesetting_assets(Arena *arena, const Project *project) {
    const Instance *saved = project->saved.instance;
    const char *path = saved && project->source ? saved->path : project->path;
    Assets *assets = locate_typesetting_assets(arena, project->request, path);
    for (size_t i = 0; saved && i < project->saved.assets->used.count; i++) {
        const Asset *asset = project->saved.assets->used.items[i];
        assets_put(assets, asset->path, asset->bytes);
    }
    return assets;
}

/* With the files that typesetting it may read. On bad input, leaves `instance` NULL. */
static Record roll_record(Arena *arena, Diag *diag, const Project *project, const char *seed) {
    const BuildRequest *request = project->request;
    const Instance *saved = project->saved.instance;
    Record record = {saved, project->look, typesetting_assets(arena, project)};
    if (!project->source)
        return record;

    RollRequest roll = {.seed = saved ? saved->request.seed : seed,
                        .params = saved ? saved->request.params : request->roll.params};
    for (size_t i = 0; saved && i < saved->request.changes.count; i++)
        VEC_PUSH(arena, &roll.changes, saved->request.changes.items[i]);
    for (size_t i = 0; i < request->roll.changes.count; i++)
        VEC_PUSH(arena, &roll.changes, request->roll.changes.items[i]);
    record.instance = instance_roll(arena, diag, project->source, &roll);
    return record;
}

/* A record keeps the decision, since it may be built for players when the source is gone. */
static const Instance *with_disclosure(Arena *arena, const Project *project,
                                       const Instance *instance) {
    const BuildRequest *request = project->request;
    if (!instance || instance->disclosure || !value_count(instance->request.params) ||
        !(request_is_for_players(request, instance) || request_formats(request) & FORMAT_JSON))
        return instance;
    Instance *decided = arena_copy(arena, instance, sizeof *instance);
    /* Assets of its own, or the record would carry the pictures of other rolls. */
    decided->disclosure =
        disclose_params(arena, project->source, instance, typesetting_assets(arena, project));
    return decided;
}

static void add_paths(Arena *arena, Strings *paths, const Assets *assets) {
    for (size_t i = 0; assets && i < assets->used.count; i++)
        VEC_PUSH(arena, paths, assets->used.items[i]->path);
    for (size_t i = 0; assets && i < assets->missing.count; i++)
        VEC_PUSH(arena, paths, assets->missing.items[i]);
}

Strings project_files(Arena *arena, const Project *project, const Record *record) {
    Strings paths = {0};
    if (project->path)
        VEC_PUSH(arena, &paths, project->path);
    add_paths(arena, &paths, project->text_files);
    add_paths(arena, &paths, record ? record->assets : NULL);
    return paths;
}

Record project_roll(Arena *arena, Diag *diag, const Project *project, const char *seed) {
    Record record = roll_record(arena, diag, project, seed);
    record.instance = with_disclosure(arena, project, record.instance);
    return record;
}

/* Bundled templates and themes are left out, so that a record gains by their later mends. */
Bytes project_record_bytes(Arena *arena, const Project *project, const Record *record) {
    Assets kept = {.arena = arena, .host = project->request->host};
    const Assets *read = record->assets;
    for (size_t i = 0; i < read->used.count; i++)
        if (!str_starts(read->used.items[i]->path, DATA_PREFIX "templates/"))
            assets_put(&kept, read->used.items[i]->path,
                       bitmap_without_notes(arena, read->used.items[i]));
    return record_write(arena, &(Record){record->instance, record->look, &kept});
}

Build project_build(Arena *arena, Diag *diag, const Project *project, const char *seed) {
    Record record = project_roll(arena, diag, project, seed);
    Build build = record.instance ? typeset_instance(arena, diag, project, &record) : (Build){0};
    build.instance = record.instance;
    build.read = project_files(arena, project, &record);
    return build;
}
