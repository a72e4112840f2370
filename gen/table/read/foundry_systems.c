/* The words that Foundry's systems for fifth edition and for Pathfinder show for their enrichers.
 * A save or damage is rolled at the table, so its dice stay text. */
#include "table/read/foundry.h"

#include <ctype.h>

typedef struct {
    const char *code, *name, *ability;
} Trait;

static const Trait ABILITIES[] = {{"str", "Strength", NULL},
                                  {"dex", "Dexterity", NULL},
                                  {"con", "Constitution", NULL},
                                  {"int", "Intelligence", NULL},
                                  {"wis", "Wisdom", NULL},
                                  {"cha", "Charisma", NULL},
                                  {0}};
static const Trait SKILLS[] = {{"acr", "Acrobatics", "Dexterity"},
                               {"ani", "Animal Handling", "Wisdom"},
                               {"arc", "Arcana", "Intelligence"},
                               {"ath", "Athletics", "Strength"},
                               {"dec", "Deception", "Charisma"},
                               {"his", "History", "Intelligence"},
                               {"ins", "Insight", "Wisdom"},
                               {"itm", "Intimidation", "Charisma"},
                               {"inv", "Investigation", "Intelligence"},
                               {"med", "Medicine", "Wisdom"},
                               {"nat", "Nature", "Intelligence"},
                               {"prc", "Perception", "Wisdom"},
                               {"prf", "Performance", "Charisma"},
                               {"per", "Persuasion", "Charisma"},
                               {"rel", "Religion", "Intelligence"},
                               {"slt", "Sleight of Hand", "Dexterity"},
                               {"ste", "Stealth", "Dexterity"},
                               {"sur", "Survival", "Wisdom"},
                               {0}};

static const Trait *find_trait(Arena *arena, const Trait *traits, const char *word) {
    word = str_replace(arena, str_slug(arena, word), "-", "");
    for (; traits->code; traits++)
        if (str_eq(word, traits->code) ||
            str_eq(word, str_replace(arena, str_slug(arena, traits->name), "-", "")))
            return traits;
    return NULL;
}

static const char *capitalised(Arena *arena, const char *word) {
    char *copy = str_copy(arena, word);
    *copy = (char)toupper((unsigned char)*copy);
    return copy;
}

/* Splits `key=value` or a lone value at each `between` outside quotes and brackets. */
static Value *read_settings(Arena *arena, const char *text, char between, char equals) {
    Value *settings = value_new(arena, VALUE_LIST);
    while (*text) {
        size_t length = 0, key = strspn(text, ASCII_LOWER ASCII_UPPER);
        int depth = 0;
        for (bool quoted = false; text[length] && (quoted || depth || text[length] != between);
             length++) {
            quoted ^= text[length] == '"';
            depth += (text[length] == '[') - (text[length] == ']');
        }
        size_t skipped = key && key < length && text[key] == equals ? key + 1 : 0;
        const char *value =
            str_replace(arena, str_trim_n(arena, text + skipped, length - skipped), "\"", "");
        if (*value)
            VEC_PUSH(arena, &settings->entries,
                     (ValueEntry){skipped ? str_copy_n(arena, text, key) : "",
                                  value_from_text(arena, value)});
        text += length + (text[length] != '\0');
    }
    return settings;
}

static bool is_whole_number(const char *text) {
    return *text && !text[strspn(text, ASCII_DIGITS)];
}

typedef struct {
    const char *dc, *usual_ability;
    Strings abilities, skills;
    bool is_passive;
} Check;

static void add_to_check(Arena *arena, Check *check, const char *key, const char *word) {
    const Trait *ability = find_trait(arena, ABILITIES, word),
                *skill = find_trait(arena, SKILLS, word);
    const char *slug = str_slug(arena, word);
    if (str_eq(key, "dc") || is_whole_number(word)) {
        check->dc = word;
    } else if (str_eq(key, "passive") || str_eq(slug, "passive")) {
        check->is_passive = !str_eq(slug, "false");
    } else if (ability) {
        VEC_PUSH(arena, &check->abilities, ability->name);
    } else if (skill) {
        VEC_PUSH(arena, &check->skills, skill->name);
        check->usual_ability = !check->usual_ability || str_eq(check->usual_ability, skill->ability)
                                   ? skill->ability
                                   : "";
    } else if (!str_eq(key, "format") &&
               !str_in_list(slug, (const char *const[]){"dc", "long", "short", "", NULL})) {
        VEC_PUSH(arena, &check->skills, word);
    }
}

/* "DC 15 Wisdom (Perception)". Only the long format says "check", as authors write it otherwise. */
static const char *check_words(Arena *arena, const Value *settings, const char *command) {
    Check check = {0};
    bool is_long = false, is_save = str_eq(command, "save") || str_eq(command, "concentration");
    for (size_t i = 0; i < value_count(settings); i++) {
        ValueEntry setting = settings->entries.items[i];
        Strings choices = str_split(arena, setting.value->text, '/');
        is_long |= str_eq(setting.value->text, "long");
        for (size_t j = 0; j < choices.count; j++)
            add_to_check(arena, &check, setting.key, choices.items[j]);
    }
    const char *skills = str_join(arena, &check.skills, " or ");
    const char *what = check.abilities.count ? str_join(arena, &check.abilities, " or ")
                       : str_eq(command, "concentration") ? "Concentration"
                       : check.usual_ability              ? check.usual_ability
                                                          : "";
    if (*skills)
        what = *what ? str_format(arena, "%s (%s)", what, skills) : skills;
    if (!*what || (check.dc && !is_whole_number(check.dc)))
        return NULL;
    if (check.is_passive && is_long && check.dc)
        return str_format(arena, "passive %s score of %s or higher", what, check.dc);
    return str_format(arena, "%s%s%s%s", check.dc ? str_format(arena, "DC %s ", check.dc) : "",
                      check.is_passive ? "passive " : "", what,
                      !is_long  ? ""
                      : is_save ? " saving throw"
                                : " check");
}

/* Rounded down, as stat blocks give it; NULL if the odds are unknown. */
static const char *average_of(Arena *arena, const char *formula) {
    DieName die = foundry_die(arena, formula);
    DiceOdds odds;
    if (!die.dice || !dice_odds(arena, die.dice, &odds))
        return NULL;
    double mean = dice_mean(&odds);
    return mean < 0 || mean > INT32_MAX ? NULL : str_format(arena, "%d", (int)mean);
}

static const char *damage_words(Arena *arena, const char *text, bool has_average, bool heals) {
    static const char *const formats[] = {"average", "long", "short", "extended", NULL};
    const Value *settings = read_settings(arena, text, ' ', '=');
    Strings terms = {0}, kinds = {0};
    for (size_t i = 0; i < value_count(settings); i++) {
        const char *key = settings->entries.items[i].key, *word = value_at(settings, i)->text;
        if (str_eq(key, "formula") || (!*key && strpbrk(word, ASCII_DIGITS "+-*()")))
            VEC_PUSH(arena, &terms, word);
        else if (str_eq(word, "temp") || str_eq(word, "temphp"))
            VEC_PUSH(arena, &kinds, "temporary hit points");
        else if (str_eq(key, "type") || (!*key && !str_in_list(word, formats)))
            VEC_PUSH(arena, &kinds, str_replace(arena, word, "/", " or "));
    }
    if (!terms.count)
        return NULL;
    const char *formula = str_join(arena, &terms, " "),
               *given = value_text(settings, "average", "");
    const char *average = is_whole_number(given) ? given
                          : has_average          ? average_of(arena, formula)
                                                 : NULL;
    const char *kind = kinds.count ? str_join(arena, &kinds, " or ") : heals ? "healing" : "";
    return str_trim(arena, average ? str_format(arena, "%s (%s) %s", average, formula, kind)
                                   : str_format(arena, "%s %s", formula, kind));
}

static const char *all_damage_words(Arena *arena, const char *text, bool heals) {
    Strings parts = str_split(arena, text, '&');
    bool is_extended = strstr(text, "extended");
    bool has_average = (strstr(text, "average") || is_extended) && !strstr(text, "average=false");
    for (size_t i = 0; i < parts.count; i++)
        if (!(parts.items[i] = damage_words(arena, parts.items[i], has_average, heals)))
            return NULL;
    return str_format(arena, "%s%s%s", is_extended && !heals ? "Hit: " : "",
                      str_join(arena, &parts, " plus "),
                      !heals && (is_extended || strstr(text, "long")) ? " damage" : "");
}

const char *foundry_command_words(Arena *arena, const char *command, const char *settings) {
    static const char *const checks[] = {"check", "skill", "tool", "save", "concentration", NULL};
    if (strchr(settings, '@') || strstr(settings, "activity="))
        return NULL;
    const Value *read = read_settings(arena, settings, ' ', '=');
    if (str_in_list(command, checks))
        return check_words(arena, read, command);
    if (str_eq(command, "damage") || str_eq(command, "heal") || str_eq(command, "healing"))
        return all_damage_words(arena, settings, *command == 'h');
    const char *bonus = value_text(read, "formula", value_text(read, "", ""));
    if (str_eq(command, "attack") && is_whole_number(bonus + (*bonus == '+' || *bonus == '-')))
        return str_format(arena, "%s%s", isdigit((unsigned char)*bonus) ? "+" : "", bonus);
    return (str_eq(command, "award") || str_eq(command, "item")) && *settings ? settings : NULL;
}

/* "(2d6+4)[persistent,fire],1d4[cold]" */
static const char *typed_damage_words(Arena *arena, const char *text) {
    const Value *parts = read_settings(arena, text, ',', '\0');
    Strings all = {0};
    for (size_t i = 0; i < value_count(parts); i++) {
        const char *part = value_at(parts, i)->text;
        size_t length = strcspn(part, "[");
        bool is_wrapped = *part == '(' && length && strcspn(part, ")") == length - 1;
        char *kinds = str_copy(arena, part + length);
        for (char *c = kinds; (c = strpbrk(c, "[],"));)
            *c = ' ';
        VEC_PUSH(arena, &all,
                 str_trim(arena, str_format(arena, "%.*s%s", (int)length - 2 * is_wrapped,
                                            part + is_wrapped, kinds)));
    }
    return str_join(arena, &all, " + ");
}

const char *foundry_button_words(Arena *arena, const char *kind, const char *settings) {
    const Value *read = read_settings(arena, settings, '|', ':');
    const char *type = value_text(read, "type", value_text(read, "", NULL));
    if (!type || strchr(settings, '@'))
        return NULL;
    if (str_eq(kind, "Damage"))
        return typed_damage_words(arena, type);
    const char *distance = value_text(read, "distance", ""), *dc = value_text(read, "dc", NULL);
    if (str_eq(kind, "Template") && is_whole_number(distance))
        return str_format(arena, "%s-foot %s", distance, type);
    if (!str_eq(kind, "Check") || (dc && !is_whole_number(dc)))
        return NULL;
    bool is_basic = strstr(settings, "|basic") && !str_eq(value_text(read, "basic", ""), "false");
    return str_format(
        arena, "%s%s%s", dc ? str_format(arena, "DC %s ", dc) : "", is_basic ? "basic " : "",
        capitalised(arena, str_replace(arena, str_replace(arena, type, "-", " "), ",", " or ")));
}

const char *foundry_reference_words(Arena *arena, const char *settings) {
    const Value *read = read_settings(arena, settings, ' ', '=');
    Strings words = {0};
    for (size_t i = 0; i < value_count(read); i++)
        if (!str_eq(read->entries.items[i].key, "apply"))
            VEC_PUSH(arena, &words, value_at(read, i)->text);
    const char *name = str_join(arena, &words, " ");
    const Trait *trait = find_trait(arena, ABILITIES, name);
    trait = trait ? trait : find_trait(arena, SKILLS, name);
    Buf spaced = {.arena = arena};
    for (const char *c = name; *c; c++) {
        if (c > name && isupper((unsigned char)*c) && islower((unsigned char)c[-1]))
            buf_add_char(&spaced, ' ');
        buf_add_char(&spaced, *c);
    }
    return trait ? trait->name : capitalised(arena, buf_text(&spaced));
}
