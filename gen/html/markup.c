#include "html/markup.h"

#include "base/bounds.h"
#include "base/xml.h"

#include <libxml/entities.h>
#include <libxml/xmlwriter.h>

struct Markup {
    xmlTextWriter *writer;
    Buf written;
};

static int collect(void *written, const char *bytes, int length) {
    buf_add_n(written, bytes, (size_t)length);
    return length;
}

Markup *markup_start(Arena *arena) {
    xml_start_library();
    Markup *markup = NEW(arena, Markup);
    markup->written.arena = arena;
    markup->writer =
        xmlNewTextWriter(xmlOutputBufferCreateIO(collect, NULL, &markup->written, NULL));
    return markup;
}

const char *markup_finish(Markup *markup) {
    xmlFreeTextWriter(markup->writer);
    markup->writer = NULL;
    return buf_text(&markup->written);
}

void markup_open(Markup *markup, const char *name) {
    xmlTextWriterStartElement(markup->writer, BAD_CAST name);
}

void markup_open_as(Markup *markup, const char *name, const char *class) {
    markup_open(markup, name);
    markup_set(markup, "class", class);
}

void markup_set(Markup *markup, const char *name, const char *value) {
    if (!value)
        return;
    xmlTextWriterStartAttribute(markup->writer, BAD_CAST name);
    markup_text(markup, value);
    xmlTextWriterEndAttribute(markup->writer);
}

/* Not xmlTextWriterWriteString, which escapes nothing outside the first element. */
void markup_text(Markup *markup, const char *text) {
    xmlChar *escaped = xmlEncodeSpecialChars(NULL, BAD_CAST text);
    xmlTextWriterWriteRaw(markup->writer, escaped);
    xmlFree(escaped);
}

/* In pieces: libxml2 counts in an int, and drops a longer text without a word. */
void markup_raw(Markup *markup, const char *text) {
    do {
        size_t length = strnlen(text, MEGABYTE);
        xmlTextWriterWriteRawLen(markup->writer, BAD_CAST text, (int)length);
        text += length;
    } while (*text);
}

void markup_close(Markup *markup) {
    xmlTextWriterFullEndElement(markup->writer);
}

void markup_close_block(Markup *markup) {
    markup_close(markup);
    markup_raw(markup, "\n");
}

void markup_close_empty(Markup *markup) {
    xmlTextWriterEndElement(markup->writer);
}
