import gzip
import shutil

import pytest

from games import BUILD, CONFIG, Game, run
from support.image_files import HAS_MODULE

pytestmark = pytest.mark.skipif(not shutil.which("dpkg"), reason="this system has no dpkg")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-C", CONFIG, cwd=folder)
    [package] = folder.glob("monster-assets_*.deb")
    return package


def test_the_package_depends_on_its_libraries_and_only_suggests_blender(package):
    depends = run("dpkg-deb", "--field", package, "Depends")
    for library in ("libc6", "libpng", "libyaml", "libcjson", "libdeflate", "libxxhash", "libuv",
                    "libutf8proc"):
        assert library in depends
    assert "blender" not in depends and "openimageio" not in depends
    assert "blender" in run("dpkg-deb", "--field", package, "Suggests")


def test_the_extracted_package_has_its_manuals_and_builds_a_game(package, tmp_path):
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    usr = tmp_path / "root/usr"
    version = run("dpkg-deb", "--field", package, "Version")
    assert run(usr / "bin/monster-assets", "--version") == f"monster-assets {version}"
    [page] = (usr / "share/man/man1").iterdir()
    assert gzip.decompress(page.read_bytes()).startswith(b".TH MONSTER")
    assert (usr / "share/monster-assets/catalog.schema.json").is_file()
    assert (usr / "share/bash-completion/completions/monster-assets").is_file()

    game = Game(tmp_path, f"-DCMAKE_PREFIX_PATH={usr}")
    game.configure()
    game.build()
    game.check_shows(fps=10)


@pytest.mark.skipif(not HAS_MODULE, reason="built without OpenImageIO")
def test_the_module_is_a_package_of_its_own(package):
    [module] = package.parent.glob("monster-assets-openimageio_*.deb")
    depends = run("dpkg-deb", "--field", module, "Depends")
    assert "libopenimageio" in depends and "monster-assets (= " in depends
    assert "./usr/lib/monster-assets/" in run("dpkg-deb", "--contents", module)
    assert "openimageio.so" not in run("dpkg-deb", "--contents", package)
    assert "monster-assets-openimageio" in run("dpkg-deb", "--field", package, "Suggests")
