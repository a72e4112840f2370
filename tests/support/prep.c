#include "support/prep.h"

#include "roll/record/record.h"

const Instance *prep_saved(Arena *arena, const Instance *instance) {
    Record read = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    Bytes json = record_write(arena, &(Record){.instance = instance});
    assert_true(record_read(arena, test_diag, "saved.json", json, &read));
    return read.instance;
}

const Instance *prep_try(const Instance *earlier, const char *text, RollRequest request) {
    const Source *source = test_source(text);
    if (!source)
        print_error("%s", test_messages());
    assert_non_null(source);
    request.earlier = earlier ? prep_saved(test_arena, earlier) : NULL;
    return instance_roll(test_arena, test_diag, source, &request);
}

const Instance *prep_next(const Instance *earlier, const char *text, RollRequest request) {
    const Instance *instance = prep_try(earlier, text, request);
    if (!instance)
        print_error("%s", test_messages());
    assert_non_null(instance);
    return instance;
}

const char *prep_said(void) {
    const char *messages = test_messages();
    *test_diag = (Diag){.arena = test_arena};
    return messages;
}

RollRequest prep_change(Change change) {
    RollRequest request = {0};
    VEC_PUSH(test_arena, &request.changes, change);
    return request;
}

const char *prep_referee(const Instance *instance) {
    return test_edition(instance, EDITION_GM, FORM_FULL);
}

const char *prep_players(const Instance *instance) {
    return test_edition(instance, EDITION_PLAYER, FORM_FULL);
}
