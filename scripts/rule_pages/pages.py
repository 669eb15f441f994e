"""The Markdown that the script writes. It stands between two comments; the rest of a page is kept.
"""

import difflib
import re
import textwrap

from workshop import Json

BEGIN = "<!-- scripts/rule_pages writes from here. Edit the rule's C file, or the script. -->\n"
END = "<!-- scripts/rule_pages writes up to here. -->\n"
SHARED = "../rules.md"
BOUNDS = {"at-most": "at most", "at-least": "at least", "under": "under"}
TERMS = ["cell", "pivot", "floor", "silhouette", "reference clip", "rose"]


def paragraph(text: str) -> str:
    """Wrapped, but never inside code or a link."""
    glued = re.sub(r"`.*?`|\[.*?\)", lambda match: match[0].replace(" ", "\0"), text)
    lines = textwrap.wrap(glued, 100, break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace("\0", " ")


def with_terms_linked(text: str) -> str:
    """Links the first use, outside code, of each word that the glossary defines."""
    for term in TERMS:
        text = re.sub(rf"(?<![\w`#-]){term}s?(?![\w`-])",
                      rf"[\g<0>](../glossary.md#{term.replace(' ', '-')})", text, count=1)
    return text


def picture(rule: str, alt_text: str) -> str:
    return f"![{alt_text}]({rule}.png)"


def file_change(story: str, name: str, faulty: str, mended: str) -> str:
    lines = difflib.unified_diff(faulty.splitlines(True), mended.splitlines(True), n=2,
                                 fromfile=f"{name} (fault)", tofile=f"{name} (mended)")
    shown = "".join(line for line in lines if not line.startswith("@@"))
    return f"{paragraph(story)}\n\n```diff\n{shown}```"


def limit_row(limit: Json) -> str:
    default = f"{limit['default']:g} {limit['unit'] or ''}".strip()
    scaling = f", [scaled to the creature]({SHARED}#stature)" * limit["scales"]
    return f"| `{limit['key']}` | {limit['name']} | {BOUNDS[limit['bound']]} {default}{scaling} |"


def settings(facts: Json) -> list[str]:
    group = f", unless `{facts['group']}` sets another" if facts["group"] else ""
    parts = [paragraph(f"The default severity is `{facts['severity']}`{group}. "
                       f"See [how to change a rule's settings]({SHARED}#settings).")]
    if facts["limits"]:
        parts.append("\n".join(["| Key | What it limits | Default |",
                                "| --- | --- | --- |", *map(limit_row, facts["limits"])]))
    return parts


def rule_page(facts: Json, example: str, findings: str) -> str:
    """`facts` are those of `validate --explain`."""
    prose = "\n".join([facts["summary"] + ".", facts["measures"], facts["matters"],
                       facts["mending"]])
    summary, measures, matters, mending = map(paragraph, with_terms_linked(prose).split("\n"))
    return "\n\n".join([
        f"# {facts['rule']}", summary, "## What it does", measures, "## Why it matters", matters,
        "## Example", example, f"```text\n{findings}```", "## How to mend it", mending,
        "## Settings", *settings(facts)])


def rule_list(groups: dict[str, list[Json]]) -> str:
    return "\n\n".join(
        f"## {heading}\n\n| Rule | Default | Checks that |\n| --- | --- | --- |\n" + "\n".join(
            f"| [`{facts['rule']}`](rules/{facts['rule']}.md) | {facts['severity']} "
            f"| {facts['summary']} |" for facts in rules)
        for heading, rules in groups.items())


def merged(page: str, written: str) -> str:
    before, _, rest = page.partition(BEGIN)
    _, end, after = rest.partition(END)
    if page and not end:
        raise SystemExit(f"a page lacks one of these lines:\n{BEGIN}{END}")
    return f"{before}{BEGIN}\n{written}\n\n{END}{after}"
