#include "press/press.h"

bool press_check_options(Diag *diag, const PressOptions *options) {
    (void)diag;
    (void)options;
    return true;
}

PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options) {
    (void)options;
    PressRun run = {0};
    const Pages *pages = layout_pages(arena, diag, job);
    if (pages)
        VEC_PUSH(arena, &run.files, (PressFile){.suffix = ".pdf", .pages = pages});
    return run;
}
