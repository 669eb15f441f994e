"""Packs one image after another in a single `watch`.

Loading OpenImageIO's libraries takes 50 times as long as a run that reads a small image.
"""

import itertools
import re

from .project import Project
from .raw_png import use_as_only_frame
from .watching import Watch

OWN_LINE = re.compile(r"(imp\d+/\S+|catalog\.yaml\S*|monster-assets): error: |  hint: ")


class Decoder:
    def __init__(self, folder):
        self.project = Project(folder / "project")
        self.numbers = itertools.count()
        self.log = folder / "watch.log"
        self.watch = Watch(self.project, ("-c", "catalog.yaml", "--format", "json"), (), self.log)

    def build(self, name, content, size):
        """Returns the asset, the file and the result. Their number tells this build from others."""
        kind = f"imp{next(self.numbers)}"
        asset, file = f"{kind}_walk", f"{kind}/{name}"
        use_as_only_frame(self.project, content, size, file)
        self.project.catalog["species"] = {kind: {}}
        self.project.save()
        result = self.watch.until(lambda result: kind + "/" in str(result) or asset in str(result))
        noise = [line for line in self.log.read_text().splitlines() if not OWN_LINE.match(line)]
        assert not noise, f"a library printed {noise}"
        return asset, file, result

    def sheet(self, name, content, size):
        asset, _, result = self.build(name, content, size)
        assert "error" not in result, result
        return self.project.sheet(asset)

    def refusal(self, name, content, size):
        _, file, result = self.build(name, content, size)
        error = result["error"]
        assert (error["kind"], error["file"]) == ("image", file)
        assert error["hint"] and "\n" not in error["message"] + error["hint"]
        return error
