#include "doc/read/reader.h"

#include "doc/anchors.h"
#include "doc/entries.h"
#include "doc/namesakes.h"

#include <strings.h>

typedef struct {
    Reader *reader;
    Anchors anchors;
    Hash loose_headings; /* by anchor without hyphens, since sites differ over punctuation */
    Hash own_headings;   /* by slug and file, since included games repeat names */
    Namesakes namesakes;
} Links;

static const char *without_hyphens(Arena *arena, const char *slug) {
    Strings words = str_split(arena, slug, '-');
    return str_join(arena, &words, "");
}

static const char *in_file(Arena *arena, const char *slug, SrcLoc loc) {
    return str_format(arena, "%s %s", slug, loc.file ? loc.file : "");
}

static void name_heading(Links *links, DocNode *heading) {
    Arena *arena = links->reader->arena;
    heading->is_marked = heading->anchor;
    const char *slug =
        anchors_slug(arena, heading->anchor ? heading->anchor : doc_plain_text(arena, heading));
    const char *own = in_file(arena, slug, heading->loc);
    const DocNode *earlier = hash_get(&links->own_headings, own);
    if (heading->is_marked && earlier && earlier->is_marked)
        diag_warning(links->reader->diag, heading->loc,
                     "an earlier heading has the id '%s' too, and links go to that one", slug);
    else if (heading->is_marked || !earlier)
        hash_put(arena, &links->own_headings, own, heading);
    heading->anchor = anchors_claim(arena, &links->anchors, slug, heading);
    const char *loose = without_hyphens(arena, heading->anchor);
    if (!hash_get(&links->loose_headings, loose))
        hash_put(arena, &links->loose_headings, loose, heading);
    Doc *doc = links->reader->doc;
    DocNodes *named = heading->kind == DOC_TITLE ? &doc->named_titles : &doc->headings;
    VEC_PUSH(arena, named, heading);
}

static void name_headings(Links *links, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (node->kind == DOC_HEADING || (node->kind == DOC_TITLE && node->anchor))
            name_heading(links, node);
        else if (doc_is_container(node))
            name_headings(links, node);
    }
}

/* An address such as #the-well means the first of that name, as it does on the web. */
static const DocNode *find_heading(Links *links, const DocNode *link, const char *fragment,
                                   SrcLoc from) {
    Arena *arena = links->reader->arena;
    const char *slug = str_slug(arena, fragment);
    const DocNode *heading = hash_get(&links->own_headings, in_file(arena, slug, from));
    heading = heading ? heading : hash_get(&links->anchors.headings, slug);
    heading = heading ? heading : hash_get(&links->loose_headings, without_hyphens(arena, slug));
    if (heading && (heading->is_marked || !link->cites_page))
        return heading;
    Namesake nearest = namesakes_find(&links->namesakes, fragment, link);
    if (nearest.is_in_doubt)
        diag_warning(
            links->reader->diag, link->loc,
            "'%s' could mean several headings, and this link takes the one at line %d; end the "
            "right one with an id such as {#here}, and link to that",
            fragment, nearest.node->loc.line);
    return nearest.node ? nearest.node : heading;
}

static bool has_scheme(const char *url, const char *scheme) {
    return !strncasecmp(url, scheme, strlen(scheme));
}

/* For players, one that leads to nothing of theirs is only words. */
static bool resolve_quiet_link(Links *links, DocNode *link) {
    Arena *arena = links->reader->arena;
    const char *given = link->text + strlen(QUIET_URL),
               *name = *given ? given : doc_plain_text(arena, link);
    link->is_quiet = true;
    link->target = entries_find(links->reader->doc, name, link);
    if (!link->target && !hash_get(&links->reader->doc->entries, name))
        link->target = find_heading(links, link, name, link->loc);
    if (!link->target && links->reader->manuscript->edition != EDITION_PLAYER)
        diag_warning(links->reader->diag, link->loc,
                     "broken link: '%s' is the key or name of no one entry or heading", name);
    return link->target;
}

/* Whether the link stays one. Only the web, mail and this document's headings can be reached. */
static bool resolve_link(Links *links, DocNode *link) {
    Reader *reader = links->reader;
    Arena *arena = reader->arena;
    if (str_starts(link->text, QUIET_URL))
        return resolve_quiet_link(links, link);
    if (has_scheme(link->text, "http://") || has_scheme(link->text, "https://") ||
        has_scheme(link->text, "mailto:"))
        return true;
    char *file = str_from_url(arena, link->text), *fragment = file + strcspn(file, "#");
    if (*fragment)
        *fragment++ = '\0';
    if (*fragment && (!*file || path_has_extension(file, ".md")) &&
        (link->target = find_heading(links, link, fragment, *file ? NO_LOC : link->loc)))
        return true;

    const char *why;
    bool is_title = str_eq(without_hyphens(arena, str_slug(arena, fragment)),
                           without_hyphens(arena, str_slug(arena, reader->doc->title)));
    if (!*file && *fragment && !is_title && !hash_get(&reader->html_anchors, fragment))
        diag_warning(
            reader->diag, link->loc, "broken link: no heading is called '%s'%s", fragment,
            reader->manuscript->edition == EDITION_PLAYER
                ? " in the players' edition; if the heading is in {{gm}}, put the link there too"
                : "");
    else if (*file && !strchr(file, ':') &&
             !assets_find(reader->assets, NULL, file, link->loc, &why))
        diag_warning(reader->diag, link->loc, "broken link to '%s': %s", file, why);
    return false;
}

static void resolve_children(Links *links, DocNode *parent, DocNode *into, bool in_link) {
    const DocNodes *notes = &links->reader->doc->footnotes;
    for (DocNode *node = reader_take_children(parent), *next; node; node = next) {
        next = node->next;
        if (node->kind == DOC_LINK && (in_link || !node->first || !resolve_link(links, node))) {
            resolve_children(links, node, into, in_link);
            continue;
        }
        if (node->kind == DOC_NOTE_REF) {
            if (node->number < 1 || (size_t)node->number > notes->count)
                continue;
            node->target = notes->items[node->number - 1];
        }
        reader_append(into, node);
        resolve_children(links, node, node, in_link || node->kind == DOC_LINK);
    }
}

void links_resolve(Reader *reader) {
    Doc *doc = reader->doc;
    Links links = {reader, .namesakes = {reader->arena, .headings = &doc->headings}};
    name_headings(&links, doc->root);
    size_t listed = doc->headings.count;
    name_headings(&links, doc->credits);
    doc->headings.count = listed; /* the credits may not be printed */
    for (size_t i = 0; i < doc->footnotes.count; i++)
        name_headings(&links, (DocNode *)doc->footnotes.items[i]);
    resolve_children(&links, doc->root, doc->root, false);
    resolve_children(&links, doc->credits, doc->credits, false);
    for (size_t i = 0; i < doc->footnotes.count; i++) {
        DocNode *note = (DocNode *)doc->footnotes.items[i];
        resolve_children(&links, note, note, false);
    }
}
