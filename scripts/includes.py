#!/usr/bin/env python3
"""Finds names that a file uses without including their header, which a unity build hides.

It reads the text, because compiling each file alone takes a quarter of an hour. A name that any
included header of ours so much as mentions passes, so it can miss a fault but seldom invents one.
"""
import re
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

# Those that new releases of a library tend to stop bringing along with its other headers.
LIBRARY_NAMES = {
    "algorithm": r"std::(ranges::(?!range|begin|end|size)|(stable_)?sort|m(in|ax)(max)?\b|clamp"
    r"|(all|any|none)_of|find(_if)?\(|count(_if)?\(|fill(_n)?\(|copy|equal\(|reverse\()",
    "array": r"std::(to_)?array\b",
    "bit": r"std::(popcount|count[lr]_|bit_|has_single_bit)",
    "cassert": r"\bassert\(",
    "cmath": r"std::(floor|ceil|l?round|sqrt|pow|exp|log2?|sin|cos|hypot|isfinite)\(",
    "cstdint": r"std::u?int\d+_t",
    "cstring": r"std::(mem(cpy|set|cmp)|str(len|error))\(",
    "deque": r"std::deque\b",
    "filesystem": r"std::filesystem\b",
    "functional": r"std::(function|c?ref|invoke)\b",
    "limits": r"std::numeric_limits",
    "map": r"std::map\b",
    "memory": r"std::(make_(unique|shared)|(unique|shared|weak)_ptr)",
    "mutex": r"std::(mutex|scoped_lock|call_once)",
    "numeric": r"std::(accumulate|iota|gcd|lcm|partial_sum)",
    "optional": r"std::(optional|nullopt)",
    "set": r"std::set\b",
    "span": r"std::span\b",
    "stdexcept": r"std::(runtime_error|logic_error|invalid_argument|out_of_range)",
    "unordered_map": r"std::unordered_map\b",
    "unordered_set": r"std::unordered_set\b",
    "utility": r"std::(exchange|as_const)\b",
    "variant": r"std::(variant|visit|get_if|holds_alternative)\b",
    "vector": r"std::vector\b",
    "fmt/format.h": r"fmt::format\b",
    "fmt/ranges.h": r"fmt::join\b",
}
# vectors.cpp includes these in its middle, once for each instruction set.
FRAGMENTS = {"digit_lanes.hpp", "sifting.hpp", "sweep.hpp"}

NOT_CODE = re.compile(r'R"(\w*)\(.*?\)\1"|"(\\.|[^"\\\n])*"|\'(\\.|[^\'\\])\'|//[^\n]*', re.S)
# clang-format starts whatever is directly in a namespace in the first column.
DECLARED = re.compile(
    r"^(?:(?:struct|class|enum class|using|concept) ([A-Z]\w*)[^;\n]|\w[^(=\n]* (\w+)\()", re.M
)
USED = re.compile(
    r"(?:std|fmt|boost|YAML|testing|benchmark)(?:::\w+)+|(?<![\w.>])([A-Z]\w*|\w+(?=\())"
)


@cache
def code_of(file: Path) -> str:
    return NOT_CODE.sub("", file.read_text())


@cache
def words_in(file: Path) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", code_of(file)))


@cache
def headers_of(file: Path) -> frozenset[str]:
    """With those that our own headers include."""
    direct = set(re.findall(r'^#include [<"](.+)[>"]', file.read_text(), re.M))
    ours = [Path(name) for name in direct if name.endswith(".hpp") and Path(name).is_file()]
    return frozenset(direct.union(*map(headers_of, ours)))


def declares(file: Path, name: str) -> bool:
    after_a_type = rf"(?<!return)(?<!throw)(?<!const)(?<!public)(?<=[\w>&*]) {name}\b"
    in_a_list = rf"([{{,\[]\s*|TEST\w*\(\s*){name}\s*[,}}=]"
    return re.search(f"{after_a_type}|{in_a_list}", code_of(file)) is not None


def faults_in(file: Path, homes: dict[str, set[str]]) -> list[str]:
    headers = headers_of(file)
    faults = [
        f"{file}: include <{header}>"
        for header, names in LIBRARY_NAMES.items()
        if header not in headers and re.search(names, code_of(file))
    ]
    ours = [Path(name) for name in headers if Path(name).is_file()]
    for name in sorted(set(USED.findall(code_of(file))) & homes.keys()):
        is_known = str(file) in homes[name] or any(name in words_in(each) for each in ours)
        if not is_known and not declares(file, name):
            faults.append(f"{file}: {name} is in {' or '.join(sorted(homes[name]))}")
    return faults


def main() -> None:
    files = [Path(name) for name in sys.argv[1:] if Path(name).name not in FRAGMENTS]
    homes: dict[str, set[str]] = defaultdict(set)
    for header in (file for file in files if file.suffix == ".hpp"):
        for type_name, function in DECLARED.findall(code_of(header)):
            homes[type_name or function].add(str(header))
    faults = [fault for file in files for fault in faults_in(file, homes)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
