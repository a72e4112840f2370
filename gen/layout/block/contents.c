#include "layout/block/contents.h"

#include "layout/block/headings.h"
#include "layout/block/pictures.h"

#include <limits.h>
#include <math.h>

#define NUMBER_ROOM 2.6       /* ems, for four figures */
#define CONTENTS_MEASURE 36.0 /* ems: the eye loses a longer line of dots */

typedef struct {
    const DocNode *heading;
    int depth; /* from 0 */
} Entry;

typedef VEC(Entry) Entries;

/* The levels that the template asks for, and any heading that is under no other. */
static Entries list_entries(const Flow *flow) {
    const DocNodes *headings = &flow->setter.doc->headings;
    int top = headings_top_level(flow->setter.doc), least = INT_MAX;
    Entries entries = {0};
    for (size_t i = 0; i < headings->count; i++) {
        const DocNode *heading = headings->items[i];
        least = MIN(heading->number, least);
        bool listed =
            heading->number == least || heading->number - top < flow->job->template->contents_depth;
        if (listed && heading->first)
            VEC_PUSH(flow->scratch, &entries, (Entry){heading, heading->number - least});
    }
    return entries;
}

size_t contents_count(const Flow *flow) {
    return list_entries(flow).count;
}

/* Dots run leftwards from the numbers, so that those of all lines stand in columns. */
static void draw_leader(const Flow *flow, Canvas *canvas, double left, double right, double y) {
    Paint dots = {.stroke = flow->setter.theme->rule,
                  .width = 0.8F,
                  .dash = 0.05F,
                  .gap = 3.6F,
                  .round = true};
    if (right - left > 8)
        canvas_line(canvas, (Point){right, y - 0.4}, (Point){left, y - 0.4}, dots)->element =
            &ARTIFACT;
}

static void add_entry(const Place *place, const DocNode *heading, const Style *style,
                      const Element *list) {
    Flow *flow = place->flow;
    Arena *arena = flow->setter.arena;
    double em = flow->setter.body_size;
    const char *title = doc_plain_text(arena, heading);
    const char *target = str_format(arena, "#%s", headings_anchor(arena, heading));
    Element *link = flow_element(flow, "Link",
                                 flow_element(flow, "Reference", flow_element(flow, "TOCI", list)));
    link->alt = title;
    double width = fmax(place->width - NUMBER_ROOM * em, place->width / 2);
    Slices lines = paragraph_set_text(&flow->setter, title, heading->loc, style,
                                      (Measure){.width = width, .indent = fmin(em, width / 4)});
    for (size_t i = 0; i < lines.count; i++) {
        Slice *line = &lines.items[i];
        Canvas *canvas = canvas_new(arena), *tagged = canvas_new(arena);
        if (line->canvas)
            canvas_place(canvas, line->canvas, 0, 0);
        canvas_link(canvas, target, (Rect){0, 0, place->width, line->height});
        canvas_place(tagged, canvas, 0, 0)->element = link;
        line->canvas = tagged;
        if (i + 1 == lines.count) {
            draw_leader(flow, canvas, line->width + 0.4 * em, width + 0.5 * em, line->baseline);
            VEC_PUSH(flow->scratch, &flow->slots,
                     (PageSlot){heading, canvas, style, {place->width, line->baseline}});
        }
    }
    place_add_lines(place, lines);
}

void contents_add(const Place *place, SrcLoc loc) {
    Flow *flow = place->flow;
    if (flow->has_contents) {
        diag_warning(flow->setter.diag, loc,
                     "the contents are printed once only; remove this {{contents}}");
        return;
    }
    flow->has_contents = true;
    Entries entries = list_entries(flow);
    int top = headings_top_level(flow->setter.doc);
    bool has_depth = false;
    for (size_t i = 0; i < entries.count; i++)
        has_depth |= entries.items[i].heading->number > top;
    /* Plain and bold. The page numbers are set in them later, so they outlive this call. */
    Style *styles = NEW_ARRAY(flow->scratch, Style, 2);
    styles[0] = *flow_style(flow, STYLE_BODY);
    styles[0].justify = styles[0].hyphenate = false;
    styles[0].align = ALIGN_LEFT;
    styles[1] = styles[0];
    styles[1].bold = true;
    const Element *list = flow_element(flow, "TOC", NULL);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        bool leads = has_depth && entry->heading->number == top;
        Place inset = place_inset(place, entry->depth * 1.1 * flow->setter.body_size, 0);
        place_space(place, leads ? 0.6 : has_depth ? 0.04 : 0.25);
        add_entry(&inset, entry->heading, &styles[leads], list);
        if (i + 2 == entries.count || (i + 1 < entries.count && entry[1].depth > entry->depth))
            place_keep(place);
    }
    place_space(place, 1);
}

void contents_add_with_heading(const Place *place) {
    Flow *flow = place->flow;
    const Style *style = flow_style(flow, STYLE_H1);
    bool own_page = flow->job->template->is_book;
    size_t first = place_count(place);
    place_add(place, NULL, flow_space(flow, 1.5))->page_kind = PAGE_OPENING;
    Place inside = place_open_frame(place, style);
    place_add_text(&inside, language_say(flow->setter.arena, flow->setter.doc->words, "Contents"),
                   NO_LOC, style, flow_element(flow, "H1", NULL));
    place_space(place, 0.3);
    picture_add_ornament(place, ORNAMENT_CHAPTER, style->align);
    galley_bind(place->galley, first, BOND_KEEP);
    place_keep(place);
    place_space(place, style->after);
    /* A list too long for a page is set in two columns if they are wide enough. */
    double ems = place->width / flow->setter.body_size;
    double share = contents_count(flow) * 1.5 * flow->setter.body_size / flow->geometry.height;
    Place list = flow_place(flow, place->galley, share > 0.9 && ems > 28 ? 2 : 1);
    if (list.columns == 1 && ems > CONTENTS_MEASURE) {
        double spare = place->width - CONTENTS_MEASURE * flow->setter.body_size;
        double left = style->align == ALIGN_CENTRE ? spare / 2 : 0;
        list = place_inset(&list, left, spare - left);
    }
    contents_add(&list, NO_LOC);
    galley_start(place->galley, own_page ? START_PAGE : START_RUN);
}

void contents_fill_in(Flow *flow, const int *page_of) {
    for (size_t i = 0; i < flow->slots.count; i++) {
        const PageSlot *slot = &flow->slots.items[i];
        const char *text = str_format(flow->setter.arena, "%d", page_of[slot->heading->id]);
        Slice number = flow_line(flow, text, NO_LOC, slot->style);
        canvas_place(slot->canvas, number.canvas, slot->end.x - number.width,
                     slot->end.y - number.baseline);
    }
}
