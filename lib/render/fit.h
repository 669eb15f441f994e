// Sizes a posed model, and measures it against its cells before anything is drawn.
#ifndef MON_RENDER_FIT_H
#define MON_RENDER_FIT_H

#include "catalog/catalog.h"
#include "render/raster/projection.h"

// A species with its poses. The arrays have an item for each of the species' clips.
typedef struct {
    const mon_catalog *catalog;
    const mon_species *species;
    const mon_poses *poses;
    const mon_posed_clip **clips; // NULL for one that has no action yet
    const bool *wanted;           // its colour is to be drawn
    const bool *keeps_color; // only passes or measures are to be added to the colour that it has
    // From mon_fit().
    double px_per_unit;
    mon_geometry *canvases; // of the frames of each wanted or completed clip's art
} mon_posed_species;

// How tall a pose is on the screen, at one pixel to a unit: the median of its eight directions.
double mon_pose_height(const mon_model *model, double elevation_deg, const mon_pose *pose);

// Fails, and suggests settings that would fit, if a wanted clip crosses the edge of its cell, or if
// the model is a speck in it.
bool mon_fit(mon_arena *arena, mon_posed_species *posed, mon_error *error);

// Of the art of a fitted clip.
mon_sheet_shape mon_art_shape(const mon_posed_species *posed, size_t clip);

#endif
