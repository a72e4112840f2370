#include "doc/read/parse.h"

#include "doc/read/reader.h"

static const char *front_text(Reader *reader, const char *key) {
    const Value *value = value_get(reader->manuscript->front_matter, key);
    if (!value)
        return NULL;
    /* Several authors are often written as a list. */
    Strings names = {0};
    for (size_t i = 0; value->kind == VALUE_LIST && i < value_count(value); i++)
        if (value_at(value, i)->text)
            VEC_PUSH(reader->arena, &names, value_at(value, i)->text);
    const char *text = str_one_line(
        reader->arena, value->text ? value->text : str_join(reader->arena, &names, ", "));
    if (!*text)
        return NULL;
    text = quotes_curl_text(reader->arena, reader->doc->words, text);
    if (reader->manuscript->is_traced)
        trace_front(reader, key, text);
    return text;
}

static bool is_chapter(const DocNode *node) {
    return node && node->kind == DOC_HEADING && node->number == 1;
}

static bool holds_only_text(const DocNode *node) {
    DOC_EACH_CHILD (child, node)
        if (child->kind > DOC_STRONG || !holds_only_text(child))
            return false;
    return true;
}

/* An opening heading is the title if it is the only chapter, or if it repeats the front matter. */
static void choose_title(Reader *reader) {
    Doc *doc = reader->doc;
    doc->title = front_text(reader, "title");
    DocNode *opening = doc->root->first;
    if (is_chapter(opening) && holds_only_text(opening)) {
        const char *heading = doc_plain_text(reader->arena, opening);
        bool is_alone = true;
        for (const DocNode *node = opening->next; node; node = node->next)
            is_alone &= !is_chapter(node);
        if (doc->title ? str_eq(doc->title, heading) : is_alone) {
            if (reader->manuscript->is_traced && !doc->title)
                trace_title_heading(reader, opening, heading);
            doc->title = heading;
            doc->root->first = opening->next;
            doc->root->last = opening->next ? doc->root->last : NULL;
        }
    }
    doc->titled = doc->title;
    doc->title = doc->titled ? doc->title : reader->manuscript->name;
}

/* "16", or "exactly 16". */
static void read_pages(Reader *reader) {
    Doc *doc = reader->doc;
    const Value *value = value_get(reader->manuscript->front_matter, "pages");
    if (!value || str_eq(value->text, ""))
        return;
    const char *text = value->text ? value->text : "";
    doc->has_exact_pages = str_starts(text, "exactly ");
    int64_t pages;
    if (str_to_integer(text + (doc->has_exact_pages ? strlen("exactly ") : 0), &pages) &&
        pages >= 1 && pages <= MAX_PAGES)
        doc->pages = (int)pages;
    else
        diag_error(reader->diag, doc_front_loc(doc, "pages"),
                   "front matter's 'pages' must be a whole number from 1 to %d, such as 16 or "
                   "'exactly 16'",
                   MAX_PAGES);
}

/* Any other `stamp` is the author's own note. */
static bool is_stamped(const Reader *reader) {
    static const char *const refusals[] = {"no", "false", "off", "none", NULL};
    const char *text = value_text(reader->manuscript->front_matter, "stamp", "yes");
    return !str_in_list(str_fold_case(reader->arena, text), refusals);
}

static const char *imprint(Arena *arena, const Language *words, const Manuscript *manuscript) {
    Strings parts = {0};
    if (manuscript->edition != EDITION_ONLY_ONE)
        VEC_PUSH(arena, &parts,
                 language_say(arena, words,
                              manuscript->edition == EDITION_GM ? "Referee’s edition"
                                                                : "Players’ edition"));
    if (manuscript->seed)
        VEC_PUSH(arena, &parts,
                 language_say(arena, words, "seed {seed}", str_one_line(arena, manuscript->seed)));
    return parts.count ? str_join(arena, &parts, " · ") : NULL;
}

const Doc *doc_parse(Arena *arena, Diag *diag, Assets *assets, const Manuscript *manuscript,
                     const Theme *theme) {
    size_t errors = diag->errors;
    Doc *doc = NEW(arena, Doc);
    Reader reader = {.arena = arena,
                     .diag = diag,
                     .assets = assets,
                     .manuscript = manuscript,
                     .theme = theme,
                     .doc = doc};
    doc->manuscript = manuscript;
    doc->language = language_tag(arena, diag, manuscript->front_matter);
    doc->words = language_load(arena, diag, assets->host, manuscript->front_matter);
    doc->root = reader_node(&reader, NULL, DOC_ROOT);
    walk_manuscript(&reader, doc->root);
    structure_blocks(&reader, doc->root);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        structure_blocks(&reader, (DocNode *)doc->footnotes.items[i]);
    rollable_settle(&reader);
    read_pages(&reader);
    if (diag->errors == errors)
        mentions_find(&reader);
    if (diag->errors > errors)
        return NULL;

    trace_tree(&reader);
    choose_title(&reader);
    doc->subtitle = front_text(&reader, "subtitle");
    doc->author = front_text(&reader, "author");
    doc->footer = front_text(&reader, "footer");
    doc->is_stamped = is_stamped(&reader);
    doc->imprint = doc->is_stamped ? imprint(arena, doc->words, manuscript) : NULL;
    credits_write(&reader);
    rolls_read(&reader);
    sections_mark(doc);
    gather_entries(&reader);
    rolls_attach(&reader);
    links_resolve(&reader);
    jumps_find(&reader);
    rolls_set_aside(&reader);
    index_write(&reader);
    return doc;
}

const Doc *doc_parse_blurb(Arena *arena, Diag *diag, Assets *assets, const Doc *zine) {
    const Value *given = zine->manuscript->front_matter;
    const char *key = value_text(given, "blurb", NULL) ? "blurb" : "description";
    Value *front = value_new(arena, VALUE_MAP);
    value_set_text(arena, front, "title", zine->title);
    language_copy_keys(arena, front, given);
    Manuscript blurb = {.name = key,
                        .loc = doc_front_loc(zine, key),
                        .front_matter = front,
                        .markdown = value_text(given, key, "")};
    return doc_parse(arena, diag, assets, arena_copy(arena, &blurb, sizeof blurb), NULL);
}
