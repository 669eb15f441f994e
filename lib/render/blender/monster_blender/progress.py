"""The lines of output that the driver reads."""

import os


def say(word: str, number: int) -> None:
    os.write(1, f"\n@monster-assets {word} {number}\n".encode())
