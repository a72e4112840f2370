#include "support/testing.h"

#include "base/bounds.h"

#include <ctype.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

Arena *test_arena;
Diag *test_diag;
static char *scratch_folder;

int test_set_up(void **state) {
    (void)state;
    test_arena = arena_new();
    test_diag = NEW(test_arena, Diag);
    test_diag->arena = test_arena;
    scratch_folder = NULL;
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int test_tear_down(void **state) {
    (void)state;
    if (scratch_folder)
        nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(test_arena);
    return 0;
}

void test_check_contains(const char *text, const char *part, bool wanted, const char *file,
                         int line) {
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "expected %s\"%s\" in:\n%.4000s\n", wanted ? "" : "no ", part,
            text ? text : "NULL");
    _fail(file, line);
}

const char *test_messages(void) {
    return diag_text(test_arena, test_diag);
}

int test_seeds(int wanted) {
    return UNDER_SANITIZER ? (wanted + 49) / 50 : wanted;
}

const char *text_repeated(const char *text, int times) {
    Buf all = {.arena = test_arena};
    while (times--)
        buf_add(&all, text);
    return buf_text(&all);
}

const char *text_after(const char *text, const char *part) {
    assert_contains(text, part);
    return strstr(text, part) + strlen(part);
}

const char *scratch_path(const char *name) {
    if (!scratch_folder) {
        const char *parent = getenv("TMPDIR");
        scratch_folder =
            str_format(test_arena, "%s/rollpress-test-XXXXXX", parent && *parent ? parent : "/tmp");
        assert_non_null(mkdtemp(scratch_folder));
    }
    return path_join(test_arena, scratch_folder, name);
}

const char *scratch_write_bytes(const char *name, Bytes bytes) {
    const char *path = scratch_path(name);
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
        mkdir(str_copy_n(test_arena, path, (size_t)(slash - path)), 0777);
    remove(path); /* it may be a link */
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(!bytes.size || fwrite(bytes.data, bytes.size, 1, file) == 1);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, (Bytes){text, strlen(text)});
}

const char *scratch_read(const char *name) {
    const char *why = NULL;
    Bytes bytes = host_read(&DISK, test_arena, scratch_path(name), MAX_FILE_BYTES, &why);
    if (!bytes.data)
        fail_msg("cannot read %s: %s", name, why);
    return bytes.data;
}

bool scratch_has(const char *name) {
    return access(scratch_path(name), F_OK) == 0;
}

/* Both at once, since a child that has filled one pipe writes no more to the other. */
static void read_to_end(int out, int err, Buf texts[2]) {
    struct pollfd pipes[] = {{.fd = out, .events = POLLIN}, {.fd = err, .events = POLLIN}};
    while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
        assert_true(poll(pipes, 2, -1) > 0);
        for (int i = 0; i < 2; i++) {
            if (!pipes[i].revents)
                continue;
            char block[1 << 16];
            ssize_t size = read(pipes[i].fd, block, sizeof block);
            if (size > 0) {
                buf_add_n(&texts[i], block, (size_t)size);
            } else {
                close(pipes[i].fd);
                pipes[i].fd = -1;
            }
        }
    }
}

static Run spawn(const char *folder, char **arguments) {
    int out[2] = {0}, err[2] = {0}, status;
    assert_true(pipe(out) == 0 && pipe(err) == 0);
    pid_t child = fork();
    if (child == 0) {
        int nothing = open("/dev/null", O_RDONLY);
        dup2(nothing, STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(err[1], STDERR_FILENO);
        const int spare[] = {nothing, out[0], out[1], err[0], err[1]};
        for (size_t i = 0; i < COUNT_OF(spare); i++)
            close(spare[i]);
        if (chdir(folder) == 0)
            execv(arguments[0], arguments);
        _exit(127);
    }
    assert_true(child > 0);
    close(out[1]);
    close(err[1]);
    Buf texts[] = {{.arena = test_arena}, {.arena = test_arena}};
    read_to_end(out[0], err[0], texts);
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 buf_text(&texts[0]), buf_text(&texts[1])};
}

static Run run_command(const char *command) {
    char self[PATH_MAX], checkout[PATH_MAX];
    assert_non_null(realpath("/proc/self/exe", self));
    assert_non_null(getcwd(checkout, sizeof checkout));
    char *script = str_format(test_arena, "export PATH=\"$1:$PATH\" CHECKOUT=\"$2\"\n%s", command);
    char *arguments[] = {
        "/bin/sh", "-c", script, "sh", (char *)path_join(test_arena, self, "../../bin"),
        checkout,  NULL};
    Run result = spawn(scratch_path("."), arguments);
    /* A sanitizer exits with 1, as a refusal does, so its report must be looked for. */
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error:");
    return result;
}

Run run(const char *format, ...) {
    Buf command = {.arena = test_arena};
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(&command, format, arguments);
    va_end(arguments);
    return run_command(command.text);
}

static Run run_expecting(int status, const char *format, va_list arguments) {
    Buf command = {.arena = test_arena};
    buf_vformat(&command, format, arguments);
    Run result = run_command(command.text);
    if (result.status != status)
        fail_msg("`%s` exited with %d:\n%.900s", command.text, result.status, result.err);
    return result;
}

const char *run_ok(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run result = run_expecting(0, format, arguments);
    va_end(arguments);
    return result.out;
}

const char *run_err(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run result = run_expecting(status, format, arguments);
    va_end(arguments);
    return result.err;
}

const char *pdf_text(const char *name) {
    Buf text = {.arena = test_arena};
    for (const char *c = run_ok("pdftotext -raw '%s' -", name); *c; c++) {
        if (!isspace((unsigned char)*c))
            buf_add_char(&text, *c);
        else if (!isspace((unsigned char)c[1]))
            buf_add_char(&text, ' ');
    }
    return buf_text(&text);
}

int pdf_page_count(const char *name) {
    return (int)strtoll(run_ok("qpdf --show-npages '%s'", name), NULL, 10);
}
