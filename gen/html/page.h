/* page.h - the state of one page being written, shared by this folder's files.
 *
 * The body is written first, noting the faces, paints and shapes that it uses; the head, which
 * embeds them, follows from that. Class names here are those of templates/html/page.css.
 */
#ifndef HTML_PAGE_H
#define HTML_PAGE_H

#include "html/html.h"
#include "html/look.h"
#include "html/vectors.h"
#include "html/webfonts.h"

/* Lengths on paper are for type of this many points, and grow with the page's. */
#define POINTS_PER_REM 11.5
#define COLUMN_WIDTH 360 /* points */
#define USUAL_BESIDE 0.4 /* of that, for a picture with text beside it and no size */

/* Each is a script, and mostly a style, in templates/html/controls/, which a page carries only if
 * it is used. They run in this order. */
typedef enum {
    CONTROL_CONTENTS,
    CONTROL_SEARCH,
    CONTROL_MAP,
    CONTROL_KEPT,
    CONTROL_TICKS,
    CONTROL_TICK_TOOLS,
    CONTROL_RESULTS,
    CONTROL_ROW_ROLLS,
    CONTROL_ROLLER,
    CONTROL_ROLL_IDS,
    CONTROL_FOLDS,
    CONTROL_CARD_TABLE,
    CONTROL_STEPPER,
    CONTROL_DEVIL_RULES,
    CONTROL_DEVIL_GAME,
    CONTROL_DEVIL_POINTER,
    CONTROL_DEVIL,
    CONTROL_COUNT
} Control;

typedef struct TickPlace TickPlace; /* see ticks.h */

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    const Doc *doc;
    const Theme *theme;
    bool is_handout;
    Markup *out;
    Vectors *vectors;
    WebFonts web;
    const Family *families[FAMILY_COUNT];
    Palette palette;
    const DocNode **maps;        /* by an entry's id: the latest figure to show it */
    const Style *initial;        /* that the next paragraph takes its drop capital from, or NULL */
    bool *cited;                 /* by node id: a footnote has had its first reference */
    const char *section;         /* the start of the latest heading, which names what follows it */
    Hash images;                 /* by path */
    TickPlace *tick_places;      /* by node id */
    Buf tick_labels;             /* of every tick box so far, as release 1.0.0 named them */
    size_t art_bytes;            /* spent; see art_limit.h */
    VEC(WebFace *) roller_faces; /* of the tables and lists that have a button */
    bool uses[CONTROL_COUNT];
    bool wrote_contents, wrote_credits;
} Page;

/* page.c. A `face` is the one in force where an element opens; opening gives the one inside it. */
WebFace *page_face(Page *page, int style);
WebFace *page_restyled(Page *page, const WebFace *face, bool bold, bool italic);
/* `class` may be NULL. */
WebFace *page_open(Page *page, const char *element, const char *class, const WebFace *face,
                   WebFace *inside);
WebFace *page_open_styled(Page *page, const char *element, int style, const WebFace *face);
/* The same, wholly in another face if the style's own lacks letters of `text`. `class` is one more,
 * or NULL. */
WebFace *page_open_display(Page *page, const char *element, const char *class, int style,
                           const char *text);
/* A phrase in the zine's language, as language_say gives it. */
#define PAGE_SAY(page, ...) language_say((page)->arena, (page)->doc->words, __VA_ARGS__)

void page_text(Page *page, WebFace *face, const char *text);
/* The first few words under a node, to name a control by. */
const char *page_label(Page *page, const DocNode *node);
const char *page_first_words(Page *page, const char *words);
/* The id of a heading or a mention. */
const char *page_anchor(Page *page, const DocNode *node);
/* Opens a link to it. `class` may be NULL. */
void page_open_link(Page *page, const char *class, const DocNode *target);
/* SHA-256, in Base64. */
const char *page_digest(Page *page, const char *text);
/* Points as a CSS length. */
const char *page_length(Page *page, double points);
/* The same as a `style` that sets a width. */
const char *page_width(Page *page, double points);
/* An <svg>. `style` is CSS. */
void page_open_drawing(Page *page, const char *class, Size size, const char *style);
/* The same as one picture. With no `alt`, it is decoration. */
void page_open_svg(Page *page, const char *class, Size size, const char *style, const char *alt);
/* Hidden until the script, which alone can make it work, shows it. `label` may be NULL. */
void page_button(Page *page, const char *class, const char *text, const char *label);

/* inlines.c: the roll ids and contents of a block whose element has just been opened. */
void html_inlines(Page *page, WebFace *face, const DocNode *block);

/* blocks.c */
void html_block(Page *page, WebFace *face, const DocNode *node);
void html_blocks(Page *page, WebFace *face, const DocNode *parent);
void html_footnotes(Page *page);
void html_credits(Page *page);

/* boxes.c */
void html_callout(Page *page, WebFace *face, const DocNode *callout);
void html_sheet(Page *page, WebFace *face, const DocNode *sheet);

/* tick_places.c: before the text is written. */
void html_find_tick_places(Page *page);

/* ticks.c */
void html_lines(Page *page, const DocNode *node);

/* tick_figures.c: around a drawing's <svg>; they do nothing if it has nothing to mark. */
void html_open_markable(Page *page, const char *class, const Drawing *drawing);
void html_close_markable(Page *page, const DocNode *figure, const Drawing *drawing);

/* tick_tools.c */
/* After the text. */
void html_tick_tools(Page *page);
/* The attributes of <body> that say what a browser keeps this zine's marks under. */
void html_name_tick_store(Page *page);

/* index.c */
void html_index(Page *page, const DocNode *index);

/* tables.c */
void html_table(Page *page, WebFace *face, const DocNode *table);

/* roller.c */
/* Around a table or list; they do nothing if it has no picks. */
void html_open_roller(Page *page, WebFace *face, const DocNode *node);
void html_close_roller(Page *page, const DocNode *node);
/* Opens an element for a DOC_ROLL, unless it is only words. */
bool html_open_roll(Page *page, const DocNode *node);
/* After the text: where results are shown, with the odds and nested tables that they need. */
void html_results(Page *page);
/* Among the tools. */
void html_roll_id_switch(Page *page);

/* figures.c */
void html_figure(Page *page, const DocNode *node);

/* maps.c */
/* Whether any of its keys has an entry. */
bool html_is_map(Page *page, const DocNode *figure, const Drawing *drawing);
/* On the <figure> that has just been opened. */
void html_name_map(Page *page, const DocNode *figure);
/* Inside its <svg>. */
void html_map_keys(Page *page, const DocNode *figure, const Drawing *drawing);
/* Nothing if no map before the entry shows it. */
void html_way_to_map(Page *page, const DocNode *entry);

/* links.c */
void html_open_link(Page *page, const DocNode *link);
/* Those bytes of a text or a badge, with the links that lie wholly in them. */
void html_linked_text(Page *page, WebFace *face, const DocNode *node, size_t from, size_t to);
/* On the element just opened for a node that links lead to and that can be searched for. */
void html_name_place(Page *page, const DocNode *node);

/* card_table.c */
/* Under a figure. */
void html_card_buttons(Page *page, const CardPlay *play);
/* What they open, after all else. */
void html_card_tables(Page *page);

/* pictures.c */
/* Before any is written. */
void html_count_pictures(Page *page);
/* `width` counts only if text is to run beside it. `caption` may be NULL. */
void html_open_figure(Page *page, const Fitting *fitting, Length width);
void html_close_figure(Page *page, const char *caption);
void html_image(Page *page, const DocNode *node);
/* Cropped to fill the box that holds it. */
void html_backing(Page *page, const DocNode *node);
void html_cell_image(Page *page, WebFace *face, const DocNode *node);
/* Each writes nothing if the zine has none. */
void html_cover(Page *page);
void html_backdrop(Page *page);
void html_ornament(Page *page, OrnamentPlace place);

/* outline.c */
/* The depth of a heading or an entry in the outline, from 1. */
int html_rank(const DocNode *node);
/* Folded away on a phone and beside the text otherwise; nothing for a short document. */
void html_navigation(Page *page);
void html_contents(Page *page);

/* shell.c: the inside of <body>, from the shell at `path`. */
void html_shell(Page *page, const char *path, const char *text);

#endif
