/* sheet.h - the CSS in an SVG file: selectors by element, class, id and ancestry. */
#ifndef DRAW_SVG_SHEET_H
#define DRAW_SVG_SHEET_H

#include "draw/svg/tree.h"

/* Start zeroed. */
typedef struct {
    Hash rules; /* by one test that the element itself must pass, as ".wall" */
    size_t count;
} SvgSheet;

/* Adds the rules of a <style>, with a warning for each that is not followed. */
void svg_sheet_add(SvgTree *tree, SvgSheet *sheet, const SvgNode *style);
/* Sets the node's declarations. */
void svg_sheet_apply(SvgTree *tree, const SvgSheet *sheet, SvgNode *node);

#endif
