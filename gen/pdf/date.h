/* date.h - the date that a PDF states. The C library is no help: on some systems its time_t ends
 * in 2038, and each one's strptime reads a little differently. */
#ifndef PDF_DATE_H
#define PDF_DATE_H

#include "draw/pages.h"

typedef struct {
    int year, month, day; /* from 1 */
    int hour, minute, second;
} Date;

/* From front matter's year, month or day; or else the epoch given; never from the clock. */
Date date_of(const Pages *pages);

#endif
