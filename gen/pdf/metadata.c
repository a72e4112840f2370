#include "pdf/metadata.h"

#include "pdf/date.h"

#define PRODUCER "Rollpress " ROLLPRESS_VERSION

static void define_info(Arena *arena, Container *container, const Pages *pages) {
    Date date = date_of(pages);
    const char *stamp = str_format(arena, "D:%d%02d%02d%02d%02d%02dZ", date.year, date.month,
                                   date.day, date.hour, date.minute, date.second);
    Buf entries = {.arena = arena};
    buf_add(&entries, "/Title");
    put_text(&entries, pages->title);
    if (pages->author) {
        buf_add(&entries, "/Author");
        put_text(&entries, pages->author);
    }
    buf_format(&entries, "/Producer(" PRODUCER ")/CreationDate(%s)/ModDate(%s)", stamp, stamp);
    if (pages->purpose == PURPOSE_PDFX)
        buf_add(&entries,
                "/Trapped/False/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)");
    container_define(container, container_info(container), entries.text);
}

/* XML 1.0 has no way to write most control characters, or the last two of the first plane. */
static void put_xml(Buf *xml, const char *before, const char *text, const char *after) {
    static const char *const entities[] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['\''] = "&apos;", ['"'] = "&quot;"};
    buf_add(xml, before);
    for (int32_t c; (c = str_next(&text));) {
        if ((size_t)c < COUNT_OF(entities) && entities[c])
            buf_add(xml, entities[c]);
        else if (c >= 0x7F && c <= 0x9F && c != 0x85)
            buf_format(xml, "&#x%x;", (unsigned)c);
        else
            buf_add_codepoint(xml, c < ' ' || c == 0xFFFE || c == 0xFFFF ? ' ' : c);
    }
    buf_format(xml, "%s\n", after);
}

static ObjectId add_xmp(Arena *arena, Container *container, const Pages *pages) {
    Date date = date_of(pages);
    const char *stamp = str_format(arena, "%d-%02d-%02dT%02d:%02d:%02dZ", date.year, date.month,
                                   date.day, date.hour, date.minute, date.second);
    Buf xml = {.arena = arena};
    buf_add(
        &xml,
        "<?xpacket begin=\"\xEF\xBB\xBF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n"
        "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
        "<rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\"\n"
        " xmlns:xmp=\"http://ns.adobe.com/xap/1.0/\" xmlns:pdf=\"http://ns.adobe.com/pdf/1.3/\"\n"
        " xmlns:pdfuaid=\"http://www.aiim.org/pdfua/ns/id/\">\n"
        "<pdfuaid:part>1</pdfuaid:part>\n"
        "<pdf:Producer>" PRODUCER "</pdf:Producer>\n");
    put_xml(&xml, "<xmp:CreateDate>", stamp, "</xmp:CreateDate>");
    put_xml(&xml, "<xmp:ModifyDate>", stamp, "</xmp:ModifyDate>");
    put_xml(&xml, "<dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">", pages->title,
            "</rdf:li></rdf:Alt></dc:title>");
    if (pages->author)
        put_xml(&xml, "<dc:creator><rdf:Seq><rdf:li>", pages->author,
                "</rdf:li></rdf:Seq></dc:creator>");
    buf_add(&xml, "</rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end=\"r\"?>");
    return container_add_stream(container, "/Type/Metadata/Subtype/XML",
                                (Bytes){xml.text, xml.length});
}

/* A condition in the ICC's registry can be named without embedding its profile. */
static void put_output_intent(const Inks *inks, Buf *catalogue) {
    buf_add(catalogue, "/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/RegistryName(http://"
                       "www.color.org)/OutputConditionIdentifier");
    put_text(catalogue, inks->condition);
    buf_add(catalogue, "/Info");
    put_text(catalogue, inks->condition_name);
    buf_add(catalogue, ">>]");
}

const char *metadata_print_preferences(Arena *arena, const Pages *pages) {
    static const char *const DUPLEX[] = {[DUPLEX_UNSTATED] = "",
                                         [DUPLEX_NONE] = "/Duplex/Simplex",
                                         [DUPLEX_SHORT_EDGE] = "/Duplex/DuplexFlipShortEdge",
                                         [DUPLEX_LONG_EDGE] = "/Duplex/DuplexFlipLongEdge"};
    if (pages->purpose != PURPOSE_HOME)
        return "";
    return str_format(arena, "/ViewerPreferences<</PrintScaling/None%s>>", DUPLEX[pages->duplex]);
}

void metadata_add(Arena *arena, Container *container, const Pages *pages, Buf *catalogue) {
    /* KDP lists metadata among the things to remove; PDF/X requires it. */
    if (pages->purpose != PURPOSE_VENDOR)
        define_info(arena, container, pages);
    switch (pages->purpose) {
    case PURPOSE_SCREEN:
        buf_format(catalogue,
                   "/Metadata" REFERENCE "/ViewerPreferences<</DisplayDocTitle true>>/Lang",
                   add_xmp(arena, container, pages));
        put_text(catalogue, pages->language);
        break;
    case PURPOSE_HOME:
        buf_add(catalogue, metadata_print_preferences(arena, pages));
        break;
    case PURPOSE_PDFX:
        put_output_intent(&pages->inks, catalogue);
        break;
    case PURPOSE_VENDOR:
        break;
    }
}
