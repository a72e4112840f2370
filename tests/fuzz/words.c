/* The input is a file of words, for a zine that prints many of them. */
#include "fuzz/fuzz.h"

#include "doc/doc.h"
#include "doc/read/parse.h"
#include "roll/eval/instance.h"

#include <assert.h>

static const char ZINE[] =
    "---\nlanguage: sv\nwords: words.yaml\nauthor: Ann\nlicence: CC0\n---\n"
    "\"{{list 1 to 3}} 'a'\" {{plural d6 a / b}} {{draw card as c}} {{c: name}}{{gm}}!{{end}}\n\n"
    "{{let rooms = dungeon 8}}{{rooms: role}} {{rooms: size}} {{rooms: exits}}\n\n> [!tip]\n> a\n";

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "zine.md", (Bytes){ZINE, strlen(ZINE)});
    assets_put(&assets, "words.yaml", (Bytes){text, strlen(text)});
    const Source *source = source_load(arena, diag, &assets, "zine.md");
    if (!source)
        return;
    /* Words that are read cannot stop a build. */
    const Instance *instance = instance_roll(arena, diag, source, &(RollRequest){.seed = "a"});
    assert(instance);
    const Doc *doc = doc_parse(arena, diag, &assets,
                               instance_manuscript(arena, instance, EDITION_GM, FORM_FULL), NULL);
    assert(doc && str_normalise(arena, doc_plain_text(arena, doc->root)));
}
