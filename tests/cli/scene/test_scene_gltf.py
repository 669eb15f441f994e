"""A scene's kit pieces as glTF, read by the real Blender."""

import json

import numpy as np
from numpy.testing import assert_allclose

from support.models import needs_blender
from support.sheets import write_png

pytestmark = needs_blender
SCENE = {
    "layers": [{"name": "near", "depth": 0}, {"name": "far", "depth": 1}],
    "kits": [{"name": "kit", "pieces": [
        {"id": "hall", "image": "tiles #1.png", "size": {"width": 40, "height": 20},
         "source": {"x": 2, "y": 1, "width": 4, "height": 1},
         "snap_points": [{"id": "w", "x": 0, "y": 10, "facing": "w"},
                         {"id": "e", "x": 40, "y": 10, "facing": "e"}]},
        {"id": "post", "image": "tiles #1.png", "anchor": {"x": 0.5, "y": 1}}]}],
    "template": [
        {"id": "first", "piece": "hall", "layer": "far", "x": 10, "y": 20},
        {"id": "joined", "piece": "hall", "layer": "far", "attach": {"to": "first", "point": "e"}},
        {"id": "turned", "piece": "hall", "layer": "near", "x": 100, "rotation": 90, "scale": 2},
        {"id": "both", "piece": "hall", "layer": "far", "rotation": 90, "flip_y": True},
        {"id": "long", "piece": "hall", "layer": "far", "rotation": 90, "flip_x": True,
         "scale_x": 3, "scale_y": 0.5},
        {"piece": "post", "layer": "near", "x": 50, "y": 60, "z": 30, "flip_x": True}]}
# The height in metres, and the picture's top left, top right, bottom left and bottom right.
CORNERS = {
    "first": (0, [(10, 20), (50, 20), (10, 40), (50, 40)]),
    "joined": (0, [(50, 20), (90, 20), (50, 40), (90, 40)]),
    "turned": (0.1, [(100, 0), (100, 80), (60, 0), (60, 80)]),
    "both": (0, [(0, 0), (0, 40), (20, 0), (20, 40)]),
    "long": (0, [(0, 0), (0, -120), (-10, 0), (-10, -120)]),
    "post": (0.4, [(54, 56), (46, 56), (54, 60), (46, 60)]),
}
MEASURE = """
import json
bpy.ops.import_scene.gltf(filepath=ROOT + '/out/level.gltf')
found = {}
for quad in bpy.data.objects:
    mesh = quad.data
    uvs = {loop.vertex_index: mesh.uv_layers[0].data[loop.index].uv for loop in mesh.loops}
    order = sorted(uvs, key=lambda i: (-uvs[i].y, uvs[i].x))
    material = mesh.materials[0]
    nodes = {node.type: node for node in material.node_tree.nodes}
    found[quad.name] = {
        'corners': [list(quad.matrix_world @ mesh.vertices[i].co) for i in order],
        'uvs': [list(uvs[order[0]]), list(uvs[order[3]])],
        'area': sum(face.area * face.normal.z for face in mesh.polygons),
        'look': [list(nodes['TEX_IMAGE'].image.size), nodes['TEX_IMAGE'].interpolation,
                 'BSDF_PRINCIPLED' in nodes, material.blend_method, material.use_backface_culling]}
with open(ROOT + '/found.json', 'w') as file:
    json.dump(found, file)
"""


def test_blender_finds_each_piece_where_the_template_puts_it(studio):
    studio.catalog["species"]["ghost"] = {}
    studio.write("level.json", json.dumps(SCENE))
    write_png(studio.root / "tiles #1.png", np.full((4, 8, 4), 200, np.uint8))
    (studio.root / "out").mkdir()
    studio.run("scene", "level.json", "-o", "out/level.gltf")
    studio.in_blender(MEASURE)
    found = json.loads((studio.root / "found.json").read_text())
    assert found.keys() == CORNERS.keys()
    for name, (height, corners) in CORNERS.items():
        # Blender has z up, and its y runs up the screen.
        expected = [(x / 100, -y / 100, height) for x, y in corners]
        assert_allclose(found[name]["corners"], expected, atol=1e-5, err_msg=name)
        assert found[name]["look"] == [[8, 4], "Closest", False, "BLEND", False]
    assert_allclose(found["first"]["uvs"], [(0.25, 0.75), (0.75, 0.5)])
    assert_allclose(found["post"]["uvs"], [(0, 1), (1, 0)])
    assert_allclose(found["first"]["area"], 0.4 * 0.2, atol=1e-6)
