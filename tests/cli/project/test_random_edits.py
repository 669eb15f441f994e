"""After any series of edits, a run gives what a run from nothing gives."""

import json
import shutil

from support.chance import seeded
from support.runs import BANNER, CACHE, SWAPPED, cold_build, retouch, warm_build
from support.sheets import shifted

PLANS = ["biped", "hound", "spider", "brute"]
PALETTES = [{"fur": "#e29648"}, {"fur": "#e29648", "back": "#425c96", "leg": "#96be60"}, {}]


def any_kind(project, chance):
    return chance.choice(list(project.catalog["species"]))


def any_file(folder, chance):
    return chance.choice(sorted(path for path in folder.rglob("*") if path.is_file()))


def art_edits(project, chance):
    kind, clip = any_kind(project, chance), chance.choice(["walk", "hit"])
    cells = project.draw(chance.choice(PLANS), clip)
    return [
        lambda: retouch(any_file(project.root / "art" / kind, chance)),
        lambda: project.add_clip(kind, clip, cells),
        lambda: project.add_clip(kind, clip, cells[SWAPPED]),
        lambda: project.add_clip(kind, clip, shifted(cells, y=-4)),
    ]


def catalog_edits(project, chance):
    catalog, species, kind = project.catalog, project.catalog["species"], any_kind(project, chance)
    return [
        lambda: project.add_species(chance.choice(["imp", "orc"]), chance.choice(PLANS)),
        lambda: len(species) > 1 and species.pop(kind),
        lambda: catalog.update(species=dict(reversed(species.items()))),
        lambda: species[kind].setdefault("source", {}).update(offset={"x": chance.randint(-1, 1)}),
        lambda: species[kind].update(flying=chance.random() < 0.5, fps_scale=chance.randint(1, 2)),
        lambda: catalog.update(pivot={"x": chance.randint(22, 26), "y": 47}),
        lambda: catalog.update(alpha_threshold=chance.choice([1, 255])),
        lambda: catalog.update(output={"layout": chance.choice(["column", "row", "grid"]),
                                       "sheets": chance.choice(["generated/sheets", "generated"])}),
    ]


def rule_edits(project, chance):
    owner = chance.choice([project.catalog, project.catalog["species"][any_kind(project, chance)]])
    rule = chance.choice(["floor-line", "mirror-pairs", "palette", "silhouette-iou"])
    return [lambda setting=setting: owner.setdefault("rules", {}).update({rule: setting})
            for setting in ("off", "note", {"limit": chance.choice([0.01, 0.3, 1])})]


def identity_edits(project, chance):
    """Once a species names the token, rewriting that file alone changes its palette."""
    species = project.catalog["species"][any_kind(project, chance)]
    identity = {"palette": chance.choice(PALETTES), "version": chance.randint(1, 3)}

    def write_token():
        project.write("token.json", json.dumps(
            {"format": "monster-identity", "format_version": 1, "kind": "ogre", **identity}))
        if not any(each.get("identity") == "token.json"
                   for each in project.catalog["species"].values()):
            species["identity"] = "token.json"

    return [lambda: species.update(identity=identity), lambda: species.pop("identity", None),
            write_token, write_token]


def export_edits(project, chance):
    exports = [{"format": form, "path": f"generated/atlas/{form}.{extension}",
                "max_size": chance.choice([256, 2048]), "trim": chance.random() < 0.7}
               for form, extension in [("json-hash", "json"), ("aseprite", "json"),
                                       ("godot", "tres")] if chance.random() < 0.4]
    return [lambda: project.catalog.update(exports=exports)]


def output_edits(project, chance):
    output = project.root / chance.choice(list(project.snapshot()))
    return [output.unlink, lambda: output.write_text(f"# {BANNER}\nedited")]


def cache_edits(project, chance):
    cache, earlier = project.root / CACHE, project.root.parent / "earlier cache"
    path = any_file(cache, chance)

    def go_back():
        if earlier.exists():
            shutil.copytree(earlier, cache, dirs_exist_ok=True)

    return [path.unlink, lambda: path.write_bytes(path.read_bytes()[:-1]), go_back,
            lambda: shutil.copytree(cache, earlier, dirs_exist_ok=True),
            lambda: shutil.rmtree(cache)]


EDITS = [art_edits, art_edits, catalog_edits, catalog_edits, rule_edits, identity_edits,
         identity_edits, export_edits, output_edits, cache_edits]


@seeded(3)
def test_a_series_of_edits_always_ends_as_a_build_from_nothing(built, chance):
    for step, edits in enumerate(chance.sample(2 * EDITS, 2 * len(EDITS))):
        chance.choice(edits(built, chance))()
        if chance.random() < 0.4:
            built.run(*chance.choice([["sync"], ["pack"], ["pack", any_kind(built, chance)]]))
        assert warm_build(built) == cold_build(built), (step, edits.__name__)
