"""Runs the real binary with a limit on its memory."""

import os
import resource
import subprocess

from .project import BINARY, HANG_SECONDS, SANITIZER_OPTIONS, SANITIZER_REPORT

# Sanitizers map terabytes for themselves.
SANITIZED = any(mark in BINARY.read_bytes() for mark in (b"__asan_init", b"__tsan_init"))


def run_in_little_memory(project, *args, status=2, memory=256_000_000):
    """Returns all that the command prints, which is "out of memory" if it needed more."""
    def limit_memory():
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))

    project.save()
    done = subprocess.run([BINARY, *args, "-j", "2"], cwd=project.root, preexec_fn=limit_memory,
                          env={**os.environ, **SANITIZER_OPTIONS}, capture_output=True, text=True,
                          timeout=HANG_SECONDS)
    assert done.returncode == status and not SANITIZER_REPORT.search(done.stderr), done.stderr
    return done.stdout + done.stderr
