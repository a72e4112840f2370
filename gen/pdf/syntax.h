/* syntax.h - PDF's numbers, strings and references, appended to a buffer. */
#ifndef PDF_SYNTAX_H
#define PDF_SYNTAX_H

#include "base/str.h"
#include "draw/path.h"

/* An indirect object's number; 0 is none. */
typedef unsigned ObjectId;

/* The format of a reference, for an ObjectId. It starts with a tab, which is white space to a
 * reader and which no other entry holds: so a merge can renumber references without parsing. */
#define REFERENCE_MARK "\t"
#define REFERENCE REFERENCE_MARK "%u 0 R"

#define LARGEST_REAL 32767.0 /* that PDF 1.3 readers must accept */
#define MAX_DECIMALS 6

/* The shortest spelling to so many decimal places, as "-.25"; nothing follows it. */
void put_number(Buf *buf, double value, int decimals);
/* Each followed by a space. */
void put_numbers(Buf *buf, const double *values, size_t count, int decimals);
void put_integer(Buf *buf, int64_t value);
void put_hex(Buf *buf, unsigned value, int digits);
/* As REFERENCE. */
void put_reference(Buf *buf, ObjectId id);
/* `rect`, which is measured down from the top of a page of this height, as an array. */
void put_box(Buf *buf, Rect rect, double page_height);
/* A text string, from UTF-8. It holds no control character and no unescaped bracket. */
void put_text(Buf *buf, const char *text);
/* UTF-8 as the hexadecimal digits of UTF-16. */
void put_utf16(Buf *buf, const char *text);

#endif
