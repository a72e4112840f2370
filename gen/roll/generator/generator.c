#include "roll/generator/generator.h"

const Generator *generator_find(const char *name) {
    static const Generator generators[] = {
        {"dungeon", generator_dungeon}, {"geomorph", generator_geomorph}, {"deal", generator_deal}};
    for (size_t i = 0; i < COUNT_OF(generators); i++)
        if (str_eq(name, generators[i].name))
            return &generators[i];
    return NULL;
}
