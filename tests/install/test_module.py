import pytest

from games import run
from support.image_files import HAS_MODULE, saved
from support.project import Project
from support.sheets import cleared, to_sheet


@pytest.mark.skipif(not HAS_MODULE, reason="built without OpenImageIO")
def test_a_moved_installation_finds_its_module_even_through_a_link(prefix, tmp_path):
    project = Project(tmp_path / "project")
    cells = project.draw()
    project.catalog["species"]["imp"] = {"source": {"path": "imp.tga"}}
    project.write("imp.tga", saved(to_sheet(cells, "grid"), "TGA"))
    project.save()
    (tmp_path / "tool").symlink_to(prefix / "bin/monster-assets")
    run(tmp_path / "tool", "pack", cwd=project.root)
    assert (project.cells("imp") == cleared(cells)).all()
