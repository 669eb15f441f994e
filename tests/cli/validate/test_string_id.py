"""`string-id`: assets' IDs written as strings in the game's code."""

import pytest


@pytest.fixture
def game(project):
    project.add_species("ogre")
    project.add_species("hound", "hound")
    project.catalog["rules"] = {"string-id": {"paths": "src"}}
    return project


def places(project, *args):
    return [(f["file"], f["line"]) for f in project.findings(*args, rule="string-id")]


def test_a_finding_gives_the_place_and_the_constant(game):
    game.catalog["header"] = {"prefix": "FOE"}
    game.write("src/spawn.c", 'void f(void)\n{\n    load("ogre_walk");\n}\n')
    output = game.run("build", status=1).stdout
    assert "src/spawn.c:3:10: error" in output and "FOE_ASSET_OGRE_WALK" in output
    del game.catalog["rules"]
    game.run("build", "--strict")


LITERALS = [
    'L"ogre_walk"', 'u8"ogre_walk"', '@"ogre_walk"', '"ogre_walk"sv', 'R"(ogre_walk)"',
    'u8R"0123456789abcdef(ogre_walk)0123456789abcdef"', r'"\x6fgre\137wal\u006b"',
    '"ogre_\\\nwalk"', '"ogre_\\\r\nwalk"', '\'"\', "ogre_walk"', r"""'\'', "ogre_walk" """,
    '1\'000, "ogre_walk"', '0xA\'B, "ogre_walk"', 'u8\'"\', "ogre_walk"', r'"\\", "ogre_walk"',
    '"http://a", "ogre_walk"', '"/*", "ogre_walk"', '/***/ 1 / 2, "ogre_walk"',
    'R"x()")x", "ogre_walk"', r'R"(\)", "ogre_walk"', 'ERROR"(", "ogre_walk"',
    'R"a b", "ogre_walk"']
LOOKALIKES = [
    '// "ogre_walk"', '/* \n "ogre_walk" */', '/*/ "ogre_walk" */', '// \\\n"ogre_walk"',
    '/\\\n/ "ogre_walk"', 'ogre_walk', '"ogre_walk.png"', '"ogre_wal"', '"Ogre_walk"',
    r'"ogre_walk\0"', r'"\"ogre_walk\""', 'R"(\n"ogre_walk"\n)"', 'R"(ogre_\\\nwalk)"',
    "'ogre_walk'", '"a"ogre_walk"b"', '"ogre_walk', '/* "ogre_walk"', 'R"(ogre_walk', '"\\', '',
    r'"\x10000006fgre_walk"', '"' + "ogre_walk" * 1000 + '"']


def test_literals_are_told_from_what_looks_like_them(game):
    for name, cases in (("hit", LITERALS), ("miss", LOOKALIKES)):
        for number, code in enumerate(cases):
            game.write(f"src/{name}{number:02}.cpp", code)
    assert places(game) == [(f"src/hit{number:02}.cpp", 1) for number in range(len(LITERALS))]


@pytest.mark.parametrize("encoding, newline", [
    ("utf-8", "\n"), ("utf-8", "\r"), ("utf-8", "\r\n"), ("utf-16-le", "\r\n"),
    ("utf-16-be", "\n")])
def test_lines_and_columns_are_an_editors_in_any_encoding(game, encoding, newline):
    lines = ['\ufeff"ogre_walk"', "#error don't", '/*é\U0001f987*/"ogre_walk"']
    game.write("src/a.h", newline.join(lines).encode(encoding))
    output = game.run("build", status=1).stdout
    assert "src/a.h:1:1:" in output and "src/a.h:3:7:" in output


def test_the_longest_id_is_found_and_one_letter_more_is_not(project):
    kind, clip = "k" * 64, "c" * 64
    project.add_clip(kind, clip, project.draw())
    project.catalog["species"][kind]["clips"]["walk"] = False
    project.catalog["rules"] = {"string-id": {"paths": "a.c"}}
    project.write("a.c", f'"{kind}_{clip}c"\n"{kind}_{clip}"')
    assert places(project) == [("a.c", 2)]


def test_folders_are_searched_in_order_and_each_file_once(game):
    for name in ("src/z.MM", "src/b/deep/c.hpp", "src/a.c", "src/.git/x.c", "src/._a.c",
                 "src/notes.txt", "table.def", "outside.c", "engine/e.m"):
        game.write(name, '"ogre_walk"')
    for link, target in (("b/loop", ".."), ("up", ".."), ("self", "self"), ("gone.c", "none"),
                         ("lib", "../engine"), ("lib/back", "../src")):
        (game.root / "src" / link).symlink_to(target)
    game.catalog["rules"]["string-id"]["paths"] = ["src", "table.def", "src/b/", "./src/a.c"]
    assert [file for file, _ in places(game)] == [
        "src/a.c", "src/b/deep/c.hpp", "src/lib/e.m", "src/z.MM", "table.def"]


def test_generated_headers_are_passed_over_wherever_they_were_written(game):
    game.catalog["rules"]["string-id"]["paths"] = "."
    game.run("build", "--out", "elsewhere")
    game.run("build")
    assert '"ogre_walk"' in game.header_path.read_text()
    game.header_path.write_text("// Ours\n" + game.header_path.read_text())
    assert places(game, "validate") == []


def test_paths_are_relative_to_the_catalog(game):
    game.write("src/a.c", '"ogre_walk"')
    output = game.run("build", "-c", "project/catalog.yaml", cwd=game.root.parent, status=1).stdout
    assert "project/src/a.c:1:1" in output


@pytest.mark.parametrize("own, expected", [
    ("off", []), ({"paths": None}, []), ({"paths": []}, []),
    ("warning", [("src/a.c", "warning")]), ({"paths": ["mods"]}, [("mods/a.c", "error")])])
def test_each_asset_has_its_own_severity_and_paths(game, own, expected):
    for folder in ("src", "mods"):
        game.write(f"{folder}/a.c", '"ogre_walk", "hound_walk"')
    game.catalog["species"]["hound"]["rules"] = {"string-id": own}
    assert [(f["file"], f["severity"]) for f in game.findings()] == [
        ("src/a.c", "error"), *expected]
    assert len(places(game, "validate", "hound")) == len(expected)


def test_a_missing_path_stops_build_before_it_writes_but_not_sync(game):
    error = game.json("build", status=2)["error"]
    assert (error["kind"], error["file"]) == ("missing", "catalog.yaml")
    assert "src" in (game.root / "catalog.yaml").read_text().splitlines()[error["line"] - 1]
    assert game.snapshot() == {}
    game.run("sync")
    game.run("validate", status=2)
    game.catalog["rules"]["string-id"]["severity"] = "off"
    game.run("validate")


@pytest.mark.parametrize("rules, words", [
    ({"string-id": ["src"]}, "{paths: [src]}"),
    ({"string-id": {"path": "src"}}, "did you mean 'paths'"),
    ({"string-id": {"paths": ["src", None]}}, "empty entry"),
    ({"string-id": {"paths": ["C:\\game"]}}, "drive letter"),
    ({"texture-size": {"paths": "src"}}, "unknown key 'paths'")])
def test_a_slip_in_paths_is_explained(game, rules, words):
    game.catalog["rules"] = rules
    assert words in game.run("list", status=2).stderr
