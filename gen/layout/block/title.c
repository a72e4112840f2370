#include "layout/block/title.h"

#include "base/colour.h"
#include "layout/block/groups.h"
#include "layout/block/pictures.h"
#include "layout/block/stack.h"

#include <math.h>

/* A banner's title stands beside its subtitle if it can shrink to this share of the width. */
#define BANNER_SHARE 0.56
#define BANNER_LEAST_SCALE 0.72
#define BANNER_LEAST_WIDTH 30.0 /* ems */

static SrcLoc source_of(const Flow *flow) {
    return flow->setter.doc->manuscript->loc;
}

/* The largest size, up to the style's own, at which the title takes `lines` lines or so and no
 * word is broken. */
static Style fit_title(Flow *flow, Style style, double width, double lines) {
    const char *title = flow->setter.doc->title;
    double needed = flow_line(flow, title, source_of(flow), &style).width / lines;
    Strings words = str_split(flow->scratch, title, ' ');
    for (size_t i = 0; i < words.count; i++)
        needed = fmax(needed, flow_line(flow, words.items[i], source_of(flow), &style).width);
    if (needed > width)
        style.size = fmax(1.2, 0.98 * style.size * width / needed);
    return style;
}

static void add_title(const Place *place, Style style, double lines) {
    Flow *flow = place->flow;
    size_t first = place_count(place);
    Place inside = place_open_frame(place, &style);
    style = fit_title(flow, style, inside.width, lines);
    place_add_text(&inside, flow->setter.doc->title, source_of(flow), &style,
                   flow_element(flow, "H1", NULL));
    place_close_frame(&inside, first);
}

static void add_line(const Place *place, const char *text, const Style *style, double space) {
    if (!text)
        return;
    place_space(place, space);
    place_add_text(place, text, source_of(place->flow), style,
                   flow_element(place->flow, "P", NULL));
}

static Style byline_style(const Flow *flow, Align align, double size) {
    Style style = *flow_style(flow, STYLE_SUBTITLE);
    style.italic = false;
    style.small_caps = flow_style(flow, STYLE_H3)->small_caps;
    style.tracking += style.small_caps ? 0.04 : 0;
    style.size = size;
    style.align = align;
    return style;
}

/* Centred lines look better short of the full width. */
static Place byline_place(const Place *place, Align align) {
    double margin = align == ALIGN_CENTRE ? 0.08 * place->width : 0;
    return place_inset(place, margin, margin);
}

/* The subtitle stands to the right, its last line on the title's baseline. */
static bool add_title_beside(const Place *place, Style title, const Style *subtitle) {
    Flow *flow = place->flow;
    const Doc *doc = flow->setter.doc;
    double em = flow->setter.body_size;
    double width = flow_line(flow, doc->title, source_of(flow), &title).width;
    double shrink = fmin(1, BANNER_SHARE * place->width / width);
    if (shrink < BANNER_LEAST_SCALE || place->width < BANNER_LEAST_WIDTH * em)
        return false;
    title.size *= shrink;
    Slice line = flow_line(flow, doc->title, source_of(flow), &title);
    Place side = place_apart(place, place->width - line.width - 1.5 * em);
    Style byline = byline_style(flow, ALIGN_LEFT, 0.9);
    add_line(&side, doc->subtitle, subtitle, 0);
    add_line(&side, doc->author, &byline, 0.1);
    Stack stack = galley_stack_all(side.galley);
    if (!stack.to || stack.height > 1.5 * line.height)
        return false;
    const Item *last = &VEC_LAST(&side.galley->items);
    double side_baseline = stack.height - last->height + last->baseline;
    double baseline = fmax(line.baseline, side_baseline);
    Canvas *canvas = canvas_new(flow->setter.arena);
    canvas_place(canvas, line.canvas, 0, baseline - line.baseline)->element =
        flow_element(flow, "H1", NULL);
    stack_draw(flow, canvas, side.galley, stack,
               (Point){place->width - side.width, baseline - side_baseline}, 0);
    place_add(place, canvas,
              baseline + fmax(line.height - line.baseline, stack.height - side_baseline));
    return true;
}

static void add_banner(const Place *place) {
    Flow *flow = place->flow;
    Style title = *flow_style(flow, STYLE_TITLE), subtitle = *flow_style(flow, STYLE_SUBTITLE);
    title.align = subtitle.align = ALIGN_LEFT;
    title.size *= 0.45 + 0.55 * fmin(1, flow->setter.spacing);
    title.frame = title.frame == FRAME_BAND ? FRAME_BAND : FRAME_NONE;
    if (title.frame == FRAME_NONE && !title.bleeds &&
        (!title.fill.visible || colour_eq(title.fill, flow->setter.theme->tint)) &&
        add_title_beside(place, title, &subtitle))
        return;
    Style byline = byline_style(flow, ALIGN_LEFT, 0.9);
    title.size *= 0.85;
    add_title(place, title, 1);
    add_line(place, flow->setter.doc->subtitle, &subtitle, 0.2);
    add_line(place, flow->setter.doc->author, &byline, 0.1);
}

static void add_title_block(const Place *place) {
    Flow *flow = place->flow;
    const Style *title = flow_style(flow, STYLE_TITLE);
    Style byline = byline_style(flow, title->align, 0.95);
    Place narrow = byline_place(place, title->align);
    add_title(place, *title, 1.6);
    add_line(&narrow, flow->setter.doc->subtitle, flow_style(flow, STYLE_SUBTITLE), 0.5);
    add_line(&narrow, flow->setter.doc->author, &byline, 0.4);
    place_space(place, 0.6);
    /* A chapter straight below brings the same ornament. */
    const DocNode *next = flow->setter.doc->root->first;
    if (!next || next->kind != DOC_HEADING || next->number > 1)
        picture_add_ornament(place, ORNAMENT_CHAPTER, title->align);
}

void title_add_page(const Place *place) {
    Flow *flow = place->flow;
    const Doc *doc = flow->setter.doc;
    Style title = *flow_style(flow, STYLE_TITLE), subtitle = *flow_style(flow, STYLE_SUBTITLE);
    Style byline = byline_style(flow, title.align, 1.25),
          publisher = byline_style(flow, title.align, 1);
    double step = flow->geometry.height / 40;
    Place narrow = byline_place(place, title.align), foot = place_apart(place, place->width);
    title.size *= 1.2;
    subtitle.size *= 1.15;
    place_add(place, NULL, 5 * step)->page_kind = PAGE_TITLE;
    add_title(place, title, 2.3);
    galley_space(place->galley, 1.2 * step);
    add_line(&narrow, doc->subtitle, &subtitle, 0);
    galley_space(place->galley, 3.5 * step);
    picture_add_ornament(place, ORNAMENT_TITLE, title.align);
    galley_space(place->galley, 3.5 * step);
    add_line(&narrow, doc->author, &byline, 0);
    add_line(&foot, value_text(doc->manuscript->front_matter, "publisher", NULL), &publisher, 0);
    groups_pin(flow, &foot);
    galley_start(place->galley, START_PAGE);
}

void title_add_above_text(const Place *place) {
    bool is_banner = place->flow->job->template->title == TITLE_BANNER;
    if (is_banner)
        add_banner(place);
    else
        add_title_block(place);
    place_keep(place);
    place_space(place, flow_style(place->flow, STYLE_TITLE)->after * (is_banner ? 1 : 1.5));
}
