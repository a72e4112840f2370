/* What Obsidian's plug-ins would show: stat blocks and dice headers are printed, and code that
 * only a plug-in can run is left out. */
#include "doc/read/walk.h"

#include "markdown/dialect/dice_roller.h"
#include "markdown/dialect/plugins.h"
#include "markdown/dialect/statblock.h"

static bool leave_out(Reader *reader, const char *plugin) {
    if (plugin)
        diag_warning(reader->diag, reader_loc(reader),
                     "this code is for Obsidian's %s, and is left out; put what it shows here as "
                     "text or a picture",
                     plugin);
    return plugin;
}

bool walk_plugin_fence(Walk *walk, DocNode *parent, cmark_node *fence, int depth) {
    Reader *reader = walk->reader;
    const char *info = cmark_node_get_fence_info(fence);
    if (!str_eq(info, "statblock"))
        return leave_out(reader, plugin_of_fence(info));
    const char *box = statblock_to_markdown(reader->arena, reader->diag, reader->doc->words,
                                            reader_loc(reader), markdown_literal(fence));
    if (box)
        walk_aside(walk, parent, box, depth);
    return box;
}

/* A heading or a header names its dice, and a stat block lists them. */
static bool shows_dice(const Reader *reader, const DocNode *node) {
    while (node && node->kind != DOC_HEADING && !(node->kind == DOC_ROW && node->header))
        node = node->parent;
    return node || reader->is_aside;
}

bool walk_plugin_code(Reader *reader, DocNode *parent, const char *code) {
    const char *body = dice_roller_body(code);
    if (!body)
        return leave_out(reader, plugin_of_code_span(code));
    if (!shows_dice(reader, parent)) {
        diag_warning(reader->diag, reader_loc(reader),
                     "this Dice Roller code prints as written; it is rolled only where it stands "
                     "on one line of a Markdown file, outside any tag");
        return false;
    }
    DiceCode dice = dice_roller_read(reader->arena, body);
    inlines_add_text(reader, parent,
                     dice.markdown && !strstr(dice.markdown, "{{")
                         ? dice.markdown
                         : dice_roller_header(reader->arena, body));
    return true;
}

void walk_dice_header(Reader *reader, DocNode *cell) {
    const char *body = dice_roller_body(doc_plain_text(reader->arena, cell));
    if (!body || !*body)
        return;
    reader_take_children(cell);
    reader_node(reader, cell, DOC_TEXT)->text = dice_roller_header(reader->arena, body);
}
