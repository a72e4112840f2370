#include "roll/generator.h"

#include "roll/generator_map.h"

extern const Generator GENERATOR_DEAL;

const Generator *generator_find(const char *name) {
    static const Generator dungeon = {"dungeon", generator_dungeon},
                           geomorph = {"geomorph", generator_geomorph};
    static const Generator *const generators[] = {&dungeon, &geomorph, &GENERATOR_DEAL};
    for (size_t i = 0; i < COUNT_OF(generators); i++)
        if (str_eq(name, generators[i]->name))
            return generators[i];
    return NULL;
}
