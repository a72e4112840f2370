/* forms.h - the forms that press_run adds beside the plain PDF. Private to press/. */
#ifndef PRESS_FORMS_H
#define PRESS_FORMS_H

#include "press/lettering.h"
#include "press/press.h"

/* Each adds its files and advice to `run`, or else errors. The options have been checked. */
void home_add(Pen *pen, const PressOptions *options, PressRun *run);
void order_add(Pen *pen, const PressOptions *options, const Pages *plain, PressRun *run);
void shop_add(Pen *pen, const Pages *plain, PressRun *run);

/* The fold that the options ask for, on the sheet that suits the job's paper. */
Fold home_fold(const LayoutJob *job, const PressOptions *options);

#endif
