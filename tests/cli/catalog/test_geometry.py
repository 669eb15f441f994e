"""`cell`, `pivot`, `directions` and `reference` on clips, species and species' clips."""

import pytest

CLIPS = "clips: {walk: {frames: 4}, idle: {frames: 2}}\n"
SOURCE = "source: {path: 'art/{kind}/{clip}.png'}\n"


def listed(project, text):
    project.catalog = SOURCE + text
    return {asset["id"]: (asset["frame_width"], asset["frame_height"], asset["pivot_x"],
                          asset["pivot_y"], " ".join(asset["directions"]))
            for asset in project.json("list")["assets"]}


def test_each_key_comes_from_the_last_of_top_clip_species_and_its_clip(project):
    assert listed(project, """
directions: [s, w, n, e, se]
clips:
  walk: {frames: 4}
  idle: {frames: 2, cell: {width: 60, height: 60}, pivot: {x: 30, y: 50}, directions: [s]}
species:
  imp: {}
  rat: {cell: {width: 24, height: 24}, pivot: {x: 12, y: 20}}
  fox:
    directions: [e, w]
    clips: {idle: {pivot: {x: 1, y: 2}, directions: [se]}}
  ant: {cell: null, pivot: null, directions: null}
""") == {
        "imp_walk": (48, 56, 24, 47, "s w n e se"), "imp_idle": (60, 60, 30, 50, "s"),
        "rat_walk": (24, 24, 12, 20, "s w n e se"), "rat_idle": (24, 24, 12, 20, "s"),
        "fox_walk": (48, 56, 24, 47, "e w"), "fox_idle": (60, 60, 1, 2, "se"),
        "ant_walk": (48, 56, 24, 47, "s w n e se"), "ant_idle": (48, 56, 24, 47, "s w n e se")}


def test_a_larger_cell_may_keep_an_inherited_pivot(project):
    assets = listed(project, CLIPS + "pivot: {x: 20, y: 50}\ndirections: [s]\n"
                                     "species: {ogre: {cell: {width: 90, height: 60}}}")
    assert assets["ogre_walk"] == (90, 60, 20, 50, "s")


@pytest.mark.parametrize("text, words", [
    ("species: {rat: {cell: {width: 24, height: 24}}}", "'species.rat.cell' is 24x24, so it needs"),
    ("pivot: {x: 24, y: 50}\nspecies: {rat: {cell: {width: 24, height: 24}}}", "its own 'pivot'"),
    ("species: {rat: {pivot: {x: 49, y: 0}}}", "from 0 to 48"),
    ("directions: [s, n]\nspecies: {rat: {directions: [w]}}", "the catalog's directions are s, n"),
    ("species: {rat: {directions: []}}", "is empty"),
    ("species: {rat: {cell: atuo}}", "or cell: auto"),
    ("species: {rat: {cell: auto, pivot: {x: 1, y: 1}}}", "`source.origin`"),
    ("species: {rat: {cell: auto}}", "'source.frame_size'"),
    ("cell: 7\nspecies: {rat: {cell: null}}", "'cell' must be a mapping"),
    ("species: {rat: {model: rat.glb, clips: {walk: {frames: auto}}}}", "rendered from a `model`"),
    ("species: {rat: {clips: {walk: {reference: true}, idle: {reference: true}}}}",
     "'walk' is the reference clip of 'rat' already"),
    ("species: {rat: {source: {tag: Walk}}}", "is for Aseprite files"),
    ("species: {rat: {source: {path: a.ase, name: x}}}", "is for .json atlases"),
    ("species: {rat: {source: {path: a.json, name: x, tag: y}}}", "keep one of them"),
    ("species: {rat: {source: {order: [0, 1, 2]}}}", "3 frames, but rat_walk has `frames: 4`"),
    ("species: {rat: {source: {order: [0, 1, 2, -1]}}}", "from 0"),
    ("species: {rat: {source: {order: pingpong}}}", "did you mean 'ping-pong'?"),
    ("species: {rat: {source: {region: {x: 0, y: 0, width: 9}}}}", "needs 'height'"),
    ("species: {rat: {source: {directions: {270: s}}}}", "has no {direction} for it to match"),
    ("species: {rat: {source: {directions: {Left: w, left: e}}}}", "a second time"),
])
def test_a_mistake_is_placed_and_explained(project, text, words):
    project.catalog = SOURCE + CLIPS + text
    error = project.json("list", status=2)["error"]
    assert error["kind"] == "catalog" and error["line"] >= 3
    assert words in f"{error['message']} {error['hint']}"


def test_inherited_keys_for_other_kinds_of_file_are_passed_over(project):
    project.catalog["source"] = {"path": "art/{kind}.aseprite", "tag": "{clip}_{direction}",
                                 "layers": ["Body"], "directions": {"270": "s"}}
    project.add_species("imp", source={"path": "art/{kind}/{clip}.png"})
    assert project.findings() == []


@pytest.mark.parametrize("top, own, reference", [
    ({}, {}, "walk"),
    ({"run": True}, {}, "run"),
    ({"run": True}, {"idle": True}, "idle"),
    ({"run": True}, {"run": False}, "walk"),
    ({"walk": False}, {}, "idle"),
])
def test_lookalikes_are_found_by_the_reference_clip(project, top, own, reference):
    project.catalog["clips"] = {clip: {"frames": 4} for clip in ("idle", "walk", "run")}
    for clip, value in top.items():
        project.catalog["clips"][clip]["reference"] = value
    for kind in ("imp", "twin"):
        project.catalog["species"][kind] = {
            "clips": {clip: {"reference": value} for clip, value in own.items()}}
        for clip in project.catalog["clips"]:
            project.add_clip(kind, clip, project.draw())
    assert [finding["asset"] for finding in project.findings(rule="silhouette-iou")] == [
        f"twin_{reference}"]
