"""`init --from` on Aseprite files, JSON atlases and trimmed frames."""

import struct

import pytest
from PIL import Image

from support import raw_png
from support.art_trees import (about, assert_builds_to, assert_frames_stand, cast, doubts,
                               init_from, lay_out, refusal, standing)
from support.aseprite_files import Aseprite
from support.atlas_files import write_aseprite_json, write_texture_packer
from support.creatures import COMPASS

SCREEN = dict(zip(COMPASS[::2], ("Down", "Left", "Up", "Right")))


def timelines(art, path, tag, directions=COMPASS):
    """{path: (images, {tag: (first, last)})}."""
    files = {}
    for (kind, clip), cells in art.items():
        for slot, (d, view) in enumerate(zip(directions, cells)):
            names = {"kind": kind, "clip": clip, "Clip": clip.title(), "d": d, "i": slot,
                     "Screen": SCREEN.get(d)}
            images, tags = files.setdefault(path.format(**names), ([], {}))
            if tag:
                tags[tag.format(**names)] = (len(images), len(images) + len(view) - 1)
            images.extend(map(Image.fromarray, view))
    return files


def write_aseprite(project, files, pivot=None):
    for path, (images, tags) in files.items():
        file = Aseprite.of_frames(images)
        for name, (first, last) in tags.items():
            file.tag(name, first, last)
        if pivot:
            file.slice("pivot", (0, 0, 48, 56), pivot)
        file.save(project.root / "art" / path)


def named_frames(art, name):
    return {name.format(kind=kind, clip=clip, d=d, f=f): Image.fromarray(pixels)
            for (kind, clip), cells in art.items() for d, view in zip(COMPASS, cells)
            for f, pixels in enumerate(view)}


@pytest.mark.parametrize("path, tag, directions", [
    ("{kind}.aseprite", "{clip}_{d}", COMPASS), ("{kind}.ase", "{Clip} {Screen}", COMPASS[::2]),
    ("{kind}/{clip}.aseprite", "{d}", COMPASS), ("{kind}_{clip}_{d}.ase", None, COMPASS),
    ("all.aseprite", "{kind}/{clip}/{d}", COMPASS), ("{kind}.ase", "{clip}_{i}", COMPASS),
    ("{kind}.aseprite", "{clip}", ("s",)), ("{kind}_{clip}.aseprite", None, ("s",))])
def test_aseprite_files_are_read_by_their_names_and_tags(project, path, tag, directions):
    art = cast(clips=(("walk", 4), ("attack1", 3), ("attack2", 2)), directions=directions)
    write_aseprite(project, timelines(art, path, tag, directions))

    _, catalog = init_from(project)

    assert catalog["clips"]["walk"]["frames"] == "auto"
    assert not any(catalog["species"].values())
    assert_builds_to(project, art)


def test_a_slice_gives_the_origin(project):
    write_aseprite(project, timelines(cast(), "{kind}.ase", "{clip}_{d}"), pivot=(24, 46))
    assert init_from(project)[1]["cell"] == "auto"
    assert_frames_stand(project, standing(cast(), (24, 46)))


def test_a_pivot_slice_with_no_pivot_point_is_a_doubt(project):
    [(images, _)] = timelines(cast(), "imp", None).values()
    file = Aseprite.of_frames(images[:4])
    file.slice("Pivot", (22, 45, 4, 4))
    file.save(project.root / "art/imp_walk.aseprite")
    report, _ = init_from(project)
    assert "`Pivot` of imp_walk.aseprite has no pivot point" in doubts(report)["pivot"]


def test_tags_that_may_be_clips_of_two_words_are_a_doubt_whose_pattern_works(project):
    [(images, _)] = timelines(cast(), "hero", None).values()
    write_aseprite(project, {"hero.aseprite": (images[:4], {"Swing Sword": (0, 1),
                                                            "Cast Fireball": (2, 3)})})
    report, _ = init_from(project)
    pattern = doubts(report)["species"].split('--pattern "')[1].split('"')[0]
    (project.root / "catalog.yaml").unlink()
    _, catalog = init_from(project, "--pattern", pattern)
    assert (list(catalog["species"]), set(catalog["clips"])) == (
        ["hero"], {"swing_sword", "cast_fireball"})


def test_a_side_on_tag_is_split_with_a_doubt_and_mirrored_as_the_guide_says(project):
    art = cast(kinds=("imp",), clips=(("walk", 4),), directions=("e",))
    write_aseprite(project, timelines(art, "{kind}.aseprite", "{clip}", ("e",)))
    report, project.catalog = init_from(project, "--directions", "e,w")
    assert "split between 2 directions" in doubts(report)["directions"]

    project.catalog.update(directions=["e", "w"], cell={"width": 48, "height": 56},
                           pivot={"x": 24, "y": 47})
    project.catalog["source"].update(directions=["e"], mirror=True, origin={"x": 24, "y": 47})
    project.run("sync")
    east, west = project.sheet("imp_walk").reshape(2, 4, 56, 48, 4)
    assert (east == art["imp", "walk"][0]).all() and (west == east[:, :, ::-1]).all()


def test_a_pattern_takes_a_tag_as_part_of_the_path(project):
    art = cast(clips=(("lurk", 2), ("burrow", 3)))
    write_aseprite(project, timelines(art, "{kind}.ase", "{clip}_{d}"))

    assert "--pattern" in refusal(project)
    init_from(project, "--pattern", "{kind}.ase/{clip}_{direction}")
    assert_builds_to(project, art)


def test_frames_in_no_tag_and_damaged_files_are_doubts(project):
    files = timelines(cast(), "{kind}.ase", "{clip}_{d}")
    files["wolf.ase"][0].append(files["wolf.ase"][0][0])
    write_aseprite(project, files)
    project.write("art/orc.ase", "cut off")

    said = doubts(init_from(project)[0])["files"]

    assert "wolf.ase has 1 frame in no tag" in said and "orc.ase" in said


def test_a_damaged_file_alone_is_named(project):
    project.write("art/orc.ase", "cut off")
    assert refusal(project).startswith("art/orc.ase: ")


@pytest.mark.parametrize("paths, layout, read", [
    ("{kind}/{clip}_{d}_{f}.png", None, ".png"), ("{kind}/{clip}.png", "grid", ".ase")])
def test_art_beside_its_export_is_read_once(project, paths, layout, read):
    write_aseprite(project, timelines(cast(), "{kind}.ase", "{clip}_{d}"))
    lay_out(project.root / "art", cast(), paths, layout)

    assert init_from(project)[1]["source"]["path"].endswith(read)
    assert_builds_to(project, cast())


@pytest.mark.parametrize("pivot", [None, (24, 28), (24, 47)])
@pytest.mark.parametrize("name", ["{kind}/{clip}_{d}_{f}.png", "{kind}-{clip}-{d}-{f:04}"])
def test_an_atlas_is_read_by_its_frames_names(project, name, pivot):
    project.write("art/package.json", '{"name": "no atlas"}')
    write_texture_packer(project.root / "art/monsters.json", named_frames(cast(), name), trim=True,
                         rotate=True, pivot=pivot)

    report, _ = init_from(project)

    assert not report["doubts"]
    assert_frames_stand(project, standing(cast()))


def test_atlases_are_read_by_their_tags(project):
    (project.root / "art").mkdir()
    for path, (images, tags) in timelines(cast(), "{kind}.json", "{clip}_{d}").items():
        frames = {f"sprite {i}.aseprite": image for i, image in enumerate(images)}
        write_aseprite_json(project.root / "art" / path, frames, trim=True, tags=tags)

    assert not init_from(project)[0]["doubts"]
    assert_builds_to(project, cast())


@pytest.mark.parametrize("export", ["json-hash", "aseprite"])
def test_the_tools_own_exports_are_read_back(project, export):
    lay_out(project.root / "drawn", cast(), "{kind}_{clip}_{d}_{f}.png")
    init_from(project, art="drawn")
    catalog = project.root / "catalog.yaml"
    catalog.write_text(catalog.read_text()
                       + f"exports: [{{format: {export}, path: out/atlas.json, max_size: 256}}]\n")
    project.run("build")
    (project.root / "again").mkdir()
    (project.root / "out").rename(project.root / "again/art")
    project.root = project.root / "again"

    init_from(project)

    assert_frames_stand(project, standing(cast()))


def test_trimmed_frames_stand_on_their_grab_origins_and_one_side_is_mirrored(project):
    clips = (("attack", 3), ("hit", 2))
    drawn = standing(cast(clips=clips, directions=COMPASS[:5]), directions=COMPASS[:5])
    for asset, views in drawn.items():
        for direction, frames in views.items():
            for number, frame in enumerate(frames):
                pixels, (x, y) = about(*frame)
                project.write(f"art/{asset}_{direction}_{number}.png", raw_png.encode(
                    pixels, 6, 8, chunks={b"grAb": struct.pack(">ii", -x, -y)}))

    _, catalog = init_from(project)

    assert (catalog["cell"], catalog["source"]["origin"]) == ("auto", "file")
    assert_frames_stand(project, standing(cast(clips=clips)))


@pytest.mark.parametrize("tag, directions, pattern", [
    ("{clip}", ("s",), "{kind}.aseprite/{clip}"),
    ("{clip}_{d}", COMPASS, "{kind}.aseprite/{clip}_{direction}")])
def test_unusual_tags_get_a_pattern_that_reads_them_as_clips(project, tag, directions, pattern):
    walk = cast(directions=directions)["goblin", "walk"]
    art = {("goblin", "lurk"): walk, ("goblin", "gloat"): walk}
    write_aseprite(project, timelines(art, "{kind}.aseprite", tag, directions))

    assert f'--pattern "{pattern}"' in doubts(init_from(project)[0])["species"]

    (project.root / "catalog.yaml").unlink()
    _, catalog = init_from(project, "--pattern", pattern)
    assert (list(catalog["species"]), list(catalog["clips"])) == (["goblin"], ["gloat", "lurk"])
