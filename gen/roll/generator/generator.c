#include "roll/generator/generator.h"

const Generator *generator_find(const char *name) {
    static const Generator generators[] = {
        {.name = "dungeon", .run = generator_dungeon},
        {.name = "geomorph", .run = generator_geomorph},
        {.name = "deal", .run = generator_deal},
        {.name = "underworld", .run = generator_underworld, .yields = true},
    };
    for (size_t i = 0; i < COUNT_OF(generators); i++)
        if (str_eq(name, generators[i].name))
            return &generators[i];
    return NULL;
}
