"""Stacks the frames in each folder of ART into one sheet:  pillow.py ART OUT"""

import os
import sys

from PIL import Image

art, out = sys.argv[1:]
for asset in sorted(os.listdir(art)):
    names = sorted(os.listdir(f"{art}/{asset}"))
    sheet = Image.new("RGBA", (48, 56 * len(names)))
    for index, name in enumerate(names):
        with Image.open(f"{art}/{asset}/{name}") as frame:
            sheet.paste(frame, (0, 56 * index))
    sheet.save(f"{out}/{asset}.png")
