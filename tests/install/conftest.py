import pytest

from games import BUILD, CONFIG, Game, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installation, moved since it was made."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", BUILD, "--config", CONFIG, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture
def game(tmp_path, prefix):
    return Game(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
