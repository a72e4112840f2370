/* crawl.h - a pointcrawl's places and ways. For players, the secret ones are never in it. */
#ifndef FIGURE_LAND_CRAWL_H
#define FIGURE_LAND_CRAWL_H

#include "figure/pen/label.h"
#include "figure/pen/points.h"

typedef struct {
    const char *name, *symbol, *number; /* each may be NULL */
    const char *terrain;                /* the bundled symbol that grows round it, or NULL */
    bool is_secret;
    Point given; /* from `at` or `hex`, in any unit */
    const Value *row;

    /* Set for drawing. */
    Label label;          /* its badge and name */
    double width, height; /* of that, with the symbol over it */
    Point at;             /* the middle of both */
} CrawlPlace;

typedef enum {
    WAY_PATH,
    WAY_ROAD,
    WAY_RIVER,
    WAY_SECRET,
    WAY_KINDS
} WayKind;

typedef struct {
    size_t from, to;
    WayKind kind;
    const char *label; /* or NULL */
} CrawlWay;

typedef struct {
    Figure *figure;
    VEC(CrawlPlace) places;
    VEC(CrawlWay) ways;
    bool is_placed, is_on_hexes; /* by the author, or a region */
} Crawl;

/* Check figure_failed afterwards. */
Crawl crawl_read(Figure *figure);
void crawl_show(Figure *figure, Value *shown);

/* The height that it would like in this width, and the least. */
double crawl_height(const Crawl *crawl, double width, double *least);
/* Sets each place's `at`, so that none overlap. False if there is no room. */
bool crawl_lay_out(Crawl *crawl, Rect area);

static inline Rect crawl_box(const CrawlPlace *place) {
    return (Rect){place->at.x - place->width / 2, place->at.y - place->height / 2, place->width,
                  place->height};
}

#endif
