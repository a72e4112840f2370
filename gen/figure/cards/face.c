/* Lengths here are in card widths unless they are multiplied by one. */
#include "figure/cards/face.h"

#include "figure/pen/ink.h"
#include "figure/pen/label.h"

#include <math.h>

#define CORNER_RADIUS 0.07
#define INDEX_SIZE 0.235
#define PIP_SIZE 0.205
#define PIP_SPREAD_X 0.15
#define PIP_SPREAD_Y 0.44
#define COURT_SIZE 0.54
#define LATTICE_GAP 0.115
/* In points. A narrower card has one large pip, as rows of them would blot. */
#define PLAIN_BELOW 34.0

enum {
    JACK = 11
};

/* The `upper` pips, which the lower half repeats, then those drawn once; x and y from -1 to 1. */
static const struct {
    int upper, once;
    Point at[5];
} PIPS[JACK] = {
    [2] = {1, 0, {{0, -1}}},
    [3] = {1, 1, {{0, -1}, {0, 0}}},
    [4] = {2, 0, {{-1, -1}, {1, -1}}},
    [5] = {2, 1, {{-1, -1}, {1, -1}, {0, 0}}},
    [6] = {2, 2, {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    [7] = {2, 3, {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, -0.5}}},
    [8] = {3, 2, {{-1, -1}, {1, -1}, {0, -0.5}, {-1, 0}, {1, 0}}},
    [9] = {4, 1, {{-1, -1}, {1, -1}, {-1, -0.36}, {1, -0.36}, {0, 0}}},
    [10] = {5, 0, {{-1, -1}, {1, -1}, {-1, -0.32}, {1, -0.32}, {0, -0.66}}},
};

static const SvgArt *art(Figure *figure, const char *name) {
    return motif_load(figure,
                      str_format(figure->arena, DATA_PREFIX "templates/cards/%s.svg", name));
}

void card_pip(Figure *figure, Canvas *canvas, Suit suit, Point centre, double size) {
    motif_fit(canvas, art(figure, card_suit_name(suit)),
              (Rect){centre.x - size / 2, centre.y - size / 2, size, size});
}

void card_outline(const CardFaces *faces, Canvas *canvas, Rect box, Paint paint) {
    ink_draw_rounded(canvas, box, CORNER_RADIUS * faces->width, paint);
}

static double index_size(const CardFaces *faces) {
    return fmax(INDEX_SIZE * faces->width, LABEL_MIN_SIZE * 1.15);
}

double card_edge(const CardFaces *faces) {
    return 1.2 * index_size(faces);
}

static void draw_index(const CardFaces *faces, Canvas *canvas, Card card, CardView view) {
    double size = index_size(faces), middle = 0.58 * size;
    Label rank = label_line(faces->figure, card_rank_label(card_rank(card)),
                            (LabelStyle){.size = size, .bold = true});
    /* A ten is narrowed to the width of the other ranks. */
    double squeeze = fmin(1, 0.8 * size / rank.width);
    canvas_group(
        canvas, rank.canvas,
        (Matrix){squeeze, 0, 0, 1, middle - squeeze * rank.width / 2, 0.93 * size - rank.baseline},
        NULL);
    bool beside = view == CARD_TOP_EDGE || (view == CARD_WHOLE && faces->width < PLAIN_BELOW);
    Point at = beside ? (Point){1.45 * size, 0.62 * size} : (Point){middle, 1.45 * size};
    card_pip(faces->figure, canvas, card_suit(card), at, (beside ? 0.72 : 0.6) * size);
}

static void draw_court(const CardFaces *faces, Canvas *half, Card card) {
    static const char *const names[] = {"jack", "queen", "king"};
    double width = faces->width, side = COURT_SIZE * width;
    Rect box = {(width - side) / 2, CARD_ASPECT * width / 2 - side, side, side};
    motif_fit(half, art(faces->figure, names[card_rank(card) - JACK]), box);
    Path frame = {.arena = half->arena};
    path_move(&frame, box.x + 0.12 * side, box.y - 0.04 * side);
    path_line(&frame, box.x + side, box.y - 0.04 * side);
    path_line(&frame, box.x + side, box.y + 1.6 * side);
    canvas_path(half, &frame, PEN(INK_HAIRLINE));
    card_pip(faces->figure, half, card_suit(card),
             (Point){box.x + 0.16 * side, box.y + 0.17 * side}, 0.22 * side);
}

static void draw_pips(const CardFaces *faces, Canvas *canvas, Canvas *half, Card card) {
    double width = faces->width;
    int rank = card_rank(card);
    for (int i = 0; i < PIPS[rank].upper + PIPS[rank].once; i++) {
        Point at = PIPS[rank].at[i];
        Point centre = {(0.5 + at.x * PIP_SPREAD_X) * width,
                        (CARD_ASPECT / 2 + at.y * PIP_SPREAD_Y) * width};
        card_pip(faces->figure, i < PIPS[rank].upper ? half : canvas, card_suit(card), centre,
                 (rank < 8 ? 1 : 0.9) * PIP_SIZE * width);
    }
}

static void draw_front(const CardFaces *faces, Canvas *canvas, Card card, CardView view) {
    double width = faces->width, height = CARD_ASPECT * width;
    if (view != CARD_WHOLE || width < PLAIN_BELOW) {
        draw_index(faces, canvas, card, view);
        if (view == CARD_WHOLE)
            card_pip(faces->figure, canvas, card_suit(card), (Point){width / 2, 0.64 * height},
                     0.6 * width);
        return;
    }
    Canvas *half = canvas_new(canvas->arena);
    draw_index(faces, half, card, view);
    if (card_rank(card) == 1)
        card_pip(faces->figure, canvas, card_suit(card), (Point){width / 2, height / 2},
                 0.5 * width);
    else if (card_rank(card) >= JACK)
        draw_court(faces, half, card);
    else
        draw_pips(faces, canvas, half, card);
    canvas_place(canvas, half, 0, 0);
    canvas_group(canvas, half, (Matrix){-1, 0, 0, -1, width, height}, NULL);
}

static void draw_back(const CardFaces *faces, Canvas *canvas) {
    double width = faces->width, height = CARD_ASPECT * width;
    Rect panel = rect_grown((Rect){0, 0, width, height}, -0.07 * width);
    Path border = {.arena = canvas->arena}, lattice = {.arena = canvas->arena};
    path_rounded_rect(&border, panel, 0.03 * width);
    int lines = (int)(CARD_ASPECT / LATTICE_GAP);
    for (int i = -lines; i <= lines; i++) {
        double x = (0.5 + i * LATTICE_GAP) * width, lean = 0.36 * height;
        ink_stroke(&lattice, NULL, (Point){x - lean, 0}, (Point){x + lean, height});
        ink_stroke(&lattice, NULL, (Point){x + lean, 0}, (Point){x - lean, height});
    }
    Canvas *pattern = canvas_new(canvas->arena);
    canvas_path(pattern, &lattice, WHITE_PEN(fmax(0.014 * width, 0.5)));
    canvas_path(canvas, &border, FILL(BLACK));
    canvas_group(canvas, pattern, matrix_translate(0, 0), &border);
    canvas_path(canvas, &border, PEN(0.025 * width));

    Point centre = {width / 2, height / 2};
    canvas_circle(canvas, centre, 0.32 * width, OUTLINED(0.025 * width));
    if (faces->emblem) {
        motif_fit(canvas, faces->emblem, rect_around(centre, 0.23 * width));
        return;
    }
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        static const double quarters[SUIT_COUNT] = {3, 2, 0, 1};
        card_pip(faces->figure, canvas, (Suit)suit,
                 point_polar(centre, 0.16 * width, quarters[suit] * M_PI / 2), 0.18 * width);
    }
}

const Canvas *card_face(CardFaces *faces, Card card, CardView view) {
    const Canvas **made = &faces->made[card][card == CARD_BACK ? CARD_WHOLE : view];
    if (*made)
        return *made;
    Canvas *canvas = canvas_new(faces->figure->arena);
    card_outline(faces, canvas, (Rect){0, 0, faces->width, CARD_ASPECT * faces->width},
                 OUTLINED(0.7));
    if (card == CARD_BACK)
        draw_back(faces, canvas);
    else
        draw_front(faces, canvas, card, view);
    return *made = canvas;
}
