/* backdrop.h - what lies under a page's text: its paper, background and border. */
#ifndef LAYOUT_PAGE_BACKDROP_H
#define LAYOUT_PAGE_BACKDROP_H

#include "layout/galley/geometry.h"
#include "layout/paragraph/setter.h"

/* Out to the bleed, as decoration. Pages count from 1. */
void backdrop_draw(Setter *setter, const Geometry *geometry, Canvas *canvas, size_t page,
                   PageRole role);

#endif
