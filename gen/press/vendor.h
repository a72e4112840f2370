/* vendor.h - a print-on-demand vendor's rules, read from XML. Lengths are in points. */
#ifndef PRESS_VENDOR_H
#define PRESS_VENDOR_H

#include "base/assets.h"
#include "draw/pages.h"

#define BINDING_NAMES "perfect saddle"

typedef enum {
    BINDING_PERFECT,
    BINDING_SADDLE,
    BINDING_COUNT
} BindingKind;

/* A rule that sets no limit is 0. */
typedef struct {
    int least, most;
} PageRange;

typedef struct {
    bool offered;
    PageRange pages;
    int multiple, small_multiple; /* the second for trims up to Vendor.small_trim */
} Binding;

typedef struct {
    const char *name;
    PageRange pages;
    double per_page, extra; /* of the spine; `per_page` is 0 where no formula is published */
    InkSet inks;
} Stock;

typedef struct {
    const char *name;
    Size size;
    int most_pages;
    const char *stock; /* NULL if the limit is for every stock */
    SrcLoc loc;
} Trim;

typedef struct {
    int up_to; /* pages */
    double margin;
} Gutter;

typedef struct {
    const char *name;
    double bleed, safe;
    bool bleed_at_binding, blank_last;
    Size small_trim, least_trim, most_trim; /* the last two bound a custom trim, if it has them */
    VEC(Trim) trims;                        /* each size once */
    VEC(Trim) limits; /* every line; of those for a size and stock, the last holds */
    VEC(Gutter) gutters;
    VEC(Stock) stocks; /* the first is the default */
    Binding bindings[BINDING_COUNT];
    Inks inks; /* `set` is the cover's; with a `condition`, files are PDF/X-1a */
    double min_type;
    double cover_safe, spine_clear;
    int spine_text_from; /* pages; 0 for never */
    Size barcode;
    bool barcode_box;   /* the cover must supply the white ground */
    const char *notice; /* what to know before uploading, or NULL */
} Vendor;

/* Found as theme_load finds a theme, with overrides at templates/vendors/NAME.xml. */
const Vendor *vendor_load(Arena *arena, Diag *diag, Assets *assets, const char *name,
                          SrcLoc source);
/* The bundled vendors' names, separated by spaces. */
const char *vendor_names(const Host *host, Arena *arena);

/* NULL for the default. If it has no such stock, adds an error and returns NULL. */
const Stock *vendor_stock(const Vendor *vendor, Diag *diag, const char *name);
/* NULL if it does not list the size. */
const Trim *vendor_trim(const Vendor *vendor, Size size);
/* The most pages at this size on this stock; 0 if the size sets no limit. */
int vendor_most_pages(const Vendor *vendor, Size size, const Stock *stock);
/* Whether the size is within its range of custom trims; false if it has none. */
bool vendor_cuts_to(const Vendor *vendor, Size size);
/* The count to submit for so many pages of content. */
int vendor_padded(const Vendor *vendor, BindingKind binding, Size trim, int pages);
/* The least margin at the binding. */
double vendor_gutter(const Vendor *vendor, BindingKind binding, int pages);
double vendor_spine(const Stock *stock, int pages);
/* The interior's page numbered `number`, from 1, with its bleed; it has no canvas. */
Page vendor_page(const Vendor *vendor, Size trim, size_t number);
/* The same for the wraparound cover. */
Page vendor_cover(const Vendor *vendor, Size trim, double spine);

#endif
