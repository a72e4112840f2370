#include "layout/block/stack.h"

#include "layout/block/pictures.h"
#include "layout/galley/frames.h"

#define MOST_STRETCH 0.5 /* of each gap */
#define OPENING_SINK 2.4 /* ems: the most that may stand empty above a chapter's heading */

typedef struct {
    Flow *flow;
    Canvas *canvas;
    const Item *items;
    Stack stack;
    size_t shrunk;  /* the item that gives up stack.shrink */
    double stretch; /* of each gap */
    double left;
} Painter;

static double height_of(const Painter *painter, size_t i) {
    return painter->items[i].height - (i == painter->shrunk ? painter->stack.shrink : 0);
}

static double gap_before(const Painter *painter, size_t i) {
    const Item *item = &painter->items[i];
    if (i == painter->stack.from)
        return galley_above(item);
    return galley_between(item - 1, item) + item->before * painter->stretch;
}

static bool is_within(const Item *item, const Border *frame) {
    const Border *own = item->frame;
    while (own && own != frame)
        own = own->parent;
    return own;
}

/* Off both sides of the page, and off its top or foot if it reaches that end of the text. */
static Rect bled(OpenPage *page, const Border *frame, Rect box, double em) {
    Rect sheet = page->sheet, block = page->block;
    double top = box.y, bottom = box.y + box.height;
    if (page->top_is_free && top < block.y + OPENING_SINK * em) {
        top = sheet.y - OFF_THE_PAGE;
        page->top_is_covered = true;
    }
    if (page->foot_is_free && bottom > block.y + block.height - 0.5) {
        bottom = sheet.y + sheet.height + OFF_THE_PAGE;
        page->foot_style = &frame->style;
    }
    return (Rect){sheet.x - OFF_THE_PAGE, top, sheet.width + 2 * OFF_THE_PAGE, bottom - top};
}

static void draw_frame(const Painter *painter, const Border *frame, Rect box) {
    Flow *flow = painter->flow;
    if (frame->style.bleeds && painter->canvas == flow->page.canvas)
        frame_draw_bled(&flow->setter, painter->canvas, &frame->style,
                        bled(&flow->page, frame, box, flow->setter.body_size), flow->page.sheet);
    else
        frame_draw(&flow->setter, painter->canvas, &frame->style, box);
}

/* Draws `frame` and those outside it, as far as they open at item `first`, whose top is at `y`. */
static void draw_frames(const Painter *painter, const Border *frame, size_t first, double y) {
    const Item *items = painter->items;
    bool opens_column = first == painter->stack.from;
    if (!frame || (!opens_column && is_within(&items[first - 1], frame)))
        return;
    draw_frames(painter, frame->parent, first, y);
    double top = y - (opens_column ? galley_above(&items[first]) : items[first].frame->top);
    double bottom = y + height_of(painter, first);
    size_t last = first;
    while (last + 1 < painter->stack.to && is_within(&items[last + 1], frame)) {
        last++;
        bottom += gap_before(painter, last) + height_of(painter, last);
    }
    bottom += galley_below(&items[last]);
    if (frame->parent) {
        top += frame->parent->top;
        bottom -= frame->parent->bottom;
    }
    draw_frame(painter, frame, (Rect){painter->left + frame->x, top, frame->width, bottom - top});
}

static void draw_inner(const Painter *painter, const Item *item, Point at) {
    DrawOp *before = painter->canvas->last;
    stack_draw(painter->flow, painter->canvas, item->inner, galley_stack_all(item->inner), at, 0);
    for (DrawOp *op = before ? before->next : painter->canvas->first; op && item->is_repeat;
         op = op->next)
        op->element = &ARTIFACT;
}

static void draw_items(const Painter *painter, double y) {
    for (size_t i = painter->stack.from; i < painter->stack.to; i++) {
        const Item *item = &painter->items[i];
        double x = painter->left + item->x;
        y += gap_before(painter, i);
        draw_frames(painter, item->frame, i, y);
        if (i == painter->stack.from && item->head)
            canvas_place(painter->canvas, item->head->canvas, x, y - item->head->height)->element =
                &ARTIFACT;
        const Canvas *art = i == painter->shrunk ? picture_redraw(painter->flow, item->picture,
                                                                  height_of(painter, i))
                                                 : item->canvas;
        if (art)
            canvas_place(painter->canvas, art, x, y)->element = item->is_repeat ? &ARTIFACT : NULL;
        if (item->inner)
            draw_inner(painter, item, (Point){x, y});
        y += height_of(painter, i);
    }
}

void stack_draw(Flow *flow, Canvas *canvas, const Galley *galley, Stack stack, Point at,
                double flush_height) {
    Painter painter = {flow, canvas, galley->items.items, stack, .shrunk = SIZE_MAX, .left = at.x};
    double gaps = 0, spare = flush_height - stack.height;
    for (size_t i = stack.from; i < stack.to; i++) {
        gaps += i > stack.from ? painter.items[i].before : 0;
        if (stack.shrink > 0 && painter.items[i].picture)
            painter.shrunk = i;
    }
    if (spare > 0 && spare <= gaps * MOST_STRETCH)
        painter.stretch = spare / gaps;
    if (stack.scale < 1) {
        painter.canvas = canvas_new(canvas->arena);
        painter.left = 0;
        canvas_group(
            canvas, painter.canvas,
            matrix_then(matrix_scale(stack.scale, stack.scale), matrix_translate(at.x, at.y)),
            NULL);
    }
    draw_items(&painter, stack.scale < 1 ? 0 : at.y);
}

void stack_draw_row(Flow *flow, Canvas *canvas, const Galley *galley, const Row *row, Point at,
                    double width, double flush_height) {
    for (int i = 0; i < row->count; i++) {
        int columns = galley->items.items[row->stacks[i].from].columns;
        double step = geometry_column_width(&flow->geometry, width, columns) + flow->geometry.gap;
        stack_draw(flow, canvas, galley, row->stacks[i], (Point){at.x + i * step, at.y},
                   flush_height);
    }
}

unsigned stack_notes_end(const Galley *galley, size_t from, size_t to) {
    unsigned end = 0;
    for (size_t i = from; i < to; i++)
        if (galley->items.items[i].notes_end > end)
            end = galley->items.items[i].notes_end;
    return end;
}
