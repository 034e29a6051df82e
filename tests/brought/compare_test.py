"""Holds our page against another program's drawing of each file in files/, which real tools made.

MuPDF draws the PDFs and the CMYK picture, and Chromium the rest.
"""
import io
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter
from selenium.webdriver.common.by import By

from chromium import main, resize, start_browser

FILES = sorted((Path(__file__).parent / "files").iterdir())
DPI = 200
# Every other file must match.
REFUSALS = {
    "ghostscript-cover-up.pdf": "flatten the annotations",
    "inkscape-absent-font.svg": '"Fox Display", which bookgen cannot find',
    "inkscape-arched.svg": "text in a <textPath>",
    "magick-animated.webp": "is an animation",
}
SPEC = """seed: 1
archive: false
printer: {{minimums: {{line: 0.1pt}}}}
page: {{size: 6x9in}}
sections: [{{kind: sudoku, size: 4, count: 1}}]
back_pages: ['{file}']
{colour}
"""


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True).stdout


def drawn_by_mupdf(file, page="1"):
    return Image.open(io.BytesIO(output_of(
        "mutool", "draw", "-q", "-r", str(DPI), "-c", "rgb", "-F", "png", "-o", "-", file, page)))


def trim_of(file):
    """Where its TrimBox lies in MuPDF's drawing, if it has crop marks."""
    for line in output_of("pdfinfo", "-box", file).decode().splitlines():
        if line.startswith("TrimBox") and "marks" in file.name:
            return [round(float(each) * DPI / 72) for each in line.split()[1:]]
    return None


def inked(picture):
    return picture.convert("L").point(lambda level: 255 * (level < 235)).getbbox()


def is_in_inks(file):
    return "cmyk" in file.name or file.name.startswith("ghostscript")


def difference(ours, theirs, limit=45):
    """The share of a grid of spots, over what is inked, that differ by over so many levels from
    the other picture's spot and from all its neighbours. The leeway is for edges."""
    one, other = (each.crop(inked(each)).resize((120, 120), Image.BOX).convert("RGB")
                  .filter(ImageFilter.BoxBlur(1)) for each in (ours, theirs))
    apart = Image.new("RGB", one.size)
    for spots, near in (one, other), (other, one):
        lighter = ImageChops.subtract(spots, near.filter(ImageFilter.MaxFilter(3)))
        darker = ImageChops.subtract(near.filter(ImageFilter.MinFilter(3)), spots)
        apart = ImageChops.lighter(apart, ImageChops.lighter(lighter, darker))
    return sum(max(spot) > limit for spot in apart.getdata()) / len(apart.getdata())


def shape(picture):
    left, top, right, bottom = inked(picture)
    return (right - left) / (bottom - top)


class BroughtFiles(unittest.TestCase):
    most_difference = 0.003

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        resize(cls.browser, 1300, 2800)

    def original(self, file):
        if file.suffix == ".pdf" or "cmyk" in file.name:
            picture = drawn_by_mupdf(file)
            return picture.crop(trim_of(file)) if file.suffix == ".pdf" else picture
        page = self.folder / "page.html"
        page.write_text(f'<!doctype html><img width="1000" src="{file.as_uri()}">')
        self.browser.get(page.as_uri())
        shot = self.browser.find_element(By.TAG_NAME, "img").screenshot_as_png
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def build(self, file, in_colour):
        spec = self.folder / "book.yaml"
        spec.write_text(SPEC.format(file=file, colour="colour: '#2b7a78'" if in_colour else ""))
        return subprocess.run([os.environ["BOOKGEN"], spec, "--out", self.folder / "out"],
                              capture_output=True, text=True)

    def our_page(self, file):
        """MuPDF shows inks crudely, which is fair only where the original is in inks too."""
        book = self.folder / "out" / "book.pdf"
        if is_in_inks(file):
            return drawn_by_mupdf(book, "N")
        last = output_of("qpdf", "--show-npages", book).decode().strip()
        return Image.open(io.BytesIO(output_of("pdftoppm", "-r", str(DPI), "-f", last, book)))

    def check(self, file, in_colour):
        outcome = self.build(file, in_colour)
        if file.name in REFUSALS:
            self.assertEqual(outcome.returncode, 1)
            self.assertIn(REFUSALS[file.name], outcome.stderr)
            return
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        ours, theirs = self.our_page(file), self.original(file)
        if not in_colour:
            ours, theirs = ours.convert("L"), theirs.convert("L")
        if "SHOTS" in os.environ:
            for name, picture in ("ours", ours), ("theirs", theirs):
                picture.save(Path(os.environ["SHOTS"]) / f"{file.name}-{picture.mode}-{name}.png")
        if file.suffix == ".pdf":
            for our_edge, their_edge in zip(inked(ours), inked(theirs)):
                self.assertAlmostEqual(our_edge, their_edge, delta=3)
        self.assertAlmostEqual(shape(ours) / shape(theirs), 1, delta=0.02)
        # Inks cannot show a screen's colours exactly, and MuPDF's look of an ink is only rough.
        limit = 45 if in_colour != is_in_inks(file) else 25
        self.assertLess(difference(ours, theirs, limit), self.most_difference)

    def test_each_matches_or_is_refused(self):
        self.assertGreaterEqual(len(FILES), 40)
        self.assertLessEqual(len(REFUSALS), len(FILES) / 5)
        for file in FILES:
            for in_colour in True, False:
                with self.subTest(file=file.name, in_colour=in_colour):
                    self.check(file, in_colour)

    def test_the_comparison_sees_a_lost_word_and_an_ignored_profile(self):
        files = FILES[0].parent
        page = self.original(files / "chromium-advert.pdf")
        without_a_word = page.copy()
        left, top, _, _ = inked(page)
        without_a_word.paste("white", (left + 80, top, left + 220, top + 70))
        self.assertGreater(difference(page, without_a_word), self.most_difference)
        wide = files / "magick-wide-gamut.jpg"
        self.assertGreater(difference(self.original(wide), Image.open(wide)), self.most_difference)


if __name__ == "__main__":
    main()
