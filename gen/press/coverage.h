/* coverage.h - which pixels a shape covers, by FreeType's rasteriser and stroker. */
#ifndef PRESS_COVERAGE_H
#define PRESS_COVERAGE_H

#include "draw/canvas.h"

typedef struct Scanner Scanner;

/* `length` pixels of row `y`, each covered so much out of 255. */
typedef void CoverageVisit(void *context, int x, int y, int length, int coverage);

/* For a picture of this size; released with the arena. NULL if FreeType cannot start. */
Scanner *scanner_new(Arena *arena, int width, int height);

/* `matrix` takes the steps to pixels. */
typedef struct {
    const PathStep *steps;
    size_t count;
    Matrix matrix;
    CoverageVisit *visit;
    void *context;
} Shape;

void scanner_fill(Scanner *scanner, const Shape *shape, bool even_odd);
void scanner_stroke(Scanner *scanner, const Shape *shape, const Paint *paint);

#endif
