/* pages.h - a finished document: what layout makes, press rearranges and pdf/ writes. */
#ifndef DRAW_PAGES_H
#define DRAW_PAGES_H

#include "base/assets.h"
#include "base/language.h"
#include "draw/canvas.h"

typedef struct {
    const Canvas *canvas;
    Size size;         /* the whole sheet, with any bleed */
    Rect trim;         /* zeroed: the whole sheet */
    const char *label; /* the page's number as printed, or NULL */
} Page;

typedef struct {
    const char *title;
    const char *anchor; /* the name of a DRAW_ANCHOR */
    int level;          /* from 1, never more than one deeper than the bookmark before */
} Bookmark;

/* SCREEN is tagged, with links and bookmarks. HOME is for the user's own printer: none of those,
 * and a request not to scale. The rest are for vendors. */
typedef enum {
    PURPOSE_SCREEN,
    PURPOSE_HOME,
    PURPOSE_VENDOR,
    PURPOSE_PDFX
} Purpose;

typedef enum {
    INKS_RGB,
    INKS_BLACK,
    INKS_CMYK
} InkSet;

/* What a press can print. Zeroed: anything, in RGB. */
typedef struct {
    InkSet set;
    const Asset *profile; /* INKS_CMYK: the ICC profile that colours are converted with */
    double limit;         /* on the sum of the four inks, in per cent */
    double min_line;      /* in points: thinner strokes are thickened */
    double min_tint;      /* in per cent: paler greys are darkened */
    double min_ppi;       /* no bitmap is reduced below it */
    const char *condition, *condition_name; /* PURPOSE_PDFX: the output intent, as registered */
} Inks;

typedef struct {
    VEC(Page) pages;
    VEC(Bookmark) bookmarks;
    const char *title, *language; /* never NULL */
    const Language *words;        /* for what only a screen reader says */
    const char *author, *date;    /* as in front matter, or NULL */
    const int64_t *epoch;         /* for want of a `date`: seconds since 1970, or NULL */
    Purpose purpose;
    Inks inks;
    enum {
        DUPLEX_UNSTATED,
        DUPLEX_NONE,
        DUPLEX_SHORT_EDGE,
        DUPLEX_LONG_EDGE
    } duplex; /* PURPOSE_HOME */
} Pages;

#endif
