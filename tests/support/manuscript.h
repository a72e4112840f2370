/* manuscript.h - Markdown as a manuscript or a document, without rolling it. */
#ifndef SUPPORT_MANUSCRIPT_H
#define SUPPORT_MANUSCRIPT_H

#include "doc/doc.h"
#include "figure/figure.h"

#define MARK(words) MARK_OPEN words MARK_CLOSE

/* As if from "zine.md" in the scratch folder. `front_matter` is YAML. */
Manuscript *test_manuscript(const char *front_matter, const char *markdown);
/* Allows the scratch folder. */
Assets *test_assets(void);
/* NULL if doc_parse refuses it. */
const Doc *test_doc(const char *front_matter, const char *markdown);
/* Room for a figure, with the bundled sans for its labels. */
FigureSpace test_figure_space(double width, double height);

#endif
