/* template.h - the shape of the pages, read from XML. */
#ifndef DOC_TEMPLATE_H
#define DOC_TEMPLATE_H

#include "base/assets.h"
#include "base/manuscript.h"
#include "base/units.h"

typedef struct {
    double top, bottom, inner, outer;
} Margins;

typedef struct {
    const char *name;
    Form form;
    Size paper;    /* unless front matter or the command line says otherwise */
    int max_pages; /* 0 for any number */
    bool is_book;  /* has a title page, credits and contents */
} Template;

/* Found as theme_load finds a theme, with overrides at templates/NAME.xml. */
const Template *template_load(Arena *arena, Diag *diag, Assets *assets, const char *name,
                              SrcLoc from, SrcLoc source);

#endif
