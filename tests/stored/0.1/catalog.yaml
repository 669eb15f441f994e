version: 1
cell: {width: 20, height: 24}
pivot: {x: 10, y: 20}
directions: [s, w, n, e]
alpha_threshold: 128
camera: {elevation_deg: 26.565051, pixels_per_meter: 10}
look: toon
outline: true
clips:
  walk: {frames: 2, fps: 10, loop: true, grounded: true}
source: {path: "art/{kind}.png"}
species:
  imp:
    fps_scale: 0.5
    identity: imp.json
  bat:
    flying: true
    variant_of: imp
    identity: {version: 2, prompt_anchors: [a bat], traits: [wings], references: [art/bat.png]}
    clips: {walk: {fps: 12}}
    source:
      layout: grid
      directions: [n, w, s]
      mirror: true
      frame_size: {width: 40, height: 48}
      origin: {x: 20, y: 40}
      downscale: 2
      margin: 1
      spacing: {x: 2, y: 0}
      offset: {y: -1}
      color_key: "#ff00ff"
  post:
    model: {path: rigs/post.py, scale: 0.8, facing: -y, in_place: true, actions: {walk: bob}}
rules:
  silhouette-iou: {limit: 0.95, severity: warning}
  texture-size: off
output: {root: ., sheets: sheets, header: sprites.inc, manifest: manifest.yaml, layout: grid}
header: {prefix: OLD, kind_enum: OldKind, clip_enum: OldClip}
exports:
  - {format: json-hash, path: atlas.json, max_size: 256, padding: 1, extrude: 1, trim: true,
     bleed: true, premultiply: false, power_of_two: true}
