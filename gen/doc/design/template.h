/* template.h - the shape of the pages, read from XML. */
#ifndef DOC_DESIGN_TEMPLATE_H
#define DOC_DESIGN_TEMPLATE_H

#include "base/assets.h"
#include "base/manuscript.h"
#include "base/units.h"

/* Beside its subtitle; above it; on a page of its own; on a cover, for which layout leaves the
 * first page empty. */
typedef enum {
    TITLE_BANNER,
    TITLE_BLOCK,
    TITLE_PAGE,
    TITLE_COVER
} TitleKind;

typedef enum {
    CHAPTERS_RUN_ON,
    CHAPTERS_NEW_PAGE,
    CHAPTERS_RIGHT_PAGE,
    CHAPTERS_LEFT_PAGE
} ChapterStart;

/* Lengths are in points, on the template's own paper: layout adapts them to any other. */
typedef struct {
    const char *name;
    Form form;
    Size paper; /* unless front matter or the command line says otherwise */
    const char *paper_name;
    int max_pages; /* 0 for any number */
    bool is_book;  /* has a title page, credits and contents */
    bool fill;     /* a sparse document of `max_pages` is loosened */
    Margins margins;
    bool mirror;
    double type_size, type_floor; /* of the body, and the least that fitting may make it */
    int columns;                  /* 0: as many as the width suits */
    double column_gap;            /* in ems */
    TitleKind title;
    bool credits; /* printed even if the text does not ask */
    bool contents;
    int contents_depth;
    ChapterStart chapters;
    bool is_pamphlet; /* its pages are the six panels of a trifold */
    bool page_references, page_numbers, running_heads;
    double image_width, image_height; /* the largest share of a column that a picture takes */
} Template;

/* Found as theme_load finds a theme, with overrides at templates/NAME.xml. */
const Template *template_load(Arena *arena, Diag *diag, Assets *assets, const char *name,
                              SrcLoc from, SrcLoc source, const Value *front);

#endif
