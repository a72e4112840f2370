#include "layout/paragraph/artwork.h"

#include <math.h>

typedef struct {
    const Image *image;
    const char *why; /* if there is none */
} Loaded;

static const Loaded *load(Artwork *artwork, const Asset *asset, SrcLoc loc) {
    Loaded *loaded = hash_get(&artwork->images, asset->path);
    if (!loaded) {
        loaded = NEW(artwork->arena, Loaded);
        loaded->image = image_open(artwork->arena, artwork->diag, artwork->assets->host, asset, loc,
                                   &loaded->why);
        hash_put(artwork->arena, &artwork->images, asset->path, loaded);
    }
    return loaded;
}

const Image *artwork_picture(Artwork *artwork, Diag *diag, const DocNode *node) {
    const Loaded *loaded = load(artwork, node->asset, node->loc);
    if (!loaded->image)
        diag_warning(diag, node->loc, "cannot use the image '%s': %s; %s",
                     path_name(node->asset->path), loaded->why,
                     fitting_is_filler(node->fitting) ? "it is left out"
                                                      : "its alt text is printed instead");
    return loaded->image;
}

const Image *artwork_decoration(Artwork *artwork, Decoration decoration) {
    if (!decoration.file)
        return NULL;
    const Loaded *loaded = load(artwork, decoration.file, decoration.loc);
    if (!loaded->image)
        diag_error(artwork->diag, decoration.loc, "cannot use the image '%s': %s",
                   path_name(decoration.file->path), loaded->why);
    return loaded->image;
}

Size artwork_asked_size(const Image *image, const Fitting *fitting, Size whole) {
    double width = fitting_length(fitting->width, whole.width),
           height = fitting_length(fitting->height, whole.height);
    if (width == 0 && height == 0)
        return (Size){0};
    return image_within(image,
                        (Size){width > 0 ? width : INFINITY, height > 0 ? height : INFINITY});
}

void artwork_check_resolution(Diag *diag, SrcLoc loc, const Image *image, double width) {
    double ppi = image->width * INCH / width;
    if (image->format != IMAGE_SVG && ppi < PRINT_PPI - 0.5)
        diag_warning(diag, loc,
                     "'%s" COARSE_WORDS "%.0f ppi, below %d; supply it at least %.0f pixels wide",
                     path_name(image->asset->path), ppi, PRINT_PPI, ceil(width / INCH * PRINT_PPI));
}

const char *artwork_alt(Arena *arena, const Doc *doc, const DocNode *node) {
    return node->text && *node->text ? node->text
           : node->caption           ? node->caption
                                     : language_say(arena, doc->words, IMAGE_WITHOUT_ALT);
}
