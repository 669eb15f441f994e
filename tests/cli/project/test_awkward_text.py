"""Users' text stays text in all that the tool writes, as independent parsers read it back."""

import json
import os
import re
import shlex
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
import yaml

from support.ci_readers import READERS, read_github
from support.models import PREAMBLE, Studio, needs_blender
from support.project import BINARY, HANG_SECONDS, REPOSITORY, Project, run_binary
from support.runs import retouch
from support.windows import nameable

# A shell that got any of these would leave a file called `ran`.
SHELL = "$(touch ran) `touch ran`; touch ran #"
# What a path in a catalog may hold. Its slashes part folders.
PATH = nameable(
    f"-x \"q' */ ??/ %0A ]]> </script><!-- &amp; {SHELL} \x9b2J \x7f/::error::a ##[group]")
# What only a file name, an argument or a phrase may hold besides.
CONTROLS = "\\ \n::warning::b\r\x1b[2J\x85 \u2028 c: d \uffff"
NOT_UTF8 = nameable(os.fsdecode(b"\xff"))
PHRASE = PATH + CONTROLS + " {e}"
FOLDER = nameable(f"::error::f {CONTROLS}{NOT_UTF8}/{PATH}")
CATALOG = nameable(f"{FOLDER}/-c {CONTROLS}\".yaml")
NAME = nameable("-\"q' ] %0A $(touch ran) ##[group]")
ART = f"{FOLDER}/{PATH}/ogre_walk.png"
UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\uffff\udc80-\udcff]")


def as_utf8(text):
    return text.replace("\udcff", "\ufffd")


def assert_inert(log, annotations=0):
    assert not UNPRINTABLE.search(log), log
    assert len(read_github(log)) == annotations, log


class Awkward(Project):
    """Commands run from `top`, so each path that they print starts with FOLDER."""

    def __init__(self, top):
        super().__init__(top / FOLDER)
        self.top = top
        self.catalog.update(
            source={"path": PATH + "/{kind}_{clip}.png"},
            output={"sheets": f"out/{PATH}", "header": f"out/{NAME}.h",
                    "manifest": f"out/{NAME}.yaml"},
            exports=[{"format": form, "path": f"{form}/{NAME}.{extension}"} for form, extension in
                     (("json-hash", "json"), ("aseprite", "json"), ("godot", "tres"))])
        self.identity = {"version": 1, "traits": [PHRASE], "prompt_anchors": [PHRASE],
                         "palette": {PHRASE: "#ff00ff"}, "references": [f"{PATH}/ogre_walk.png"]}
        self.add_species("ogre", identity=self.identity)
        self.catalog["rules"] = {"edge-clearance": {"limit": 20}}

    def save(self):
        (self.top / CATALOG).write_text(yaml.safe_dump(self.catalog, sort_keys=False))

    def run(self, *args, status=0, annotations=0):
        self.save()
        done = run_binary(*args, f"--catalog={CATALOG}", cwd=self.top, status=status,
                          env={"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(self.top)})
        assert_inert(done.stdout, annotations)
        assert_inert(done.stderr)
        return done


@pytest.fixture
def awkward(tmp_path):
    yield Awkward(tmp_path)
    assert not list(tmp_path.rglob("ran"))


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_command_prints_what_a_terminal_or_a_runner_would_obey(awkward, form):
    def run(*args, status=0):
        output = awkward.run(*args, "-v", "--format", form, status=status).stdout
        assert form == "text" or json.loads(output)["ok"] == (status == 0)

    run("sync", "--check", status=1)
    for command in (["pack"], ["sync"], ["list"], ["describe", "ogre_walk"], ["ascii", "ogre_walk"],
                    ["render"], ["identity", "ogre"], ["identity", "ogre", "--pose", PHRASE],
                    ["identity", "ogre", "-o", f"{FOLDER}/token.json"],
                    ["identity", "--token", f"{FOLDER}/token.json"],
                    ["report", "-o", f"{FOLDER}/a.html"], ["preview", "-o", f"{FOLDER}/a.png"]):
        run(*command)
    run("build", status=1)
    run("validate", status=1)

    shutil.copytree(awkward.root / "out", awkward.root / "old/out")
    old = awkward.root / f"old/out/{NAME}.yaml"
    manifest = yaml.safe_load(old.read_bytes())
    manifest["assets"].append({**manifest["assets"][0], "id": CONTROLS})
    old.write_text(yaml.safe_dump(manifest))
    retouch(awkward.top / ART)
    run("sync")
    run("diff", f"{FOLDER}/old", "-o", f"{FOLDER}/b.png", status=1)
    shutil.copy(old, awkward.root / f"out/{CONTROLS}.yaml")
    shutil.copy(old, awkward.root / "out")
    run("validate", status=1)

    for mistake in (["list", FOLDER], ["describe", FOLDER], ["diff", FOLDER + "x"],
                    [f"--{FOLDER}"], ["validate", "--explain", FOLDER],
                    ["scene", FOLDER, "-o", "a.png"]):
        run(*mistake, status=2)
    (awkward.top / ART).rename(awkward.root / PATH / f"ogre_walk{CONTROLS}.png")
    run("build", status=2)
    awkward.catalog[PHRASE] = PHRASE
    run("list", status=2)
    assert_inert(run_binary("init", f"{FOLDER}/new", "--format", form, cwd=awkward.top,
                            env={"GITHUB_ACTIONS": "true"}).stdout)


@pytest.mark.parametrize("form", READERS)
def test_a_finding_and_a_failure_name_their_file_in_each_ci_format(awkward, form):
    # A name that is not printable has no exact spelling outside a URI.
    spelled = as_utf8(ART)
    for character in UNPRINTABLE.findall(spelled) + ["\n"]:
        if form == "junit" or character not in "\r\n":
            spelled = spelled.replace(character, ascii(character)[1:-1])
    for status, count in ((1, 2), (2, 1)):
        done = awkward.run("build", "--format", form, status=status,
                           annotations=count if form == "github" else 0)
        files = [remark.file for remark in READERS[form](done.stdout)]
        assert files == [ART if form == "sarif" else spelled] * count
        (awkward.top / ART).write_bytes(b"damaged")


def test_json_gives_back_paths_and_phrases(awkward):
    assert awkward.json("describe", "ogre_walk")["sources"] == [as_utf8(ART)]
    token = json.loads(awkward.run("identity", "ogre").stdout)
    assert awkward.identity.items() <= token.items()
    request = json.loads(awkward.run("identity", "ogre", "--pose", FOLDER).stdout)
    assert request["prompt"].startswith(PHRASE) and as_utf8(FOLDER) in request["prompt"]


def test_a_token_gives_back_its_block_whatever_its_kind(awkward):
    awkward.run("identity", "ogre", "-o", "token.json")
    token = awkward.top / "token.json"
    token.write_text(token.read_text().replace('"ogre"', json.dumps(PHRASE)))
    block = awkward.run("identity", "--token", token).stdout
    assert yaml.safe_load(block) == {"identity": awkward.identity}


def test_the_manifest_and_exports_lead_to_their_files(awkward):
    awkward.run("sync")
    manifest = yaml.safe_load((awkward.root / f"out/{NAME}.yaml").read_bytes())
    assert manifest["assets"][0]["sheet"] == f"{PATH}/ogre_walk.png"
    assert len(manifest["exports"]) == 6
    assert all((awkward.root / "out" / entry["file"]).is_file() for entry in manifest["exports"])
    for form in ("json-hash", "aseprite"):
        atlas = json.loads((awkward.root / form / f"{NAME}.json").read_bytes())
        assert atlas["meta"]["image"] == f"{NAME}.png"
    # Godot's strings have JSON's escapes.
    [path] = re.findall(r'^\[ext_resource type="Texture2D" path=(.*) id="page_0"\]$',
                        (awkward.root / f"godot/{NAME}.tres").read_text(), re.M)
    assert json.loads(path) == f"{NAME}.png"


def test_the_header_holds_no_path_and_compiles(awkward, project):
    project.add_species("ogre")
    project.run("sync")
    awkward.run("sync")
    header = (awkward.root / f"out/{NAME}.h").read_bytes()
    assert header == project.header_path.read_bytes()
    subprocess.run([*shlex.split(os.environ.get("CC", "cc")), "-std=c99", "-Wtrigraphs", "-Werror",
                    "-fsyntax-only", "-xc", "-"], input=header, check=True, timeout=HANG_SECONDS)


@pytest.mark.parametrize("text", ["a*/b", 'a"', "a??/", "a\nb", "a\\", "é"])
def test_a_name_that_would_reach_c_is_refused(awkward, text):
    for key, value, cause in (("header", {"prefix": text}, "C identifier"),
                              ("header", {"kind_enum": text}, "C identifier"),
                              ("species", {text: {}}, "valid name"),
                              ("clips", {text: {"frames": 1}}, "valid name")):
        sound = awkward.catalog
        awkward.catalog = {**sound, key: value}
        assert cause in awkward.run("sync", status=2).stderr
        awkward.catalog = sound


class Scripts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.data = [], None
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        if not self.data and self.tags and ("id", "data") in self.tags[-1][1]:
            self.data = data


def test_the_report_has_the_markup_of_a_plain_projects(awkward, project):
    project.add_species("ogre")
    project.run("report", "-o", "report.html")
    awkward.run("report", "-o", "report.html")
    plain, page = (Scripts((folder / "report.html").read_text())
                   for folder in (project.root, awkward.top))
    assert page.tags == plain.tags
    assert "<" not in page.data
    assert json.dumps(f"{PATH}/ogre_walk.png")[1:] in json.dumps(json.loads(page.data))


def init_from(project, folder, status):
    project.add_species("ogre")
    (project.root / folder).parent.mkdir(parents=True, exist_ok=True)
    (project.root / "art").rename(project.root / folder)
    done = run_binary("init", f"--from={folder}", "--cell", "48x56", "-v", cwd=project.root,
                      status=status, env={"GITHUB_ACTIONS": "true"})
    assert_inert(done.stdout + done.stderr)
    return done


@pytest.mark.parametrize("folder", [PATH.replace("\x9b2J \x7f", ""), "a: b #c", "*d", "“e”"])
def test_init_writes_a_catalog_that_finds_the_art(project, folder):
    folder = nameable(folder)
    init_from(project, folder, status=0)
    catalog = yaml.safe_load((project.root / "catalog.yaml").read_bytes())
    assert catalog["source"]["path"] == folder + "/{kind}/{clip}.png"
    run_binary("sync", cwd=project.root)


@pytest.mark.parametrize("folder", ["a\nb: c", "a\u2028b", "\uffff", "a\\", "\udcff", "{kind}"],
                         ids=ascii)
def test_init_refuses_a_folder_that_a_catalog_cannot_spell(project, folder):
    assert "cannot hold" in init_from(project, folder, status=2).stderr
    assert not (project.root / "catalog.yaml").exists()


@pytest.mark.parametrize("generator", ["Unix Makefiles", "Ninja"])
def test_cmake_hands_the_catalogs_path_to_the_tool_and_not_to_its_shell(tmp_path, generator):
    folder = nameable(f"-x \"q' ${{y}} {SHELL} & | >ran")
    project = Project(tmp_path / folder)
    project.add_species("ogre")
    project.catalog["output"] = {"header": f"{NAME}.h"}
    project.save()
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.20)
        project(Game NONE)
        include([[{REPOSITORY}/cmake/MonsterAssetsAdd.cmake]])
        add_library(game INTERFACE)
        monster_assets_add(game CATALOG [[{folder}/catalog.yaml]] EXECUTABLE [[{BINARY}]] OUT out)
        add_custom_target(everything ALL)
        add_dependencies(everything game)""")
    for args in (["-S.", "-Bbuild", "-G", generator], ["--build", "build"]):
        subprocess.run(["cmake", *args], cwd=tmp_path, check=True, timeout=HANG_SECONDS)
    assert (tmp_path / f"build/out/generated/include/{NAME}.h").is_file()
    assert not list(tmp_path.rglob("ran"))


def test_blenders_command_line_holds_none_of_the_projects_text(awkward):
    blender = awkward.write(f"{NAME}.sh", '#!/bin/sh\nprintf "%s\\n" "$@" >"$0.words"\n'
                            "printf '::error::g\\033[2J\\n'; exit 1\n")
    blender.chmod(0o755)
    awkward.write(f"{PATH}.py", "")
    awkward.catalog["species"]["imp"] = {
        "model": {"path": f"{PATH}.py", "actions": {"walk": PHRASE}}}
    assert "::error::g" in awkward.run("render", "--blender", blender, status=2).stderr
    words = (awkward.root / f"{NAME}.sh.words").read_text()
    assert "--background" in words and "touch ran" not in words


@needs_blender
def test_blender_finds_a_model_and_an_action_by_their_awkward_names(tmp_path):
    studio = Studio(tmp_path / FOLDER.replace(NOT_UTF8, ""))
    action = "\"'\\ \n\x1b\u2028 $(touch ran) ##[a]: b"
    studio.write(f"rigs/{NAME}.py", f"{PREAMBLE}rising_post(action={action!r})\n")
    studio.use_model(f"rigs/{NAME}.py", actions={"walk": action})
    assert_inert(studio.run("render", "-v", env={"GITHUB_ACTIONS": "true"}).stdout)
    [entry] = yaml.safe_load((studio.root / "render.lock").read_bytes())["art"].values()
    assert (entry["settings"]["model"], entry["settings"]["action"]) == (f"rigs/{NAME}.py", action)
    assert not studio.render() and not list(tmp_path.rglob("ran"))
