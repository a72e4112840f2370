#include "layout/block/drawing.h"

#include "base/art_limit.h"
#include "base/colour.h"
#include "doc/entries.h"
#include "draw/recolour.h"
#include "draw/trace.h"

#include <math.h>

#define BESIDE_SHARE 0.42 /* of the column, for one with text beside it and no size */
#define LINE_ART_CONTRAST 7.0

Picture *drawing_start(const Place *place, const DocNode *node) {
    Setter *setter = &place->flow->setter;
    const Theme *theme = setter->theme;
    const Style *box = setter->box;
    Picture picture = {.node = node, .width = place->width, .ground = theme->paper};
    if (node->kind == DOC_IMAGE &&
        !(picture.image = artwork_picture(setter->artwork, setter->diag, node)))
        return NULL;
    /* White stands out well on the theme's own pale tint. */
    if (box && !(colour_eq(box->fill, theme->tint) && colour_eq(theme->paper, WHITE)))
        picture.ground = box->fill;
    picture.ink = colour_contrast(BLACK, picture.ground) >= LINE_ART_CONTRAST ? BLACK
                  : box                                                       ? box->colour
                                                                              : theme->ink;
    picture.element = setter_element(setter, node);
    return arena_copy(place->flow->scratch, &picture, sizeof picture);
}

static double widest(const Picture *picture) {
    const Fitting *fitting = picture->node->fitting;
    double asked = fitting_length(fitting->width, picture->width);
    if (asked > 0)
        return fmin(asked, picture->width);
    return picture->width *
           (fitting_is_beside(fitting) && fitting->height.amount == 0 ? BESIDE_SHARE : 1);
}

/* Each key leads to its entry, which leads back. */
static const Canvas *with_links(const Setter *setter, const DocNode *figure,
                                const Drawing *drawing) {
    Arena *arena = setter->arena;
    Canvas *canvas = canvas_new(arena);
    canvas_place(canvas, drawing->canvas, 0, 0);
    for (size_t i = 0; i < drawing->keys.count; i++) {
        const MapKey *key = &drawing->keys.items[i];
        const DocNode *entry = entries_find(setter->doc, key->text, figure);
        if (entry)
            canvas_link(canvas, str_format(arena, "#%s", entry->anchor), key->box);
        if (entry && key->kind != KEY_MENTION)
            canvas_anchor(canvas, entries_map_anchor(arena, entry), (Point){0, 0})
                ->anchor.is_one_of_many = true;
    }
    return canvas;
}

typedef struct {
    Drawing drawing;
    Diag diag;
} DrawnFigure;

static Drawing draw_once(DrawnFigures *figures, FigureSpace space, const DocNode *node) {
    /* These depend on where it fell, so it is drawn late, and seldom twice. */
    if (space.keys || space.seam_count)
        return figure_draw(&space, node->text, node->data, node->loc);
    Diag *diag = space.diag;
    double key[] = {node->id, space.width, space.max_height, space.scale};
    DrawnFigure *drawn = hash_get_n(&figures->by_space, key, sizeof key);
    if (!drawn) {
        drawn = NEW(figures->arena, DrawnFigure);
        space.arena = drawn->diag.arena = figures->arena;
        space.diag = &drawn->diag;
        drawn->drawing = figure_draw(&space, node->text, node->data, node->loc);
        hash_put_n(figures->arena, &figures->by_space, key, sizeof key, drawn);
    }
    diag_merge(diag, &drawn->diag);
    return drawn->drawing;
}

/* Drawn in a space `zoom` times as large, then scaled down. */
static Drawing draw_zoomed(Flow *flow, Diag *diag, const Picture *picture, double max_height,
                           double zoom) {
    Setter *setter = &flow->setter;
    FigureSpace space = {.arena = setter->arena,
                         .diag = diag,
                         .assets = setter->assets,
                         .language = setter->doc->words,
                         .fonts = setter->fonts,
                         .label_family = setter->families[FAMILY_SANS],
                         .width = widest(picture) * zoom,
                         .max_height = max_height * zoom,
                         .scale = flow->figure_scale,
                         .is_for_players = setter->doc->manuscript->edition == EDITION_PLAYER,
                         .keys = picture->keys,
                         .accent = setter->theme->accent,
                         .seams = picture->seams,
                         .seam_count = zoom == 1 ? picture->seam_count : 0};
    Drawing drawing = draw_once(flow->figures, space, picture->node);
    if (drawing.keys.count)
        drawing.canvas = with_links(setter, picture->node, &drawing);
    if (drawing.canvas && zoom != 1) {
        Canvas *canvas = canvas_new(setter->arena);
        canvas_group(canvas, drawing.canvas, matrix_scale(1 / zoom, 1 / zoom), NULL);
        drawing.canvas = canvas;
        drawing.width /= zoom;
        drawing.height /= zoom;
    }
    if (drawing.canvas && !drawing.has_own_colours && !colour_eq(picture->ground, WHITE))
        drawing.canvas = canvas_recoloured(setter->arena, drawing.canvas,
                                           (Tones){picture->ink, picture->ground, true});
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

static double unsized_width(const Flow *flow, const Picture *picture) {
    const Template *template = flow->job->template;
    const Image *image = picture->image;
    Size room = {fmin(picture->width * template->image_width, widest(picture)),
                 flow->geometry.height * template->image_height};
    double width = image_within(image, room).width;
    if (image->format != IMAGE_SVG)
        width = fmin(width, image->width * INCH / LEAST_PPI);
    return width * flow->figure_scale;
}

static Drawing draw_image(Flow *flow, const Picture *picture, double max_height) {
    double width = artwork_asked_size(picture->image, picture->node->fitting,
                                      (Size){picture->width, flow->geometry.height})
                       .width;
    width = width > 0 ? fmin(width, picture->width) : unsized_width(flow, picture);
    Size size = image_within(picture->image, (Size){width, max_height});
    Canvas *canvas = canvas_new(flow->setter.arena);
    image_draw(canvas, picture->image, (Rect){0, 0, size.width, size.height});
    return (Drawing){.canvas = canvas,
                     .width = size.width,
                     .height = size.height,
                     .alt = artwork_alt(flow->setter.arena, flow->setter.doc, picture->node)};
}

const Canvas *drawing_tag(const Flow *flow, const Picture *picture, const Canvas *art, Rect box,
                          const char *alt) {
    const DocNode *node = picture->node;
    Canvas *canvas = canvas_new(flow->setter.arena);
    picture->element->alt = alt;
    if (setter_is_tracing(&flow->setter)) {
        const Spot *spot = node->stretches ? node->stretches->items[0].spot : NULL;
        canvas_trace(canvas, trace_of_box(canvas->arena, box, spot, node->loc, alt ? alt : ""))
            ->element = picture->element;
    }
    canvas_place(canvas, art, 0, 0)->element = picture->element;
    DOC_EACH_CHILD (mention, node)
        canvas_anchor(canvas, mention->anchor, (Point){box.x, box.y});
    return canvas;
}

Drawing drawing_make(Flow *flow, Diag *diag, const Picture *picture, double max_height) {
    Drawing drawing = picture->image ? draw_image(flow, picture, max_height)
                                     : draw_figure(flow, diag, picture, max_height);
    if (drawing.canvas)
        drawing.canvas = drawing_tag(flow, picture, drawing.canvas,
                                     (Rect){0, 0, drawing.width, drawing.height}, drawing.alt);
    return drawing;
}

Drawing drawing_make_aligned(Flow *flow, Diag *diag, const Picture *picture, double max_height) {
    Drawing drawing = drawing_make(flow, diag, picture, max_height);
    if (!drawing.canvas)
        return drawing;
    Align align = picture->node->fitting->align;
    double spare = picture->width - drawing.width;
    Canvas *canvas = canvas_new(flow->setter.arena);
    canvas_place(canvas, drawing.canvas,
                 align == ALIGN_LEFT    ? 0
                 : align == ALIGN_RIGHT ? spare
                                        : spare / 2,
                 0);
    drawing.canvas = canvas;
    return drawing;
}

void drawing_account(Flow *flow, const Picture *picture, const Drawing *drawing) {
    Diag *diag = flow->setter.diag;
    SrcLoc loc = picture->node->loc;
    if (picture->image) /* counted as art when it was read */
        artwork_check_resolution(diag, loc, picture->image, drawing->width);
    else
        art_limit_spend(&flow->art_bytes, canvas_art_bytes(drawing->canvas), diag, loc);
    if (drawing->bitmap)
        artwork_check_resolution(diag, loc, drawing->bitmap, drawing->bitmap_width);
}
