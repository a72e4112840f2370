/* kind.h - what a kind of figure is given, and must give back.
 *
 * A kind reads its settings (settings.h), returns if figure_failed, chooses its size, then draws
 * with ink.h, label.h and motif.h. It also says which of its data it draws (shown.h). To add one,
 * declare it below and list it in figure.c.
 */
#ifndef FIGURE_PEN_KIND_H
#define FIGURE_PEN_KIND_H

#include "dice/rng.h"
#include "figure/pen/markable.h"
#include "figure/pen/mat.h"
#include "figure/pen/space.h"

typedef struct {
    const FigureSpace *space;
    Arena *arena;
    const char *kind;
    const Value *data; /* the fence's settings: a map, whose keys are already checked */
    SrcLoc loc;
    Rng rng;           /* for decoration, from the `seed` setting */
    Canvas *canvas;    /* the picture */
    Canvas *lettering; /* painted over the picture; label.h draws here */

    /* Set by the kind. `width` starts as the space's and may only shrink; a height over the
     * space's max_height is reported as an error. The `alt` setting overrides `alt`. */
    double width, height;
    const char *alt;
    const CardPlay *play; /* only if space->wants_play */
    Markables markables;

    MapKeys keys;

    const Image *image; /* the author's, if it draws one */
    double image_width;

    VEC(Rect) taken;   /* see label.h */
    size_t halo_bytes; /* of the motifs that have been given a halo */

    VEC(Value *) shown_motifs; /* see shown.h */

    size_t errors_before;
    bool has_shown_secret;
} Figure;

typedef struct {
    const char *name;
    const char *settings; /* space-separated, besides those that every kind takes */
    bool wide;            /* the default for `wide` */
    void (*draw)(Figure *figure);
    /* Fills the map `shown`. Of the space, only `diag` may be used. */
    void (*show)(Figure *figure, Value *shown);
    /* For a virtual tabletop; NULL if it has no grid. See figure_mats. */
    Mats (*lay)(Figure *figure);
} FigureKind;

extern const FigureKind FIGURE_CARDS;
extern const FigureKind FIGURE_DUNGEON, FIGURE_SECTION;
extern const FigureKind FIGURE_GEOMORPH;
extern const FigureKind FIGURE_HEXMAP, FIGURE_POINTCRAWL;
extern const FigureKind FIGURE_MOTIF, FIGURE_MAP;
extern const FigureKind FIGURE_STRIP, FIGURE_DESCENT, FIGURE_PLACES;
extern const FigureKind FIGURE_CLOCK, FIGURE_TRACK, FIGURE_GAUGE;

/* "figure KIND: cause", at the fence. */
PRINTF_LIKE(2) void figure_error(Figure *figure, const char *format, ...);
bool figure_failed(const Figure *figure);
/* Says that it shows `what`, such as "a secret door". In the players' edition that is a warning,
 * unless the author has written `player: no`. */
void figure_shows_secret(Figure *figure, const char *what);
/* False, with an error, if it is larger than its space. Every figure is checked once drawn; a kind
 * may ask sooner, to save the drawing. */
bool figure_check_size(Figure *figure);

/* A phrase in the zine's language, as language_say gives it. */
#define FIGURE_SAY(figure, ...)                                                                    \
    language_say((figure)->arena, (figure)->space->language, __VA_ARGS__)

/* Whether what has this number belongs to an entry on another spread. */
bool figure_is_elsewhere(const Figure *figure, const char *key);

/* Makes `box` a link to the entry that has this key, which may be NULL. */
void figure_key(Figure *figure, const char *key, Rect box, MapKeyKind kind);

/* Says, for a preview, that `box` shows this item of the data, which may be NULL. */
void figure_trace(Figure *figure, const Value *item, Rect box);

/* `preferred` as tightened by the space's scale, but not under `least`; never over max_height. */
double figure_fit_height(const Figure *figure, double preferred, double least);

#endif
