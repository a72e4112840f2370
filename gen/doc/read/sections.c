/* Gives every node its place: its turn in the text, and the heading that it is under. */
#include "doc/read/reader.h"

typedef struct {
    const DocNode *heading; /* the latest */
    unsigned order;
} Place;

static void mark_within(Place *place, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        node->order = ++place->order;
        node->section = place->heading;
        if (node->kind == DOC_HEADING) {
            while (node->section && node->section->number >= node->number)
                node->section = node->section->section;
            place->heading = node;
        }
        mark_within(place, node);
    }
}

void sections_mark(Doc *doc) {
    Place place = {0};
    mark_within(&place, doc->root);
    place.heading = NULL;
    mark_within(&place, doc->credits);
    for (size_t i = 0; i < doc->footnotes.count; i++) {
        place.heading = NULL;
        mark_within(&place, (DocNode *)doc->footnotes.items[i]);
    }
}
