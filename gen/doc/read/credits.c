/* The credits, from front matter and the works drawn on: rights, sources, fonts, how to reprint. */
#include "doc/read/reader.h"

#include <utf8proc.h>

#define SAY(reader, ...) language_say((reader)->arena, (reader)->doc->words, __VA_ARGS__)

static void add_span(Reader *reader, DocNode *paragraph, DocKind kind, const char *text) {
    DocNode *span = reader_node(reader, paragraph, kind);
    span->text = kind == DOC_LINK ? text : NULL;
    inlines_add_text(reader, span, text);
}

/* Adds `text` as a sentence, if there is any, in the place that `phrase` has for it. */
static void add_sentence(Reader *reader, DocNode *paragraph, const char *phrase, const char *text) {
    if (!text || !*(text = str_trim(reader->arena, text)))
        return;
    text = phrase ? SAY(reader, phrase, text) : text;
    bool is_ended = strchr(".!?", text[strlen(text) - 1]);
    inlines_add_text(reader, paragraph,
                     str_format(reader->arena, " %s%s", text, is_ended ? "" : "."));
}

static void add_paragraph(Reader *reader, const char *phrase, const char *text) {
    DocNode *paragraph = inlines_open(reader, DOC_PARAGRAPH);
    add_sentence(reader, paragraph, phrase, text);
    inlines_close(reader, reader->doc->credits, paragraph);
}

/* "Van" and "De" start many names, so another language's word counts only in lower case. */
static const char *without_by(Reader *reader, const char *author) {
    const char *own = SAY(reader, "by {author}", "");
    if (str_starts(author, "by ") || str_starts(author, "By "))
        return author + strlen("by ");
    return str_ends(own, " ") && str_starts(author, own) ? author + strlen(own) : author;
}

static DocNode *open_work(Reader *reader, DocKind title_kind, const char *title,
                          const char *author) {
    DocNode *paragraph = inlines_open(reader, DOC_PARAGRAPH);
    if (title)
        add_span(reader, paragraph, title_kind, title);
    if (author)
        inlines_add_text(reader, paragraph,
                         str_format(reader->arena, "%s%s", title ? ", " : "",
                                    SAY(reader, title ? "by {author}" : "By {author}",
                                        without_by(reader, author))));
    const char *last = author ? author : title;
    if (last && *last && !strchr(".!?", last[strlen(last) - 1]))
        inlines_add_text(reader, paragraph, ".");
    return paragraph;
}

static void add_rights(Reader *reader) {
    const Value *front = reader->manuscript->front_matter;
    DocNode *paragraph = open_work(reader, DOC_STRONG, reader->doc->title, reader->doc->author);
    const char *publisher = value_text(front, "publisher", NULL),
               *date = value_text(front, "date", NULL);
    if (publisher && date)
        publisher = str_format(reader->arena, "%s, %s", publisher, date);
    add_sentence(reader, paragraph, publisher ? "Published by {publisher}" : "Published {date}",
                 publisher ? publisher : date);
    add_sentence(reader, paragraph, "Licence: {licence}",
                 value_text(front, "licence", value_text(front, "license", NULL)));
    add_sentence(reader, paragraph, "ISBN {number}", value_text(front, "isbn", NULL));
    inlines_close(reader, reader->doc->credits, paragraph);
    add_paragraph(reader, NULL, value_text(front, "notice", NULL));
}

static void add_source(Reader *reader, const Credit *source) {
    DocNode *paragraph = open_work(reader, DOC_EMPHASIS, source->title, source->author);
    add_sentence(reader, paragraph, "Licence: {licence}", source->licence);
    add_sentence(reader, paragraph, NULL, source->note);
    if (source->url) {
        inlines_add_text(reader, paragraph, " ");
        add_span(reader, paragraph, strstr(source->url, "://") ? DOC_LINK : DOC_EMPHASIS,
                 source->url);
    }
    inlines_close(reader, reader->doc->credits, paragraph);
}

static const char *reprint_command(Arena *arena, const Manuscript *manuscript) {
    const char *file = manuscript->loc.file;
    bool is_folder = !file || str_eq(path_name(file), "zine.md");
    Buf command = {.arena = arena};
    buf_format(&command, "rollpress build %s --seed %s",
               str_shell_word(arena, is_folder ? manuscript->name : path_name(file)),
               str_shell_word(arena, manuscript->seed));
    /* A file is named as the source is, without the folders of the machine that built it. */
    for (size_t i = 0; i < value_count(manuscript->look); i++) {
        ValueEntry setting = manuscript->look->entries.items[i];
        if (setting.value->text)
            buf_format(&command, " --%s %s", setting.key,
                       str_shell_word(arena, path_name(setting.value->text)));
    }
    for (size_t i = 0; i < value_count(manuscript->params); i++) {
        ValueEntry param = manuscript->params->entries.items[i];
        if (param.value->text)
            buf_format(
                &command, " --set %s",
                str_shell_word(arena, str_format(arena, "%s=%s", param.key, param.value->text)));
    }
    return command.text;
}

/* A page shows a tab or two spaces as one space, and a joiner or a control as nothing. Typed again
 * so, a seed would give other rolls. */
static bool can_be_read_back(const char *command) {
    if (strstr(command, "  "))
        return false;
    for (int32_t c; (c = str_next(&command));) {
        const utf8proc_property_t *of = utf8proc_get_property(c);
        if (of->ignorable || (c != ' ' && of->category >= UTF8PROC_CATEGORY_ZS &&
                              of->category <= UTF8PROC_CATEGORY_CF))
            return false;
    }
    return true;
}

static void add_reprint(Reader *reader) {
    const Manuscript *manuscript = reader->manuscript;
    Arena *arena = reader->arena;
    if (!manuscript->seed || !reader->doc->is_stamped) {
        add_paragraph(reader, NULL, SAY(reader, "Typeset with Rollpress"));
        return;
    }
    const char *rolled = SAY(reader, "Rolled from tables and typeset with Rollpress.");
    const char *command = reprint_command(arena, manuscript);
    if (manuscript->needs_record || !can_be_read_back(command)) {
        add_paragraph(reader, NULL,
                      str_format(arena, "%s %s", rolled,
                                 SAY(reader, "To print this copy again, build its saved record.")));
        return;
    }
    DocNode *paragraph = inlines_open(reader, DOC_PARAGRAPH);
    inlines_add_text(
        reader, paragraph,
        str_format(
            arena, "%s %s ", rolled,
            SAY(reader, "To print this copy again, build its saved record, or roll it afresh:")));
    reader_node(reader, paragraph, DOC_CODE)->text = command;
    inlines_close(reader, reader->doc->credits, paragraph);
}

/* The bundled themes list theirs in English. */
static void add_typefaces(Reader *reader) {
    const char *names = reader->theme ? reader->theme->typefaces : NULL;
    const char *joiner = str_format(reader->arena, " %s ", SAY(reader, "and"));
    add_paragraph(reader, "Set in {typefaces}",
                  names ? str_replace(reader->arena, names, " and ", joiner) : NULL);
}

/* Moves what each {{own credits}} holds to the credits, which then go where it stood. */
static void take_own(Reader *reader, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (doc_is_container(node))
            take_own(reader, node);
        if (node->kind != DOC_GROUP || node->group != GROUP_CREDITS)
            continue;
        node->kind = DOC_CREDITS;
        for (DocNode *block = reader_take_children(node), *next; block; block = next) {
            next = block->next;
            reader_append(reader->doc->credits, block);
            reader->doc->own_credits++;
        }
    }
}

void credits_write(Reader *reader) {
    Doc *doc = reader->doc;
    reader->line = 0;
    doc->credits = reader_node(reader, NULL, DOC_ROOT);
    take_own(reader, doc->root);
    if (!doc->own_credits)
        add_rights(reader);
    /* Their licences may ask for it, so the works drawn on are always named. */
    for (size_t i = 0; i < reader->manuscript->credits.count; i++)
        add_source(reader, &reader->manuscript->credits.items[i]);
    if (doc->own_credits)
        return;
    add_typefaces(reader);
    add_reprint(reader);
}
