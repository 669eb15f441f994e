"""Runs `report`, and reads its page and the art in either form."""

import base64
import io
import json
import re
from html.parser import HTMLParser

import numpy as np

from .sheets import read_png


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.tags, self.scripts = path, [], {}
        self.feed(path.read_text(encoding="utf-8"))
        self.data = json.loads(self.scripts["data"])
        self.clips = {clip["id"]: clip for kind in self.data["species"] for clip in kind["clips"]}

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        if self.cdata_elem == "script":
            self.scripts[self.tags[-1][1].get("id", "module")] = text

    def piece(self, name):
        file = self.path.parent / "report-art" / f"{name}.js"
        text = self.scripts.get(name) or re.search('"(.*)"', file.read_text())[1]
        return read_png(io.BytesIO(base64.b64decode(text, validate=True)))

    def cells(self, asset, version="art"):
        """All the cells of the pieces, in reading order."""
        art = self.clips[asset][version]
        return np.array([cell for piece in map(self.piece, art["pieces"])
                         for row in np.vsplit(piece, piece.shape[0] // art["height"])
                         for cell in np.hsplit(row, piece.shape[1] // art["width"])])


def report(project, *args, output="report.html"):
    return Page(project.root / project.json("report", "-o", output, *args)["written"][0])
