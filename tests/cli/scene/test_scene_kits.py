"""What `scene` says of a kit."""

import json

import numpy as np

from support.sheets import write_png


def test_an_anchor_in_pixels_is_given_as_a_fraction_of_the_image(project):
    project.catalog = None
    piece = {"id": "post", "image": "post.png", "anchor": {"x": 48, "y": 32}}
    project.write("level.json", json.dumps({"layers": [{"name": "floor"}],
                                            "kits": [{"name": "kit", "pieces": [piece]}]}))
    write_png(project.root / "post.png", np.full((32, 64, 4), 200, np.uint8))
    stderr = project.run("scene", "level.json", "-o", "level.png", status=2).stderr
    assert "level.json: error: kits[0].pieces[0].anchor.x: this looks like pixels" in stderr
    assert 'did you mean {"x": 0.75, "y": 1}?' in stderr
