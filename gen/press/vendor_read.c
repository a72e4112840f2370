/* A vendor's XML. A file that extends another replaces what it restates. */
#include "press/vendor.h"

#include "base/bounds.h"
#include "doc/design/settings.h"

#define FOLDER "templates/vendors"
#define INK_NAMES "rgb black cmyk" /* as InkSet */
#define NO_INK_LIMIT 400           /* per cent: all four inks, solid */
#define BUNDLED_PROFILE DATA_PREFIX FOLDER "/swop-240.icc"

typedef struct {
    const Settings *settings;
    Vendor *vendor;
    const XmlElement *element;
} Reading;

static double length(const Reading *reading, const char *name, double inherited) {
    return settings_length(reading->settings, reading->element, name, 0, 5 * INCH, inherited);
}

static int pages(const Reading *reading, const char *name, int inherited) {
    return settings_whole(reading->settings, reading->element, name, 1, MAX_PAGES, inherited);
}

static double number(const Reading *reading, const char *name, double low, double high,
                     double inherited) {
    return settings_number(reading->settings, reading->element, name, low, high, inherited);
}

static bool flag(const Reading *reading, const char *name, bool inherited) {
    return settings_flag(reading->settings, reading->element, name, inherited);
}

static InkSet ink_set(const Reading *reading, InkSet inherited) {
    return (InkSet)settings_choice(reading->settings, reading->element, "inks", INK_NAMES,
                                   (int)inherited);
}

static Size paper(const Reading *reading, const char *name, Size size) {
    const char *text = xml_attribute(reading->element, name, NULL);
    if (text && !units_paper(text, &size))
        diag_error(reading->settings->diag, reading->element->loc,
                   "%s=\"%s\" must be one of " PAPER_CHOICES, name, text);
    return size;
}

static const char *required(const Reading *reading, const char *name) {
    return settings_required(reading->settings, reading->element, name);
}

/* It is only for the reader of the file. */
static void read_source(const Reading *reading) {
    required(reading, "url");
}

static void read_notice(const Reading *reading) {
    Arena *arena = reading->settings->arena;
    Strings lines = str_split(arena, str_trim(arena, reading->element->text), '\n');
    for (size_t i = 0; i < lines.count; i++)
        lines.items[i] = str_trim(arena, lines.items[i]);
    reading->vendor->notice = str_join(arena, &lines, " ");
}

static void read_page(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    vendor->bleed = length(reading, "bleed", vendor->bleed);
    vendor->safe = length(reading, "safe", vendor->safe);
    vendor->bleed_at_binding = flag(reading, "bleed-at-binding", vendor->bleed_at_binding);
    vendor->blank_last = flag(reading, "blank-last", vendor->blank_last);
    vendor->small_trim = paper(reading, "small-up-to", vendor->small_trim);
    vendor->least_trim = paper(reading, "smallest", vendor->least_trim);
    vendor->most_trim = paper(reading, "largest", vendor->most_trim);
}

static void read_trim(const Reading *reading) {
    Trim trim = {required(reading, "size"), paper(reading, "size", (Size){0}),
                 pages(reading, "most", 0), xml_attribute(reading->element, "stock", NULL),
                 reading->element->loc};
    VEC_PUSH(reading->settings->arena, &reading->vendor->limits, trim);
    if (!vendor_trim(reading->vendor, trim.size))
        VEC_PUSH(reading->settings->arena, &reading->vendor->trims, trim);
}

static void read_gutter(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    Gutter gutter = {pages(reading, "up-to", MAX_PAGES),
                     required(reading, "margin") ? length(reading, "margin", 0) : 0};
    /* Rows rise, so one that does not starts a new table. */
    if (vendor->gutters.count && gutter.up_to <= VEC_LAST(&vendor->gutters).up_to)
        vendor->gutters.count = 0;
    VEC_PUSH(reading->settings->arena, &vendor->gutters, gutter);
}

static PageRange page_range(const Reading *reading, PageRange inherited) {
    return (PageRange){pages(reading, "least", inherited.least),
                       pages(reading, "most", inherited.most)};
}

static void read_binding(const Reading *reading) {
    if (!required(reading, "name"))
        return;
    Binding *binding = &reading->vendor->bindings[settings_choice(
        reading->settings, reading->element, "name", BINDING_NAMES, 0)];
    binding->offered = true;
    binding->pages = page_range(reading, binding->pages);
    binding->multiple = settings_whole(reading->settings, reading->element, "multiple", 1, 32,
                                       binding->multiple ? binding->multiple : 4);
    binding->small_multiple = settings_whole(reading->settings, reading->element, "small-multiple",
                                             1, 32, binding->small_multiple);
}

/* The count of stocks if there is none of that name. */
static size_t stock_index(const Vendor *vendor, const char *name) {
    size_t index = 0;
    while (index < vendor->stocks.count && !str_eq(vendor->stocks.items[index].name, name))
        index++;
    return index;
}

static void read_stock(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    const char *name = required(reading, "name");
    size_t index = stock_index(vendor, name);
    if (index == vendor->stocks.count)
        VEC_PUSH(reading->settings->arena, &vendor->stocks,
                 (Stock){.name = name, .inks = INKS_BLACK});
    Stock *stock = &vendor->stocks.items[index];
    double per_inch = number(reading, "pages-per-inch", 50, 2000, 0);
    stock->per_page = per_inch > 0 ? INCH / per_inch
                                   : settings_length(reading->settings, reading->element,
                                                     "per-page", 0, 2, stock->per_page);
    stock->extra = length(reading, "extra", stock->extra);
    stock->pages = page_range(reading, stock->pages);
    stock->inks = ink_set(reading, stock->inks);
}

static void read_print(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    Inks *inks = &vendor->inks;
    inks->limit = number(reading, "ink-limit", 100, NO_INK_LIMIT, inks->limit);
    inks->min_tint = number(reading, "min-tint", 0, 50, inks->min_tint);
    inks->min_line = length(reading, "min-line", inks->min_line);
    vendor->min_type = length(reading, "min-type", vendor->min_type);
    vendor->inks.min_ppi = number(reading, "min-ppi", 0, 2400, vendor->inks.min_ppi);
    const char *name = xml_attribute(reading->element, "profile", NULL), *why = NULL;
    if (name && !(inks->profile =
                      assets_read(reading->settings->assets, name, reading->element->loc, &why)))
        diag_error(reading->settings->diag, reading->element->loc,
                   "cannot read the profile '%s': %s", name, why);
}

static void read_pdfx(const Reading *reading) {
    Inks *inks = &reading->vendor->inks;
    inks->condition = required(reading, "condition");
    inks->condition_name = xml_attribute(reading->element, "info", inks->condition);
}

static void read_cover(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    vendor->inks.set = ink_set(reading, vendor->inks.set);
    vendor->cover_safe = length(reading, "safe", vendor->cover_safe);
    vendor->spine_clear = length(reading, "spine-clear", vendor->spine_clear);
    vendor->spine_text_from = pages(reading, "spine-text-from", vendor->spine_text_from);
}

static void read_barcode(const Reading *reading) {
    Vendor *vendor = reading->vendor;
    vendor->barcode = (Size){length(reading, "width", vendor->barcode.width),
                             length(reading, "height", vendor->barcode.height)};
    vendor->barcode_box = flag(reading, "white", vendor->barcode_box);
}

static const struct {
    const char *name, *attributes;
    void (*read)(const Reading *);
} PARTS[] = {
    {"source", "url", read_source},
    {"notice", "", read_notice},
    {"page", "bleed bleed-at-binding safe blank-last small-up-to smallest largest", read_page},
    {"trim", "size stock most", read_trim},
    {"gutter", "up-to margin", read_gutter},
    {"binding", "name least most multiple small-multiple", read_binding},
    {"stock", "name inks per-page pages-per-inch extra least most", read_stock},
    {"print", "ink-limit min-tint min-line min-type min-ppi profile", read_print},
    {"pdfx", "condition info", read_pdfx},
    {"cover", "inks safe spine-clear spine-text-from", read_cover},
    {"barcode", "width height white", read_barcode},
};

static void read_part(const Reading *reading) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (str_eq(reading->element->name, PARTS[i].name)) {
            if (xml_check_attributes(reading->settings->diag, reading->element,
                                     PARTS[i].attributes))
                PARTS[i].read(reading);
            return;
        }
        VEC_PUSH(reading->settings->arena, &names, PARTS[i].name);
    }
    settings_unknown(reading->settings, reading->element,
                     str_join(reading->settings->arena, &names, " "));
}

static void check_whole(const Vendor *vendor, Diag *diag, SrcLoc loc) {
    if (!vendor->stocks.count ||
        !(vendor->bindings[BINDING_PERFECT].offered || vendor->bindings[BINDING_SADDLE].offered))
        diag_error(
            diag, loc,
            "a vendor needs a <stock> and a <binding>; add them, or extend a bundled vendor");
    for (size_t i = 0; i < vendor->limits.count; i++) {
        const Trim *limit = &vendor->limits.items[i];
        if (limit->stock && stock_index(vendor, limit->stock) == vendor->stocks.count)
            diag_error(diag, limit->loc, "no <stock> is named '%s'; add one, or mend the name",
                       limit->stock);
    }
    bool rgb = vendor->inks.set == INKS_RGB;
    for (size_t i = 0; i < vendor->stocks.count; i++)
        rgb |= vendor->stocks.items[i].inks == INKS_RGB;
    if (rgb && vendor->inks.condition)
        diag_error(diag, loc,
                   "PDF/X-1a has no RGB; give the <cover> and each <stock> inks=\"black\" or "
                   "inks=\"cmyk\"");
}

const Vendor *vendor_load(Arena *arena, Diag *diag, Assets *assets, const char *name,
                          SrcLoc source) {
    size_t errors = diag->errors;
    Settings settings = {arena, diag, assets, "vendor", FOLDER};
    XmlElements roots = settings_load(&settings, name, NO_LOC, source);
    Vendor *vendor = NEW(arena, Vendor);
    *vendor =
        (Vendor){.name = path_stem(arena, name), .inks = {.set = INKS_CMYK, .limit = NO_INK_LIMIT}};
    for (size_t i = 0; i < roots.count; i++) {
        const XmlElement *root = roots.items[i];
        xml_check_attributes(diag, root, "name checked extends");
        vendor->name = xml_attribute(root, "name", vendor->name);
        for (size_t c = 0; c < root->children.count; c++)
            read_part(&(Reading){&settings, vendor, root->children.items[c]});
    }
    if (roots.count && diag->errors == errors)
        check_whole(vendor, diag, VEC_LAST(&roots)->loc);
    const char *why = NULL;
    if (!vendor->inks.profile &&
        !(vendor->inks.profile = assets_read(assets, BUNDLED_PROFILE, NO_LOC, &why)))
        diag_error(diag, (SrcLoc){BUNDLED_PROFILE, 0}, "cannot read the colour profile: %s", why);
    return diag->errors == errors ? vendor : NULL;
}

const char *vendor_names(const Host *host, Arena *arena) {
    Strings names = settings_bundled_names(host, arena, FOLDER);
    return str_join(arena, &names, " ");
}
