#!/usr/bin/env python3
"""Check the spelling of the word lists in templates/words with hunspell.

English words must be right in both British and American spelling. The script prints each
fault and exits with 1 if there are any, or with 2 if hunspell cannot do the check.
It needs Debian's hunspell, hunspell-en-gb, hunspell-en-us, hunspell-de-de, hunspell-es,
hunspell-fr-classical and hunspell-nl.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DICTIONARIES = {
    "en": ["en_GB", "en_US"],
    "de": ["de_DE"],
    "es": ["es_ES"],
    "fr": ["fr_FR"],
    "nl": ["nl_NL"],
}
THEME = re.compile(r"^(\w+):.*\n((?:[ #].*\n|\n)*)", re.MULTILINE)
WORDS = re.compile(r"^  words: >-\n((?:    .*\n|\n)*)", re.MULTILINE)


def read_themes(path: Path) -> list[tuple[str, list[str]]]:
    """Return each theme's key and entries. A theme whose words cannot be read has none."""
    themes = []
    for key, body in THEME.findall(path.read_text(encoding="utf-8") + "\n"):
        entries = ",".join(WORDS.findall(body)).split(",")
        themes.append((key, [" ".join(entry.split()) for entry in entries if entry.strip()]))
    return themes


def unknown_words(entries: list[str], dictionary: str) -> set[str]:
    """Return the words in the entries that the dictionary lacks."""
    # In a locale that is not UTF-8, hunspell cannot print accented letters.
    result = subprocess.run(
        ["hunspell", "-l", "-i", "utf-8", "-d", dictionary],
        input="\n".join(entries) + "\n",
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    )
    return set(result.stdout.split())


def find_faults(path: Path, dictionaries: list[str]) -> list[str]:
    """Return one line for each fault in a file."""
    themes = read_themes(path)
    if not themes:
        return ["no themes found"]
    faults = [f"{key}: no words found" for key, entries in themes if not entries]
    everything = [entry for _, entries in themes for entry in entries]
    for dictionary in dictionaries:
        for word in sorted(unknown_words(everything, dictionary)):
            whole = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
            keys = [key for key, entries in themes if any(map(whole.search, entries))]
            faults.append(f"{', '.join(keys)}: {dictionary} lacks \"{word}\"")
    return faults


def main() -> int:
    status = 0
    for language, dictionaries in DICTIONARIES.items():
        path = ROOT / "templates" / "words" / f"{language}.yaml"
        if not path.exists():
            continue
        try:
            faults = find_faults(path, dictionaries)
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"Cannot check {path.relative_to(ROOT)}: {error}", file=sys.stderr)
            return 2
        for fault in faults:
            print(f"{path.relative_to(ROOT)}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
