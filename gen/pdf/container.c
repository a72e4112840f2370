/* libharu's object API is in its installed headers but not in its manual, so it stays in this file.
 * Errors are sticky: after the first, additions do nothing and container_save reports it. */
#include "pdf/container.h"

#include "base/bounds.h"
#include "pdf/deflate.h"

#include <hpdf.h>
#include <xxhash.h>

#define OBJECT_NUMBER_MASK 0x00FFFFFF

struct Container {
    Arena *arena;
    HPDF_Doc doc;
    HPDF_STATUS failure;
    size_t stream_bytes;
    XXH128_hash_t digest;
};

static void note_failure(HPDF_STATUS error, HPDF_STATUS detail, void *context) {
    (void)detail;
    Container *container = context;
    if (!container->failure)
        container->failure = error;
}

static bool failed(Container *container) {
    if (container->doc)
        note_failure(container->doc->error.error_no, 0, container);
    return container->failure;
}

static void release(void *context) {
    Container *container = context;
    HPDF_Free(container->doc);
}

static ObjectId id_of(HPDF_Dict dict) {
    return dict ? dict->header.obj_id & OBJECT_NUMBER_MASK : 0;
}

/* libharu's lists grow by a fixed step, which is quadratic in a book's million table cells. */
static void keep_doubling(HPDF_List list) {
    if (list->items_per_block < list->count)
        list->items_per_block = list->count;
}

static HPDF_Dict new_dictionary(Container *container) {
    if (failed(container))
        return NULL;
    keep_doubling(container->doc->xref->entries);
    HPDF_Dict dict = HPDF_Dict_New(container->doc->mmgr);
    return HPDF_Xref_Add(container->doc->xref, dict) == HPDF_OK ? dict : NULL;
}

Container *container_new(Arena *arena) {
    Container *container = NEW(arena, Container);
    container->arena = arena;
    /* Not with libharu's memory pool, which aligns its objects to only four bytes. */
    container->doc = HPDF_New(note_failure, container);
    if (!container->doc)
        container->failure = HPDF_INVALID_DOCUMENT;
    arena_defer(arena, release, container);
    if (!failed(container))
        HPDF_Dict_RemoveElement(container->doc->info, "Producer");
    return container;
}

ObjectId container_catalogue(const Container *container) {
    return container->failure ? 0 : id_of(container->doc->catalog);
}

ObjectId container_info(const Container *container) {
    return container->failure ? 0 : id_of(container->doc->info);
}

ObjectId container_reserve(Container *container) {
    return id_of(new_dictionary(container));
}

static void absorb(Container *container, const void *data, size_t size) {
    container->digest = XXH3_128bits_withSeed(data, size, container->digest.low64);
}

static HPDF_STATUS write_entries(HPDF_Dict dict, HPDF_Stream out) {
    const char *entries = dict->attr;
    return HPDF_Stream_Write(out, (const HPDF_BYTE *)entries, (HPDF_UINT)strlen(entries));
}

static void define(Container *container, HPDF_Dict dict, const char *entries) {
    if (failed(container) || !*entries)
        return;
    size_t length = strlen(entries);
    absorb(container, entries, length);
    dict->attr = arena_copy(container->arena, entries, length + 1);
    dict->write_fn = write_entries;
}

void container_define(Container *container, ObjectId id, const char *entries) {
    if (!failed(container))
        define(container, HPDF_Xref_GetEntry(container->doc->xref, id)->obj, entries);
}

ObjectId container_add(Container *container, const char *entries) {
    HPDF_Dict dict = new_dictionary(container);
    define(container, dict, entries);
    return id_of(dict);
}

static HPDF_Dict new_stream(Container *container) {
    return failed(container) ? NULL
                             : HPDF_DictStream_New(container->doc->mmgr, container->doc->xref);
}

static void append(Container *container, HPDF_Dict stream, const void *data, size_t size) {
    container->stream_bytes += size;
    if (container->stream_bytes > MAX_PDF_BYTES)
        note_failure(HPDF_FILE_IO_ERROR, 0, container);
    if (size && !failed(container)) {
        absorb(container, data, size);
        HPDF_Stream_Write(stream->stream, data, (HPDF_UINT)size);
    }
}

ObjectId container_add_stream(Container *container, const char *entries, Bytes data) {
    HPDF_Dict stream = new_stream(container);
    define(container, stream, entries);
    append(container, stream, data.data, data.size);
    return id_of(stream);
}

ObjectId container_add_compressed(Container *container, const char *entries, Bytes data) {
    Arena *scratch = arena_new();
    ObjectId id =
        container_add_stream(container, str_format(scratch, "/Filter/FlateDecode%s", entries),
                             deflate_bytes(scratch, data));
    arena_free(scratch);
    return id;
}

/* HPDF_AddPage would give each page resources and a graphics state of its own. */
ObjectId container_add_page(Container *container) {
    HPDF_Dict page = new_dictionary(container);
    if (page) {
        page->header.obj_class |= HPDF_OSUBCLASS_PAGE;
        HPDF_Dict_AddName(page, "Type", "Page");
        HPDF_Dict_Add(page, "Parent", container->doc->root_pages);
        HPDF_Array_Add(HPDF_Dict_GetItem(container->doc->root_pages, "Kids", HPDF_OCLASS_ARRAY),
                       page);
    }
    return id_of(page);
}

static void identify(Container *container) {
    HPDF_Doc doc = container->doc;
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, container->digest);
    HPDF_Array id = HPDF_Array_New(doc->mmgr);
    if (HPDF_Dict_Add(doc->trailer, "ID", id) == HPDF_OK)
        for (int i = 0; i < 2; i++)
            HPDF_Array_Add(id, HPDF_Binary_New(doc->mmgr, digest.digest, sizeof digest.digest));
}

Bytes container_save(Container *container, Arena *arena, Diag *diag, bool oldest) {
    HPDF_Doc doc = container->doc;
    if (!failed(container)) {
        doc->pdf_version = oldest ? HPDF_VER_13 : HPDF_VER_17;
        identify(container);
        HPDF_SaveToStream(doc);
    }
    if (container->stream_bytes > MAX_PDF_BYTES) {
        diag_error(diag, NO_LOC,
                   "the PDF would pass the limit of %zu MB; use fewer or smaller images",
                   MAX_PDF_BYTES / MEGABYTE);
        return (Bytes){0};
    }
    if (failed(container)) {
        diag_error(diag, NO_LOC, "cannot make the PDF: libharu reports error 0x%04X",
                   (unsigned)container->failure);
        return (Bytes){0};
    }
    HPDF_UINT32 size = HPDF_GetStreamSize(doc);
    HPDF_BYTE *file = arena_alloc(arena, (size_t)size + 1, 1);
    /* HPDF_GetContents would save it all over again. */
    HPDF_ResetStream(doc);
    HPDF_ReadFromStream(doc, file, &size);
    return (Bytes){file, size};
}

size_t container_count(const Container *container) {
    return container->doc->xref->entries->count;
}

ContainedObject container_object(const Container *container, Arena *arena, ObjectId id) {
    HPDF_Dict dict = HPDF_Xref_GetEntry(container->doc->xref, id)->obj;
    ContainedObject object = {.entries = dict->attr ? dict->attr : ""};
    if (!dict->stream)
        return object;
    HPDF_UINT size = HPDF_Stream_Size(dict->stream);
    HPDF_BYTE *data = arena_alloc(arena, (size_t)size + 1, 1);
    HPDF_Stream_Seek(dict->stream, 0, HPDF_SEEK_SET);
    HPDF_Stream_Read(dict->stream, data, &size);
    object.stream = (Bytes){data, size};
    return object;
}
