#include "layout/block/pictures.h"

#include "base/art_limit.h"
#include "layout/block/beside.h"
#include "layout/block/drawing.h"
#include "layout/block/plates.h"
#include "layout/block/stack.h"

#include <math.h>

#define TALLEST 0.86         /* of the text block, which leaves room for a heading and a caption */
#define TALLEST_BESIDE 0.7   /* and for the last of the text beside it */
#define GIVE 0.2             /* of its height, to finish a column */
#define GIVE_WHEN_BOUND 0.35 /* under a heading, where later text cannot go first */
#define PANORAMA 2.2         /* width to height */
#define MOST_FLOATED 7       /* items: a picture and the lines of its caption */

bool picture_is_out_of_flow(const DocNode *node) {
    return (node->kind == DOC_IMAGE || node->kind == DOC_FIGURE) && node->fitting->place;
}

bool picture_wants_span(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    const Fitting *fitting = node->fitting;
    if (fitting->place || fitting_is_beside(fitting))
        return false;
    if (node->kind == DOC_FIGURE)
        return fitting->width.amount > 0 && !fitting->width.is_share
                   ? fitting->width.amount > place->width
                   : figure_is_wide(node->text, node->data);
    const Image *image = artwork_picture(flow->setter.artwork, flow->setter.diag, node);
    if (!image)
        return false;
    Size asked = artwork_asked_size(image, fitting, (Size){place->width, flow->geometry.height});
    if (asked.width > 0)
        return asked.width > place->width + 0.01;
    return image->width >= PANORAMA * image->height &&
           image->width * INCH / SCREEN_PPI >= flow->geometry.width;
}

const Canvas *picture_redraw(Flow *flow, const Picture *picture, double height) {
    const Canvas *redrawn =
        drawing_make_aligned(flow, &(Diag){.arena = flow->scratch}, picture, height).canvas;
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

void picture_add_caption(const Place *place, const DocNode *node, const char *text, bool centred) {
    Flow *flow = place->flow;
    Style style = *flow_style(flow, STYLE_CAPTION);
    style.align = centred ? ALIGN_CENTRE : style.align;
    place_space(place, style.before);
    place_add_text(place, text, node->loc, &style,
                   flow_element(flow, "P", setter_element(&flow->setter, node)->parent));
}

/* False if it leaves too little room for text beside it. */
static bool add_beside(const Place *place, const Picture *picture, const char *caption) {
    Flow *flow = place->flow;
    double tallest = flow->geometry.height * TALLEST_BESIDE;
    Diag heard = {.arena = flow->scratch};
    Drawing drawing = drawing_make(flow, &heard, picture, tallest);
    if (!drawing.canvas || !beside_has_room(place, drawing.width))
        return false;
    Place apart = place_apart(place, drawing.width);
    place_add(&apart, drawing.canvas, drawing.height);
    if (caption)
        picture_add_caption(&apart, picture->node, caption, true);
    Stack stack = galley_stack_all(apart.galley);
    if (stack.height > flow->geometry.height * TALLEST)
        return false;
    diag_merge(flow->setter.diag, &heard);
    drawing_account(flow, picture, &drawing);
    Canvas *canvas = canvas_new(flow->setter.arena);
    stack_draw(flow, canvas, apart.galley, stack, (Point){0, 0}, 0);
    beside_add(place, canvas, (Size){drawing.width, stack.height},
               picture->node->fitting->align == ALIGN_RIGHT);
    return true;
}

static void add_drawing(const Place *place, Picture *picture, const char *caption) {
    Flow *flow = place->flow;
    const Fitting *fitting = picture->node->fitting;
    size_t first = place_count(place);
    bool bound = place_last_bond(place) >= BOND_GROUP;
    Drawing drawing = picture->whole =
        drawing_make_aligned(flow, flow->setter.diag, picture, flow->geometry.height * TALLEST);
    if (!drawing.canvas)
        return;
    drawing_account(flow, picture, &drawing);
    Item *item = place_add(place, drawing.canvas, drawing.height);
    bool is_sized = fitting->width.amount > 0 || fitting->height.amount > 0;
    /* A small picture would lose its legibility for little gain. */
    if (drawing.height > flow->geometry.height / 5 && !is_sized && !place->is_beside) {
        item->picture = picture;
        item->give = drawing.height * (bound ? GIVE_WHEN_BOUND : GIVE);
    }
    if (caption) {
        picture_add_caption(place, picture->node, caption, drawing.width < 0.9 * place->width);
        galley_bind(place->galley, first, BOND_GROUP);
    }
    size_t count = place_count(place) - first;
    if (place->outermost && !bound && count <= MOST_FLOATED && !flow->is_in_spreads) {
        place->galley->items.items[first].floats = count;
        place->galley->items.items[first].level = flow->section_level;
    }
}

void picture_add(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    Picture *picture = drawing_start(place, node);
    const char *caption = node->caption;
    if (picture && fitting_is_filler(node->fitting)) {
        picture->entry_item = flow->is_in_entries ? flow->body.items.count : 0;
        VEC_PUSH(flow->scratch, &flow->fillers, picture);
    }
    if (flow->art_bytes > MAX_ART_BYTES || fitting_is_filler(node->fitting))
        return;
    if (picture && node->fitting->place && plates_add(place, picture))
        return;
    if (!place->is_beside)
        galley_clear(flow->scratch, place->galley);
    if (picture && fitting_is_beside(node->fitting) && add_beside(place, picture, caption))
        return;
    place_space(place, 0.6);
    if (picture) {
        add_drawing(place, picture, caption);
    } else {
        if (node->text && *node->text)
            picture_add_caption(place, node, node->text, false);
        if (caption)
            picture_add_caption(place, node, caption, false);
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
