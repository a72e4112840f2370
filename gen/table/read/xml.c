#include "base/xml.h"
#include "base/bounds.h"
#include "table/cell.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"

#define CREDIT_ATTRIBUTES "title author licence license source note"

enum {
    MOST_COMBINED = 20
};

typedef struct {
    Arena *arena;
    Diag *diag;
} Reader;

static bool is_blank(const char *text) {
    return !text[strspn(text, " \t\n")];
}

static bool starts_block(const char *line) {
    const char *after_digits = line + strspn(line, ASCII_DIGITS);
    return !*line || strchr(">|#", *line) || str_starts(line, "- ") || str_starts(line, "* ") ||
           str_starts(line, "```") || (after_digits > line && str_starts(after_digits, ". "));
}

/* Wrapped text becomes one line. Text with paragraphs, lists or the like keeps its lines, less
 * the XML's own indentation. */
static const char *field_text(Arena *arena, const char *raw) {
    const char *text = str_trim(arena, raw);
    if (!strchr(text, '\n'))
        return text;
    Strings lines = str_split(arena, text, '\n');
    size_t margin = SIZE_MAX;
    bool has_blocks = false;
    for (size_t i = 1; i < lines.count; i++) {
        size_t indent = strspn(lines.items[i], " \t");
        has_blocks |= starts_block(lines.items[i] + indent) || str_ends(lines.items[i - 1], "\\");
        if (lines.items[i][indent] && indent < margin)
            margin = indent;
    }
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        lines.items[i] = has_blocks && i && !is_blank(line) ? line + margin : str_trim(arena, line);
    }
    return str_join(arena, &lines, has_blocks ? "\n" : " ");
}

static bool expect(const Reader *reader, const XmlElement *element, const char *name) {
    if (!str_eq(element->name, name))
        diag_error(reader->diag, element->loc, "expected <%s> here, not <%s>", name, element->name);
    return str_eq(element->name, name);
}

static void refuse_loose_text(const Reader *reader, const XmlElement *element, const char *home) {
    if (!is_blank(element->text))
        diag_error(reader->diag, element->loc, "<%s> holds loose text; put it in %s", element->name,
                   home);
}

static void set_field(const Reader *reader, Table *table, TableRow *row, const char *name,
                      const XmlElement *field) {
    size_t column = 0;
    while (column < table->columns.count && !str_eq(table->columns.items[column], name))
        column++;
    if (column == MAX_FIELDS) {
        diag_error(reader->diag, table->loc, "the table is over the limit of %d fields",
                   MAX_FIELDS);
        return;
    }
    if (column == table->columns.count)
        VEC_PUSH(reader->arena, &table->columns, name);
    while (row->cells.count <= column)
        VEC_PUSH(reader->arena, &row->cells, "");
    if (*row->cells.items[column])
        diag_error(reader->diag, field->loc, "the row has <%s> twice; rename one or join them",
                   name);
    row->cells.items[column] = field_text(reader->arena, field->text);
}

static void read_fields(const Reader *reader, Table *table, TableRow *row,
                        const XmlElement *element) {
    if (!element->children.count && !is_blank(element->text))
        set_field(reader, table, row, "text", element);
    else
        refuse_loose_text(reader, element, "a field such as <text>");
    for (size_t i = 0; i < element->children.count; i++) {
        const XmlElement *field = element->children.items[i];
        xml_check_attributes(reader->diag, field, "");
        if (field->children.count)
            diag_error(reader->diag, field->children.items[0]->loc,
                       "<%s> is inside the field <%s>; fields hold Markdown, such as *this*",
                       field->children.items[0]->name, field->name);
        set_field(reader, table, row, field->name, field);
    }
}

static void read_rules(const Reader *reader, TableRow *row, const XmlElement *element) {
    const char *repeat = str_name_key(reader->arena, xml_attribute(element, "repeat", "no"));
    row->repeat = str_eq(repeat, "yes") || str_eq(repeat, "true");
    if (!row->repeat && !str_eq(repeat, "no") && !str_eq(repeat, "false"))
        diag_error(reader->diag, row->loc, "repeat is '%s'; write yes or no", repeat);
    const char *combine = xml_attribute(element, "combine", NULL);
    int64_t count = 0;
    if (combine && (!str_to_integer(str_trim(reader->arena, combine), &count) || count < 1 ||
                    count > MOST_COMBINED))
        diag_error(reader->diag, row->loc, "combine is '%s'; write a number from 1 to %d", combine,
                   MOST_COMBINED);
    else
        row->combine = (int)count;
}

static TableKeys kind_of_keys(Arena *arena, const Draft *draft) {
    if (str_eq(draft->stated.text, "cards"))
        return KEYS_CARDS;
    size_t given = 0, numbers = 0, cards = 0;
    for (size_t i = 0; i < draft->table->rows.count; i++) {
        const char *on = draft->table->rows.items[i].key_text;
        Key key;
        given += *on != '\0';
        numbers += key_parse(arena, on, &key);
        cards += key_parse_cards(arena, on, &key);
    }
    if (!draft->stated.text && cards == given && numbers < given && given >= SUIT_COUNT)
        return KEYS_CARDS;
    return numbers || (given && draft->stated.text) ? KEYS_NUMBERS : KEYS_NONE;
}

/* A row without `on` follows the row before it. */
static void read_keys(const Reader *reader, Table *table) {
    int64_t previous = 0;
    for (size_t i = 0; i < table->rows.count && table->keys != KEYS_NONE; i++) {
        TableRow *row = &table->rows.items[i];
        if (table->keys == KEYS_CARDS) {
            if (!key_parse_cards(reader->arena, row->key_text, &row->key))
                diag_error(reader->diag, row->loc,
                           "on=\"%s\" names no card; write a rank (A, 2, 10, K), a suit or both",
                           row->key_text);
        } else if (!*row->key_text && previous < KEY_NO_HIGH) {
            previous++;
            row->key = key_between(reader->arena, previous, previous);
        } else if (key_parse(reader->arena, row->key_text, &row->key)) {
            previous = key_high(&row->key);
        } else {
            diag_error(
                reader->diag, row->loc,
                "on=\"%s\" is not a key; write a number or a rising range, such as 3, 2-5 or 10+",
                row->key_text);
        }
    }
}

static DieName read_die(const Reader *reader, const XmlElement *element) {
    const char *text = str_trim(reader->arena, xml_attribute(element, "die", "")), *why;
    const char *word = str_name_key(reader->arena, text);
    if (str_eq(word, "cards") || str_eq(word, "card"))
        return (DieName){.text = "cards"};
    DieName die = die_name_of(reader->arena, text);
    if (*text && !die.text) {
        dice_parse(reader->arena, text, &why);
        diag_error(reader->diag, element->loc, "die=\"%s\" cannot be rolled; %s", text,
                   why ? why : "write dice such as d6 or 2d6+1, or cards");
    }
    return die;
}

static TableRepeats read_repeats(const Reader *reader, const XmlElement *element) {
    static const char *const names[] = {"allow", "never", "next-unmet"};
    const char *name = xml_attribute(element, "repeats", names[REPEATS_ALLOW]);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_eq(str_name_key(reader->arena, name), names[i]))
            return (TableRepeats)i;
    diag_error(reader->diag, element->loc, "repeats is '%s'; write allow, never or next-unmet",
               name);
    return REPEATS_ALLOW;
}

static Credit read_credit(const XmlElement *element, Credit outer) {
    const char *licence = xml_attribute(element, "license", outer.licence);
    return (Credit){.title = outer.title,
                    .author = xml_attribute(element, "author", outer.author),
                    .licence = xml_attribute(element, "licence", licence),
                    .url = xml_attribute(element, "source", outer.url),
                    .note = xml_attribute(element, "note", outer.note)};
}

static void read_rows(const Reader *reader, Table *table, const XmlElement *element) {
    refuse_loose_text(reader, element, "a <row>");
    VEC_RESERVE(reader->arena, &table->rows, element->children.count);
    for (size_t i = 0; i < element->children.count; i++) {
        const XmlElement *child = element->children.items[i];
        if (!expect(reader, child, "row"))
            continue;
        xml_check_attributes(reader->diag, child, "on repeat combine");
        TableRow row = {.loc = child->loc,
                        .key_text = str_trim(reader->arena, xml_attribute(child, "on", ""))};
        read_rules(reader, &row, child);
        read_fields(reader, table, &row, child);
        VEC_PUSH(reader->arena, &table->rows, row);
        table->last_line = child->loc.line;
    }
    if (!table->columns.count)
        VEC_PUSH(reader->arena, &table->columns, "text");
    for (size_t i = 0; i < table->rows.count; i++)
        while (table->rows.items[i].cells.count < table->columns.count)
            VEC_PUSH(reader->arena, &table->rows.items[i].cells, "");
}

static void read_table(const Reader *reader, const XmlElement *element, Credit credit,
                       Tables *tables) {
    Arena *arena = reader->arena;
    size_t errors = reader->diag->errors;
    if (!draft_has_room(reader->diag, element->loc, element->children.count))
        return;
    xml_check_attributes(reader->diag, element, "id die repeats " CREDIT_ATTRIBUTES);
    Table *table = NEW(arena, Table);
    table->id = str_trim(arena, xml_attribute(element, "id", ""));
    table->title = xml_attribute(element, "title", cell_from_id(arena, table->id));
    table->format = TABLE_XML;
    table->loc = element->loc;
    table->repeats = read_repeats(reader, element);
    table->credit = read_credit(element, credit);
    if (!*table->id)
        diag_error(reader->diag, element->loc, "<table> has no id; add one, as in id=\"omens\"");
    if (!element->children.count)
        diag_error(reader->diag, element->loc, "table '%s' has no rows; add a <row>", table->id);
    Draft draft = {.table = table, .stated = read_die(reader, element)};
    read_rows(reader, table, element);
    table->keys = kind_of_keys(arena, &draft);
    read_keys(reader, table);
    if (reader->diag->errors > errors)
        return;
    draft_finish(arena, &draft, tables);
}

void table_read_xml(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables) {
    Reader reader = {arena, diag};
    const XmlElement *root = xml_parse(arena, diag, path, text);
    if (root && str_eq(root->name, "table")) {
        read_table(&reader, root, (Credit){0}, tables);
        return;
    }
    if (!root || !expect(&reader, root, "tables"))
        return;
    xml_check_attributes(diag, root, CREDIT_ATTRIBUTES);
    refuse_loose_text(&reader, root, "a <table>");
    Credit credit = read_credit(root, (Credit){.title = xml_attribute(root, "title", NULL)});
    Hash seen = {0};
    for (size_t i = 0; i < root->children.count; i++) {
        const XmlElement *element = root->children.items[i];
        if (!expect(&reader, element, "table"))
            continue;
        const char *id = str_name_key(arena, xml_attribute(element, "id", ""));
        const XmlElement *earlier = hash_get(&seen, id);
        if (earlier && *id)
            diag_error(diag, element->loc,
                       "the id '%s' is taken by the table at line %d; rename one", id,
                       earlier->loc.line);
        hash_put(arena, &seen, id, element);
        read_table(&reader, element, credit, tables);
    }
}
