/* path.c - path data (SVG 1.1, chapter 8), reduced to lines and cubic curves. */
#include "draw/svg/syntax.h"

#include <ctype.h>
#include <math.h>

typedef struct {
    Path *path;
    Point at, start;
    Point control; /* of the last curve, which S and T reflect */
    char last;     /* the last command, as a capital */
} Pen;

static void cubic(Pen *pen, Point first, Point second, Point end) {
    path_curve(pen->path, first.x, first.y, second.x, second.y, end.x, end.y);
    pen->control = second;
}

static void quadratic(Pen *pen, Point control, Point end) {
    cubic(pen, (Point){(pen->at.x + 2 * control.x) / 3, (pen->at.y + 2 * control.y) / 3},
          (Point){(end.x + 2 * control.x) / 3, (end.y + 2 * control.y) / 3}, end);
    pen->control = control;
}

static Point reflected_control(const Pen *pen, const char *after) {
    if (!strchr(after, pen->last))
        return pen->at;
    return (Point){2 * pen->at.x - pen->control.x, 2 * pen->at.y - pen->control.y};
}

/* Finds the centre in a space where the ellipse is the unit circle (the specification's F.6.5),
 * then follows the circle a quarter at a time at most. */
static void arc(Pen *pen, const double *n, Point end) {
    double radius_x = fabs(n[0]), radius_y = fabs(n[1]), tilt = n[2];
    bool large = n[3] != 0, clockwise = n[4] != 0;
    Point half = matrix_apply(matrix_rotate(-tilt),
                              (Point){(pen->at.x - end.x) / 2, (pen->at.y - end.y) / 2});
    if (fmin(radius_x, radius_y) < 1e-6 || fabs(half.x) + fabs(half.y) < 1e-9) {
        path_line(pen->path, end.x, end.y);
        return;
    }
    double reach = hypot(half.x / radius_x, half.y / radius_y), growth = fmax(reach, 1);
    radius_x *= growth;
    radius_y *= growth;
    reach /= growth;
    half = (Point){half.x / radius_x, half.y / radius_y};
    double offset = sqrt(fmax(0, 1 - reach * reach)) / reach * (large == clockwise ? -1 : 1);
    Point centre = {offset * half.y, -offset * half.x};
    double from = atan2(half.y - centre.y, half.x - centre.x);
    double turn = atan2(-half.y - centre.y, -half.x - centre.x) - from;
    if (clockwise != (turn > 0))
        turn += clockwise ? 2 * M_PI : -2 * M_PI;

    Matrix out =
        matrix_then(matrix_translate(centre.x, centre.y), matrix_scale(radius_x, radius_y));
    out = matrix_then(matrix_then(out, matrix_rotate(tilt)),
                      matrix_translate((pen->at.x + end.x) / 2, (pen->at.y + end.y) / 2));
    int pieces = (int)fmax(1, ceil(fabs(turn) / M_PI_2 - 1e-6));
    double handle = 4 * tan(turn / pieces / 4) / 3;
    for (int i = 0; i < pieces; i++) {
        double a = from + turn * i / pieces, b = from + turn * (i + 1) / pieces;
        cubic(pen, matrix_apply(out, (Point){cos(a) - handle * sin(a), sin(a) + handle * cos(a)}),
              matrix_apply(out, (Point){cos(b) + handle * sin(b), sin(b) - handle * cos(b)}),
              matrix_apply(out, (Point){cos(b), sin(b)}));
    }
}

/* A letter for each argument: a coordinate x or y, a plain number n, or a flag f. */
static const char *arguments_of(char command) {
    static const char *const commands[] = {"Mxy",   "Lxy",   "Hx",  "Vy",       "Cxyxyxy",
                                           "Sxyxy", "Qxyxy", "Txy", "Annnffxy", "Z"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (commands[i][0] == command)
            return commands[i] + 1;
    return NULL;
}

static bool read_arguments(const char **text, const char *kinds, Point origin, double *numbers) {
    for (; *kinds; kinds++, numbers++) {
        if (*kinds == 'f') {
            /* A flag is one digit, which minifiers run into the next number. */
            *text += strspn(*text, SVG_SEPARATORS);
            if (**text != '0' && **text != '1')
                return false;
            *numbers = *(*text)++ - '0';
        } else if (!svg_number(text, numbers)) {
            return false;
        }
        *numbers += *kinds == 'x' ? origin.x : *kinds == 'y' ? origin.y : 0;
    }
    return true;
}

static void follow(Pen *pen, char command, const double *n, size_t count) {
    Point end = command == 'Z'   ? pen->start
                : command == 'H' ? (Point){n[0], pen->at.y}
                : command == 'V' ? (Point){pen->at.x, n[0]}
                                 : (Point){n[count - 2], n[count - 1]};
    if (pen->last == 'Z' && command != 'M')
        path_move(pen->path, pen->at.x, pen->at.y);
    switch (command) {
    case 'M':
        path_move(pen->path, end.x, end.y);
        pen->start = end;
        break;
    case 'C':
        cubic(pen, (Point){n[0], n[1]}, (Point){n[2], n[3]}, end);
        break;
    case 'S':
        cubic(pen, reflected_control(pen, "CS"), (Point){n[0], n[1]}, end);
        break;
    case 'Q':
        quadratic(pen, (Point){n[0], n[1]}, end);
        break;
    case 'T':
        quadratic(pen, reflected_control(pen, "QT"), end);
        break;
    case 'A':
        arc(pen, n, end);
        break;
    case 'Z':
        path_close(pen->path);
        break;
    default:
        path_line(pen->path, end.x, end.y);
    }
    pen->at = end;
    pen->last = command;
}

const char *svg_path_data(Path *path, const char *text) {
    Pen pen = {.path = path};
    int letter = 0;
    while (*(text += strspn(text, SVG_SEPARATORS))) {
        const char *start = text;
        if (isalpha((unsigned char)*text))
            letter = (unsigned char)*text++;
        else if (pen.last == 'Z')
            return start;
        else if (pen.last == 'M')
            letter = letter == 'm' ? 'l' : 'L';
        char command = (char)toupper(letter);
        const char *kinds = arguments_of(command);
        double numbers[7] = {0};
        if (!kinds || (!pen.last && command != 'M') ||
            !read_arguments(&text, kinds, islower(letter) ? pen.at : (Point){0, 0}, numbers))
            return start;
        follow(&pen, command, numbers, strlen(kinds));
    }
    return NULL;
}
