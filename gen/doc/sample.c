/* Each line has a weight, which is roughly the work of setting it, in letters. Every line earns
 * its share of the sample's weight; once an excerpt's worth is earned, lines are taken until it is
 * spent. An excerpt reopens and closes whatever it is inside, so that it is set as it would be in
 * the whole. */
#include "doc/sample.h"

#include "base/bounds.h"
#include "doc/reader.h"

#include <math.h>
#include <stdlib.h>

#define LEAST_SAMPLED 800e3 /* about a second's work */
#define SAMPLE_WEIGHT 90e3
#define EXCERPT_WEIGHT 3000
#define LONGEST_WAIT 1000
#define LINE_WEIGHT 16
#define FIGURE_WEIGHT 1500
#define END_LENGTH 128

typedef struct {
    const char *text;
    size_t length;
} Line;

/* What a line is inside. */
typedef struct {
    Line opening; /* of code, a table or HTML, if there is a `closing` */
    const char *closing;
    Line groups[MAX_NESTING];
    size_t depth;
} Inside;

typedef struct {
    const Manuscript *whole;
    size_t number; /* of `line`, from 0 */
    Line line, previous;
    Buf fence;      /* as markdown_is_code_line keeps it */
    bool in_figure; /* which cannot be cut */
    Inside inside;
} Scan;

typedef struct {
    Manuscript *manuscript;
    Buf text;
    Inside inside; /* at the end of the last */
} Excerpts;

static bool next_line(Scan *scan) {
    const char *start = scan->whole->markdown;
    if (scan->line.text) {
        start = scan->line.text + scan->line.length;
        start += *start == '\n';
        scan->number++;
    }
    scan->previous = scan->line;
    scan->line = (Line){start, strcspn(start, "\n")};
    return *start;
}

/* Lines may be very long, and what opens or closes anything is near an end. */
static const char *ends_of(Line line, char *ends) {
    size_t head = line.length < END_LENGTH ? line.length : END_LENGTH;
    size_t tail = line.length - head < END_LENGTH ? line.length - head : END_LENGTH;
    memcpy(ends, line.text, head);
    memcpy(ends + head, line.text + line.length - tail, tail);
    ends[head + tail] = '\0';
    return ends + strspn(ends, " >");
}

static void follow_groups(Scan *scan, const char *mark) {
    Inside *inside = &scan->inside;
    if (str_starts(mark, "end"))
        inside->depth -= inside->depth > 0;
    else if (inside->depth < MAX_NESTING &&
             (str_starts(mark, "wide") || str_starts(mark, "foot") || str_starts(mark, "keep") ||
              str_starts(mark, "columns")))
        inside->groups[inside->depth++] = scan->line;
}

static void follow_markup(Scan *scan, const char *text) {
    Inside *inside = &scan->inside;
    if (inside->closing) {
        if (*inside->closing ? strstr(text, inside->closing) != NULL : !*text)
            inside->closing = NULL;
    } else if (*text == '<') {
        inside->opening = scan->line;
        inside->closing = str_starts(text, "<table") ? "</table>"
                          : str_starts(text, "<!--") ? "-->"
                                                     : NULL;
        if (inside->closing && strstr(text, inside->closing))
            inside->closing = NULL;
    } else if (scan->number && !text[strspn(text, "|-: ")] && strchr(text, '|')) {
        /* A table's header and the rule under it; a blank line closes it. */
        inside->opening =
            (Line){scan->previous.text, scan->previous.length + 1 + scan->line.length};
        inside->closing = "";
    }
    if (str_starts(text, MARK_OPEN))
        follow_groups(scan, text + strlen(MARK_OPEN));
}

/* Tick boxes and ruled lines are far more work than their marks are long. */
static double marks_weight(Line line) {
    double weight = 0;
    const char *end = line.text + line.length;
    for (const char *c = line.text; (c = memchr(c, *MARK_OPEN, (size_t)(end - c))); c++)
        if (str_starts(c, MARK_OPEN "boxes ") || str_starts(c, MARK_OPEN "lines "))
            weight += fmin(MAX_BOXES, (double)strtoull(strchr(c, ' '), NULL, 10));
    return weight;
}

/* Notes what the line opens or closes, and returns its weight. */
static double follow_line(Scan *scan) {
    char ends[2 * END_LENGTH + 1];
    const char *text = ends_of(scan->line, ends);
    bool was_code = scan->fence.length;
    if (!markdown_is_code_line(&scan->fence, text)) {
        follow_markup(scan, text);
    } else if (!scan->fence.length) {
        scan->inside.closing = NULL;
        scan->in_figure = false;
    } else if (!was_code) {
        scan->inside.opening = scan->line;
        scan->inside.closing = str_copy_n(scan->fence.arena, scan->line.text,
                                          (size_t)(text - ends) + scan->fence.length);
        scan->in_figure = strstr(text, "figure ");
    }
    if (scan->in_figure)
        return was_code ? 0 : FIGURE_WEIGHT;
    return LINE_WEIGHT + (double)scan->line.length + marks_weight(scan->line);
}

static void add_line(Excerpts *excerpts, const Scan *scan, Line line) {
    const Manuscript *whole = scan->whole;
    ManuscriptLine place = {.loc = scan->number < whole->lines.count
                                       ? whole->lines.items[scan->number].loc
                                       : whole->loc};
    size_t start = excerpts->text.length;
    buf_add_n(&excerpts->text, line.text, line.length);
    buf_add_char(&excerpts->text, '\n');
    for (size_t count = str_count(excerpts->text.text + start, "\n"); count; count--)
        VEC_PUSH(excerpts->text.arena, &excerpts->manuscript->lines, place);
}

static void add_text(Excerpts *excerpts, const Scan *scan, const char *text) {
    add_line(excerpts, scan, (Line){text, strlen(text)});
}

/* Closes what the last excerpt ended inside, and opens what the next starts inside. */
static void open_excerpt(Excerpts *excerpts, const Scan *scan) {
    const Inside *old = &excerpts->inside, *new = &scan->inside;
    size_t shared = 0;
    while (shared < old->depth && shared < new->depth &&
           old->groups[shared].text == new->groups[shared].text)
        shared++;
    if (old->closing && new->closing && old->opening.text == new->opening.text)
        return;
    if (old->closing)
        add_text(excerpts, scan, str_format(excerpts->text.arena, "%s\n", old->closing));
    for (size_t i = shared; i < old->depth; i++)
        add_text(excerpts, scan, "\n" MARK_OPEN "end" MARK_CLOSE "\n");
    for (size_t i = shared; i < new->depth; i++) {
        add_text(excerpts, scan, "");
        add_line(excerpts, scan, new->groups[i]);
        add_text(excerpts, scan, "");
    }
    if (new->closing)
        add_line(excerpts, scan, new->opening);
}

static const char *character_start(const char *c) {
    while ((*c & 0xC0) == 0x80)
        c--;
    return c;
}

/* The line with its middle left out, so that a cell or an address in it still ends. */
static const char *shortened(Arena *arena, Line line, double share) {
    size_t half = (size_t)((double)line.length * share / 2);
    const char *end = line.text + line.length, *tail = character_start(end - half);
    return str_format(arena, "%.*s%.*s", (int)(character_start(line.text + half) - line.text),
                      line.text, (int)(end - tail), tail);
}

/* Returns the weight taken, which is about `wanted` if the line is very long. */
static double take_line(Excerpts *excerpts, const Scan *scan, double weight, double wanted) {
    if (weight <= wanted || scan->line.length <= EXCERPT_WEIGHT) {
        add_line(excerpts, scan, scan->line);
        return weight;
    }
    add_text(excerpts, scan, shortened(excerpts->text.arena, scan->line, wanted / weight));
    return wanted;
}

/* Between blocks, unless that means a long wait. A line that earns much of an excerpt by itself
 * cannot be passed over. */
static bool starts_excerpt(const Scan *scan, double earned, double rate) {
    double wait = scan->previous.length ? LONGEST_WAIT : 0;
    return !scan->in_figure &&
           (earned >= EXCERPT_WEIGHT + wait || (double)scan->line.length * rate >= LONGEST_WAIT);
}

static bool ends_excerpt(const Scan *scan, double earned) {
    return !scan->in_figure && earned <= (scan->line.length ? -LONGEST_WAIT : 0);
}

Sample sample_take(Arena *arena, const Manuscript *whole) {
    double total = 0, taken = 0, earned = EXCERPT_WEIGHT / 2.0;
    for (Scan scan = {whole, .fence.arena = arena}; next_line(&scan);)
        total += follow_line(&scan);
    if (total < LEAST_SAMPLED)
        return (Sample){0};

    Excerpts excerpts = {arena_copy(arena, whole, sizeof *whole), .text.arena = arena};
    memset(&excerpts.manuscript->lines, 0, sizeof whole->lines);
    bool is_taking = false;
    for (Scan scan = {whole, .fence.arena = arena}; next_line(&scan);) {
        if (!is_taking && starts_excerpt(&scan, earned, SAMPLE_WEIGHT / total)) {
            open_excerpt(&excerpts, &scan);
            is_taking = true;
        }
        double weight = follow_line(&scan);
        earned += weight * SAMPLE_WEIGHT / total;
        if (!is_taking)
            continue;
        double spent =
            take_line(&excerpts, &scan, weight, earned > EXCERPT_WEIGHT ? earned : EXCERPT_WEIGHT);
        taken += spent;
        earned -= spent;
        if (ends_excerpt(&scan, earned)) {
            excerpts.inside = scan.inside;
            is_taking = false;
        }
    }
    excerpts.manuscript->markdown = buf_text(&excerpts.text);
    return taken > 0 ? (Sample){excerpts.manuscript, total / taken} : (Sample){0};
}
