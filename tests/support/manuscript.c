#include "support/manuscript.h"

#include "doc/read/parse.h"
#include "support/testing.h"

Manuscript *test_manuscript(const char *front_matter, const char *markdown) {
    const char *file = scratch_path("zine.md");
    Manuscript *manuscript = NEW(test_arena, Manuscript);
    *manuscript = (Manuscript){.name = "zine", .loc = {file, 1}, .markdown = markdown};
    manuscript->front_matter =
        value_from_yaml(test_arena, test_diag, manuscript->loc, front_matter);
    size_t count = str_split(test_arena, markdown, '\n').count;
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(test_arena, &manuscript->lines, (ManuscriptLine){.loc = {file, (int)i + 1}});
    return manuscript;
}

Assets *test_assets(void) {
    Assets *assets = NEW(test_arena, Assets);
    *assets = (Assets){.arena = test_arena, .host = &DISK};
    assets_allow(assets, scratch_path("."));
    return assets;
}

const Doc *test_doc(const char *front_matter, const char *markdown) {
    return doc_parse(test_arena, test_diag, test_assets(), test_manuscript(front_matter, markdown),
                     NULL);
}

FigureSpace test_figure_space(double width, double height) {
    FigureSpace space = {.arena = test_arena,
                         .diag = test_diag,
                         .assets = test_assets(),
                         .fonts = fonts_new(&DISK, test_arena),
                         .width = width,
                         .max_height = height,
                         .scale = 1};
    FamilyFiles files = {.files = {[FACE_REGULAR] = DATA_PREFIX "fonts/AlegreyaSans-Regular.ttf",
                                   [FACE_BOLD] = DATA_PREFIX "fonts/AlegreyaSans-Bold.ttf"}};
    space.label_family = fonts_family(space.fonts, test_diag, space.assets, &files);
    return space;
}
