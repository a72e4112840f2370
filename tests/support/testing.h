/* testing.h - what every test needs: cmocka, an arena, scratch files, and running programs. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include "cli/disk.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Fresh for each test. */
extern Arena *test_arena;
extern Diag *test_diag;

int test_set_up(void **state);
int test_tear_down(void **state);

#define TEST(function) cmocka_unit_test_setup_teardown(function, test_set_up, test_tear_down)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }

#define assert_contains(text, part) test_check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_check_contains(text, part, false, __FILE__, __LINE__)
void test_check_contains(const char *text, const char *part, bool wanted, const char *file,
                         int line);

/* cmocka 1.1.5 does not tell the analyser that a failed assertion never returns. */
#ifdef __clang_analyzer__
__attribute__((noreturn)) void test_stop(void);
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : test_stop())
#undef assert_true
#define assert_true(condition) ((condition) ? (void)0 : test_stop())
#undef fail
#define fail() test_stop()
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNDER_SANITIZER true
#else
#define UNDER_SANITIZER false
#endif

/* Everything in test_diag so far. */
const char *test_messages(void);
/* How many seeds a property test tries: `wanted`, or a fiftieth of it under a sanitizer. */
int test_seeds(int wanted);

const char *text_repeated(const char *text, int times);
/* What follows the first `part`. Fails the test if there is none. */
const char *text_after(const char *text, const char *part);

/* A path in this test's own folder, which is removed afterwards. */
const char *scratch_path(const char *name);
/* Writes the file, making folders as needed, and returns its path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, Bytes bytes);
/* Fails the test if the file cannot be read. */
const char *scratch_read(const char *name);
bool scratch_has(const char *name);

typedef struct {
    int status; /* 128 and the signal's number if it was killed */
    const char *out, *err;
} Run;

/* Runs a shell command in the scratch folder, with this build's rollpress first on PATH and the
 * checkout in $CHECKOUT. */
PRINTF_LIKE(1) Run run(const char *format, ...);
/* The same, failing the test unless it exits with 0; returns standard output. */
PRINTF_LIKE(1) const char *run_ok(const char *format, ...);
/* The same, failing the test unless it exits with `status`; returns standard error. */
PRINTF_LIKE(2) const char *run_err(int status, const char *format, ...);

/* The text of a PDF in the scratch folder, in painting order, each run of white space one space. */
const char *pdf_text(const char *name);
int pdf_page_count(const char *name);

#endif
