"""A C++ game outside the checkout, and the tools that build it."""

import os
import shutil
import subprocess
from pathlib import Path

from support.project import HANG_SECONDS, REPOSITORY, Project
from support.sheets import read_png, to_cells, to_sheet

BUILD = Path(os.environ.get("MONSTER_ASSETS_BUILD", REPOSITORY / "build"))
CONFIG = os.environ.get("MONSTER_ASSETS_CONFIG", "Release")
GENERATORS = ["Unix Makefiles", "Ninja"]


def run(*command, fails=False, **options):
    """Returns both of the command's streams as one text."""
    result = subprocess.run([*map(str, command)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            encoding="utf-8", timeout=HANG_SECONDS, **options)
    assert (result.returncode != 0) == fails, result.stdout
    return result.stdout


def unwrapped(message):
    """CMake breaks its messages into lines where it likes."""
    return " ".join(message.split())


def files_under(folder):
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns
            for path in folder.rglob("*") if path.is_file()}


def sample_cell(asset, frames, direction, frame):
    sheet = read_png(REPOSITORY / f"generated/sheets/{asset}.png")
    return to_cells(sheet, "column", (48, 56), 8, frames)[direction, frame]


def shows(screen, cell, x, y):
    """Whether a cell of the sample catalog stands there."""
    visible = cell[..., 3] > 0
    return (screen[y - 47:y + 9, x - 24:x + 24][visible] == cell[visible]).all()


class Game(Project):
    """One species, `imp`, with a file for each frame. Both trees have a space in their name."""

    def __init__(self, folder, *options):
        super().__init__(folder / "my game")
        shutil.copytree(Path(__file__).parent / "game", self.root, dirs_exist_ok=True)
        self.tree = folder / "build tree"
        self.options = options
        self.catalog["source"]["path"] = "art/{kind}/{clip}_{direction}_{frame}.png"
        self.art = self.add_species("imp")["walk"]
        self.save()

    def add_cmake(self, text):
        self.write("CMakeLists.txt", (self.root / "CMakeLists.txt").read_text() + text + "\n")

    def configure(self, *options, generator="Ninja", fails=False):
        return unwrapped(run("cmake", "-S", self.root, "-B", self.tree, "-G", generator,
                             *self.options, *options, fails=fails))

    def build(self, *options, fails=False):
        return run("cmake", "--build", self.tree, "--parallel", os.cpu_count(), *options,
                   fails=fails)

    def compiles(self):
        """Builds, and says whether that compiled anything."""
        before = self.objects()
        self.build()
        return self.objects() != before

    def objects(self):
        return {path: path.stat().st_mtime_ns for path in self.tree.rglob("*.o")}

    def play(self, program="game"):
        """The frame rate that the game has for its one asset, and the path of the sheet."""
        asset, fps, sheet = run(self.tree / program).rstrip("\n").split("\t")
        assert asset == "imp_walk"
        return float(fps), Path(sheet)

    def check_shows(self, fps, program="game"):
        shown, sheet = self.play(program)
        assert shown == fps
        assert self.tree in sheet.parents
        assert (read_png(sheet) == to_sheet(self.art, "column")).all()


def check_recompiles_only_when_the_header_changes(game):
    sources = files_under(game.root)
    assert game.compiles()
    game.check_shows(fps=10)
    assert files_under(game.root) == sources
    assert not game.compiles()

    game.art = game.art.copy()
    game.art[game.art[..., 3] > 0, 0] ^= 0x40
    game.add_clip("imp", "walk", game.art)
    assert not game.compiles()
    game.check_shows(fps=10)

    game.catalog["clips"]["walk"]["fps"] = 15
    game.save()
    assert game.compiles()
    game.check_shows(fps=15)
    assert not game.compiles()

    extra = game.write("art/imp/walk_s_4.png", (game.root / "art/imp/walk_s_0.png").read_bytes())
    assert "walk_s_4.png" in game.build(fails=True)
    extra.unlink()
    assert not game.compiles()
