import bpy

bpy.ops.mesh.primitive_cone_add(radius1=0.5, depth=1.6, location=(0, 0, 0.8))
post = bpy.context.object
post.data.materials.append(bpy.data.materials.new("cloth"))
for name, place in (("nose", (0, -0.5, -0.3)), ("Spare", (0.6, 0, 0))):
    bpy.ops.mesh.primitive_cube_add(size=0.4, location=place)
    bpy.context.object.name = name
    bpy.context.object.parent = post
for frame, height in enumerate((0.8, 0.9, 0.8)):
    post.location.z = height
    post.keyframe_insert("location", frame=frame * 4)
post.animation_data.action.name = "bob"
