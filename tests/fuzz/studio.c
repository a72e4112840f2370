/* The input is the Studio's calls, one a line as a name and its JSON; then zine.md; then a file to
 * import or a record. Every reply must be JSON. */
#include "fuzz/fuzz.h"

#include "fuzz/files.h"
#include "studio/binding/binding.h"
#include "studio/binding/call.h"

#include <assert.h>
#include <jansson.h>

#define MOST_CALLS 6

/* Every call lists the store afresh, so it holds only what the seeds need. */
static void bundle(Arena *arena, const char *folder, const char *prefix) {
    const Host *host = &files()->host;
    folder = path_join(arena, DATA_PREFIX, folder);
    Strings names = host_list(host, arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *why, *path = path_join(arena, folder, names.items[i]);
        Bytes bytes = host_read(host, arena, path, MAX_FILE_BYTES, &why);
        if (bytes.data && str_starts(names.items[i], prefix))
            studio_put_bundled(path + strlen(DATA_PREFIX), bytes.data, bytes.size);
    }
}

static void open_studio(Arena *arena) {
    static const char *const wanted[][2] = {{"fonts", ""},
                                            {"templates", ""},
                                            {"templates/html", ""},
                                            {"templates/html/controls", ""},
                                            {"templates/starter", ""},
                                            {"templates/themes", "clean"},
                                            {"templates/themes", "gothic"},
                                            {"templates/vendors", "lulu"}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        bundle(arena, wanted[i][0], wanted[i][1]);
}

static void call(const char *name, const char *request) {
    json_t *reply = json_loads(studio_call(name, request), 0, NULL);
    assert(json_object_get(reply, "result") && json_is_array(json_object_get(reply, "messages")));
    json_decref(reply);
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    (void)diag;
    static bool is_open;
    if (!is_open)
        open_studio(arena);
    is_open = true;
    Strings calls = str_split(arena, files_take(arena, &text), '\n');
    const char *zine = files_take(arena, &text);
    studio_put_file("zine.md", zine, strlen(zine));
    studio_put_file("other.txt", text, strlen(text));
    studio_put_file("saved.json", text, strlen(text));
    for (size_t i = 0; i < MIN(calls.count, MOST_CALLS); i++) {
        const char *line = calls.items[i], *request = strchr(line, ' ');
        if (request)
            call(str_copy_n(arena, line, (size_t)(request - line)), request);
    }
    /* So that no input depends on the one before. */
    previewing_forget();
    building_forget_run();
}
