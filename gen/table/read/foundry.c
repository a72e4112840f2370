/* Foundry VTT's RollTable JSON: one table, an array of them, or one a line as in a compendium. */
#include "base/files.h"
#include "table/cell.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"

#include <ctype.h>
#include <jansson.h>

enum {
    LARGEST_KEY = 999999999,
    LONGEST_LINK_KIND = 20
};

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc loc;
    Tables *tables;
    Hash names;                    /* of the file's tables */
    size_t pictures, links, rolls; /* not carried over, in the table being read */
} Reader;

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Foundry's d66 has 66 sides, and its d666 has 666. */
static DieName die_of(Arena *arena, const char *formula) {
    Buf flat = {.arena = arena};
    for (const char *c = formula; *c; c++) {
        size_t sixes = *c == 'd' ? strspn(c + 1, "6") : 0;
        if (sixes >= 2 && !isdigit((unsigned char)c[1 + sixes])) {
            buf_format(&flat, "d(%.*s)", (int)sixes, c + 1);
            c += sixes;
        } else {
            buf_add_char(&flat, *c);
        }
    }
    return die_name_of(arena, buf_text(&flat));
}

/* If *text starts with `open`, words and `close`, steps over them and returns the words. */
static const char *take_between(Arena *arena, const char **text, char open, char close) {
    size_t length = **text == open ? strcspn(*text + 1, (const char[]){open, close, '\0'}) : 0;
    if (**text != open || (*text)[length + 1] != close)
        return NULL;
    const char *words = str_copy_n(arena, *text + 1, length);
    *text += length + 2;
    return words;
}

/* [[/r 2d6 # comment]]{label}, of which only the formula is needed. */
static const char *convert_roll(Reader *reader, const char **text) {
    const char *rest = *text + 1, *inside = take_between(reader->arena, &rest, '[', ']');
    if (!inside || !strcspn(inside, "#") || *rest++ != ']')
        return NULL;
    take_between(reader->arena, &rest, '{', '}');
    *text = rest;
    size_t command = *inside == '/' ? strspn(inside + 1, ASCII_LOWER) : 0;
    if (command && inside[command + 1] == ' ' && strcspn(inside + command + 2, "#"))
        inside += command + 2;
    const char *formula = str_trim_n(reader->arena, inside, strcspn(inside, "#"));
    DieName die = die_of(reader->arena, formula);
    reader->rolls += !die.dice;
    return die.dice ? str_format(reader->arena, "{{%s}}", die.text) : formula;
}

/* A link to a table in this file becomes a tag; any other keeps only its words. */
static const char *link_to(Reader *reader, const char *name, bool is_table) {
    if (is_table && hash_get(&reader->names, name) && !strpbrk(name, "{}[]|<&"))
        return str_format(reader->arena, "{{[%s]}}", name);
    reader->links++;
    return NULL;
}

/* @Kind[target]{label}, where the label is optional. */
static const char *convert_link(Reader *reader, const char **text) {
    Arena *arena = reader->arena;
    size_t kind = strspn(*text + 1, ASCII_LOWER ASCII_UPPER ASCII_DIGITS "_");
    const char *rest = *text + 1 + kind, *target = take_between(arena, &rest, '[', ']');
    if (!kind || kind > LONGEST_LINK_KIND || !target || !*target)
        return NULL;
    const char *label = take_between(arena, &rest, '{', '}');
    const char *name = str_trim(arena, label ? label : "");
    name = *name ? name : str_trim(arena, target);
    bool is_table = strstr(str_copy_n(arena, *text, (size_t)(rest - *text)), "RollTable");
    *text = rest;
    const char *tag = link_to(reader, name, is_table);
    return tag ? tag : name;
}

static const char *split_braces(Reader *reader, const char **text) {
    (void)reader;
    if ((*text)[1] != '{')
        return NULL;
    ++*text;
    return "{\u2060";
}

/* At each `sign`, `convert` steps over what it knows and gives its replacement, or gives NULL. */
static const char *convert_each(Reader *reader, const char *text, char sign,
                                const char *(*convert)(Reader *, const char **)) {
    Buf out = {.arena = reader->arena};
    while (*text) {
        const char *converted = *text == sign ? convert(reader, &text) : NULL;
        if (converted)
            buf_add(&out, converted);
        else
            buf_add_char(&out, *text++);
    }
    return buf_text(&out);
}

/* The text's own "{{" must not become a tag. A word joiner splits it while ours are put in and the
 * HTML is read, and then gives way to a backslash. */
static const char *convert_text(Reader *reader, const char *html) {
    html = convert_each(reader, html, '{', split_braces);
    html = convert_each(reader, html, '[', convert_roll);
    html = convert_each(reader, html, '@', convert_link);
    return str_replace(reader->arena, markdown_from_html(reader->arena, html), "{\u2060", "\\{");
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
    for (size_t i = 0; i < json_array_size(all); i++)
        hash_put(arena, &reader.names, text_of(json_array_get(all, i), "name"), "");
    for (size_t i = 0; i < json_array_size(all); i++)
        read_table(&reader, json_array_get(all, i));
    json_decref(all);
}
