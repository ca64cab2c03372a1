"""Asks `hb-shape` for the widths of texts."""

import json
import os
import subprocess

FONT_SIZE = 1_000_000


def advances(font, texts, features=""):
    """For each text, the advance of each of its glyphs in ems."""
    output = subprocess.run(
        ["hb-shape", "--output-format=json", f"--font-size={FONT_SIZE}", f"--features={features}", font],
        input="".join(f"{text}\n" for text in texts),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return [[glyph["ax"] / FONT_SIZE for glyph in json.loads(line)] for line in output.splitlines()]
