/* A vendor's rules, and the arithmetic that they drive. */
#include "press/vendor.h"
#include "fuzz/fuzz.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "own.xml", (Bytes){text, strlen(text)});
    const Vendor *vendor = vendor_load(arena, diag, &assets, "own.xml", NO_LOC);
    for (int kind = 0; vendor && kind < BINDING_COUNT; kind++) {
        if (!vendor->bindings[kind].offered)
            continue;
        int count = vendor_padded(vendor, (BindingKind)kind, (Size){432, 648}, 33);
        assert(count >= 33 && vendor_gutter(vendor, (BindingKind)kind, count) >= vendor->safe);
        assert(vendor_spine(vendor_stock(vendor, diag, NULL), count) >= 0);
    }
}
