/* What links call each heading. An id that its author chose is on no page and may give a secret
 * away, so it is left out, and every heading has the anchor that it will be given without one. But
 * a [[#link]] takes the nearest heading of its name, so those that it cites get ids of ours, as
 * does a box's title that is linked to. */
#include "export/writer.h"

#include "doc/anchors.h"

typedef struct {
    Writer *writer;
    Anchors anchors;
    int ids;
} Naming;

static void name_heading(Naming *naming, const DocNode *heading) {
    Arena *arena = naming->writer->arena;
    const char *slug = naming->writer->has_id[heading->id]
                           ? str_format(arena, "place-%d", ++naming->ids)
                           : anchors_slug(arena, doc_plain_text(arena, heading));
    naming->writer->anchors[heading->id] = anchors_claim(arena, &naming->anchors, slug, heading);
}

static void name_headings(Naming *naming, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        if (node->kind == DOC_HEADING ||
            (node->kind == DOC_TITLE && naming->writer->has_id[node->id]))
            name_heading(naming, node);
        else if (doc_is_container(node))
            name_headings(naming, node);
    }
}

static void find_cited(Writer *writer, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        if (node->cites_page ||
            (node->kind == DOC_LINK && node->target && node->target->kind == DOC_TITLE))
            writer->has_id[node->target->id] = true;
        find_cited(writer, node);
    }
}

void anchors_name(Writer *writer, const Doc *doc) {
    Naming naming = {.writer = writer};
    writer->anchors = NEW_ARRAY(writer->arena, const char *, doc->node_count);
    writer->has_id = NEW_ARRAY(writer->arena, bool, doc->node_count);
    find_cited(writer, doc->root);
    find_cited(writer, doc->credits);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        find_cited(writer, doc->footnotes.items[i]);
    name_headings(&naming, doc->root);
    name_headings(&naming, doc->credits);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        name_headings(&naming, doc->footnotes.items[i]);
}
