"""Times `render --force` on catalog/ beside a plain Blender loop over the same frames.

    python3 tests/benchmarks/render.py [--binary build/monster-assets] [--rounds 2]
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]


def seconds(command, **settings):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **settings)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=REPOSITORY / "build/monster-assets")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copytree(REPOSITORY / "catalog", root / "catalog")
        tool = [options.binary, "--catalog", root / "catalog/catalog.yaml"]
        listing = subprocess.check_output([*tool, "list", "--format", "json"])
        (root / "assets.json").write_bytes(listing)
        frames = sum(a["frames"] * len(a["directions"]) for a in json.loads(listing)["assets"])
        loop = [shutil.which(os.environ.get("BLENDER", "blender")), "--background",
                "--factory-startup", "--python-exit-code", "1",
                "--python", HERE / "plain_blender_loop.py", "--", root]
        system_python = {**os.environ, "PATH": "/usr/bin:" + os.environ["PATH"]}
        times = [(seconds([*tool, "render", "--force"]), seconds(loop, env=system_python))
                 for _ in range(options.rounds)]
    ours, plain = map(min, zip(*times))
    print(f"{frames} frames on {os.cpu_count()} cores, best of {options.rounds}")
    print(f"render --force  {ours:5.1f} s")
    print(f"plain loop      {plain:5.1f} s  ({plain / ours:.2f}x as long)")


if __name__ == "__main__":
    main()
