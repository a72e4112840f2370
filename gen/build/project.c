#include "build/project.h"

#include "build/disclose.h"
#include "build/locate.h"
#include "build/origin.h"
#include "build/sketch.h"
#include "build/typeset.h"
#include "doc/picture_name.h"
#include "draw/image/shareable.h"
#include "roll/generator/solved_deals.h"

static const char *const LOOK_KEYS[] = {"template", "theme", "paper", "line-breaks"};

static bool load_source(Arena *arena, Diag *diag, Project *project, const char *path) {
    project->text_files = locate_assets(arena, project->request, path);
    project->source = source_load(arena, diag, project->text_files, path);
    return project->source;
}

static void refuse_source(Arena *arena, Diag *diag, const Project *project) {
    const BuildRequest *request = project->request;
    const char *path = project->saved.instance->path;
    SrcLoc loc = {project->path, 0};
    if (!host_has_file(request->host, path))
        diag_error(diag, loc,
                   "cannot change this record: the source '%s' is not found from this folder",
                   path);
    else if (!request->refresh)
        diag_error(diag, loc,
                   "cannot change this record: the source '%s' has changed since it was saved; add "
                   "⟦refresh⟧ to carry its results over",
                   path);
    else
        diag_error(diag, loc,
                   "'%s' is too unlike the source that this record was rolled from, so it is not "
                   "read; if it is that source, pass ⟦allow %s⟧",
                   path, str_shell_word(arena, path_folder(arena, path)));
}

static bool asks_for_change(const BuildRequest *request) {
    return request->roll.seed || request->roll.params || request->roll.changes.count ||
           request->avoid.count || request->refresh || request->copies;
}

bool project_is_changed(const Project *project) {
    return asks_for_change(project->request) || project->request->name;
}

/* See origin.h. A lean record needs its source even to be printed, for the folder's pictures. */
static bool load_saved_source(Arena *arena, Diag *diag, Project *project) {
    const BuildRequest *request = project->request;
    const Instance *saved = project->saved.instance;
    if (!asks_for_change(request) && !project->saved.is_lean)
        return true;
    Diag faults = {.arena = arena};
    bool is_same = load_source(arena, &faults, project, saved->path) &&
                   str_eq(source_hash(project->source), saved->source_hash);
    if (is_same || (request->refresh && host_has_file(request->host, saved->path) &&
                    origin_may_read(arena, request, &project->saved))) {
        diag_merge(diag, &faults);
        return project->source;
    }
    project->source = NULL;
    project->text_files = NULL;
    if (asks_for_change(request))
        refuse_source(arena, diag, project);
    return !asks_for_change(request);
}

static bool read_avoided(Arena *arena, Diag *diag, Project *project) {
    const BuildRequest *request = project->request;
    project->roll = request->roll;
    project->roll.earlier = project->saved.instance;
    for (size_t i = 0; i < request->avoid.count; i++) {
        const char *path = request->avoid.items[i];
        Record other = {0};
        if (locate_takes_seed(path)) {
            diag_error(diag, (SrcLoc){path, 0},
                       "⟦avoid⟧ takes a saved record, which ends in .json");
            return false;
        }
        if (!origin_read_record(arena, diag, request, path, &other))
            return false;
        VEC_PUSH(arena, &project->roll.avoid, other.instance);
    }
    return true;
}

bool project_open(Arena *arena, Diag *diag, const BuildRequest *request, Project *project) {
    *project = (Project){.request = request,
                         .path = locate_path(request->host, arena, diag, request->source)};
    if (!project->path)
        return false;
    bool is_source = locate_takes_seed(project->path);
    if ((is_source || request->copies) && !request->roll.seed) {
        diag_error(diag, (SrcLoc){project->path, 0}, "a %s needs a ⟦seed⟧ to be rolled",
                   is_source ? "source" : "print run");
        return false;
    }
    if (is_source && request->refresh) {
        diag_error(
            diag, (SrcLoc){project->path, 0},
            "⟦refresh⟧ carries a record's results over, so build the record, not its source");
        return false;
    }
    bool is_open = is_source
                       ? load_source(arena, diag, project, project->path)
                       : origin_read_record(arena, diag, request, project->path, &project->saved) &&
                             load_saved_source(arena, diag, project);
    if (!is_open || !read_avoided(arena, diag, project))
        return false;
    project->name = request->name ? request->name : project->saved.name;
    project->fonts = fonts_new(request->host, arena);

    const char *given[] = {request->template, request->theme, request->paper, request->line_breaks};
    project->look = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < COUNT_OF(LOOK_KEYS); i++) {
        const char *text =
            given[i] ? given[i] : value_text(project->saved.look, LOOK_KEYS[i], NULL);
        if (text)
            value_set_text(arena, project->look, LOOK_KEYS[i], text);
    }
    return true;
}

/* A picture that was found by its name is saved under the path that the text gave it. */
static bool is_readable(Assets *assets, const char *path) {
    const char *why;
    if (host_has_file(assets->host, path))
        return assets_resolve(assets, path, NO_LOC, &why);
    return picture_name_is_printable(path) && assets_search(assets, path_name(path), NO_LOC).count;
}

/* With a record's own files, but for those that are to be read afresh from the source's folder. */
static Assets *typesetting_assets(Arena *arena, const Project *project) {
    const BuildRequest *request = project->request;
    const Instance *saved = project->saved.instance;
    const char *path = saved && project->source ? saved->path : project->path;
    Assets *assets = locate_typesetting_assets(arena, project->request, path);
    for (size_t i = 0; saved && i < project->saved.assets->used.count; i++) {
        const Asset *asset = project->saved.assets->used.items[i];
        bool is_at_hand = (request->refresh || request->is_lean) && project->source &&
                          is_readable(assets, asset->path);
        if (!is_at_hand)
            assets_put(assets, asset->path, asset->bytes);
    }
    return assets;
}

/* Judging a parameter takes more passes, so it is put off where it can be. A whole record keeps the
 * decision, since it may be built for players when the source is gone. */
static bool needs_disclosure(const BuildRequest *request, const Instance *instance) {
    bool is_for_players = request_is_for_players(request, instance);
    if (instance_is_adjusted(instance))
        return is_for_players && !request->is_preview;
    return value_count(instance->request.params) &&
           (is_for_players || (request_formats(request) & FORMAT_JSON && !request->is_lean));
}

static const Instance *with_disclosure(Arena *arena, const Project *project,
                                       const Instance *instance) {
    if (!instance || instance->disclosure || !needs_disclosure(project->request, instance))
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
    for (size_t i = 0; i < project->request->avoid.count; i++)
        VEC_PUSH(arena, &paths, project->request->avoid.items[i]);
    add_paths(arena, &paths, project->text_files);
    add_paths(arena, &paths, record ? record->assets : NULL);
    return paths;
}

/* Whatever prints or exports the text looks for this setting in front matter. */
static const Instance *with_line_breaks(Arena *arena, const Value *look, const Instance *instance) {
    const char *given = value_text(look, "line-breaks", NULL);
    if (!instance || !given)
        return instance;
    Value *front = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(instance->front_matter); i++)
        VEC_PUSH(arena, &front->entries, instance->front_matter->entries.items[i]);
    value_set_text(arena, front, "line-breaks", given);
    Instance *changed = arena_copy(arena, instance, sizeof *instance);
    changed->front_matter = front;
    return changed;
}

static void forget_deals(void *solved) {
    solved_deals_forget(solved);
}

Record project_roll(Arena *arena, Diag *diag, const Project *project, const char *seed) {
    RollRequest roll = project->roll;
    roll.seed = seed;
    if (!roll.solved_deals) {
        roll.solved_deals = NEW(arena, SolvedDeals);
        arena_defer(arena, forget_deals, roll.solved_deals);
    }
    const Instance *instance = project->source ? instance_roll(arena, diag, project->source, &roll)
                                               : project->saved.instance;
    return (Record){
        with_line_breaks(arena, project->look, with_disclosure(arena, project, instance)),
        project->look,
        typesetting_assets(arena, project),
        project->name,
        project->saved.sketch,
        .is_lean = project->source ? project->request->is_lean : project->saved.is_lean};
}

static bool is_from_record(const Project *project, const Asset *asset) {
    const Asset *saved =
        project->saved.assets ? hash_get(&project->saved.assets->by_path, asset->path) : NULL;
    return saved && saved->bytes.data == asset->bytes.data;
}

/* Bundled templates and themes are left out, so that a record gains by their later mends. */
Bytes project_record_bytes(Arena *arena, const Project *project, const Record *record) {
    Record kept = *record;
    if (project->source)
        kept.sketch = sketch_of(arena, project->text_files->used.items[0]->bytes.data);
    kept.kept_of = bitmap_without_notes;
    kept.assets = &(Assets){.arena = arena, .host = project->request->host};
    for (size_t i = 0; i < record->assets->used.count; i++) {
        const Asset *asset = record->assets->used.items[i];
        if (!str_starts(asset->path, DATA_PREFIX "templates/") &&
            (!record->is_lean || is_from_record(project, asset)))
            assets_put(kept.assets, asset->path, asset->bytes);
    }
    return record_write(arena, &kept);
}

Build project_build(Arena *arena, Diag *diag, const Project *project, const char *seed,
                    const char *name) {
    Record record = project_roll(arena, diag, project, seed);
    record.name = name;
    Build build = record.instance ? typeset_instance(arena, diag, project, &record) : (Build){0};
    build.instance = record.instance;
    build.read = project_files(arena, project, &record);
    return build;
}
