/* svg.c - walks an SVG file's elements. Transforms are multiplied out, so that the drawing is flat
 * however deep its groups go. */
#include "draw/svg.h"

#include "draw/svg_style.h"
#include "draw/svg_syntax.h"

#include <math.h>

#define LONGEST_MITRE 10.0 /* times the line's width, in PDF */

typedef struct {
    Arena *arena;
    Diag *diag;
    Canvas *canvas;
    Size size;
    bool crops;     /* nothing outside the view box is shown */
    bool overflows; /* something may reach outside the view box */
} Reader;

static double length_of(Reader *reader, const XmlElement *element, const char *name,
                        double fallback) {
    const char *text = xml_attribute(element, name, NULL);
    bool is_vertical = strchr(name, 'y') || str_eq(name, "height");
    double length;
    if (!text || str_eq(text, "auto"))
        return fallback;
    if (svg_length(text, is_vertical ? reader->size.height : reader->size.width, &length))
        return length;
    diag_error(reader->diag, element->loc, "SVG: cannot read the length %s=\"%.40s\"%s", name, text,
               svg_limit_note(text));
    return fallback;
}

static void read_rect(Reader *reader, const XmlElement *element, Path *path) {
    Rect box = {length_of(reader, element, "x", 0), 0, 0, 0};
    box.y = length_of(reader, element, "y", 0);
    box.width = length_of(reader, element, "width", 0);
    box.height = length_of(reader, element, "height", 0);
    double radius_x = length_of(reader, element, "rx", length_of(reader, element, "ry", 0));
    double radius_y = fmin(length_of(reader, element, "ry", radius_x), box.height / 2);
    radius_x = fmin(radius_x, box.width / 2);
    if (box.width <= 0 || box.height <= 0)
        return;
    if (fmin(radius_x, radius_y) < 1e-6) {
        path_rect(path, box);
        return;
    }
    /* Round corners, drawn on a box stretched to suit, become elliptical when it is let go. */
    double squash = radius_y / radius_x;
    path_rounded_rect(path, (Rect){box.x, box.y / squash, box.width, box.height / squash},
                      radius_x);
    for (size_t i = 0; i < path->steps.count; i++) {
        path->steps.items[i].y *= squash;
        path->steps.items[i].y1 *= squash;
        path->steps.items[i].y2 *= squash;
    }
}

static void read_ellipse(Reader *reader, const XmlElement *element, Path *path) {
    bool is_circle = str_eq(element->name, "circle");
    Point centre = {length_of(reader, element, "cx", 0), 0};
    centre.y = length_of(reader, element, "cy", 0);
    double radius_x = length_of(reader, element, is_circle ? "r" : "rx", 0);
    double radius_y = is_circle ? radius_x : length_of(reader, element, "ry", radius_x);
    if (radius_x > 0 && radius_y > 0)
        path_ellipse(path, centre, radius_x, radius_y);
}

static void read_line(Reader *reader, const XmlElement *element, Path *path) {
    double x = length_of(reader, element, "x1", 0);
    path_move(path, x, length_of(reader, element, "y1", 0));
    x = length_of(reader, element, "x2", 0);
    path_line(path, x, length_of(reader, element, "y2", 0));
}

static void read_points(Reader *reader, const XmlElement *element, Path *path) {
    const char *text = xml_attribute(element, "points", "");
    for (Point point; !svg_at_end(text);) {
        if (!svg_number(&text, &point.x) || !svg_number(&text, &point.y)) {
            diag_error(reader->diag, element->loc, "SVG: points must be pairs of numbers%s",
                       svg_limit_note(xml_attribute(element, "points", "")));
            return;
        }
        (path->steps.count ? path_line : path_move)(path, point.x, point.y);
    }
    if (path->steps.count && str_eq(element->name, "polygon"))
        path_close(path);
}

static void read_path(Reader *reader, const XmlElement *element, Path *path) {
    const char *fault = svg_path_data(path, xml_attribute(element, "d", ""));
    if (fault)
        diag_error(reader->diag, element->loc, "SVG: cannot read the path data at '%.20s'%s", fault,
                   svg_limit_note(fault));
}

static const struct {
    const char *name;
    void (*read)(Reader *reader, const XmlElement *element, Path *path);
} SHAPES[] = {{"path", read_path},       {"rect", read_rect}, {"circle", read_ellipse},
              {"ellipse", read_ellipse}, {"line", read_line}, {"polyline", read_points},
              {"polygon", read_points}};

/* False if it lands out of range. */
static bool place_point(Reader *reader, Matrix matrix, bool store, float *x, float *y) {
    Point point = matrix_apply(matrix, (Point){*x, *y});
    if (!(fabs(point.x) <= SVG_MAX_NUMBER && fabs(point.y) <= SVG_MAX_NUMBER))
        return false;
    reader->overflows |= point.x < -0.01 || point.x > reader->size.width + 0.01 ||
                         point.y < -0.01 || point.y > reader->size.height + 0.01;
    if (store) {
        *x = point.x;
        *y = point.y;
    }
    return true;
}

/* Artists keep notes and discarded work beside the page, and a clip would only hide them. */
static bool is_out_of_view(const Reader *reader, const Path *path, Paint paint, Matrix matrix) {
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < path->steps.count; i++) {
        const PathStep *step = &path->steps.items[i];
        Point points[] = {{step->x, step->y}, {step->x1, step->y1}, {step->x2, step->y2}};
        for (int j = 0; j < (step->verb == PATH_CURVE ? 3 : step->verb != PATH_CLOSE); j++) {
            least = (Point){MIN(least.x, points[j].x), MIN(least.y, points[j].y)};
            most = (Point){MAX(most.x, points[j].x), MAX(most.y, points[j].y)};
        }
    }
    double reach = paint.stroke.visible ? paint.width * LONGEST_MITRE / 2 : 0;
    Rect box =
        matrix_bounds(matrix, (Rect){least.x - reach, least.y - reach, most.x - least.x + 2 * reach,
                                     most.y - least.y + 2 * reach});
    return box.x > reader->size.width || box.y > reader->size.height || box.x + box.width < 0 ||
           box.y + box.height < 0;
}

static void paint_shape(Reader *reader, const XmlElement *element, Path *path, Paint paint,
                        Matrix m) {
    double scale = matrix_magnification(m);
    if (!path->steps.count || (!paint.fill.visible && !paint.stroke.visible) || scale < 1e-9)
        return;
    /* A stretch or skew distorts the pen as well, which only a group can express. */
    double distortion = fabs(m.a * m.a + m.b * m.b + m.c * m.c + m.d * m.d - 2 * scale * scale);
    bool flatten = !paint.stroke.visible || distortion < 1e-3 * scale * scale;
    bool is_unseen = reader->crops && is_out_of_view(reader, path, paint, m);
    bool in_range = scale * fmax(1, paint.width + paint.dash + paint.gap) <= SVG_MAX_NUMBER;
    for (size_t i = 0; in_range && i < path->steps.count; i++) {
        PathStep *step = &path->steps.items[i];
        if (step->verb != PATH_CLOSE)
            in_range = place_point(reader, m, flatten, &step->x, &step->y);
        if (step->verb == PATH_CURVE)
            in_range = in_range && place_point(reader, m, flatten, &step->x1, &step->y1) &&
                       place_point(reader, m, flatten, &step->x2, &step->y2);
    }
    if (!in_range) {
        diag_error(reader->diag, element->loc, "SVG: <%s> lies past the limit of 1 million units",
                   element->name);
    } else if (is_unseen) {
        return;
    } else if (flatten) {
        paint.width *= scale;
        paint.dash *= scale;
        paint.gap *= scale;
        canvas_path(reader->canvas, path, paint);
    } else {
        Canvas *inner = canvas_new(reader->arena);
        canvas_path(inner, path, paint);
        canvas_group(reader->canvas, inner, m, NULL);
    }
}

static void refuse(Reader *reader, const XmlElement *element) {
    const char *mend = str_eq(element->name, "text")    ? "convert the text to paths"
                       : str_eq(element->name, "use")   ? "unlink the clones"
                       : str_eq(element->name, "style") ? "export with presentation attributes"
                                                        : "remove it, or export a PNG";
    diag_error(reader->diag, element->loc,
               "SVG: <%s> is more than line art (paths, basic shapes and groups); %s",
               element->name, mend);
}

/* What <defs> holds paints nothing until it is referred to, and references are refused; but a
 * style sheet acts from wherever it is. */
static bool is_inert(Reader *reader, const XmlElement *element) {
    /* Inkscape writes "namedview", and Illustrator "pgf". */
    static const char *const notes[] = {"metadata", "title", "desc", "namedview",
                                        "pgf",      "defs",  NULL};
    bool is_sheet = str_eq(element->name, "style");
    if (!is_sheet && !str_in_list(element->name, notes))
        return false;
    const XmlElement *sheet = is_sheet ? element : xml_child(element, "style");
    if (sheet && !svg_at_end(sheet->text))
        refuse(reader, sheet);
    return true;
}

static void read_element(Reader *reader, const XmlElement *element, SvgStyle style, Matrix matrix,
                         bool is_root) {
    if (is_inert(reader, element))
        return;
    style = svg_style_read(reader->arena, reader->diag, element, style);
    if (style.removed)
        return;
    const char *transform = xml_attribute(element, "transform", "");
    Matrix own;
    if (!svg_transform(transform, &own)) {
        diag_error(reader->diag, element->loc, "SVG: cannot read the transform '%.40s'%s",
                   transform, svg_limit_note(transform));
        return;
    }
    matrix = matrix_then(own, matrix);
    if (is_root || str_eq(element->name, "g") || str_eq(element->name, "a")) {
        for (size_t i = 0; i < element->children.count; i++)
            read_element(reader, element->children.items[i], style, matrix, false);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (str_eq(element->name, SHAPES[i].name)) {
            Path path = {.arena = reader->arena};
            SHAPES[i].read(reader, element, &path);
            paint_shape(reader, element, &path, svg_style_paint(&style), matrix);
            return;
        }
    refuse(reader, element);
}

static bool read_view_box(const XmlElement *root, Rect *box) {
    const char *text = xml_attribute(root, "viewBox", NULL);
    bool read = text ? svg_number(&text, &box->x) && svg_number(&text, &box->y) &&
                           svg_number(&text, &box->width) && svg_number(&text, &box->height)
                     : svg_length(xml_attribute(root, "width", ""), 0, &box->width) &&
                           svg_length(xml_attribute(root, "height", ""), 0, &box->height);
    return read && box->width >= 0.01 && box->height >= 0.01;
}

/* Many editors name SVG's public DTD, which defines nothing that a drawing needs. One with
 * declarations of its own stays, for xml_parse to refuse. */
static const char *without_doctype(Arena *arena, const char *text) {
    const char *start = strstr(text, "<!DOCTYPE svg");
    size_t length = start ? strcspn(start, "[>") : 0;
    if (!start || start[length] != '>')
        return text;
    char *copy = str_copy(arena, text), *doctype = copy + (start - text);
    for (size_t i = 0; i <= length; i++)
        doctype[i] = doctype[i] == '\n' ? '\n' : ' ';
    return copy;
}

const SvgArt *svg_load(Arena *arena, Diag *diag, const Asset *asset) {
    size_t errors = diag->errors;
    const char *text = file_decode(arena, diag, asset->path, asset->bytes);
    const XmlElement *root =
        text ? xml_parse(arena, diag, asset->path, without_doctype(arena, text)) : NULL;
    if (!root)
        return NULL;
    Rect view = {0};
    if (!str_eq(root->name, "svg") || !read_view_box(root, &view)) {
        diag_error(diag, root->loc,
                   "SVG: the file must be an <svg> element with a viewBox, or a width and height");
        return NULL;
    }
    Reader reader = {arena,
                     diag,
                     canvas_new(arena),
                     {view.width, view.height},
                     !str_eq(xml_attribute(root, "overflow", NULL), "visible"),
                     false};
    read_element(&reader, root, SVG_FIRST_STYLE, matrix_translate(-view.x, -view.y), true);
    if (diag->errors != errors)
        return NULL;
    reader.canvas->art_bytes = asset->bytes.size;
    SvgArt art = {reader.canvas, view.width, view.height};
    if (reader.overflows && reader.crops) {
        Canvas *clipped = canvas_new(arena);
        canvas_crop(clipped, reader.canvas, (Rect){0, 0, view.width, view.height});
        art.canvas = clipped;
    }
    return arena_copy(arena, &art, sizeof art);
}
