/* pictures.h - bitmaps as PDF objects, each file embedded once. */
#ifndef PDF_PICTURES_H
#define PDF_PICTURES_H

#include "pdf/container.h"
#include "pdf/ink.h"
#include "pdf/picture_needs.h"

/* Start with the first four set. */
typedef struct {
    Arena *arena;
    Container *container;
    Separator *separator; /* NULL keeps transparency */
    PictureNeeds needs;
    Hash by_asset;
    VEC(ObjectId) objects;
} Pictures;

typedef struct {
    ObjectId id;    /* its resource is named I and this number */
    Matrix upright; /* as an Image's, but from the part that is embedded */
} EmbeddedPicture;

EmbeddedPicture pictures_add(Pictures *pictures, const Image *image);
/* Adds the /XObject entry, if there are any images, to `resources`. */
void pictures_list(const Pictures *pictures, Buf *resources);

#endif
