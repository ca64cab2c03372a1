#!/usr/bin/env python3
"""Prints the widths of Arabic, Hebrew, Thai and Devanagari as Swift, measured with HarfBuzz in Noto Sans."""

import argparse
import itertools
import unicodedata

from fontTools.ttLib import TTFont

import harfbuzz
from packed_numbers import literal, signed

UNITS_PER_EM = 250  # Finer steps only make the tables longer.
JOINER = "\u200d"
VIRAMA = "\u094d"
MARK, ALONE, JOINS_PREVIOUS, JOINS_BOTH = range(4)  # As in ScriptTable.swift.


def characters(*ranges):
    return [chr(code) for first, last in ranges for code in range(first, last + 1)]


# The characters of each script, and the common letters among them, whose pairs are measured too.
SCRIPTS = {
    "Hebrew": (characters((0x591, 0x5F4), (0xFB1D, 0xFB4F)), characters((0x5D0, 0x5EA))),
    "Arabic": (
        characters((0x600, 0x6FF), (0x750, 0x77F), (0xFB50, 0xFDFF), (0xFE70, 0xFEFC)),
        characters((0x621, 0x63A), (0x641, 0x64A)) + list("پچژکگیٹڈڑںھہے"),
    ),
    "Devanagari": (characters((0x900, 0x97F)), characters((0x915, 0x939))),
    "Thai": (characters((0xE01, 0xE5B)), []),
}


def read_joining(folder):
    with open(f"{folder}/ArabicShaping.txt", encoding="utf-8") as file:
        rows = [[field.strip() for field in line.split(";")] for line in file if line[0] in "0123456789ABCDEF"]
    kinds = {"R": JOINS_PREVIOUS, "D": JOINS_BOTH, "C": JOINS_BOTH}
    return {chr(int(row[0], 16)): kinds.get(row[2], ALONE) for row in rows}


def base(character):
    """A composed letter measures as its base, so that NFC and NFD measure alike."""
    return unicodedata.normalize("NFD", character)[0]


def widths(font, texts):
    return [sum(advances) * UNITS_PER_EM for advances in harfbuzz.advances(font, texts)]


def measure_forms(font, letters, kinds, carrier):
    """Each letter's width alone, joined to the previous letter, to the next, and to both."""
    # A vowel sign alone would be drawn on a dotted circle, so it is measured on a consonant.
    carriers = [carrier if unicodedata.category(letter) == "Mc" or letter == "\u0e33" else "" for letter in letters]
    (carrier_width,) = widths(font, [carrier])
    forms = [
        widths(font, [before + host + letter + after for host, letter in zip(carriers, letters)])
        for after in ("", JOINER)
        for before in ("", JOINER)
    ]
    counts = {MARK: 0, ALONE: 1, JOINS_PREVIOUS: 2, JOINS_BOTH: 4}
    return {
        letter: [max(round(width - carrier_width * len(host)), 0) for width in measured[: counts[kinds[letter]]]]
        for letter, host, measured in zip(letters, carriers, zip(*forms))
    }


def measure_pairs(font, pairs, kinds, forms, link):
    """What kerning, a ligature or a conjunct adds to two letters."""

    def apart(left, right):
        joins = kinds[left] == JOINS_BOTH and kinds[right] >= JOINS_PREVIOUS
        return forms[left][2 * joins] + forms[right][joins]

    together = widths(font, [left + link + right for left, right in pairs])
    return [round(width - apart(*pair)) for pair, width in zip(pairs, together)]


def packed(script, fonts, joining):
    """The numbers that ScriptTable.init(packed:) reads."""
    members, common = SCRIPTS[script]
    known = TTFont(fonts[0]).getBestCmap()
    members = [c for c in members if ord(base(c)) in known and unicodedata.category(c) not in ("Cf", "Cn")]
    letters = [c for c in members if base(c) == c]
    kinds = {c: MARK if unicodedata.category(c) in ("Mn", "Me") else joining.get(c, ALONE) for c in letters}
    forms = [measure_forms(font, letters, kinds, carrier="ก" if script == "Thai" else "क") for font in fonts]
    pairs = list(itertools.product([c for c in common if c in kinds], repeat=2))
    link = VIRAMA if script == "Devanagari" else ""
    adjustments = zip(*(measure_pairs(font, pairs, kinds, own, link) for font, own in zip(fonts, forms)))
    kept = [(pair, values) for pair, values in zip(pairs, adjustments) if max(map(abs, values)) > 2]

    numbers = [UNITS_PER_EM, ord(link or "\0"), len(letters)]
    for previous, letter in zip(["\0", *letters], letters):
        numbers += [ord(letter) - ord(previous), kinds[letter], len(forms[0][letter])]
        numbers += itertools.chain(*zip(*(own[letter] for own in forms)))
    composed = [c for c in members if c not in kinds and base(c) in kinds]
    numbers += [len(composed), *(n for c in composed for n in (ord(c), ord(base(c))))]
    numbers.append(len(kept))
    for pair, values in kept:
        numbers += [*map(letters.index, pair), *map(signed, values)]
    return numbers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", help="the folder of the Noto fonts")
    parser.add_argument("unicode", help="the folder of the Unicode Character Database")
    arguments = parser.parse_args()
    joining = read_joining(arguments.unicode)
    credits = []
    tables = []
    for script in SCRIPTS:
        fonts = [f"{arguments.fonts}/NotoSans{script}-{weight}.ttf" for weight in ("Regular", "Bold")]
        name = TTFont(fonts[0])["name"].getDebugName
        credits.append(f"// Measured from {name(1)}, {name(5).split(';')[0]}. {name(0)}\n")
        tables.append(f"  static let {script.lower()}: StaticString = {literal(packed(script, fonts, joining))}\n")
    print(
        "// Generated by .tools/script-tables.py. Do not edit.\n"
        + "".join(credits)
        + "// The fonts are licensed under the SIL Open Font License, Version 1.1: http://scripts.sil.org/OFL\n\n"
        + "enum NotoTables {\n"
        + "\n".join(tables)
        + "}"
    )


if __name__ == "__main__":
    main()
