/* Builds Values from libyaml's events. Aliases stay unexpanded, as the text "*name", so a small
 * file cannot stand for a huge tree. */
#include "base/value.h"

#include "base/bounds.h"

#include <stdlib.h>
#include <yaml.h>

/* libyaml refuses some characters and ends a line at others. It is shown each of those as this
 * noncharacter and four hex digits. */
#define DISGUISE "\xEF\xB7\x94"
#define DISGUISE_CHARACTER 0xFDD4

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc start;
    yaml_parser_t parser;
    const char *advice; /* for the likeliest cause of a fault */
    bool has_disguises, failed;
} Reader;

static bool needs_disguise(int32_t c) {
    if (c < 0xA0)
        return c >= 0x7F || (c < ' ' && c != '\t' && c != '\n' && c != '\r');
    return c == 0x2028 || c == 0x2029 || c == DISGUISE_CHARACTER || c == 0xFFFE || c == 0xFFFF;
}

static const char *disguised(Reader *reader, const char *yaml) {
    Buf shown = {.arena = reader->arena};
    for (const char *at = yaml, *next = at; *at; at = next) {
        int32_t c = str_next(&next);
        if (!needs_disguise(c))
            continue;
        buf_format(&shown, "%.*s" DISGUISE "%04X", (int)(at - yaml), yaml, (unsigned)c);
        reader->has_disguises = true;
        yaml = next;
    }
    return shown.text ? str_format(reader->arena, "%s%s", shown.text, yaml) : yaml;
}

static const char *undisguised(const Reader *reader, const char *scalar) {
    if (!reader->has_disguises)
        return str_copy(reader->arena, scalar);
    Buf text = {.arena = reader->arena};
    for (int32_t c; (c = str_next(&scalar));) {
        char digits[5] = "";
        if (c == DISGUISE_CHARACTER &&
            strspn(strncat(digits, scalar, 4), ASCII_DIGITS "ABCDEF") == 4) {
            c = (int32_t)strtol(digits, NULL, 16);
            c = c && needs_disguise(c) ? c : DISGUISE_CHARACTER;
            scalar += 4;
        }
        buf_add_codepoint(&text, c);
    }
    return buf_text(&text);
}

static SrcLoc loc_of(const Reader *reader, yaml_mark_t mark) {
    return (SrcLoc){reader->start.file, reader->start.line + (int)mark.line};
}

static Value *fail(Reader *reader, SrcLoc loc, const char *cause) {
    diag_error(reader->diag, loc, "bad YAML: %s", cause);
    reader->failed = true;
    return NULL;
}

static Value *read_value(Reader *reader, int depth);

static Value *read_entries(Reader *reader, Value *parent, int depth) {
    if (depth >= MAX_NESTING)
        return fail(
            reader, parent->loc,
            str_format(reader->arena, "it is over the nesting limit of %d levels", MAX_NESTING));
    for (Value *first; (first = read_value(reader, depth + 1));) {
        ValueEntry entry = {NULL, first};
        if (parent->kind == VALUE_MAP) {
            entry = (ValueEntry){first->text ? first->text : "", read_value(reader, depth + 1)};
            if (!entry.value)
                return NULL;
        }
        VEC_PUSH(reader->arena, &parent->entries, entry);
    }
    return reader->failed ? NULL : parent;
}

/* NULL at the end of a collection or the document, and on failure. */
static Value *read_value(Reader *reader, int depth) {
    yaml_event_t event;
    /* No event tells {a} from {a: }, so this looks at a field that libyaml calls internal. */
    bool is_unwritten = reader->parser.state == YAML_PARSE_FLOW_MAPPING_EMPTY_VALUE_STATE;
    if (!yaml_parser_parse(&reader->parser, &event))
        return fail(reader, loc_of(reader, reader->parser.problem_mark),
                    str_format(reader->arena, "%s; %s", reader->parser.problem, reader->advice));
    yaml_event_type_t type = event.type;
    Value *value = value_new(reader->arena, VALUE_TEXT);
    value->loc = loc_of(reader, event.start_mark);
    value->is_unwritten = is_unwritten;
    if (type == YAML_SCALAR_EVENT)
        value->text = undisguised(reader, (const char *)event.data.scalar.value);
    else if (type == YAML_ALIAS_EVENT)
        value->text = str_format(reader->arena, "*%s", (const char *)event.data.alias.anchor);
    yaml_event_delete(&event);

    if (type == YAML_STREAM_START_EVENT || type == YAML_DOCUMENT_START_EVENT)
        return read_value(reader, depth);
    if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) {
        value->kind = type == YAML_MAPPING_START_EVENT ? VALUE_MAP : VALUE_LIST;
        return read_entries(reader, value, depth);
    }
    return value->text ? value : NULL;
}

static const char *advice_for(const char *yaml) {
    if (*yaml == '\t' || strstr(yaml, "\n\t"))
        return "indent with spaces, not tabs";
    if (strstr(yaml, ":\u00A0") || strstr(yaml, "-\u00A0") || strstr(yaml, "\n\u00A0"))
        return "the text holds no-break spaces, as pasted text may; type plain ones instead";
    return "put text that holds ':', '#' or brackets in quotes";
}

Value *value_from_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *yaml) {
    Reader reader = {.arena = arena, .diag = diag, .start = start, .advice = advice_for(yaml)};
    yaml = disguised(&reader, yaml);
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)yaml, strlen(yaml));
    Value *value = read_value(&reader, 0);
    /* Reading on past the document's end finds trailing faults. */
    if (value && !read_value(&reader, 0) && !reader.failed)
        read_value(&reader, 0);
    yaml_parser_delete(&reader.parser);
    if (reader.failed)
        return NULL;
    return value ? value : value_new(arena, VALUE_MAP);
}
