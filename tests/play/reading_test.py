"""The read-out has a right sentence for every sort of clue."""
import re

from chromium import main
from harness import PlayingABook
from selenium.webdriver.common.keys import Keys

GRIDS = {
    "calcudoku": "size: 6, difficulty: easy", "killer": "size: 6", "kakuro": "size: 5",
    "sudoku": "size: 4, symbols: CHUN", "sudoku_x": "size: 6", "hyper": "size: 9",
    "samurai": "size: 9", "jigsaw": "size: 5", "suguru": "size: 6", "futoshiki": "size: 4",
    "skyscrapers": "size: 5, difficulty: hard", "star_battle": "size: 6", "binary": "size: 6",
    "nonogram": "size: 10", "slitherlink": "size: 5", "bridges": "size: 7",
}
SECTIONS = "sections:\n" + "".join(f"- {{kind: {kind}, {keys}, count: 1}}\n"
                                   for kind, keys in GRIDS.items())
# What the button says at each square.
READ_ALL = """return [...document.querySelectorAll("[data-cell]")].map((square) => {
    square.click();
    document.getElementById("cage").click();
    return [Number(square.dataset.cell), document.getElementById("message").textContent];
  });"""
MEANINGS = {"+": "takes {count} numbers that add up to {target}",
            "-": "takes two numbers that differ by {target}",
            "*": "takes {count} numbers that multiply to {target}",
            "/": "takes two numbers, and one divided by the other is {target}",
            "?": "takes {count} numbers that make {target}, and its sign is not shown"}


def place(row, col):
    return f"row {row + 1}, column {col + 1}"


class Reading(PlayingABook):
    spec = "seed: 1\n" + SECTIONS

    def open_kind(self, kind):
        return self.open(list(GRIDS).index(kind))

    def read_all(self):
        return dict(self.browser.execute_script(READ_ALL))

    def read(self, *keys):
        self.type(*keys)
        self.press("cage")
        return self.message()

    def test_cages_say_what_their_operation_means(self):
        records = self.build("cages", """seed: 1
sections:
  - {kind: calcudoku, size: 6, difficulty: easy, count: 2}
  - {kind: calcudoku, size: 4, hide_operations: true, count: 1}
  - {kind: calcudoku, numbers: -3..1, count: 1}""")
        seen = set()
        for record in records:
            self.visit("cages", "#" + record["id"])
            said = self.read_all()
            for cage in record["cages"]:
                cells, target = cage["cells"], str(cage["target"]).replace("-", "−")
                text = said[cells[0][0] * len(record["solution"]) + cells[0][1]]
                seen.add(cage["op"] if len(cells) > 1 else "=")
                if len(cells) == 1:
                    self.assertEqual(f"This square has a clue to itself, so it is {target}.", text)
                    continue
                meaning = MEANINGS[cage["op"]].format(count=len(cells), target=target)
                squares = "; ".join(f"{place(*cell)} (empty)" for cell in cells)
                ending = re.escape(f" {meaning}: {squares}.")
                self.assertRegex(text, f"^The .+ cage .+{ending}$")
        self.assertEqual({*MEANINGS, "="}, seen)

    def test_sums_without_repeats(self):
        cage = max(self.open_kind("killer")["cages"], key=lambda each: len(each["cells"]))
        count = len(cage["cells"])
        self.assertIn(f"takes {count} different numbers that add up to {cage['target']}:",
                      self.read_all()[cage["cells"][0][0] * 6 + cage["cells"][0][1]])
        self.open_kind("kakuro")
        run = (r"The (\d+) {} .+ takes \d different numbers that add up to \{}\. "
               "Its squares, in order")
        self.assertRegex(self.read("7", Keys.LEFT), rf"^{run.format('across', 1)}: 7(, empty)+\. "
                                                    rf"{run.format('down', 3)}: 7(, empty)+\.$")

    def test_boxes_and_regions_say_what_they_hold_and_lack(self):
        givens = self.open_kind("sudoku")["givens"]
        there = {"CHUN"[digit - 1] for row in givens[:2] for digit in row[:2] if digit}
        holds, missing = self.read_all()[0].split(" Still missing: ")
        self.assertEqual("The top left box holds C, H, U and N, once each.", holds)
        self.assertEqual(set("CHUN") - there, set(re.findall("[A-Z]", missing)))
        for kind, cell, start in (
                ("sudoku_x", 0, "The diagonal from the top left holds 1 to 6, once each."),
                ("hyper", 10, "The top left window holds 1 to 9, once each."),
                ("samurai", 440, "The bottom right box of the bottom right grid holds 1 to 9"),
                ("jigsaw", 0, "The region at row 1, column 1 holds 1 to 5, once each.")):
            self.open_kind(kind)
            self.assertIn(start, self.read_all()[cell])
        regions = sum(self.open_kind("suguru")["regions"], [])
        for cell, text in self.read_all().items():
            size = regions.count(regions[cell])
            holds = {1: "only 1.", 2: "1 and 2, once each."}.get(size, f"1 to {size}, once each.")
            self.assertIn(f" holds {holds}", text)

    def test_signs_are_words_and_a_square_without_one_says_so(self):
        record = self.open_kind("futoshiki")
        self.finish_by_hints()
        self.type("u")
        said = self.read_all()
        signs = [sign for text in said.values() for sign in re.findall(
            r"Row (\d), column (\d) \(\w+\) is less than row (\d), column (\d) \(\w+\)\.", text)]
        self.assertGreater(len(signs), 0)
        for a, b, c, d in ([int(each) - 1 for each in sign] for sign in signs):
            self.assertLess(record["solution"][a][b], record["solution"][c][d])
        for cell, text in said.items():
            if "less than" not in text:
                self.assertEqual(f"There is no clue for {place(*divmod(cell, 4))}.", text)

    def test_views_name_their_side(self):
        grid = self.open_kind("skyscrapers")["solution"]
        views = [view for text in self.read_all().values()
                 for line in re.findall(r"In (row|column) (\d) you must see ([^.]+)\.", text)
                 for view in [line[:2] + each
                              for each in re.findall(r"(\d) (towers?) from the (\w+)", line[2])]]
        self.assertEqual({"left", "right", "top", "bottom"}, {view[-1] for view in views})
        for line, number, count, towers, side in views:
            heights = (grid if line == "row" else list(zip(*grid)))[int(number) - 1]
            heights = heights[::1 if side in ("left", "top") else -1]
            seen = sum(height == max(heights[:i + 1]) for i, height in enumerate(heights))
            self.assertEqual((seen, "tower" if seen == 1 else "towers"), (int(count), towers))

    def test_stars_digits_and_blocks(self):
        self.open_kind("star_battle")
        self.assertEqual("Row 2 takes 1 star, and has 1. Column 3 takes 1 star, and has 0.",
                         self.read(Keys.DOWN, Keys.SPACE * 2, Keys.RIGHT * 2).split(" This")[0])
        self.assertRegex(self.message(), r" This region takes 1 star, and has [01]\.$")
        row = self.open_kind("binary")["givens"][1]
        self.assertIn(f"Row 2 takes 3 zeros and 3 ones. Zeros so far: {row.count(0)}. "
                      f"Ones so far: {row.count(1)}. Column 1 takes", self.read(Keys.DOWN))
        for number, row in enumerate(self.open_kind("nonogram")["solution"], 1):
            blocks = [str(len(run)) for run in re.findall("1+", "".join(map(str, row)))]
            words = ("stays empty" if not blocks else f"takes one block of {blocks[0]}"
                     if len(blocks) == 1 else
                     f"takes blocks of {', '.join(blocks[:-1])} and {blocks[-1]}, in that order")
            self.assertIn(f"Row {number} {words}. Column 1 ", self.read())
            self.type(Keys.DOWN)

    def test_numbers_and_islands(self):
        clues = self.open_kind("slitherlink")["counts"]
        for col in range(6):
            near = [(each, clues[0][each]) for each in (col - 1, col)
                    if 0 <= each < 5 and clues[0][each] is not None]
            words = {0: "no line round it.", 1: "1 line round it, and has 0."}
            self.assertEqual(" ".join(
                f"The square at {place(0, each)} takes "
                + words.get(clue, f"{clue} lines round it, and has 0.") for each, clue in near
            ) or "No number touches this dot.", self.read())
            self.type(Keys.RIGHT)
        islands = self.open_kind("bridges")["islands"]
        row, col, count = next((row, col, count) for row, line in enumerate(islands)
                               for col, count in enumerate(line) if count)
        self.assertEqual(f"The island at {place(row, col)} takes {count} "
                         f"bridge{'s' * (count > 1)}, and has 0.", self.read())

    def test_every_language_has_whole_sentences(self):
        for language in ("de", "es", "fr", "nl"):
            records = self.build(language, f"seed: 1\nlanguage: {language}\n{SECTIONS}")
            for index, record in enumerate(records):
                self.browser.get((self.folder / f"{language}.html").as_uri() + "#" + record["id"])
                self.until(lambda: self.find("#chooser").get_property("selectedIndex") == index)
                for text in {self.read(), *self.read_all().values()}:
                    self.assertRegex(text, r"^[A-ZÀ-Ý][^{}<]+\.$")
                    self.assertNotRegex(text, "undefined|NaN")


if __name__ == "__main__":
    main()
