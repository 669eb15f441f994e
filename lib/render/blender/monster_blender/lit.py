"""The lit look: Cycles renders each cell, with the model's own materials under a sun and a sky."""

import math
import os
from typing import Any

import bpy
from mathutils import Matrix, Vector

from . import compat, images
from .job import Camera, Canvas, Job
from .progress import say
from .stage import Stage

# Toward the light: from the upper left, and a little in front. The toon look has the same.
LIGHT = Vector((-0.45, -0.55, 0.7)).normalized()
SAMPLES = 8  # and 16 times as many in a finished pixel


class Studio:
    """The camera and the lights stay, and an instance of the model turns."""

    def __init__(self, stage: Stage, camera: Camera) -> None:
        self.scene, self.camera = stage.scene, camera
        self.scene.collection.children.unlink(stage.body)
        self.model = self.add(None)
        self.model.instance_type = "COLLECTION"
        self.model.instance_collection = stage.body
        self.add_camera()
        self.add_lights()
        self.set_film()

    def add(self, data: Any) -> Any:
        item = bpy.data.objects.new("studio", data)
        self.scene.collection.objects.link(item)
        return item

    def add_camera(self) -> None:
        lens = bpy.data.cameras.new("camera")
        lens.type = "ORTHO"
        lens.sensor_fit = "HORIZONTAL"
        self.scene.camera = self.add(lens)
        self.scene.camera.rotation_euler = (math.radians(90 - self.camera.elevation_deg), 0, 0)

    def add_lights(self) -> None:
        sun = self.add(bpy.data.lights.new("sun", "SUN"))
        sun.data.energy = 3.3
        sun.rotation_euler = LIGHT.to_track_quat("Z", "Y").to_euler()
        self.scene.world = bpy.data.worlds.new("sky")
        sky = next(node for node in compat.node_tree(self.scene.world).nodes
                   if node.type == "BACKGROUND")
        # Dim and cool: at a sprite's size, only strong shadows show form.
        sky.inputs["Color"].default_value = (0.18, 0.18, 0.26, 1)

    def set_film(self) -> None:
        render, cycles = self.scene.render, self.scene.cycles
        self.scene.view_settings.view_transform = "Standard"
        render.engine = "CYCLES"
        render.resolution_percentage = 100
        render.film_transparent = True
        render.dither_intensity = 0
        render.use_persistent_data = True
        render.use_compositing = render.use_sequencer = False
        compat.write_png(render.image_settings)
        render.image_settings.color_mode = "RGBA"
        render.image_settings.compression = 0
        cycles.device = "CPU"
        cycles.samples, cycles.max_bounces = SAMPLES, 2
        cycles.use_denoising = cycles.use_adaptive_sampling = False
        cycles.filter_width = 0.01

    def aim(self, canvas: Canvas) -> None:
        (width, height), (x, y) = canvas.size, canvas.pivot
        meter = self.camera.pixels_per_meter
        camera, distance = self.scene.camera, 8 * max(width, height) / meter
        camera.data.ortho_scale = width / meter
        camera.data.clip_start, camera.data.clip_end = distance / 100, distance * 2
        camera.location = camera.rotation_euler.to_matrix() @ Vector(
            ((width / 2 - x) / meter, (y - height / 2) / meter, distance))
        self.scene.render.resolution_x = width * self.camera.supersample
        self.scene.render.resolution_y = height * self.camera.supersample

    def shoot(self, turn_deg: float, drift: Vector, path: str) -> None:
        self.model.matrix_world = (
            Matrix.Rotation(math.radians(turn_deg + self.camera.facing_deg), 4, "Z")
            @ Matrix.Scale(self.camera.scale, 4)
            @ Matrix.Translation(-drift - Vector(self.camera.origin)))
        bpy.ops.render.render()
        bpy.data.images["Render Result"].save_render(path, scene=self.scene)


def render(job: Job, stage: Stage) -> dict[str, Any]:
    """The driver has seen the poses, so it asks only for clips that have an action."""
    assert job.camera
    for image in bpy.data.images:
        if image.users:
            images.check_present(image)
    takes = [stage.take(clip) for clip in job.clips]
    studio = Studio(stage, job.camera)
    for clip, take in zip(job.clips, takes):
        assert take and clip.canvas
        studio.aim(clip.canvas)
        for frame, drift in enumerate(stage.poses(take, clip)):
            for slot, turn in enumerate(clip.canvas.turns_deg):
                path = os.path.join(job.folder, f"{clip.name}-{frame}-{slot}.png")
                studio.shoot(turn, drift, path)
                say("frames", 1)
    return {}
