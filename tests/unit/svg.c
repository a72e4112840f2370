#include "draw/svg/svg.h"

#include "support/testing.h"

#include <math.h>

static const SvgArt *load_file(const char *text) {
    Asset asset = {"art.svg", {(const uint8_t *)text, strlen(text)}};
    return svg_load(test_arena, test_diag, &asset);
}

/* The body starts on line 2. */
static const SvgArt *load(const char *body) {
    return load_file(str_format(
        test_arena,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' stroke='#000'>\n%s</svg>",
        body));
}

static void add_point(Buf *trace, Matrix matrix, double x, double y) {
    Point point = matrix_apply(matrix, (Point){x, y});
    buf_format(trace, " %g,%g", round(point.x * 10) / 10 + 0.0, round(point.y * 10) / 10 + 0.0);
}

static void trace_path(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    for (size_t i = 0; i < op->path.count; i++) {
        PathStep step = op->path.steps[i];
        buf_format(context, " %c", "MLCZ"[step.verb]);
        if (step.verb == PATH_CURVE) {
            add_point(context, matrix, step.x1, step.y1);
            add_point(context, matrix, step.x2, step.y2);
        }
        if (step.verb != PATH_CLOSE)
            add_point(context, matrix, step.x, step.y);
    }
}

static const char *trace(const SvgArt *art) {
    assert_string_equal(test_messages(), "");
    assert_non_null(art);
    Buf text = {.arena = test_arena};
    canvas_walk(art->canvas, trace_path, &text);
    return str_trim(test_arena, buf_text(&text));
}

static const char *outline(const char *data) {
    return trace(load(str_format(test_arena, "<path d='%s'/>", data)));
}

static void follows_every_path_command(void **state) {
    (void)state;
    assert_string_equal(outline("m10 10 5 0h5v5H10V12z l1 1"),
                        "M 10,10 L 15,10 L 20,10 L 20,15 L 10,15 L 10,12 Z M 10,10 L 11,11");
    assert_string_equal(outline("M0 0C1 2 3 4 5 5s4 4 5 5"), "M 0,0 C 1,2 3,4 5,5 C 7,6 9,9 10,10");
    assert_string_equal(outline("M0 9Q3 0 6 9t6 0"), "M 0,9 C 2,3 4,3 6,9 C 8,15 10,15 12,9");
    assert_string_equal(outline("M10 0A10 10 0 0 1 20 10"), "M 10,0 C 15.5,0 20,4.5 20,10");
}

static void reads_minified_numbers_and_flags(void **state) {
    (void)state;
    assert_string_equal(outline("M9.5.5l1e1-.5"), "M 9.5,0.5 L 19.5,0");
    assert_string_equal(outline("M10 0a10 10 0 0110 10"), outline("M10 0 A10 10 0 0 1 20 10"));
}

static void mends_impossible_arcs_as_the_standard_says(void **state) {
    (void)state;
    assert_string_equal(outline("M0 50A1 1 0 0 1 20 50"), outline("M0 50A10 10 0 0 1 20 50"));
    assert_string_equal(outline("M0 0A0 5 0 0 1 9 9"), "M 0,0 L 9,9");
}

static void reads_basic_shapes(void **state) {
    (void)state;
    assert_string_equal(trace(load("<rect x='1' y='2' width='10%' height='3px'/>")),
                        "M 1,2 L 11,2 L 11,5 L 1,5 Z");
    assert_string_equal(trace(load("<polygon points='1,1 5,1 3,4'/>")), "M 1,1 L 5,1 L 3,4 Z");
    assert_string_equal(trace(load("<line x2='4' y2='5' stroke='black'/>")), "M 0,0 L 4,5");
    assert_contains(trace(load("<ellipse cx='20' cy='20' rx='10' ry='5'/>")), " 20,25");
}

static void applies_transforms_from_the_inside_out(void **state) {
    (void)state;
    assert_string_equal(trace(load("<g transform='translate(50 10) rotate(90)'>"
                                   "<path transform='scale(2)' d='M1 0L5 0'/></g>")),
                        "M 50,12 L 50,20");
    assert_string_equal(
        trace(load_file("<svg viewBox='-5 10 20 20' stroke='red'><path d='M0 15h1'/></svg>")),
        "M 5,5 L 6,5");
}

static void inherits_paint_and_prefers_the_style_attribute(void **state) {
    (void)state;
    const SvgArt *art = load("<g fill='none' stroke='#000' stroke-width='3' transform='scale(2)'>"
                             "<path stroke-width='9' style='stroke-width: 2' d='M1 1h9'/></g>");
    assert_non_null(art);
    Paint paint = art->canvas->first->path.paint;
    assert_true(!paint.fill.visible && paint.stroke.visible);
    assert_float_equal(paint.width, 4, 1e-6);
}

static void skips_what_is_hidden_or_only_a_note(void **state) {
    (void)state;
    assert_string_equal(trace(load("<title>x</title><defs><linearGradient id='g'/></defs>"
                                   "<g display='none'><text>x</text></g>"
                                   "<path visibility='hidden' d='M0 0h9v9z'/>")),
                        "");
}

static void reads_a_file_as_editors_save_it(void **state) {
    (void)state;
    const SvgArt *art = load_file(
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN'\r\n"
        "'svg11.dtd'>\r\n<svg width='40px' height='30px' stroke='red'><path d='M1 "
        "1\r\nh2'/></svg>\r\n");
    assert_string_equal(trace(art), "M 1,1 L 3,1");
    assert_float_equal(art->width, 40, 1e-6);
}

static void clips_to_the_view_box(void **state) {
    (void)state;
    const SvgArt *art = load("<path d='M0 0h200v9z'/>");
    assert_non_null(art);
    assert_true(art->canvas->first->kind == DRAW_GROUP && art->canvas->first->group.clip);
}

static void names_what_it_refuses_with_the_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<image href='a.png'/>", "<image> is not drawn"}, /* and nothing else is */
        {"<path d='M0 0 L5 x'/>", "path data at 'L5 x'"},
        {"<polygon points='1 2 3'/>", "pairs of numbers"},
        {"<g transform='spin(3)'/>", "the transform 'spin(3)'"},
        {"<rect width='wide' height='1'/>", "width=\"wide\""},
        {"<path transform='scale(9999)' d='M0 0h9999'/>", "limit of 1 million units"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *test_diag = (Diag){.arena = test_arena};
        assert_null(load(cases[i][0]));
        assert_contains(test_messages(), "art.svg:2: error: SVG: ");
        assert_contains(test_messages(), cases[i][1]);
    }
}

static void names_what_it_draws_otherwise_with_the_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<text><tspan>Hi</tspan></text>", "<text> is not drawn; convert the text to paths"},
        {"<image href='a.png'/>", "<image> is not drawn"},
        {"<script>x()</script>", "<script> is not run"},
        {"<use href='other.svg#a'/>", "'other.svg#a' is not in this file"},
        {"<g id='a'><use href='#a'/></g>", "refers to itself"},
        {"<style>a:first-child{fill:red}</style>", "'a:first-child' is not followed"},
        {"<style>@import 'a.css';</style>", "'@import 'a.css'' is not followed"},
        {"<circle r='9' fill='blurple'/>", "cannot read fill 'blurple'"},
        {"<circle r='9' fill='url(#lost)'/>", "cannot read fill 'url(#lost)'"},
        {"<circle r='9' stroke-linejoin='arcs'/>", "cannot read stroke-linejoin 'arcs'"},
        {"<circle r='9' filter='url(#blur)'/>", "without its filter"},
        {"<circle r='9' style='mix-blend-mode:screen'/>", "without its mix-blend-mode"},
        {"<g transform='scale(2)' transform-origin='center'/>", "without its transform-origin"},
        {"<circle r='9' clip-path='circle(5px)'/>", "is drawn whole"},
        {"<mask id='m'><circle r='9' fill='grey'/></mask><circle r='9' mask='url(#m)'/>",
         "<circle> is not drawn, since its mask"},
        {"<pattern id='p' width='.001' height='.001'><g/></pattern><circle r='9' fill='url(#p)'/>",
         "over 10,000 tiles"},
        {"<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient>"
         "<circle r='9' stroke='url(#g)'/>",
         "drawn as one colour"},
        {"<g stroke='red'><path d='M0 5h9'/><path d='M5 0q3 4 0 9' stroke-opacity='.5'/></g>",
         "hides any line that it crosses"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *test_diag = (Diag){.arena = test_arena};
        assert_non_null(load(str_format(test_arena, "%s<circle r='5'/>", cases[i][0])));
        assert_int_equal(test_diag->messages.count, 1);
        assert_contains(test_messages(), "art.svg:2: warning: SVG: ");
        assert_contains(test_messages(), cases[i][1]);
    }
}

static void counts_the_warnings_past_the_tenth(void **state) {
    (void)state;
    assert_non_null(
        load(str_format(test_arena, "%s<circle r='5'/>", text_repeated("<text>Hi</text>\n", 500))));
    assert_int_equal(test_diag->messages.count, 11);
    assert_contains(test_messages(), "art.svg:12: warning: SVG: 490 more like those");
}

static void reads_colours_as_css_writes_them(void **state) {
    (void)state;
    static const char *const oranges[] = {"#ff8000",
                                          "#FF8000FF",
                                          "rgb(255,128,0)",
                                          "rgb(100% 50.2% 0% / 1)",
                                          "rgba(300, 128, -4, 100%)",
                                          "hsl(30.1, 100%, 50%)",
                                          "#ff8000 icc-color(press, 0, .5, 1, 0)"};
    for (size_t i = 0; i < COUNT_OF(oranges); i++) {
        const SvgArt *art =
            load(str_format(test_arena, "<rect width='1' height='1' fill='%s'/>", oranges[i]));
        assert_string_equal(test_messages(), "");
        assert_memory_equal(&art->canvas->first->path.paint.fill, (&(Colour){255, 128, 0, true}),
                            sizeof(Colour));
    }
}

/* librsvg 2.54 gets these wrong, so the drawings that are compared with it leave them out. */
static void follows_the_standard_where_librsvg_does_not(void **state) {
    (void)state;
    const SvgArt *art = load("<path d='M1 1h9' stroke='red' stroke-width='3' fill='none' "
                             "transform='scale(5)' vector-effect='non-scaling-stroke'/>");
    assert_string_equal(trace(art), "M 5,5 L 50,5");
    assert_float_equal(art->canvas->first->path.paint.width, 3, 1e-6);
    /* Two shapes that wind against each other still add up. */
    art = load("<clipPath id='c'><path d='M0 0h9v9z'/><path d='M0 0l9 9v-9z'/></clipPath>"
               "<rect width='20' height='20' clip-path='url(#c)'/>");
    assert_string_equal(trace(art), "M 0,0 L 20,0 L 20,20 L 0,20 Z M 0,0 L 20,0 L 20,20 L 0,20 Z");
}

static void leaves_out_what_a_clip_hides_whole(void **state) {
    (void)state;
    assert_string_equal(trace(load("<clipPath id='c'><circle r='9'/></clipPath>"
                                   "<g clip-path='url(#c)'><path d='M50 50h9v9z'/></g>")),
                        "");
}

static void refuses_a_file_that_multiplies_itself(void **state) {
    (void)state;
    Buf clones = {.arena = test_arena};
    buf_add(&clones, "<circle id='a0' r='5'/>");
    for (int i = 0; i < 40; i++)
        buf_format(&clones, "<g id='a%d'><use href='#a%d'/><use href='#a%d'/></g>", i + 1, i, i);
    assert_null(load(clones.text));
    assert_contains(test_messages(), "over the limit of 16 MB");
    assert_null(load_file("<!DOCTYPE svg [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]><svg>&b;</svg>"));
    assert_contains(test_messages(), "a DOCTYPE is not allowed");
}

static void refuses_a_file_with_no_size(void **state) {
    (void)state;
    assert_null(load_file("<svg><path d='M0 0'/></svg>"));
    assert_contains(test_messages(), "art.svg:1: error: SVG: the file must be an <svg> element");
}

RUN_TESTS(TEST(follows_every_path_command), TEST(reads_minified_numbers_and_flags),
          TEST(mends_impossible_arcs_as_the_standard_says), TEST(reads_basic_shapes),
          TEST(applies_transforms_from_the_inside_out),
          TEST(inherits_paint_and_prefers_the_style_attribute),
          TEST(skips_what_is_hidden_or_only_a_note), TEST(reads_a_file_as_editors_save_it),
          TEST(clips_to_the_view_box), TEST(names_what_it_refuses_with_the_line),
          TEST(names_what_it_draws_otherwise_with_the_line),
          TEST(counts_the_warnings_past_the_tenth), TEST(reads_colours_as_css_writes_them),
          TEST(follows_the_standard_where_librsvg_does_not),
          TEST(leaves_out_what_a_clip_hides_whole), TEST(refuses_a_file_that_multiplies_itself),
          TEST(refuses_a_file_with_no_size))
