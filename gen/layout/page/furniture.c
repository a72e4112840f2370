#include "layout/page/furniture.h"

#include "draw/recolour.h"
#include "layout/block/groups.h"
#include "layout/page/heads.h"

#include <math.h>

#define SLIP_MARGIN 0.15 /* of a line's height */

static Slices set_part(Flow *flow, Furniture *furniture, const char *text, double width,
                       size_t most_lines) {
    if (!text)
        return (Slices){0};
    Slices lines = paragraph_set_text(&flow->setter, text, flow->setter.doc->manuscript->loc,
                                      &furniture->style, (Measure){.width = width});
    if (lines.count <= most_lines)
        return lines;
    VEC_PUSH(flow->scratch, &furniture->too_long, text);
    return (Slices){0};
}

static size_t footer_lines(const Furniture *furniture) {
    size_t footer = furniture->footer.count, imprint = furniture->imprint.count;
    return furniture->stacked ? footer + imprint : MAX(footer, imprint);
}

Furniture furniture_plan(Flow *flow) {
    const Doc *doc = flow->setter.doc;
    Geometry *geometry = &flow->geometry;
    double em = geometry->type_size;
    bool numbered = geometry->numbered && geometry->max_pages != 1;
    Furniture furniture = {.style = heads_margin_style(flow, STYLE_FOOTER),
                           .number_room = numbered ? 2.6 * em : 0};
    furniture.style.align = ALIGN_LEFT;
    bool small_page = flow_has_small_pages(flow);
    furniture.gap = (small_page ? 0.5 : geometry->max_pages == 1 ? 0.8 : 1.4) * em;
    heads_plan(flow, furniture.gap);
    double width = geometry->width - furniture.number_room;
    furniture.imprint = set_part(flow, &furniture, doc->imprint, width, small_page ? 1 : 2);
    double beside =
        width - (furniture.imprint.count ? furniture.imprint.items[0].width + 1.5 * em : 0);
    furniture.stacked = furniture.imprint.count > 1 || beside < 0.4 * width;
    if (doc->footer && furniture.stacked && small_page)
        VEC_PUSH(flow->scratch, &furniture.too_long, doc->footer);
    else
        furniture.footer = set_part(flow, &furniture, doc->footer,
                                    furniture.stacked ? width : beside, small_page ? 1 : 2);
    double leading = setter_leading(&flow->setter, &furniture.style);
    double foot = fmax(footer_lines(&furniture) * leading, numbered ? 1.2 * leading : 0);
    geometry_reserve(geometry, 0, foot > 0 ? furniture.gap + foot : 0);
    return furniture;
}

void furniture_close(Flow *flow, const Furniture *furniture) {
    Place body = flow_place(flow, &flow->body, 1), apart = place_apart(&body, body.width);
    for (size_t i = 0; i < furniture->too_long.count; i++)
        place_add_text(&apart, furniture->too_long.items[i], flow->setter.doc->manuscript->loc,
                       &furniture->style, flow_element(flow, "P", NULL));
    groups_pin(flow, &apart);
}

typedef struct {
    Flow *flow;
    const CutPage *page;
} Foot;

/* Over a picture it has a slip of the page's colour, and on a panel it takes the panel's. */
static void draw_line(Foot foot, const Slice *line, Point at) {
    const Setter *setter = &foot.flow->setter;
    const Style *panel = foot.page->foot_style;
    const Canvas *words = line->canvas;
    if (foot.page->foot_is_pictured) {
        double margin = SLIP_MARGIN * line->height;
        Path slip = {.arena = setter->arena};
        path_rounded_rect(&slip,
                          (Rect){at.x - 2 * margin, at.y - margin, line->width + 4 * margin,
                                 line->height + 2 * margin},
                          2 * margin);
        canvas_path(foot.page->canvas, &slip, FILL(setter->theme->paper));
    } else if (panel) {
        words =
            canvas_recoloured(setter->arena, words, (Tones){panel->colour, panel->colour, false});
    }
    canvas_place(foot.page->canvas, words, at.x, at.y)->element = &ARTIFACT;
}

/* Against the left or the right side of `box`; gives the height. */
static double draw_lines(Foot foot, const Slices *lines, Rect box, bool at_right) {
    double y = box.y;
    for (size_t i = 0; i < lines->count; i++) {
        const Slice *line = &lines->items[i];
        if (line->canvas)
            draw_line(foot, line, (Point){box.x + (at_right ? box.width - line->width : 0), y});
        y += line->height;
    }
    return y - box.y;
}

static void draw_foot(Foot foot, const Furniture *furniture, size_t page, bool numbered,
                      bool has_words) {
    Flow *flow = foot.flow;
    const Geometry *geometry = &flow->geometry;
    bool left_page = geometry_is_left_page(geometry, page);
    Rect box = {geometry_left(geometry, page),
                geometry->margins.top + geometry->height + furniture->gap, geometry->width, 0};
    if (numbered) {
        Style style = furniture->style;
        style.bold = true;
        style.size *= 1.15;
        Slice number = flow_line(flow, str_format(flow->setter.arena, "%zu", page), NO_LOC, &style);
        double baseline = flow_line(flow, "0", NO_LOC, &furniture->style).baseline;
        draw_line(foot, &number,
                  (Point){left_page ? box.x : box.x + box.width - number.width,
                          box.y + baseline - number.baseline});
        double room = fmin(furniture->number_room, number.width + 1.1 * geometry->type_size);
        box.x += left_page ? room : 0;
        box.width -= room;
    }
    if (!has_words)
        return;
    double height = draw_lines(foot, &furniture->footer, box,
                               furniture->stacked ? numbered && !left_page : left_page);
    box.y += furniture->stacked ? height : 0;
    draw_lines(foot, &furniture->imprint, box,
               furniture->stacked ? numbered && !left_page : !left_page);
}

/* The last page that has a foot, and no picture there if that can be. */
static size_t page_to_stamp(const CutPages *pages) {
    size_t found = 0;
    for (size_t page = pages->count; page; page--) {
        const CutPage *cut = &pages->items[page - 1];
        if (cut->kind < PAGE_BARE && !cut->foot_is_pictured)
            return page;
        found = !found && cut->kind < PAGE_BARE ? page : found;
    }
    return found;
}

/* A pamphlet is one sheet, so it has its footer once. */
void furniture_draw(Flow *flow, const Furniture *furniture, const CutPages *pages) {
    size_t stamped = page_to_stamp(pages);
    for (size_t page = 1; page <= pages->count; page++) {
        const CutPage *cut = &pages->items[page - 1];
        if (cut->kind < PAGE_BARE)
            draw_foot((Foot){flow, cut}, furniture, page,
                      flow->geometry.numbered && pages->count > 1,
                      page == stamped || !(cut->foot_is_pictured || flow->geometry.is_pamphlet));
    }
}
