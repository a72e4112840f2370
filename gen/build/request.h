/* request.h - all that a front end can ask of a build. */
#ifndef BUILD_REQUEST_H
#define BUILD_REQUEST_H

#include "press/press.h"
#include "roll/eval/instance.h"

typedef enum {
    FORMAT_PDF = 1,
    FORMAT_HTML = 2,
    FORMAT_MD = 4,
    FORMAT_JSON = 8,
    FORMAT_PNG = 16,
    FORMAT_VTT = 32
} Format;

typedef enum {
    EDITIONS_OF_SOURCE, /* the players' too, if the source has parts for one side alone */
    EDITIONS_GM,
    EDITIONS_PLAYER,
    EDITIONS_BOTH
} Editions;

/* Needs `host` and `source`, and a seed unless that is a record. Zero elsewhere is the default. */
typedef struct {
    const Host *host;
    const char *source;     /* a file, a folder, a bundled game or a record */
    Strings allow;          /* folders that it may read, beside its own */
    bool allows_top_folder; /* the first in the source's path too: the vault that holds a note */
    RollRequest roll;       /* for a record, what to change */
    bool refresh;           /* for a record: read its source as it is now */
    bool trusts_records;    /* to name any source, as the host has only this zine's files */
    Strings avoid;          /* the paths of records whose rows are to come up last */
    const char *name;       /* the stem of the files */
    bool is_lean;           /* the record leaves out the files that are in the source's folder */
    unsigned formats;       /* a set of Formats */
    Editions editions;
    const char *template, *theme; /* a name or a file */
    const char *paper;            /* a name, or a size as typed */
    const char *line_breaks;      /* "keep" or "join" */
    PressOptions press;
    int64_t ppi;          /* of the pages' pictures */
    int64_t grid;         /* pixels to a cell of a tabletop's map */
    const int64_t *epoch; /* seconds since 1970, to date a PDF whose source does not */
    /* For preview/: each PDF's BuiltFile has its pages, traced to the source, but no bytes. */
    bool is_preview;

    /* A print run; see print_run.h. */
    int64_t copies, first;
    int64_t of; /* the size of the whole run that these copies are part of */
    bool merge;
} BuildRequest;

/* Adds an error for each bad value and each pair that cannot go together; true if there is none.
 * The rest of build/ takes only a request that has passed, as build_files sees to. */
bool request_check(Diag *diag, const BuildRequest *request);
/* Those asked for, or the default. */
unsigned request_formats(const BuildRequest *request);
/* The numbers of the first and last of its copies. */
int64_t request_first_copy(const BuildRequest *request);
int64_t request_last_copy(const BuildRequest *request);
/* Whether it asks for the players' edition of this instance. */
bool request_is_for_players(const BuildRequest *request, const Instance *instance);

#endif
