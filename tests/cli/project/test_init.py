"""`init` without existing art."""

import pytest


@pytest.fixture
def empty(project):
    project.catalog = None
    return project


def files(project):
    return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


@pytest.mark.parametrize("folder", [None, "á b/твари"])
def test_a_new_project_builds_at_once_with_no_finding(empty, folder):
    written = empty.json("init", *([folder] if folder else []))["written"]
    assert {empty.root / name for name in written} == set(files(empty))
    result = empty.run("build", "--strict", cwd=empty.root / (folder or "."))
    assert "checked 4 assets: 0 errors, 0 warnings\n" in result.stdout


@pytest.mark.parametrize("name", ["catalog.yaml", "catalog/catalog.yaml", "art/rusher/walk.png"])
def test_init_overwrites_nothing_and_then_writes_nothing(empty, name):
    empty.write(name, "mine")
    before = files(empty)
    assert name in empty.run("init", status=2).stderr
    assert files(empty) == before


def test_the_settings_in_the_catalogs_comments_are_valid(empty):
    empty.run("init")
    text = (empty.root / "catalog.yaml").read_text()
    for start in ("death:", "bat:", "ogre:", "floor-line:"):
        assert f"# {start}" in text
        text = text.replace(f"# {start}", start)
    empty.catalog = text
    assert len(empty.json("list")["assets"]) == 12
