// Reads one asset from a manifest as `sync` writes it, a field to a line. That spares a game a YAML
// library, and this needs no more than libc.
#include <float.h>
#include <string.h>

#include "compositor/state.h"

enum { MAX_FRAMES = 256 };

static bool ends_word(char c)
{
    return strchr("\",]\r\n", c) != NULL; // and the NUL
}

static bool says(const char *text, const char *word)
{
    text += *text == '"';
    return strncmp(text, word, strlen(word)) == 0 && ends_word(text[strlen(word)]);
}

// NULL after the last.
static const char *next_line(const char *line)
{
    line = strchr(line, '\n');
    return line ? line + 1 : NULL;
}

static const char *find_entry(const char *line, const char *id)
{
    static const char start[] = "- id: ";
    while (line && !(strncmp(line, start, strlen(start)) == 0 && says(line + strlen(start), id)))
        line = next_line(line);
    return line;
}

// "" if the entry lacks the key.
static const char *value_of(const char *entry, const char *key)
{
    size_t length = strlen(key);
    for (const char *line = next_line(entry); line && strncmp(line, "  ", 2) == 0;
         line = next_line(line))
        if (strncmp(line + 2, key, length) == 0 && strncmp(line + 2 + length, ": ", 2) == 0)
            return line + 2 + length + 2;
    return "";
}

// strtod() would follow the game's locale. Gives -1 for what is not a number from 0.
static double number_at(const char *text)
{
    double digits = 0, scale = 1;
    const char *at = text;
    for (bool past_point = false; (*at >= '0' && *at <= '9') || (*at == '.' && !past_point); at++) {
        scale *= past_point ? 10 : 1;
        past_point |= *at == '.';
        digits = *at == '.' ? digits : digits * 10 + (*at - '0');
    }
    double exponent = *at == 'e' && (at[1] == '-' || at[1] == '+') ? number_at(at + 2) : -1;
    // The last bit of pow() differs from one C library to the next.
    for (int i = 0; i < exponent && i <= DBL_MAX_10_EXP; i++)
        *(at[1] == '-' ? &scale : &digits) *= 10;
    return exponent >= 0 || (at > text && ends_word(*at)) ? digits / scale : -1;
}

static int whole_of(const char *entry, const char *key)
{
    double number = number_at(value_of(entry, key));
    return number <= MON_MAX_SURFACE_SIDE ? (int)number : -1;
}

// Gives `count` for none.
static int choice_at(const char *text, const char *const *names, int count)
{
    int choice = 0;
    while (choice < count && !says(text, names[choice]))
        choice++;
    return choice;
}

// The item of "[a, b]" that follows the bracket or the item at `at`; or NULL.
static const char *next_item(const char *at)
{
    if (*at == '[')
        return at + 1;
    at += strcspn(at, ",]\n");
    return *at == ',' && at[1] == ' ' ? at + 2 : NULL;
}

static bool read_directions(const char *entry, mon_sheet_desc *sheet)
{
    static const char *const names[] = {"s", "sw", "w", "nw", "n", "ne", "e", "se"};
    for (const char *at = next_item(value_of(entry, "directions")); at; at = next_item(at)) {
        int point = choice_at(at, names, 8);
        if (point == 8 || sheet->directions == 8)
            return false;
        sheet->compass[sheet->directions++] = (uint8_t)point;
    }
    return true;
}

mon_status mon_sheet_reload_from_manifest(mon_compositor *compositor, int asset,
                                          const char *manifest, const void *rgba, int width,
                                          int height, int stride_bytes)
{
    static const char *const layouts[] = {"column", "row", "grid", "wrap"};
    if (!compositor || !manifest)
        return MON_BAD_ARGUMENT;
    const mon_sheet_desc *old = mon_sheet_desc_of(compositor, asset);
    const char *entry = old && old->id ? find_entry(manifest, old->id) : NULL;
    if (!entry)
        return MON_NOT_FOUND;
    mon_sheet_desc sheet = {.layout = choice_at(value_of(entry, "layout"), layouts, 4),
                            .frame_width = whole_of(entry, "frame_width"),
                            .frame_height = whole_of(entry, "frame_height"),
                            .pivot_x = whole_of(entry, "pivot_x"),
                            .pivot_y = whole_of(entry, "pivot_y"),
                            .frames = whole_of(entry, "frames"),
                            .loop = says(value_of(entry, "loop"), "true"),
                            .fps = number_at(value_of(entry, "fps"))};
    double durations_ms[MAX_FRAMES];
    int count = 0;
    for (const char *at = next_item(value_of(entry, "durations_ms")); at && count < MAX_FRAMES;
         at = next_item(at))
        durations_ms[count++] = number_at(at);
    if (!read_directions(entry, &sheet) || sheet.pivot_x < 0 || sheet.pivot_y < 0 ||
        !(sheet.fps > 0) || (count && count != sheet.frames))
        return MON_BAD_ARGUMENT;
    if (sheet.layout == MON_SHEET_WRAP &&
        (int64_t)whole_of(entry, "columns") * sheet.frame_width != width)
        return MON_BAD_ARGUMENT;
    return mon_sheet_reload(compositor, asset, &sheet, count ? durations_ms : NULL, rgba, width,
                            height, stride_bytes);
}
