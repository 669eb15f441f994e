"""Reads each CI format as its consumers do, down to one shape that tests can compare."""

import json
import os
import re
from collections import namedtuple
from urllib.parse import unquote_to_bytes, urlsplit
from xml.etree import ElementTree

Remark = namedtuple("Remark", "severity file line text")


def unescape(text, codes):
    return re.sub(f"%({codes})", lambda match: chr(int(match[1], 16)), text)


def read_github(log):
    """Every command that the runner would obey. All must be annotations."""
    remarks = []
    for line in re.split("[\r\n]", log):
        command = re.fullmatch(r"\s*::(\S+?)(?: (.*?))?::(.*)", line)
        if not command:
            assert "##[" not in line
            continue
        severity = {"error": "error", "warning": "warning", "notice": "note"}[command[1]]
        keys = dict(pair.split("=", 1) for pair in command[2].split(","))
        assert set(keys) <= {"file", "line", "col", "title"}
        file = unescape(keys["file"], "25|0D|0A|3A|2C") if "file" in keys else None
        remarks.append(
            Remark(severity, file, int(keys.get("line", 1)), unescape(command[3], "25|0D|0A")))
    return remarks


def read_sarif(text):
    [run] = json.loads(text.encode())["runs"]
    [invocation] = run["invocations"]
    assert invocation["executionSuccessful"] == ("results" in run)
    remarks = []
    for item in run.get("results", invocation["toolExecutionNotifications"]):
        file, line = None, 1
        for location in item.get("locations", []):
            uri = location["physicalLocation"]["artifactLocation"]["uri"]
            assert re.fullmatch(r"(file://)?([\w./~-]|%[0-9A-F]{2})+", uri, re.ASCII)
            file = os.fsdecode(unquote_to_bytes(urlsplit(uri).path))
            line = location["physicalLocation"]["region"]["startLine"]
        remarks.append(Remark(item["level"], file, line, item["message"]["text"].format()))
    return remarks


def junit_cases(text):
    """{name: element}, once the names are known to differ and the totals to add up."""
    [suite] = ElementTree.fromstring(text.encode())
    cases = {case.get("name"): case for case in suite}
    assert len(cases) == len(suite) == int(suite.get("tests"))
    for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        assert int(suite.get(total)) == len(suite.findall(f"testcase/{tag}"))
    return cases


def read_junit(text):
    return [Remark(child.text.split(":")[0], case.get("file"), int(case.get("line", 1)), child.text)
            for case in junit_cases(text).values() for child in case if child.tag != "skipped"]


READERS = {"github": read_github, "sarif": read_sarif, "junit": read_junit}
