"""Writes the manual's page and picture for each rule, and its list of rules.

    python3 scripts/rule_pages [--program build/monster-assets] [--out docs/reference] [RULE...]

A page's text comes from `validate --explain`. Its example is real: the script puts the fault into a
copy of the sample art, and stops unless that rule alone finds it and the mended art has no finding.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import figures
import pages
from faults import GROUPS, Example
from workshop import REPOSITORY, Json, Workshop


def start(example: Example, shop: Workshop) -> None:
    shop.root.mkdir(parents=True)
    if example.art:
        shop.start(*example.art)
    else:
        shop.start_from_sample()


def mend(example: Example, faulty: Workshop, findings: list[Json], mended: Workshop) -> str:
    """Makes the mended project. Returns the title for its half of the picture."""
    fixes = [finding for finding in findings if finding["fix"]]
    if fixes:
        shutil.copytree(faulty.root, mended.root)
        command = ["fix"] + ["--unsafe"] * any(not finding["fix_safe"] for finding in fixes)
        mended.run(*command)
        return f"MENDED: monster-assets {' '.join(command)}"
    if example.mend:
        shutil.copytree(faulty.root, mended.root)
        example.mend(mended)
    else:
        start(example, mended)
    return f"MENDED: {example.remedy}" if example.remedy else "MENDED"


def write_page(name: str, written: str, out: Path) -> None:
    committed = REPOSITORY / "docs/reference" / name
    page = committed.read_text(encoding="utf-8") if committed.exists() else ""
    (out / name).write_text(pages.merged(page, written), encoding="utf-8")


def write_rule(example: Example, facts: Json, program: Path, scratch: Path, out: Path) -> None:
    rule = example.rule
    faulty, mended = (Workshop(program, scratch / rule / name) for name in ("faulty", "mended"))
    start(example, faulty)
    example.spoil(faulty)
    findings, printed = faulty.check(example.command)
    if {finding["rule"] for finding in findings} != {rule}:
        raise SystemExit(f"{rule} should find its example's fault, and no other rule:\n{printed}")
    title = mend(example, faulty, findings, mended)
    left, printed_after = mended.check(example.command)
    if left:
        raise SystemExit(f"the mended example of {rule} has findings:\n{printed_after}")

    if isinstance(example.shown, str):
        shown = pages.file_change(example.story, example.shown, faulty.read(example.shown),
                                  mended.read(example.shown))
    else:
        shown = pages.picture(rule, example.story)
        fault = f"FAULT: {example.title.upper()}"  # the font has no room for descenders
        (out / f"rules/{rule}.png").write_bytes(figures.draw(
            example.shown, figures.Side(faulty, fault, figures.PINK, findings),
            figures.Side(mended, title, figures.GREEN, [])))
    write_page(f"rules/{rule}.md", pages.rule_page(facts, shown, printed), out)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/rule_pages", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", type=Path, default=REPOSITORY / "build/monster-assets")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "docs/reference")
    parser.add_argument("rules", nargs="*", metavar="RULE", help="by default, all")
    options = parser.parse_args()
    examples = {example.rule: example for group in GROUPS.values() for example in group}
    if unknown := set(options.rules) - set(examples):
        parser.error(f"faults.py has no example of {', '.join(sorted(unknown))}")
    program = options.program.absolute()
    if not program.is_file():
        parser.error(f"{program} does not exist; build it, or give --program")
    (options.out / "rules").mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        facts = {rule: Workshop(program, scratch).json("validate", "--explain", rule)
                 for rule in examples}
        for rule in options.rules or examples:
            write_rule(examples[rule], facts[rule], program, scratch, options.out)
    write_page("rules.md", pages.rule_list(
        {heading: [facts[example.rule] for example in group] for heading, group in GROUPS.items()}),
        options.out)


if __name__ == "__main__":
    main()
