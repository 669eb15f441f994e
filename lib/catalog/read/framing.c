#include "catalog/read/framing.h"

#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/source_keys.h"
#include "image/transform.h"
#include "yaml/syntax.h"

bool mon_source_read_layout(const mon_field *field, mon_source *source)
{
    if (field->node && mon_text_equal_nocase(field->node->text, mon_layout_names[MON_LAYOUT_WRAP]))
        return MON_FIELD_FAIL(field,
                              "to wrap the sheets, set `output: {layout: wrap}`; for art whose "
                              "frames go on in the next row, set `source.columns`",
                              "cannot be `wrap`, which is a layout of the output only");
    enum { BY_COLUMNS = MON_LAYOUT_GRID + 1 };
    const char *names[] = {[BY_COLUMNS] = MON_GRID_COLUMNS_NAME};
    for (int layout = 0; layout < BY_COLUMNS; layout++)
        names[layout] = mon_layout_names[layout];
    int choice = 0;
    bool ok = mon_field_choice(field->parent, field->key, names, MON_COUNT_OF(names), &choice);
    source->has_layout = mon_field_is_set(field);
    source->by_columns = choice == BY_COLUMNS;
    source->layout = source->by_columns ? MON_LAYOUT_GRID : (mon_layout)choice;
    return ok;
}

bool mon_source_read_frame_size(const mon_field *field, mon_source *source)
{
    source->framing.has_size = mon_field_is_set(field);
    return mon_field_size(field->parent, field->key, MON_MAX_FRAME_SIDE, &source->framing.size);
}

bool mon_source_read_origin(const mon_field *field, mon_source *source)
{
    const mon_point least = {-MON_MAX_FRAME_SIDE, -MON_MAX_FRAME_SIDE};
    const mon_point most = {MON_MAX_FRAME_SIDE, MON_MAX_FRAME_SIDE};
    mon_framing *framing = &source->framing;
    framing->origin_in_file = field->node && mon_text_equal_nocase(field->node->text, "file");
    framing->has_origin = mon_field_is_set(field) && !framing->origin_in_file;
    return !framing->has_origin ||
           (mon_field_mapping(field, "{x: 24, y: 47}, or origin: file") &&
            mon_field_point(field->parent, field->key, least, most, &framing->origin));
}

bool mon_source_read_region(const mon_field *field, mon_source *source)
{
    // No image has a longer side, and the sum of two such numbers is still an int.
    const int most = (int)MON_IMAGE_MAX_PIXELS;
    mon_rect *region = &source->framing.region;
    *region = (mon_rect){0};
    return !mon_field_is_set(field) ||
           (mon_field_keys(field, "{x: 0, y: 128, width: 72, height: 128}",
                           MON_WORDS("x", "y", "width", "height")) &&
            mon_field_require(field, "width", "72") && mon_field_require(field, "height", "128") &&
            mon_field_int(field, "x", 0, most, &region->x) &&
            mon_field_int(field, "y", 0, most, &region->y) &&
            mon_field_extent(field, "width", most, &region->width) &&
            mon_field_extent(field, "height", most, &region->height));
}

bool mon_source_read_columns(const mon_field *field, mon_source *source)
{
    source->framing.columns = 0;
    return mon_field_extent(field->parent, field->key, MON_MAX_FRAMES, &source->framing.columns);
}

bool mon_source_read_downscale(const mon_field *field, mon_source *source)
{
    source->framing.downscale = 1;
    return mon_field_extent(field->parent, field->key, MON_MAX_DOWNSCALE,
                            &source->framing.downscale);
}

static bool read_gap(const mon_field *field, mon_point *gap)
{
    *gap = (mon_point){0};
    if (field->node && field->node->type == MON_YAML_LIST)
        return mon_field_reject(field, "a number or a mapping", "for example, 2 or {x: 2, y: 0}");
    if (field->node && field->node->type == MON_YAML_MAPPING)
        return mon_field_keys(field, "{x: 2, y: 0}", MON_WORDS("x", "y")) &&
               mon_field_int(field, "x", 0, MON_MAX_FRAME_SIDE, &gap->x) &&
               mon_field_int(field, "y", 0, MON_MAX_FRAME_SIDE, &gap->y);
    bool ok = mon_field_int(field->parent, field->key, 0, MON_MAX_FRAME_SIDE, &gap->x);
    gap->y = gap->x;
    return ok;
}

bool mon_source_read_margin(const mon_field *field, mon_source *source)
{
    return read_gap(field, &source->framing.margin);
}

bool mon_source_read_spacing(const mon_field *field, mon_source *source)
{
    return read_gap(field, &source->framing.spacing);
}

bool mon_source_read_color_key(const mon_field *field, mon_source *source)
{
    source->framing.color_key = (mon_rgba){0};
    // YAML leaves an empty value where the colour has no quotes, and that must not pass for `null`.
    if (!mon_field_is_set(field))
        return !field->node || *field->node->text ||
               MON_FIELD_FAIL(field, MON_HINT_HASH, "has no value");
    return mon_colour_parse(field->node->text, &source->framing.color_key) ||
           mon_field_reject(field, "a colour of 6 or 3 hex digits",
                            "for example, color_key: \"#ff00ff\"");
}

// Whether one image holds several of the asset's frames, or may.
static bool is_strip_or_sheet(const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    return source->format == MON_SOURCE_IMAGE && !source->has_frame &&
           (asset->open.frames || asset->timeline.frames > 1 || source->order.frames ||
            (!source->has_direction && source->placement.labels.count > 1));
}

static bool has_any_size(const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    const mon_framing *framing = &source->framing;
    if (framing->origin_in_file && source->has_frame)
        return true;
    // Unlike an image, the other formats say where one frame ends and the next begins.
    bool is_placed =
        framing->origin_in_file || (framing->has_origin && source->format != MON_SOURCE_IMAGE);
    return !framing->has_size && (asset->open.cell || is_placed);
}

bool mon_framing_resolve(const mon_field *entry, mon_asset *asset)
{
    mon_source *source = &asset->source;
    mon_framing *framing = &source->framing;
    int scale = framing->downscale;
    framing->any_size = has_any_size(asset);
    if (framing->any_size && is_strip_or_sheet(asset))
        return MON_FIELD_FAIL(entry,
                              "add the size of one frame to `source`, as in frame_size: {width: "
                              "64, height: 64}",
                              "needs 'source.frame_size' to cut '%s' into the frames of %s, since "
                              "it has `%s`",
                              source->path.text, asset->id,
                              asset->open.cell ? "cell: auto" : "origin: file");
    if (!framing->has_size)
        framing->size =
            (mon_size){asset->geometry.cell.width * scale, asset->geometry.cell.height * scale};
    if (!framing->has_origin)
        framing->origin =
            framing->has_size
                ? (mon_point){framing->size.width / 2, framing->size.height / 2}
                : (mon_point){asset->geometry.pivot.x * scale, asset->geometry.pivot.y * scale};
    if (source->has_frame) {
        framing->margin = framing->spacing = (mon_point){0};
        framing->columns = 0;
    }

    bool is_trimmed = framing->origin_in_file && source->format == MON_SOURCE_IMAGE;
    asset->open.frame_area =
        !is_trimmed && (asset->open.cell || source->format != MON_SOURCE_IMAGE);
    if (!is_trimmed && !asset->open.frame_area)
        asset->frame_area = mon_frame_area(asset, framing->size, framing->origin);
    return MON_MAX(framing->size.width, framing->size.height) <= MON_MAX_FRAME_SIDE ||
           MON_FIELD_PAST_LIMIT(entry, "make `source.downscale` smaller",
                                "needs frames of %dx%d for '%s', past the limit of %d a side",
                                framing->size.width, framing->size.height, asset->id,
                                MON_MAX_FRAME_SIDE);
}
