/* face.h - single playing cards. Hearts and diamonds are hollow, so black ink is enough. */
#ifndef FIGURE_CARDS_FACE_H
#define FIGURE_CARDS_FACE_H

#include "dice/card.h"
#include "figure/pen/motif.h"

#define CARD_ASPECT 1.4 /* height over width */
#define CARD_MIN_WIDTH 20.0

/* A card whose face is not known. */
#define CARD_BACK ((Card)PACK_SIZE)

typedef enum {
    CARD_WHOLE,
    CARD_TOP_EDGE,  /* overlapped from below */
    CARD_LEFT_EDGE, /* overlapped from the right */
    CARD_VIEW_COUNT
} CardView;

/* Start with `figure`, `width` and perhaps `emblem`. Each canvas is made once and then shared. */
typedef struct {
    Figure *figure;
    double width;
    const SvgArt *emblem; /* on the back */
    const Canvas *made[PACK_SIZE + 1][CARD_VIEW_COUNT];
} CardFaces;

/* With its top left corner at (0, 0). */
const Canvas *card_face(CardFaces *faces, Card card, CardView view);
/* How much of an overlapped card must show for it to be read. */
double card_edge(const CardFaces *faces);
/* The rounded outline of a card, or of a fan of them. */
void card_outline(const CardFaces *faces, Canvas *canvas, Rect box, Paint paint);
void card_pip(Figure *figure, Canvas *canvas, Suit suit, Point centre, double size);

#endif
