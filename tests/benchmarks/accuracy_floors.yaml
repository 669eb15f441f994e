# Written by accuracy_record.py.
# Rows whose wanted figure the sample does not reach. Only their floors hold.
under_wanted: [species-float, frame-facing, frame-order, stray-pixels, matte]
# By row and game: how many cases counted, and of how many.
floors:
  errors: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [0, 26], freedoom: [0, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  warnings: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [1, 26], freedoom: [0, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  swap8: {sample: [32, 32], flare: [32, 32], freedroid: [32, 32], 7kaa: [32, 32], freedoom: [32, 32], unknown-horizons: [32, 32]}
  swap4: {sample: [16, 16], flare: [16, 16], freedroid: [16, 16], 7kaa: [16, 16], freedoom: [14, 16], lpc: [16, 16], unknown-horizons: [15, 16]}
  swap6: {sample: [16, 16], flare: [16, 16], freedroid: [16, 16], 7kaa: [16, 16], freedoom: [16, 16], unknown-horizons: [15, 16]}
  turn: {sample: [24, 24], flare: [22, 24], freedroid: [24, 24], 7kaa: [24, 24], freedoom: [17, 24], lpc: [24, 24], unknown-horizons: [24, 24]}
  float-tight: {sample: [15, 15], flare: [14, 15], freedroid: [20, 20], 7kaa: [19, 20], freedoom: [20, 20], lpc: [20, 20], unknown-horizons: [12, 14]}
  float-padded: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [1, 2]}
  float-same: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  species-float: {sample: [4, 5], flare: [5, 5], freedroid: [8, 14], 7kaa: [4, 10], freedoom: [2, 7], lpc: [4, 5], unknown-horizons: [4, 6]}
  safe: {sample: [0, 60], flare: [0, 72], freedroid: [0, 165], 7kaa: [0, 78], freedoom: [0, 72], lpc: [0, 40], unknown-horizons: [0, 42]}
  fix: {sample: [39, 39], flare: [39, 39], freedroid: [39, 39], 7kaa: [39, 39], freedoom: [36, 39], lpc: [23, 23], unknown-horizons: [39, 39]}
  errors4: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [0, 26], freedoom: [0, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  warnings4: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [1, 26], freedoom: [0, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  errors6: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [0, 26], freedoom: [0, 24], unknown-horizons: [0, 14]}
  warnings6: {sample: [0, 20], flare: [0, 24], freedroid: [0, 55], 7kaa: [0, 26], freedoom: [0, 24], unknown-horizons: [0, 14]}
  reversed: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  turn-far: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [1, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  repeat: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  shift: {sample: [5, 5], flare: [5, 5], freedroid: [5, 5], 7kaa: [5, 5], freedoom: [4, 5], lpc: [5, 5], unknown-horizons: [5, 5]}
  view-x: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [1, 2], freedoom: [0, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  view-y: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [1, 2], freedoom: [1, 2], lpc: [1, 2], unknown-horizons: [2, 2]}
  sunk: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [1, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  species-sunk: {sample: [2, 2], flare: [2, 2], freedroid: [1, 2], 7kaa: [0, 2], freedoom: [1, 2], lpc: [0, 2], unknown-horizons: [2, 2]}
  species-reversed: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [0, 2], unknown-horizons: [2, 2]}
  species-turn: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  species-swap: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], unknown-horizons: [2, 2]}
  copy-nudged: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  copy-scaled: {sample: [2, 2], flare: [1, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [1, 2]}
  alone: {sample: [39, 39], flare: [39, 39], freedroid: [39, 39], 7kaa: [39, 39], freedoom: [38, 39], lpc: [23, 23], unknown-horizons: [39, 39]}
  exact-swap: {sample: [32, 32], flare: [32, 32], freedroid: [32, 32], 7kaa: [32, 32], freedoom: [32, 32], lpc: [16, 16], unknown-horizons: [32, 32]}
  exact-turn: {sample: [28, 28], flare: [26, 28], freedroid: [28, 28], 7kaa: [28, 28], freedoom: [18, 28], lpc: [28, 28], unknown-horizons: [28, 28]}
  exact-shift: {sample: [5, 5], flare: [5, 5], freedroid: [5, 5], 7kaa: [5, 5], freedoom: [4, 5], lpc: [5, 5], unknown-horizons: [5, 5]}
  exact-view: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [2, 4], freedoom: [1, 4], lpc: [3, 4], unknown-horizons: [4, 4]}
  exact-floor: {sample: [4, 4], flare: [2, 4], freedroid: [4, 4], 7kaa: [3, 4], freedoom: [4, 4], lpc: [3, 4], unknown-horizons: [3, 4]}
  exact-species: {sample: [4, 6], flare: [6, 6], freedroid: [4, 6], 7kaa: [4, 6], freedoom: [4, 6], lpc: [2, 4], unknown-horizons: [6, 6]}
  fix-swap: {sample: [32, 32], flare: [32, 32], freedroid: [32, 32], 7kaa: [32, 32], freedoom: [32, 32], lpc: [16, 16], unknown-horizons: [32, 32]}
  fix-reversed: {sample: [2, 2], flare: [2, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2], unknown-horizons: [2, 2]}
  fix-shift: {sample: [5, 5], flare: [5, 5], freedroid: [5, 5], 7kaa: [5, 5], freedoom: [2, 5], lpc: [5, 5], unknown-horizons: [5, 5]}
  fix-cut: {sample: [32, 32], flare: [31, 32], freedroid: [32, 32], 7kaa: [31, 32], freedoom: [28, 32], unknown-horizons: [28, 32]}
  cause-small: {sample: [0, 2], flare: [1, 2], freedroid: [0, 2], 7kaa: [0, 2], freedoom: [0, 2], lpc: [0, 2], unknown-horizons: [0, 2]}
  cause-small-safe: {sample: [0, 2], flare: [0, 2], freedroid: [0, 2], 7kaa: [0, 2], freedoom: [0, 2], lpc: [0, 2], unknown-horizons: [0, 2]}
  cause-three: {sample: [0, 2], flare: [0, 2], freedroid: [0, 2], 7kaa: [0, 2], freedoom: [0, 2], unknown-horizons: [0, 2]}
  cause-three-safe: {sample: [0, 2], flare: [0, 2], freedroid: [0, 2], 7kaa: [1, 2], freedoom: [0, 2], unknown-horizons: [0, 2]}
  cause-spill: {sample: [0, 2], flare: [0, 2], freedroid: [0, 2], 7kaa: [1, 2], freedoom: [0, 2], lpc: [0, 2], unknown-horizons: [1, 2]}
  cause-spill-safe: {sample: [0, 2], flare: [0, 2], freedroid: [0, 2], 7kaa: [0, 2], freedoom: [0, 2], lpc: [0, 2], unknown-horizons: [0, 2]}
  frames-quiet: {sample: [0, 20], flare: [0, 24], freedroid: [1, 55], 7kaa: [1, 26], freedoom: [1, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  frame-jitter: {sample: [8, 8], flare: [8, 8], freedroid: [8, 8], 7kaa: [7, 8], freedoom: [8, 8], lpc: [8, 8], unknown-horizons: [8, 8]}
  frame-facing: {sample: [12, 12], flare: [10, 12], freedroid: [12, 12], 7kaa: [8, 12], freedoom: [9, 12], lpc: [11, 12], unknown-horizons: [12, 12]}
  frame-order: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [3, 4], freedoom: [0, 4], lpc: [1, 4], unknown-horizons: [4, 4]}
  loop-seam: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  stray-pixels: {sample: [12, 12], flare: [8, 12], freedroid: [11, 12], 7kaa: [12, 12], freedoom: [12, 12], lpc: [12, 12], unknown-horizons: [11, 12]}
  pinhole: {sample: [8, 8], flare: [6, 8], freedroid: [7, 8], 7kaa: [8, 8], freedoom: [7, 8], lpc: [8, 8], unknown-horizons: [5, 8]}
  matte: {sample: [11, 12], flare: [9, 12], freedroid: [10, 12], 7kaa: [12, 12], freedoom: [12, 12], lpc: [9, 12], unknown-horizons: [12, 12]}
  scale-drift: {sample: [8, 8], flare: [6, 8], freedroid: [8, 8], 7kaa: [6, 8], freedoom: [8, 8], lpc: [8, 8], unknown-horizons: [5, 8]}
  tone-drift: {sample: [15, 16], flare: [12, 16], freedroid: [16, 16], 7kaa: [22, 24], freedoom: [12, 16], lpc: [16, 16], unknown-horizons: [18, 24]}
  kind-jitter-x: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-jitter-y: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [3, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-quarter: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-opposite: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [2, 4], freedoom: [4, 4], lpc: [3, 4], unknown-horizons: [4, 4]}
  kind-flipped: {sample: [4, 4], flare: [2, 4], freedroid: [4, 4], 7kaa: [2, 4], freedoom: [2, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-travelling: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [1, 4], lpc: [4, 4], unknown-horizons: [1, 4]}
  kind-corner: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-lasting: {sample: [4, 4], flare: [2, 4], freedroid: [3, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-near: {sample: [4, 4], flare: [2, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [3, 4]}
  kind-block: {sample: [4, 4], flare: [4, 4], freedroid: [3, 4], 7kaa: [4, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [2, 4]}
  kind-twice: {sample: [4, 4], flare: [2, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [3, 4]}
  kind-ragged: {sample: [0, 4], flare: [0, 4], freedroid: [1, 4], 7kaa: [0, 4], freedoom: [2, 4], lpc: [4, 4], unknown-horizons: [0, 4]}
  kind-fringe: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-blend: {sample: [3, 4], flare: [1, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [1, 4], unknown-horizons: [4, 4]}
  kind-filled: {sample: [4, 4], flare: [4, 4], freedroid: [2, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-view-size: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [3, 4]}
  kind-clip-size: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [2, 4], freedoom: [4, 4], lpc: [4, 4], unknown-horizons: [2, 4]}
  kind-view-tone: {sample: [4, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [3, 4]}
  kind-clip-tone: {sample: [4, 4], flare: [2, 4], freedroid: [4, 4], 7kaa: [3, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [1, 4]}
  kind-frame-tone: {sample: [3, 4], flare: [3, 4], freedroid: [4, 4], 7kaa: [4, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [2, 4]}
  kind-tinted: {sample: [4, 4], flare: [4, 4], freedroid: [4, 4], 7kaa: [3, 4], freedoom: [3, 4], lpc: [4, 4], unknown-horizons: [4, 4]}
  kind-frame-shadow: {7kaa: [4, 4], unknown-horizons: [4, 4]}
  kind-view-shadow: {7kaa: [4, 4], unknown-horizons: [4, 4]}
  attacks-frame-jitter: {sample: [0, 2], flare: [1, 2], freedroid: [1, 2], 7kaa: [0, 2], freedoom: [2, 2], lpc: [2, 2]}
  attacks-frame-facing: {sample: [3, 3], flare: [2, 3], freedroid: [3, 3], 7kaa: [3, 3], freedoom: [3, 3], lpc: [2, 3]}
  attacks-frame-order: {sample: [1, 1], flare: [1, 1], freedroid: [1, 1], 7kaa: [1, 1], lpc: [1, 1]}
  attacks-stray-pixels: {sample: [3, 3], flare: [3, 3], freedroid: [2, 3], 7kaa: [3, 3], freedoom: [3, 3], lpc: [3, 3]}
  attacks-pinhole: {sample: [1, 2], flare: [0, 2], freedroid: [2, 2], 7kaa: [2, 2], freedoom: [2, 2], lpc: [2, 2]}
  attacks-matte: {sample: [3, 3], flare: [3, 3], freedroid: [2, 3], 7kaa: [3, 3], freedoom: [2, 3], lpc: [2, 3]}
  attacks-scale-drift: {sample: [2, 2], flare: [1, 2], freedroid: [2, 2], 7kaa: [0, 2], freedoom: [2, 2], lpc: [2, 2]}
  attacks-tone-drift: {sample: [3, 4], flare: [4, 4], freedroid: [3, 4], 7kaa: [6, 6], freedoom: [2, 4], lpc: [4, 4]}
  deaths-frame-jitter: {sample: [1, 2], flare: [1, 2], freedroid: [1, 2]}
  deaths-frame-facing: {sample: [2, 3], flare: [3, 3], freedroid: [2, 3]}
  deaths-frame-order: {sample: [1, 1], flare: [1, 1], freedroid: [1, 1]}
  deaths-stray-pixels: {sample: [3, 3], flare: [3, 3], freedroid: [3, 3]}
  deaths-pinhole: {sample: [2, 2], flare: [0, 2], freedroid: [2, 2]}
  deaths-matte: {sample: [2, 3], flare: [3, 3], freedroid: [3, 3]}
  deaths-scale-drift: {sample: [1, 2], flare: [0, 2], freedroid: [0, 2]}
  deaths-tone-drift: {sample: [3, 4], flare: [2, 4], freedroid: [2, 4]}
  crowd-walks: {sample: [2, 84], flare: [5, 84], freedroid: [1, 84], 7kaa: [8, 92], freedoom: [9, 84], lpc: [1, 84], unknown-horizons: [5, 92]}
  crowd-attacks: {sample: [1, 20], flare: [1, 20], freedroid: [3, 20], 7kaa: [1, 22], freedoom: [1, 19], lpc: [0, 20]}
  crowd-deaths: {sample: [1, 20], flare: [0, 20], freedroid: [1, 20]}
  frames-quiet4: {sample: [0, 20], flare: [1, 24], freedroid: [1, 55], 7kaa: [1, 26], freedoom: [0, 24], lpc: [0, 20], unknown-horizons: [0, 14]}
  frames-quiet6: {sample: [0, 20], flare: [0, 24], freedroid: [1, 55], 7kaa: [1, 26], freedoom: [1, 24], unknown-horizons: [0, 14]}
