/* Shapes are flattened to polygons first, since FreeType has no dashes and can only be given
 * those as separate lines. Cairo would do it all, but costs every run the time to load X11. */
#include "press/coverage.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <math.h>

#define SUBPIXELS 64          /* FreeType's 26.6 coordinates */
#define FARTHEST 30000.0      /* in pixels: FreeType's spans have 16-bit coordinates */
#define MOST_POINTS INT16_MAX /* in one FreeType outline */
#define LONGEST_MITRE 1000.0  /* fits 16.16 */
#define MOST_CURVE_PIECES 64
#define MOST_DASHES 4096 /* on one line, which may run far off the picture */
#define LEAST_GAP 0.5    /* in pixels: a finer pattern is drawn solid */
#define DOT 0.05         /* in pixels: a dash of no length still needs a direction for its caps */

struct Scanner {
    FT_Library library;
    int width, height;
};

typedef struct {
    VEC(FT_Vector) points;
    bool closed;
} Polygon;

typedef VEC(Polygon) Polygons;

/* Of the picture, from `top` to just above `bottom`. */
typedef struct {
    int top, bottom;
} Rows;

static void release(void *library) {
    FT_Done_FreeType(library);
}

Scanner *scanner_new(Arena *arena, int width, int height) {
    Scanner *scanner = NEW(arena, Scanner);
    *scanner = (Scanner){.width = width, .height = height};
    if (FT_Init_FreeType(&scanner->library))
        return NULL;
    arena_defer(arena, release, scanner->library);
    return scanner;
}

static FT_Pos to_subpixels(double pixels) {
    return llround(fmax(-FARTHEST, fmin(FARTHEST, pixels)) * SUBPIXELS);
}

static void add_point(Arena *arena, Polygon *polygon, Point point) {
    VEC_PUSH(arena, &polygon->points, (FT_Vector){to_subpixels(point.x), to_subpixels(point.y)});
}

static void add_curve(Arena *arena, Polygon *polygon, const Point p[4]) {
    double length = hypot(p[1].x - p[0].x, p[1].y - p[0].y) +
                    hypot(p[2].x - p[1].x, p[2].y - p[1].y) +
                    hypot(p[3].x - p[2].x, p[3].y - p[2].y);
    int pieces = (int)fmin(MOST_CURVE_PIECES, 1 + 1.5 * sqrt(length));
    for (int i = 1; i <= pieces; i++) {
        double t = (double)i / pieces, s = 1 - t, a = s * s * s, b = 3 * s * s * t,
               c = 3 * s * t * t, d = t * t * t;
        add_point(arena, polygon,
                  (Point){a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                          a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y});
    }
}

static Polygons flatten(Arena *arena, const Shape *shape) {
    Polygons polygons = {0};
    Point pen = {0}, start = {0};
    for (const PathStep *step = shape->steps; step < shape->steps + shape->count; step++) {
        Point to = step->verb == PATH_CLOSE
                       ? start
                       : matrix_apply(shape->matrix, (Point){step->x, step->y});
        if (step->verb == PATH_MOVE || !polygons.count || VEC_LAST(&polygons).closed) {
            VEC_PUSH(arena, &polygons, (Polygon){0});
            start = step->verb == PATH_MOVE || polygons.count == 1 ? to : pen;
            add_point(arena, &VEC_LAST(&polygons), pen = start);
        }
        Polygon *polygon = &VEC_LAST(&polygons);
        if (step->verb == PATH_CURVE)
            add_curve(arena, polygon,
                      (Point[]){pen, matrix_apply(shape->matrix, (Point){step->x1, step->y1}),
                                matrix_apply(shape->matrix, (Point){step->x2, step->y2}), to});
        else if (step->verb != PATH_MOVE)
            add_point(arena, polygon, to);
        polygon->closed = step->verb == PATH_CLOSE;
        pen = to;
    }
    return polygons;
}

static void visit_spans(int y, int count, const FT_Span *spans, void *context) {
    const Shape *shape = context;
    for (int i = 0; i < count; i++)
        shape->visit(shape->context, spans[i].x, y, spans[i].len, spans[i].coverage);
}

static void scan(Scanner *scanner, FT_Outline *outline, const Shape *shape, Rows rows) {
    FT_Raster_Params params = {.flags =
                                   FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = visit_spans,
                               .user = (void *)shape,
                               .clip_box = {0, rows.top, scanner->width, rows.bottom}};
    FT_Outline_Render(scanner->library, outline, &params);
    FT_Outline_Done(scanner->library, outline);
}

/* -1 above the rows, 1 below them, and otherwise 0. */
static int side_of(FT_Vector point, Rows rows) {
    return point.y < (FT_Pos)rows.top * SUBPIXELS ? -1 : point.y > (FT_Pos)rows.bottom * SUBPIXELS;
}

/* Keeps only the ends of each run of points above or below the rows, which fills them the same. */
static Polygons simplify_outside(Arena *arena, Polygons polygons, Rows rows) {
    Polygons simpler = {0};
    for (size_t p = 0; p < polygons.count; p++) {
        const FT_Vector *points = polygons.items[p].points.items;
        size_t count = polygons.items[p].points.count;
        Polygon kept = {0};
        for (size_t i = 0; i < count; i++) {
            int side = side_of(points[i], rows);
            if (!side || side != side_of(points[(i + count - 1) % count], rows) ||
                side != side_of(points[(i + 1) % count], rows))
                VEC_PUSH(arena, &kept.points, points[i]);
        }
        if (kept.points.count)
            VEC_PUSH(arena, &simpler, kept);
    }
    return simpler;
}

/* A shape too large for one outline is filled in bands: its polygons cannot be filled apart,
 * since some are holes in others. */
static void fill_rows(Scanner *scanner, const Shape *shape, Polygons polygons, Rows rows,
                      bool even_odd) {
    size_t points = 0;
    for (size_t i = 0; i < polygons.count; i++)
        points += polygons.items[i].points.count;
    if (points > MOST_POINTS && rows.bottom - rows.top > 1) {
        int middle = (rows.top + rows.bottom) / 2;
        const Rows halves[] = {{rows.top, middle}, {middle, rows.bottom}};
        for (size_t i = 0; i < COUNT_OF(halves); i++) {
            Arena *scratch = arena_new();
            fill_rows(scanner, shape, simplify_outside(scratch, polygons, halves[i]), halves[i],
                      even_odd);
            arena_free(scratch);
        }
        return;
    }
    FT_Outline outline;
    if (!points ||
        FT_Outline_New(scanner->library, (FT_UInt)points, (FT_Int)polygons.count, &outline))
        return;
    memset(outline.tags, FT_CURVE_TAG_ON, points);
    for (size_t i = 0, at = 0; i < polygons.count; i++) {
        const Polygon *polygon = &polygons.items[i];
        memcpy(outline.points + at, polygon->points.items,
               polygon->points.count * sizeof(FT_Vector));
        at += polygon->points.count;
        outline.contours[i] = (short)(at - 1);
    }
    outline.flags |= even_odd ? FT_OUTLINE_EVEN_ODD_FILL : 0;
    scan(scanner, &outline, shape, rows);
}

void scanner_fill(Scanner *scanner, const Shape *shape, bool even_odd) {
    Arena *scratch = arena_new();
    fill_rows(scanner, shape, flatten(scratch, shape), (Rows){0, scanner->height}, even_odd);
    arena_free(scratch);
}

/* The nib's dashes are in pixels. */
static Polygons cut_dashes(Arena *arena, const Polygon *line, const Nib *nib) {
    Polygons dashes = {0};
    int next = 0;
    double left = -nib->dash_offset; /* to go until the ink starts or stops */
    while (left < 0)
        left += nib->dashes[next++ % nib->dash_count];
    bool inked = next % 2;
    if (inked) {
        VEC_PUSH(arena, &dashes, (Polygon){0});
        VEC_PUSH(arena, &VEC_LAST(&dashes).points, line->points.items[0]);
    }
    for (size_t i = 1; i < line->points.count && dashes.count < MOST_DASHES; i++) {
        FT_Vector a = line->points.items[i - 1], b = line->points.items[i];
        Point from = {(double)a.x / SUBPIXELS, (double)a.y / SUBPIXELS},
              to = {(double)b.x / SUBPIXELS, (double)b.y / SUBPIXELS};
        double length = hypot(to.x - from.x, to.y - from.y);
        while (left < length && dashes.count < MOST_DASHES) {
            if (!inked)
                VEC_PUSH(arena, &dashes, (Polygon){0});
            add_point(arena, &VEC_LAST(&dashes),
                      (Point){from.x + (to.x - from.x) * left / length,
                              from.y + (to.y - from.y) * left / length});
            inked = !inked;
            left += fmax(nib->dashes[next++ % nib->dash_count], inked ? DOT : 0);
        }
        left -= length;
        if (inked)
            add_point(arena, &VEC_LAST(&dashes), to);
    }
    return dashes;
}

/* `stretch` takes the stroked line to the picture, in 26.6 coordinates. */
static void stroke_line(Scanner *scanner, FT_Stroker stroker, const Shape *shape, Matrix stretch,
                        FT_Vector *line, size_t count, bool closed) {
    FT_Stroker_Rewind(stroker);
    FT_Stroker_BeginSubPath(stroker, line, !closed);
    bool moved = false;
    for (size_t i = 1; i < count; i++) {
        moved |= line[i].x != line->x || line[i].y != line->y;
        FT_Stroker_LineTo(stroker, &line[i]);
    }
    if (!moved) /* a dot, which is all caps */
        FT_Stroker_LineTo(stroker, &(FT_Vector){line->x + 1, line->y});
    FT_UInt points, contours;
    if (FT_Stroker_EndSubPath(stroker) || FT_Stroker_GetCounts(stroker, &points, &contours))
        return;
    if (points > MOST_POINTS) {
        size_t middle = count / 2;
        stroke_line(scanner, stroker, shape, stretch, line, middle + 1, false);
        stroke_line(scanner, stroker, shape, stretch, line + middle, count - middle, false);
        return;
    }
    FT_Outline outline;
    if (FT_Outline_New(scanner->library, points, (FT_Int)contours, &outline))
        return;
    outline.n_points = outline.n_contours = 0;
    FT_Stroker_Export(stroker, &outline);
    for (FT_Vector *point = outline.points; point < outline.points + outline.n_points; point++) {
        Point to = matrix_apply(stretch, (Point){(double)point->x, (double)point->y});
        *point = (FT_Vector){to_subpixels(to.x / SUBPIXELS), to_subpixels(to.y / SUBPIXELS)};
    }
    scan(scanner, &outline, shape, (Rows){0, scanner->height});
}

void scanner_stroke(Scanner *scanner, const Shape *shape, const Paint *paint) {
    FT_Stroker stroker;
    if (FT_Stroker_New(scanner->library, &stroker))
        return;
    double scale = matrix_magnification(shape->matrix);
    static const FT_Stroker_LineCap CAPS[] = {FT_STROKER_LINECAP_BUTT, FT_STROKER_LINECAP_ROUND,
                                              FT_STROKER_LINECAP_SQUARE};
    static const FT_Stroker_LineJoin JOINS[] = {
        FT_STROKER_LINEJOIN_MITER_FIXED, FT_STROKER_LINEJOIN_ROUND, FT_STROKER_LINEJOIN_BEVEL};
    Nib nib = paint_nib(paint, scale);
    FT_Stroker_Set(stroker, to_subpixels(paint->width * scale / 2), CAPS[nib.cap], JOINS[nib.join],
                   (FT_Fixed)(fmin(nib.mitre_limit, LONGEST_MITRE) * 65536));
    Arena *scratch = arena_new();
    /* FreeType's pen is round, so a stretch or a skew comes after it. */
    Matrix m = shape->matrix, stretch = matrix_translate(0, 0);
    Shape even = *shape;
    if (scale > 0 && matrix_distorts(m)) {
        stretch = (Matrix){m.a / scale, m.b / scale, m.c / scale, m.d / scale, 0, 0};
        even.matrix = matrix_then(m, matrix_inverse(stretch));
    }
    Polygons lines = flatten(scratch, &even);
    for (size_t i = 0; i < lines.count; i++) {
        Polygon *line = &lines.items[i];
        Polygons pieces = {.items = line, .count = line->points.count > 1};
        if (nib_longest_gap(&nib) >= LEAST_GAP)
            pieces = cut_dashes(scratch, line, &nib);
        for (size_t p = 0; p < pieces.count; p++)
            stroke_line(scanner, stroker, shape, stretch, pieces.items[p].points.items,
                        pieces.items[p].points.count, pieces.items[p].closed);
    }
    arena_free(scratch);
    FT_Stroker_Done(stroker);
}
