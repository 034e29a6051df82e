#!/usr/bin/python3
"""usage: words.py [LANGUAGE]

Checks that templates/studio/words has every sentence that the studio can show, and no other.
With a language, it prints those that it lacks as JSON, each with the English to translate."""
import json
import re
import sys
from pathlib import Path
from typing import Iterator, Union

Words = dict[str, Union[str, bool]]

SOURCE = Path(__file__).resolve().parents[1]
WORDS = SOURCE / "templates/studio/words"
LITERAL = r"""R"(?P<mark>-?)\((?P<raw>.*?)\)(?P=mark)"|"(?P<plain>(?:[^"\\\n]|\\.)*)\""""
TOKEN = re.compile(LITERAL + r"""|//[^\n]*|(?<!\w)'(?:\\.|[^'\\])'|\w+|\S""", re.DOTALL)
TAKES_WORDS = re.compile(
    r"worded|error|warning|reject|reject_word|remark_on_picture|misplaced|refuse|fail"
    r"|joined_by|Shortfall|WrongEncoding|\w*Refusal"
)
DECLARES_WORDS = re.compile(r"Key|KeyTopic|otherwise|margin|size|rules")
# The program's words for levels, weekdays and parts of a book, which it puts into its sentences.
OWN_WORDS = (
    "kids,easy,medium,hard,expert,add,subtract,multiply,divide,white,cream,standard_colour,"
    "premium_colour,top,bottom,inside,outside,monday,tuesday,wednesday,thursday,friday,saturday,"
    "sunday,the cover,the key,the slides,the proof,the booklet,the figures,the previews,"
    "hardcover,paperback,shape,picture"
).split(",")
# A key, a flag, a command or a piece of YAML.
TECHNICAL = re.compile(
    r"--[a-z{]|`|\b[a-z]+_[a-z]+\b|\b(spec|specs|YAML|mapping|seed|issues?|keys?|redraw|bands?|"
    r"givens|dpi:|template|preflight)\b|\b[a-z]+: (\{\{|\[|true|false)|\[[^]]*,"
)
NOT_TECHNICAL = re.compile(r"\[[a-z_.]+\]|answer key|\{issue\}|a \[,")
FIELD = re.compile(r"\{\d\}|\{volume\}|\[[a-z_.]+\]")


def literals_in(text: str) -> Iterator[tuple[str, str]]:
    """Each string, with the name of the nearest call or type that it stands in."""
    calls = [""]
    before = ["", ""]
    joined = None
    for token in TOKEN.finditer(text):
        if token["raw"] is not None or token["plain"] is not None:
            plain = re.sub(r'\\(["\\])', r"\1", token["plain"] or "")
            joined = (joined or "") + (token["raw"] or plain)
            continue
        if joined is not None:
            yield joined, next((name for name in reversed(calls) if name), "")
            joined = None
        if token[0] in "({":
            named = [name for name in before if TAKES_WORDS.fullmatch(name) or name == "KeyTopic"]
            is_call = token[0] == "(" and before[1].isidentifier()
            calls.append(before[1] if is_call else named[-1] if named else "")
        elif token[0] in ")}":
            calls.pop()
        elif token[0] == "=" and before[0] == "Message":
            calls[-1] = "worded"
        elif token[0] == ";":
            calls[-1] = ""
        before = [before[1], token[0]]


def sources(*patterns: str) -> list[str]:
    files = sorted(file for pattern in patterns for file in SOURCE.glob(pattern))
    return [file.read_text() for file in files if file.parent.name != "commands"]


def messages() -> list[str]:
    """The program's own, but for those of the command line alone."""
    tables = sources("app/input/spreadsheet/file_kind.cpp", "layout/pictures/pictures.cpp")
    listed = [words for text in tables for words, _ in literals_in(text) if words.count(" ") > 0]
    return OWN_WORDS + [words for words in listed if re.match("[a-z]+ ", words)] + [
        words
        for text in sources("engine/**/*.?pp", "layout/**/*.?pp", "app/*/**/*.?pp")
        for words, call in literals_in(text)
        if TAKES_WORDS.fullmatch(call) and " " in words and re.search("[a-z]{2}", words)
    ]


def labels() -> list[str]:
    """Of the keys, of the page itself and of the gallery's examples."""
    found = []
    for text in sources("engine/**/*.cpp", "app/keys/*.?pp"):
        if "Key(" in text or "KeyTopic" in text:
            found += [
                words
                for words, call in literals_in(text)
                if (DECLARES_WORDS.fullmatch(call) or call == "among" or "declare" in call)
                and re.search("[A-Z0-9]", words[:3])
                and re.search("[a-z]{2}", words)
            ]
            for options in re.findall(r"vector<Key::Option> \w+\{(.*?)\};", text, re.DOTALL):
                found += re.findall(r'"([A-Z].*?)"', options)
    quoted = r'"((?:[^"\\]|\\.)*)"'
    for text in sources("templates/studio/*.js", "app/web/page/*.js"):
        found += re.findall(rf"\bt\({quoted}", text)
        for forms in re.findall(rf"\bcounted\([^\"]*{quoted}, {quoted}", text):
            found += forms
    for text in sources("templates/gallery/*.yaml"):
        found += re.findall(r"^# (.*?): (.*)", text)[0]
        found += re.findall(r"\b(?:title|subtitle|author|credit): ([^,}\n]*)", text)
        found += re.findall(r" words: (.*)", text)
    return found


def numbered(pattern: str) -> str:
    numbers = iter(range(10))
    return re.sub(
        r"\{\{|\}\}|\{(\d*(:[^}]*)?)\}",
        lambda field: field[0][0] if field[1] is None else f"{{{next(numbers)}}}",
        pattern,
    )


def load(language: str) -> Words:
    words: Words = json.loads((WORDS / f"{language}.json").read_text())
    return words


def to_translate(english: Words) -> dict[str, str]:
    wanted = {words: words for words in labels()}
    for pattern in messages():
        own = english.get(pattern, numbered(pattern))
        if isinstance(own, str) and re.search("[a-z]{2}", FIELD.sub("", own)):
            wanted[pattern] = own
    return wanted


def faults() -> Iterator[str]:
    english = load("en")
    patterns = messages()
    for pattern in dict.fromkeys(patterns):
        own = english.get(pattern, pattern)
        if isinstance(own, str) and TECHNICAL.search(NOT_TECHNICAL.sub("", own)):
            yield f"en: the studio needs its own words for: {pattern}"
    yield from (f"en: the program no longer says: {old}" for old in english.keys() - set(patterns))
    wanted = to_translate(english)
    for language in sorted(file.stem for file in SOURCE.glob("templates/languages/*.yaml")):
        words = load(language) if language != "en" else dict(wanted)
        yield from (f"{language}: no longer needed: {old}" for old in words.keys() - wanted.keys())
        for source, own in wanted.items():
            if source not in words:
                yield f"{language}: lacks: {source}"
            elif set(FIELD.findall(str(words[source]))) != set(FIELD.findall(own)):
                yield f"{language}: has other fields than the English: {source}"


def main() -> None:
    if len(sys.argv) > 1:
        known = load(sys.argv[1])
        lacking = {key: own for key, own in to_translate(load("en")).items() if key not in known}
        print(json.dumps(lacking, ensure_ascii=False, indent=0))
        return
    found = list(faults())
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
