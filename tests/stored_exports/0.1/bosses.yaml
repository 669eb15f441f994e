cell: {width: 20, height: 24}
pivot: {x: 10, y: 20}
directions: [s, w, n, e]
clips:
  walk: {frames: 2}
source: {path: "art/{kind}.png"}
species: {imp: {}}
output: {sheets: out/sheets, header: out/bosses.inc, manifest: out/bosses.yaml, layout: grid}
exports:
  - {format: json-hash, path: out/hash.json}
  - {format: aseprite, path: out/ase.json, trim: false, max_size: 64}
  - {format: godot, path: out/frames.tres}
