#include "layout/block/footnotes.h"

#include "layout/block/lists.h"

static void set_note(Flow *flow, const DocNode *note) {
    Place place = flow_place(flow, &flow->notes, 1);
    place.style = flow_style(flow, STYLE_FOOTNOTE);
    const char *number = str_format(flow->setter.arena, "%d", note->number);
    Slice label = flow_line(flow, number, note->loc, place.style);
    double em = flow->setter.body_size;
    lists_add_labelled(&place, note, &label,
                       flow_element(flow, "Lbl", setter_element(&flow->setter, note)),
                       label.width < 0.6 * em ? 1.1 * em : label.width + 0.5 * em);
    place_space(&place, place.style->after);
}

unsigned footnotes_mention(Flow *flow, const DocNodes *notes) {
    if (!notes->count)
        return 0;
    for (size_t i = 0; i < notes->count; i++) {
        const DocNode *note = notes->items[i];
        if (!flow->queued[note->id])
            VEC_PUSH(flow->scratch, &flow->note_queue, note);
        flow->queued[note->id] = true;
    }
    /* A note that a note mentions waits in the queue, so a long chain needs no deep recursion. */
    if (flow->setting_notes)
        return 0;
    const Style *box = flow->setter.box;
    flow->setter.box = NULL;
    flow->setting_notes = true;
    while (flow->notes_set < flow->note_queue.count)
        set_note(flow, flow->note_queue.items[flow->notes_set++]);
    flow->setting_notes = false;
    flow->setter.box = box;
    return flow->notes.items.count;
}
