/* image.h - bitmaps and SVG drawings. */
#ifndef DRAW_IMAGE_IMAGE_H
#define DRAW_IMAGE_IMAGE_H

#include "base/assets.h"
#include "draw/bitmap/formats.h"
#include "draw/canvas.h"

/* The alt text of a picture that has none. Its file's name could give a secret away. */
#define IMAGE_WITHOUT_ALT "Picture"

#define PRINT_PPI 300
#define SMALL_IMAGE 1e6 /* pixels: one with no more is always used whole */

struct Image {
    ImageFormat format;
    const Asset *asset;
    Memo *memo;
    SrcLoc loc;           /* where the source asked for it */
    double width, height; /* in pixels, upright; for SVG, in its own units */
    const Canvas *art;  /* SVG only: from (0, 0) to (width, height). Place it with canvas_group. */
    Matrix upright;     /* turns the unit square as stored to the unit square as seen */
    int jpeg_channels;  /* 1 or 3 for a JPEG that any PDF reader can decode; otherwise 0 */
    int photo_channels; /* 1 or 3 if it is lossy and opaque, and so may be made a JPEG; otherwise 0
                         */
    bool is_lossy;
    const Shrinking *shrinking; /* NULL unless it is reduced: see reduce.h */
    bool has_own_colours;       /* a grey or RGB profile that is not sRGB */
    Bytes usual_inks;           /* only for a CMYK JPEG: the profile to use for want of its own */
    bool is_grey_art; /* mixed with a coloured ground; its greys are still for black ink */
};

/* Checks the whole file, so that drawing it cannot fail. NULL, with the cause in *why, if it is
 * damaged or of another format. A picture over the pixel limit is also an error in `diag`. */
const Image *image_open(Arena *arena, Diag *diag, const Host *host, const Asset *asset, SrcLoc loc,
                        const char **why);

/* Its width and height before it is turned upright. */
Size image_stored_size(const Image *image);
/* Takes the unit square, as the bitmap of `op` is stored, to its box and then through `matrix`. */
Matrix image_placing(const DrawOp *op, Matrix matrix);
/* The longer side of one of its pixels, so placed. */
double image_magnification(const Image *image, Matrix placing);

/* The largest size of its shape that fits `room`. */
Size image_within(const Image *image, Size room);
/* Of any format, stretched to `box`. */
DrawOp *image_draw(Canvas *canvas, const Image *image, Rect box);
/* Centred on `box`, and cropped to fill it. Gives its size before the cropping. */
Size image_cover(Canvas *canvas, const Image *image, Rect box);

/* Of a bitmap, in sRGB, and lying as stored: see Image.upright. */
Pixels image_pixels(Arena *arena, const Image *image);
/* The same, with at least `scale` of them along a side, which may be quicker than all. */
Pixels image_pixels_for(Arena *arena, const Image *image, double scale);
/* Of a CMYK JPEG: four channels of ink. For any other image, no bytes. */
Pixels image_inks(Arena *arena, const Image *image);

#endif
