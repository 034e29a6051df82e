#!/usr/bin/env python3
"""Time bookgen beside its peers, as whole processes, and print a Markdown report.

usage: peers.py PATH/TO/bookgen [--earlier PATH] [--web PATH] [--rounds N] [--only PART...]

Each round runs ours and the peer's one after the other, so that both meet the same machine.
Ours runs without AVX-512, which most laptops lack.
"""
import argparse
import datetime
import os
import platform
import random
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

BANDS = ("easy", "medium", "hard", "expert")
# Enough that, like the peers' runs, ours is not mostly start-up.
PUZZLES_IN_A_RUN = 2000
VOLUMES = """title: Evening Sudoku
printer: kdp
page: {size: 6x9in}
cover: {}
sections: [{kind: sudoku, difficulty: easy..expert, count: 100, per_page: 1}]"""
DAILY = """template: daily
page: {width: 30p}
first_date: 2027-01-01
editions: {narrow: {page: {width: 20p}}, wide: {page: {width: 40p}}}
sections: [{kind: calcudoku, size: 6, difficulty: hard}]"""
RUNNING_DAILY = """template: daily
seed: 1
first_date: 2027-01-04
first_number: 1
sections: [{kind: calcudoku, size: 6}, {kind: sudoku}]"""


@dataclass(frozen=True)
class Usage:
    cpu: float
    wall: float
    megabytes: float


def run(command: Sequence[str]) -> Usage:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Usage(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def peer(name: str) -> str:
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    if path is None:
        sys.exit(f"{name} is not installed; `make bench` installs the peers")
    return path


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


class Bench:
    def __init__(self, bookgen: str, earlier: str | None, web: str | None, rounds: int,
                 folder: Path) -> None:
        self.bookgen = bookgen
        self.earlier = earlier
        self.web = web
        self.rounds = rounds
        self.folder = folder

    def generate(self, flags: str, count: int, seed: int, jobs: int = 1) -> Usage:
        return run([self.bookgen, "generate", *flags.split(), "--count", str(count),
                    "--seed", str(seed), "--jobs", str(jobs), "--quiet"])

    def milliseconds_each(self, flags: str, count: int, theirs: Sequence[str],
                          their_count: int) -> tuple[float, float]:
        """Ours and the peer's."""
        ours = peers = 0.0
        for seed in range(self.rounds):
            ours += self.generate(flags, count, seed).cpu / count
            peers += run(theirs).cpu / their_count
        return ours * 1000 / self.rounds, peers * 1000 / self.rounds

    def compare_bands(self, label: str, flags: str, program: str,
                      grades: Sequence[tuple[str, int]], count: int = PUZZLES_IN_A_RUN) -> None:
        times = []
        for band, (grade, their_count) in zip(BANDS, grades):
            theirs = [peer(program), "--generate", str(their_count), grade]
            if program == "qqwing":
                theirs.insert(-1, "--difficulty")
            times.append(self.milliseconds_each(f"{flags} --difficulty {band}", count,
                                                theirs, their_count))
        mean = statistics.geometric_mean(peers / ours for ours, peers in times)
        cells = [f"{peers / ours:.1f}× ({ours:.3f} / {peers:.1f})" for ours, peers in times]
        row(label, program, *cells, *[""] * (len(BANDS) - len(cells)), f"**{mean:.1f}×**")

    def generators(self) -> None:
        table("Times as fast (our ms / the peer's ms of CPU a puzzle, one thread)",
              "Puzzle", "Peer", *BANDS, "Geometric mean")
        self.compare_bands("Calcudoku 6×6", "--kind calcudoku --size 6", "sgt-keen",
                           [("6de", 300), ("6dn", 300), ("6dh", 300), ("6dx", 60)])
        self.compare_bands("Calcudoku 9×9", "--kind calcudoku --size 9", "sgt-keen",
                           [("9de", 25), ("9dn", 25), ("9dh", 80), ("9dx", 20)])
        self.compare_bands("Sudoku 9×9", "--kind sudoku", "sgt-solo",
                           [("3x3db", 400), ("3x3di", 60), ("3x3da", 20), ("3x3de", 40)])
        self.compare_bands("Sudoku 9×9", "--kind sudoku", "qqwing",
                           [("simple", 3), ("easy", 20), ("intermediate", 20), ("expert", 20)], 500)

    def variety(self) -> None:
        table("The other kinds (likewise)", "Puzzle", "Peer", *BANDS, "Geometric mean")
        for label, flags, prefix, grades, their_count, count in (
                ("Killer", "killer", "3x3kd", "tbia", 20, 300),
                ("Jigsaw", "jigsaw", "9jd", "biae", 6, 300),
                ("X", "sudoku_x", "3x3xd", "biae", 20, 600),
                ("16×16", "sudoku --size 16", "4x4d", "biae", 2, 30)):
            self.compare_bands(label, f"--kind {flags}", "sgt-solo",
                               [(prefix + grade, their_count) for grade in grades], count)
        self.compare_bands("Futoshiki 7×7", "--kind futoshiki --size 7", "sgt-unequal",
                           [("7d" + grade, 30) for grade in "tekx"], 500)
        self.compare_bands("Skyscrapers 6×6", "--kind skyscrapers --size 6", "sgt-towers",
                           [("6d" + grade, 30) for grade in "ehxu"], 500)
        table("Kinds without a peer (ms of CPU a puzzle)", "Puzzle", *BANDS)
        for kind in ("hyper", "samurai", "suguru"):
            runs = [self.generate(f"--kind {kind} --difficulty {band}", 50, 1) for band in BANDS]
            row(kind, *(f"{each.cpu * 1000 / 50:.1f}" for each in runs))

    def marks(self) -> None:
        table("Slitherlink, bridges and binary (likewise)", "Puzzle", "Peer", *BANDS,
              "Geometric mean")
        self.compare_bands("Slitherlink 10×10", "--kind slitherlink --size 10", "sgt-loopy",
                           [("10x10t0d" + grade, 150) for grade in "enth"])
        self.compare_bands("Bridges 15×15", "--kind bridges --size 15", "sgt-bridges",
                           [("15x15i30e10m2d" + grade, 400) for grade in "012"], 5000)
        self.compare_bands("Binary 10×10", "--kind binary --size 10", "sgt-unruly",
                           [("10x10ud" + grade, 400) for grade in "en"], 10000)
        ours, theirs = self.milliseconds_each(
            "--kind binary --size 10 --difficulty hard", PUZZLES_IN_A_RUN,
            [peer("sgt-unruly"), "--generate", "400", "10x10udn"], 400)
        row("The same, at hard", "sgt-unruly", "", "",
            f"{theirs / ours:.1f}× ({ours:.3f} / {theirs:.1f})", "", "")
        table("Star Battle and nonograms (ms of CPU, and the share of one `sgt-keen` 9dn)",
              "Puzzle", *BANDS)
        keen = [peer("sgt-keen"), "--generate", "25", "9dn"]
        for label, flags, bands in (
                ("10×10 Star Battle with two stars", "star_battle --size 10", BANDS),
                ("15×15 nonogram from a picture", "nonogram --size 15", BANDS[:3])):
            times = [self.milliseconds_each(f"--kind {flags} --difficulty {band}", 50, keen, 25)
                     for band in bands]
            row(label, *(f"{ours:.1f}, {ours / theirs:.2f}" for ours, theirs in times),
                *[""] * (len(BANDS) - len(bands)))

    def kakuro(self) -> None:
        table("Kakuro", "Puzzle", "ms of CPU", "Share of one `sgt-keen` 9dn")
        for size, band in ((10, "medium"), (14, "medium"), (12, "hard")):
            ours, theirs = self.milliseconds_each(
                f"--kind kakuro --size {size} --difficulty {band}", 200,
                [peer("sgt-keen"), "--generate", "25", "9dn"], 25)
            row(f"{size}×{size} {band}", f"{ours:.1f}", f"{ours / theirs:.3f}")

    def words_and_mazes(self) -> None:
        table("Word searches and mazes (ms of CPU, and the share of one `sgt-keen` 9dn)",
              "Puzzle", *BANDS)
        keen = [peer("sgt-keen"), "--generate", "25", "9dn"]
        for label, flags in (
                ("15×15 word search of 20 words", "word_search --size 15 --words-per-puzzle 20"),
                ("30×30 maze", "maze --size 30")):
            times = [self.milliseconds_each(f"--kind {flags} --difficulty {band}",
                                            PUZZLES_IN_A_RUN, keen, 25) for band in BANDS]
            row(label, *(f"{ours:.3f}, 1/{theirs / ours:.0f}" for ours, theirs in times))
        table("Ten times the cells (times the CPU)", "Puzzle", *BANDS)
        # No built-in list has 70 words.
        draw = random.Random(1)
        words = self.folder / "words.txt"
        words.write_text("\n".join("".join(draw.choices(string.ascii_uppercase, k=6))
                                   for _ in range(70)))
        search = f"word_search --words {words} --words-per-puzzle"
        for label, small, large in (
                ("Word search, 9×9 of 7 words to 30×27 of 70",
                 f"{search} 7 --size 9", f"{search} 70 --size 30x27"),
                ("Maze, 30×30 to 100×90", "maze --size 30", "maze --size 100x90")):
            ratios = [self.cpu_each(f"--kind {large} --difficulty {band}", 500)
                      / self.cpu_each(f"--kind {small} --difficulty {band}", 5000)
                      for band in BANDS]
            row(label, *(f"{ratio:.1f}×" for ratio in ratios))

    def cpu_each(self, flags: str, count: int) -> float:
        return statistics.mean(self.generate(flags, count, seed).cpu / count
                               for seed in range(self.rounds))

    def build(self, text: str, *flags: str, program: str | None = None) -> Usage:
        spec = self.folder / "bench.yaml"
        spec.write_text(f"seed: 1\n{text}\n")
        for left in ("out", "bench.archive"):
            shutil.rmtree(self.folder / left, ignore_errors=True)
        return run([program or self.bookgen, str(spec), "--out", str(self.folder / "out"),
                    "--quiet", *flags])

    def nine_by_nine_book(self, count: int, program: str | None = None, *flags: str) -> Usage:
        return self.build("sections: [{kind: calcudoku, size: 9, difficulty: medium, "
                          f"count: {count}, per_page: 2}}]", *flags, program=program)

    def pdf_megabytes(self) -> float:
        return (self.folder / "out/bench.pdf").stat().st_size / 1e6

    def median_wall(self, work: Callable[[], Usage]) -> float:
        return statistics.median(work().wall for _ in range(self.rounds))

    def books(self) -> None:
        table("Books of 9×9 medium Calcudoku, two a page, with answers (wall time)",
              "Work", "Seconds", "Ratio")
        ours = self.median_wall(lambda: self.nine_by_nine_book(1000))
        row("1,000 by bookgen", f"{ours:.2f}", f"{self.pdf_megabytes():.2f} MB on disk")
        if self.earlier:
            theirs = self.median_wall(lambda: self.nine_by_nine_book(1000, self.earlier))
            row("1,000 by the last release", f"{theirs:.2f}",
                f"**{theirs / ours:.2f}×** the time, {self.pdf_megabytes():.2f} MB on disk")
        large = self.nine_by_nine_book(10000)
        row("10,000 by bookgen", f"{large.wall:.2f}",
            f"**{large.wall / ours:.1f}×** the time, in {large.megabytes:.0f} MB of memory")
        theirs = self.book_by_keen()
        row("1,000 by `sgt-keen` and `ps2pdf`, in 20 batches", f"{theirs:.1f}",
            f"**{theirs / ours:.0f}×** the time")

    def under_node(self) -> None:
        if self.web is None:
            return
        table("The same book under Node.js, against one native thread (wall time)",
              "Puzzles", "Native seconds", "Node's seconds", "Ratio")
        for count in (1000, 5000):
            pairs = [(self.nine_by_nine_book(count, None, "--jobs", "1").wall,
                      self.nine_by_nine_book(count, self.web).wall) for _ in range(self.rounds)]
            native, node = (statistics.median(times) for times in zip(*pairs))
            row(f"{count:,}", f"{native:.2f}", f"{node:.2f}", f"**{node / native:.1f}×** the time")

    def book_by_keen(self) -> float:
        # Printing aborts on some valid puzzles, so a failed batch is made again and not counted.
        pipeline = ('"$0" --generate 50 9dn --print 1x2 --with-solutions > "$1.ps" 2>/dev/null'
                    ' && ps2pdf "$1.ps" "$1.pdf"')
        batches: list[float] = []
        for _ in range(200):
            start = time.perf_counter()
            done = subprocess.run(["sh", "-c", pipeline, peer("sgt-keen"), self.folder / "keen"],
                                  check=False, capture_output=True)
            if done.returncode == 0:
                batches.append(time.perf_counter() - start)
            if len(batches) == 20:
                return sum(batches)
        sys.exit("sgt-keen could not print 1,000 puzzles")

    def threads(self) -> None:
        table("The farm on two threads (wall time)", "Work", "Times as fast as one")
        flags = "--kind calcudoku --size 9 --difficulty expert"
        gains = [self.generate(flags, 2000, seed, 1).wall / self.generate(flags, 2000, seed, 2).wall
                 for seed in range(self.rounds)]
        row("2,000 9×9 expert Calcudoku", f"**{statistics.median(gains):.2f}×**")

    def archive(self) -> None:
        table("One more day of a daily with two series (wall time)", "Days in the archive and the "
              "output folder", "Seconds", "Ratio")
        start = datetime.date(2027, 1, 4)

        def build(name: str, first: int, last: int) -> Usage:
            spec = self.folder / f"{name}.yaml"
            spec.write_text(RUNNING_DAILY)
            dates = [str(start + datetime.timedelta(day)) for day in (first, last)]
            return run([self.bookgen, str(spec), "--out", str(self.folder / name), "--quiet",
                        "--date", "..".join(dates), "--publish"])

        spans = {"week": 7, "decade": 3650}
        for name, days in spans.items():
            (self.folder / name).mkdir()
            for first in range(0, days, 365):
                build(f"{name}/post", first, min(days, first + 365) - 1)
        times: dict[str, list[float]] = {name: [] for name in spans}
        for more in range(5 * self.rounds):
            for name, days in spans.items():
                times[name].append(build(f"{name}/post", days + more, days + more).wall)
        week, decade = (statistics.median(times[name]) for name in spans)
        row("7", f"{week:.3f}", "")
        row("3,650", f"{decade:.3f}", f"**{decade / week:.2f}×** the time")

    def corners(self) -> None:
        table("Slow corners (wall time, all cores)", "Work", "Seconds")
        for label, section in (
                ("9×9 Calcudoku with cages of 6", "calcudoku, size: 9, max_cage: 6"),
                ("12×12 Calcudoku", "calcudoku, size: 12"),
                ("16×16 sudoku", "sudoku, size: 16"),
                ("samurai", "samurai"),
                ("killer", "killer"),
                ("7×7 skyscrapers", "skyscrapers, size: 7"),
                ("12×12 suguru", "suguru, size: 12"),
                ("20×20 kakuro", "kakuro, size: 20")):
            usage = self.build(f"sections: [{{kind: {section}, difficulty: expert, count: 100}}]")
            row(f"A book of 100 expert {label}", f"{usage.wall:.1f}")
        usage = self.build("hints: true\nsections: "
                           "[{kind: futoshiki, size: 9, difficulty: expert, count: 100}]")
        row("A book of 100 expert 9×9 futoshiki, with hints", f"{usage.wall:.1f}")
        usage = self.build(VOLUMES, "--issues", "1..10")
        row("Ten volumes of 100 sudoku, with covers", f"{usage.wall:.1f}")
        usage = self.build(DAILY, "--date", "2027-01-01..2027-12-31")
        row("A year of dailies in three editions", f"{usage.wall:.1f}")
        row("A book with 50 photographs of 6 megapixels", f"{self.book_with_pictures().wall:.1f}")
        archive = "archive: archive\npage: {size: a3}\nanswers: none\nsections: "
        for issue in range(10):
            self.build(archive + "[{kind: calcudoku, difficulty: kids, count: 10000, "
                       "per_page: 24}]", "--issue", str(issue), "--publish")
        usage = self.build(archive + "[{kind: calcudoku, count: 100}]", "--issue", "new")
        row("A book of 100, with 100,000 puzzles in the archive", f"{usage.wall:.1f}")

    def book_with_pictures(self) -> Usage:
        clouds = ("0 1 199 {/y exch def 0 1 299 {/x exch def rand 256 mod 255 div x 300 div "
                  "y 200 div setrgbcolor x 10 mul y 10 mul 10 10 rectfill} for} for showpage")
        run([peer("gs"), "-q", "-sDEVICE=jpeg", "-g3000x2000", "-r72", "-o",
             str(self.folder / "%d.jpg"), "-c", f"50 {{{clouds}}} repeat"])
        pages = ", ".join(f"{number}.jpg" for number in range(1, 51))
        return self.build(f"front_pages: [{pages}]\nsections: [{{kind: sudoku, count: 100}}]")


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.machine()


def main() -> None:
    parts = ("generators", "variety", "marks", "kakuro", "words_and_mazes", "books",
             "under_node", "threads", "archive", "corners")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bookgen")
    parser.add_argument("--earlier", help="a build of the last release, to compare books with")
    parser.add_argument("--web", help="bookgen.mjs, to compare with the native program")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    os.environ["BOOKGEN_NO_AVX512"] = "1"
    print(f"{processor()}, {os.cpu_count()} cores, {arguments.rounds} rounds")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.bookgen, arguments.earlier, arguments.web, arguments.rounds,
                      Path(folder))
        for part in arguments.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
