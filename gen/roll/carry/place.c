#include "roll/carry/place.h"

#include <stdlib.h>

void place_add_site(Buf *place, size_t site) {
    buf_add_char(place, 's');
    buf_add_fixed(place, (int64_t)site, 0);
}

void place_add_row(Buf *place, RowRef row) {
    buf_add_char(place, 't');
    buf_add_fixed(place, (int64_t)row.table, 0);
    buf_add_char(place, 'r');
    buf_add_fixed(place, (int64_t)row.index, 0);
}

bool place_next(const char **at, PlaceStep *step) {
    const char *start = *at;
    char *end = (char *)start + strcspn(start, "st");
    *step = (PlaceStep){.text = start};
    if (*start == 's') {
        step->site = (size_t)strtoull(start + 1, &end, 10);
    } else if (*start == 't') {
        step->row.table = (size_t)strtoull(start + 1, &end, 10);
        step->row.index = *end == 'r' ? (size_t)strtoull(end + 1, &end, 10) : NO_INDEX;
    }
    step->length = (size_t)(end - start);
    *at = end;
    return *start;
}
