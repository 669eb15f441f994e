// One element, to and from its JSON.
#ifndef MON_SCENE_ELEMENT_JSON_H
#define MON_SCENE_ELEMENT_JSON_H

#include "scene/properties.h"

// Each ends with NULL.
extern const char *const mon_blend_names[];
extern const char *const mon_compass_names[];

// Of a mon_sheet_rect within an image.
extern const mon_property mon_source_properties[];

// Fails at `node` if JSON has turned a backslash of the path into something else.
bool mon_file_name_check(const mon_node *node, const char *path);

// Loads the image that is named under "image" of `object`. A `source` with no width becomes all of
// it, and any other is checked.
bool mon_picture_read(const mon_node *object, const char *name, const mon_texture **texture,
                      mon_sheet_rect *source);

// Fails at "anchor" of `object` if that is more than `margin` outside 0..1. `size` is in pixels,
// and 0 if it is not known.
bool mon_anchor_check(const mon_node *object, const float anchor_at[2], const float size[2],
                      float margin);

bool mon_element_read(const mon_node *object, mon_layer *layer);
// `element` is no callback.
bool mon_element_write(const mon_node *object, const mon_element *element);

#endif
