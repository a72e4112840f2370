/* shapes.c - the outline of each kind of shape. */
#include "draw/svg/reader.h"

#include <math.h>

static char axis_of(const char *name) {
    if (strpbrk(name, "yY") || strstr(name, "eight"))
        return 'y';
    return strpbrk(name, "xX") || strstr(name, "idth") ? 'x' : 'r';
}

double svg_length_from(const SvgVisit *visit, const char *name, const char *text, double fallback) {
    double length;
    if (!text || !*text || str_eq(text, "auto"))
        return fallback;
    if (svg_length(text, visit->style.units, axis_of(name), &length))
        return length;
    diag_error(visit->tree->diag, visit->node->xml->loc,
               "SVG: cannot read the length %s=\"%.40s\"%s", name, text, svg_limit_note(text));
    return fallback;
}

double svg_length_of(const SvgVisit *visit, const char *name, double fallback) {
    return svg_length_from(visit, name, svg_attribute(visit->node, name, NULL), fallback);
}

static void read_rect(const SvgVisit *visit, Path *path) {
    Rect box = {svg_length_of(visit, "x", 0), 0, 0, 0};
    box.y = svg_length_of(visit, "y", 0);
    box.width = svg_length_of(visit, "width", 0);
    box.height = svg_length_of(visit, "height", 0);
    double radius_x = svg_length_of(visit, "rx", svg_length_of(visit, "ry", 0));
    double radius_y = fmin(svg_length_of(visit, "ry", radius_x), box.height / 2);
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

static void read_ellipse(const SvgVisit *visit, Path *path) {
    bool is_circle = svg_is(visit->node, "circle");
    Point centre = {svg_length_of(visit, "cx", 0), 0};
    centre.y = svg_length_of(visit, "cy", 0);
    double radius_x =
        svg_length_of(visit, is_circle ? "r" : "rx", is_circle ? 0 : svg_length_of(visit, "ry", 0));
    double radius_y = is_circle ? radius_x : svg_length_of(visit, "ry", radius_x);
    if (radius_x > 0 && radius_y > 0)
        path_ellipse(path, centre, radius_x, radius_y);
}

static void read_line(const SvgVisit *visit, Path *path) {
    double x = svg_length_of(visit, "x1", 0);
    path_move(path, x, svg_length_of(visit, "y1", 0));
    x = svg_length_of(visit, "x2", 0);
    path_line(path, x, svg_length_of(visit, "y2", 0));
}

static void read_points(const SvgVisit *visit, Path *path) {
    const char *text = svg_attribute(visit->node, "points", "");
    for (Point point; !svg_at_end(text);) {
        if (!svg_number(&text, &point.x) || !svg_number(&text, &point.y)) {
            diag_error(visit->tree->diag, visit->node->xml->loc,
                       "SVG: points must be pairs of numbers%s",
                       svg_limit_note(svg_attribute(visit->node, "points", "")));
            return;
        }
        (path->steps.count ? path_line : path_move)(path, point.x, point.y);
    }
    if (path->steps.count && svg_is(visit->node, "polygon"))
        path_close(path);
}

static void read_path(const SvgVisit *visit, Path *path) {
    const char *data = svg_attribute(visit->node, "d", "");
    const char *fault = str_eq(data, "none") ? NULL : svg_path_data(path, data);
    if (fault)
        diag_error(visit->tree->diag, visit->node->xml->loc,
                   "SVG: cannot read the path data at '%.20s'%s", fault, svg_limit_note(fault));
}

static const struct {
    const char *name;
    void (*read)(const SvgVisit *visit, Path *path);
} SHAPES[] = {{"path", read_path},       {"rect", read_rect}, {"circle", read_ellipse},
              {"ellipse", read_ellipse}, {"line", read_line}, {"polyline", read_points},
              {"polygon", read_points}};

bool svg_shape_path(const SvgVisit *visit, Path *path) {
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (svg_is(visit->node, SHAPES[i].name)) {
            SHAPES[i].read(visit, path);
            return true;
        }
    return false;
}
