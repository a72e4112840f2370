/* messages.h - errors and warnings on standard error, in colour on a terminal. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "base/diag.h"

/* With `quote_lines`, prints every message with its source line; otherwise it cuts a long list. */
void messages_print(const Diag *diag, bool quote_lines);

#endif
