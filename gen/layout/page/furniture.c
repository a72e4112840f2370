#include "layout/page/furniture.h"

#include "layout/block/groups.h"
#include "layout/block/headings.h"
#include "layout/galley/frames.h"
#include "text/word.h"

#include <math.h>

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
    return furniture->stacked ? footer + imprint : footer > imprint ? footer : imprint;
}

Furniture furniture_plan(Flow *flow) {
    const Doc *doc = flow->setter.doc;
    Geometry *geometry = &flow->geometry;
    double em = geometry->type_size;
    bool numbered = geometry->numbered && geometry->max_pages != 1;
    Furniture furniture = {.style = *flow_style(flow, STYLE_FOOTER),
                           .number_room = numbered ? 2.6 * em : 0};
    furniture.style.align = ALIGN_LEFT;
    /* The margins do not change as the body is fitted. */
    furniture.style.size *= fmin(1, em / flow->setter.body_size);
    bool small_page = geometry->height < 36 * em;
    double width = geometry->width - furniture.number_room;
    furniture.gap = (small_page ? 0.5 : geometry->max_pages == 1 ? 0.8 : 1.4) * em;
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
    geometry_reserve(geometry,
                     flow->job->template->running_heads ? furniture.gap + 1.6 * leading : 0,
                     foot > 0 ? furniture.gap + foot : 0);
    return furniture;
}

void furniture_close(Flow *flow, const Furniture *furniture) {
    Place body = flow_place(flow, &flow->body, 1), apart = place_apart(&body, body.width);
    for (size_t i = 0; i < furniture->too_long.count; i++)
        place_add_text(&apart, furniture->too_long.items[i], flow->setter.doc->manuscript->loc,
                       &furniture->style, flow_element(flow, "P", NULL));
    groups_pin(flow, &apart);
}

/* Against the left or the right side of `box`; gives the height. */
static double draw_lines(Canvas *canvas, const Slices *lines, Rect box, bool at_right) {
    double y = box.y;
    for (size_t i = 0; i < lines->count; i++) {
        const Slice *line = &lines->items[i];
        if (line->canvas)
            canvas_place(canvas, line->canvas, box.x + (at_right ? box.width - line->width : 0), y)
                ->element = &ARTIFACT;
        y += line->height;
    }
    return y - box.y;
}

void furniture_draw_foot(Flow *flow, const Furniture *furniture, Canvas *canvas, size_t page,
                         bool numbered) {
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
        canvas_place(canvas, number.canvas, left_page ? box.x : box.x + box.width - number.width,
                     box.y + baseline - number.baseline)
            ->element = &ARTIFACT;
        double room = fmin(furniture->number_room, number.width + 1.1 * geometry->type_size);
        box.x += left_page ? room : 0;
        box.width -= room;
    }
    double height = draw_lines(canvas, &furniture->footer, box,
                               furniture->stacked ? numbered && !left_page : left_page);
    box.y += furniture->stacked ? height : 0;
    draw_lines(canvas, &furniture->imprint, box,
               furniture->stacked ? numbered && !left_page : !left_page);
}

/* On one line: a longer text loses its last words, or the end of its only one. */
static Slice set_head(Flow *flow, const Furniture *furniture, const char *text) {
    Style style = furniture->style;
    style.capitals = true;
    style.tracking += 0.09;
    Slice line = flow_line(flow, text, NO_LOC, &style);
    size_t length = strlen(text);
    while (line.width > flow->geometry.width && length) {
        length = (size_t)(length * 0.95 * flow->geometry.width / line.width);
        while (length && !word_can_split(text, length))
            length--;
        size_t space = length;
        while (space && text[space] != ' ')
            space--;
        length = text[space] == ' ' ? space : length;
        line = flow_line(flow, str_format(flow->setter.arena, "%.*s…", (int)length, text), NO_LOC,
                         &style);
    }
    return line;
}

static void draw_head(Flow *flow, Furniture *furniture, Canvas *canvas, size_t page,
                      const char *text) {
    const Geometry *geometry = &flow->geometry;
    Slice *line = hash_get(&furniture->heads, text);
    if (!line) {
        line = NEW(flow->scratch, Slice);
        *line = set_head(flow, furniture, text);
        hash_put(flow->scratch, &furniture->heads, text, line);
    }
    double left = geometry_left(geometry, page), right = left + geometry->width;
    double y = geometry->margins.top - furniture->gap;
    canvas_line(canvas, (Point){left, y}, (Point){right, y},
                STROKE(flow->setter.theme->rule, HAIRLINE));
    canvas_place(canvas, line->canvas,
                 geometry_is_left_page(geometry, page) ? left : right - line->width,
                 y - 1.25 * line->height)
        ->element = &ARTIFACT;
}

void furniture_draw_heads(Flow *flow, Furniture *furniture, const CutPages *pages,
                          const int *page_of) {
    const Doc *doc = flow->setter.doc;
    const char *chapter = doc->titled ? doc->title : NULL;
    int top = headings_top_level(doc);
    size_t next = 0;
    for (size_t page = 1; page <= pages->count; page++) {
        for (; next < doc->headings.count && (size_t)page_of[doc->headings.items[next]->id] <= page;
             next++)
            if (doc->headings.items[next]->number == top)
                chapter = doc_plain_text(flow->setter.arena, doc->headings.items[next]);
        const char *text = page % 2 == 0 && doc->titled ? doc->title : chapter;
        if (text && pages->items[page - 1].kind == PAGE_PLAIN)
            draw_head(flow, furniture, pages->items[page - 1].canvas, page, text);
    }
}
