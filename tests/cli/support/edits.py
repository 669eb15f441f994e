"""Random edits to a Workshop. Each takes the project and a source of chance.

An edit to the inputs may leave a project that cannot be built, but few do.
"""

import json
import shutil
from functools import partial

import numpy as np

from .runs import BANNER, CACHE, SWAPPED
from .sheets import read_png, shifted
from .workshop import (CLIPS, DRAWN_PASSES, FORMS, FRAMES, PIVOT, SIDE, choices_of, draw, png,
                       point, size)

PLANS = ["biped", "hound", "spider", "brute", "bat"]
PALETTES = [{"fur": "#e29648"}, {"fur": "#e29648", "back": "#425c96", "leg": "#96be60"}, {}]
EXTENSIONS = {"json-hash": "json", "aseprite": "json", "godot": "tres", "lua": "lua",
              "libgdx": "atlas", "c": "h"}
# Pages are small, so that there are several.
ATLAS_KEYS = {"max_size": [192, 256], "padding": [0, 1, 2], "extrude": [0, 1],
              "trim": [True, False], "power_of_two": [True, False]}
EDGES = [{}, {"bleed": True}, {"premultiply": True}]
# These limits make a rule fire on most art, or on none.
RULE_LIMITS = {"edge-clearance": [0, 6], "floor-line": [0, 20], "mirror-pairs": [0.01, 1],
               "rose-centering": [0, 9], "palette": [0.01, 1], "silhouette-iou": [0.3, 1],
               "texture-size": [64, 4096], "frame-jitter": [0.01, 9], "scale-drift": [0.01, 0.5]}
SOURCE_KEYS = sorted({key for form in FORMS for key in choices_of(form)})
INPUT_EDITS, OTHER_EDITS = [], []


def of_inputs(edit):
    INPUT_EDITS.append(edit)
    return edit


def of_other_files(edit):
    OTHER_EDITS.append(edit)
    return edit


def change(mapping, key, values, chance):
    mapping[key] = chance.choice([value for value in values if value != mapping.get(key)])


def any_kind(project, chance, forms=FORMS):
    """If no species has one of the forms, one is added and built."""
    if not any(art.form in forms for art in project.art.values()):
        project.add(new_kind(project), chance.choice(list(forms)), chance.choice(PLANS))
        project.run("build", status=(0, 1, 2))
    return chance.choice([kind for kind, art in project.art.items() if art.form in forms])


def new_kind(project):
    return next(kind for number in range(99) if (kind := f"m{number}") not in project.art)


def any_species(project, chance):
    return project.catalog["species"][any_kind(project, chance)]


def own_clip(species, chance):
    """The settings of one of the clips that the species has."""
    clips = species.setdefault("clips", {})
    clip = chance.choice([clip for clip in CLIPS if clips.get(clip) is not False])
    return clips.setdefault(clip, {})


def top_clip(project, chance):
    return project.catalog["clips"][chance.choice(CLIPS)]


def any_clip(project, chance):
    if chance.random() < 0.3:
        return top_clip(project, chance)
    return own_clip(any_species(project, chance), chance)


def any_file(folder, chance):
    return chance.choice(sorted(path for path in folder.rglob("*") if path.is_file()))


# The art. All of these keep each file's size and time.

def any_cells(project, chance, passes=("",)):
    return project.art[any_kind(project, chance)].clips[chance.choice(passes)][chance.choice(CLIPS)]


def any_frame(cells, chance):
    """Of a direction that every form has."""
    return cells[chance.choice([0, 2, 4]), chance.randrange(FRAMES)]


def recolour(frame):
    frame[(*np.argwhere(frame[..., 3])[-1], 1)] ^= 0x40


@of_inputs
def recolour_a_pixel(project, chance):
    recolour(any_frame(any_cells(project, chance), chance))


@of_inputs
def recolour_a_pixel_of_a_pass(project, chance):
    kind, name = any_kind(project, chance), chance.choice(DRAWN_PASSES)
    project.catalog["species"][kind].setdefault("passes", {})[name] = True
    project.run("build", status=(0, 1, 2))
    recolour(any_frame(project.art[kind].clips[name]["walk"], chance))


@of_inputs
def add_a_speck(project, chance):
    """The frame's bounding box grows."""
    frame = any_frame(any_cells(project, chance, ["", "", *DRAWN_PASSES]), chance)
    frame[chance.choice([3, 28]), chance.choice([3, 28])] = 200, 40, 40, chance.choice([90, 255])


@of_inputs
def redraw_a_clip(project, chance):
    cells = any_cells(project, chance)
    cells[:] = draw(chance.choice(PLANS), chance.choice(CLIPS))


@of_inputs
def spoil_a_clip(project, chance):
    cells = any_cells(project, chance)
    cells[:] = chance.choice([cells[SWAPPED], shifted(cells, y=-3), cells[:, [0, 0, 2, 2]]])


@of_inputs
def copy_another_species(project, chance):
    """The two are then lookalikes, and an atlas can share their frames."""
    kind = any_kind(project, chance)
    for clip, cells in project.art[any_kind(project, chance)].clips[""].items():
        project.art[kind].clips[""][clip] = cells.copy()


def set_in_the_files(key, values, forms, project, chance):
    change(vars(project.art[any_kind(project, chance, forms)]), key, values, chance)


# An artist's commonest edits come more than once, so that they meet several atlases.
INPUT_EDITS += [recolour_a_pixel, add_a_speck] * 2
INPUT_EDITS += [
    partial(set_in_the_files, "origin", [PIVOT, (17, 26)], ["frames", "aseprite", "atlas"]),
    partial(set_in_the_files, "duration_ms", [100, 140], ["aseprite", "atlas"]),
    partial(set_in_the_files, "box", [(10, 8, 6, 5), (12, 9, 4, 4)], ["aseprite"])]


# The roster.

@of_inputs
def add_a_species(project, chance):
    kind, species = new_kind(project), project.catalog["species"]
    project.add(kind, chance.choice(list(FORMS)), chance.choice(PLANS))
    order = [other for other in species if other != kind]
    order.insert(chance.randint(0, len(order)), kind)
    project.catalog["species"] = {each: species[each] for each in order}


def rename(project, names):
    """`names` is {old: new}, where None removes a species."""
    project.art, project.catalog["species"] = (
        {names.get(kind, kind): value for kind, value in each.items() if names.get(kind, kind)}
        for each in (project.art, project.catalog["species"]))
    for species in project.catalog["species"].values():
        if species.get("variant_of") in names:
            species["variant_of"] = names[species["variant_of"]]


@of_inputs
def remove_a_species(project, chance):
    rename(project, {any_kind(project, chance): None})


@of_inputs
def rename_a_species(project, chance):
    rename(project, {any_kind(project, chance): new_kind(project)})


@of_inputs
def exchange_two_names(project, chance):
    first, second = chance.sample(list(project.art), 2)
    rename(project, {first: second, second: first})


@of_inputs
def reorder_the_species(project, chance):
    species = list(project.catalog["species"].items())
    project.catalog["species"] = dict(chance.sample(species, len(species)))


@of_inputs
def mark_a_variant(project, chance):
    """Of a lookalike if there is one, since only that changes a finding."""
    species = project.catalog["species"]
    walks = {kind: project.art[kind].clips[""]["walk"][0, 0, ..., 3].tobytes() for kind in species}
    pairs = [(kind, other) for kind in species for other in species if kind != other]
    kind, other = chance.choice([(a, b) for a, b in pairs if walks[a] == walks[b]] or pairs)
    if not species[other].pop("variant_of", None):
        change(species[kind], "variant_of", [other, None], chance)


@of_inputs
def drop_or_restore_a_clip(project, chance):
    change(any_species(project, chance).setdefault("clips", {}), "hit", [False, {}], chance)


# The settings.

def set_a_source_key(key, project, chance):
    kind = any_kind(project, chance, [form for form in FORMS if key in choices_of(form)])
    species = project.catalog["species"][kind]
    inherited = {key: species["source"].get(key)}
    source = (species["source"] if chance.random() < 0.7
              else own_clip(species, chance).setdefault("source", {}))
    now = {**inherited, **source}
    change(now, key, choices_of(project.art[kind].form)[key], chance)
    source[key] = now[key]


def the_top(project, chance):
    return project.catalog


def under(key, owner):
    def inner(project, chance):
        return owner(project, chance).setdefault(key, {})
    return inner


def set_a_key(owner, key, values, project, chance):
    change(owner(project, chance), key, values, chance)


def set_a_rule(owner, project, chance):
    rule = chance.choice(list(RULE_LIMITS))
    limits = [{"limit": limit} for limit in RULE_LIMITS[rule]]
    set_a_key(under("rules", owner), rule, [*limits, *limits, "off", "note"], project, chance)


INPUT_EDITS += [partial(set_a_source_key, key) for key in SOURCE_KEYS]
INPUT_EDITS += [partial(set_a_rule, owner) for owner in (the_top, any_species, any_clip) * 2]
INPUT_EDITS += [partial(set_a_key, *row) for row in [
    (the_top, "cell", [size(SIDE, SIDE), size(SIDE + 3, SIDE + 2)]),
    (the_top, "pivot", [point(x, PIVOT[1]) for x in (15, 16, 17)]),
    (the_top, "alpha_threshold", [1, 128]),
    (the_top, "camera", [{"elevation_deg": 30}, {"pixels_per_meter": 12}]),
    (under("source", the_top), "offset", [point(-1, 0), None]),
    (under("rules", the_top), "frame-faults", ["warning", "off"]),
    (under("output", the_top), "layout", ["column", "row", "grid", "wrap"]),
    (under("output", the_top), "sheets", ["generated/sheets", "generated"]),
    (under("output", the_top), "frames_header", [True, "generated/frames.h", None]),
    (under("header", the_top), "prefix", ["FOE", "MONSTER"]),
    (under("passes", the_top), "shadow", [True, False]),
    (under("passes", any_species), "normal", [True, False]),
    (under("passes", any_clip), "shadow", [True, False]),
    (under("points", any_species), "mouth", [{"up": 0.5}, {"forward": 0.2, "frames": [1]}, None]),
    (any_species, "flying", [True, False]),
    (any_species, "fps_scale", [0.5, 2]),
    (any_clip, "frames", ["auto", FRAMES]),
    (any_clip, "fps", [8, 12]),
    (any_clip, "durations_ms", [[50, 120, 50, 80], [90, 60, 60, 90]]),
    (any_clip, "events", [{"impact": 1}, {"impact": 2, "step": [0, 3]}]),
    (any_clip, "loop", [True, False]),
    (any_clip, "grounded", [True, False]),
]]


@of_inputs
def let_the_art_set_a_cell(project, chance):
    species = any_species(project, chance)
    if not species.pop("cell", None):
        species["cell"] = "auto"


@of_inputs
def add_a_comment(project, chance):
    """It moves every line of the catalog, and so the places that findings name."""
    project.comment += "# A comment\n"


def any_identity(chance):
    return {"palette": chance.choice(PALETTES), "version": chance.randint(1, 3)}


@of_inputs
def set_an_identity(project, chance):
    change(any_species(project, chance), "identity",
           [any_identity(chance), any_identity(chance), "token.json", None], chance)


@of_inputs
def rewrite_the_token(project, chance):
    """Once a species names the token, that file alone changes its palette."""
    if all(each.get("identity") != "token.json" for each in project.catalog["species"].values()):
        any_species(project, chance)["identity"] = "token.json"
        project.run("build", status=(0, 1, 2))
    write_token(project, chance)


def write_token(project, chance):
    project.write("token.json", json.dumps({"format": "monster-identity", "format_version": 1,
                                            "kind": "ogre", **any_identity(chance)}))


def replace_the_exports(first, project, chance):
    """With two, of which one has the format `first`. Half of the time they share their images."""
    def settings(name):
        return name, {**{key: chance.choice(values) for key, values in ATLAS_KEYS.items()},
                      **chance.choice(EDGES)}

    second = chance.choice([form for form in EXTENSIONS if form != first])
    shares = EXTENSIONS[first] != EXTENSIONS[second] and chance.random() < 0.5
    atlases = [settings("both")] * 2 if shares else [settings("first"), settings("second")]
    project.catalog["exports"] = [
        {"format": form, "path": f"generated/atlas/{name}.{EXTENSIONS[form]}", **keys}
        for form, (name, keys) in zip((first, second), atlases)]


def set_a_key_of_an_atlas(key, project, chance):
    exports = project.catalog["exports"]
    edited = chance.choice(exports)
    change(edited, key, ATLAS_KEYS[key], chance)
    for export in exports:
        if export["path"].split(".")[0] == edited["path"].split(".")[0]:
            export[key] = edited[key]


INPUT_EDITS += [partial(replace_the_exports, form) for form in EXTENSIONS]
INPUT_EDITS += [partial(set_a_key_of_an_atlas, key) for key in ATLAS_KEYS]


@of_inputs
def drop_the_exports_for_a_run(project, chance):
    exports = project.catalog.pop("exports")
    project.run("build", status=(0, 1, 2))
    project.catalog["exports"] = exports
    recolour_a_pixel(project, chance)


# The outputs, the accepted findings and the cache.

def outputs(project, wanted):
    return [name for name in project.snapshot() if wanted(name)]


def is_page(name):
    return "/atlas/" in name and name.endswith(".png")


def is_description(name):
    return "/atlas/" in name and not name.endswith(".png")


def is_not_exported(name):
    return "/atlas/" not in name


def delete(wanted, project, chance):
    (project.root / chance.choice(outputs(project, wanted))).unlink()


def overwrite(wanted, project, chance):
    project.write(chance.choice(outputs(project, wanted)), f"# {BANNER}\nedited")


def change_a_byte(wanted, project, chance):
    name = chance.choice(outputs(project, wanted))
    content = bytearray((project.root / name).read_bytes())
    content[len(content) * 3 // 4] ^= 1
    project.write(name, content)


OTHER_EDITS += [partial(edit, wanted) for edit in (delete, overwrite, change_a_byte)
                for wanted in (is_page, is_description, is_not_exported)]


@of_other_files
def repaint_a_page(project, chance):
    name = chance.choice(outputs(project, is_page))
    pixels = read_png(project.root / name)
    pixels[0, 0] = 1, 2, 3, 255
    project.write(name, png(pixels))


@of_other_files
def exchange_two_pages(project, chance):
    names = chance.sample(outputs(project, is_page), 2)
    for name, content in zip(names, [(project.root / name).read_bytes() for name in names[::-1]]):
        project.write(name, content)


@of_other_files
def accept_or_forget_findings(project, chance):
    if (project.root / "accepted.yaml").exists():
        (project.root / "accepted.yaml").unlink()
    else:
        project.run("accept", *chance.choice([[], [any_kind(project, chance)]]), status=(0, 1))


@of_other_files
def damage_the_cache(project, chance):
    path = any_file(project.root / CACHE, chance)
    chance.choice([path.unlink, lambda: path.write_bytes(path.read_bytes()[:-1]),
                   lambda: shutil.rmtree(project.root / CACHE)])()


@of_other_files
def go_back_to_an_earlier_cache(project, chance):
    """And keeps the present one for the next time."""
    cache, earlier = project.root / CACHE, project.root.parent / "earlier cache"
    present = shutil.copytree(cache, project.root.parent / "present cache")
    shutil.copytree(earlier, cache, dirs_exist_ok=True)
    shutil.rmtree(earlier)
    present.rename(earlier)
