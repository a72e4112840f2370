/* geometry.h - a template adapted to the job's paper: margins, type size and columns. */
#ifndef LAYOUT_GALLEY_GEOMETRY_H
#define LAYOUT_GALLEY_GEOMETRY_H

#include "layout/galley/job.h"

typedef struct {
    Size paper;
    Margins bleed;
    Margins border;          /* round a frame that the theme puts on the page */
    const FoldPanel *panels; /* or NULL */
    Margins margins;         /* round the text block */
    Margins edge;            /* round all ink, running heads and footers included */
    double width, height;    /* of the text block */
    double type_size;        /* of the body, before any fitting */
    double type_floor;       /* of the body */
    double min_size;         /* of any type */
    double gap;              /* between columns */
    int columns;
    int max_pages; /* 0 for any number */
    bool mirror, numbered, is_pamphlet;
} Geometry;

/* Pages that are seen together: a spread, or the panels on one side of a pamphlet. */
typedef struct {
    size_t first, last;
} View;

/* On bad front matter, or paper that leaves no room, adds an error and returns false. */
bool geometry_plan(Geometry *geometry, Diag *diag, const LayoutJob *job);

/* Widens the top and bottom margins as needed to hold this much besides `edge`. */
void geometry_reserve(Geometry *geometry, double head, double foot);
/* The same for the outer margin. */
void geometry_reserve_outer(Geometry *geometry, double width);
/* Of one of `count` columns that share `width`. */
double geometry_column_width(const Geometry *geometry, double width, int count);
/* `wanted`, or fewer if each would be under `least_ems` wide. */
int geometry_columns_within(const Geometry *geometry, double width, int wanted, double least_ems);
/* Pages count from 1. Without mirrored margins, none is a left page. */
bool geometry_is_left_page(const Geometry *geometry, size_t page);
/* The text block's left edge. */
double geometry_left(const Geometry *geometry, size_t page);
/* The page with its bleed. Its trim starts at (0, 0). */
Rect geometry_sheet(const Geometry *geometry, size_t page);
View geometry_view(const Geometry *geometry, size_t page);
/* From the left edge of page `from` to that of a later one in its view. */
double geometry_distance(const Geometry *geometry, size_t from, size_t to);

#endif
