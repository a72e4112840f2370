/* writer.h - the parts of a players' export. Private to export/. */
#ifndef EXPORT_WRITER_H
#define EXPORT_WRITER_H

#include "doc/design/theme.h"
#include "roll/record/record.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    const char *folder; /* of the files that the text names */
    ExportedFiles files;
    Hash has_file, pictures;

    const Theme *theme;  /* NULL if no look is written */
    Strings style_names; /* that the theme's styles go by in the export */
    bool has_cover_page; /* as the template has */

    /* Of the document being written. */
    const Doc *doc;
    DocNodes notes;       /* in the order first cited */
    size_t *note_labels;  /* by node id; 0 until cited */
    const char **anchors; /* by node id */
    bool *has_id;         /* likewise: its anchor is written out */
    bool wrote_own_credits;
} Writer;

/* files.c. Both return a name inside the folder that says nothing of the original's. */
const char *files_add(Writer *writer, const char *stem, const char *extension, Bytes bytes);
const char *files_add_picture(Writer *writer, const Asset *asset, SrcLoc loc);
const char *files_path(const Writer *writer, const char *name);
/* A figure's data as it may be handed on, naming copies of its files; NULL after an error. */
Value *files_add_figure(Writer *writer, const char *kind, const Value *data, SrcLoc loc);

/* The text of each top-level block, then of each footnote that the text cites. */
Strings blocks_write(Writer *writer, const Doc *doc);

void anchors_name(Writer *writer, const Doc *doc);

/* What a paragraph, heading, title or cell holds. */
const char *inlines_write(Writer *writer, const DocNode *block);
/* A picture, whether it is a block or stands in a cell. */
const char *inlines_write_image(Writer *writer, const DocNode *image);
/* Markdown that reads as this text, and is on one line. */
const char *escape_text(Arena *arena, const char *text);
const char *escape_url(Arena *arena, const char *url);
/* For between the quotes of a tag or an attribute, where only entities are safe. */
const char *escape_quoted(Arena *arena, const char *text);
/* A heading's line, on which a closing "#" is kept. */
const char *escape_heading(Arena *arena, int level, const char *markdown);
/* Backticks, `least` or more, that no run in `code` can close. */
const char *escape_ticks(Arena *arena, const char *code, size_t least);

/* Sets a key of the front matter so that no tag is found in `text`; nothing if that is NULL. */
void escape_set_key(Arena *arena, Value *front, const char *key, const char *text);

/* Both forms in one text. */
const char *forms_merge(Arena *arena, const Strings *full, const Strings *brief);

/* Sets `theme` and `style_names`; false after an error. */
bool look_load(Writer *writer, const Record *record);
/* Adds the keys that choose or change the template, theme and paper to the front matter, with any
 * files of the user's own. */
void look_add(Writer *writer, const Record *record, Value *front);
/* After look_add. */
void cover_add(Writer *writer, const Doc *doc, Value *front);

#endif
