/* libharu holds a whole file in memory and cannot read one, so this writes its own skeleton. It is
 * no general reader: it knows how container.c and libharu lay a file out. */
#include "pdf/merge.h"

#include "base/bounds.h"
#include "pdf/syntax.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

#define XREF_ENTRY_BYTES 20
#define XREF_ENTRY "%010" PRIu64 " 00000 n\r\n"

enum {
    CATALOGUE = 1,
    ROOT_PAGES,
    FIRST_FREE
};

struct PdfMerge {
    Arena *arena;
    FILE *file;
    uint64_t written;
    /* What the file must end with grows with the run, so it waits in unnamed temporary files. */
    FILE *xref, *kids;
    ObjectId first_id;     /* of the document being added */
    VEC(uint64_t) offsets; /* of its objects */
    int64_t pages;
    int failure;             /* the first errno */
    const char *preferences; /* the first document's request not to scale, or "" */
};

/* One file being copied. */
typedef struct {
    PdfMerge *merge;
    Arena *arena;
    const char *pdf, *xref, *entries;
    size_t count;
    ObjectId *new_ids;
    VEC(ObjectId) queue; /* objects that are referred to, by their old numbers */
} Copy;

static void note_failure(PdfMerge *merge, bool failed) {
    if (failed && !merge->failure)
        merge->failure = errno ? errno : EIO;
}

static bool is_sound(const PdfMerge *merge) {
    errno = merge->failure;
    return !merge->failure;
}

static void emit(PdfMerge *merge, const void *bytes, size_t size) {
    note_failure(merge, fwrite(bytes, 1, size, merge->file) != size);
    merge->written += size;
    if (merge->written > MAX_MERGED_BYTES && !merge->failure)
        merge->failure = EFBIG;
}

static void emit_text(PdfMerge *merge, const char *text) {
    emit(merge, text, strlen(text));
}

static ObjectId reserve(PdfMerge *merge) {
    VEC_PUSH(merge->arena, &merge->offsets, 0);
    return merge->first_id + (ObjectId)merge->offsets.count - 1;
}

/* `rest` follows the head unchanged: a stream's data. */
static void emit_object(PdfMerge *merge, ObjectId id, const char *head, Bytes rest) {
    merge->offsets.items[id - merge->first_id] = merge->written;
    char opening[32];
    emit(merge, opening, (size_t)snprintf(opening, sizeof opening, "%u 0 obj\n", id));
    emit_text(merge, head);
    if (rest.size)
        emit(merge, rest.data, rest.size);
    emit_text(merge, "\nendobj\n");
}

static void close_spool(void *spool) {
    fclose(spool);
}

static FILE *open_spool(PdfMerge *merge) {
    FILE *spool = tmpfile();
    note_failure(merge, !spool);
    if (spool)
        arena_defer(merge->arena, close_spool, spool);
    return spool;
}

PdfMerge *pdf_merge_open(Arena *arena, FILE *file) {
    PdfMerge *merge = NEW(arena, PdfMerge);
    *merge = (PdfMerge){.arena = arena, .file = file, .first_id = FIRST_FREE, .preferences = ""};
    merge->xref = open_spool(merge);
    merge->kids = open_spool(merge);
    emit_text(merge, "%PDF-1.7\n%\xB7\xBE\xAD\xAA\n");
    return merge;
}

static const char *object_start(const Copy *copy, size_t id) {
    return id < copy->count ? copy->pdf + strtoull(copy->entries + id * XREF_ENTRY_BYTES, NULL, 10)
                            : copy->xref;
}

/* The object up to any stream's data, which is put in *rest. Objects lie in order. */
static char *read_object(const Copy *copy, ObjectId id, Bytes *rest) {
    const char *start = strchr(object_start(copy, id), '\n') + 1;
    const char *end = object_start(copy, id + 1) - strlen("\nendobj\n"), *split = start;
    while (split < end && (*split != '\n' || !str_starts(split, "\nstream")))
        split++;
    *rest = (Bytes){split, (size_t)(end - split)};
    return str_copy_n(copy->arena, start, (size_t)(split - start));
}

static uint64_t number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    assert(found);
    return strtoull(found + strlen(key), NULL, 10);
}

static ObjectId new_id(Copy *copy, uint64_t old) {
    assert(old < copy->count);
    if (!copy->new_ids[old]) {
        copy->new_ids[old] = reserve(copy->merge);
        VEC_PUSH(copy->arena, &copy->queue, (ObjectId)old);
    }
    return copy->new_ids[old];
}

/* Nothing that a page needs has the user's text in it, so no string can pass for a reference. */
static void renumber(Copy *copy, const char *text, Buf *out) {
    while (*text) {
        size_t digits = strspn(text, "0123456789"),
               length = digits ? digits : strcspn(text, "0123456789");
        if (digits && str_starts(text + digits, " 0 R"))
            put_integer(out, new_id(copy, strtoull(text, NULL, 10)));
        else
            buf_add_n(out, text, length);
        text += length;
    }
}

static void copy_object(Copy *copy, ObjectId old) {
    Bytes rest;
    char *head = read_object(copy, old, &rest), *tags = strstr(head, "/StructParents");
    if (tags)
        memcpy(tags, ">>", 3);
    Buf renumbered = {.arena = copy->arena};
    renumber(copy, head, &renumbered);
    emit_object(copy->merge, copy->new_ids[old], renumbered.text, rest);
}

/* From `key` to the end of the first `closing` after it, or "". */
static char *entry(Arena *arena, const char *text, const char *key, const char *closing) {
    const char *start = strstr(text, key), *end = start ? strstr(start, closing) : NULL;
    return end ? str_copy_n(arena, start, (size_t)(end - start) + strlen(closing))
               : str_copy(arena, "");
}

static void copy_page_tree(Copy *copy, ObjectId old_root) {
    PdfMerge *merge = copy->merge;
    Bytes rest;
    const char *tree = read_object(copy, old_root, &rest);
    ObjectId root = copy->new_ids[old_root] = reserve(merge);
    int64_t pages = (int64_t)number_after(tree, "/Count ");
    Buf node = {.arena = copy->arena};
    renumber(copy, entry(copy->arena, tree, "/Kids", "]"), &node);
    if (pages > 1 && pages % 2) {
        const char *first = read_object(copy, copy->queue.items[0], &rest);
        ObjectId blank = reserve(merge);
        emit_object(merge, blank,
                    str_format(copy->arena, "<</Type/Page/Parent %u 0 R/Resources<<>>%s>>", root,
                               entry(copy->arena, first, "/MediaBox", "]")),
                    (Bytes){0});
        buf_truncate(&node, node.length - 1);
        buf_format(&node, " %u 0 R]", blank);
        pages++;
    }
    emit_object(merge, root,
                str_format(copy->arena, "<</Type/Pages/Parent %d 0 R/Count %" PRId64 "%s>>",
                           ROOT_PAGES, pages, node.text),
                (Bytes){0});
    note_failure(merge, fprintf(merge->kids, "%u 0 R\n", root) < 0);
    merge->pages += pages;
}

bool pdf_merge_add(PdfMerge *merge, Bytes pdf) {
    if (!is_sound(merge))
        return false;

    Copy copy = {.merge = merge, .arena = arena_new(), .pdf = pdf.data};
    size_t tail = strlen("startxref\n4294967295\n%%EOF\n");
    assert(pdf.size > tail);
    copy.xref = copy.pdf + number_after(str_copy_n(copy.arena, copy.pdf + pdf.size - tail, tail),
                                        "startxref\n");
    const char *table =
        str_copy_n(copy.arena, copy.xref, (size_t)(copy.pdf + pdf.size - copy.xref));
    copy.count = number_after(table, "xref\n0 ");
    copy.entries = strchr(table + strlen("xref\n"), '\n') + 1;
    copy.new_ids = NEW_ARRAY(copy.arena, ObjectId, copy.count);

    Bytes rest;
    const char *catalogue = read_object(&copy, (ObjectId)number_after(table, "/Root "), &rest);
    if (!merge->pages)
        merge->preferences =
            entry(merge->arena, catalogue, "/ViewerPreferences<</PrintScaling", ">>");
    copy_page_tree(&copy, (ObjectId)number_after(catalogue, "/Pages "));
    for (size_t i = 0; i < copy.queue.count; i++)
        copy_object(&copy, copy.queue.items[i]);
    arena_free(copy.arena);
    for (size_t i = 0; i < merge->offsets.count; i++)
        note_failure(merge,
                     fprintf(merge->xref, XREF_ENTRY, (uint64_t)merge->offsets.items[i]) < 0);
    merge->first_id += (ObjectId)merge->offsets.count;
    merge->offsets.count = 0;
    return is_sound(merge);
}

static void emit_spool(PdfMerge *merge, FILE *spool) {
    char chunk[16384];
    note_failure(merge, fseek(spool, 0, SEEK_SET) != 0);
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, spool));)
        emit(merge, chunk, size);
    note_failure(merge, ferror(spool));
}

bool pdf_merge_close(PdfMerge *merge) {
    if (!is_sound(merge))
        return false;
    Arena *arena = merge->arena;
    uint64_t catalogue = merge->written;
    emit_text(merge, str_format(arena, "%d 0 obj\n<</Type/Catalog/Pages %d 0 R%s>>\nendobj\n",
                                CATALOGUE, ROOT_PAGES, merge->preferences));
    uint64_t tree = merge->written;
    emit_text(merge, str_format(arena, "%d 0 obj\n<</Type/Pages/Count %" PRId64 "/Kids[",
                                ROOT_PAGES, merge->pages));
    emit_spool(merge, merge->kids);
    emit_text(merge, "]>>\nendobj\n");
    uint64_t xref = merge->written;
    emit_text(merge, str_format(arena, "xref\n0 %u\n0000000000 65535 f\r\n" XREF_ENTRY XREF_ENTRY,
                                merge->first_id, catalogue, tree));
    emit_spool(merge, merge->xref);
    emit_text(merge,
              str_format(arena,
                         "trailer\n<</Size %u/Root %d 0 R>>\nstartxref\n%" PRIu64 "\n%%%%EOF\n",
                         merge->first_id, CATALOGUE, xref));
    note_failure(merge, fflush(merge->file) != 0);
    return is_sound(merge);
}
