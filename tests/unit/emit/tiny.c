#include "tiny.h"

#include <string.h>

#include "catalog/read/top.h"

mon_catalog load(const char *text)
{
    mon_catalog catalog;
    mon_error error = {0};
    bool ok = mon_catalog_parse(&arena, bytes_of(text), "catalog.yaml", &(mon_catalog_options){0},
                                &catalog, &error);
    ck_assert_msg(ok, "line %d: %s", error.mark.line, error.message);
    return catalog;
}

void assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.1500s", part, text);
}
