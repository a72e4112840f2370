/* Foundry VTT's RollTable JSON: one table, an array of them, or one a line as in a compendium. */
#include "base/files.h"
#include "table/cell.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"

#include <glib.h>
#include <jansson.h>

enum {
    LARGEST_KEY = 999999999
};

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc loc;
    Tables *tables;
    Hash names; /* of the file's tables */
    GRegex *inline_roll, *link, *tag;
    size_t pictures, links, rolls; /* not carried over, in the table being read */
} Reader;

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static const char *group(Arena *arena, const GMatchInfo *match, int number) {
    char *text = g_match_info_fetch(match, number);
    const char *copy = str_trim(arena, text ? text : "");
    g_free(text);
    return copy;
}

/* Foundry's d66 has 66 sides, and its d666 has 666. */
static DieName die_of(Arena *arena, const char *formula) {
    Buf flat = {.arena = arena};
    for (const char *c = formula; *c; c++) {
        size_t sixes = *c == 'd' ? strspn(c + 1, "6") : 0;
        if (sixes >= 2 && !g_ascii_isdigit(c[1 + sixes])) {
            buf_format(&flat, "d(%.*s)", (int)sixes, c + 1);
            c += sixes;
        } else {
            buf_add_char(&flat, *c);
        }
    }
    return die_name_of(arena, buf_text(&flat));
}

static gboolean convert_roll(const GMatchInfo *match, GString *result, gpointer context) {
    Reader *reader = context;
    const char *formula = group(reader->arena, match, 1);
    DieName die = die_of(reader->arena, formula);
    reader->rolls += !die.dice;
    g_string_append_printf(result, die.dice ? "{{%s}}" : "%s", die.dice ? die.text : formula);
    return FALSE;
}

/* A link to a table in this file becomes a tag; any other keeps only its words. */
static const char *link_to(Reader *reader, const char *name, bool is_table) {
    if (is_table && hash_get(&reader->names, name) && !strpbrk(name, "{}[]|<&"))
        return str_format(reader->arena, "{{[%s]}}", name);
    reader->links++;
    return NULL;
}

static gboolean convert_link(const GMatchInfo *match, GString *result, gpointer context) {
    Reader *reader = context;
    const char *target = group(reader->arena, match, 1), *label = group(reader->arena, match, 2);
    const char *name = *label ? label : target;
    const char *tag = link_to(reader, name, strstr(group(reader->arena, match, 0), "RollTable"));
    g_string_append(result, tag ? tag : name);
    return FALSE;
}

/* The text's own "{{" must not become a tag. A word joiner splits it while ours are put in and the
 * HTML is read, and then gives way to a backslash. */
static const char *convert_text(Reader *reader, const char *html) {
    char *plain = g_regex_replace_literal(reader->tag, html, -1, 0, "{\u2060", 0, NULL);
    char *rolled = g_regex_replace_eval(reader->inline_roll, plain ? plain : "", -1, 0, 0,
                                        convert_roll, reader, NULL);
    char *linked = g_regex_replace_eval(reader->link, rolled ? rolled : "", -1, 0, 0, convert_link,
                                        reader, NULL);
    GString *markdown = g_string_new(markdown_from_html(reader->arena, linked ? linked : ""));
    g_string_replace(markdown, "{\u2060", "\\{", 0);
    const char *text = str_copy(reader->arena, markdown->str);
    g_string_free(markdown, TRUE);
    g_free(plain);
    g_free(rolled);
    g_free(linked);
    return text;
}

/* Releases before 13 have `text`; later ones have `name` and `description`. */
static const char *result_text(Reader *reader, const json_t *result) {
    const json_t *type = json_object_get(result, "type");
    const char *name = *text_of(result, "name") ? text_of(result, "name") : text_of(result, "text");
    const char *picture = text_of(result, "img");
    reader->pictures += *picture && !str_starts(picture, "icons/svg/");
    /* Any type but 0 or "text" is a link to a document. */
    if (json_integer_value(type) ||
        (json_is_string(type) && !str_eq(json_string_value(type), "text"))) {
        bool is_table = strstr(text_of(result, "documentUuid"), "RollTable") ||
                        str_eq(text_of(result, "documentCollection"), "RollTable") ||
                        str_eq(text_of(result, "collection"), "RollTable");
        const char *tag = link_to(reader, name, is_table);
        if (tag)
            return tag;
    }
    const char *lead = convert_text(reader, name),
               *more = convert_text(reader, text_of(result, "description"));
    return *lead && *more ? str_format(reader->arena, "%s: %s", lead, more) : *lead ? lead : more;
}

/* A result without a range follows the one before, as wide as its weight. */
static bool read_key(Reader *reader, const json_t *result, int64_t *previous, Key *key) {
    const json_t *range = json_object_get(result, "range"),
                 *weight = json_object_get(result, "weight");
    double low = (double)*previous + 1,
           high = (double)*previous + (weight ? json_number_value(weight) : 1);
    if (json_is_number(json_array_get(range, 0)) && json_is_number(json_array_get(range, 1))) {
        low = json_number_value(json_array_get(range, 0));
        high = json_number_value(json_array_get(range, 1));
    }
    if (low > high || low < -LARGEST_KEY || high > LARGEST_KEY)
        return false;
    *previous = (int64_t)high;
    *key = key_between(reader->arena, (int64_t)low, (int64_t)high);
    return true;
}

static void report_losses(Reader *reader, const json_t *object, const char *name) {
    const struct {
        size_t count;
        const char *what;
    } losses[] = {{reader->pictures, "pictures"},
                  {reader->links, "links to Foundry documents, whose names are kept"},
                  {reader->rolls, "inline rolls that are not plain dice, which are kept as text"}};
    for (size_t i = 0; i < COUNT_OF(losses); i++)
        if (losses[i].count)
            diag_warning(reader->diag, reader->loc, "'%s': not carried over: %s (%zu)", name,
                         losses[i].what, losses[i].count);
    if (json_is_false(json_object_get(object, "replacement")))
        diag_warning(
            reader->diag, reader->loc,
            "'%s': not carried over: drawing without replacement; roll it with {{draw %s}}", name,
            name);
    reader->pictures = reader->links = reader->rolls = 0;
}

static void read_table(Reader *reader, const json_t *object) {
    Arena *arena = reader->arena;
    const json_t *results = json_object_get(object, "results");
    const char *name = str_one_line(arena, text_of(object, "name")),
               *formula = text_of(object, "formula");
    name = *name ? name : path_stem(arena, reader->loc.file);
    if (!json_array_size(results)) {
        diag_error(
            reader->diag, reader->loc,
            "'%s' has no results; in Foundry, right-click a roll table and choose Export Data",
            name);
        return;
    }
    Table *table = NEW(arena, Table);
    *table = (Table){.format = TABLE_FOUNDRY,
                     .loc = reader->loc,
                     .last_line = reader->loc.line,
                     .keys = KEYS_NUMBERS};
    die_name_in_title(arena, name, &table->title);
    /* Links use the whole name, die and all. */
    VEC_PUSH(arena, &table->aliases, name);
    table->credit.note = convert_text(reader, text_of(object, "description"));
    table->credit.note = *table->credit.note ? table->credit.note : NULL;
    VEC_PUSH(arena, &table->columns, "Result");
    int64_t previous = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        TableRow row = {.loc = reader->loc};
        if (!read_key(reader, json_array_get(results, i), &previous, &row.key)) {
            diag_error(reader->diag, reader->loc,
                       "result %zu of '%s' has no usable range; write it as [low, high]", i + 1,
                       name);
            return;
        }
        row.key_text = key_text(arena, &row.key);
        VEC_PUSH(arena, &row.cells, result_text(reader, json_array_get(results, i)));
        VEC_PUSH(arena, &table->rows, row);
    }
    Draft draft = {.table = table, .stated = die_of(arena, formula)};
    if (*formula && !draft.stated.text)
        diag_warning(reader->diag, reader->loc,
                     "'%s': not carried over: the formula '%s'; the ranges serve as weights", name,
                     formula);
    report_losses(reader, object, name);
    draft_finish(arena, &draft, reader->tables);
    table->pipe_text = grid_print_table(arena, table);
}

/* Every table in the file, in one array; NULL, with an error, if it is not JSON. */
static json_t *load(Reader *reader, const char *text) {
    json_t *all = json_array();
    int line = 0;
    for (const char *end = text + strlen(text); text[strspn(text, " \t\n")];) {
        json_error_t error;
        json_t *value = json_loadb(text, (size_t)(end - text), JSON_DISABLE_EOF_CHECK, &error);
        if (!value) {
            diag_error(reader->diag, (SrcLoc){reader->loc.file, line + error.line},
                       "this is not JSON: %s", error.text);
            json_decref(all);
            return NULL;
        }
        (json_is_array(value) ? json_array_extend : json_array_append)(all, value);
        json_decref(value);
        for (const char *stop = text + error.position; text < stop; text++)
            line += *text == '\n';
    }
    return all;
}

void table_read_foundry(Arena *arena, Diag *diag, const char *path, const char *text,
                        Tables *tables) {
    Reader reader = {.arena = arena, .diag = diag, .loc = {path, 1}, .tables = tables};
    json_t *all = load(&reader, text);
    if (!all)
        return;
    if (!json_array_size(all))
        diag_error(diag, reader.loc, "the file holds no roll table");
    reader.tag = g_regex_new("\\{(?=\\{)", 0, 0, NULL);
    reader.inline_roll = g_regex_new(
        "\\[\\[(?:/[a-z]+ )?([^\\[\\]#]{1,200})[^\\[\\]]{0,200}\\]\\](?:\\{[^{}]{0,200}\\})?", 0, 0,
        NULL);
    reader.link =
        g_regex_new("@\\w{1,20}\\[([^\\[\\]]{1,200})\\](?:\\{([^{}]{0,200})\\})?", 0, 0, NULL);
    for (size_t i = 0; i < json_array_size(all); i++)
        hash_put(arena, &reader.names, text_of(json_array_get(all, i), "name"), "");
    for (size_t i = 0; i < json_array_size(all); i++)
        read_table(&reader, json_array_get(all, i));
    g_regex_unref(reader.tag);
    g_regex_unref(reader.inline_roll);
    g_regex_unref(reader.link);
    json_decref(all);
}
