version: 1

cell: {width: 48, height: 56}
pivot: {x: 24, y: 47} # a pixel corner; the 9 rows under it are floor depth
directions: [s, sw, w, nw, n, ne, e, se]

camera: {elevation_deg: 26.565051, pixels_per_meter: 24} # atan(0.5)
look: toon

clips:
  walk: {frames: 8, fps: 10, loop: true}
  attack: {frames: 6, fps: 12}
  hit: {frames: 4, fps: 12}
  death: {frames: 8, fps: 10, grounded: false}

source: {path: "art/{kind}/{clip}.png", layout: grid}

species:
  shambler: {model: rigs/shambler.py, fps_scale: 0.8}
  rusher: {model: rigs/rusher.py, fps_scale: 1.5}
  spitter: {model: rigs/spitter.py, fps_scale: 0.9}
  brute: {model: rigs/brute.py, fps_scale: 0.7}
  lurker: {model: rigs/lurker.py}

output: {root: ..}
