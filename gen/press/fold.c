#include "press/fold.h"

/* A mark starts inside the edge that a printer cannot reach. */
#define MARK_START (4.5 * MM)
#define MARK_END (9 * MM)
#define MARK_PAINT STROKE(GREY(130), 0.4)
/* Grounds that only meet show a hairline on a screen, so each runs a little under the next. */
#define UNDERLAP 0.5

/* Otherwise its sheet is A4. */
static bool is_on_letter(const Fold *fold) {
    return fold->sheet.width == 11 * INCH;
}

/* How much narrower the panel that tucks in is: 97, 100, 100 mm, or 3 5/8, 3 11/16, 3 11/16 in. */
static double tuck(const Fold *fold) {
    return is_on_letter(fold) ? INCH / 16 : 3 * MM;
}

Size fold_page_size(const Fold *fold) {
    Size sheet = fold->sheet;
    if (fold->kind == FOLD_MINI)
        return (Size){sheet.width / 4, sheet.height / 2};
    if (fold->kind == FOLD_TRIFOLD)
        return (Size){(sheet.width - 2 * tuck(fold)) / 3, sheet.height};
    return fold->at_head ? (Size){sheet.height, sheet.width / 2}
                         : (Size){sheet.width / 2, sheet.height};
}

/* Every page is as wide as the narrow panel, and is centred on a wide one. */
const FoldPanel *fold_panels(Arena *arena, const Fold *fold) {
    double narrow = fold_page_size(fold).width, wide = narrow + tuck(fold), inset = tuck(fold) / 2;
    FoldPanel panels[PAMPHLET_PANELS] = {{narrow + wide + inset, inset, inset},
                                         {inset, inset, inset + UNDERLAP},
                                         {wide + inset, inset, inset + UNDERLAP},
                                         {2 * wide, 0, 0},
                                         {0, 0, UNDERLAP},
                                         {narrow + inset, inset, inset + UNDERLAP}};
    return arena_copy(arena, panels, sizeof panels);
}

size_t fold_page_count(const Fold *fold, size_t pages) {
    return fold->kind == FOLD_MINI ? 8 : fold->kind == FOLD_TRIFOLD ? 6 : (pages + 3) / 4 * 4;
}

typedef struct {
    Arena *arena;
    const Fold *fold;
    const Pages *pages;
    Pages *sheets;
} Imposer;

static Matrix half_turn(Size sheet) {
    return (Matrix){-1, 0, 0, -1, sheet.width, sheet.height};
}

static Canvas *add_side(Imposer *imposer) {
    Canvas *side = canvas_new(imposer->arena), *printed = canvas_new(imposer->arena);
    bool turned = imposer->fold->long_edge && imposer->sheets->pages.count % 2;
    canvas_group(printed, side, turned ? half_turn(imposer->fold->sheet) : matrix_translate(0, 0),
                 NULL);
    VEC_PUSH(imposer->arena, &imposer->sheets->pages,
             (Page){.canvas = printed, .size = imposer->fold->sheet});
    return side;
}

/* In a panel from `left` to `right` that it cannot paint beyond. */
static void place(const Imposer *imposer, Canvas *side, size_t number, Point at, double left,
                  double right) {
    const Fold *fold = imposer->fold;
    Canvas *panel = canvas_new(imposer->arena);
    canvas_group(panel, imposer->pages->pages.items[number - 1].canvas,
                 fold->at_head ? (Matrix){0, -1, 1, 0, at.x, fold->sheet.height}
                               : matrix_translate(at.x, at.y),
                 NULL);
    canvas_crop(side, panel, (Rect){left, at.y, right - left, fold->sheet.height - at.y});
}

static void mark_fold(Canvas *side, Size sheet, double x) {
    canvas_line(side, (Point){x, MARK_START}, (Point){x, MARK_END}, MARK_PAINT);
    canvas_line(side, (Point){x, sheet.height - MARK_START}, (Point){x, sheet.height - MARK_END},
                MARK_PAINT);
}

static void impose_booklet(Imposer *imposer) {
    size_t count = imposer->pages->pages.count;
    double half = imposer->fold->sheet.width / 2;
    for (size_t low = 1; low <= count / 2; low++) {
        Canvas *side = add_side(imposer);
        size_t high = count + 1 - low, sheet = (low - 1) / 2;
        double creep = (double)sheet * imposer->fold->thickness;
        place(imposer, side, low % 2 ? high : low, (Point){creep, 0}, 0, half);
        place(imposer, side, low % 2 ? low : high, (Point){half - creep, 0}, half, 2 * half);
        if (low == count / 2)
            mark_fold(side, imposer->fold->sheet, half);
    }
}

/* Pages 2 to 5 are set along the foot like the others, then turned to the head as one. */
static void impose_mini(Imposer *imposer) {
    static const size_t UPRIGHT[] = {6, 7, 8, 1};
    Size sheet = imposer->fold->sheet, panel = fold_page_size(imposer->fold);
    Canvas *side = add_side(imposer), *turned = canvas_new(imposer->arena);
    canvas_group(side, turned, half_turn(sheet), NULL);
    for (size_t i = 0; i < 4; i++) {
        double x = (double)i * panel.width;
        place(imposer, turned, i + 2, (Point){x, panel.height}, x, x + panel.width);
        place(imposer, side, UPRIGHT[i], (Point){x, panel.height}, x, x + panel.width);
        if (i)
            mark_fold(side, sheet, x);
    }
    /* Marks for the long fold, and the slit with a tick at each end. */
    double y = panel.height;
    canvas_line(side, (Point){MARK_START, y}, (Point){MARK_END, y}, MARK_PAINT);
    canvas_line(side, (Point){sheet.width - MARK_START, y}, (Point){sheet.width - MARK_END, y},
                MARK_PAINT);
    canvas_line(side, (Point){panel.width, y}, (Point){3 * panel.width, y},
                (Paint){.stroke = BLACK, .width = 0.5F, .dash = 4, .gap = 3});
    for (int i = 1; i <= 3; i += 2)
        canvas_line(side, (Point){i * panel.width, y - 3}, (Point){i * panel.width, y + 3},
                    STROKE(BLACK, 0.5));
}

static void impose_trifold(Imposer *imposer) {
    static const size_t FROM_LEFT[PAMPHLET_PANELS] = {5, 6, 1, 2, 3, 4};
    const FoldPanel *panels = fold_panels(imposer->arena, imposer->fold);
    double narrow = fold_page_size(imposer->fold).width, wide = narrow + tuck(imposer->fold);
    Canvas *outside = add_side(imposer), *inside = add_side(imposer);
    for (size_t i = 0; i < PAMPHLET_PANELS; i++) {
        FoldPanel panel = panels[FROM_LEFT[i] - 1];
        place(imposer, i < 3 ? outside : inside, FROM_LEFT[i], (Point){panel.x, 0},
              panel.x - panel.left, panel.x + narrow + panel.right);
    }
    mark_fold(inside, imposer->fold->sheet, wide);
    mark_fold(inside, imposer->fold->sheet, 2 * wide);
}

Pages *fold_impose(Arena *arena, const Fold *fold, const Pages *pages) {
    static void (*const IMPOSE[])(Imposer *) = {[FOLD_BOOKLET] = impose_booklet,
                                                [FOLD_MINI] = impose_mini,
                                                [FOLD_TRIFOLD] = impose_trifold};
    Imposer imposer = {arena, fold, pages, NEW(arena, Pages)};
    *imposer.sheets = (Pages){.title = pages->title,
                              .language = pages->language,
                              .words = pages->words,
                              .author = pages->author,
                              .date = pages->date,
                              .purpose = PURPOSE_HOME};
    imposer.sheets->duplex = fold->kind == FOLD_MINI ? DUPLEX_NONE
                             : fold->long_edge       ? DUPLEX_LONG_EDGE
                                                     : DUPLEX_SHORT_EDGE;
    IMPOSE[fold->kind](&imposer);
    return imposer.sheets;
}

size_t fold_sheet_count(const Pages *sheets) {
    return sheets->pages.count / (sheets->duplex == DUPLEX_NONE ? 1 : 2);
}

const char *fold_manner(Arena *arena, const Pages *sheets) {
    static const char *const SIDES[] = {
        [DUPLEX_NONE] = "on one side",
        [DUPLEX_SHORT_EDGE] = "on both sides, flipped on the short edge",
        [DUPLEX_LONG_EDGE] = "on both sides, flipped on the long edge"};
    bool is_letter = is_on_letter(&(Fold){.sheet = sheets->pages.items[0].size});
    return str_format(arena, "%s, landscape, at 100%% (not \"fit to page\"), %s",
                      is_letter ? "Letter" : "A4", SIDES[sheets->duplex]);
}

const char *fold_advice(Arena *arena, int64_t sheets, const char *manner) {
    return str_format(arena, "Print %" PRId64 " sheet%s of %s.", sheets, sheets == 1 ? "" : "s",
                      manner);
}
