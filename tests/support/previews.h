/* previews.h - building a preview in a test, and reading what is printed under its boxes. */
#ifndef SUPPORT_PREVIEWS_H
#define SUPPORT_PREVIEWS_H

#include "build/build.h"
#include "preview/preview.h"
#include "preview/survey.h"

/* One character of a glyph, by the middle of its share. */
typedef struct {
    int32_t character;
    Point middle;
    const Element *element;
} Letter;

typedef struct {
    VEC(Letter) letters; /* in painting order */
    PageSpots spots;
    PageBlocks blocks;
} SurveyedPage;

typedef struct {
    const Instance *instance;
    const Pages *pages; /* the folded sheets, if there are any */
    const Preview *preview;
    VEC(SurveyedPage) surveyed;
} Previewed;

/* The referee's edition, unless the request says otherwise. Fails the test on any error. */
Previewed previewed(Arena *arena, BuildRequest request);
bool letter_is_in(const Letter *letter, Rect box);

#endif
