"""Writes arrays to one file, each only once. Most of a pose is the same as in the frame before."""

import hashlib
from typing import Any, BinaryIO

import numpy

from . import limits

ALIGNMENT = 8


class Blobs:
    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.places: dict[bytes, list[int]] = {}

    def add(self, array: Any) -> list[int]:
        """Returns its offset and its size."""
        data = numpy.ascontiguousarray(array).tobytes()
        digest = hashlib.sha1(data).digest()
        if digest not in self.places:
            self.places[digest] = [self.file.tell(), len(data)]
            limits.check_pose_bytes(self.file.tell() + len(data))
            self.file.write(data + bytes(-len(data) % ALIGNMENT))
        return self.places[digest]
