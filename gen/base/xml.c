#include "base/xml.h"

#include "base/bounds.h"
#include "base/threads.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

typedef struct {
    Arena *arena;
    Diag *diag;
    const char *path;
    xmlParserCtxt *parser;
    XmlElement *root, *open[MAX_NESTING];
    Buf text[MAX_NESTING];
    int depth;
    bool failed;
} Reader;

static SrcLoc here(const Reader *reader) {
    return (SrcLoc){reader->path, xmlSAX2GetLineNumber(reader->parser)};
}

static void refuse(Reader *reader, const char *cause) {
    diag_error(reader->diag, here(reader), "%s", cause);
    reader->failed = true;
    xmlStopParser(reader->parser);
}

static void on_doctype(void *reader, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    refuse(reader, "a DOCTYPE is not allowed; remove it");
}

/* libxml2 gives five pointers an attribute: name, prefix, namespace, value and the value's end. */
static XmlAttribute read_attribute(Arena *arena, const char *const *parts) {
    const char *name =
        parts[1] ? str_format(arena, "%s:%s", parts[1], parts[0]) : str_copy(arena, parts[0]);
    Buf value = {.arena = arena};
    /* Without entity substitution, libxml2 leaves each ampersand as "&#38;". */
    for (const char *c = parts[3]; c < parts[4]; c += *c == '&' ? strlen("&#38;") : 1)
        buf_add_char(&value, *c);
    return (XmlAttribute){name, buf_text(&value)};
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    Reader *reader = context;
    Arena *arena = reader->arena;
    if (reader->depth == MAX_NESTING) {
        refuse(reader,
               str_format(arena, "elements are over the nesting limit of %d levels", MAX_NESTING));
        return;
    }
    XmlElement *element = NEW(arena, XmlElement);
    element->name = str_copy(arena, (const char *)name);
    element->loc = here(reader);
    for (size_t i = 0; i < (size_t)count; i++)
        VEC_PUSH(arena, &element->attributes,
                 read_attribute(arena, (const char *const *)attributes + 5 * i));
    if (reader->depth)
        VEC_PUSH(arena, &reader->open[reader->depth - 1]->children, element);
    else
        reader->root = element;
    reader->text[reader->depth] = (Buf){.arena = arena};
    reader->open[reader->depth++] = element;
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Reader *reader = context;
    reader->depth--;
    reader->open[reader->depth]->text = buf_text(&reader->text[reader->depth]);
}

static void on_text(void *context, const xmlChar *text, int length) {
    Reader *reader = context;
    if (reader->depth)
        buf_add_n(&reader->text[reader->depth - 1], text, (size_t)length);
}

#if LIBXML_VERSION >= 21200
typedef const xmlError *ErrorPointer;
#else
typedef xmlError *ErrorPointer;
#endif

/* Only the first fault is reported: the rest follow from it. */
static void on_error(void *context, ErrorPointer error) {
    Reader *reader = context;
    if (reader->failed || error->level < XML_ERR_FATAL)
        return;
    reader->failed = true;
    bool ampersand =
        error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING;
    diag_error(reader->diag, (SrcLoc){reader->path, error->line}, "malformed XML: %s%s",
               str_trim(reader->arena, error->message ? error->message : "unknown fault"),
               ampersand ? "; in text, write & as &amp; and < as &lt;" : "");
}

void xml_start_library(void) {
    threads_lock(LOCK_START);
    xmlInitParser();
    threads_unlock(LOCK_START);
}

const XmlElement *xml_parse(Arena *arena, Diag *diag, const char *path, const char *text) {
    xml_start_library();
    Reader reader = {.arena = arena, .diag = diag, .path = path, .parser = xmlNewParserCtxt()};
    *reader.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                          .internalSubset = on_doctype,
                                          .startElementNs = on_start,
                                          .endElementNs = on_end,
                                          .characters = on_text,
                                          .ignorableWhitespace = on_text,
                                          .cdataBlock = on_text,
                                          .serror = on_error};
    reader.parser->userData = &reader;
    xmlCtxtReadMemory(reader.parser, text, (int)strlen(text), NULL, "UTF-8",
                      XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC);
    xmlFreeParserCtxt(reader.parser);
    if (!reader.root && !reader.failed)
        diag_error(diag, (SrcLoc){path, 1}, "malformed XML: the file is empty");
    return reader.failed ? NULL : reader.root;
}

const char *xml_attribute(const XmlElement *element, const char *name, const char *fallback) {
    for (size_t i = 0; element && i < element->attributes.count; i++)
        if (str_eq(element->attributes.items[i].name, name))
            return element->attributes.items[i].value;
    return fallback;
}

bool xml_check_attributes(Diag *diag, const XmlElement *element, const char *known) {
    if (!element->attributes.count)
        return true;
    Arena *scratch = arena_new();
    Strings names = str_split(scratch, known, ' ');
    size_t errors = diag->errors;
    for (size_t i = 0; i < element->attributes.count; i++) {
        const char *name = element->attributes.items[i].name;
        bool found = strchr(name, ':');
        for (size_t j = 0; j < names.count; j++)
            found |= str_eq(name, names.items[j]);
        if (!found)
            diag_error(diag, element->loc, "<%s> has no attribute '%s'%s", element->name, name,
                       str_suggest(scratch, name, names.items, names.count));
    }
    arena_free(scratch);
    return diag->errors == errors;
}
