#include "layout/front.h"

#include "layout/blocks.h"
#include "layout/contents.h"
#include "layout/groups.h"
#include "layout/pictures.h"
#include "layout/stack.h"

#include <math.h>

#define CONTENTS_MEASURE 36.0 /* ems: the eye loses a longer line of dots */
#define BANNER_SHARE 0.56     /* of the width: a longer title stands above its subtitle */

static SrcLoc source_of(const Flow *flow) {
    return flow->setter.doc->manuscript->loc;
}

static bool holds(const DocNode *node, DocKind kind) {
    if (node->kind == kind)
        return true;
    if (node->kind < DOC_TABLE) {
        DOC_EACH_CHILD (child, node)
            if (holds(child, kind))
                return true;
    }
    return false;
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
    Place inside = place_open_frame(place, style.frame, style.tinted);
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

/* The subtitle stands to the right, its last line on the title's baseline. */
static bool add_title_beside(const Place *place, Style title, const Style *subtitle) {
    Flow *flow = place->flow;
    const Doc *doc = flow->setter.doc;
    double em = flow->setter.body_size;
    double width = flow_line(flow, doc->title, source_of(flow), &title).width;
    double shrink = fmin(1, BANNER_SHARE * place->width / width);
    if (shrink < 0.72 || place->width < 30 * em)
        return false;
    title.size *= shrink;
    Slice line = flow_line(flow, doc->title, source_of(flow), &title);
    Place side = place_apart(place, place->width - line.width - 1.5 * em);
    Style byline = byline_style(flow, ALIGN_LEFT, 0.9);
    add_line(&side, doc->subtitle, subtitle, 0);
    add_line(&side, doc->author, &byline, 0.1);
    Stack stack = galley_stack(side.galley, 0, place_count(&side));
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
    if (title.frame == FRAME_NONE && add_title_beside(place, title, &subtitle))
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
    double margin = title->align == ALIGN_CENTRE ? 0.08 * place->width : 0;
    Place narrow = place_inset(place, margin, margin);
    add_title(place, *title, 1.6);
    add_line(&narrow, flow->setter.doc->subtitle, flow_style(flow, STYLE_SUBTITLE), 0.5);
    add_line(&narrow, flow->setter.doc->author, &byline, 0.4);
    place_space(place, 0.6);
    /* A chapter straight below brings the same ornament. */
    const DocNode *next = flow->setter.doc->root->first;
    if (!next || next->kind != DOC_HEADING || next->number > 1)
        picture_add_ornament(place, ORNAMENT_CHAPTER, title->align);
}

static void add_title_page(const Place *place) {
    Flow *flow = place->flow;
    const Doc *doc = flow->setter.doc;
    Style title = *flow_style(flow, STYLE_TITLE), subtitle = *flow_style(flow, STYLE_SUBTITLE);
    Style byline = byline_style(flow, title.align, 1.25),
          publisher = byline_style(flow, title.align, 1);
    double step = flow->geometry.height / 40,
           margin = title.align == ALIGN_CENTRE ? 0.08 * place->width : 0;
    Place narrow = place_inset(place, margin, margin), foot = place_apart(place, place->width);
    title.size *= 1.2;
    subtitle.size *= 1.15;
    place_add(place, NULL, 5 * step)->page_kind = PAGE_BARE;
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

void front_add_credits(const Place *place) {
    Flow *flow = place->flow;
    if (flow->has_credits || !flow->setter.doc->credits)
        return;
    flow->has_credits = true;
    Place small = *place;
    small.style = flow_style(flow, STYLE_FOOTNOTE);
    small.outermost = false;
    size_t first = place_count(place);
    if (first && VEC_LAST(&place->galley->items).bond != BOND_KEEP)
        place_space(place, 1.3);
    blocks_add_children(&small, flow->setter.doc->credits);
    galley_bind(place->galley, first, BOND_BOX);
}

static void pin_credits(Flow *flow) {
    Place body = flow_place(flow, &flow->body, 1);
    Place apart = place_apart(&body, fmin(body.width, 34 * flow->setter.body_size));
    front_add_credits(&apart);
    groups_pin(flow, &apart);
}

static const char *contents_title(const char *language) {
    static const char *const titles[][2] = {
        {"de", "Inhalt"},      {"es", "Índice"},      {"fr", "Sommaire"}, {"it", "Indice"},
        {"nl", "Inhoud"},      {"pl", "Spis treści"}, {"pt", "Índice"},   {"ru", "Содержание"},
        {"el", "Περιεχόμενα"}, {"sv", "Innehåll"}};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (strcspn(language, "-") == 2 && str_starts(language, titles[i][0]))
            return titles[i][1];
    return "Contents";
}

static void add_contents(const Place *place) {
    Flow *flow = place->flow;
    const Style *style = flow_style(flow, STYLE_H1);
    bool own_page = flow->job->template->is_book;
    size_t first = place_count(place);
    place_add(place, NULL, flow_space(flow, 1.5))->page_kind = PAGE_OPENING;
    Place inside = place_open_frame(place, style->frame, style->tinted);
    place_add_text(&inside, contents_title(flow->setter.doc->language), NO_LOC, style,
                   flow_element(flow, "H1", NULL));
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

static bool wants_credits(const Flow *flow) {
    const Doc *doc = flow->setter.doc;
    return (flow->job->template->credits || flow->job->credits) && doc->credits &&
           doc->credits->first;
}

void front_open(Flow *flow) {
    const Template *template = flow->job->template;
    const Doc *doc = flow->setter.doc;
    Place place = flow_place(flow, &flow->body, 1);
    if (doc->titled && template->title == TITLE_PAGE) {
        add_title_page(&place);
        /* The back of the title page holds the credits, wherever the source puts them. */
        place_add(&place, NULL, 0)->page_kind = PAGE_BARE;
        if (wants_credits(flow))
            pin_credits(flow);
        galley_start(place.galley, START_PAGE);
    } else if (doc->titled) {
        if (template->title == TITLE_BANNER)
            add_banner(&place);
        else
            add_title_block(&place);
        place_keep(&place);
        place_space(&place, flow_style(flow, STYLE_TITLE)->after *
                                (template->title == TITLE_BANNER ? 1 : 1.5));
    }
    if (template->contents && contents_count(flow) > 1 && !holds(doc->root, DOC_CONTENTS))
        add_contents(&place);
}

void front_close(Flow *flow) {
    flow->body.start = START_NOTHING;
    if (wants_credits(flow) || holds(flow->setter.doc->root, DOC_CREDITS))
        pin_credits(flow);
}
