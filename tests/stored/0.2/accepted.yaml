# Findings that `monster-assets accept` has recorded. Commit this file with the art.
# You may edit a reason or delete an entry. `accept` does not keep comments.
version: 1
catalogs:
  catalog.yaml:
  - {asset: hound_hit, rule: floor-line, pixels: "cc71468696bc7a7e", reason: "drawn so on purpose"}
  - {asset: hound_walk, rule: tone-drift, check: tint, pixels: "2e8c15754ea240e1", reason: "drawn so on purpose"}
