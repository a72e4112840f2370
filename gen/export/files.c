/* The files that go with the text. Each is named from its content, since a name can be a secret. */
#include "export/writer.h"

#include "draw/bitmap/formats.h"
#include "draw/image/shareable.h"
#include "figure/figure.h"

#include <xxhash.h>

const char *files_path(const Writer *writer, const char *name) {
    return str_format(writer->arena, "%s/%s", writer->folder, name);
}

const char *files_add(Writer *writer, const char *stem, const char *extension, Bytes bytes) {
    if (!bytes.data)
        return str_format(writer->arena, "missing-%s%s", stem, extension);
    uint64_t digest = XXH3_64bits(bytes.data, bytes.size) >> 16;
    const char *name = str_format(writer->arena, "%s-%012" PRIx64 "%s", stem, digest, extension);
    if (!hash_get(&writer->has_file, name))
        VEC_PUSH(writer->arena, &writer->files, (Asset){files_path(writer, name), bytes});
    hash_put(writer->arena, &writer->has_file, name, name);
    return name;
}

const char *files_add_picture(Writer *writer, const Asset *asset, SrcLoc loc) {
    const char *name = hash_get(&writer->pictures, asset->path);
    if (name)
        return name;
    const BitmapFormat *bitmap = bitmap_format_of(asset->bytes);
    Bytes bytes = bitmap ? picture_for_sharing(writer->arena, asset)
                         : drawing_for_sharing(writer->arena, writer->diag, asset);
    if (!bytes.data)
        diag_warning(writer->diag, loc,
                     "'%s' is no picture that can be printed, so the players' Markdown goes "
                     "without it",
                     path_name(asset->path));
    const char *extension = bitmap                                    ? bitmap->extension
                            : path_has_extension(asset->path, ".svg") ? ".svg"
                                                                      : ".png";
    name = files_add(writer, "picture", extension, bytes);
    hash_put(writer->arena, &writer->pictures, asset->path, name);
    return name;
}

Value *files_add_figure(Writer *writer, const char *kind, const Value *data, SrcLoc loc) {
    FigureSpace space = {writer->arena, writer->diag, .language = writer->doc->words,
                         .is_for_players = true};
    ShownFigure shown = figure_shown(&space, kind, data, loc);
    for (size_t i = 0; i < shown.motif_count; i++) {
        Value *motif = shown.motifs[i];
        const char *why;
        const Asset *asset = assets_read(writer->assets, motif->text, loc, &why);
        if (asset)
            motif->text = files_path(writer, files_add_picture(writer, asset, loc));
        else
            diag_error(writer->diag, loc, "figure %s: cannot read the motif '%s': %s", kind,
                       motif->text, why);
    }
    return shown.data;
}
