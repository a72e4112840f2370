#include "export/players.h"

#include "doc/read/parse.h"
#include "export/writer.h"
#include "roll/source/loader.h"
#include "roll/text/yaml_text.h"

/* Keys that are printed or shape the pages, besides those that the Doc gives. */
static const char *const KEPT_KEYS[] = {"publisher", "date",  "isbn",      "notice",
                                        "columns",   "pages", "back-cover"};

static Value *front_matter(Arena *arena, const Instance *instance, const Doc *doc,
                           const char *title, bool is_titled) {
    const Value *given = instance->front_matter;
    Value *front = value_new(arena, VALUE_MAP);
    escape_set_key(arena, front, "title", title);
    escape_set_key(arena, front, "subtitle", is_titled ? doc->subtitle : NULL);
    escape_set_key(arena, front, "author", doc->author);
    escape_set_key(arena, front, "footer", doc->footer);
    escape_set_key(arena, front, "language", language_is_given(given) ? doc->language : NULL);
    if (value_count(value_get(given, "words")))
        value_set(arena, front, "words", language_own_phrases(arena, doc->words));
    escape_set_key(arena, front, "licence",
                   value_text(given, "licence", value_text(given, "license", NULL)));
    for (size_t i = 0; i < COUNT_OF(KEPT_KEYS); i++)
        escape_set_key(arena, front, KEPT_KEYS[i], value_text(given, KEPT_KEYS[i], NULL));
    escape_set_key(arena, front, "stamp", doc->is_stamped ? NULL : "no");
    return front;
}

/* An opening heading that repeats the title is taken for it, so one that stayed needs another. */
static bool needs_title_heading(Arena *arena, const Doc *doc, const char *front_title) {
    const DocNode *first = doc->root->first;
    if (!front_title)
        return doc->titled;
    return first && first->kind == DOC_HEADING && first->number == 1 &&
           str_eq(doc_plain_text(arena, first), front_title);
}

static Strings write_form(Writer *writer, const Doc *doc, const char *front_title) {
    Arena *arena = writer->arena;
    Strings all = {0}, blocks = blocks_write(writer, doc);
    if (needs_title_heading(arena, doc, front_title))
        VEC_PUSH(arena, &all, escape_heading(arena, 1, escape_text(arena, doc->title)));
    for (size_t i = 0; i < blocks.count; i++)
        VEC_PUSH(arena, &all, blocks.items[i]);
    return all;
}

static const Doc *parse_form(Writer *writer, Diag *diag, const Instance *instance, Form form) {
    return doc_parse(writer->arena, diag, writer->assets,
                     instance_manuscript(writer->arena, instance, EDITION_PLAYER, form),
                     writer->theme);
}

/* Code and alt text may hold the noncharacters that mark a tag, and no source may. */
static const char *without_marks(Arena *arena, const char *text) {
    return str_replace(arena, str_replace(arena, text, MARK_OPEN, ""), MARK_CLOSE, "");
}

/* Without a `record`, it names no look. */
static const char *write_source(Writer *writer, const Instance *instance, const Record *record) {
    Arena *arena = writer->arena;
    size_t errors = writer->diag->errors;
    /* Few sources are written with the short form in mind, so its warnings would only puzzle. */
    Diag of_brief = {.arena = arena};
    const Doc *full = parse_form(writer, writer->diag, instance, FORM_FULL);
    const Doc *brief = parse_form(writer, &of_brief, instance, FORM_SHORT);
    if (!brief)
        diag_merge(writer->diag, &of_brief);
    if (!full || !brief)
        return NULL;

    bool share_title = full->titled && brief->titled && str_eq(full->title, brief->title);
    const char *title = share_title ? full->title : NULL;
    Value *front = front_matter(arena, instance, full, title, full->titled || brief->titled);
    if (record) {
        look_add(writer, record, front);
        writer->doc = full;
        cover_add(writer, full, front);
    }
    if (full->manuscript->credits.count)
        value_set(arena, front, "sources", credits_to_value(arena, &full->manuscript->credits));
    Buf text = {.arena = arena};
    buf_format(&text, "---\n%s---\n", yaml_write(arena, front, ""));

    Strings full_blocks = write_form(writer, full, title);
    Strings brief_blocks = write_form(writer, brief, title);
    buf_add(&text, forms_merge(arena, &full_blocks, &brief_blocks));
    return writer->diag->errors == errors ? without_marks(arena, text.text) : NULL;
}

ExportedFiles export_for_players(Arena *arena, Diag *diag, const Record *record, const char *stem) {
    Writer writer = {arena, diag, record->assets, .folder = str_format(arena, "%s.assets", stem)};
    VEC_PUSH(arena, &writer.files, (Asset){.path = str_format(arena, "%s.md", stem)});
    const char *text =
        look_load(&writer, record) ? write_source(&writer, record->instance, record) : NULL;
    if (!text)
        return (ExportedFiles){0};
    writer.files.items[0].bytes = (Bytes){text, strlen(text)};
    return writer.files;
}

const char *export_players_text(Arena *arena, const Instance *instance, Assets *assets) {
    Arena *scratch = arena_new();
    Writer writer = {scratch, &(Diag){.arena = scratch}, assets, .folder = "assets"};
    const char *text = write_source(&writer, instance, NULL);
    text = text ? str_copy(arena, text) : NULL;
    arena_free(scratch);
    return text;
}
