"""Composed pages in the studio: tiles on the page itself, dated books, and a daily's looks."""
import re

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from chromium import main
from page import InThePage, steadily
from running import SOURCE, until

MAGAZINE = """seed: 1
rules: beside
sections:
  - title: Break
    compose:
      - {kind: sudoku}
      - {kind: calcudoku, size: 4}
"""
DAILY = """template: daily
seed: 1
dates: 2199-01-04..2199-01-05
page: {width: 160mm, height: 120mm}
editions: {post: {}}
sections:
  - {kind: sudoku}
  - {kind: calcudoku, size: 4}
"""
TILE = "tile.sections.0.compose"


class Tiles(InThePage):
    def box(self, name):
        """Of a tile, in shares of its page: left, top, right and bottom."""
        return steadily(
            lambda: self.browser.execute_script(
                """const [own, page] = [".tile", ".sheet"]
                  .map((each) => arguments[0].closest(each).getBoundingClientRect());
                return [own.left, own.top, own.right, own.bottom].map((edge, i) =>
                  i % 2 ? (edge - page.top) / page.height : (edge - page.left) / page.width);""",
                self.control(name),
            )
        )

    def drag(self, name, across, down):
        chain = ActionChains(self.browser).click_and_hold(self.control(name))
        chain.move_by_offset(across // 2, down // 2).move_by_offset(across // 2, down // 2)
        chain.release().perform()

    def size_in_yaml(self):
        return [int(side) for side in re.search(r"space: (\d+)x(\d+)mm", self.yaml()).groups()]

    def test_a_new_coupon_is_in_the_language_of_the_book(self):
        self.visit(MAGAZINE + "language: nl\n")
        self.settle()
        self.press(f"{TILE}.add", "page.sections.0.compose.add_coupon")
        self.settle("Naam ___")

    def test_tiles_are_added_pinned_and_resized_on_the_page(self):
        self.visit(MAGAZINE)
        self.settle()
        self.press(f"{TILE}.add", "page.sections.0.compose.add_space")
        self.settle("space: ")
        self.choose("sections.0.compose.2.space.unit", "mm")
        self.type("sections.0.compose.2.space.width", "60")
        self.type("sections.0.compose.2.space.height", "40")
        self.settle("60x40mm")

        self.press(f"{TILE}.2", f"{TILE}.2.at.top_left")
        self.settle("at: top_left")
        until(lambda: max(self.box(f"{TILE}.2")[:2]) < 0.15)
        self.drag(f"{TILE}.2.resize", 30, 20)
        until(lambda: self.size_in_yaml()[0] > 65 and self.size_in_yaml()[1] > 45)
        self.settle()
        width, height = self.size_in_yaml()
        left, _, right, _ = self.box(f"{TILE}.2")
        self.assertAlmostEqual(width, (right - left) * 210, delta=1.5)
        self.control(f"{TILE}.2.resize").send_keys(Keys.ARROW_LEFT)
        self.settle(f"{width - 5}x{height}mm")

        page = self.control(f"{TILE}.2").find_element("xpath", "../..").size
        self.drag(f"{TILE}.2", int(page["width"] * 0.55), int(page["height"] * 0.65))
        self.settle("at: bottom_right")
        until(lambda: min(self.box(f"{TILE}.2")[2:]) > 0.85)

        # The advert takes the corner, and the space lets go of it.
        self.press(f"{TILE}.add")
        self.give("page.sections.0.compose.add_picture.file", SOURCE / "books/pictures/advert.pdf")
        self.settle("advert.pdf")
        self.press(f"{TILE}.3", f"{TILE}.3.at.bottom_right")
        self.settle("advert.pdf, at: bottom_right")
        self.assertEqual(1, self.yaml().count("at: "))
        self.drag(f"{TILE}.1.resize", 24, 24)
        self.settle("weight: 1.")
        self.press(f"{TILE}.2")
        self.shot("tiles")
        self.press(f"{TILE}.2.remove")
        until(lambda: "space" not in self.yaml())
        self.assertEqual(2, len(self.made("spec")))

    def test_a_puzzle_a_day_has_a_level_for_each_weekday(self):
        self.visit("seed: 1\nsections: [{kind: sudoku, size: 6, dates: 2199-01-01..2199-01-09}]\n")
        self.press("sections.0.difficulty.by_day")
        self.choose("sections.0.difficulty.sun", "easy")
        self.settle("sun: easy")
        self.assertEqual("2199-01-09", self.made("spec")[-1]["date"])

    def test_a_desk_adds_text_a_saturday_and_a_paper_that_takes_one_series(self):
        self.visit(DAILY)
        self.settle()
        self.press("tile.sections.add", "page.sections.add_text")
        self.settle("A tip")
        self.type("sections.2.text", "Buy our book.")
        self.press("tile.sections.2", "tile.sections.2.at.bottom")
        self.settle("at: bottom")
        self.press("tab.Editions", "by_date.add")
        self.tick("by_date.sat")
        self.press("yes")
        self.type("by_date.sat.page.height", "150")
        self.settle("height: 150mm")
        self.tick("editions.post.only.0")
        self.settle("only: ")
        self.shot("looks")
        kinds = [record["kind"] for record in self.made("spec-post-2199-01-05")]
        self.assertEqual(["calcudoku"], kinds)


if __name__ == "__main__":
    main()
