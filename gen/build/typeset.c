#include "build/typeset.h"

#include "build/naming.h"
#include "cli/disk.h"
#include "cli/options.h"
#include "html/html.h"
#include "pdf/pdf.h"

#include <strings.h>

typedef struct {
    Arena *arena;
    Diag *diag;
    const Project *project;
    const Record *record;
    unsigned formats;
    LayoutJob job;
    Typeset result;
} Work;

typedef struct {
    const char *text; /* NULL if nothing gives it */
    SrcLoc loc;
} Setting;

/* The command line, then the record, then front matter. */
static Setting setting(const Work *work, const char *key) {
    const char *given = value_text(work->record->look, key, NULL);
    if (given)
        return (Setting){given, NO_LOC};
    const Value *front = work->record->instance->front_matter;
    given = value_text(front, key, NULL);
    return (Setting){given, given ? value_get(front, key)->loc : NO_LOC};
}

static bool choose_look(Work *work) {
    Assets *assets = work->record->assets;
    SrcLoc source = {work->record->instance->path, 0};
    Setting template = setting(work, "template"), theme = setting(work, "theme"),
            paper = setting(work, "paper");
    LayoutJob *job = &work->job;
    *job = (LayoutJob){.fonts = work->project->fonts, .assets = assets};
    job->template =
        template_load(work->arena, work->diag, assets, template.text, template.loc, source);
    job->theme = theme_load(work->arena, work->diag, assets, theme.text, theme.loc, source);
    if (!job->template || !job->theme)
        return false;
    job->paper = job->template->paper;
    if (!paper.text || units_paper(paper.text, &job->paper))
        return true;
    diag_error(work->diag, paper.loc, "paper '%s' is not one of " PAPER_CHOICES, paper.text);
    return false;
}

static const char *edition_stem(const Work *work, Edition edition) {
    return str_format(work->arena, "%s%s", work->result.stem,
                      edition == EDITION_PLAYER ? ".player" : "");
}

static void add_file(Work *work, Edition edition, const char *suffix, Bytes bytes) {
    const char *name = str_format(work->arena, "%s%s", edition_stem(work, edition), suffix);
    VEC_PUSH(work->arena, &work->result.files, (Asset){name, bytes});
}

static void add_pdfs(Work *work, Edition edition) {
    const Options *options = work->project->options;
    PressOptions press = options->press;
    /* The players' few pages are no book, and go to a vendor only when asked for by name. */
    if (edition == EDITION_PLAYER && !options->edition) {
        press = press.vendor ? (PressOptions){0} : press;
        press.shop = press.test_sheet = false;
    }
    PressRun run = press_run(work->arena, work->diag, &work->job, &press);
    for (size_t i = 0; i < run.files.count; i++) {
        PressFile file = run.files.items[i];
        add_file(work, edition, file.suffix,
                 file.pages ? pdf_write(work->arena, work->diag, file.pages) : file.bytes);
    }
    if (!work->result.advice.count)
        work->result.advice = run.advice;
}

static void add_markdown(Work *work, Edition edition) {
    ExportedFiles files =
        record_export_markdown(work->arena, work->record, edition_stem(work, edition), edition);
    for (size_t i = 0; i < files.count; i++)
        VEC_PUSH(work->arena, &work->result.files, files.items[i]);
}

static void add_edition(Work *work, Edition edition) {
    if (!(work->formats & (FORMAT_PDF | FORMAT_HTML)))
        return;
    LayoutJob *job = &work->job;
    const Manuscript *manuscript =
        instance_manuscript(work->arena, work->record->instance, edition, job->template->form);
    size_t errors = work->diag->errors;
    job->doc = doc_parse(work->arena, work->diag, job->assets, manuscript, job->theme->typefaces);
    if (job->doc && work->formats & FORMAT_PDF)
        add_pdfs(work, edition);
    if (job->doc && work->formats & FORMAT_HTML && work->diag->errors == errors)
        add_file(work, edition, ".html",
                 html_write(work->arena, work->diag,
                            &(HtmlJob){job->doc, job->theme, job->fonts, job->assets}));
}

static bool may_have_art(const char *markdown) {
    for (const char *tag = markdown; (tag = strchr(tag, '<')); tag++)
        if (!strncasecmp(tag, "<img", strlen("<img")))
            return true;
    return strstr(markdown, "![") || strstr(markdown, "figure ");
}

/* Faults in the text are for a build of that edition to report. */
static void read_art(const Work *work, Edition edition, Form form) {
    Diag unheard = {.arena = arena_new()};
    const Manuscript *manuscript =
        instance_manuscript(unheard.arena, work->record->instance, edition, form);
    if (may_have_art(manuscript->markdown))
        doc_parse(unheard.arena, &unheard, work->record->assets, manuscript, NULL);
    arena_free(unheard.arena);
}

/* A cover is an image's path, or a figure whose settings may name motifs. */
static void read_cover_art(Assets *assets, const Value *value, SrcLoc source, bool is_whole) {
    const char *why;
    if (value && value->text && (is_whole || path_has_extension(value->text, ".svg")))
        assets_read(assets, value->text, source, &why);
    for (size_t i = 0; i < value_count(value); i++)
        read_cover_art(assets, value_at(value, i), source, false);
}

/* A record can be built in any edition, form and format, so it needs the art of those not built
 * now. */
static void read_all_art(const Work *work) {
    const Instance *instance = work->record->instance;
    SrcLoc source = {instance->path, 0};
    read_cover_art(work->record->assets, value_get(instance->front_matter, "cover"), source, true);
    html_read_overrides(work->record->assets, source);
    read_art(work, EDITION_GM, FORM_FULL);
    read_art(work, EDITION_GM, FORM_SHORT);
    if (instance->has_editions) {
        read_art(work, EDITION_PLAYER, FORM_FULL);
        read_art(work, EDITION_PLAYER, FORM_SHORT);
    }
}

/* Bundled templates and themes are left out, so that a record gains by their later mends. */
static Bytes record_bytes(const Work *work) {
    Assets kept = {.arena = work->arena, .host = &DISK};
    const Assets *read = work->record->assets;
    for (size_t i = 0; i < read->used.count; i++)
        if (!str_starts(read->used.items[i]->path, DATA_PREFIX "templates/"))
            assets_put(&kept, read->used.items[i]->path, read->used.items[i]->bytes);
    return record_write(work->arena, &(Record){work->record->instance, work->record->look, &kept});
}

Typeset typeset_instance(Arena *arena, Diag *diag, const Project *project, const Record *record) {
    const Options *options = project->options;
    const Instance *instance = record->instance;
    Work work = {arena,
                 diag,
                 project,
                 record,
                 options_formats(options),
                 .result.stem =
                     naming_stem(arena, instance->name, &instance->request, record->look)};
    size_t errors = diag->errors;
    if (!choose_look(&work))
        return (Typeset){0};

    bool for_gm = !str_eq(options->edition, "player");
    if (for_gm)
        add_edition(&work, instance->has_editions ? EDITION_GM : EDITION_ONLY_ONE);
    if (options->edition ? !str_eq(options->edition, "gm") : instance->has_editions)
        add_edition(&work, EDITION_PLAYER);
    if (diag->errors > errors)
        return (Typeset){0};

    if (work.formats & (FORMAT_MD | FORMAT_JSON))
        read_all_art(&work);
    if (work.formats & FORMAT_MD)
        add_markdown(&work, for_gm ? EDITION_GM : EDITION_PLAYER);
    /* A record that is only typeset again needs no second copy. */
    bool is_from_record = !project->source && !options->format;
    if (work.formats & FORMAT_JSON && !is_from_record)
        add_file(&work, EDITION_GM, ".json", record_bytes(&work));
    return diag->errors == errors ? work.result : (Typeset){0};
}
