/* cmark-gfm's own cmark-gfm-core-extensions.h includes a "config.h" for bool, and installs none. */
#include <stdbool.h>
