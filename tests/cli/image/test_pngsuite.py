"""Willem van Schaik's PngSuite, in which the names of the invalid files start with x."""

from support import raw_png
from support.sheets import cleared


def test_every_valid_file_packs_to_its_stored_pixels(project, corpus):
    files = sorted((corpus / "pngsuite").glob("[!x]*.png"))
    assert len(files) == 161
    for file in files:
        pixels = raw_png.decode(file.read_bytes())
        raw_png.use_as_only_frame(project, file.read_bytes(), pixels.shape[1::-1], file.name)
        project.run("sync")
        assert (project.sheet("imp_walk") == cleared(pixels)).all(), file.name


def test_every_invalid_file_is_refused_by_name(project, corpus):
    files = sorted((corpus / "pngsuite").glob("x*.png"))
    assert len(files) == 14
    for file in files:
        raw_png.use_as_only_frame(project, file.read_bytes(), (32, 32), file.name)
        error = project.json("sync", status=2)["error"]
        assert (error["kind"], error["file"]) == ("image", file.name)
        assert not project.sheet_path("imp_walk").exists()
