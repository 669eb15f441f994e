"""--format github, sarif and junit, --report, and the recipes of docs/guide/ci.md."""

import json
import os
import re
import subprocess

import numpy as np
import pytest
import yaml

from support.blocks import pillar
from support.ci_readers import READERS, junit_cases, read_github, read_junit, read_sarif
from support.manual import blocks
from support.project import BINARY
from support.windows import nameable

each_format = pytest.mark.parametrize("form", READERS)
BAD_CATALOG = "clips:\n  walk: {frames: 4, fsp: 10}\nsource: {path: a.png}\nspecies: {ogre: {}}\n"


@pytest.fixture(autouse=True)
def outside_github(monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)


def clipped(frame=3):
    cells = pillar()
    cells[2, frame, 30, 0] = 255
    return cells


def only_rules(project, *kept):
    """Pillars are no creatures, and the other rules may say so."""
    hint = project.run("validate", "--explain", "?", status=2).stderr.split("the rules are ")[1]
    project.catalog["rules"] = {rule: "off" for rule in hint.strip().split(", ")
                                if rule not in kept}


@pytest.fixture
def ogre(project):
    """One error, in art/ogre/walk.png."""
    only_rules(project, "edge-clearance", "duplicate-id")
    project.add_clip("ogre", "walk", clipped())
    return project


@pytest.fixture
def mixed(project):
    """In the catalog's order: a note, a clean asset, a warning and an error."""
    only_rules(project, "edge-clearance")
    for kind, severity in (("imp", "note"), ("elf", None), ("orc", "warning"), ("ogre", "error")):
        project.add_clip(kind, "walk", clipped() if severity else pillar())
        project.catalog["species"][kind]["rules"] = {"edge-clearance": severity}
    return project


@each_format
def test_each_finding_has_its_severity_file_and_hint(mixed, form):
    remarks = READERS[form](mixed.run("build", "-v", "--format", form, status=1).stdout)
    assert sorted(remark[:2] for remark in remarks) == [
        ("error", "art/ogre/walk.png"), ("note", "art/imp/walk.png"),
        ("warning", "art/orc/walk.png")]
    for remark in remarks:
        assert re.search(r"direction w, frame 3: .*left edge.*\nhint: bring", remark.text)


@each_format
def test_a_fix_comes_as_lines_that_can_be_pasted(project, form):
    cells = project.add_species("hound", "hound")["walk"]
    project.add_clip("hound", "walk", np.roll(cells, 3, axis=3))
    [remark] = READERS[form](project.run("build", "--format", form, status=1).stdout)
    lines = [line for line in remark.text.splitlines() if line.startswith("  ")]
    assert "offset: {x: -3, y: 0}" in lines[-1]
    assert "hound" in yaml.safe_load("\n".join(lines))["species"]


@each_format
def test_a_catalog_error_is_a_document_that_points_at_its_line(project, form):
    project.catalog = BAD_CATALOG
    result = project.run("build", "--format", form, status=2)
    [remark] = READERS[form](result.stdout)
    assert remark[:3] == ("error", "catalog.yaml", 2) and "fps" in remark.text
    assert result.stderr.startswith("catalog.yaml:2:21: error: ")


@each_format
def test_a_usage_error_is_a_document_too(ogre, form):
    [remark] = READERS[form](ogre.run("build", "--strcit", "--format", form, status=2).stdout)
    assert remark.file is None and "did you mean --strict" in remark.text


# A folder's name, and how a format that cannot hold all of it shows it.
ODD_NAMES = [
    *((name, {}) for name in ("a b", "100%25 %0A", "a,line=9", "c:d::e", "\"it's\"", "<&>", "]]>",
                              "твари", "#?", "{0}", "::error::x", "\u2003::error::x", "##[error]")),
    ("a\n::error::b\r", {"junit": r"a\n::error::b\r"}),
    ("a\x01\x1b", {"junit": r"a\x01\x1b", "github": r"a\x01\x1b"}),
    ("a\udcff", {"junit": "a\ufffd", "github": "a\ufffd"}),
    ("a\uffff", {"junit": r"a\uffff", "github": r"a\uffff"})]


@each_format
@pytest.mark.parametrize("name, shown", ODD_NAMES, ids=[ascii(name) for name, _ in ODD_NAMES])
def test_an_odd_file_name_stays_a_file_name(ogre, form, name, shown):
    if nameable(name) != name:
        name, shown = nameable(name), {}
    ogre.save()
    ogre.catalog = None
    folder = ogre.root.parent / name
    ogre.root.rename(folder)
    ogre.root = folder.parent
    for status in (1, 2):
        result = ogre.run("build", "-v", f"--catalog={name}/catalog.yaml", "--format", form,
                          status=status)
        [remark] = READERS[form](result.stdout)
        assert remark.file == f"{shown.get(form, name)}/art/ogre/walk.png"
        assert form != "github" or read_github(result.stderr) == []
        (folder / "art/ogre/walk.png").write_bytes(b"damaged")


def test_plain_text_starts_no_command_in_a_github_log(ogre):
    ogre.add_clip("ogre", "walk", clipped(), path=nameable("::error title=a::##[group].png"))
    log = ogre.run("build", status=1).stdout
    assert "edge-clearance" in log and read_github(log) == []


@each_format
def test_paths_start_from_the_workspace_even_through_a_link(ogre, tmp_path, form):
    (tmp_path / "link").symlink_to(tmp_path)
    for workspace, folder in (("link", "project"), ("elsewhere", ogre.root.resolve())):
        result = ogre.run("build", "--format", form, status=1,
                          env={"GITHUB_WORKSPACE": str(tmp_path / workspace)})
        assert READERS[form](result.stdout)[0].file == f"{folder}/art/ogre/walk.png"


def test_github_gets_errors_first_and_the_summary_last(mixed):
    log = mixed.run("build", "--format", "github", status=1).stdout
    assert [remark.severity for remark in read_github(log)] == ["error", "warning", "note"]
    assert "1 error, 1 warning, 1 note" in log.splitlines()[-1]


@pytest.mark.parametrize("options, warned", [((), "system-out"), (("--strict",), "failure")])
def test_junit_passes_clean_assets_and_fails_warnings_only_if_strict(mixed, options, warned):
    cases = junit_cases(mixed.run("build", "--format", "junit", *options, status=1).stdout)
    assert {name: [child.tag for child in case] for name, case in cases.items()} == {
        "imp_walk: edge-clearance": ["system-out"], "elf_walk": [],
        "orc_walk: edge-clearance": [warned], "ogre_walk: edge-clearance": ["failure"]}


def sarif_run(project, status=1):
    return json.loads(project.run("build", "--format", "sarif", status=status).stdout)["runs"][0]


def fingerprints(project):
    return [result["partialFingerprints"]["ruleAndAsset/v1"]
            for result in sarif_run(project)["results"]]


def test_repeats_of_a_rule_on_an_asset_are_told_apart(ogre):
    for name in "ab":
        ogre.write(f"manifests/{name}.yaml", "assets:\n  - id: ogre_walk\n")
    assert len(junit_cases(ogre.run("build", "--format", "junit", status=1).stdout)) == 3
    assert len(set(fingerprints(ogre))) == 3


def test_a_fingerprint_outlasts_retouching_and_other_findings(mixed):
    before = fingerprints(mixed)
    mixed.add_clip("imp", "walk", pillar())
    mixed.add_clip("ogre", "walk", clipped(frame=0))
    assert fingerprints(mixed) == before[1:]


def test_the_hash_of_a_line_is_left_for_github_to_compute(ogre):
    assert list(sarif_run(ogre)["results"][0]["partialFingerprints"]) == ["ruleAndAsset/v1"]


def test_sarif_describes_every_rule(ogre):
    run = sarif_run(ogre)
    rules = run["tool"]["driver"]["rules"]
    assert rules[run["results"][0]["ruleIndex"]]["id"] == "edge-clearance"
    for rule in rules:
        for key in ("shortDescription", "fullDescription"):
            assert 0 < len(rule[key]["text"]) <= 1024  # code scanning's limit
        assert "How to mend it" in rule["help"]["text"]


def test_a_skipped_rule_is_said_to_be(project):
    project.catalog["directions"] = ["s"]
    project.add_species("ogre")
    notifications = sarif_run(project, 0)["invocations"][0]["toolExecutionNotifications"]
    assert "mirror-pairs" in [item["associatedRule"]["id"] for item in notifications]
    cases = junit_cases(project.run("build", "--format", "junit").stdout)
    assert cases["mirror-pairs (skipped)"].find("skipped").get("message")
    assert "skipped mirror-pairs" in project.run("build", "--format", "github").stdout


@pytest.mark.parametrize("args, words", [
    (("sync", "--format", "sarif"), "build and validate"),
    (("validate", "--explain", "coverage", "--format", "junit"), "build and validate"),
    (("validate", "--explain", "coverage", "--report", "a.xml"), "no findings"),
    (("sync", "--report", "a.xml"), "no option --report"),
    (("build", "--report", "a.txt"), "--report-format"),
    (("build", "--report-format", "junit"), "needs --report"),
    (("build", "--report", "a.xml", "--report-format", "github"), "sarif, junit, json")])
def test_a_misplaced_format_is_refused_and_writes_nothing(ogre, args, words):
    result = ogre.run(*args, status=2)
    assert words in result.stderr and result.stdout == ""
    assert sorted(path.name for path in ogre.root.iterdir()) == ["art", "catalog.yaml"]


@pytest.mark.parametrize("name, options, form", [
    ("a.sarif", (), "sarif"), ("a.sarif.json", (), "sarif"), ("new/A.XML", (), "junit"),
    ("a.json", (), "json"), ("a.json", ("--report-format", "sarif"), "sarif"),
    ("a", ("--report-format", "junit"), "junit")])
def test_a_report_is_written_while_text_goes_to_the_log(ogre, name, options, form):
    ogre.run("sync")
    log = ogre.run("validate", "--report", name, *options, status=1).stdout
    assert log == ogre.run("validate", status=1).stdout
    assert (ogre.root / name).read_text() == ogre.run("validate", "--format", form, status=1).stdout


@pytest.mark.parametrize("name", ["a.sarif", "a.xml", "a.json"])
def test_a_failure_replaces_the_last_report(ogre, name):
    ogre.run("build", "--report", name, status=1)
    (ogre.root / "art/ogre/walk.png").write_bytes(b"damaged")
    for catalog, command, words in ((ogre.catalog, "build", "PNG"), (BAD_CATALOG, "build", "fsp"),
                                    (None, "biuld", "biuld")):
        ogre.catalog = catalog
        ogre.run(command, "--report", name, status=2)
        report = (ogre.root / name).read_text()
        assert words in report and "left edge" not in report


def test_a_killed_run_leaves_a_report_that_says_so(studio):
    studio.catalog["species"]["ogre"] = {"model": "ogre.py"}
    studio.write("ogre.py", "")
    blender = studio.write("blender", '#!/bin/sh\nkill -KILL "$PPID"\n')
    blender.chmod(0o755)
    studio.save()
    result = subprocess.run([BINARY, "build", "--render", "--blender", blender, "--report=a.xml"],
                            cwd=studio.root, env={**os.environ, "TMPDIR": str(studio.root)})
    assert result.returncode == -9
    assert "not finished" in read_junit((studio.root / "a.xml").read_text())[0].text


@pytest.mark.parametrize("loads", [True, False])
@pytest.mark.parametrize("name", ["catalog.yaml", "link.json", "art/../manifest.json",
                                  "generated/monster_sprites.h", "generated/sheets/ogre_walk.png",
                                  "art/ogre/walk.png"])
def test_a_report_overwrites_no_input_or_output(ogre, name, loads):
    ogre.catalog["output"] = {"manifest": "manifest.json"}
    ogre.run("sync")
    (ogre.root / "link.json").symlink_to("catalog.yaml")
    ogre.catalog["version"] = 1 if loads else "x"
    ogre.save()
    before = (ogre.root / name).read_bytes()
    result = ogre.run("build", "--report", name, "--report-format", "json", status=2)
    assert "would overwrite" in result.stderr and (ogre.root / name).read_bytes() == before


def test_a_report_replaces_no_other_file_of_its_extension(ogre):
    level = ogre.write("level.json", '{"layers": []}')
    assert "not a report" in ogre.run("build", "--report", "level.json", status=2).stderr
    assert level.read_text() == '{"layers": []}'


@pytest.mark.parametrize("name", ["art/ogre/walk.png/a.xml", "generated/monster_sprites.h"])
def test_a_report_that_cannot_be_written_stops_the_build_before_it_writes(ogre, name):
    assert name in ogre.run("build", "--report", name, "--report-format=junit", status=2).stderr
    assert ogre.snapshot() == {}


def shell(project, script):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment.update(PATH=f"{BINARY.parent}:{os.environ['PATH']}", GITHUB_OUTPUT="outputs",
                       GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    project.save()
    return subprocess.run(["sh", "-ec", script], cwd=project.root, env=environment, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def test_the_documented_job_annotates_fails_and_leaves_a_file_to_upload(ogre):
    [job] = blocks("yaml", page="ci")
    *_, check, upload = yaml.safe_load(job.text)["jobs"]["validate"]["steps"]
    result = shell(ogre, check["run"])
    assert result.returncode == 1 and len(read_github(result.stdout)) == 1
    assert len(read_sarif((ogre.root / upload["with"]["sarif_file"]).read_text())) == 1
    assert (ogre.root / "outputs").read_text() == "checked=true\n"


def test_the_documented_job_may_upload_from_a_private_repository():
    [job] = blocks("yaml", page="ci")
    assert yaml.safe_load(job.text)["permissions"] == {
        "actions": "read", "contents": "read", "security-events": "write"}


def test_the_documented_hook_judges_what_is_staged(ogre):
    commit = "git -c user.name=test -c user.email=test@example.invalid commit -m art"
    shell(ogre, "git init; git add .").check_returncode()
    [hook] = [block.text for block in blocks("sh", page="ci") if block.text.startswith("#!")]
    ogre.write(".git/hooks/pre-commit", hook).chmod(0o755)
    ogre.add_clip("ogre", "walk", pillar())
    refused = shell(ogre, commit)
    assert refused.returncode and refused.stdout.startswith("art/ogre/walk.png: error: ")

    shell(ogre, "git add .").check_returncode()
    ogre.add_clip("ogre", "walk", clipped())
    assert shell(ogre, commit).returncode == 0
    assert ogre.snapshot() == {}
