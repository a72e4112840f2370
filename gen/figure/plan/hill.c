/* The hill over a section, with its stones and its tree. */
#include "figure/plan/section.h"

#include <math.h>

double hill_rise(Rect box, double x) {
    double share = (x - box.x) / box.width;
    return share <= 0 || share >= 1 ? 0 : box.height * pow(sin(M_PI * share), 1.7);
}

static void draw_bough(Canvas *canvas, Rng *rng, Point from, double angle, double length) {
    Point to = point_polar(from, length, angle);
    canvas_line(canvas, from, to, PEN(fmax(INK_HAIRLINE, length * length / 45)));
    for (int side = -1; length > 2.6 && side <= 1; side += 2) {
        double turn = side * rng_real(rng, 0.25, 0.75) + 0.1;
        draw_bough(canvas, rng, to, angle + turn, length * rng_real(rng, 0.62, 0.82));
    }
}

static bool is_near(const Points *gaps, double x, double reach) {
    for (size_t i = 0; i < gaps->count; i++)
        if (fabs(gaps->items[i].x - x) < reach)
            return true;
    return false;
}

static void draw_stone(Canvas *canvas, Rng *rng, Point foot, double height) {
    double lean = rng_real(rng, -1.5, 1.5), half = height * 0.24;
    Point corners[] = {{foot.x - half, foot.y + 2},
                       {foot.x - half * 0.9 + lean, foot.y - height * 0.8},
                       {foot.x + lean, foot.y - height},
                       {foot.x + half * 0.8 + lean, foot.y - height * 0.85},
                       {foot.x + half, foot.y + 2}};
    Point shade[] = {corners[2], corners[3], corners[4], {foot.x + half * 0.4, foot.y + 2}};
    ink_draw_polygon(canvas, POINTS_OF(corners), OUTLINED(0.8));
    ink_draw_polygon(canvas, POINTS_OF(shade), FILL(BLACK));
}

void hill_paint(Canvas *canvas, Rng *rng, Rect box, const Points *gaps) {
    static const double TREES[] = {0.8, 0.72, 0.88, 0.2, 0.28, 0.12};
    double ground = box.y + box.height;
    for (int i = -2; i <= 2; i++) {
        double x = box.x + box.width / 2 + i * box.height * 0.42;
        double height = box.height * rng_real(rng, 0.3, 0.42) * (1 - 0.12 * fabs((double)i));
        if (!is_near(gaps, x, 11))
            draw_stone(canvas, rng, (Point){x, ground - hill_rise(box, x)}, height);
    }
    for (size_t i = 0; i < COUNT_OF(TREES); i++) {
        double x = box.x + box.width * TREES[i];
        if (is_near(gaps, x, 20))
            continue;
        draw_bough(canvas, rng, (Point){x, ground - hill_rise(box, x) + 1}, -M_PI / 2,
                   fmin(10, box.height * 0.27));
        break;
    }
}
