#include "os/scratch_file.h"

#include <assert.h>

#include "base/text.h"
#include "os/request.h"

static void create(mon_scratch_file *file)
{
    char folder[4096];
    size_t length = sizeof folder;
    file->state = MON_SCRATCH_REFUSED;
    if (uv_os_tmpdir(folder, &length) < 0)
        return;
    mon_arena scratch = {0};
    uv_fs_t request, removal;
    file->handle = uv_fs_mkstemp(
        NULL, &request, mon_text_format(&scratch, "%s/monster-assets-XXXXXX", folder), NULL);
    if (file->handle >= 0) {
        file->state = MON_SCRATCH_OPEN;
        MON_FS(&removal, unlink, request.path);
    }
    uv_fs_req_cleanup(&request);
    mon_arena_free(&scratch);
}

bool mon_scratch_file_append(mon_scratch_file *file, mon_bytes bytes)
{
    assert(bytes.size <= MON_MAX_TRANSFER);
    if (file->state == MON_SCRATCH_UNUSED)
        create(file);
    uv_fs_t request;
    uv_buf_t whole = uv_buf_init((char *)bytes.data, (unsigned)bytes.size);
    if (file->state != MON_SCRATCH_OPEN ||
        MON_FS(&request, write, file->handle, &whole, 1, file->size) != (int)bytes.size)
        return false;
    file->size += (int64_t)bytes.size;
    return true;
}

void mon_scratch_file_read(const mon_scratch_file *file, int64_t offset, void *into, size_t size)
{
    uv_fs_t request;
    uv_buf_t whole = uv_buf_init(into, (unsigned)size);
    if (MON_FS(&request, read, file->handle, &whole, 1, offset) != (int)size)
        mon_allocated(NULL);
}

void mon_scratch_file_close(mon_scratch_file *file)
{
    uv_fs_t request;
    if (file->state == MON_SCRATCH_OPEN)
        MON_FS(&request, close, file->handle);
    *file = (mon_scratch_file){0};
}
