#include "layout/galley/geometry.h"

#include "layout/paragraph/paragraph.h"

#include <math.h>

#define HOME_PRINTER_EDGE (5 * MM) /* most cannot print nearer the edge */
#define INSIDE_BORDER (3 * MM)
#define MOST_PAGE_COLUMNS 3
#define A4_AREA (210 * MM * 297 * MM)

/* Widths of a column, in ems. */
#define LONGEST_LINE 41.0
#define LEAST_FOR_TEMPLATE 16.0
#define LEAST_FOR_AUTHOR 9.0

/* Type follows the paper only loosely up to A4, since all such pages are read at arm's length. */
static double type_factor(Size paper, Size own) {
    double area = paper.width * paper.height, own_area = own.width * own.height;
    double held = fmax(own_area, A4_AREA);
    if (area < own_area)
        return pow(area / own_area, 0.15);
    return pow(fmin(area, held) / own_area, 0.03) * pow(fmax(area / held, 1), 0.4);
}

static bool has_frame(const Theme *theme) {
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int role = 0; role < ROLE_COUNT; role++)
            if (theme->pages[side][role].frame)
                return true;
    return false;
}

static Margins widened(Margins margins, double least, double more) {
    return (Margins){fmax(margins.top, least) + more, fmax(margins.bottom, least) + more,
                     fmax(margins.inner, least) + more, fmax(margins.outer, least) + more};
}

/* What the press asks for, and then the theme's border. */
static Margins plan_safe(Geometry *geometry, const LayoutJob *job) {
    double side = fmin(job->paper.width, job->paper.height);
    geometry->border = widened(job->safe, HOME_PRINTER_EDGE, 0);
    Margins safe = has_frame(job->theme) ? widened(geometry->border, 0, INSIDE_BORDER) : job->safe,
            shares = job->theme->margin;
    return (Margins){fmax(safe.top, shares.top * side), fmax(safe.bottom, shares.bottom * side),
                     fmax(safe.inner, shares.inner * side), fmax(safe.outer, shares.outer * side)};
}

static void plan_margins(Geometry *geometry, const LayoutJob *job) {
    const Template *template = job->template;
    Size paper = job->paper;
    double ratio = fmin(paper.width / template->paper.width, paper.height / template->paper.height);
    double factor = pow(ratio, ratio < 1 ? 1.15 : 0.35);
    Margins own = template->margins, safe = plan_safe(geometry, job);
    double least =
        fmin(HOME_PRINTER_EDGE, fmin(fmin(own.top, own.bottom), fmin(own.inner, own.outer)));
    double edge = fmax(least, fmin(own.top, own.outer) * factor * 0.6);
    geometry->edge = (Margins){fmax(edge, safe.top), fmax(edge, safe.bottom),
                               fmax(least, safe.inner), fmax(least, safe.outer)};
    /* Hanging punctuation and half of a stroke's width lie outside the text block. */
    double clear = safe.outer > 0 ? MOST_OVERHANG + 0.5 : 0;
    geometry->margins = (Margins){fmax(own.top * factor, geometry->edge.top + clear),
                                  fmax(own.bottom * factor, geometry->edge.bottom + clear),
                                  fmax(own.inner * factor, geometry->edge.inner + clear),
                                  fmax(own.outer * factor, geometry->edge.outer + clear)};
    geometry->width = paper.width - geometry->margins.inner - geometry->margins.outer;
    geometry->height = paper.height - geometry->margins.top - geometry->margins.bottom;
}

/* Front matter's whole number; 0 if it is absent or, with an error, out of range. */
static int front_number(Diag *diag, const Doc *doc, const char *key, int most) {
    const Value *front = doc->manuscript->front_matter, *value = value_get(front, key);
    if (!value || (value->kind == VALUE_TEXT && !*value->text))
        return 0;
    int64_t number = value_integer(front, key, 0);
    if (number >= 1 && number <= most)
        return (int)number;
    diag_error(diag, doc_front_loc(doc, key),
               "front matter's '%s' must be a whole number from 1 to %d", key, most);
    return 0;
}

static int plan_columns(const Geometry *geometry, Diag *diag, const LayoutJob *job) {
    int asked = front_number(diag, job->doc, "columns", MOST_PAGE_COLUMNS);
    if (asked) {
        int count = geometry_columns_within(geometry, geometry->width, asked, LEAST_FOR_AUTHOR);
        if (count < asked)
            diag_warning(diag, job->doc->manuscript->loc,
                         "a page %.0f mm wide has no room for %d columns, so it has %d",
                         job->paper.width / MM, asked, count);
        return count;
    }
    int count = job->template->columns;
    if (!count)
        count = (int)fmin(MOST_PAGE_COLUMNS,
                          ceil(geometry->width / geometry->type_size / LONGEST_LINE));
    else if (count == 2 && geometry->width / geometry->type_size > 1.7 * LONGEST_LINE)
        count = 3;
    return geometry_columns_within(geometry, geometry->width, count, LEAST_FOR_TEMPLATE);
}

bool geometry_plan(Geometry *geometry, Diag *diag, const LayoutJob *job) {
    const Template *template = job->template;
    size_t errors = diag->errors;
    *geometry = (Geometry){.paper = job->paper,
                           .bleed = job->bleed,
                           .panels = job->panels,
                           .is_pamphlet = template->is_pamphlet || job->panels,
                           .mirror = template->mirror || job->facing,
                           .numbered = template->page_numbers || job->facing};
    plan_margins(geometry, job);
    geometry->type_floor = fmax(template->type_floor, job->min_type);
    geometry->min_size = fmax(fmin(SMALLEST_TYPE, template->type_floor), job->min_type);
    double size =
        template->type_size * job->theme->scale * type_factor(job->paper, template->paper);
    double room = fmin(geometry->width, geometry->height);
    geometry->type_size = fmax(geometry->type_floor, round(fmin(size, room / 12) * 20) / 20);
    if (room < 7 * geometry->type_size) {
        diag_error(diag, job->doc->manuscript->loc,
                   "the margins leave no room for %g pt type on a page of %.0f × %.0f mm; "
                   "use larger paper or a template with smaller margins",
                   geometry->type_size, job->paper.width / MM, job->paper.height / MM);
        return false;
    }
    geometry->gap = template->column_gap * geometry->type_size;
    geometry->columns = plan_columns(geometry, diag, job);
    geometry->max_pages =
        stricter_limit(job->doc->pages, stricter_limit(template->max_pages, job->max_pages));
    return diag->errors == errors;
}

void geometry_reserve(Geometry *geometry, double head, double foot) {
    Margins *margins = &geometry->margins;
    double top = fmax(margins->top, geometry->edge.top + head);
    double bottom = fmax(margins->bottom, geometry->edge.bottom + foot);
    geometry->height -= top - margins->top + bottom - margins->bottom;
    margins->top = top;
    margins->bottom = bottom;
}

void geometry_reserve_outer(Geometry *geometry, double width) {
    double outer = fmax(geometry->margins.outer, geometry->edge.outer + width);
    geometry->width -= outer - geometry->margins.outer;
    geometry->margins.outer = outer;
}

double geometry_column_width(const Geometry *geometry, double width, int count) {
    return (width - geometry->gap * (count - 1)) / count;
}

int geometry_columns_within(const Geometry *geometry, double width, int wanted, double least_ems) {
    while (wanted > 1 &&
           geometry_column_width(geometry, width, wanted) < least_ems * geometry->type_size)
        wanted--;
    return wanted;
}

bool geometry_is_left_page(const Geometry *geometry, size_t page) {
    return geometry->mirror && page % 2 == 0;
}

double geometry_left(const Geometry *geometry, size_t page) {
    return geometry_is_left_page(geometry, page) ? geometry->margins.outer
                                                 : geometry->margins.inner;
}

static const FoldPanel *panel_of(const Geometry *geometry, size_t page) {
    return geometry->panels && page <= PAMPHLET_PANELS ? &geometry->panels[page - 1] : NULL;
}

Rect geometry_sheet(const Geometry *geometry, size_t page) {
    Margins bleed = geometry->bleed;
    const FoldPanel *panel = panel_of(geometry, page);
    bool is_left = geometry_is_left_page(geometry, page);
    double left = panel ? panel->left : is_left ? bleed.outer : bleed.inner;
    double right = panel ? panel->right : is_left ? bleed.inner : bleed.outer;
    return (Rect){-left, -bleed.top, left + geometry->paper.width + right,
                  bleed.top + geometry->paper.height + bleed.bottom};
}

View geometry_view(const Geometry *geometry, size_t page) {
    if (geometry->is_pamphlet && page > 1 && page <= PAMPHLET_PANELS)
        return page <= 4 ? (View){2, 4} : (View){5, 6};
    if (!geometry->mirror || page == 1)
        return (View){page, page};
    return (View){page - page % 2, page - page % 2 + 1};
}

double geometry_distance(const Geometry *geometry, size_t from, size_t to) {
    if (panel_of(geometry, to))
        return panel_of(geometry, to)->x - panel_of(geometry, from)->x;
    return (double)(to - from) * geometry->paper.width;
}
