version: 1

cell: {width: 48, height: 56}
pivot: {x: 24, y: 47} # a pixel corner; the 9 rows under it are floor depth
directions: [s, sw, w, nw, n, ne, e, se]

clips:
  walk: {frames: 8, fps: 10, loop: true}
  attack: {frames: 6, fps: 12}
  hit: {frames: 4, fps: 12}
  death: {frames: 8, fps: 10, grounded: false}

source: {path: "art/{kind}/{clip}.png", layout: grid}

species:
  shambler: {fps_scale: 0.8}
  brute: {}

output: {root: ..}
