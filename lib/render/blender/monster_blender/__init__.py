"""The part of `render` that runs inside Blender. It is embedded in the binary."""
