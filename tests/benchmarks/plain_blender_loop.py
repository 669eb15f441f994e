"""The peer of render.py: one Blender, and one render call for each frame and direction.

It renders the cell alone, at the same size and with one sample of emission. It is given finished
.blend files, and it does not measure, reduce or pack.
"""

import json
import math
import sys
from pathlib import Path

import bpy

ELEVATION = math.atan(0.5)
PIXELS_PER_METER = 24


def emit_normals(material):
    material.use_nodes = True
    material.cycles.sample_as_light = False
    tree = material.node_tree
    tree.nodes.clear()
    geometry, emission, output = (tree.nodes.new(f"ShaderNode{kind}")
                                  for kind in ("NewGeometry", "Emission", "OutputMaterial"))
    tree.links.new(geometry.outputs["Normal"], emission.inputs[0])
    tree.links.new(emission.outputs[0], output.inputs[0])


def prepare(scene, asset):
    width, height = asset["frame_width"], asset["frame_height"]
    lens = bpy.data.cameras.new("camera")
    lens.type = "ORTHO"
    lens.ortho_scale = height / PIXELS_PER_METER
    lens.shift_y = asset["pivot_y"] / height - 0.5
    scene.camera = bpy.data.objects.new("camera", lens)
    scene.camera.location = (0, -10 * math.cos(ELEVATION), 10 * math.sin(ELEVATION))
    scene.camera.rotation_euler = (math.pi / 2 - ELEVATION, 0, 0)
    scene.collection.objects.link(scene.camera)
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = width * 4, height * 4
    scene.render.resolution_percentage = 100
    scene.render.film_transparent = True
    scene.view_settings.view_transform = "Raw"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.filter_width = 1, 0, 0.01
    scene.cycles.use_denoising = False
    for material in bpy.data.materials:
        emit_normals(material)


def render_clip(scene, asset, folder):
    rig = next(item for item in scene.objects if item.type == "ARMATURE")
    rig.animation_data.action = bpy.data.actions[asset["animation"]]
    first, last = rig.animation_data.action.frame_range
    for frame in range(asset["frames"]):
        scene.frame_set(round(first + (last - first) * frame / asset["frames"]))
        for turn, direction in enumerate(asset["directions"]):
            rig.rotation_euler.z = -turn * math.pi / 4
            scene.render.filepath = str(folder / f"{asset['id']}_{direction}_{frame}.png")
            bpy.ops.render.render(write_still=True)


def main():
    root = Path(sys.argv[-1])
    kind = None
    for asset in json.loads((root / "assets.json").read_bytes())["assets"]:
        if asset["kind"] != kind:
            kind = asset["kind"]
            bpy.ops.wm.open_mainfile(filepath=str(root / f"generated/rigs/{kind}.blend"))
            prepare(bpy.context.scene, asset)
        render_clip(bpy.context.scene, asset, root / "plain")


main()
