#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "os/staging.h"
#include "os/threads.h"
#include "scratch.h"
#include "suite.h"

static mon_staging *staging;
static mon_error error;

static void begin(void)
{
    staging = mon_staging_new();
}

static void end(void)
{
    mon_staging_free(staging);
    staging = NULL;
}

static bool stage(const char *path, const char *text)
{
    return mon_staging_write(staging, path, (mon_bytes){text, strlen(text)}, &error);
}

static void assert_refused(const char *path, const char *cause)
{
    ck_assert(!stage(path, "new"));
    ck_assert_int_eq(error.kind, MON_ERROR_WRITE);
    ck_assert_str_eq(error.file, path);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
}

START_TEST(outputs_appear_only_on_commit)
{
    scratch_write("header", "old");
    ck_assert(stage("header", "new") && stage("a/b/sheet", ""));
    ck_assert_str_eq(scratch_read("header"), "old");
    ck_assert(mon_staging_commit(staging, &error));
    end();
    ck_assert_str_eq(scratch_read("header"), "new");
    ck_assert_str_eq(scratch_read("a/b/sheet"), "");
    ck_assert_int_eq(scratch_entry_count("."), 2);
}
END_TEST

START_TEST(an_abandoned_job_leaves_no_trace)
{
    scratch_write("header", "old");
    scratch_folder("kept");
    ck_assert(stage("header", "new") && stage("kept/a/b/sheet", "new"));
    end();
    ck_assert_str_eq(scratch_read("header"), "old");
    ck_assert_int_eq(scratch_entry_count("."), 2);
    ck_assert_int_eq(scratch_entry_count("kept"), 0);
}
END_TEST

START_TEST(links_are_written_through)
{
    scratch_folder("game");
    scratch_folder("out");
    scratch_write("game/header", "old");
    scratch_link("out/header", "../game/header");
    scratch_link("out/dangling", "../game/sheet");
    ck_assert(stage("out/header", "one") && stage("out/dangling", "two"));
    ck_assert(mon_staging_commit(staging, &error));
    ck_assert_str_eq(scratch_read("game/header"), "one");
    ck_assert_str_eq(scratch_read("game/sheet"), "two");
}
END_TEST

START_TEST(a_replaced_file_keeps_its_permissions)
{
    scratch_write("header", "old");
    ck_assert_int_eq(chmod("header", 0760), 0);
    ck_assert(stage("header", "new") && mon_staging_commit(staging, &error));
    struct stat status;
    ck_assert_int_eq(stat("header", &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0760);
}
END_TEST

START_TEST(what_is_in_the_way_is_named_before_the_commit)
{
    scratch_folder("folder");
    scratch_write("file", "old");
    scratch_link("loop", "loop");
    ck_assert_int_eq(chmod("file", 0444), 0);
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    assert_refused("folder", "a folder");
    assert_refused("file", "read-only");
    assert_refused("file/a/sheet", "file is not a folder");
    assert_refused("pipe", "a pipe");
    assert_refused("loop", "symbolic links");
}
END_TEST

START_TEST(outputs_that_block_each_other_change_nothing)
{
    scratch_write("header", "old");
    ck_assert(stage("header", "new") && stage("out", "new") && stage("out/sheet", "new"));
    ck_assert(!mon_staging_commit(staging, &error));
    end();
    ck_assert_str_eq(scratch_read("header"), "old");
    ck_assert_int_eq(scratch_entry_count("."), 1);
}
END_TEST

START_TEST(a_write_that_stops_short_fails_and_is_removed)
{
    // Check logs to a file of its own, which has to fit under the limit.
    enum { LIMIT = 1 << 16 };
    static const char large[LIMIT + 1];
    scratch_limit_file_size(LIMIT);
    bool written = mon_staging_write(staging, "sheet", (mon_bytes){large, sizeof large}, &error);
    scratch_limit_file_size(-1);
    ck_assert(!written);
    ck_assert_int_eq(error.kind, MON_ERROR_WRITE);
    ck_assert_int_eq(scratch_entry_count("."), 0);
}
END_TEST

static bool stage_numbered(void *context, size_t index, mon_error *task_error)
{
    char path[32];
    snprintf(path, sizeof path, "a/b/%zu", index);
    return mon_staging_write(context, path, (mon_bytes){path, strlen(path)}, task_error);
}

START_TEST(threads_share_one_staging)
{
    ck_assert(mon_parallel_for(100, 8, stage_numbered, staging, &error));
    ck_assert(mon_staging_commit(staging, &error));
    ck_assert_int_eq(scratch_entry_count("a/b"), 100);
    ck_assert_str_eq(scratch_read("a/b/57"), "a/b/57");
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("staging");
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, outputs_appear_only_on_commit);
    tcase_add_test(tests, an_abandoned_job_leaves_no_trace);
    tcase_add_test(tests, links_are_written_through);
    tcase_add_test(tests, a_replaced_file_keeps_its_permissions);
    tcase_add_test(tests, what_is_in_the_way_is_named_before_the_commit);
    tcase_add_test(tests, outputs_that_block_each_other_change_nothing);
    tcase_add_test(tests, a_write_that_stops_short_fails_and_is_removed);
    tcase_add_test(tests, threads_share_one_staging);
    Suite *suite = suite_create("staging");
    suite_add_tcase(suite, tests);
    return suite;
}
