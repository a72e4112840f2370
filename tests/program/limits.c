/* Each limit in docs/limits.md is refused by name, within a gigabyte of memory and a cap on
 * processor time. The cap is loose, to suit any machine. */
#include "support/testing.h"

#include <ctype.h>

/* `many N TEXT` prints TEXT N times, `numbered N FORMAT` with 1 to N for its %d. */
#define SHELL_HELPERS                                                                              \
    "many() { yes -- \"$2\" | head -n $1 | tr -d '\\n'; }; "                                       \
    "numbered() { printf -- \"$2\" $(seq $1); }; "                                                 \
    "figure() { printf '```figure %s\\n%b\\n```\\n' \"$1\" \"$2\"; }; "                            \
    "echo '<svg viewBox=\"0 0 9 9\"><rect width=\"9\" height=\"9\"/></svg>' >m.svg; "

/* A megabyte, in as many shapes as that can hold. */
#define BIG_SVG                                                                                    \
    "echo \"<svg viewBox='0 0 9 9'>$(many 55000 '<path d=\"M0 0h1\"/>')</svg>\" >m.svg; "
#define MANY_FIGURES                                                                               \
    "echo '{{repeat 4000}}'; figure strip 'stops: [{motif: m.svg}]'; echo '{{end}}'"
#define ART_LIMIT "is drawn, is over the limit of 256 MB"

#define ROOM "number: 1, x: 0, y: 0, width: 4, height: 4"

typedef struct {
    const char *limit;   /* how its row in the manual starts */
    const char *source;  /* a shell command that prints the source */
    const char *refusal; /* part of the message */
    const char *options;
} Case;

static const Case CASES[] = {
    {"Size of a source", "head -c 17000000 /dev/zero | tr '\\0' a", "limit of 16 MB", ""},
    {"Size of a source", "truncate -s 17M t.csv; printf -- '---\\ntables: [t.csv]\\n---\\nText\\n'",
     "limit of 16 MB", ""},
    {"All of a source's files",
     "for n in 1 2 3 4 5; do head -c 14000000 /dev/zero | tr '\\0' a >$n.md; done; "
     "numbered 5 '{{include %d.md}}\\n'",
     "limit of 64 MB", ""},
    {"Lines, and tags", "yes Text | head -n 500001", "limit of 500000 lines", ""},
    {"Lines, and tags", "many 500001 '{{1}} '", "limit of 500000 tags", ""},
    {"Rows in one table", "echo '# Finds'; yes -- '- a' | head -n 250001", "limit of 250000 rows",
     ""},
    {"Rows in one table",
     "yes a | head -n 250002 >t.csv; printf -- '---\\ntables: [t.csv]\\n---\\nText\\n'",
     "limit of 250000 rows", ""},
    {"Size of an image", "truncate -s 300M m.svg; figure motif 'motif: m.svg'", "limit of 256 MB",
     ""},
    {"What clones",
     "echo \"<svg viewBox='0 0 9 9'><g id='a'>$(many 999 '<path d=\"M0 0h1\"/>')</g>"
     "$(many 9999 '<use href=\"#a\"/>')</svg>\" >m.svg; figure motif 'motif: m.svg'",
     "limit of 16 MB", ""},
    {"A picture that is written", "echo Text", "limit of 100 megapixels",
     "--format png --ppi 2400"},
    {"A picture that is written", "figure dungeon 'rooms: [{width: 190, height: 1}]'",
     "16384 pixels a side", "--format vtt"},
    {"All the pictures", "numbered 40 'Page %d\\n\\n{{page}}\\n\\n'", "limit of 2000 megapixels",
     "--format png --ppi 1200"},
    {"Pixels to an inch", "echo Text", "limit of 2400", "--format png --ppi 2401"},
    {"Pixels to an inch", "echo Text", "limit of 1000", "--format vtt --grid 1001"},
    {"Pieces of wall",
     "figure dungeon \"rooms: [$(numbered 100 '{number: %d, width: 99, height: 99, shape: "
     "rough},')]\"",
     "limit of 50000 pieces", "--format vtt --grid 9"},
    {"Pixels in an image", "cp ../huge.png .; echo '![Art](huge.png)'", "limit of 100 megapixels",
     ""},

    {"Nesting", "many 9000 '{{if 1}}'; many 9000 '{{end}}'", "limit of 64 levels", ""},
    {"Nesting", "echo \"{{$(many 9000 '(')1$(many 9000 ')')}}\"", "limit of 64 levels", ""},
    {"Nesting", "printf '{{Loop}}\\n\\n# Loop\\n\\n- {{Loop}}\\n- {{Loop}}\\n'",
     "limit of 64 levels", ""},
    {"Nesting", "for n in $(seq 70); do echo \"{{include $((n + 1)).md}}\" >$n.md; done; cat 1.md",
     "limit of 64 levels", ""},
    {"Nesting", "many 90000 '> '; echo Deep", "limit of 64 levels", ""},
    {"Nesting", "many 90000 '- '; echo Deep", "limit of 64 levels", ""},
    {"Nesting", "figure clock \"name: $(many 90000 '[')\"", "limit of 64 levels", ""},
    {"Nesting", "many 90000 '<tables>' >t.xml; printf -- '---\\ntables: [t.xml]\\n---\\nText\\n'",
     "limit of 64 levels", ""},
    {"Files in a chain of `extends`",
     "for n in $(seq 12); do echo \"<theme extends='$((n + 1)).xml'/>\" >$n.xml; done; echo Text",
     "limit of 8 files", "--theme 1.xml"},
    {"Styles that a theme adds",
     "echo \"<theme>$(numbered 61 '<style name=\"s%d\" extends=\"note\"/>')</theme>\" >t.xml; echo "
     "Text",
     "limit of 60 styles", "--theme t.xml"},
    {"Marked names", "numbered 5001 '[n%d]{.index} '; printf '\\n\\n{{index}}\\n'",
     "limit of 5000 marked", ""},

    {"Dice in one expression", "echo '{{10001d6}}'", "limit of 10000 dice", ""},
    {"Sides of a die", "echo '{{d1000000001}}'", "limit of 1000000000 sides", ""},
    {"Fields in an XML table",
     "echo \"<tables><table id='t'><row>$(numbered 101 '<f%d/>')</row></table></tables>\" >t.xml; "
     "printf -- '---\\ntables: [t.xml]\\n---\\nText\\n'",
     "limit of 100 fields", ""},
    {"Evaluation steps", "echo '{{repeat until d6 > 6}}{{end}}'", "limit of 5000000 evaluation",
     ""},
    {"Evaluation steps", "echo '{{repeat 999999}}{{repeat 999999}}{{10000d6}}{{end}}{{end}}'",
     "limit of 5000000 evaluation", ""},
    {"Evaluation steps", "echo '{{repeat 999999}}{{let r = dungeon 30, 12}}{{end}}'",
     "limit of 5000000 evaluation", ""},
    {"Evaluation steps", "echo '{{repeat 999999}}{{let r = underworld 30, 12}}{{end}}'",
     "limit of 5000000 evaluation", ""},
    {"Evaluation steps", "echo '{{repeat 999999}}{{let r = geomorph 200}}{{end}}'",
     "limit of 5000000 evaluation", ""},
    {"Evaluation steps", "echo '{{repeat 999999}}{{let r = region 30, 30}}{{end}}'",
     "limit of 5000000 evaluation", ""},
    {"Evaluation steps", "echo '{{d6 as n}}{{repeat 999999}}{{end}}'",
     "limit of 10000000 evaluation", "$(numbered 30 '--reroll n %.0s')"},
    {"Rolled text", "echo \"{{repeat 99999}}$(many 999 word)\"'{{end}}'", "limit of 64 MB", ""},
    {"Rolled text", "echo '{{let t = \"ab\"}}{{repeat 60}}{{let t = \"{{t}}{{t}}\"}}{{end}}'",
     "limit of 64 MB", ""},
    {"Rolled text", "echo '{{repeat 99999}}'; yes -- '- a' | head -n 150; echo '{{end}}'",
     "limit of 2000000 lines", ""},
    {"Tick boxes", "echo '{{boxes 1001}}'", "limit of 1000", ""},
    {"Tick boxes", "echo '{{lines 1001}}'", "limit of 1000", ""},
    {"Columns in a printed table",
     "for cell in 'A|' '-|' 'b|'; do echo \"|$(many 101 $cell)\"; done", "limit of 100 columns",
     ""},

    {"Stops, levels", "figure strip \"stops: [$(many 101 a,)]\"",
     "'stops' has 101 items, over the limit of 100", ""},
    {"Stops, levels", "figure descent \"levels: [$(many 101 a,)]\"",
     "'levels' has 101 items, over the limit of 100", ""},
    {"Stops, levels", "figure clock \"clocks: [$(many 101 a,)]\"",
     "'clocks' has 101 items, over the limit of 100", ""},
    {"Stops, levels", "figure track 'steps: 101'", "from 1 to the limit of 100", ""},
    {"Stops, levels", "figure motif \"motif: [$(many 101 m.svg,)]\"",
     "'motif' has 101 items, over the limit of 100", ""},
    {"Copies of a motif", "figure strip 'stops: [{motif: m.svg, count: 25}]'",
     "from 0 to the limit of 24", ""},
    {"Copies of a motif", "figure clock 'steps: 25'", "from 2 to the limit of 24", ""},
    {"Copies of a motif", "figure motif 'motif: m.svg\\ncount: 25'", "from 1 to the limit of 24",
     ""},
    {"Caverns", "figure descent 'levels: [[a, b, c, d]]'",
     "'sections' has 4 items, over the limit of 3", ""},
    {"Caverns", "figure descent 'levels: [{texture: m.svg, mixed: [m.svg, m.svg, m.svg]}]'",
     "'mixed' has 3 items, over the limit of 2", ""},
    {"Halls", "figure places \"places: [$(many 25 a,)]\"",
     "'places' has 25 items, over the limit of 24", ""},
    {"Halls", "figure places 'places: [a, b, c, d, e, f]\\nlinks: [1-2, 1-3, 1-4, 1-5, 1-6]'",
     "limit of 4 to one place", ""},
    {"Rooms a level", "echo '{{let r = dungeon 31}}'", "8 to 30 rooms a level", ""},
    {"Rooms a level", "echo '{{let r = dungeon 10, 13}}'", "1 to 12 levels", ""},
    {"Rooms a level", "echo '{{let r = underworld 31}}'", "8 to 30 rooms a level", ""},
    {"Routes on", "figure dungeon \"{rooms: [1], routes: [$(many 5 '[1],')]}\"",
     "'routes' has 5 items, over the limit of 4", ""},
    {"Levels of a", "figure section \"{secret: [], rooms: [$(numbered 13 '{level: %d},')]}\"",
     "13 levels, over the limit of 12", ""},
    {"Levels of a", "figure section \"{secret: [], rooms: [$(many 9 '{feature: hall},')]}\"",
     "9 rooms to show, over the limit of 8", ""},
    {"Rooms given", "figure dungeon \"rooms: [$(many 401 '{" ROOM "},')]\"",
     "'rooms' has 401 items, over the limit of 400", ""},
    {"Rooms given", "figure dungeon \"rooms: [{" ROOM ", exits: [$(many 25 '{kind: door},')]}]\"",
     "'exits' has 25 items, over the limit of 24", ""},
    {"Rooms given",
     "figure dungeon \"rooms: [{" ROOM ", exits: [{kind: outside, to: A, direction: east, "
     "route: '$(numbered 13 '4,%d ')'}]}]\"",
     "must be up to 12 squares", ""},
    {"Distance of", "figure dungeon 'rooms: [{number: 1, x: 197, y: 0, width: 4, height: 4}]'",
     "from -200 to the limit of 196", ""},
    {"Tiles from", "echo '{{let t = geomorph 201}}'", "a count from 1 to 200", ""},
    {"Tiles from", "echo '{{let t = geomorph 49}}'; figure geomorph 'tiles: {{t}}'",
     "'tiles' has 49 items, over the limit of 48", ""},
    {"Squares along",
     "figure geomorph \"tiles: [{squares: '$(many 25 $(many 26 .)/)$(many 26 .)'}]\"",
     "must be 3 to 25 rows", ""},
    {"Squares along",
     "figure geomorph \"tiles: [{squares: '.../.../...', rooms: [$(many 26 a,)]}]\"",
     "'rooms' has 26 items, over the limit of 25", ""},
    {"Columns and rows", "echo '{{let r = region 31, 8}}'", "5 to 30 columns and 4 to 30 rows", ""},
    {"Columns and rows", "figure hexmap \"rows: [$(many 31 'wood ')]\"", "limit of 30 hexes", ""},
    {"Columns and rows", "figure hexmap \"rows: [$(many 31 wood,)]\"",
     "'rows' has 31 items, over the limit of 30", ""},
    {"Columns and rows", "figure hexmap 'hexes: [0131]'", "limit of 30 columns and rows", ""},
    {"Terrains and rivers",
     "printf '{{let r = region 9, 9, 1, Grounds}}\\n\\n# Grounds\\n\\n'; numbered 17 '- g%d\\n'",
     "limit of 16", ""},
    {"Terrains and rivers", "echo '{{let r = region 9, 9, 1, usual, 31}}'", "0 to 30 rivers", ""},
    {"Terrains and rivers", "figure hexmap \"rows: [wood]\\nterrains: [$(numbered 40 g%d,)]\"",
     "terrains are over the limit of 40", ""},
    {"Sites on a hex map", "figure hexmap \"rows: [wood]\\nsites: [$(many 251 0101,)]\"",
     "'sites' has 251 items, over the limit of 250", ""},
    {"Sites on a hex map", "figure hexmap \"rows: [wood]\\nroads: [$(many 251 0101,)]\"",
     "'roads' has 251 items, over the limit of 250", ""},
    {"Places and ways", "figure pointcrawl \"places: [$(many 41 a,)]\"",
     "'places' has 41 items, over the limit of 40", ""},
    {"Places and ways", "figure pointcrawl \"places: [a, b]\\nways: [$(many 101 1-2,)]\"",
     "'ways' has 101 items, over the limit of 100", ""},
    {"A coordinate", "sed -i 's/<rect/<rect x=\"2e6\"/' m.svg; figure motif 'motif: m.svg'",
     "limit of 1 million units", ""},
    {"A coordinate",
     "echo '<svg viewBox=\"0 0 9 9\"><path d=\"M0 0L5 2000000\"/></svg>' >m.svg; figure motif "
     "'motif: m.svg'",
     "limit of 1 million units", ""},
    {"SVG art", BIG_SVG "printf '{{repeat 4000}}\\n![Art](m.svg)\\n\\n{{end}}\\n'", ART_LIMIT, ""},
    {"SVG art", BIG_SVG MANY_FIGURES, ART_LIMIT, "--format pdf"},
    {"SVG art", BIG_SVG "figure strip \"stops: [$(many 20 '{motif: m.svg, count: 24},')]\"",
     ART_LIMIT, ""},
    {"SVG art",
     BIG_SVG "echo \"<theme extends='clean'><ornament place='rule' file='m.svg'/></theme>\" "
             ">t.xml; many 4000 'a;;***;;' | tr ';' '\\n'",
     ART_LIMIT, "--theme t.xml"},
    {"Cards in one", "figure cards \"cards: $(many 209 'AS ')\"", "limit of 208", ""},
    {"Cards in one",
     "figure cards \"piles: [{name: A, cards: AS}]\\nmoves: [$(many 2001 '{from: A, to: A},')]\"",
     "'moves' has 2001 items, over the limit of 2000", ""},
    {"Deals of Patient Devil", "echo '{{let d = deal any, 501}}'", "limit of 500 deals", ""},
    {"Deals of Patient Devil", "echo '{{let d = deal}}{{let e = deal any, 500}}'",
     "limit of 500 deals", ""},

    {"Pages", "printf '{{repeat 10001}}\\nText\\n\\n{{page}}\\n\\n{{end}}\\n'",
     "limit of 10000 pages", ""},
    {"Pages", "printf '{{repeat 99999}}\\n{{lines 1000}}\\n\\n{{end}}\\n'", "limit of 10000 pages",
     ""},
    {"Length of a seed", "echo Text", "limit of 1000 bytes", "--seed $(many 1001 s)"},
    {"Your own words", "echo '{{d6}}'", "limit of 10000 bytes", "--write d6=$(many 10001 w)"},
    {"A `--name`", "echo Text", "limit of 100 bytes", "--name $(many 101 n)"},
    {"Copies in a print run", "echo Text",
     "--copies takes a whole number from 1 to the limit of 1000000", "--copies 1000001"},
    {"Threads", "echo Text", "--jobs takes a whole number from 1 to the limit of 256",
     "--copies 2 --jobs 257"},
};

/* Only the header of a PNG of 20,000 by 20,000 pixels. */
static void write_huge_png(void) {
    static const char header[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x4E\x20\0\0\x4E\x20\x08\0\0\0\0"
                                 "\xC6\x1B\x19\xE5\0\0\0\0IDAT";
    scratch_write_bytes("huge.png", (Bytes){header, sizeof header - 1});
}

static bool is_refused(size_t index) {
    const Case *limit = &CASES[index];
    /* A sanitizer reserves terabytes, and is several times slower. */
    const char *caps = UNDER_SANITIZER ? "" : "ulimit -v 1048576; ulimit -t 20;";
    Run built = run("mkdir %zu && cd %zu && %s { %s; } >z.md; %s rollpress build z.md %s", index,
                    index, SHELL_HELPERS, limit->source, caps, limit->options);
    const char *message = strstr(built.err, "error: ");
    const char *found = message ? strstr(message, limit->refusal) : NULL;
    /* "limit of 100" is not to pass for "limit of 1000". */
    bool is_named = found && !isdigit((unsigned char)found[strlen(limit->refusal)]);
    if (is_named && (built.status == 1 || built.status == 2) && !*built.out)
        return true;
    print_error("Not refused with '%s': %s\nStatus %d: %.300s\n", limit->refusal, limit->source,
                built.status, built.err);
    return false;
}

static void input_past_a_limit_is_refused_by_name(void **state) {
    (void)state;
    write_huge_png();
    size_t refused = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        refused += is_refused(i);
    assert_int_equal(refused, COUNT_OF(CASES));
}

static void every_limit_in_the_manual_has_a_case(void **state) {
    (void)state;
    Strings rows = str_split(
        test_arena,
        strstr(host_read_text(&DISK, test_arena, test_diag, "docs/limits.md"), "---|\n"), '\n');
    size_t count = 1;
    for (; count < rows.count && *rows.items[count] == '|'; count++) {
        const char *name = rows.items[count] + strlen("| ");
        bool has_case = str_starts(name, "Size of a PDF") || str_starts(name, "A merged");
        for (size_t i = 0; i < COUNT_OF(CASES); i++)
            has_case |= str_starts(name, CASES[i].limit);
        if (!has_case)
            fail_msg("No case for %s", name);
    }
    assert_in_range(count, 20, 100);
}

RUN_TESTS(TEST(input_past_a_limit_is_refused_by_name), TEST(every_limit_in_the_manual_has_a_case))
