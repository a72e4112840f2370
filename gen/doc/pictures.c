/* Reads the pictures that the text names, and holds them to the limits. */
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

static void count_file(Reader *reader, const Asset *asset) {
    if (hash_get(&reader->pictures.by_path, asset->path))
        return;
    hash_put(reader->arena, &reader->pictures.by_path, asset->path, asset);
    reader->pictures.bytes += asset->bytes.size;
    if (reader->pictures.bytes > MAX_PDF_BYTES)
        diag_error(reader->diag, reader_loc(reader),
                   "with this one, the images are over the limit of %zu MB; use fewer or smaller "
                   "ones",
                   MAX_PDF_BYTES / MEGABYTE);
}

const Asset *pictures_read(Reader *reader, const DocNode *parent, const char *name,
                           const char **why) {
    *why = NULL;
    if (reader->pictures.bytes > MAX_PDF_BYTES)
        return NULL;
    if (is_in_cell(parent))
        *why = "a table cell holds only text";
    else if (assets_resolve(reader->assets, name, reader_loc(reader), why) && !can_be_printed(name))
        *why = "only PNG, JPEG and SVG can be printed";
    const Asset *asset = *why ? NULL : assets_read(reader->assets, name, reader_loc(reader), why);
    if (!asset)
        return NULL;
    count_file(reader, asset);
    if (path_has_extension(name, ".svg"))
        art_limit_spend(&reader->doc->art_bytes, asset->bytes.size, reader->diag,
                        reader_loc(reader));
    return asset;
}
