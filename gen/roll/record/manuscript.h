/* manuscript.h - from rolled text to lines of Markdown. Private to roll/. */
#ifndef ROLL_RECORD_MANUSCRIPT_H
#define ROLL_RECORD_MANUSCRIPT_H

#include "roll/eval/instance.h"

/* Fills `markdown` and `lines`. Edition and form cues still in `rolled` are written as tags. */
void manuscript_write(Arena *arena, const Instance *instance, const char *rolled,
                      Manuscript *manuscript);
/* The lines that stand between a figure's fences in a source. */
const char *manuscript_figure_yaml(Arena *arena, const Value *data, const char *closing_fence);

#endif
