/* libharu holds a whole file in memory and stops at 2 GB, so a merge writes its own skeleton. A
 * document's pages are copied with all that they refer to, under new numbers. */
#include "pdf/merge.h"

#include "base/bounds.h"

#include <stdlib.h>

#define XREF_ENTRY "%010" PRIu64 " 00000 n\r\n"

enum {
    CATALOGUE = 1,
    ROOT_PAGES,
    FIRST_FREE
};

/* A document's share of the cross-reference table. Its first object is its node of the page tree.
 */
typedef struct Index {
    struct Index *next;
    uint64_t start;
    ObjectId first_id, count;
    uint32_t *offsets; /* from `start` */
} Index;

struct PdfMerge {
    Arena *arena;
    Diag *diag;
    const char *path;
    PdfMergeWrite *write;
    void *context;
    uint64_t written;
    bool failed;
    Index *first, *last;
    ObjectId next_id;
    size_t pages;
    const char *preferences; /* the first document's */
};

/* One document being copied. Its objects are written in the order of their new numbers. */
typedef struct {
    PdfMerge *merge;
    Arena *arena;
    Index *index;
    VEC(uint32_t) offsets;
    ObjectId *new_ids;    /* by old number; 0 until something refers to it */
    VEC(ObjectId) needed; /* old numbers */
} Copy;

static void emit(PdfMerge *merge, Bytes bytes) {
    if (merge->failed)
        return;
    merge->written += bytes.size;
    if (merge->written > MAX_MERGED_BYTES)
        diag_error(merge->diag, (SrcLoc){merge->path, 0},
                   "the merged file is over the limit of 10 GB; make smaller runs, with ⟦first⟧ "
                   "and ⟦copies⟧");
    merge->failed = merge->written > MAX_MERGED_BYTES || !merge->write(merge->context, bytes);
}

static void emit_text(PdfMerge *merge, const char *text) {
    emit(merge, (Bytes){text, strlen(text)});
}

PdfMerge *pdf_merge_new(Arena *arena, Diag *diag, const char *path, PdfMergeWrite *write,
                        void *context) {
    PdfMerge *merge = NEW(arena, PdfMerge);
    *merge =
        (PdfMerge){arena, diag, path, write, context, .next_id = FIRST_FREE, .preferences = ""};
    emit_text(merge, "%PDF-1.7\n%\xB7\xBE\xAD\xAA\n");
    return merge;
}

static const char *renumbered(Copy *copy, const char *entries) {
    Buf text = {.arena = copy->arena};
    for (const char *mark; (mark = strchr(entries, *REFERENCE_MARK));) {
        char *end;
        ObjectId old = (ObjectId)strtoul(mark + 1, &end, 10);
        if (!copy->new_ids[old]) {
            copy->new_ids[old] = copy->merge->next_id++;
            VEC_PUSH(copy->arena, &copy->needed, old);
        }
        buf_add_n(&text, entries, (size_t)(mark + 1 - entries));
        put_integer(&text, copy->new_ids[old]);
        entries = end;
    }
    buf_add(&text, entries);
    return text.text;
}

static void emit_object(Copy *copy, const char *entries, Bytes stream) {
    PdfMerge *merge = copy->merge;
    ObjectId id = copy->index->first_id + (ObjectId)copy->offsets.count;
    VEC_PUSH(copy->arena, &copy->offsets, (uint32_t)(merge->written - copy->index->start));
    if (!stream.data) {
        emit_text(merge, str_format(copy->arena, "%u 0 obj\n<<%s>>\nendobj\n", id, entries));
        return;
    }
    emit_text(merge, str_format(copy->arena, "%u 0 obj\n<<%s/Length %zu>>\nstream\n", id, entries,
                                stream.size));
    emit(merge, stream);
    emit_text(merge, "\nendstream\nendobj\n");
}

size_t pdf_merge_pages(const PdfParts *parts) {
    size_t drawn = parts->pages.count;
    return drawn + (drawn > 1 && drawn % 2);
}

static void emit_pages(Copy *copy, const PdfParts *parts) {
    PdfMerge *merge = copy->merge;
    size_t drawn = parts->pages.count, count = pdf_merge_pages(parts);
    ObjectId node = merge->next_id++;
    Buf tree = {.arena = copy->arena}, blank = {.arena = copy->arena};
    buf_format(&tree, "/Type/Pages/Parent" REFERENCE "/Count %zu/Kids[", ROOT_PAGES, count);
    for (size_t i = 0; i < count; i++)
        put_reference(&tree, merge->next_id++);
    buf_add_char(&tree, ']');
    emit_object(copy, tree.text, (Bytes){0});

    buf_add(&blank, "/Resources<<>>/MediaBox");
    put_box(&blank, (Rect){0, 0, parts->sheet.width, parts->sheet.height}, parts->sheet.height);
    for (size_t i = 0; i < count; i++)
        emit_object(copy,
                    str_format(copy->arena, "/Type/Page/Parent" REFERENCE "%s", node,
                               i < drawn ? renumbered(copy, parts->pages.items[i]) : blank.text),
                    (Bytes){0});
    merge->pages += count;
}

bool pdf_merge_add(PdfMerge *merge, const PdfParts *parts) {
    Index *index = NEW(merge->arena, Index);
    *index = (Index){.start = merge->written, .first_id = merge->next_id};
    if (!merge->first)
        merge->preferences = str_copy(merge->arena, parts->preferences);
    *(merge->first ? &merge->last->next : &merge->first) = index;
    merge->last = index;

    Copy copy = {.merge = merge, .arena = arena_new(), .index = index};
    copy.new_ids = NEW_ARRAY(copy.arena, ObjectId, container_count(parts->container));
    emit_pages(&copy, parts);
    for (size_t i = 0; i < copy.needed.count && !merge->failed; i++) {
        ContainedObject object =
            container_object(parts->container, copy.arena, copy.needed.items[i]);
        emit_object(&copy, renumbered(&copy, object.entries), object.stream);
    }
    index->count = (ObjectId)copy.offsets.count;
    index->offsets = arena_copy(merge->arena, copy.offsets.items, index->count * sizeof(uint32_t));
    arena_free(copy.arena);
    return !merge->failed;
}

/* So that one small buffer serves for the whole of a long run's tail. */
static void emit_and_clear(PdfMerge *merge, Buf *text) {
    emit_text(merge, text->text);
    buf_truncate(text, 0);
}

bool pdf_merge_finish(PdfMerge *merge) {
    Buf text = {.arena = merge->arena};
    uint64_t catalogue = merge->written;
    buf_format(&text, "%d 0 obj\n<</Type/Catalog/Pages" REFERENCE "%s>>\nendobj\n", CATALOGUE,
               ROOT_PAGES, merge->preferences);
    uint64_t tree = catalogue + text.length;
    buf_format(&text, "%d 0 obj\n<</Type/Pages/Count %zu/Kids[", ROOT_PAGES, merge->pages);
    for (const Index *index = merge->first; index; index = index->next) {
        buf_format(&text, REFERENCE "\n", index->first_id);
        emit_and_clear(merge, &text);
    }
    buf_add(&text, "]>>\nendobj\n");

    uint64_t xref = merge->written + text.length;
    buf_format(&text, "xref\n0 %u\n0000000000 65535 f\r\n" XREF_ENTRY XREF_ENTRY, merge->next_id,
               catalogue, tree);
    for (const Index *index = merge->first; index; index = index->next) {
        for (size_t i = 0; i < index->count; i++)
            buf_format(&text, XREF_ENTRY, index->start + index->offsets[i]);
        emit_and_clear(merge, &text);
    }
    buf_format(&text, "trailer\n<</Size %u/Root" REFERENCE ">>\nstartxref\n%" PRIu64 "\n%%%%EOF\n",
               merge->next_id, CATALOGUE, xref);
    emit_and_clear(merge, &text);
    return !merge->failed;
}
