"""A scene of our own, with a fixed camera and a copy of the model for each view in an image.

Starting a render costs more than a small cell's pixels do, so one image holds several directions.
The copies are instances: they share the pose and the ray-tracing tree.
"""

import math
from typing import Any

import bpy
from mathutils import Matrix, Vector

from . import compat
from .job import Job


class Studio:
    def __init__(self, job: Job, objects: list[Any]) -> None:
        self.job = job
        self.objects = objects
        elevation = math.radians(job.elevation_deg)
        self.up = Vector((0, math.sin(elevation), math.cos(elevation)))
        self.away = Vector((0, math.cos(elevation), -math.sin(elevation)))

        self.scene = bpy.data.scenes.new("monster-assets")
        self.scene.render.fps = bpy.context.scene.render.fps
        bpy.context.window.scene = self.scene
        body = bpy.data.collections.new("body")
        for item in objects:
            body.objects.link(item)
            # The fit is measured on the viewport's geometry, so that must be the render's.
            item.hide_viewport = item.hide_render and not item.pose
            for modifier in item.modifiers:
                modifier.show_viewport = modifier.show_render
        self.copies = [self.add(None) for _ in range(job.views_per_image)]
        for copy in self.copies:
            copy.instance_type = "COLLECTION"
            copy.instance_collection = body
        self.add_camera()
        self.set_film()

    def add(self, data: Any) -> Any:
        item = bpy.data.objects.new("studio", data)
        self.scene.collection.objects.link(item)
        return item

    def add_camera(self) -> None:
        job = self.job
        meter = job.pixels_per_meter
        distance = 4 * job.depth_range_px / meter
        lens = bpy.data.cameras.new("camera")
        lens.type = "ORTHO"
        lens.sensor_fit = "HORIZONTAL"
        lens.ortho_scale = job.views_per_image * job.cell[0] / meter
        lens.clip_start, lens.clip_end = distance / 100, distance * 2
        camera = self.add(lens)
        camera.rotation_euler = (math.radians(90 - job.elevation_deg), 0, 0)
        camera.location = self.up * (job.pivot[1] - job.cell[1] / 2) / meter - self.away * distance
        self.scene.camera = camera

    def set_film(self) -> None:
        job, render, cycles = self.job, self.scene.render, self.scene.cycles
        render.engine = "CYCLES"
        render.resolution_x = job.views_per_image * job.cell[0] * job.supersample
        render.resolution_y = job.cell[1] * job.supersample
        render.resolution_percentage = 100
        render.film_transparent = True
        render.dither_intensity = 0
        render.use_persistent_data = True
        render.use_compositing = render.use_sequencer = False
        compat.write_png(render.image_settings)
        render.image_settings.color_mode = "RGBA"
        render.image_settings.compression = 0
        cycles.device = "CPU"
        cycles.use_denoising = cycles.use_adaptive_sampling = False
        cycles.filter_width = 0.01

    def placement(self, turn_deg: float, drift: Vector) -> Matrix:
        """From the model's space to that of a view, whose origin is the pivot."""
        return (Matrix.Rotation(math.radians(turn_deg + self.job.facing_deg), 4, "Z")
                @ Matrix.Scale(self.job.scale, 4) @ Matrix.Translation(-drift))

    def arrange(self, turns_deg: list[float], drift: Vector) -> None:
        job = self.job
        for index, (copy, turn) in enumerate(zip(self.copies, turns_deg)):
            x = (index - len(self.copies) / 2) * job.cell[0] + job.pivot[0]
            copy.matrix_world = (Matrix.Translation((x / job.pixels_per_meter, 0, 0))
                                 @ self.placement(turn, drift))

    def shoot(self, path: str) -> None:
        bpy.ops.render.render()
        bpy.data.images["Render Result"].save_render(path, scene=self.scene)
