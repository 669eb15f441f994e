"""Each archive in dist/, unpacked in an empty folder, does what the native build does.

scripts/test-release makes them and runs this.
"""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from support.project import BINARY, HANG_SECONDS, REPOSITORY, Project, contents
from support.runs import CACHE, SWAPPED
from support.sheets import read_png, shifted, to_cells, to_sheet, write_png

DIST = REPOSITORY / "dist"
EMULATORS = {"linux-x86_64": [], "linux-arm64": ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
             "windows-x86_64": ["wine"]}
SYSTEMS = os.environ.get("MONSTER_ASSETS_SYSTEMS", "").split() or list(EMULATORS)
LIBRARIES = ["cjson", "libdeflate", "libpng", "libuv", "libyaml", "utf8proc", "xxhash", "zlib"]


def run(*command, status=0, **options):
    done = subprocess.run([*map(str, command)], stdin=subprocess.DEVNULL, capture_output=True,
                          text=True, timeout=HANG_SECONDS, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


class Archive:
    def __init__(self, system, folder):
        self.system = system
        self.is_windows = system.startswith("windows")
        name = f"monster-assets-{run(BINARY, '--version').split()[1]}-{system}"
        self.file = DIST / (name + (".zip" if self.is_windows else ".tar.gz"))
        shutil.unpack_archive(self.file, folder)
        assert os.listdir(folder) == [name]
        self.root = folder / name
        self.program = self.root / ("bin/monster-assets" + ".exe" * self.is_windows)
        self.command = [*EMULATORS[system], self.program]


@pytest.fixture(scope="module", params=SYSTEMS)
def archive(request, tmp_path_factory):
    return Archive(request.param, tmp_path_factory.mktemp("unpacked"))


def as_compared(root, folder="."):
    """Every file but the cache. Compressors may differ, so a PNG counts by its pixels."""
    files = contents(root, folder, without=[CACHE])
    for name in files:
        if name.endswith(".png"):
            pixels = read_png(root / name)
            files[name] = pixels.shape, hashlib.sha256(pixels.tobytes()).hexdigest()
    return files


def spoil(folder):
    """Swaps two directions of one clip of the starter project, and lifts another."""
    for name, fault in (("shambler", lambda cells: cells[SWAPPED]),
                        ("rusher", lambda cells: shifted(cells, y=-4))):
        path = folder / f"art/{name}/walk.png"
        cells = to_cells(read_png(path), "grid", (48, 56), 8, 8)
        write_png(path, to_sheet(fault(cells), "grid"))


def first_steps(tool, folder):
    """What each command prints, and then the files. `tool` runs a command in `folder`."""
    printed = [tool("init"), tool("build", "--strict")]
    with (folder / "catalog.yaml").open("a") as catalog:
        catalog.write("exports: [{format: json-hash, path: generated/atlas.json}]\n")
    spoil(folder)
    printed += [tool("build", "--format", "json", status=1), tool("fix", "--unsafe"),
                tool("build", "--strict"), tool("report", "-o", "report.html")]
    files = as_compared(folder)
    files["report.html"] = re.sub(rb"iVBORw0KGgo[\w+/=]+", b"PNG", files["report.html"])
    return printed, files


def in_folder(command, folder, **environment):
    folder.mkdir(parents=True, exist_ok=True)
    return lambda *args, status=0: run(*command, *args, status=status, cwd=folder,
                                       env={**os.environ, **environment})


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    folder = tmp_path_factory.mktemp("native") / "monsters"
    printed, files = first_steps(in_folder([BINARY], folder), folder)
    assert "mirror-pairs" in printed[2] and "floor-line" in printed[2]
    assert "generated/atlas.png" in files
    return printed, files


def test_it_has_its_checksum_the_manual_and_the_notices(archive):
    digest = hashlib.sha256(archive.file.read_bytes()).hexdigest()
    assert f"{digest}  {archive.file.name}\n" in (DIST / "SHA256SUMS").read_text()
    manual = archive.root / "share/doc/monster-assets"
    assert contents(REPOSITORY / "docs", ".").items() <= contents(manual, ".").items()
    for library in [*LIBRARIES, "mingw-w64" if archive.is_windows else "glibc"]:
        [licence] = (manual / "third-party").glob(f"{library}*")
        assert "copyright" in licence.read_text().lower()


def test_the_program_needs_no_library_that_the_system_may_lack(archive):
    headers = run("objdump", "--private-headers", archive.program)
    windows_own = {"kernel32", "msvcrt", "advapi32", "user32", "shell32", "ws2_32", "iphlpapi",
                   "userenv", "psapi"}
    needed = {name.lower() for name in re.findall(r"DLL Name: (\w+)", headers)}
    assert bool(needed) == archive.is_windows and needed <= windows_own
    assert not re.search("NEEDED|INTERP", headers)


def test_init_build_fix_and_report_give_what_the_native_build_does(archive, native, tmp_path):
    folder = tmp_path / "monsters"
    assert first_steps(in_folder(archive.command, folder), folder) == native


@pytest.mark.skipif("linux-x86_64" not in SYSTEMS, reason="it is for the Linux archive")
def test_they_do_so_in_a_chroot_that_holds_nothing_else(native, tmp_path):
    shutil.copy(Archive("linux-x86_64", tmp_path / "unpacked").program, tmp_path / "tool")
    shutil.rmtree(tmp_path / "unpacked")
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    command = ["unshare", *as_root, f"--root={tmp_path}", "--wd=/monsters", "/tool"]
    folder = tmp_path / "monsters"
    assert first_steps(in_folder(command, folder), folder) == native


def test_a_format_that_it_lacks_is_named_with_the_way_out(archive, tmp_path):
    project = Project(tmp_path)
    project.catalog.update(source={"path": "{kind}.bmp"}, species={"imp": {}})
    project.write("imp.bmp", b"BM" + bytes(100))
    project.save()
    message = run(*archive.command, "sync", "--format", "json", status=2, cwd=tmp_path)
    assert "BMP files need the OpenImageIO module" in message and "as PNG" in message


def the_sample(folder):
    """One clip of one species, since qemu is slow, in every pass."""
    shutil.copytree(REPOSITORY / "catalog/rigs", folder / "rigs")
    catalog = yaml.safe_load((REPOSITORY / "catalog/catalog.yaml").read_text())
    spitter = catalog["species"]["spitter"]
    del spitter["identity"], catalog["output"]
    catalog.update(species={"spitter": spitter}, clips={"walk": catalog["clips"]["walk"]},
                   passes={"shadow": True, "normal": True, "emissive": True})
    (folder / "catalog.yaml").write_text(yaml.safe_dump(catalog, sort_keys=False))


def textured_models(folder):
    if "MONSTER_ASSETS_CORPUS" not in os.environ:
        pytest.skip("MONSTER_ASSETS_CORPUS is not set")
    (folder / "models").mkdir()
    for name in ("Fox.glb", "Knight.glb"):
        shutil.copy(Path(os.environ["MONSTER_ASSETS_CORPUS"], "models", name), folder / "models")
    run(BINARY, "init", "--from", "models", cwd=folder)


@pytest.fixture(scope="module", params=[the_sample, textured_models])
def posed(request, tmp_path_factory):
    """A project with poses in its cache and no art, and the files that rendering then gives."""
    folder = tmp_path_factory.mktemp("posed")
    request.param(folder)
    run(BINARY, "render", "--force", cwd=folder)
    expected = as_compared(folder, "art"), (folder / "render.lock").read_bytes()
    shutil.rmtree(folder / "art")
    (folder / "render.lock").unlink()
    return folder, expected


def test_the_rasteriser_draws_the_same_pixels_from_the_same_poses(archive, posed, tmp_path):
    folder, (art, lock) = posed
    shutil.copytree(folder, tmp_path / "copy")
    in_folder(archive.command, tmp_path / "copy", BLENDER="no-such-blender")("render")
    assert len(art) > 4 and as_compared(tmp_path / "copy", "art") == art
    assert (tmp_path / "copy/render.lock").read_bytes() == lock


def test_a_c_game_builds_from_it_with_find_package(archive, tmp_path):
    game, tree = tmp_path / "game", tmp_path / "build"
    run(BINARY, "init", game)
    shutil.copytree(Path(__file__).parent / "game", game, dirs_exist_ok=True)
    emulator = EMULATORS[archive.system]
    run("cmake", "-G", "Ninja", "-S", game, "-B", tree, f"-DCMAKE_PREFIX_PATH={archive.root}",
        f"-DCMAKE_TOOLCHAIN_FILE={REPOSITORY}/packaging/release/{archive.system}.cmake",
        *([f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}"] if emulator else []))
    assert f"={archive.root}/lib/libcjson.a\n" in (tree / "CMakeCache.txt").read_text()
    run("cmake", "--build", tree)
    # A fifth of white, over four fifths of the ground.
    printed = run(*emulator, tree / ("game" + ".exe" * archive.is_windows))
    assert printed.splitlines() == ["10 20 30", "59 67 75"]
