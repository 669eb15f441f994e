"""The rules that hold the generated files to the catalog and the sheets."""

import pytest
import yaml

from support.runs import BANNER
from support.sheets import read_png, write_png


@pytest.fixture
def synced(project):
    project.add_species("ogre")
    project.add_species("hound", "hound")
    project.run("sync")
    return project


def edit_manifest(project, edit):
    manifest = project.manifest()
    edit(manifest["assets"])
    project.manifest_path.write_text(yaml.safe_dump(manifest))


def rules_and_assets(project):
    return [(finding["rule"], finding["asset"]) for finding in project.findings("validate")]


@pytest.mark.parametrize("key, value", [
    ("pivot_x", 25), ("pivot_y", 46), ("frame_width", 47), ("frame_height", 57), ("frames", 5),
    ("fps", 10.01), ("loop", False), ("layout", "row"), ("pixel_hash", "0" * 16)])
def test_manifest_drift_names_the_field_and_its_line(synced, key, value):
    edit_manifest(synced, lambda assets: assets[1].update({key: value}))
    [finding] = synced.findings("validate")
    assert (finding["rule"], finding["asset"]) == ("manifest-drift", "hound_walk")
    assert f"`{key}`" in finding["message"]
    assert key in synced.manifest_path.read_text().splitlines()[finding["line"] - 1]


def test_manifest_drift_goes_by_values_not_by_spelling(synced):
    edit_manifest(synced, lambda assets: assets[0].update(fps=10.0))
    synced.header_path.write_bytes(synced.header_path.read_bytes().replace(b"\n", b"\r\n"))
    assert rules_and_assets(synced) == []


def test_manifest_drift_notices_one_retouched_pixel(synced):
    sheet = read_png(synced.sheet_path("ogre_walk"))
    write_png(synced.sheet_path("ogre_walk"), sheet)
    assert rules_and_assets(synced) == []
    sheet[30, 24, 0] ^= 1
    write_png(synced.sheet_path("ogre_walk"), sheet)
    assert rules_and_assets(synced) == [("manifest-drift", "ogre_walk")]


def test_one_edit_to_the_catalog_gives_one_finding(synced):
    synced.catalog["clips"]["walk"]["fps"] = 12
    [finding] = synced.findings("validate")
    assert finding["rule"] == "manifest-drift" and "1 more asset" in finding["message"]


def test_manifest_drift_points_at_an_edited_line_of_the_header(synced):
    lines = synced.header_path.read_text().splitlines(keepends=True)
    number = next(n for n, line in enumerate(lines, 1) if "PIVOT_Y" in line and "47" in line)
    lines[number - 1] = lines[number - 1].replace("47", "48")
    synced.header_path.write_text("".join(lines))
    [finding] = synced.findings("validate")
    assert (finding["rule"], finding["file"], finding["line"]) == (
        "manifest-drift", "generated/monster_sprites.h", number)


@pytest.mark.parametrize("spoil", [
    lambda project: project.header_path.unlink(),
    lambda project: project.manifest_path.write_text(f"# {BANNER}\nassets: [\n"),
    lambda project: project.catalog["species"].pop("hound")])
def test_a_missing_malformed_or_outgrown_file_is_drift_that_sync_mends(synced, spoil):
    spoil(synced)
    assert rules_and_assets(synced) == [("manifest-drift", None)]
    assert synced.findings("build") == []


def test_coverage_names_the_clip_without_an_entry(synced):
    edit_manifest(synced, lambda assets: assets.reverse())
    assert rules_and_assets(synced) == []
    edit_manifest(synced, lambda assets: assets.pop())
    assert rules_and_assets(synced) == [("coverage", "ogre_walk")]


def test_coverage_gives_one_finding_for_a_missing_manifest(synced):
    synced.manifest_path.unlink()
    assert rules_and_assets(synced) == [("coverage", None)]


@pytest.mark.parametrize("text", [
    "assets:\n- id: chest\n- id: ogre_walk\n", "assets:\n  chest: {}\n  ogre_walk: {}\n"])
def test_duplicate_id_warns_and_leaves_the_other_file_alone(synced, text):
    other = synced.write("manifests/props.yml", text)
    [finding] = synced.findings("build")
    assert (finding["rule"], finding["severity"], finding["file"], finding["line"]) == (
        "duplicate-id", "warning", "manifests/props.yml", 3)
    synced.run("build", status=0)
    synced.run("build", "--strict", status=1)
    assert other.read_text() == text


def test_duplicate_id_passes_over_what_declares_none_of_ours(synced):
    synced.write("manifests/props.yaml", "assets:\n- {id: ogre_walk2, like: ogre_walk}\n")
    synced.write("manifests/spawns.yaml", "waves:\n- id: ogre_walk\n")
    synced.write("manifests/broken.yaml", "{{{")
    synced.write("manifests/notes.txt", "assets:\n- id: ogre_walk\n")
    assert rules_and_assets(synced) == []


def test_a_manifest_of_over_a_million_nodes_is_read_if_the_catalog_calls_for_it(project):
    kinds = [f"m{number}" for number in range(7000)]
    clips = ["walk", "attack", "hit", "death"]
    project.catalog.update(species=dict.fromkeys(kinds), clips=dict.fromkeys(clips, {"frames": 1}),
                           rules={"sheet-size": "off", "manifest-drift": "off"})
    other_nodes = ", ".join(["0"] * 34)
    entries = [f"- {{id: {kind}_{clip}, more: [{other_nodes}]}}\n"
               for kind in kinds for clip in clips]
    project.write(project.manifest_path, "version: 1\nassets:\n" + "".join(entries[:-1]))
    assert rules_and_assets(project) == [("coverage", "m6999_death")]
