# This file lists the monsters and their art. `monster-assets build` packs the art, checks it, and
# writes generated/sheets/, generated/monster_sprites.h and manifests/monsters.generated.yaml.
version: 1

# Every frame is a cell of this size. The pivot is the point on the floor under the creature.
cell: {width: 48, height: 56}
pivot: {x: 24, y: 47}

# The order of the directions in the art and in the sheets. `s` faces the viewer.
directions: [s, sw, w, nw, n, ne, e, se]

# Every species has these clips, with this many frames in each direction.
clips:
  walk: {frames: 8, fps: 10, loop: true}
  attack: {frames: 6, fps: 12}
  # death: {frames: 8, grounded: false}

# Where the art is. Here each file holds one clip, with a row for each direction. If each frame has
# its own file, write a path such as "art/{kind}/{clip}_{direction}_{frame}.png".
source: {path: "art/{kind}/{clip}.png"}

# Each species has a name, and any settings that differ from those above.
species:
  shambler: {fps_scale: 0.8}
  rusher: {fps_scale: 1.5}
  # bat: {flying: true, clips: {attack: {frames: 4}}}
  # ogre: {model: models/ogre.glb} # `monster-assets render` makes its art with Blender

# `monster-assets validate --explain RULE` tells what a rule measures and how to relax it.
rules:
  frame-faults: warning # a frame that jumps, a stray pixel and the like; without this, only notes
  # floor-line: warning
