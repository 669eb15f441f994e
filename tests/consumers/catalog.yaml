# The catalog whose header the consumer programs check; tests/cli/emit/test_header.py draws its art.
# generated/monster_sprites.h is a copy of that header, which lets clang-tidy and editors read the
# programs, and shows every change to the header's text in review.
version: 1
clips:
  walk: {frames: 8, fps: 10, loop: true}
  attack: {frames: 6, fps: 12}
  hit: {frames: 4, fps: 12}
source: {path: "art/{kind}/{clip}.png"}
species:
  shambler: {fps_scale: 0.8}
  cave_bat:
    clips: {attack: {frames: 4}, hit: false, swoop: {frames: 3, fps: 7.5}}
  brute: {}
