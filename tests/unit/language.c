#include "support/rolling.h"

static const char *in(const char *language, const char *text) {
    return str_format(test_arena, "---\nlanguage: %s\n---\n%s", language, text);
}

/* Its messages are left in test_diag. */
static const char *rolled_despite_warnings(const char *text) {
    const Source *source = test_source(text);
    assert_non_null(source);
    return test_edition(
        instance_roll(test_arena, test_diag, source, &(RollRequest){.seed = "salt"}), EDITION_GM,
        FORM_FULL);
}

static void a_plural_goes_on_the_noun(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"boots", "boots"},
                                           {"leather gloves", "leather gloves"},
                                           {"dice", "dice"},
                                           {"guardsmen", "guardsmen"},
                                           {"omen", "omens"},
                                           {"glass", "glasses"},
                                           {"lens", "lenses"},
                                           {"walrus", "walruses"},
                                           {"iris", "irises"},
                                           {"cactus", "cacti"},
                                           {"gp", "gp"},
                                           {"XP", "XP"},
                                           {"ft. of rope", "ft. of rope"},
                                           {"gold", "gold"},
                                           {"gold ring", "gold rings"},
                                           {"arrow +1", "arrows +1"},
                                           {"+1 arrow", "+1 arrows"},
                                           {"sword −2", "swords −2"},
                                           {"dart x20", "darts x20"},
                                           {"golem IV", "golems IV"},
                                           {"d6", "d6s"},
                                           {"cloak, torn", "cloaks, torn"},
                                           {"rope, 50 ft", "ropes, 50 ft"},
                                           {"small, rusty key", "small, rusty keys"},
                                           {"cracked, empty jar", "cracked, empty jars"},
                                           {"bed, unmade", "beds, unmade"},
                                           {"scroll: fireball", "scrolls: fireball"},
                                           {"axe — cursed", "axes — cursed"},
                                           {"potion (healing)", "potions (healing)"},
                                           {"Potion Of Healing", "Potions Of Healing"},
                                           {"man with a dog", "men with a dog"},
                                           {"ship in a bottle", "ships in a bottle"},
                                           {"dagger made of bone", "daggers made of bone"},
                                           {"ring set with rubies", "rings set with rubies"},
                                           {"full set of keys", "full sets of keys"},
                                           {"pair of boots", "pairs of boots"},
                                           {"mother-in-law", "mothers-in-law"},
                                           {"man-at-arms", "men-at-arms"},
                                           {"thief’s tool", "thief’s tools"},
                                           {"**wolf**", "**wolves**"},
                                           {"‘ghost’", "‘ghosts’"},
                                           {"[torch](http://a.org/b)", "[torches](http://a.org/b)"},
                                           {"TORCH", "TORCHES"},
                                           {"NPC", "NPCs"},
                                           {"épée", "épées"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_rolls(str_format(test_arena, "{{let x = \"%s\"}}{{plural 3 (x)}}", cases[i][0]),
                     str_format(test_arena, "3 %s", cases[i][1]));
    assert_rolls("{{plural 3 gp}}", "3 gp");
}

static void a_language_chooses_among_the_forms_given(void **state) {
    (void)state;
    assert_rolls(in("de", "{{each 0 to 2 as n}}{{plural n Maus / Mäuse}};{{end}}"),
                 "0 Mäuse;1 Maus;2 Mäuse;");
    assert_rolls(in("fr", "{{each 0 to 2 as n}}{{plural n œil / yeux}};{{end}}"),
                 "0 œil;1 œil;2 yeux;");
    assert_rolls(
        in("pl",
           "{{each (0, 1, 2, 5, 12, 21, 22, 112) as n}}{{plural n kot / koty / kotów}};{{end}}"),
        "0 kotów;1 kot;2 koty;5 kotów;12 kotów;21 kotów;22 koty;112 kotów;");
    assert_refused("{{plural 2 a / b / c}}", "one or two forms");
}

static void a_helper_without_rules_warns_and_prints_digits(void **state) {
    (void)state;
    assert_string_equal(
        rolled_despite_warnings(in("de", "{{words 21}}\n{{ordinal 3}}\n{{cap a}} Eule\n"
                                         "{{plural 3 Eule}}\n{{plural words 2 Eule / Eulen}}")),
        "21\n3\n1 Eule\n3 Eule\n2 Eulen");
    assert_contains(test_messages(),
                    "zine.md:4: warning: Rollpress has no rules for numbers in words in 'de'");
    assert_contains(test_messages(),
                    "zine.md:5: warning: Rollpress has no rules for ordinals in 'de'");
    assert_contains(test_messages(),
                    "zine.md:6: warning: Rollpress has no rules for articles in 'de'");
    assert_contains(test_messages(),
                    "zine.md:7: warning: Rollpress has no rules for plurals in 'de'");
    assert_contains(test_messages(),
                    "zine.md:8: warning: Rollpress has no rules for numbers in words");
    assert_string_equal(rolled_despite_warnings(in("pl", "{{plural 5 kot / koty}}")), "5 koty");
    assert_contains(test_messages(), "a counted word has three forms in 'pl'");
}

static void a_condition_names_our_words_in_either_language(void **state) {
    (void)state;
    assert_rolls(
        in("de",
           "{{let c = draw card where suit is hearts and value is 12}}{{c: name}}, {{c: colour}}"
           "{{if c: suit is Herz}} 1{{end}}{{if c: suit is hearts}} 2{{end}}{{if c: suit is Pik}} "
           "3{{end}}"),
        "Herz-Dame, rot 1 2");
    assert_rolls(in("fr", "{{let rooms = dungeon 8}}{{(rooms where role is entrance) at 1: role}} "
                          "{{list 1 to 3 with or}}"),
                 "entrée 1, 2 ou 3");
}

static void an_included_game_has_its_own_language_or_the_zines(void **state) {
    (void)state;
    scratch_write("own/zine.md", "{{list 1 to 2}}\n");
    scratch_write("other/zine.md", in("en", "{{list 3 to 4}} {{words 5}}\n"));
    const char *text = test_rolled(in("de", "{{include own}}\n\n{{include other}}\n"));
    assert_contains(text, "1 und 2");
    assert_contains(text, "3 and 4 five");
}

static void names_may_have_accents(void **state) {
    (void)state;
    assert_rolls(
        "---\nparams: {größe: 2}\n---\n{{let e\u0301pe\u0301e = größe + 1}}{{épée}} {{Żółw as "
        "żółć}} "
        "{{żółć: Chef-d’œuvre}} {{Z\u0307o\u0301łw: Très-âgé}} {{upper „Straße“}} {{cap «été»}}\n\n"
        "{{hide}}\n## Żółw\n\n| d1 | Chef-d’œuvre | Très-âgé |\n|-|-|-|\n| 1 | a | b |\n{{end}}\n",
        "3 a, b a b STRASSE Été");
    assert_refused("{{let Épée = 1}}", "'Épée' cannot be a name");
}

static const char *typeset(const char *language, const char *markdown) {
    const Doc *doc = test_doc(str_format(test_arena, "language: %s", language), markdown);
    assert_non_null(doc);
    return doc_plain_text(test_arena, doc->root);
}

static void quotation_marks_follow_the_language(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"de", "\"Wie geht's, 'Hans'?\" Klaus' 10' Stab", "„Wie geht’s, ‚Hans‘?“ Klaus’ 10′ Stab"},
        {"de", "„Raum 3\" und \"*Raum* 4\", so 'ne »Tür«", "„Raum 3“ und „Raum 4“, so ’ne »Tür«"},
        {"de-CH", "\"Ja\"", "«Ja»"},
        {"fr", "\"C'est l'été !\" l'\"auberge\"",
         "«\u00A0C’est l’été !\u00A0» l’«\u00A0auberge\u00A0»"},
        {"fr", "Il dit \" oui \" et 'à l'école'.", "Il dit «\u00A0oui\u00A0» et “à l’école”."},
        {"es", "\"¿Qué es 'eso'?\"", "«¿Qué es “eso”?»"},
        {"it", "\"Un po' dell'800\", nel '900", "«Un po’ dell’800», nel ’900"},
        {"pt", "\"Sim\"", "«Sim»"},
        {"pt-BR", "\"Sim\"", "“Sim”"},
        {"nl", "\"Het is 's ochtends 'koud'\"", "“Het is ’s ochtends ‘koud’”"},
        {"pl", "\"Tak, 'żółw'\" i „nie\"", "„Tak, «żółw»” i „nie”"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(typeset(cases[i][0], cases[i][1]), cases[i][2]);
}

static void a_faulty_phrase_is_named_and_not_used(void **state) {
    (void)state;
    scratch_write("w.yaml", "and: '*&*'\nContens: Inhalt\nseed {seed}: Saat {Saat}\nor:\n");
    assert_string_equal(
        rolled_despite_warnings(in("de\nwords: w.yaml", "{{list 1 to 2}} {{list 1 to 2 with or}}")),
        "1 \\*\\&\\* 2 1 oder 2");
    assert_contains(
        test_messages(),
        "w.yaml:2: warning: Rollpress prints no phrase 'Contens'; did you mean 'Contents'?");
    assert_contains(
        test_messages(),
        "w.yaml:3: warning: the wording of 'seed {seed}' is not used: it must hold {seed}");
    assert_contains(test_messages(), "w.yaml:4: warning: the wording of 'or' is not used");
    assert_refused(in("de\nwords: none.yaml", ""), "zine.md:3: error: cannot read 'none.yaml'");
    scratch_write("list.yaml", "- und\n");
    assert_refused(in("de\nwords: list.yaml", ""),
                   "list.yaml:1: error: a file of words has a line for each");
}

static void a_language_without_words_warns(void **state) {
    (void)state;
    assert_rolls("---\nwords: 1200\nlang: yaml\n---\n{{words 2}}", "two");
    assert_string_equal(rolled_despite_warnings(in("fi", "{{list 1 to 2}}")), "1 and 2");
    assert_contains(test_messages(), "zine.md:2: warning: Rollpress has no words in 'fi'");
    assert_string_equal(rolled_despite_warnings(in("fi\nwords: {and: ja}", "{{list 1 to 2}}")),
                        "1 ja 2");
    assert_contains(test_messages(), "'fi' lacks ");
}

static void a_secret_door_is_secret_in_any_language(void **state) {
    (void)state;
    const Language *german = test_doc("language: de", "")->words;
    const Value *plan =
        value_from_yaml(test_arena, test_diag, (SrcLoc){"zine.md", 1},
                        "player: yes\nrooms:\n"
                        "- {number: 1, x: 0, y: 0, width: 3, height: 3, exits: [{kind: outside, "
                        "route: '1,3 1,4'}, {kind: geheim, to: 77, route: '3,1 5,1'}]}\n"
                        "- {number: 77, x: 6, y: 0, width: 3, height: 3}\n");
    ShownFigure shown = figure_shown(&(FigureSpace){test_arena, test_diag, .language = german},
                                     "dungeon", plan, NO_LOC);
    assert_string_equal(test_messages(), "");
    assert_int_equal(value_count(value_get(shown.data, "rooms")), 1);
}

RUN_TESTS(TEST(a_plural_goes_on_the_noun), TEST(a_language_chooses_among_the_forms_given),
          TEST(a_helper_without_rules_warns_and_prints_digits),
          TEST(a_condition_names_our_words_in_either_language),
          TEST(an_included_game_has_its_own_language_or_the_zines), TEST(names_may_have_accents),
          TEST(quotation_marks_follow_the_language), TEST(a_faulty_phrase_is_named_and_not_used),
          TEST(a_language_without_words_warns), TEST(a_secret_door_is_secret_in_any_language))
