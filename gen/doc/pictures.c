/* Pictures are sized as they are met and read afterwards, so too many are refused unread. */
#include "doc/reader.h"

#include "base/art_limit.h"

static bool is_in_cell(const DocNode *node) {
    while (node && node->kind != DOC_CELL)
        node = node->parent;
    return node;
}

static bool can_be_printed(const char *name) {
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".svg"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(name, extensions[i]))
            return true;
    return false;
}

/* Returns its size; or NULL, with *why. */
static const size_t *count_file(Reader *reader, const char *path, const char **why) {
    size_t size = assets_size(reader->assets, path, why);
    if (*why)
        return NULL;
    bool was_within = reader->pictures.bytes <= MAX_PDF_BYTES;
    reader->pictures.bytes += size;
    if (was_within && reader->pictures.bytes > MAX_PDF_BYTES)
        diag_error(reader->diag, reader_loc(reader),
                   "with this one, the images are over the limit of %zu MB; use fewer or smaller "
                   "ones",
                   MAX_PDF_BYTES / MEGABYTE);
    const size_t *kept = arena_copy(reader->arena, &size, sizeof size);
    hash_put(reader->arena, &reader->pictures.sizes, path, kept);
    return kept;
}

const char *pictures_check(Reader *reader, const DocNode *parent, const char *name) {
    const char *why = NULL;
    if (is_in_cell(parent))
        return "a table cell holds only text";
    const char *path = assets_resolve(reader->assets, name, reader_loc(reader), &why);
    if (!path)
        return why;
    if (!can_be_printed(name))
        return "only PNG, JPEG and SVG can be printed";
    const size_t *size = hash_get(&reader->pictures.sizes, path);
    if (!size && !(size = count_file(reader, path, &why)))
        return why;
    if (path_has_extension(name, ".svg"))
        art_limit_spend(&reader->doc->art_bytes, *size, reader->diag, reader_loc(reader));
    return NULL;
}

void pictures_read(Reader *reader) {
    if (reader->pictures.bytes > MAX_PDF_BYTES || reader->doc->art_bytes > MAX_ART_BYTES)
        return;
    for (size_t i = 0; i < reader->pictures.wanted.count; i++) {
        WantedPicture wanted = reader->pictures.wanted.items[i];
        const char *why = NULL;
        wanted.node->asset = assets_read(reader->assets, wanted.name, wanted.node->loc, &why);
        if (!wanted.node->asset)
            diag_error(reader->diag, wanted.node->loc, "cannot read '%s': %s", wanted.name, why);
    }
}
