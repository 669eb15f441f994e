"""Runs in Blender, as `kit` beside a test's rig: boxes and straight-line actions."""

import itertools

import bpy

FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
LAST_FRAME = 12


def link(name, data, parent=None):
    made = bpy.data.objects.new(name, data)
    made.parent = parent
    bpy.context.scene.collection.objects.link(made)
    return made


def box(name, xs, ys, zs, parent=None, color=(0.2, 0.2, 0.2), **properties):
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(list(itertools.product(xs, ys, zs)), [], FACES)
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*color, 1)
    if bpy.app.version >= (5, 0):  # every material has nodes
        material.node_tree.nodes["Principled BSDF"].inputs[0].default_value = (*color, 1)
    for key, value in properties.items():
        material[key] = value
    mesh.materials.append(material)
    return link(name, mesh, parent)


def act(owner, name, path, index, *values):
    """Adds a curve through evenly spaced `values` to the action `name`."""
    action = bpy.data.actions.get(name) or bpy.data.actions.new(name)
    action.use_fake_user = True
    owner.animation_data_create().action = action
    if bpy.app.version >= (4, 4):
        curve = action.fcurve_ensure_for_datablock(owner, path, index=index)
    else:
        curve = action.fcurves.new(path, index=index)
    for step, value in enumerate(values):
        key = curve.keyframe_points.insert(LAST_FRAME * step / (len(values) - 1), value)
        key.interpolation = "LINEAR"


def post(size=1, nose=((-0.125, 0.125), (-1, -0.25)), **properties):
    """0.5 m square and 1.5 m high, with a red nose from 1 m to 1.25 m up that points along -Y."""
    def scaled(*spans):
        return [[size * end for end in span] for span in spans]

    body = box("body", *scaled((-0.25, 0.25), (-0.25, 0.25), (0, 1.5)), **properties)
    box("nose", *scaled(*nose, (1, 1.25)), body, color=(0.8, 0, 0))
    return body


def rising_post(size=1, action="walk", **options):
    body = post(size, **options)
    act(body, action, "location", 2, 0, 0.5 * size)
    return body


def skeleton(body):
    """One bone, `root`, whose axes are the scene's, and which carries `body` and its children."""
    armature = link("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    armature.data.edit_bones.new("root").tail = (0, 1, 0)
    bpy.ops.object.mode_set(mode="OBJECT")
    for part in (body, *body.children):
        part.parent = armature
        part.vertex_groups.new(name="root").add(range(8), 1, "REPLACE")
        part.modifiers.new("skin", "ARMATURE").object = armature
    return armature


def texture(body, path):
    """Stretches the picture over the post's front and back."""
    layer = body.data.uv_layers.new()
    for loop in body.data.loops:
        x, _, z = body.data.vertices[loop.vertex_index].co
        layer.data[loop.index].uv = (x / 0.5 + 0.5, z / 1.5)
    material = body.data.materials[0]
    material.use_nodes = True
    tree = material.node_tree
    picture = tree.nodes.new("ShaderNodeTexImage")
    picture.image = bpy.data.images.load(path)
    picture.interpolation = "Closest"
    tree.links.new(picture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
