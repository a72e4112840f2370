#include "roll/generator/generator.h"

const Generator *generator_find(const char *name) {
    static const Generator generators[] = {
        {.name = "dungeon", .run = generator_dungeon},
        {.name = "geomorph", .run = generator_geomorph},
        {.name = "deal", .run = generator_deal},
        {.name = "underworld", .run = generator_underworld, .yields = true},
        {.name = "region", .run = generator_region, .yields = true, .list_argument = 4},
    };
    for (size_t i = 0; i < COUNT_OF(generators); i++)
        if (str_eq(name, generators[i].name))
            return &generators[i];
    return NULL;
}

bool generator_is_first(const char *name) {
    const Generator *generator = generator_find(name);
    return generator && !generator->yields;
}
