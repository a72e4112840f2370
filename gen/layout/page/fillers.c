/* Rolled text ends where it will, so holes are found and filled page by page. */
#include "layout/page/pager.h"

#include "base/art_limit.h"

#include <math.h>

#define HOLE 0.2          /* of the text block's height */
#define GAP 1.0           /* ems, between the text and the picture */
#define SAME_SPREAD 0.002 /* of its score, for a picture that the reader can still see */
#define CORNER_BONUS 1.25
#define ENTRY_BONUS 8      /* for a picture of something that is on the spread */
#define OUT_OF_CORNER 0.03 /* the edges that were to run off the page would show */

typedef struct {
    const Pager *pager;
    CutPages *pages;
    int *uses;
    size_t body_to; /* how far the page goes */
    Rect block;     /* of the text */
    bool foot_is_free;
} Filling;

/* The largest empty rectangle that stands on `floor`, under some of the last row's columns. */
static Rect find_hole(const Filling *filling, double top, const double *floors) {
    const Pager *pager = filling->pager;
    const Geometry *geometry = &pager->flow->geometry;
    const PlacedRow *last = pager->rows.count ? &VEC_LAST(&pager->rows) : NULL;
    int count = last ? pager->flow->body.items.items[last->row.stacks[0].from].columns : 1;
    double width = geometry_column_width(geometry, geometry->width, count);
    Rect best = {0};
    for (int from = 0; from < count; from++) {
        double low = top, floor = INFINITY;
        for (int to = from; to < count; to++) {
            if (last)
                low = fmax(low, top + last->y +
                                    (to < last->row.count ? last->row.stacks[to].height : 0));
            floor = fmin(floor, floors[to]);
            Rect hole = {filling->block.x + from * (width + geometry->gap), low,
                         (to - from) * (width + geometry->gap) + width, floor - low};
            if (hole.height > HOLE * geometry->height &&
                hole.width * hole.height > best.width * best.height)
                best = hole;
        }
    }
    return best;
}

static Size size_in(const Flow *flow, const Picture *picture, Size room) {
    const Image *image = picture->image;
    Size asked = artwork_asked_size(image, picture->node->fitting,
                                    (Size){flow->geometry.width, flow->geometry.height});
    room.width = fmin(room.width, asked.width > 0 ? asked.width : INFINITY);
    if (image->format != IMAGE_SVG)
        room.width = fmin(room.width, image->width * INCH / fmax(LEAST_PPI, flow->job->min_ppi));
    return image_within(image, room);
}

/* In the page's outer corner, off both edges; false if the hole does not reach it. */
static bool fit_corner(const Filling *filling, const Picture *picture, Rect hole, Rect *box) {
    const Flow *flow = filling->pager->flow;
    Rect sheet = geometry_sheet(&flow->geometry, filling->pager->number), block = filling->block;
    bool at_left = hole.x < block.x + 1;
    bool at_right = hole.x + hole.width > block.x + block.width - 1;
    bool is_left_page = geometry_is_left_page(&flow->geometry, filling->pager->number);
    const Fitting *fitting = picture->node->fitting;
    if (fitting->place != PLACE_CORNER ||
        fitting->align == (is_left_page ? ALIGN_RIGHT : ALIGN_LEFT) || !filling->foot_is_free ||
        hole.y + hole.height < block.y + block.height - 1 || !(is_left_page ? at_left : at_right))
        return false;
    double left = at_left ? sheet.x : hole.x, bottom = sheet.y + sheet.height;
    double right = at_right ? sheet.x + sheet.width : hole.x + hole.width;
    Size size = size_in(flow, picture, (Size){right - left, bottom - hole.y});
    *box = (Rect){is_left_page ? left : right - size.width, bottom - size.height, size.width,
                  size.height};
    return true;
}

static bool shows(const Canvas *canvas, const Image *image) {
    if (canvas->art_bytes)
        return canvas == image->art;
    for (const DrawOp *op = canvas->first; op; op = op->next)
        if (op->kind == DRAW_IMAGE ? op->image.image == image
                                   : op->kind == DRAW_GROUP && shows(op->group.canvas, image))
            return true;
    return false;
}

static bool is_in_view(const Filling *filling, const Image *image) {
    const Pager *pager = filling->pager;
    for (size_t page = geometry_view(&pager->flow->geometry, pager->number).first;
         page <= pager->number; page++)
        if (shows(filling->pages->items[page - 1].canvas, image))
            return true;
    return false;
}

typedef struct {
    size_t index;
    Rect box;
    bool is_in_corner;
    double score;
} Choice;

/* What an entry offers is for its own spread alone. */
static double aptness(const Filling *filling, const Picture *picture) {
    const Pager *pager = filling->pager;
    if (!picture->entry_item)
        return 1;
    bool is_here = pager->number <= pager->spread_until &&
                   picture->entry_item > pager->spread_from &&
                   picture->entry_item <= filling->body_to;
    return is_here ? ENTRY_BONUS : 0;
}

/* The one that fills most, but each use counts against a picture, so that the pool goes round. */
static Choice choose(const Filling *filling, Rect hole) {
    const Flow *flow = filling->pager->flow;
    Choice best = {0};
    for (size_t i = 0; i < flow->fillers.count; i++) {
        const Picture *picture = flow->fillers.items[i];
        double apt = aptness(filling, picture);
        if (!(apt > 0))
            continue;
        Choice choice = {.index = i};
        choice.is_in_corner = fit_corner(filling, picture, hole, &choice.box);
        if (!choice.is_in_corner) {
            Size size = size_in(flow, picture, (Size){hole.width, hole.height});
            choice.box = (Rect){hole.x + (hole.width - size.width) / 2,
                                hole.y + (hole.height - size.height) / 2, size.width, size.height};
        }
        double wear = 1 + filling->uses[i];
        choice.score = apt * sqrt(choice.box.width * choice.box.height) / (wear * wear) *
                       (is_in_view(filling, picture->image) ? SAME_SPREAD : 1) *
                       (choice.is_in_corner                             ? CORNER_BONUS
                        : picture->node->fitting->place == PLACE_CORNER ? OUT_OF_CORNER
                                                                        : 1);
        if (choice.score > best.score)
            best = choice;
    }
    return best;
}

static void draw(const Filling *filling, Choice choice) {
    if (!(choice.score > 0))
        return;
    Flow *flow = filling->pager->flow;
    const Picture *picture = flow->fillers.items[choice.index];
    const Image *image = picture->image;
    CutPage *page = &VEC_LAST(filling->pages);
    if (image->art && !art_limit_spend(&flow->art_bytes, image->asset->bytes.size,
                                       flow->setter.diag, picture->node->loc))
        return;
    image_draw(page->canvas, image, choice.box)->element = &ARTIFACT;
    if (!filling->uses[choice.index])
        artwork_check_resolution(flow->setter.diag, picture->node->loc, image, choice.box.width);
    /* Several entries may offer one file. */
    for (size_t i = 0; i < flow->fillers.count; i++)
        filling->uses[i] += flow->fillers.items[i]->image == image;
    page->foot_is_pictured |= choice.is_in_corner;
}

void fillers_draw(const Pager *pager, const PagePlan *plan, CutPages *pages, int *uses) {
    const CutPage *page = &VEC_LAST(pages);
    const Flow *flow = pager->flow;
    const Geometry *geometry = &flow->geometry;
    if (!flow->fillers.count || flow->setter.theme->saves_ink || page->kind >= PAGE_TITLE ||
        plan->plates[SLOT_WHOLE])
        return;
    bool has_notes = plan->notes.to > plan->notes.from,
         has_inserts = has_notes || plan->feet.to > plan->feet.from;
    Filling filling = {pager,
                       pages,
                       uses,
                       plan->body.to,
                       flow->page.block,
                       !has_inserts && !plan->plates[SLOT_BOTTOM] && !page->foot_style};
    double gap = GAP * flow->setter.body_size, top = geometry->margins.top + plan->top;
    double floors[MAX_COLUMNS];
    for (int i = 0; i < MAX_COLUMNS; i++)
        floors[i] =
            top - (has_inserts ? gap : 0) +
            (has_notes ? plan->notes_floor - plan->notes.height : plan->height - plan->feet.height);
    /* An L-shaped hole is two. */
    for (int tries = 0; tries < 2; tries++) {
        Rect hole = find_hole(&filling, top, floors);
        if (!(hole.height > 0))
            return;
        double under = hole.y > top ? gap : 0;
        draw(&filling,
             choose(&filling, (Rect){hole.x, hole.y + under, hole.width, hole.height - under}));
        for (int i = 0; i < MAX_COLUMNS; i++)
            floors[i] = hole.y;
    }
}
