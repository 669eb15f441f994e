"""The repository's own catalog/, which scripts/run builds."""

from numpy.testing import assert_array_equal

from support.project import REPOSITORY, contents
from support.sheets import read_png

CATALOG = REPOSITORY / "catalog/catalog.yaml"


def test_the_sample_art_has_no_findings(project):
    assert project.findings("build", "--catalog", CATALOG, "--out", project.root) == []


def test_the_committed_outputs_are_up_to_date(project):
    project.run("sync", "--catalog", CATALOG, "--out", project.root)

    written = project.snapshot()
    assert set(contents(REPOSITORY, "generated", "manifests", without=["rigs"])) == set(written)
    for name, data in written.items():
        # Compressors differ between machines, so images are compared by their pixels.
        if name.endswith(".png"):
            assert_array_equal(read_png(REPOSITORY / name), read_png(project.root / name), name)
        else:
            assert (REPOSITORY / name).read_bytes() == data, name


def test_no_two_of_the_five_species_overlap_by_six_tenths(project):
    assets = project.json("list", "--catalog", CATALOG)["assets"]
    assert sum(asset["frames"] * len(asset["directions"]) for asset in assets) == 1040
    for walk in (asset["id"] for asset in assets if asset["animation"] == "walk"):
        measures = project.json("describe", walk, "--catalog", CATALOG)["measures"]
        [nearest] = [m["value"] for m in measures if m["rule"] == "silhouette-iou"]
        assert nearest < 0.60, walk
