"""Takes the manual's pictures, by following its guides and recipes in the studio."""
import io
import os
import shutil
import subprocess
import time

from PIL import Image, ImageOps

from chromium import main
from page import InThePage
from running import SOURCE, until

IMAGES = SOURCE / "docs/images"
CLASS = (
    "Aaliyah Khan\nBen Carter\nChloé Martin\nDev Patel\nElla Novak\nFinn Murphy\nGrace Okafor\n"
)
KINDS = {
    "calcudoku": "size: 5",
    "kakuro": "size: 6",
    "symbols": "kind: sudoku, size: 4, symbols: shapes",
    **dict.fromkeys("sudoku killer jigsaw sudoku_x hyper samurai".split(), "size: 9"),
    **dict.fromkeys("futoshiki skyscrapers suguru".split(), "size: 5"),
    "word_search": "size: 9, words: fruit, words_per_puzzle: 6",
    "star_battle": "size: 7",
    "binary": "size: 6",
    "nonogram": "size: 10",
    "slitherlink": "size: 6",
    "bridges": "size: 7",
    "maze": "size: 12",
    "rings": "kind: maze, cells: circle, size: 14",
}


def save(picture, name):
    file = IMAGES / f"{name}.png"
    file.parent.mkdir(exist_ok=True)
    picture.convert("RGB").quantize(128, Image.FASTOCTREE, dither=0).save(file, optimize=True)


def page_of(pdf, number=1, height=520):
    command = ["pdftoppm", "-png", "-f", str(number), "-singlefile", "-scale-to-y", str(2 * height)]
    png = subprocess.check_output([*command, "-scale-to-x", "-1", pdf])
    return Image.open(io.BytesIO(png)).reduce(2)


def save_in_a_row(pictures, name):
    gap = 16
    framed = [ImageOps.expand(each.convert("RGB"), 1, "#bbb") for each in pictures]
    width = sum(each.width + gap for each in framed) - gap
    row = Image.new("RGB", (width, framed[0].height), "white")
    for i, each in enumerate(framed):
        row.paste(each, (sum(before.width + gap for before in framed[:i]), 0))
    save(row, name)


class Pictures(InThePage):
    def begin(self, example, title=None):
        self.visit()
        self.press(example)
        self.settle()
        if title:
            self.type("title", title)
        if self.all(".panel:not([hidden]) [name=author]"):
            self.type("author", "Example Press")
        self.out = self.folder / "out"

    def screen(self, name):
        if self.all(".editor"):
            self.settle()
        self.browser.execute_script("document.activeElement.blur();")
        time.sleep(1)
        save(Image.open(io.BytesIO(self.browser.get_screenshot_as_png())), name)

    def book(self, name, recipe, *pages):
        self.made(name)
        inside = [page_of(self.out / f"{name}.pdf", page) for page in pages]
        cover = page_of(self.out / f"{name}-cover.pdf")
        front = cover.crop((cover.width - inside[0].width, 0, *cover.size))
        save_in_a_row([front, *inside], "recipes/" + recipe)

    def build(self, text):
        (self.folder / "spec.yaml").write_text("seed: picture\narchive: false\n" + text)
        subprocess.run([os.environ["BOOKGEN"], "spec.yaml", "--quiet"], cwd=self.folder, check=True)
        return self.folder / "out"

    def test_the_first_screen(self):
        self.visit()
        until(lambda: len(self.all(".stage:has(img)")) == len(self.all(".stage")) > 0)
        # The folder's path is this machine's.
        self.browser.execute_script("document.querySelector('.place').remove();")
        self.screen("gallery")

    def test_the_guide_for_teachers_and_a_term(self):
        self.begin("class-set")
        self.screen("worksheet")
        self.press("tab.Pupils")
        self.paste("pupils.0", CLASS)
        self.choose("pupils.3.group", "Harder")
        self.choose("pupils.1.group", "Easier")
        self.screen("class")
        self.press("tab.Volumes")
        self.type("issues", "12")
        self.press("issues.several")
        self.type("issues.which", "7-12\n")
        self.choose("sections.0.size", "5")
        self.made("class-set-7")
        files = ("class-set-1.pdf", "class-set-7.pdf", "class-set-7-key.pdf")
        save_in_a_row([page_of(self.out / file) for file in files], "recipes/term")

    def test_the_guide_for_publishers(self):
        self.begin("paperback")
        self.press("sections.0.count")
        self.screen("studio")
        self.press("tab.Cover")
        self.type("cover.back_text", "Wind down with a puzzle, and **never a guess**.")
        self.screen("cover")
        self.made("paperback")
        self.press("tab.Puzzles", "reseed", "yes", "make", "publish", "yes", "done", "tab.History")
        self.screen("history")
        self.press("tab.Volumes")
        self.type("issues", "3")
        self.press("volume.3.edit")
        self.unfold("Midnight")
        self.choose("sections.1.difficulty", "expert")
        self.press("tab.Volumes", "tab.cover")
        self.screen("volumes")

    def test_the_guide_for_desks(self):
        self.begin("daily-pair")
        self.type("credit", "The Evening Post")
        self.press("tab.Calendar")
        self.tick("skip_dates.sun")
        self.press("dates.publish", "yes", "done", "dates.next")
        self.all(".calendar .due")[2].click()
        self.screen("calendar")

    def test_a_thousand_puzzles(self):
        self.begin("paperback", "1,000 Sudoku")
        self.press("tab.Look")
        self.choose("page.size", "letter")
        self.tick("captions.kind", "captions.answer_page")
        self.press("tab.Puzzles")
        for number in (0, 1):
            self.type(f"sections.{number}.per_page", "6")
            self.type(f"sections.{number}.count", "500")
            self.unfold("Midnight")
        self.book("paperback", "thousand", 10, 200)

    def test_large_print(self):
        self.begin("paperback", "Easy on the Eyes")
        self.press("tab.Look")
        self.choose("page.size", "letter")
        self.press("large_print")
        self.book("paperback", "large-print", 8, 36)

    def test_a_childrens_book(self):
        self.begin("young-solvers")
        self.press("tab.Print")
        self.choose("printer", "kdp")
        self.choose("paper", "premium_colour")
        self.book("young-solvers", "children", 3, 8)

    def test_a_word_search(self):
        self.begin("word-sheet")
        self.made("word-sheet")
        files = ("word-sheet.pdf", "word-sheet-key.pdf")
        save_in_a_row([page_of(self.out / file) for file in files], "recipes/words")

    def test_mazes(self):
        out = self.build(
            "title: Mazes\ntheme: playful\ncolour: '#1f6fb2'\npage: {size: a5}\nsections:\n"
            "  - {kind: maze, difficulty: kids, count: 2}\n"
            "  - {kind: maze, cells: hexagon, shape: heart, size: 20, count: 2}\n"
        )
        save_in_a_row([page_of(out / "spec.pdf", page) for page in (4, 6, 8)], "recipes/mazes")

    def test_a_printable(self):
        self.begin("puzzle-mix", "Coffee Break")
        self.press("tab.Look")
        self.choose("page.size", "letter")
        self.type("footer", "Example Press · for personal use")
        self.press("tab.Print", "page.facing", "previews")
        self.made("puzzle-mix")
        pages = [page_of(self.out / "puzzle-mix.pdf", page) for page in (1, 5, 9)]
        save_in_a_row(pages, "recipes/printable")

    def test_a_daily(self):
        self.begin("puzzle-page")
        self.type("credit", "The Evening Post")
        self.press("tab.Calendar")
        self.tick("skip_dates.sun")
        self.type("first_number", "4812")
        self.press("make", "done")
        save_in_a_row([page_of(sorted(self.out.glob("*-2*.pdf"))[1], 1, 760)], "recipes/daily")

    def test_the_pages_of_the_examples(self):
        shutil.copytree(SOURCE / "books", self.folder, dirs_exist_ok=True)
        for name in ("weekly", "classroom"):
            subprocess.run([os.environ["BOOKGEN"], f"{name}.yaml", "--quiet"], cwd=self.folder)
        weekly, sheets = self.folder / "out/weekly.pdf", self.folder / "out/classroom.pdf"
        pages = [*(page_of(weekly, page) for page in (1, 7, 12)), page_of(sheets)]
        save_in_a_row(pages, "pages")

    def test_a_magazine_and_a_dated_book(self):
        shutil.copytree(SOURCE / "books", self.folder, dirs_exist_ok=True)
        for spec, pdf, name, pages in (
            ("magazine", "magazine-2", "magazine", (3, 10, 13, 27)),
            ("puzzle-a-day", "puzzle-a-day", "dated", (3, 5, 192)),
        ):
            subprocess.run([os.environ["BOOKGEN"], f"{spec}.yaml", "--quiet"], cwd=self.folder)
            file = self.folder / f"out/{pdf}.pdf"
            save_in_a_row([page_of(file, number) for number in pages], "recipes/" + name)

    def test_the_covers(self):
        fronts = []
        for style in ("framed", "band", "numeral", "pattern", "children"):
            out = self.build(
                "title: Evening Sudoku\nauthor: Example Press\nissue: 3\npreviews: true\n"
                f"page: {{size: 6x9in}}\ncover: {{style: {style}}}\n"
                "sections: [{kind: sudoku, count: 40, difficulty: easy..hard}]"
            )
            with Image.open(out / "spec-previews/cover.png") as front:
                fronts.append(front.convert("RGB").reduce(4))
        save_in_a_row(fronts, "covers")

    def test_the_logic_puzzles(self):
        out = self.build(
            "hints: true\npage: {size: 7x10in}\nsections: [{count: 6, per_page: 6, mix: ["
            "{kind: star_battle, size: 7}, {kind: binary, size: 8}, {kind: slitherlink, size: 7}, "
            "{kind: bridges, size: 9}, {kind: nonogram, size: 10}]}]"
        )
        pdf = out / "spec.pdf"
        texts = subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")
        pages = [max(i for i, text in enumerate(texts, 1) if words in text)
                 for words in ("Answer p.", "First: where", "Answers")]
        save_in_a_row([page_of(pdf, number) for number in pages], "recipes/logic")

    def test_the_kinds(self):
        for name, keys in KINDS.items():
            kind = "" if "kind" in keys else f"kind: {name}, "
            out = self.build(
                "formats: [png]\ndpi: 72\nfigures: {width: 160mm}\n"
                f"sections: [{{{kind}{keys}, count: 1}}]"
            )
            with Image.open(out / "spec-png/puzzle-001.png") as figure:
                save(figure, "kinds/" + name)


if __name__ == "__main__":
    main()
