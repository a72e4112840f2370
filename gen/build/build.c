#include "build/build.h"

#include "build/project.h"

Build build_files(Arena *arena, Diag *diag, const BuildRequest *request) {
    Project project;
    if (!request_check(diag, request))
        return (Build){0};
    if (!project_open(arena, diag, request, &project))
        return (Build){.read = project_files(arena, &project, NULL)};
    return project_build(arena, diag, &project, request->roll.seed, project.name);
}
