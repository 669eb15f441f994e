# yaml-language-server: $schema=catalog.schema.json
version: 1

cell: {width: 48, height: 56}
pivot: {x: 24, y: 47} # a pixel corner; the 9 rows under it are floor depth
directions: [s, sw, w, nw, n, ne, e, se]

camera: {elevation_deg: 26.565051, pixels_per_meter: 24} # atan(0.5)
look: toon

clips:
  walk: {frames: 8, fps: 10, loop: true}
  attack: {frames: 6, durations_ms: [70, 70, 150, 50, 90, 70], events: {impact: 3}}
  hit: {frames: 4, fps: 12}
  death: {frames: 8, fps: 10, grounded: false}

source: {path: "art/{kind}/{clip}.png", layout: grid}

passes: {shadow: true}

output: {root: .., frames_header: generated/monster_frames.h}

exports:
  - {format: c, path: generated/monster_atlas.h}

rules: {frame-faults: warning}

species:
  shambler:
    model: rigs/shambler.py
    fps_scale: 0.8
    points: {strike: {bone: hand.R, tail: true}}
    passes: {mask: {materials: [flesh_green]}}
    clips: {attack: {events: {impact: 4}}}
    identity:
      version: 1
      prompt_anchors: [a limping corpse, pixel art with a dark outline]
      traits: [burst chest, one overgrown arm, plated skull, amber eyes]
      palette:
        flesh: "#70905f"
        growth: "#935e60"
        rags: "#495670"
        bone: "#e5d6ac"
        gore: "#b52a34"
        iron: "#8496ad"
        rust: "#a85a28"
        glow: "#ffe058"
      references: [art/shambler/walk.png]
  rusher:
    model: rigs/rusher.py
    fps_scale: 1.5
    points: {strike: {bone: head, tail: true}}
    passes: {mask: {materials: [flesh_red]}}
    identity:
      version: 1
      prompt_anchors: [a flayed hound, pixel art with a dark outline]
      traits: [runs on two scythes, a flower of jaws for a head]
      palette:
        flesh: "#bf4a3e"
        shadow: "#86283a"
        highlight: "#e8825a"
        lining: "#ffa4a8"
        petal: "#ffc4bc"
        bone: "#e5d6ac"
        chitin: "#45405e"
        glow: "#ffe058"
      references: [art/rusher/walk.png]
  spitter:
    model: rigs/spitter.py
    fps_scale: 0.9
    points: {mouth: {bone: head, tail: true}}
    passes: {mask: {materials: [bile, vein]}}
    identity:
      version: 1
      prompt_anchors: [a starved torso that hauls a gland, pixel art with a dark outline]
      traits: [a nozzle for a face, a swollen and veined gland]
      palette:
        bile: "#e3c838"
        highlight: "#fbf088"
        hide: "#784c36"
        vein: "#c47422"
        gland: "#9cd63c"
        withered: "#a8849c"
        enamel: "#f04c3c"
        iron: "#8496ad"
        glint: "#d0e0e8"
      references: [art/spitter/walk.png]
  brute:
    model: rigs/brute.py
    fps_scale: 0.7
    points: {strike: {bone: hammer, tail: true}}
    passes: {mask: {materials: [flesh_violet, hide]}}
    identity:
      version: 1
      prompt_anchors: [a bolted-shut hulk, pixel art with a dark outline]
      traits: [a hammer of bone, a twin sunk into its left shoulder]
      palette:
        flesh: "#8a6090"
        hide: "#5c3f6b"
        pallor: "#e8c4b8"
        bone: "#e5d6ac"
        cloth: "#5c4444"
        plate: "#46546f"
        gore: "#b52a34"
        bolt: "#ffc862"
      references: [art/brute/walk.png]
  lurker:
    model: rigs/lurker.py
    points: {strike: {bone: head, tail: true}}
    passes: {mask: {materials: [shell, flesh_blue]}}
    identity:
      version: 1
      prompt_anchors: [a flat shell slung under four arched legs, pixel art with a dark outline]
      traits: [stapled shell, a blind and hooked wedge for a head]
      palette:
        legs: "#44769a"
        shadow: "#2c4870"
        highlight: "#78aebd"
        shell: "#2f8a8c"
        wedge: "#b87c90"
        staple: "#e8f4f8"
        bone: "#e5d6ac"
        gore: "#b52a34"
      references: [art/lurker/walk.png]
