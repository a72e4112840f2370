/* What an HTML tag's name means to a page. */
#include "doc/read/reader.h"

#include "base/html_tags.h"

DocKind html_name_style(const char *name) {
    static const struct {
        const char *names;
        DocKind kind;
    } styles[] = {{"b strong", DOC_STRONG}, {"i em", DOC_EMPHASIS}, {"s del strike", DOC_STRIKE},
                  {"sup", DOC_RAISED},      {"sub", DOC_LOWERED},   {"mark", DOC_HIGHLIGHT}};
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (str_is_among(name, styles[i].names))
            return styles[i].kind;
    return DOC_TEXT;
}

void html_name_check(Reader *reader, const char *name) {
    static const char known[] =
        "a abbr acronym address area article aside b base bdi bdo big blockquote body br button "
        "caption center cite code col colgroup data dd del details dfn dialog div dl dt em "
        "fieldset figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html "
        "i img input ins kbd label legend li link main map mark menu meta nav nobr noscript ol "
        "optgroup option p param picture pre q rp rt ruby s samp script section select small "
        "source span strike strong style sub summary sup table tbody td template textarea tfoot "
        "th thead time title tr track tt u ul var wbr";
    if (str_is_among(name, "audio canvas embed iframe math meter object progress svg video"))
        diag_warning(reader->diag, reader_loc(reader),
                     "a page cannot show <%s>, so only its text is printed", name);
    else if (!str_is_among(name, known))
        diag_warning(reader->diag, reader_loc(reader),
                     "<%s> is taken for an HTML tag, and is not printed; to print it, write \\<%s",
                     name, name);
}
