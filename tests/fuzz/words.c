/* The input is a file of words, for a zine that prints many of them. */
#include "fuzz/fuzz.h"

#include "doc/doc.h"
#include "doc/read/parse.h"
#include "fuzz/files.h"
#include "roll/eval/instance.h"

#include <assert.h>

static const char ZINE[] =
    "---\nlanguage: xx\nwords: words.yaml\nauthor: Ann\nlicence: CC0\n---\n"
    "\"{{list 1 to 3}} 'a'\" {{plural d6 a / b}} {{draw card as c}} {{c: name}}{{gm}}!{{end}}\n\n"
    "{{let rooms = dungeon 8}}{{rooms: role}} {{rooms: size}} {{rooms: exits}}\n\n> [!tip]\n> a\n";

/* Only phrases that it prints, since each unknown one is compared with all that are listed here. */
static const char ENGLISH[] =
    "? plural rule\n? “{words}”\n? ‘{words}’\n? and\n? seed {seed}\n? by {author}\n? By {author}\n"
    "? 'Licence: {licence}'\n? '{rank} of {suit}'\n? '{feet} ft'\n? entrance|role\n? "
    "north|direction\n"
    "? Tip|callout\n? Referee’s edition\n";

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    files_put(DATA_PREFIX "templates/words/en.yaml", ENGLISH);
    files_put("zine.md", ZINE);
    files_put("words.yaml", text);
    Assets *assets = files_assets(arena);
    const Source *source = source_load(arena, diag, assets, "zine.md");
    if (!source)
        return;
    /* Words that are read cannot stop a build. */
    const Instance *instance = instance_roll(arena, diag, source, &(RollRequest){.seed = "a"});
    assert(instance);
    const Doc *doc = doc_parse(arena, diag, assets,
                               instance_manuscript(arena, instance, EDITION_GM, FORM_FULL), NULL);
    assert(doc && str_normalise(arena, doc_plain_text(arena, doc->root)));
}
