#include "layout/block/headings.h"

#include "layout/block/pictures.h"
#include "layout/galley/frames.h"

#include <math.h>

#define LEVELS 6

const char *headings_anchor(Arena *arena, const DocNode *heading) {
    return heading->anchor ? heading->anchor : str_format(arena, "heading %u", heading->id);
}

/* Smaller, if its longest word would otherwise be broken. */
static Style fitted_style(const Place *place, const DocNode *heading, const Style *style) {
    Style fitted = *style;
    if (style->size > 1.2) {
        double longest = paragraph_widths(&place->flow->setter, heading, style).min;
        if (longest > place->width)
            fitted.size = fmax(1, 0.98 * style->size * place->width / longest);
    }
    return fitted;
}

/* Gives the line a canvas of its own to add to. */
static Canvas *reopen(Arena *arena, Slice *line) {
    Canvas *canvas = canvas_new(arena);
    if (line->canvas)
        canvas_place(canvas, line->canvas, 0, 0);
    line->canvas = canvas;
    return canvas;
}

static void draw_trailing_rule(const Place *place, Slice *line, const Style *style) {
    const Setter *setter = &place->flow->setter;
    double left = line->width + 0.55 * setter->body_size;
    double y = line->baseline - 0.2 * setter_text_style(setter, style).size;
    if (place->width - left > setter->body_size)
        canvas_line(reopen(setter->arena, line), (Point){left, y}, (Point){place->width, y},
                    STROKE(style->line, 0.7));
}

static void add_lines(const Place *place, const DocNode *heading, const Style *style) {
    Setter *setter = &place->flow->setter;
    Slices lines = paragraph_set(setter, heading, style, (Measure){.width = place->width});
    if (!lines.count)
        VEC_PUSH(setter->arena, &lines, (Slice){0});
    canvas_anchor(reopen(setter->arena, &lines.items[0]), headings_anchor(setter->arena, heading),
                  (Point){0, 0});
    if (style->frame == FRAME_TRAILING)
        draw_trailing_rule(place, &VEC_LAST(&lines), style);
    place_add_lines(place, lines);
}

static void open_chapter_page(const Place *place) {
    static const Start starts[] = {[CHAPTERS_NEW_PAGE] = START_PAGE,
                                   [CHAPTERS_RIGHT_PAGE] = START_RIGHT_PAGE,
                                   [CHAPTERS_LEFT_PAGE] = START_LEFT_PAGE};
    Flow *flow = place->flow;
    galley_start(place->galley,
                 flow->geometry.mirror ? starts[flow->job->template->chapters] : START_PAGE);
    Item *sink = place_add(place, NULL, flow_space(place->flow, 1.5));
    sink->page_kind = PAGE_OPENING;
    place->galley->flush = true;
}

void headings_add(const Place *place, const DocNode *heading) {
    Flow *flow = place->flow;
    int level = heading->number;
    const Style *style = flow_style(flow, STYLE_H1 + level - 1);
    bool is_chapter = level == 1 && place->outermost;
    size_t first = place_count(place);
    bool follows_heading = place_last_bond(place) == BOND_KEEP;
    if (is_chapter && flow->job->template->chapters)
        open_chapter_page(place);
    place_space(place, style->before * (follows_heading ? 0.5 : 1));
    Place inside = place_open_frame(place, style);
    Style fitted = fitted_style(&inside, heading, style);
    add_lines(&inside, heading, &fitted);
    if (is_chapter && flow->setter.theme->ornaments[ORNAMENT_CHAPTER].picture.file) {
        place_space(place, 0.3);
        picture_add_ornament(place, ORNAMENT_CHAPTER, style->align);
    }
    galley_bind(place->galley, first, BOND_KEEP);
    place_keep(place);
    place->galley->items.items[first].level = flow->section_level = level;
    place_space(place, style->after);
}

/* The depth of a heading among those still open, whose levels are in `open`. */
static int nest(int open[LEVELS + 1], int depth, int level) {
    while (depth && open[depth - 1] >= level)
        depth--;
    open[depth] = level;
    return depth + 1;
}

void headings_outline(Flow *flow, Pages *pages) {
    static const char *const roles[LEVELS] = {"H1", "H2", "H3", "H4", "H5", "H6"};
    const Doc *doc = flow->setter.doc;
    Arena *arena = flow->setter.arena;
    int marked[LEVELS + 1], tagged[LEVELS + 1] = {1};
    int marked_depth = 0, tagged_depth = doc->titled; /* the title is the first H1 */
    for (size_t i = 0; i < doc->headings.count; i++) {
        const DocNode *heading = doc->headings.items[i];
        const char *title = doc_plain_text(arena, heading);
        if (!*title)
            continue;
        marked_depth = nest(marked, marked_depth, heading->number);
        tagged_depth = nest(tagged, tagged_depth, heading->number);
        setter_element(&flow->setter, heading)->role = roles[tagged_depth - 1];
        VEC_PUSH(arena, &pages->bookmarks,
                 (Bookmark){title, headings_anchor(arena, heading), marked_depth});
    }
}

int headings_top_level(const Doc *doc) {
    int top = LEVELS;
    for (size_t i = 0; i < doc->headings.count; i++)
        if (doc->headings.items[i]->number < top)
            top = doc->headings.items[i]->number;
    return top;
}
