/* The input is up to three notes of a vault, with their dialects, embeds and attributes, on to the
 * document tree, the players' Markdown and a web page. They may embed parts of Kept.md, but its
 * secret must never reach the players. */
#include "fuzz/fuzz.h"

#include "doc/read/parse.h"
#include "export/players.h"
#include "fuzz/files.h"
#include "html/html.h"

#include <assert.h>

/* In two parts, since libFuzzer copies whatever is searched for into its inputs. */
#define SECRET_START "qzx"
#define SECRET SECRET_START "wvy"

static const char KEPT[] =
    "---\nnotes: " SECRET "\n---\n# Inn\n\nOpen{{gm}} " SECRET "{{end}}. ^open\n\n"
    "- a %%" SECRET "%% ^item\n- b <!-- " SECRET " -->\n\n"
    "| d2 | Guest |\n|-|-|\n| 1 | Ann{{gm}} " SECRET "{{end}} |\n| 2 | Tom |\n^guests\n\n"
    "{{gm}}\n## Cellar\n\n" SECRET " ^below\n\n> [!note] Box\n> " SECRET "\n\n^box\n{{end}}\n";

static void put_vault(Arena *arena, const char *text) {
    static const char *const notes[] = {"zine.md", "Note.md", "Folk/Brock.md"};
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        files_put(notes[i], files_take(arena, &text));
    files_put("Kept.md", KEPT);
    files_put("art/a.svg", "<svg viewBox='0 0 9 9'><path d='M0 0h9v9z'/></svg>");
}

static void write_web_page(Arena *arena, Diag *diag, Assets *assets, const Doc *doc,
                           const Theme *theme) {
    Bytes page = html_write(arena, diag, &(HtmlJob){doc, theme, files_fonts(), assets, false});
    assert(page.data || diag->errors);
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    static const Theme *theme;
    if (!theme) {
        Arena *lasting = files()->arena;
        theme = theme_load(lasting, diag, files_assets(lasting), "orbital", NO_LOC, NO_LOC, NULL);
    }
    put_vault(arena, text);
    Assets *assets = files_assets(arena);
    const Source *source = source_load(arena, diag, assets, "zine.md");
    const Instance *instance =
        source ? instance_roll(arena, diag, source, &(RollRequest){.seed = "fuzz"}) : NULL;
    assert(instance || diag->errors);
    if (!instance)
        return;
    const char *players = export_players_text(arena, instance, assets);
    assert(!players || strstr(text, SECRET_START) || !strstr(players, SECRET));
    /* A web page takes the longest, so few inputs get one. */
    bool is_for_screen = strlen(text) % 8 == 0;
    const Manuscript *manuscript =
        (is_for_screen ? instance_screen_manuscript
                       : instance_traced_manuscript)(arena, instance, EDITION_GM, FORM_FULL);
    const Doc *doc = doc_parse(arena, diag, assets, manuscript, theme);
    assert(doc || diag->errors);
    if (doc && is_for_screen)
        write_web_page(arena, diag, assets, doc, theme);
}
