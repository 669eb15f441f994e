"""The cache saves work, and nothing that happens to it changes an answer."""

import os
import shutil

import pytest

from support.project import BINARY
from support.runs import (CACHE, HEADER, answers_with_and_without_cache,
                          assert_builds_as_from_nothing, cold_build, finish, populate, retouch,
                          sheet, stamps, start, verdict, warm_build)
from support.sheets import shifted, write_png


def test_the_cache_is_under_the_output_root_and_ignores_itself(project, tmp_path):
    populate(project).run("build", "--out", tmp_path / "out")
    assert "*" in (tmp_path / "out" / CACHE / ".gitignore").read_text().splitlines()
    assert not (project.root / CACHE).exists()


@pytest.mark.parametrize("args", [("validate",), ("list",), ("describe", "ogre_walk"),
                                  ("ascii", "ogre_walk")], ids=lambda args: args[0])
def test_commands_that_only_look_neither_change_nor_make_a_cache(built, args):
    retouch(built.sheet_path("ogre_walk"))
    before = stamps(built.root / CACHE)
    built.run(*args, status=(0, 1))
    assert stamps(built.root / CACHE) == before
    shutil.rmtree(built.root / CACHE)
    built.run(*args, status=(0, 1))
    assert not (built.root / CACHE).exists()


def test_a_lost_gitignore_is_put_back(built):
    (built.root / CACHE / ".gitignore").unlink()
    built.run("build")
    assert (built.root / CACHE / ".gitignore").exists()


def test_a_cache_that_cannot_be_written_is_no_error(project):
    populate(project).write(CACHE, "a file in the folder's place")
    assert_builds_as_from_nothing(project)
    assert project.run("build").stderr.count("error:") == 0


def cache_files(project):
    files = {path: path.read_bytes() for path in sorted((project.root / CACHE).rglob("*"))
             if path.is_file() and path.stat().st_size and path.name != ".gitignore"}
    assert files
    return files


def flipped(data, bit):
    return data[:bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1:]


DAMAGE = {
    "emptied": lambda data, others: [b""],
    "truncated": lambda data, others: [data[:1], data[:len(data) // 2], data[:-1]],
    "lengthened": lambda data, others: [data + data],
    "zeroed": lambda data, others: [bytes(len(data))],
    "bit-flipped": lambda data, others: [flipped(data, (8 * len(data) - 1) * step // 7)
                                         for step in range(8)],
    "swapped": lambda data, others: others,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_file_changes_no_answer(faulty, damage):
    expected = cold_build(faulty)
    files = cache_files(faulty)
    for path, data in files.items():
        others = [other for other in files.values() if other != data] or [b"not a cache"]
        for damaged in DAMAGE[damage](data, others):
            for each, original in {**files, path: damaged}.items():
                each.write_bytes(original)
            assert verdict(faulty.run("validate", "--format", "json", status=1).stdout) == (
                expected[0]), path
            assert warm_build(faulty) == expected, path


def test_a_cache_file_from_an_earlier_run_changes_no_answer(faulty):
    earlier = cache_files(faulty)
    faulty.add_clip("hound", "hit", faulty.draw("hound", "hit"))
    faulty.add_clip("twin", "walk", faulty.draw("spider"))
    expected = assert_builds_as_from_nothing(faulty)
    for path, data in earlier.items():
        path.write_bytes(data)
        assert warm_build(faulty) == expected, path


def test_another_versions_cache_is_not_believed(faulty, tmp_path):
    version = faulty.run("--version").stdout.split()[-1].encode()
    other = tmp_path / "older"
    other.write_bytes(BINARY.read_bytes().replace(version, b"9" * len(version))
                      .replace(b"look swapped", b"seem swapped"))
    other.chmod(0o755)
    expected = warm_build(faulty)
    shutil.rmtree(faulty.root / CACHE)
    assert "seem swapped" in finish(start(faulty, "build", binary=other))[1]
    assert warm_build(faulty) == expected


@pytest.mark.parametrize("args", [(), ("-v",), ("--format", "json"), ("--format", "sarif"),
                                  ("hound",), ("twin", "walk"), ("--strict", "ogre", "hit")],
                         ids=" ".join)
def test_validate_answers_alike_with_and_without_a_cache(faulty, args):
    cached, plain = answers_with_and_without_cache(faulty, "validate", *args)
    assert cached == plain and cached[0] == 1


@pytest.mark.parametrize("folder", ["art/hound", ".."])
def test_validate_from_another_folder_gives_paths_from_there(faulty, folder):
    cwd = (faulty.root / folder).resolve()
    catalog = os.path.relpath(faulty.root / "catalog.yaml", cwd)
    cached, plain = answers_with_and_without_cache(faulty, "validate", "-c", catalog,
                                                   "--format", "json", cwd=cwd)
    assert cached == plain
    assert all((cwd / finding["file"]).is_file() for finding in verdict(cached[1])["findings"])


@pytest.mark.parametrize("edit", [
    lambda project: retouch(project.sheet_path("ogre_walk")),
    lambda project: write_png(project.sheet_path("hound_walk"),
                              shifted(project.sheet("hound_walk"), x=4)),
    lambda project: shutil.copy(project.sheet_path("ogre_walk"), project.sheet_path("twin_walk")),
    lambda project: project.sheet_path("ogre_walk").unlink(),
    lambda project: project.write(sheet("ogre_walk"), "not a picture"),
    lambda project: project.write(HEADER, "// mine"),
    lambda project: project.manifest_path.unlink(),
    lambda project: project.write("manifests/more.yaml", "assets: [{id: ogre_walk}]"),
    lambda project: shutil.rmtree(project.root / "art"),
    lambda project: project.catalog.update(pivot={"x": 20, "y": 47}),
], ids=["retouched", "shifted", "replaced", "deleted", "damaged", "header", "manifest",
        "second manifest", "no art", "pivot"])
def test_validate_sees_an_edit_made_since_the_cache_was_written(faulty, edit):
    before = faulty.run("validate", "--format", "json", status=1).stdout
    edit(faulty)
    cached, plain = answers_with_and_without_cache(faulty, "validate", "--format", "json")
    assert cached == plain and cached[1] != before


def test_a_string_id_added_to_the_games_code_is_found_by_a_cached_build(built):
    built.catalog["rules"] = {"string-id": {"paths": "src"}}
    built.write("src/game.c", "int health;\n")
    assert built.findings() == []
    built.write("src/game.c", 'const char *id = "ogre_walk";\n')
    assert [finding["rule"] for finding in built.findings()] == ["string-id"]
