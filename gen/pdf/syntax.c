#include "pdf/syntax.h"

#include <math.h>

void put_number(Buf *buf, double value, int decimals) {
    static const double SCALES[MAX_DECIMALS + 1] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    if (!(fabs(value) <= LARGEST_REAL))
        value = isnan(value) ? 0 : copysign(LARGEST_REAL, value);
    buf_add_fixed(buf, (int64_t)(value * SCALES[decimals] + copysign(0.5, value)), decimals);
}

void put_numbers(Buf *buf, const double *values, size_t count, int decimals) {
    for (size_t i = 0; i < count; i++) {
        put_number(buf, values[i], decimals);
        buf_add_char(buf, ' ');
    }
}

void put_integer(Buf *buf, int64_t value) {
    buf_add_fixed(buf, value, 0);
}

void put_reference(Buf *buf, ObjectId id) {
    buf_add(buf, REFERENCE_MARK);
    put_integer(buf, id);
    buf_add(buf, " 0 R");
}

void put_box(Buf *buf, Rect rect, double page_height) {
    buf_add_char(buf, '[');
    put_numbers(buf, (double[]){rect.x, page_height - rect.y - rect.height, rect.x + rect.width}, 3,
                3);
    put_number(buf, page_height - rect.y, 3);
    buf_add_char(buf, ']');
}

void put_hex(Buf *buf, unsigned value, int digits) {
    while (digits--)
        buf_add_char(buf, "0123456789ABCDEF"[value >> 4 * digits & 15]);
}

void put_utf16(Buf *buf, const char *text) {
    for (int32_t c; (c = str_next(&text));) {
        if (c > 0xFFFF)
            put_hex(buf, 0xD800 + ((c - 0x10000) >> 10), 4);
        put_hex(buf, c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c, 4);
    }
}

void put_text(Buf *buf, const char *text) {
    const char *end = text;
    while (*end >= ' ' && *end <= '~')
        end++;
    if (*end) {
        buf_add(buf, "<FEFF");
        put_utf16(buf, text);
        buf_add_char(buf, '>');
        return;
    }
    buf_add_char(buf, '(');
    for (; *text; text++) {
        if (strchr("()\\", *text))
            buf_add_char(buf, '\\');
        buf_add_char(buf, *text);
    }
    buf_add_char(buf, ')');
}
