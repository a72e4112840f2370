#include "layout/page/heads.h"

#include "layout/block/headings.h"
#include "layout/page/spread_keys.h"
#include "text/word.h"

#include <math.h>

#define BAND_PADDING 0.6 /* ems, under the letters */
#define TAB_PADDING 0.25 /* ems, on the side of the text */
#define TAB_CLEARANCE 0.8
#define TAB_ENDS 1.2 /* ems, before and after its words */
#define MOST_TABS 8  /* down the edge, before they start again at the top */

Style heads_margin_style(const Flow *flow, StyleName name) {
    Style style = *flow_style(flow, name);
    style.size *= fmin(1, flow->geometry.type_size / flow->setter.body_size);
    return style;
}

static Style head_style(const Flow *flow, PageSide side) {
    return heads_margin_style(flow, side == SIDE_LEFT ? STYLE_HEAD_LEFT : STYLE_HEAD_RIGHT);
}

static double head_leading(const Flow *flow) {
    Style left = head_style(flow, SIDE_LEFT), right = head_style(flow, SIDE_RIGHT);
    return fmax(setter_leading(&flow->setter, &left), setter_leading(&flow->setter, &right));
}

static bool is_banded(const Flow *flow) {
    return flow_style(flow, STYLE_HEAD_LEFT)->fill.visible ||
           flow_style(flow, STYLE_HEAD_RIGHT)->fill.visible;
}

static double band_padding(const Flow *flow) {
    return BAND_PADDING * flow->geometry.type_size * flow_style(flow, STYLE_HEAD)->padding;
}

static double tab_depth(const Flow *flow) {
    Style style = heads_margin_style(flow, STYLE_TAB);
    return setter_leading(&flow->setter, &style) +
           TAB_PADDING * flow->geometry.type_size * style.padding;
}

void heads_plan(Flow *flow, double gap) {
    Geometry *geometry = &flow->geometry;
    const Theme *theme = flow->setter.theme;
    /* A theme's own would crowd a single sheet, or the panels of a fold. */
    bool is_booklet = geometry->numbered && geometry->max_pages != 1 && !geometry->is_pamphlet &&
                      !flow_has_small_pages(flow);
    flow->has_heads = flow->job->template->running_heads || (theme->has_heads && is_booklet);
    flow->has_tabs = theme->has_tabs && is_booklet;
    flow->head_gap = gap;
    if (flow->has_heads)
        geometry_reserve(geometry,
                         gap + (is_banded(flow) ? 1.2 * head_leading(flow) + band_padding(flow)
                                                : 1.6 * head_leading(flow)),
                         0);
    if (flow->has_tabs)
        geometry_reserve_outer(geometry, tab_depth(flow) + TAB_CLEARANCE * geometry->type_size);
}

/* On one line: a longer text loses its last words, or the end of its only one. */
static Slice set_within(Flow *flow, const char *text, const Style *style, double width) {
    Slice line = flow_line(flow, text, NO_LOC, style);
    size_t length = strlen(text);
    while (line.width > width && length) {
        length = (size_t)(length * 0.95 * width / line.width);
        while (length && !word_can_split(text, length))
            length--;
        size_t space = length;
        while (space && text[space] != ' ')
            space--;
        length = text[space] == ' ' ? space : length;
        line = flow_line(flow, str_format(flow->setter.arena, "%.*s…", (int)length, text), NO_LOC,
                         style);
    }
    return line;
}

typedef struct {
    Flow *flow;
    const char *chapter, *section; /* the last begun */
    size_t chapter_page;
    Hash lines[SIDE_COUNT]; /* by text, of Slice */
    DocNodes tabs;
    size_t tabs_begun;
    bool is_tabbed; /* the section of the last begun goes on */
    double tab_length;
} Heads;

static void draw_head(Heads *heads, Canvas *canvas, size_t page, PageSide side, const char *text) {
    Flow *flow = heads->flow;
    const Geometry *geometry = &flow->geometry;
    Style style = head_style(flow, side);
    Rect sheet = geometry_sheet(geometry, page);
    double left = geometry_left(geometry, page), y = geometry->margins.top - flow->head_gap;
    if (style.fill.visible)
        frame_draw_bled(&flow->setter, canvas, &style,
                        (Rect){sheet.x - OFF_THE_PAGE, sheet.y - OFF_THE_PAGE,
                               sheet.width + 2 * OFF_THE_PAGE, y - sheet.y + OFF_THE_PAGE},
                        sheet);
    if (!text)
        return;
    Slice *line = hash_get(&heads->lines[side], text);
    if (!line) {
        line = NEW(flow->scratch, Slice);
        *line = set_within(flow, text, &style, geometry->width);
        hash_put(flow->scratch, &heads->lines[side], text, line);
    }
    if (style.frame && !style.fill.visible)
        canvas_line(canvas, (Point){left, y}, (Point){left + geometry->width, y},
                    STROKE(style.line, HAIRLINE));
    double spare = geometry->width - line->width;
    double x = style.align == ALIGN_CENTRE             ? spare / 2
               : geometry_is_left_page(geometry, page) ? 0
                                                       : spare;
    double top = is_banded(flow)
                     ? y - band_padding(flow) - 0.25 * head_leading(flow) - line->baseline
                     : y - 1.25 * line->height;
    canvas_place(canvas, line->canvas, left + x, top)->element = &ARTIFACT;
}

static const char *head_text(const Heads *heads, const int *page_of, size_t page, PageSide side) {
    const Doc *doc = heads->flow->setter.doc;
    HeadText wanted = heads->flow->setter.theme->heads[side];
    const char *text = wanted == HEAD_ENTRIES ? spread_keys_name(heads->flow, page_of, page) : NULL;
    if (!text && wanted >= HEAD_SECTION)
        text = heads->section;
    if (!text && wanted == HEAD_TITLE && doc->titled)
        text = doc->title;
    text = text || !wanted ? text : heads->chapter;
    /* A band need not say what the heading straight under it does. */
    if (is_banded(heads->flow) && heads->chapter_page == page && str_eq(text, heads->chapter) &&
        doc->titled)
        return doc->title;
    return text;
}

static const char *tab_text(const Flow *flow, const DocNode *heading) {
    return heading->tab ? heading->tab : doc_heading_name(flow->setter.arena, heading);
}

/* The headings that name their own tabs; or else the chapters. */
static void list_tabs(Heads *heads, int top) {
    Flow *flow = heads->flow;
    const DocNodes *headings = &flow->setter.doc->headings;
    bool are_named = false;
    for (size_t i = 0; i < headings->count; i++)
        are_named |= headings->items[i]->tab != NULL;
    Style style = heads_margin_style(flow, STYLE_TAB);
    for (size_t i = 0; i < headings->count; i++) {
        const DocNode *heading = headings->items[i];
        if (are_named ? !heading->tab : heading->number != top)
            continue;
        VEC_PUSH(flow->scratch, &heads->tabs, heading);
        heads->tab_length =
            fmax(heads->tab_length, flow_line(flow, tab_text(flow, heading), NO_LOC, &style).width);
    }
    double height = flow->geometry.height;
    heads->tab_length =
        fmin(fmax(heads->tab_length + 2 * TAB_ENDS * flow->geometry.type_size, height / MOST_TABS),
             height / fmin(fmax((double)heads->tabs.count, 3), MOST_TABS / 2.0));
}

static void draw_tab(const Heads *heads, Canvas *canvas, size_t page) {
    Flow *flow = heads->flow;
    const Geometry *geometry = &flow->geometry;
    Style style = heads_margin_style(flow, STYLE_TAB);
    size_t index = heads->tabs_begun - 1, steps = MIN(heads->tabs.count, MOST_TABS);
    double length = heads->tab_length, reach = geometry->edge.outer + tab_depth(flow);
    double step = steps > 1 ? fmin(length, (geometry->height - length) / (double)(steps - 1)) : 0;
    double top = geometry->margins.top + step * (double)(index % steps);
    bool is_left = geometry_is_left_page(geometry, page);
    double off = geometry->bleed.outer + OFF_THE_PAGE;
    frame_draw_bled(
        &flow->setter, canvas, &style,
        (Rect){is_left ? -off : geometry->paper.width - reach, top, reach + off, length},
        geometry_sheet(geometry, page));
    const char *text = tab_text(flow, heads->tabs.items[index]);
    double room = length - geometry->type_size;
    style.size *= fmin(1, 0.99 * room / fmax(1, flow_line(flow, text, NO_LOC, &style).width));
    Slice line = set_within(flow, text, &style, room);
    /* The tops of its letters are to the edge. */
    double spare = (length - line.width) / 2;
    Matrix turned =
        is_left ? (Matrix){0, -1, 1, 0, geometry->edge.outer, top + length - spare}
                : (Matrix){0, 1, -1, 0, geometry->paper.width - geometry->edge.outer, top + spare};
    canvas_group(canvas, line.canvas, turned, NULL)->element = &ARTIFACT;
}

void heads_draw(Flow *flow, const CutPages *pages, const int *page_of) {
    const Doc *doc = flow->setter.doc;
    Heads heads = {flow, .chapter = doc->titled ? doc->title : NULL};
    int top = headings_top_level(doc);
    if (flow->has_tabs)
        list_tabs(&heads, top);
    size_t next = 0;
    for (size_t page = 1; page <= pages->count; page++) {
        for (; next < doc->headings.count && (size_t)page_of[doc->headings.items[next]->id] <= page;
             next++) {
            const DocNode *heading = doc->headings.items[next];
            if (heading->number == top) {
                heads.chapter = doc_plain_text(flow->setter.arena, heading);
                heads.chapter_page = page;
            }
            if (heading->number <= top + 1)
                heads.section = doc_heading_name(flow->setter.arena, heading);
            bool begins_tab = heads.tabs_begun < heads.tabs.count &&
                              heads.tabs.items[heads.tabs_begun] == heading;
            heads.tabs_begun += begins_tab;
            heads.is_tabbed =
                begins_tab || (heads.is_tabbed &&
                               heading->number > heads.tabs.items[heads.tabs_begun - 1]->number);
        }
        const CutPage *cut = &pages->items[page - 1];
        PageSide side = page % 2 ? SIDE_RIGHT : SIDE_LEFT;
        if (cut->kind >= PAGE_BARE)
            continue;
        /* A band runs on over a chapter's opening, without its words. */
        if (flow->has_heads && !cut->top_is_covered && (cut->kind == PAGE_PLAIN || page > 1))
            draw_head(&heads, cut->canvas, page, side,
                      cut->kind == PAGE_PLAIN ? head_text(&heads, page_of, page, side) : NULL);
        if (heads.is_tabbed)
            draw_tab(&heads, cut->canvas, page);
    }
}
