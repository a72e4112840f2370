#include "build/request.h"

#include "base/bounds.h"
#include "build/naming.h"

unsigned request_formats(const BuildRequest *request) {
    if (request->formats)
        return request->formats;
    /* The record holds secrets, so it does not come unasked with the players' files. */
    return FORMAT_PDF | FORMAT_HTML | (request->editions == EDITIONS_PLAYER ? 0 : FORMAT_JSON);
}

int64_t request_first_copy(const BuildRequest *request) {
    return MAX(request->first, 1);
}

int64_t request_last_copy(const BuildRequest *request) {
    return request_first_copy(request) + request->copies - 1;
}

bool request_check(Diag *diag, const BuildRequest *request) {
    size_t errors = diag->errors;
    const PressOptions *press = &request->press;
    Size paper;
    if (request->paper && !units_paper(request->paper, &paper))
        diag_error(diag, NO_LOC, "⟦paper⟧ takes " PAPER_CHOICES ", not '%s'", request->paper);
    if (request->line_breaks && !str_eq(request->line_breaks, "keep") &&
        !str_eq(request->line_breaks, "join"))
        diag_error(diag, NO_LOC, "⟦line-breaks⟧ takes keep or join, not '%s'",
                   request->line_breaks);
    if (request->roll.seed && strlen(request->roll.seed) > MAX_SEED_BYTES)
        diag_error(diag, NO_LOC, "the seed is over the limit of %d bytes", MAX_SEED_BYTES);
    if (request->name && strlen(request->name) > MAX_NAME_BYTES)
        diag_error(diag, NO_LOC, "⟦name⟧ is over the limit of %d bytes", MAX_NAME_BYTES);
    else if (request->name && naming_fault(request->name))
        diag_error(diag, NO_LOC, "⟦name⟧ %s", naming_fault(request->name));
    if (!request->copies && (request->first || request->merge))
        diag_error(diag, NO_LOC, "⟦first⟧ and ⟦merge⟧ go with ⟦copies⟧");
    if (!request->copies && request->of)
        diag_error(diag, NO_LOC, "⟦of⟧ goes with ⟦copies⟧");
    else if (request->of && request->of < request_last_copy(request))
        diag_error(diag, NO_LOC, "copy %" PRId64 " is beyond a run of %" PRId64 "; raise ⟦of⟧",
                   request_last_copy(request), request->of);
    if (!(request_formats(request) & FORMAT_PDF) &&
        (press->impose || press->vendor || press->shop || request->merge))
        diag_error(diag, NO_LOC,
                   "⟦impose⟧, ⟦vendor⟧, ⟦shop⟧ and ⟦merge⟧ make PDF files; add pdf to ⟦format⟧");
    if (!(request_formats(request) & FORMAT_PDF) && press->saves_ink)
        diag_error(diag, NO_LOC, "⟦save-ink⟧ makes a PDF file; add pdf to ⟦format⟧");
    if (request->ppi && !(request_formats(request) & FORMAT_PNG))
        diag_error(diag, NO_LOC, "⟦ppi⟧ goes with ⟦format png⟧");
    if (request->grid && !(request_formats(request) & FORMAT_VTT))
        diag_error(diag, NO_LOC, "⟦grid⟧ goes with ⟦format vtt⟧");
    press_check_options(request->host, diag, press);
    return diag->errors == errors;
}

bool request_is_for_players(const BuildRequest *request, const Instance *instance) {
    return request->editions == EDITIONS_OF_SOURCE ? instance->has_editions
                                                   : request->editions != EDITIONS_GM;
}
