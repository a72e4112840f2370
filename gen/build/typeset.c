#include "build/typeset.h"

#include "build/art.h"
#include "build/locate.h"
#include "build/naming.h"
#include "build/pictures.h"
#include "doc/cover_layout.h"
#include "doc/read/parse.h"
#include "draw/image/shareable.h"
#include "export/players.h"
#include "html/html.h"
#include "pdf/pdf.h"
#include "tabletop/maps.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    const Project *project;
    const Record *record;
    unsigned formats;
    LayoutJob job;
    Build result;
    Parsed parsed;
    bool has_maps[2]; /* the players' is the second */
} Work;

typedef struct {
    const char *text; /* NULL if nothing gives it */
    SrcLoc loc;
} Setting;

/* The request, then the record, then front matter. */
static Setting setting(const Work *work, const char *key) {
    const char *given = value_text(work->record->look, key, NULL);
    if (given)
        return (Setting){given, NO_LOC};
    const Value *front = work->record->instance->front_matter;
    given = value_text(front, key, NULL);
    return (Setting){given, given ? value_get(front, key)->loc : NO_LOC};
}

/* Front matter names a file from its own folder. */
static const char *look_name(const Work *work, Setting given, const char *loaded) {
    if (!given.text || !(path_has_extension(given.text, ".xml") || strchr(given.text, '/')))
        return loaded;
    return given.loc.file
               ? path_join(work->arena, path_folder(work->arena, given.loc.file), given.text)
               : given.text;
}

static bool choose_look(Work *work) {
    Assets *assets = work->record->assets;
    SrcLoc source = {work->record->instance->path, 0};
    Setting template = setting(work, "template"), theme = setting(work, "theme"),
            paper = setting(work, "paper");
    const Value *front = work->record->instance->front_matter;
    LayoutJob *job = &work->job;
    *job = (LayoutJob){.fonts = work->project->fonts, .assets = assets};
    job->template =
        template_load(work->arena, work->diag, assets, template.text, template.loc, source, front);
    job->theme = theme_load(work->arena, work->diag, assets, theme.text, theme.loc, source, front);
    if (!job->template || !job->theme)
        return false;
    work->result.look = (Look){look_name(work, template, job->template->name),
                               look_name(work, theme, job->theme->name),
                               paper.text ? paper.text : job->template->paper_name};
    job->paper = job->template->paper;
    if (!paper.text || units_paper(paper.text, &job->paper))
        return true;
    diag_error(work->diag, paper.loc, "paper '%s' is not one of " PAPER_CHOICES, paper.text);
    return false;
}

static const char *edition_stem(const Work *work, Edition edition) {
    return naming_stem(work->arena, work->record, edition, work->record->instance->request.seed,
                       "");
}

static BuiltFile *add_file(Work *work, Edition edition, const char *suffix, Bytes bytes) {
    const char *path = str_format(work->arena, "%s%s", edition_stem(work, edition), suffix);
    VEC_PUSH(work->arena, &work->result.files,
             (BuiltFile){.path = path, .bytes = bytes, .edition = edition});
    return &VEC_LAST(&work->result.files);
}

static void add_pdf(Work *work, Edition edition, PressFile made) {
    Pages *pages = arena_copy(work->arena, made.pages, sizeof *pages);
    pages->epoch = work->project->request->epoch;
    const PdfParts *parts = NULL;
    Bytes pdf = {0};
    if (!work->project->request->is_preview)
        pdf = pdf_write(work->arena, work->diag, pages,
                        work->project->request->merge ? &parts : NULL);
    BuiltFile *file = add_file(work, edition, made.suffix, pdf);
    file->parts = parts;
    file->pages = pages;
    file->suffix = made.suffix;
}

static void add_pictures(Work *work, Edition edition, BuiltFiles files) {
    for (size_t i = 0; i < files.count; i++)
        add_file(work, edition, files.items[i].path, files.items[i].bytes)->about =
            files.items[i].about;
}

static void add_press_files(Work *work, Edition edition) {
    const BuildRequest *request = work->project->request;
    PressOptions press = request->press;
    /* The players' few pages are no book, and go to a vendor only when asked for by name. */
    if (edition == EDITION_PLAYER && request->editions == EDITIONS_OF_SOURCE) {
        press = press.vendor ? (PressOptions){.saves_ink = press.saves_ink} : press;
        press.shop = press.test_sheet = false;
    }
    PressRun run = press_run(work->arena, work->diag, &work->job, &press);
    for (size_t i = 0; i < run.files.count && work->formats & FORMAT_PDF; i++) {
        PressFile made = run.files.items[i];
        if (made.pages)
            add_pdf(work, edition, made);
        else
            add_file(work, edition, made.suffix, made.bytes);
    }
    if (!work->result.advice.count && work->formats & FORMAT_PDF)
        work->result.advice = run.advice;
    if (run.files.count && work->formats & FORMAT_PNG)
        add_pictures(
            work, edition,
            pictures_of_pages(work->arena, work->diag, run.files.items[0].pages, request->ppi));
}

static void add_maps(Work *work, Edition edition) {
    const LayoutJob *job = &work->job;
    Arena *scratch = arena_new();
    Maps maps = maps_find(scratch, work->diag, job->doc, job->theme, job->fonts, job->assets);
    work->has_maps[edition == EDITION_PLAYER] = maps.count;
    add_pictures(work, edition,
                 pictures_of_maps(work->arena, work->diag, &maps, work->project->request->grid));
    arena_free(scratch);
}

/* Fails the build only if that leaves nothing to write. */
static void report_missing_maps(Work *work, bool for_gm, bool for_players) {
    const char *fault =
        for_gm && !work->has_maps[0] && !work->has_maps[1]
            ? "this zine has no map for a virtual tabletop, which takes a dungeon, geomorph or "
              "hexmap figure; for a picture of each page, use ⟦format png⟧"
        : for_players && !work->has_maps[1]
            ? "the players' edition has no whole map, so show them the referee's under fog; a "
              "figure outside {{gm}} with 'tabletop: only' would give it one"
            : NULL;
    if (fault)
        diag_add(work->diag, (Message){{work->record->instance->path, 0},
                                       work->formats == FORMAT_VTT && !work->result.files.count,
                                       fault});
}

static void add_markdown(Work *work, Edition edition) {
    const char *stem = edition_stem(work, edition);
    ExportedFiles files = edition == EDITION_PLAYER
                              ? export_for_players(work->arena, work->diag, work->record, stem)
                              : record_export_markdown(work->arena, work->record, stem);
    for (size_t i = 0; i < files.count; i++)
        VEC_PUSH(work->arena, &work->result.files,
                 (BuiltFile){.path = files.items[i].path,
                             .bytes = bitmap_without_notes(work->arena, &files.items[i]),
                             .edition = edition});
}

/* A handout has its title at its head, and is one sheet, so it takes no lettered cover unless it
 * is folded. */
static const Value *front_for_template(const Work *work, const Value *front) {
    const Template *template = work->job.template;
    if (template->max_pages != 1 || template->title == TITLE_COVER ||
        work->project->request->press.impose ||
        cover_layout_of(front, "cover-layout") != COVER_LETTERED)
        return front;
    Value *bare = value_new(work->arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(front); i++)
        if (!str_eq(front->entries.items[i].key, "cover-layout"))
            VEC_PUSH(work->arena, &bare->entries, front->entries.items[i]);
    return bare;
}

static const Doc *parse(const Work *work, Diag *diag, const Manuscript *rolled) {
    Manuscript *manuscript = arena_copy(work->arena, rolled, sizeof *rolled);
    manuscript->look = work->record->look;
    manuscript->front_matter = front_for_template(work, rolled->front_matter);
    return doc_parse(work->arena, diag, work->job.assets, manuscript, work->job.theme);
}

/* What the page can roll is marked in a second reading, so that the marks can alter no PDF. */
static const Doc *doc_for_screen(const Work *work, Edition edition) {
    if (!work->job.doc->has_picks)
        return work->job.doc;
    const Doc *doc = parse(work, &(Diag){.arena = work->arena},
                           instance_screen_manuscript(work->arena, work->record->instance, edition,
                                                      work->job.template->form));
    return doc ? doc : work->job.doc;
}

static void add_edition(Work *work, Edition edition) {
    if (!(work->formats & (FORMAT_PDF | FORMAT_HTML | FORMAT_PNG | FORMAT_VTT)))
        return;
    LayoutJob *job = &work->job;
    const Manuscript *rolled =
        (work->project->request->is_preview ? instance_traced_manuscript : instance_manuscript)(
            work->arena, work->record->instance, edition, job->template->form);
    size_t errors = work->diag->errors;
    job->doc = parse(work, work->diag, rolled);
    work->parsed.form = job->template->form;
    *(edition == EDITION_PLAYER ? &work->parsed.for_players : &work->parsed.for_gm) = true;
    work->result.offers_maps |= job->doc && maps_are_likely(job->doc);
    if (job->doc && work->formats & FORMAT_VTT)
        add_maps(work, edition);
    else if (job->doc)
        maps_check_unprinted(work->diag, job->doc);
    if (job->doc && work->formats & (FORMAT_PDF | FORMAT_PNG) && work->diag->errors == errors)
        add_press_files(work, edition);
    if (job->doc && work->formats & FORMAT_HTML && work->diag->errors == errors)
        add_file(work, edition, ".html",
                 html_write(work->arena, work->diag,
                            &(HtmlJob){doc_for_screen(work, edition), job->theme, job->fonts,
                                       job->assets, job->template->form == FORM_SHORT}));
}

static void add_record(Work *work) {
    BuiltFile *file = add_file(work, EDITION_GM, ".json",
                               project_record_bytes(work->arena, work->project, work->record));
    if (!work->record->name)
        return;
    file->instance = work->record->instance;
    file->built_from = work->project->path;
}

Build typeset_instance(Arena *arena, Diag *diag, const Project *project, const Record *record) {
    const BuildRequest *request = project->request;
    const Instance *instance = record->instance;
    Work work = {arena, diag, project, record, .formats = request_formats(request)};
    size_t errors = diag->errors;
    if (!choose_look(&work))
        return (Build){0};

    bool for_gm = request->editions != EDITIONS_PLAYER;
    if (for_gm)
        add_edition(&work, instance->has_editions ? EDITION_GM : EDITION_ONLY_ONE);
    if (request_is_for_players(request, instance))
        add_edition(&work, EDITION_PLAYER);
    if (work.formats & FORMAT_VTT && diag->errors == errors)
        report_missing_maps(&work, for_gm, request_is_for_players(request, instance));
    if (diag->errors > errors)
        return (Build){0};

    if (work.formats & (FORMAT_MD | FORMAT_JSON))
        art_read_all(record, work.job.theme, project->fonts, work.parsed);
    if (work.formats & FORMAT_MD)
        add_markdown(&work, for_gm ? EDITION_GM : EDITION_PLAYER);
    /* A record that is only typeset again needs no second copy. */
    bool is_from_record =
        !locate_takes_seed(project->path) && !project_is_changed(project) && !request->formats;
    if (work.formats & FORMAT_JSON && !is_from_record)
        add_record(&work);
    return diag->errors == errors ? work.result : (Build){0};
}
