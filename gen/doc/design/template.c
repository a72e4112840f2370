#include "doc/design/template.h"

#include "base/bounds.h"
#include "base/looks.h"
#include "doc/design/settings.h"

#define MAX_MARGIN (10 * INCH)
#define CHAPTER_NAMES "run-on new-page right-page left-page" /* in the order of ChapterStart */

static void read_margins(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element, "top bottom inner outer mirror");
    Margins *margins = &template->margins;
    margins->top = settings_length(settings, element, "top", 0, MAX_MARGIN, margins->top);
    margins->bottom = settings_length(settings, element, "bottom", 0, MAX_MARGIN, margins->bottom);
    margins->inner = settings_length(settings, element, "inner", 0, MAX_MARGIN, margins->inner);
    margins->outer = settings_length(settings, element, "outer", 0, MAX_MARGIN, margins->outer);
    template->mirror = settings_flag(settings, element, "mirror", template->mirror);
}

static void read_type(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element, "size floor");
    template->type_size = settings_length(settings, element, "size", 5, 72, template->type_size);
    template->type_floor = settings_length(settings, element, "floor", 5, 72, template->type_floor);
    if (template->type_floor > template->type_size)
        template->type_floor = template->type_size;
}

static void read_columns(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element, "count gap");
    template->columns =
        settings_choice(settings, element, "count", "auto 1 2 3", template->columns);
    template->column_gap = settings_number(settings, element, "gap", 0.5, 6, template->column_gap);
}

static void read_front(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element, "title credits contents depth");
    template->title =
        settings_choice(settings, element, "title", "banner block page cover", template->title);
    template->credits = settings_flag(settings, element, "credits", template->credits);
    template->contents = settings_flag(settings, element, "contents", template->contents);
    template->contents_depth =
        settings_whole(settings, element, "depth", 1, 6, template->contents_depth);
}

static void read_pages(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element,
                         "limit fill numbers heads references chapters fold");
    template->max_pages =
        settings_whole(settings, element, "limit", 0, MAX_PAGES, template->max_pages);
    template->fill = settings_flag(settings, element, "fill", template->fill);
    template->page_numbers = settings_flag(settings, element, "numbers", template->page_numbers);
    template->running_heads = settings_flag(settings, element, "heads", template->running_heads);
    template->page_references =
        settings_flag(settings, element, "references", template->page_references);
    template->chapters =
        settings_choice(settings, element, "chapters", CHAPTER_NAMES, template->chapters);
    template->is_pamphlet =
        settings_choice(settings, element, "fold", "none trifold", template->is_pamphlet);
}

static void read_images(const Settings *settings, const XmlElement *element, Template *template) {
    xml_check_attributes(settings->diag, element, "width height");
    template->image_width =
        settings_number(settings, element, "width", 0.1, 1, template->image_width);
    template->image_height =
        settings_number(settings, element, "height", 0.1, 1, template->image_height);
}

static void read_template(const Settings *settings, const XmlElement *root, Template *template) {
    xml_check_attributes(settings->diag, root, "extends form paper");
    template->name = path_stem(settings->arena, root->loc.file);
    template->form = settings_choice(settings, root, "form", "full short", template->form);
    const char *paper = xml_attribute(root, "paper", NULL);
    if (paper && !units_paper(paper, &template->paper))
        diag_error(settings->diag, root->loc, "paper=\"%s\" must be " PAPER_CHOICES, paper);
    template->paper_name = paper ? paper : template->paper_name;
    for (size_t i = 0; i < root->children.count; i++) {
        const XmlElement *element = root->children.items[i];
        if (str_eq(element->name, "margins"))
            read_margins(settings, element, template);
        else if (str_eq(element->name, "type"))
            read_type(settings, element, template);
        else if (str_eq(element->name, "columns"))
            read_columns(settings, element, template);
        else if (str_eq(element->name, "front"))
            read_front(settings, element, template);
        else if (str_eq(element->name, "pages"))
            read_pages(settings, element, template);
        else if (str_eq(element->name, "images"))
            read_images(settings, element, template);
        else
            settings_unknown(settings, element, "margins type columns front pages images");
    }
}

/* Other values of these keys are the author's own notes. */
static void read_front_matter(Arena *arena, const Value *front, Template *template) {
    Strings starts = str_split(arena, CHAPTER_NAMES, ' ');
    const char *asked = str_name_key(arena, value_text(front, "chapters", ""));
    for (size_t i = 0; i < starts.count; i++)
        if (str_eq(asked, starts.items[i]) ||
            str_eq(str_format(arena, "%s-page", asked), starts.items[i]))
            template->chapters = (ChapterStart)i;
    template->page_references |= str_eq(value_text(front, "references", NULL), "yes");
}

const Template *template_load(Arena *arena, Diag *diag, Assets *assets, const char *name,
                              SrcLoc from, SrcLoc source, const Value *front) {
    Settings settings = {arena, diag, assets, "template", TEMPLATE_FOLDER};
    size_t errors = diag->errors;
    Template *template = NEW(arena, Template);
    *template = (Template){.paper = {148 * MM, 210 * MM},
                           .paper_name = "a5",
                           .margins = {13 * MM, 17 * MM, 13 * MM, 13 * MM},
                           .type_size = 10,
                           .type_floor = 8.5,
                           .column_gap = 1.6,
                           .title = TITLE_BLOCK,
                           .contents_depth = 2,
                           .page_numbers = true,
                           .image_width = 1,
                           .image_height = 0.6};
    XmlElements roots = settings_load(&settings, name ? name : USUAL_TEMPLATE, from, source);
    for (size_t i = 0; i < roots.count; i++)
        read_template(&settings, roots.items[i], template);
    read_front_matter(arena, front, template);
    template->is_book = template->title == TITLE_PAGE;
    return diag->errors == errors ? template : NULL;
}
