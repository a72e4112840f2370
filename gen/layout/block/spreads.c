#include "layout/block/spreads.h"

#include "layout/block/blocks.h"
#include "layout/block/drawing.h"
#include "layout/block/groups.h"
#include "layout/block/pictures.h"

#define FIGURE_SHARE 0.5 /* of the text block, unless it has a height or the page */
#define TALLEST_FIGURE 0.88
#define HEADING_LEVELS 6

int spreads_entry_level(const DocNode *node) {
    if (node->kind != DOC_GROUP || node->group != GROUP_SPREADS)
        return 0;
    Arena *scratch = arena_new();
    int level = 0, keyed[HEADING_LEVELS + 1] = {0};
    DOC_EACH_CHILD (child, node) {
        if (child->kind != DOC_HEADING)
            continue;
        keyed[child->number] += doc_heading_key(scratch, child).is_sure;
        level = level ? level : child->number;
    }
    arena_free(scratch);
    for (int other = HEADING_LEVELS; other; other--)
        level = keyed[other] ? other : level;
    return level;
}

static bool is_repeated_picture(const DocNode *node) {
    return node->kind == DOC_FIGURE ||
           (node->kind == DOC_IMAGE && !node->fitting->place && !fitting_is_beside(node->fitting));
}

static bool is_panel(const DocNode *node) {
    return node->kind == DOC_GROUP && node->group == GROUP_FOOT;
}

static void add_picture(const Place *place, SpreadRun *run, const DocNode *node) {
    Flow *flow = place->flow;
    Picture *picture = drawing_start(place, node);
    bool is_large = node->fitting->place == PLACE_PAGE || node->fitting->height.amount > 0 ||
                    value_get(node->data, "height");
    if (!picture)
        return;
    picture->max_height = flow->geometry.height * (is_large ? TALLEST_FIGURE : FIGURE_SHARE);
    picture->whole = drawing_make_aligned(flow, flow->setter.diag, picture, picture->max_height);
    if (!picture->whole.canvas)
        return;
    drawing_account(flow, picture, &picture->whole);
    place_space(place, 0.6);
    place_add(place, picture->whole.canvas, picture->whole.height);
    VEC_PUSH(flow->scratch, &run->figures, picture->image ? NULL : picture);
    if (node->caption)
        picture_add_caption(place, node, node->caption, true);
    while (run->figures.count < place_count(place) - run->head_at)
        VEC_PUSH(flow->scratch, &run->figures, NULL);
}

bool spreads_is_slot(const SpreadRun *run, size_t index) {
    return run->figures.items[index] || index + 1 == run->head.count;
}

void spreads_open_slots(Flow *flow, SpreadRun *run, size_t at) {
    for (size_t i = 0; i < run->head.count; i++) {
        if (!spreads_is_slot(run, i))
            continue;
        Canvas *canvas = canvas_new(flow->setter.arena);
        flow->body.items.items[at + i].canvas = canvas;
        VEC_PUSH(flow->scratch, &run->slots,
                 (SpreadSlot){run->figures.items[i], canvas, .item = at + i});
    }
}

static void add_head(Flow *flow, SpreadRun *run, const DocNode *first_entry) {
    Place wide = flow_place(flow, &flow->body, 1);
    const Style *caption = flow_style(flow, STYLE_CAPTION);
    run->head_at = place_count(&wide);
    for (const DocNode *node = run->group->first; node != first_entry; node = node->next)
        if (is_repeated_picture(node))
            add_picture(&wide, run, node);
    if (run->figures.count) {
        place_space(&wide, caption->before / 2);
        place_add(&wide, NULL, setter_leading(&flow->setter, caption));
        VEC_PUSH(flow->scratch, &run->figures, NULL);
        galley_bind(wide.galley, run->head_at, BOND_GROUP);
        place_space(&wide, caption->after);
    }
    for (size_t i = run->head_at; i < place_count(&wide); i++)
        VEC_PUSH(flow->scratch, &run->head, wide.galley->items.items[i]);
    spreads_open_slots(flow, run, run->head_at);
}

static void add_panels(const Place *place, SpreadRun *run, const DocNode *first_entry) {
    Flow *flow = place->flow;
    size_t first = flow->feet.items.count;
    for (const DocNode *node = run->group->first; node != first_entry; node = node->next)
        if (is_panel(node))
            groups_add(place, node);
    for (size_t i = first; i < flow->feet.items.count; i++) {
        Item panel = flow->feet.items.items[i];
        panel.is_repeat = true;
        VEC_PUSH(flow->scratch, &run->panels, panel);
    }
}

/* Starts a page, with any headings that lead to the group. Gives its first item. */
static size_t open_page(Flow *flow) {
    Galley *body = &flow->body;
    size_t first = body->items.count;
    if (flow->geometry.max_pages == 1 || body->start >= START_PAGE)
        return first;
    for (size_t i = first; i && body->items.items[i - 1].bond == BOND_KEEP; i--) {
        first = body->items.items[i - 1].level ? i - 1 : first;
        if (body->items.items[i - 1].start == START_PAGE)
            break;
    }
    /* Straight under the title, the first page is theirs already. */
    if (first == flow->title_end && !body->page_starts)
        return 0;
    if (first == body->items.count)
        galley_start(body, START_PAGE);
    else
        body->items.items[first].start = START_PAGE;
    return first;
}

/* A picture that was lifted out of a heading, to stand beside it, belongs to that entry. */
static const DocNode *entry_at(const DocNode *node, int level) {
    if (node->next && (node->kind == DOC_IMAGE || node->kind == DOC_FIGURE) &&
        fitting_is_beside(node->fitting) && node->next->id < node->id)
        node = node->next;
    return node->kind == DOC_HEADING && node->number <= level ? node : NULL;
}

static const DocNode *next_entry(const DocNode *node, int level) {
    while (node && !entry_at(node, level))
        node = node->next;
    return node;
}

/* A column's end may split it only if moving it whole would leave a great gap, and then outside
 * its boxes. */
static void bind_entry(const Place *place, size_t first) {
    Item *items = place->galley->items.items;
    for (size_t i = first; i + 1 < place_count(place); i++) {
        bool is_in_box = items[i].frame && items[i + 1].frame && items[i].bond >= BOND_BOX;
        items[i].bond = MAX(items[i].bond, is_in_box ? BOND_GROUP : BOND_BOX);
        items[i].has_entry_after = true;
    }
}

static void add_entries(const Place *place, SpreadRun *run, const DocNode *first, int level) {
    for (const DocNode *node = first, *end; node; node = end) {
        const DocNode *heading = entry_at(node, level);
        size_t item = place_count(place);
        /* A heading over several entries goes with the first of them. */
        if (run->entries.count && VEC_LAST(&run->entries).heading->number < heading->number &&
            place_last_bond(place) == BOND_KEEP)
            item = run->entries.items[--run->entries.count].item;
        end = next_entry(heading->next, level);
        blocks_add_range(place, node, end);
        if (place_count(place) == item)
            return;
        bind_entry(place, item);
        VEC_PUSH(place->flow->scratch, &run->entries, (SpreadEntry){item, heading});
    }
}

void spreads_add(const Place *place, const DocNode *group) {
    Flow *flow = place->flow;
    int level = spreads_entry_level(group);
    if (!level || !place->outermost || flow->is_in_spreads) {
        diag_warning(flow->setter.diag, group->loc, "{{keep spreads}} does nothing here: %s",
                     level ? "it cannot stand in a box, a list or another such group"
                           : "each of its entries must start with a heading");
        blocks_add_children(place, group);
        return;
    }
    /* It spans the page for the sake of a heading over it, but its entries are in columns. */
    Place columns = flow_place(flow, place->galley, flow->geometry.columns);
    place = group->parent->kind == DOC_ROOT ? &columns : place;
    const DocNode *first_entry = next_entry(group->first, level);
    SpreadRun *run = NEW(flow->scratch, SpreadRun);
    *run = (SpreadRun){group, .first = open_page(flow)};
    flow->is_in_spreads = true;
    add_head(flow, run, first_entry);
    add_panels(place, run, first_entry);
    galley_start(place->galley, START_RUN);
    for (const DocNode *node = group->first, *end; node != first_entry; node = end) {
        for (end = node; end != first_entry && !is_repeated_picture(end) && !is_panel(end);)
            end = end->next;
        blocks_add_range(place, node, end);
        end = end == first_entry ? end : end->next;
    }
    flow->is_in_entries = true;
    add_entries(place, run, first_entry, level);
    flow->is_in_entries = false;
    run->end = place_count(place);
    galley_start(place->galley, START_RUN);
    flow->is_in_spreads = false;
    if (run->entries.count)
        VEC_PUSH(flow->scratch, &flow->spreads, run);
}
