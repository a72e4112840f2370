#include "layout/block/pictures.h"

#include "base/art_limit.h"
#include "base/bounds.h"
#include "draw/trace.h"
#include "figure/figure.h"

#include <math.h>

#define TALLEST 0.86         /* of the text block, which leaves room for a heading and a caption */
#define GIVE 0.2             /* of its height, to finish a column */
#define GIVE_WHEN_BOUND 0.35 /* under a heading, where later text cannot go first */
#define PANORAMA 2.2         /* width to height */
#define MOST_FLOATED 7       /* items: a picture and the lines of its caption */

struct Picture {
    const DocNode *node;
    const Image *image; /* NULL for a figure */
    double width;       /* to be centred in */
    Drawing whole;      /* as first drawn */
};

bool picture_wants_span(Flow *flow, const DocNode *node) {
    if (node->kind == DOC_FIGURE)
        return figure_is_wide(node->text, node->data);
    const Image *image = artwork_picture(flow->setter.artwork, flow->setter.diag, node);
    return image && image->width >= PANORAMA * image->height &&
           image->width * INCH / SCREEN_PPI >= flow->geometry.width;
}

/* Drawn in a space `zoom` times as large, then scaled down. */
static Drawing draw_zoomed(Flow *flow, Diag *diag, const Picture *picture, double max_height,
                           double zoom) {
    Setter *setter = &flow->setter;
    FigureSpace space = {.arena = setter->arena,
                         .diag = diag,
                         .assets = setter->assets,
                         .fonts = setter->fonts,
                         .label_family = setter->families[FAMILY_SANS],
                         .width = picture->width * zoom,
                         .max_height = max_height * zoom,
                         .scale = flow->figure_scale};
    Drawing drawing =
        figure_draw(&space, picture->node->text, picture->node->data, picture->node->loc);
    if (drawing.canvas && zoom != 1) {
        Canvas *canvas = canvas_new(setter->arena);
        canvas_group(canvas, drawing.canvas, matrix_scale(1 / zoom, 1 / zoom), NULL);
        drawing.canvas = canvas;
        drawing.width /= zoom;
        drawing.height /= zoom;
    }
    return drawing;
}

/* A figure that refuses so small a space is scaled down, unless a press sets a least type size. */
static Drawing draw_figure(Flow *flow, Diag *diag, const Picture *picture, double max_height) {
    static const double zooms[] = {1, 1.2, 1.45};
    for (size_t i = 0; i < (flow->job->min_type > 0 ? 1 : COUNT_OF(zooms)); i++) {
        Diag trial = {.arena = flow->scratch};
        Drawing drawing = draw_zoomed(flow, &trial, picture, max_height, zooms[i]);
        if (drawing.canvas) {
            diag_merge(diag, &trial);
            return drawing;
        }
    }
    return draw_zoomed(flow, diag, picture, max_height, 1); /* for its errors */
}

static Drawing draw_image(Flow *flow, const Picture *picture, double max_height) {
    const Template *template = flow->job->template;
    const Image *image = picture->image;
    double scale = fmin(picture->width * template->image_width / image->width,
                        flow->geometry.height * template->image_height / image->height);
    if (image->format != IMAGE_SVG)
        scale = fmin(scale, INCH / SCREEN_PPI);
    scale = fmin(scale * flow->figure_scale, max_height / image->height);
    Canvas *canvas = canvas_new(flow->setter.arena);
    Rect box = {0, 0, image->width * scale, image->height * scale};
    if (image->format == IMAGE_SVG) {
        Path clip = {.arena = canvas->arena};
        path_rect(&clip, (Rect){0, 0, image->width, image->height});
        canvas_group(canvas, image->art, matrix_scale(scale, scale), &clip);
    } else {
        canvas_image(canvas, image, box);
    }
    const DocNode *node = picture->node;
    const char *alt = node->text && *node->text ? node->text : node->caption;
    return (Drawing){.canvas = canvas,
                     .width = box.width,
                     .height = box.height,
                     .alt = alt ? alt : IMAGE_WITHOUT_ALT};
}

static const Trace *trace_of(Arena *arena, const DocNode *node, Rect box, const char *alt) {
    const Spot *spot = node->stretches ? node->stretches->items[0].spot : NULL;
    return trace_of_box(arena, box, spot, node->loc, alt ? alt : "");
}

/* Centred and tagged. */
static Drawing draw(Flow *flow, Diag *diag, const Picture *picture, double max_height) {
    Drawing drawing = picture->image ? draw_image(flow, picture, max_height)
                                     : draw_figure(flow, diag, picture, max_height);
    if (!drawing.canvas)
        return drawing;
    Element *element = setter_element(&flow->setter, picture->node);
    element->alt = drawing.alt;
    Canvas *canvas = canvas_new(flow->setter.arena);
    Rect box = {(picture->width - drawing.width) / 2, 0, drawing.width, drawing.height};
    if (setter_is_tracing(&flow->setter))
        canvas_trace(canvas, trace_of(canvas->arena, picture->node, box, drawing.alt))->element =
            element;
    canvas_place(canvas, drawing.canvas, box.x, 0)->element = element;
    drawing.canvas = canvas;
    return drawing;
}

const Canvas *picture_redraw(Flow *flow, const Picture *picture, double height) {
    const Canvas *redrawn = draw(flow, &(Diag){.arena = flow->scratch}, picture, height).canvas;
    if (redrawn)
        return redrawn;
    /* The page is planned round it by now, so a refusal cannot stand. */
    double scale = height / picture->whole.height;
    Canvas *canvas = canvas_new(flow->setter.arena);
    canvas_group(canvas, picture->whole.canvas,
                 matrix_then(matrix_scale(scale, scale),
                             matrix_translate(picture->width * (1 - scale) / 2, 0)),
                 NULL);
    return canvas;
}

static void check_resolution(Flow *flow, const Picture *picture, double width) {
    const Image *image = picture->image;
    double ppi = image->width * INCH / width;
    if (image->format != IMAGE_SVG && ppi < PRINT_PPI - 0.5)
        diag_warning(flow->setter.diag, picture->node->loc,
                     "'%s' prints at %.0f ppi, below %d; supply it at least %.0f pixels wide",
                     path_name(image->asset->path), ppi, PRINT_PPI, ceil(width / INCH * PRINT_PPI));
}

static void add_caption(const Place *place, const DocNode *node, const char *text, bool centred) {
    Flow *flow = place->flow;
    Style style = *flow_style(flow, STYLE_CAPTION);
    style.align = centred ? ALIGN_CENTRE : style.align;
    place_space(place, style.before);
    place_add_text(place, text, node->loc, &style,
                   flow_element(flow, "P", setter_element(&flow->setter, node)->parent));
}

static void add_drawing(const Place *place, Picture *picture, const char *caption) {
    Flow *flow = place->flow;
    if (flow->art_bytes > MAX_ART_BYTES)
        return;
    size_t first = place_count(place);
    bool bound = place_last_bond(place) >= BOND_GROUP;
    Drawing drawing = picture->whole =
        draw(flow, flow->setter.diag, picture, flow->geometry.height * TALLEST);
    if (!drawing.canvas)
        return;
    if (picture->image) /* counted as art when it was read */
        check_resolution(flow, picture, drawing.width);
    else
        art_limit_spend(&flow->art_bytes, canvas_art_bytes(drawing.canvas), flow->setter.diag,
                        picture->node->loc);
    Item *item = place_add(place, drawing.canvas, drawing.height);
    /* A small picture would lose its legibility for little gain. */
    if (drawing.height > flow->geometry.height / 5) {
        item->picture = picture;
        item->give = drawing.height * (bound ? GIVE_WHEN_BOUND : GIVE);
    }
    if (caption) {
        add_caption(place, picture->node, caption, drawing.width < 0.9 * place->width);
        galley_bind(place->galley, first, BOND_GROUP);
    }
    size_t count = place_count(place) - first;
    if (place->outermost && !bound && count <= MOST_FLOATED) {
        place->galley->items.items[first].floats = count;
        place->galley->items.items[first].level = flow->section_level;
    }
}

void picture_add(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    Picture *picture = NEW(flow->scratch, Picture);
    *picture = (Picture){.node = node, .width = place->width};
    const char *caption =
        node->kind == DOC_IMAGE ? node->caption : value_text(node->data, "caption", NULL);
    if (node->kind == DOC_IMAGE)
        picture->image = artwork_picture(flow->setter.artwork, flow->setter.diag, node);
    place_space(place, 0.6);
    if (node->kind == DOC_IMAGE && !picture->image) {
        if (node->text && *node->text)
            add_caption(place, node, node->text, false);
        if (caption)
            add_caption(place, node, caption, false);
    } else {
        add_drawing(place, picture, caption);
    }
    place_space(place, flow_style(flow, STYLE_CAPTION)->after);
}

bool picture_add_ornament(const Place *place, OrnamentPlace which, Align align) {
    Flow *flow = place->flow;
    Decoration picture = flow->setter.theme->ornaments[which].picture;
    const Image *art = artwork_decoration(flow->setter.artwork, picture);
    if (!art || (art->art && !art_limit_spend(&flow->art_bytes, picture.file->bytes.size,
                                              flow->setter.diag, (SrcLoc){picture.file->path, 1})))
        return false;
    double height = fmin(flow->setter.theme->ornaments[which].height * flow->setter.body_size,
                         flow->geometry.height / 5);
    double scale = fmin(height / art->height, 0.8 * place->width / art->width);
    double spare = place->width - art->width * scale;
    double x = align == ALIGN_CENTRE ? spare / 2 : align == ALIGN_RIGHT ? spare : 0;
    Canvas *canvas = canvas_new(flow->setter.arena);
    if (art->art) /* unclipped: a stroke may stand half outside its view box */
        canvas_group(canvas, art->art, (Matrix){scale, 0, 0, scale, x, 0}, NULL);
    else
        canvas_image(canvas, art, (Rect){x, 0, art->width * scale, art->height * scale});
    artwork_check_resolution(flow->setter.diag, picture.loc, art, art->width * scale);
    place_add(place, canvas, art->height * scale);
    return true;
}
