#include "doc/fitting.h"

#include "base/host.h"

#include <stdlib.h>

#define SMALLEST (1 * MM)
#define LARGEST (50 * INCH)

/* Each in the order of its enumeration. */
static const char *const ALIGNS[] = {"auto", "left", "centre", "right"};
static const char *const PLACES[] = {"text", "page", "spread", "top", "bottom", "gap", "corner"};

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc loc;
    const Value *settings;
} Reading;

static Length read_length(const Reading *reading, const char *key) {
    const char *text =
        str_replace(reading->arena, value_text(reading->settings, key, "auto"), ",", ".");
    char *unit;
    double number = strtod(text, &unit), points = number * INCH / SCREEN_PPI;
    unit += strspn(unit, " ");
    if (str_eq(unit, "%") && number >= 1 && number <= 100)
        return (Length){number / 100, true};
    if ((!*unit || str_eq(unit, "px") || units_length(text, &points)) && points >= SMALLEST &&
        points <= LARGEST)
        return (Length){points, false};
    if (!str_eq(text, "auto"))
        diag_warning(reading->diag, reading->loc,
                     "%s '%s' is not used; give a length from 1mm to 50in, such as 30mm, or a "
                     "share up to 100%%, or a number of pixels",
                     key, text);
    return (Length){0};
}

static int read_choice(const Reading *reading, const char *key, const char *const *names,
                       size_t count) {
    const char *text = str_fold_case(reading->arena, value_text(reading->settings, key, names[0]));
    Strings others = {0};
    for (size_t i = 0; i < count; i++) {
        if (str_eq(str_eq(text, "center") ? "centre" : text, names[i]))
            return (int)i;
        if (i)
            VEC_PUSH(reading->arena, &others, names[i]);
    }
    diag_warning(reading->diag, reading->loc, "%s '%s' is not used; it must be one of %s%s", key,
                 text, str_join(reading->arena, &others, ", "),
                 str_suggest(reading->arena, text, names, count));
    return 0;
}

Fitting fitting_read(Arena *arena, Diag *diag, SrcLoc loc, const Value *settings) {
    Reading reading = {arena, diag, loc, settings};
    Fitting fitting = {0};
    if (!settings)
        return fitting;
    fitting.width = read_length(&reading, "width");
    fitting.height = read_length(&reading, "height");
    fitting.align = read_choice(&reading, "align", ALIGNS, COUNT_OF(ALIGNS));
    fitting.place = read_choice(&reading, "place", PLACES, COUNT_OF(PLACES));
    int64_t pages = value_integer(settings, "pages", 0);
    bool is_band = fitting.place == PLACE_TOP || fitting.place == PLACE_BOTTOM;
    if (is_band && pages >= 1 && pages <= MOST_PAGES_ACROSS)
        fitting.pages = (int)pages;
    else if (value_get(settings, "pages"))
        diag_warning(
            diag, loc,
            "'pages' is not used; it goes with a place of top or bottom, and is 1, 2 or 3");
    return fitting;
}

static void write_length(Buf *text, const char *key, Length length) {
    if (length.amount > 0)
        buf_format(text, " %s=%.9g%s", key, length.amount * (length.is_share ? 100 : 1),
                   length.is_share ? "%" : "pt");
}

const char *fitting_write(Arena *arena, const Fitting *fitting) {
    Buf text = {.arena = arena};
    write_length(&text, "width", fitting->width);
    write_length(&text, "height", fitting->height);
    if (fitting->align)
        buf_format(&text, " align=%s", ALIGNS[fitting->align]);
    if (fitting->place)
        buf_format(&text, " place=%s", PLACES[fitting->place]);
    if (fitting->pages)
        buf_format(&text, " pages=%d", fitting->pages);
    return text.length ? str_format(arena, "{%s}", text.text + 1) : "";
}

double fitting_length(Length length, double whole) {
    return length.is_share ? length.amount * whole : length.amount;
}

bool fitting_is_beside(const Fitting *fitting) {
    return !fitting->place && (fitting->align == ALIGN_LEFT || fitting->align == ALIGN_RIGHT);
}

bool fitting_is_filler(const Fitting *fitting) {
    return fitting->place >= PLACE_GAP;
}
