/* Chooses a paragraph's line ends all at once, after Knuth and Plass: the chain of stops with the
 * least total cost. Each stop looks back one line's length, so time is in line with the text. */
#include "layout/paragraph/parts.h"

#include <math.h>

/* A line's ratio is its slack over what it can comfortably give: 1 is plainly loose, -1 the
 * tightest. */
#define STRETCH 0.7 /* of a space's width */
#define SHRINK 0.22
#define RAGGED_SLACK 2.5    /* ems */
#define WORST_RATIO 10.0    /* beyond it, costs grow slowly so that sums stay exact enough */
#define GOOD_ENOUGH 0.92    /* if no line is looser, a hyphen would cost more than it saved */
#define SHORT_LAST_LINE 3.5 /* ems */
#define RUNT 1.9            /* ems: a last line of only "9." or "all." */
#define MAX_LOOK_BACK 1000  /* stops: more than fit on any line, unless they have no width */

/* Costs, on TeX's scale: a line costs (LINE + 100 |ratio|^3)^2. */
#define LINE 10.0
#define DASH 900.0
#define HYPHEN 9000.0
#define RAGGED_HYPHEN 400000.0
#define HYPHEN_IN_NAME 40000.0
#define HYPHENS_IN_A_ROW 40000.0
#define HYPHEN_BEFORE_LAST_LINE 40000.0
#define LONE_SYLLABLE 4e6 /* half a word as the last line */
#define LONE_LAST_WORD 8000.0
#define LONE_RUNT 90000.0
#define SPLIT 1e9

typedef struct {
    Measure measure;
    double em;
    bool justified;
    bool balanced; /* the last line should be as full as the others */
} Fit;

bool paragraph_is_justified(const Paragraph *paragraph) {
    const Style *style = paragraph->style;
    return style->justify && style->align != ALIGN_CENTRE && style->align != ALIGN_RIGHT;
}

double paragraph_indent(Measure measure, const Stop *start) {
    return (start->kind == STOP_FORCED ? measure.first_indent : measure.indent) +
           (start->line < measure.notch.lines ? measure.notch.left : 0);
}

double paragraph_right_edge(Measure measure, const Stop *start) {
    return measure.width - (start->line < measure.notch.lines ? measure.notch.right : 0);
}

double paragraph_room(Measure measure) {
    return measure.width - fmax(measure.first_indent, measure.indent) - measure.notch.left -
           measure.notch.right;
}

/* Below -1 if the line does not fit. */
static inline double line_ratio(const Fit *fit, const Stop *start, const Stop *end) {
    double slack = paragraph_right_edge(fit->measure, start) -
                   paragraph_indent(fit->measure, start) - (end->end.x - start->next.x);
    double glue = end->end.glue - start->next.glue;
    if (slack < -HAIR)
        return fit->justified && glue > 0 ? slack / (glue * SHRINK) : -INFINITY;
    if (slack <= 0 || end->end.fills > start->next.fills ||
        (end->kind == STOP_FORCED && !fit->balanced))
        return 0;
    return slack / (fit->justified ? MAX(glue * STRETCH, fit->em / 10) : RAGGED_SLACK * fit->em);
}

static double ratio_cost(double ratio) {
    double size = fabs(ratio), capped = size < WORST_RATIO ? size : WORST_RATIO;
    double badness = LINE + 100 * capped * capped * size;
    return badness * badness;
}

static double stop_cost(const Fit *fit, const Stop *stop) {
    if (stop->kind == STOP_HYPHEN)
        return (fit->justified ? HYPHEN : RAGGED_HYPHEN) + (stop->in_name ? HYPHEN_IN_NAME : 0);
    return stop->kind == STOP_SPLIT ? SPLIT : stop->kind == STOP_DASH ? DASH : 0;
}

static double pair_cost(const Fit *fit, const Stop *start, const Stop *end) {
    if (end->kind == STOP_HYPHEN)
        return start->kind == STOP_HYPHEN ? HYPHENS_IN_A_ROW : 0;
    if (end->kind != STOP_FORCED || start->kind == STOP_FORCED)
        return 0;
    bool lone =
        end->end.glue == start->next.glue && end->end.x - start->next.x < SHORT_LAST_LINE * fit->em;
    if (start->kind == STOP_HYPHEN)
        return lone ? LONE_SYLLABLE : HYPHEN_BEFORE_LAST_LINE;
    return !lone ? 0 : end->end.x - start->next.x < RUNT * fit->em ? LONE_RUNT : LONE_LAST_WORD;
}

/* Whatever its indent. */
static bool is_too_long(const Fit *fit, const Stop *start, const Stop *end) {
    return end->end.x - start->next.x >
               fit->measure.width + SHRINK * (end->end.glue - start->next.glue) &&
           line_ratio(fit, start, end) < -1;
}

/* Where the longest line to this stop would start; `near` is that of the stop before. */
static uint32_t furthest_start(const Fit *fit, const Stop *stops, uint32_t index, uint32_t near) {
    uint32_t start = stops[index - 1].kind == STOP_FORCED ? index - 1 : near;
    while (stops[start].kind != STOP_FORCED && index - start < MAX_LOOK_BACK &&
           !is_too_long(fit, &stops[start - 1], &stops[index]))
        start--;
    while (start + 1 < index &&
           (index - start > MAX_LOOK_BACK || is_too_long(fit, &stops[start], &stops[index])))
        start++;
    return start;
}

static void find_best_line_to(const Fit *fit, Stop *stops, uint32_t furthest, uint32_t index) {
    Stop *end = &stops[index];
    /* If not even the shortest line fits, it is taken all the same. */
    double best = INFINITY;
    end->from = index - 1;
    for (uint32_t i = furthest; i < index; i++) {
        const Stop *start = &stops[i];
        double ratio = start->cost > best ? -INFINITY : line_ratio(fit, start, end);
        if (ratio < -1)
            continue;
        double own_cost = ratio_cost(ratio);
        double cost = start->cost + own_cost + pair_cost(fit, start, end);
        if (cost <= best) {
            best = cost;
            end->from = i;
        }
        /* Each later start leaves the line looser still, unless it has another indent. */
        if (own_cost > best && ratio > 0 && start->kind != STOP_FORCED && !fit->measure.notch.lines)
            break;
    }
    if (isinf(best))
        best = stops[index - 1].cost + SPLIT * SPLIT;
    end->line = stops[end->from].line + 1;
    /* No line crosses a forced stop, so the sum can start again there. */
    end->cost = end->kind == STOP_FORCED ? 0 : best + stop_cost(fit, end);
}

/* Returns the loosest line's ratio. */
static double choose(Paragraph *paragraph, const Fit *fit) {
    Stop *stops = paragraph->stops.items;
    uint32_t last = (uint32_t)paragraph->stops.count - 1;
    bool one_line = line_ratio(fit, stops, stops + last) >= 0;
    for (uint32_t i = 1; i < last; i++)
        one_line &= stops[i].kind != STOP_FORCED;
    for (uint32_t i = 1, furthest = 0; i <= last && !one_line; i++) {
        furthest = furthest_start(fit, stops, i, furthest);
        find_best_line_to(fit, stops, furthest, i);
    }
    double loosest = 0;
    paragraph->chosen.count = 0;
    for (uint32_t i = last; i; i = stops[i].from) {
        VEC_PUSH(paragraph->setter->arena, &paragraph->chosen, i);
        if (stops[i].kind != STOP_FORCED)
            loosest = fmax(loosest, line_ratio(fit, &stops[stops[i].from], &stops[i]));
    }
    return loosest;
}

void paragraph_fit(Paragraph *paragraph, Measure measure) {
    const Style *style = paragraph->style;
    Fit fit = {measure, paragraph->type.size, paragraph_is_justified(paragraph),
               style->balance || style->align == ALIGN_CENTRE};
    double room = paragraph_room(measure);
    paragraph_find_stops(paragraph, room, false);
    double loosest = choose(paragraph, &fit);
    if (style->hyphenate && !fit.balanced && loosest > GOOD_ENOUGH * (fit.justified ? 1 : 2)) {
        paragraph_find_stops(paragraph, room, true);
        choose(paragraph, &fit);
    }
}
