/* reply.h - the parts of protocol.ts that several results share, as JSON. */
#ifndef STUDIO_BINDING_REPLY_H
#define STUDIO_BINDING_REPLY_H

#include "build/project.h"
#include "studio/binding/call.h"

/* Null for NULL. Text that was cut within a character loses all but its ASCII. */
json_t *reply_text(const char *text);
json_t *reply_texts(const Strings *texts);
/* Null if it has no file. */
json_t *reply_place(SrcLoc loc);
json_t *reply_params(const Params *params);
/* Those that are the user's files, each once. */
json_t *reply_paths(Arena *arena, const Host *host, const Strings *paths);

/* The bytes must last until the next call. */
json_t *reply_blob(Call *call, Bytes bytes);
json_t *reply_record(Call *call, const Project *project, const Record *record);
json_t *reply_named_bytes(Call *call, const BuiltFile *file);

#endif
