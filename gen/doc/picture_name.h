/* picture_name.h - what a file's name says of whether it is a picture that can be printed. */
#ifndef DOC_PICTURE_NAME_H
#define DOC_PICTURE_NAME_H

#include <stdbool.h>

/* It ends as the name of a file that can be printed does. */
bool picture_name_is_printable(const char *name);
/* What to tell the author of a well-known kind of picture that we do not read; otherwise NULL. */
const char *picture_name_unread_format(const char *name);
/* The same for any name that is not a picture's. */
const char *picture_name_fault(const char *name);

#endif
