"""The repository's own catalog/, which scripts/run builds."""

from numpy.testing import assert_array_equal

from support.project import REPOSITORY
from support.sheets import read_png

CATALOG = REPOSITORY / "catalog/catalog.yaml"


def test_the_sample_art_has_no_findings(project):
    assert project.findings("build", "--catalog", CATALOG, "--out", project.root) == []


def test_the_committed_outputs_are_up_to_date(project):
    project.run("sync", "--catalog", CATALOG, "--out", project.root)

    for path in (project.header_path, project.manifest_path):
        assert (REPOSITORY / path.relative_to(project.root)).read_text() == path.read_text()
    # Compressors differ between machines, so sheets are compared by their pixels.
    committed = {path.stem: path for path in (REPOSITORY / "generated/sheets").glob("*.png")}
    assert set(committed) == {asset["id"] for asset in project.manifest()["assets"]}
    for asset, path in committed.items():
        assert_array_equal(read_png(path), project.sheet(asset), asset)


def test_no_two_of_the_five_species_overlap_by_six_tenths(project):
    assets = project.json("list", "--catalog", CATALOG)["assets"]
    assert sum(asset["frames"] * len(asset["directions"]) for asset in assets) == 1040
    for walk in (asset["id"] for asset in assets if asset["animation"] == "walk"):
        measures = project.json("describe", walk, "--catalog", CATALOG)["measures"]
        [nearest] = [m["value"] for m in measures if m["rule"] == "silhouette-iou"]
        assert nearest < 0.60, walk
