/* record.h - an instance saved whole, as JSON or as Markdown to edit. */
#ifndef ROLL_RECORD_RECORD_H
#define ROLL_RECORD_RECORD_H

#include "roll/eval/instance.h"

typedef struct {
    const Instance *instance;
    const Value *look;  /* the request's template, theme, paper and line-breaks, where given */
    Assets *assets;     /* the images, motifs, fonts and user templates used */
    const char *name;   /* the stem of its files, if one was given */
    const char *sketch; /* of the source's wording, if it is known */
    bool is_lean;       /* so that files are still to be read from the source's folder */
    /* What is written of each file, if not all. */
    Bytes (*kept_of)(Arena *arena, const Asset *asset);
} Record;

Bytes record_write(Arena *arena, const Record *record);

/* Fills `record`, putting its files into `record->assets`, which the caller supplies. On bad
 * input, adds errors and returns false. */
bool record_read(Arena *arena, Diag *diag, const char *path, Bytes json, Record *record);

/* A lean record without its rolled text, which takes most of the time to read and is of no use to
 * one who rolls it again. Any other record is given back whole. */
Bytes record_without_text(Arena *arena, Bytes json);

/* The id of a result that was changed or kept in the saved record, but is not so in `next`. NULL if
 * there is none, or `json` is no record. */
const char *record_change_missing_from(Arena *arena, Bytes json, const Instance *next);

typedef VEC(Asset) ExportedFiles;

/* "STEM.md", a source that builds the same pages, then the files that it names, in the folder
 * "STEM.assets". It holds every edition. */
ExportedFiles record_export_markdown(Arena *arena, const Record *record, const char *stem);

#endif
