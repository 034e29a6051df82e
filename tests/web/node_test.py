"""The command line under Node.js, beside the installed program."""
import fcntl
import io
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from running import SHEET, SOURCE, InAFolder, until

WEB = Path(os.environ["BOOKGEN_WEB"])
NATIVE = [os.environ["BOOKGEN"]]
NODE = ["node", str(WEB / "bookgen.mjs")]
WITH_A_PAGE = """seed: 1
archive: false
colour: '#2b7a78'
page: {size: 6x9in, facing: false}
answers: none
printer: {minimums: {line: 0.1pt}}
sections: [{kind: sudoku, size: 4, count: 1}]
"""
KINDS = {
    "calcudoku": [4, 6, 9, 12],
    "sudoku": [9, 16],
    "kakuro": [6, 10],
    "killer": [6, 9],
    "jigsaw": [6, 9],
    "sudoku_x": [9],
    "hyper": [9],
    "samurai": [9],
    "futoshiki": [5, 7],
    "skyscrapers": [5, 6],
    "suguru": [6, 8],
    "word_search": [12, 20],
    "maze": [12, 22],
    "star_battle": [8, 10],
    "binary": [8, 14],
    "nonogram": [15, 20],
    "slitherlink": [7, 12],
    "bridges": [9, 15],
}


def run(program, *words, **options):
    return subprocess.run([*program, *map(str, words)], capture_output=True, **options)


def files_in(folder):
    return {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.is_file()}


def pages_of(pdf, dpi=60):
    run(["pdftoppm"], "-r", dpi, pdf, pdf.with_suffix(""), check=True)
    return [
        Image.open(io.BytesIO(page.read_bytes()))
        for page in sorted(pdf.parent.glob(pdf.stem + "-*.ppm"))
    ]


def share_that_differs(a, b):
    """Two renderers may put an edge a pixel apart, so a pixel is held to its neighbours too."""
    if a.tobytes() == b.tobytes():
        return 0
    a, b = (each.convert("RGB").filter(ImageFilter.BoxBlur(1)) for each in (a, b))
    if max(most for _, most in ImageChops.difference(a, b).getextrema()) < 40:
        return 0
    apart = Image.new("RGB", a.size)
    for one, other in (a, b), (b, a):
        apart = ImageChops.lighter(
            apart, ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3)))
        )
    red, green, blue = apart.split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return sum(worst.histogram()[40:]) / (a.width * a.height)


class Beside(InAFolder):
    def both(self, *words, source=None):
        """Runs each in a copy of the folder. Gives their results, and their outputs by name."""
        results = []
        for name, program in (("native", NATIVE), ("node", NODE)):
            shutil.rmtree(self.outside / name, ignore_errors=True)
            shutil.copytree(
                source or self.folder,
                self.outside / name,
                ignore=shutil.ignore_patterns("*.archive", "out"),
            )
            results.append(run(program, *words, cwd=self.outside / name))
        return (*results, *(files_in(self.outside / name / "out") for name in ("native", "node")))

    def assert_same_bytes(self, text):
        (self.folder / "spec.yaml").write_text(text)
        native, node, ours, theirs = self.both("spec.yaml")
        self.assertEqual((0, native.stderr.decode()), (node.returncode, node.stderr.decode()))
        self.assertEqual(ours.keys(), theirs.keys())
        for name in ours:
            if name.endswith(".png"):
                # A few pixels at the edges of letters are rounded the other way.
                a, b = (Image.open(each[name]).convert("L") for each in (ours, theirs))
                self.assertLessEqual(ImageChops.difference(a, b).getextrema()[1], 1, name)
            else:
                self.assertTrue(ours[name].read_bytes() == theirs[name].read_bytes(), name)


class Examples(Beside):
    def test_every_example_gives_the_same_files(self):
        specs = sorted(SOURCE.glob("books/*.yaml"))
        self.assertGreater(len(specs), 10)
        for spec in specs:
            with self.subTest(spec.name):
                native, node, ours, theirs = self.both(spec.name, source=spec.parent)
                self.assertEqual((0, 0), (native.returncode, node.returncode), node.stderr)
                self.assertEqual(ours.keys(), theirs.keys())
                for name in ours:
                    if ours[name].read_bytes() != theirs[name].read_bytes():
                        self.assertIn(".svg", spec.read_text(), name)
                        self.assert_same_but_for_pictures(ours[name], theirs[name])

    def assert_same_but_for_pictures(self, ours, theirs):
        self.assertIn(ours.suffix, (".pdf", ".png", ".svg", ".eps", ".html"))
        if ours.suffix == ".png":
            self.assertLess(share_that_differs(Image.open(ours), Image.open(theirs)), 0.0005, ours)
        if ours.suffix != ".pdf":
            return
        self.assertEqual(*(run(["pdftotext"], "-bbox", pdf, "-").stdout for pdf in (ours, theirs)))
        for a, b in zip(pages_of(ours, 40), pages_of(theirs, 40), strict=True):
            self.assertEqual(0, share_that_differs(a, b), ours)


class Features(Beside):
    def test_every_kind_gives_the_same_puzzles(self):
        for kind, sizes in KINDS.items():
            for size in sizes:
                with self.subTest(kind=kind, size=size):
                    bands = "medium..hard" if size < 10 else "medium"
                    native, node, _, _ = self.both(
                        "generate",
                        "--kind",
                        kind,
                        "--size",
                        size,
                        "--seed",
                        7,
                        "--difficulty",
                        bands,
                        "--count",
                        4,
                    )
                    self.assertEqual(4, len(node.stdout.splitlines()), node.stderr)
                    self.assertEqual(native.stdout, node.stdout)

    def test_every_language_and_format_gives_the_same_bytes(self):
        for language in ("en", "nl", "de", "es", "fr"):
            with self.subTest(language):
                self.assert_same_bytes(
                    f"template: daily\nseed: 1\nlanguage: {language}\n"
                    "dates: 2027-01-04..2027-01-05\n"
                    "formats: [pdf, svg, png, eps, html]\nsections: [{kind: calcudoku, size: 5}]"
                )

    def test_class_lists_and_fonts_for_other_scripts(self):
        font = run(["fc-match"], "-f", "%{file}", "DejaVu Sans").stdout.decode()
        shutil.copy(font, self.folder / "other.ttf")
        shutil.copy(SOURCE / "tests/app/spreadsheets/oak.xlsx", self.folder)
        self.assert_same_bytes(SHEET + "pupils: oak.xlsx")
        (self.folder / "old.csv").write_text("Name\nمحمد علي\nليلى حسن\n", "cp1256")
        self.assert_same_bytes(
            SHEET + "fallback_fonts: [other.ttf]\npupils: {file: old.csv, encoding: windows-1256}"
        )
        for encoding in ("gbk", "big5", "shift_jis", "windows-949"):
            (self.folder / "old.csv").write_text("Name\n山田\n", encoding.replace("windows-", "cp"))
            self.assert_same_bytes(
                SHEET + "fallback_fonts: [WenQuanYi Micro Hei]\n"
                f"pupils: {{file: old.csv, encoding: {encoding}}}"
            )

    def test_an_encoding_that_was_left_out_is_refused(self):
        (self.folder / "old.csv").write_bytes(b"Name\n\xa4\xa1\n")
        (self.folder / "spec.yaml").write_text(SHEET + "pupils: {file: old.csv, encoding: euc-tw}")
        self.assertIn(b"there is no encoding", run(NODE, "spec.yaml", cwd=self.folder).stderr)


class Pictures(Beside):
    def compare(self, name):
        """Gives the message, where it is refused."""
        (self.folder / "spec.yaml").write_text(WITH_A_PAGE + f"back_pages: [{name}]")
        native, node, ours, theirs = self.both("spec.yaml", "--quiet")
        if node.returncode != 0:
            self.assertTrue(native.returncode != 0 or b"only the installed" in node.stderr)
            return node.stderr.decode()
        self.assertEqual(0, native.returncode, native.stderr)
        if ours["spec.pdf"].read_bytes() != theirs["spec.pdf"].read_bytes():
            for a, b in zip(pages_of(ours["spec.pdf"]), pages_of(theirs["spec.pdf"]), strict=True):
                self.assertLess(share_that_differs(a, b), 0.002)
        return ""

    def test_pictures_and_pages_from_real_programs_look_the_same(self):
        refused = set()
        for file in sorted(SOURCE.glob("tests/brought/files/*")):
            with self.subTest(file.name):
                shutil.copy(file, self.folder)
                if self.compare(file.name):
                    refused.add(file.name)
                (self.folder / file.name).unlink()
        by_both = {
            "ghostscript-cover-up.pdf",
            "inkscape-absent-font.svg",
            "inkscape-arched.svg",
            "magick-animated.webp",
        }
        self.assertEqual(by_both | {"inkscape-arrow.svg"}, refused)

    def write_svg(self, content):
        (self.folder / "page.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="150">{content}</svg>'
        )

    def test_spellings_that_resvg_does_not_know_are_drawn_all_the_same(self):
        fills = [
            "rgb(200 0 0 / 50%)",
            "rgb(200.5,10.2,0)",
            "currentcolor",
            "rebeccapurple",
            "hsl(120deg,50%,40%)",
            "url('#g')",
        ]
        self.write_svg(
            '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
            '<marker id="m" overflow="visible"><circle r="2"/></marker>'
            "<style>path:hover, path {stroke: blue; stroke-width: 3; marker: url(#m)}</style>"
            '<path d="M20 135H80"/>'
            '<text y="115" font-size="16" font-family="nunito">Oak Class</text>'
            + "".join(
                f'<rect y="{15 * i}" width="90" height="12" color="red" fill="{fill}"/>'
                for i, fill in enumerate(fills)
            )
        )
        self.assertEqual("", self.compare("page.svg"))

    def test_what_resvg_would_leave_out_is_refused(self):
        for content in (
            '<rect width="9" height="9" style="transform: rotate(9deg)"/>',
            '<style>rect:not(.a) {fill: red}</style><rect width="9" height="9"/>',
            '<text y="20">山田</text>',
        ):
            self.write_svg(content)
            self.assertIn("only the installed bookgen can draw", self.compare("page.svg"))


class OnTheDisk(InAFolder):
    def setUp(self):
        super().setUp()
        self.spec = self.folder / "für Zoë.yaml"
        self.spec.write_text(SHEET)

    def test_the_umask_and_a_files_own_mode_are_kept(self):
        run(NODE, self.spec.name, cwd=self.folder, umask=0o027, check=True)
        modes = {file.stat().st_mode & 0o777 for file in files_in(self.folder / "out").values()}
        self.assertEqual({0o640}, modes)
        pdf = self.folder / "out/für Zoë.pdf"
        pdf.chmod(0o600)
        run(NODE, self.spec, "--out", pdf.parent, cwd="/", check=True)
        self.assertEqual(0o600, pdf.stat().st_mode & 0o777)
        self.assertEqual([], list(pdf.parent.glob(".*")))

    def test_it_waits_for_the_lock_that_the_installed_program_takes(self):
        run(NATIVE, self.spec.name, cwd=self.folder, check=True)
        with open(self.folder / "für Zoë.archive/.bookgen.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            node = subprocess.Popen(
                [*NODE, self.spec.name, "--publish"],
                cwd=self.folder,
                stderr=subprocess.PIPE,
                text=True,
            )
            self.assertIn("waiting for another bookgen", node.stderr.readline())
        self.assertIn("published as", node.communicate(timeout=60)[1])

    def test_many_at_once_leave_one_sound_archive(self):
        self.spec.write_text(SHEET + "issue: 1\n")
        builds = [
            subprocess.Popen(
                [*program, self.spec.name, "--issue", str(issue), "--publish", "--quiet"],
                cwd=self.folder,
                stderr=subprocess.DEVNULL,
            )
            for issue, program in enumerate([NODE, NODE, NATIVE, NODE], 1)
        ]
        self.assertEqual([0] * 4, [build.wait() for build in builds])
        self.assertEqual(4, run(NATIVE, "history", self.spec).stdout.count(b"published"))

    def test_pipes_and_the_exit_status(self):
        puzzles = run(
            NODE, "generate", "--kind", "sudoku", "--count", 200, "--seed", 1, check=True
        ).stdout
        self.assertEqual(
            *(run(program, "solve", input=puzzles, check=True).stdout for program in (NATIVE, NODE))
        )
        for words in (["--nonsense"], ["missing.yaml"]):
            native, node = (run(program, *words, cwd=self.folder) for program in (NATIVE, NODE))
            self.assertEqual((native.returncode, native.stderr), (node.returncode, node.stderr))
        self.assertIn(b"bookgen.html", run(NODE, "studio", cwd=self.folder).stderr)

    def test_watching(self):
        node = subprocess.Popen(
            [*NODE, self.spec.name, "--watch"], cwd=self.folder, stderr=subprocess.PIPE
        )
        self.addCleanup(node.communicate)
        self.addCleanup(node.kill)

        def puzzles_of_next_build():
            # A build takes outdated files away before it moves the new ones in, so it must end.
            until(lambda: b"watching" in node.stderr.readline())
            return len((self.folder / "out/für Zoë.puzzles.jsonl").read_text().splitlines())

        self.assertEqual(2, puzzles_of_next_build())
        (self.folder / "new").write_text(SHEET.replace("count: 2", "count: 3"))
        (self.folder / "new").rename(self.spec)
        self.assertEqual(3, puzzles_of_next_build())

    def test_the_npm_package_installs_and_runs(self):
        run(["npm"], "pack", WEB / "npm", cwd=self.outside, check=True)
        run(
            ["npm"],
            "install",
            "--offline",
            "--no-audit",
            *self.outside.glob("*.tgz"),
            "--prefix",
            self.outside,
            check=True,
        )
        run(
            [self.outside / "node_modules/.bin/bookgen"],
            self.spec.name,
            cwd=self.folder,
            check=True,
        )
        self.assertTrue((self.folder / "out/für Zoë.pdf").exists())

    def test_windows_paths(self):
        cases = {
            r"C:\Books\a.yaml": "/C:/Books/a.yaml",
            r"--out=D:/x\y": "--out=/D:/x/y",
            r"..\a.yaml": "../a.yaml",
            "--quiet": "--quiet",
            r"\\school\staff\a.yaml": r"/\\school\staff/a.yaml",
        }
        script = (
            (SOURCE / "app/web/node/paths.js").read_text()
            + """
            import path from "node:path";
            const { inside, outside } = pathsFor(path.win32);
            const all = JSON.parse(process.argv[1]).map(inside);
            console.log(JSON.stringify([all, [all[0], all[4], "/C:"].map(outside)]));"""
        )
        inside, back = json.loads(
            run(["node"], "--input-type=module", "-e", script, json.dumps(list(cases))).stdout
        )
        self.assertEqual(list(cases.values()), inside)
        self.assertEqual([r"C:\Books\a.yaml", r"\\school\staff\a.yaml", "C:\\"], back)


if __name__ == "__main__":
    unittest.main()
