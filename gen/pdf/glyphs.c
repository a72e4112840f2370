#include "pdf/glyphs.h"

#include <math.h>

/* In thousandths of an em. A smaller error is carried to the next glyph instead of written. */
#define LEAST_KERN 2.5

/* One TJ array being written. */
typedef struct {
    Typist *typist;
    bool in_array, in_string;
    double owed; /* how far the pen is short of where it should be, in thousandths of an em */
} Line;

static void close_array(Line *line) {
    if (line->in_array)
        buf_add(line->typist->out, line->in_string ? ")]TJ\n" : "]TJ\n");
    line->in_array = line->in_string = false;
}

static void set_value(Line *line, double *setting, double value, const char *operator) {
    if (*setting == value)
        return;
    close_array(line);
    put_number(line->typist->out, *setting = value, 3);
    buf_add(line->typist->out, operator);
}

static void select_font(Line *line, unsigned subset, double size) {
    TextState *state = line->typist->state;
    if (state->subset == subset && state->size == size)
        return;
    close_array(line);
    buf_add(line->typist->out, "/F");
    put_integer(line->typist->out, state->subset = subset);
    buf_add_char(line->typist->out, ' ');
    put_number(line->typist->out, state->size = size, 3);
    buf_add(line->typist->out, " Tf\n");
}

static void show(Line *line, uint8_t code) {
    Buf *out = line->typist->out;
    if (!line->in_array)
        buf_add_char(out, '[');
    line->in_array = true;
    if (fabs(line->owed) >= LEAST_KERN) {
        int kern =
            (int)(CLAMP(line->owed, -LARGEST_REAL, LARGEST_REAL) + copysign(0.5, line->owed));
        if (line->in_string)
            buf_add_char(out, ')');
        put_integer(out, -kern);
        line->owed -= kern;
        line->in_string = false;
    }
    if (!line->in_string)
        buf_add_char(out, '(');
    line->in_string = true;
    if (code == '(' || code == ')' || code == '\\')
        buf_add_char(out, '\\');
    buf_add_char(out, (char)code);
}

static double thousandths(double value) {
    return round(value * 1000) / 1000;
}

/* The stretch, in points, that most of the run's spaces share: the others are kerned. */
static double word_spacing(PdfFace *face, const GlyphRun *run, double current) {
    const Glyph *commonest = NULL;
    int lead = 0;
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
        if (glyph->text_length != 1 || glyph->text[0] != ' ')
            continue;
        if (!lead)
            commonest = glyph;
        lead += glyph->advance == commonest->advance ? 1 : -1;
    }
    if (!commonest)
        return current;
    return thousandths((commonest->advance - pdf_fonts_code(face, commonest).width / 1000.0) *
                       run->size);
}

static void move_to(Typist *typist, Point origin, int decimals) {
    if (!typist->in_text) {
        buf_add(typist->out, "BT ");
        typist->in_text = true;
        typist->line_start = (Point){0, 0};
    }
    double unit = pow(10, decimals);
    double step[] = {round((origin.x - typist->line_start.x) * unit) / unit,
                     round((origin.y - typist->line_start.y) * unit) / unit};
    put_numbers(typist->out, step, 2, decimals);
    buf_add(typist->out, "Td\n");
    typist->line_start.x += step[0];
    typist->line_start.y += step[1];
}

/* ToUnicode cannot say that several glyphs make one character, so such a cluster states its text.
 */
static void open_cluster(Line *line, const Glyph *glyph) {
    Buf *out = line->typist->out;
    close_array(line);
    buf_add(out, "/Span<</ActualText");
    put_text(out, str_copy_n(out->arena, glyph->text, glyph->text_length));
    buf_add(out, ">>BDC\n");
}

void glyphs_write(Typist *typist, const GlyphRun *run, Point origin, int decimals) {
    double size = thousandths(run->size);
    if (!(size > 0))
        return;
    PdfFace *face = pdf_fonts_face(typist->fonts, run->font);
    TextState *state = typist->state;
    Line line = {.typist = typist};
    move_to(typist, origin, decimals);
    set_value(&line, &state->word_spacing, word_spacing(face, run, state->word_spacing), " Tw ");
    bool in_cluster = false;
    for (size_t i = 0; i < run->count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        bool cluster_goes_on = i + 1 < run->count && !glyph[1].text_length;
        GlyphCode code = pdf_fonts_code(face, glyph);
        select_font(&line, code.subset, size);
        set_value(&line, &state->rise, glyph->dy == 0 ? 0 : thousandths(-glyph->dy * size), " Ts ");
        if (cluster_goes_on && glyph->text_length) {
            open_cluster(&line, glyph);
            in_cluster = true;
        }
        line.owed += 1000 * glyph->dx;
        show(&line, code.code);
        line.owed += 1000 * (glyph->advance - glyph->dx) - code.width;
        if (code.code == ' ')
            line.owed -= 1000 * state->word_spacing / size;
        if (in_cluster && !cluster_goes_on) {
            close_array(&line);
            buf_add(typist->out, "EMC\n");
            in_cluster = false;
        }
    }
    close_array(&line);
}

void glyphs_end(Typist *typist) {
    if (typist->in_text)
        buf_add(typist->out, "ET\n");
    typist->in_text = false;
}
