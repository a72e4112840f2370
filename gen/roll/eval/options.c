#include "roll/eval/eval.h"

RollOptions instance_options(Arena *arena, const Instance *instance, size_t roll) {
    (void)arena, (void)instance, (void)roll;
    return (RollOptions){0};
}
