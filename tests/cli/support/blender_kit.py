"""Runs in Blender, as `kit` beside a test's rig: boxes and straight-line actions."""

import itertools

import bpy
from mathutils import Matrix, Vector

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


def shader(body):
    material = body.data.materials[0]
    material.use_nodes = True
    return material.node_tree.nodes["Principled BSDF"]


def wire(output, socket):
    socket.id_data.links.new(output, socket)


def node(body, kind, **settings):
    made = shader(body).id_data.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(made, name, value)
    return made


def texture(body, path):
    """Stretches the picture over the post's front and back, and returns its node."""
    layer = body.data.uv_layers.new()
    for loop in body.data.loops:
        x, _, z = body.data.vertices[loop.vertex_index].co
        layer.data[loop.index].uv = (x / 0.5 + 0.5, z / 1.5)
    picture = node(body, "TexImage", image=bpy.data.images.load(path), interpolation="Closest")
    wire(picture.outputs["Color"], shader(body).inputs["Base Color"])
    return picture


def card(path=None, slide=0):
    """A sheet that faces south, 2 m square, and that slides so far to the right in its walk."""
    body = box("card", (-1, 1), (0, 0.001), (0, 2), color=(1, 1, 1))
    act(body, "walk", "location", 0, 0, slide)
    picture = path and texture(body, path)
    for loop in body.data.loops if path else ():
        x, _, z = body.data.vertices[loop.vertex_index].co
        body.data.uv_layers[0].data[loop.index].uv = (x / 2 + 0.5, z / 2)
    return body, picture


def export(path, **options):
    if path.endswith(".fbx"):
        bpy.ops.export_scene.fbx(filepath=path, add_leaf_bones=False, bake_anim_simplify_factor=0,
                                 **options)
    elif path.endswith(".blend"):
        bpy.ops.wm.save_as_mainfile(filepath=path, copy=True)
    else:
        bpy.ops.export_scene.gltf(filepath=path, **options)


def start_again():
    bpy.ops.wm.read_factory_settings(use_empty=True)


def limbs(joints, prefix="", roll=0):
    """An armature of {name: (parent, head, tail)}."""
    armature = link("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, head, tail) in joints.items():
        bone = armature.data.edit_bones.new(prefix + name)
        bone.head, bone.tail, bone.roll = head, tail, roll
        bone.parent = parent and armature.data.edit_bones[prefix + parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    for bone in armature.pose.bones:
        bone.rotation_mode = "XYZ"
    return armature


def skin(armature, bone, part):
    part.parent = armature
    part.vertex_groups.new(name=bone).add(range(8), 1, "REPLACE")
    part.modifiers.new("skin", "ARMATURE").object = armature
    return part


def carry(armature, bone, part):
    """Parents `part` to a bone, where it is."""
    part.parent, part.parent_type, part.parent_bone = armature, "BONE", bone
    rest = armature.data.bones[bone]
    tail = rest.matrix_local @ Matrix.Translation((0, rest.length, 0))
    part.matrix_parent_inverse = tail.inverted()
    return part


BIPED = {"hips": (None, (0, 0, 0.8), (0, 0, 1)), "chest": ("hips", (0, 0, 1), (0, 0, 1.4)),
         "head": ("chest", (0, 0, 1.4), (0, 0, 1.8)),
         "arm": ("chest", (0.3, 0, 1.3), (0.7, 0, 1.3)),
         "hand": ("arm", (0.7, 0, 1.3), (0.9, 0, 1.3)),
         "near": ("hips", (0.15, 0, 0.8), (0.15, 0, 0)),
         "far": ("hips", (-0.15, 0, 0.8), (-0.15, 0, 0))}


def biped(prefix=""):
    """1.8 m tall, with its one arm held out to its left, and a nose that points along -Y."""
    rig = limbs(BIPED, prefix)
    for name, bone, *spans in [
            ("torso", "chest", (-0.3, 0.3), (-0.15, 0.15), (0.8, 1.4)),
            ("skull", "head", (-0.15, 0.15), (-0.15, 0.15), (1.4, 1.8)),
            ("nose", "head", (-0.05, 0.05), (-0.4, -0.15), (1.5, 1.6)),
            ("sleeve", "arm", (0.3, 0.9), (-0.1, 0.1), (1.2, 1.4)),
            ("leg_a", "near", (0.05, 0.25), (-0.1, 0.1), (0, 0.8)),
            ("leg_b", "far", (-0.25, -0.05), (-0.1, 0.1), (0, 0.8))]:
        color = (0.8, 0, 0) if name == "nose" else (0.3, 0.3, 0.3)
        skin(rig, prefix + bone, box(name, *spans, color=color))
    return rig


def stride(rig, name, prefix=""):
    """Each foot slides back along the floor, and is lifted to come forward."""
    for bone, (slides, lifts) in {"near": ((0.3, 0, -0.3, 0, 0.3), (0, 0, 0, -0.2, 0)),
                                  "far": ((-0.3, 0, 0.3, 0, -0.3), (0, -0.2, 0, 0, 0))}.items():
        axes = rig.data.bones[prefix + bone].matrix_local.to_3x3()
        forward = (axes.inverted() @ Vector((0, -1, 0))).z
        act(rig, name, f'pose.bones["{prefix}{bone}"].location', 2, *(forward * x for x in slides))
        act(rig, name, f'pose.bones["{prefix}{bone}"].location', 1, *lifts)
