"""Large grids and wide numbers on a phone."""
import time

from chromium import main
from harness import OTHER_BROWSER, PlayingABook

LARGE = ["sudoku, size: 16", "samurai", "kakuro, size: 16", "calcudoku, size: 12",
         "suguru, size: 12", "nonogram, size: 20", "slitherlink, size: 14", "binary, size: 14",
         "star_battle, size: 12", "bridges, size: 15", "maze, size: 30",
         "word_search, size: 20, words: [cat, rabbit]"]
WIDE = ["[-12, -6, -3, 2, 4, 12, 24, 48, 144]", "[-12, 6, 72, 144]",
        "[-999, -144, -120, -100, 100, 120, 144, 200, 300, 400, 500, 999], operations: [add]"]
# Only Chromium's driver has fingers.
TOUCH = """const event = new Event(arguments[0].toLowerCase(), { bubbles: true, cancelable: true });
  event.touches = arguments[1].map(([clientX, clientY]) => ({ clientX, clientY }));
  document.getElementById("board").dispatchEvent(event);"""
# The texts that reach out of their key or square.
CUT_OFF = """return [...document.querySelectorAll("#digits button, .digit")].filter((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect().width > node.clientWidth - 2;
  }).map((node) => node.textContent);"""


class Zooming(PlayingABook):
    spec = "seed: 1\npage: {size: a3}\nsections:\n" + "".join(
        f"- {{kind: {grid}, count: 1}}\n"
        for grid in LARGE + [f"calcudoku, numbers: {each}" for each in WIDE] + ["sudoku, size: 6"])

    def setUp(self):
        self.resize(390, 760)

    def width(self):
        return self.find("#board").rect["width"]

    def point_at(self, x, y):
        """As shares of the grid."""
        return self.browser.execute_script("""
            const box = document.getElementById("board").getBoundingClientRect();
            return [(arguments[0] - box.left) / box.width, (arguments[1] - box.top) / box.height];
            """, x, y)

    def two_fingers(self, *moves):
        """Each move has their middle, and how far each is from it."""
        start = time.time()
        places = [[(x - reach, y), (x + reach, y)] for x, y, reach in moves]
        events = [("touchStart", places[0][:1]), ("touchStart", places[0]),
                  *(("touchMove", each) for each in places[1:]), ("touchEnd", [])]
        for i, (kind, points) in enumerate(events):
            if OTHER_BROWSER:
                self.browser.execute_script(TOUCH, kind, points)
            else:
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                    "type": kind, "timestamp": start + i / 100,
                    "touchPoints": [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]})

    def zoom_out(self):
        while self.all(".pans"):
            self.press("zoom-out")

    def test_a_16_by_16_opens_with_squares_to_tap_and_notes_to_read(self):
        self.open(0)
        self.type("a")
        self.assertGreaterEqual(self.square(0).rect["width"], 40)
        self.assertGreater(float(self.find(".pencil").value_of_css_property("font-size")[:-2]), 7.5)

    def test_the_buttons_zoom_every_kind_and_the_size_stays(self):
        for index, grid in enumerate(LARGE):
            with self.subTest(grid):
                self.open(index)
                self.zoom_out()
                whole = self.width()
                self.assertLess(whole, 390)
                self.press("zoom-in")
                self.press("zoom-in")
                self.assertAlmostEqual(1.96 * whole, self.width(), delta=3)
                self.browser.refresh()
                self.assertAlmostEqual(1.96 * whole, self.width(), delta=3)
                self.assertLessEqual(self.browser.execute_script(
                    "return document.documentElement.scrollWidth"), 390)

    def test_two_fingers_zoom_and_pan_every_kind_and_mark_nothing(self):
        for index, grid in enumerate(LARGE):
            with self.subTest(grid):
                self.open(index)
                self.zoom_out()
                box = self.find("#board").rect
                x, y = 190, round(box["y"] + box["height"] / 2)
                held = self.point_at(x, y)
                self.two_fingers((x, y, 40), (x, y, 70), (x, y, 100), (x - 50, y - 30, 100))
                self.assertAlmostEqual(2.5 * box["width"], self.width(), delta=5)
                for before, after in zip(held, self.point_at(x - 50, y - 30)):
                    self.assertAlmostEqual(before, after, delta=0.01)
                self.two_fingers((x, y, 120), (x, y, 70), (x, y, 30))
                self.assertEqual([], self.all(".pans"))
                # WebKit keeps the room of a scroll bar that has gone.
                self.assertAlmostEqual(box["width"], self.width(),
                                       delta=10 if OTHER_BROWSER == "WebKit" else 1)
                self.assertEqual("true", self.find("#undo").get_attribute("aria-disabled"))

    def test_a_grid_that_is_roomy_has_no_buttons(self):
        self.open(-1)
        self.assertFalse(self.find("#zoom").is_displayed())

    def test_wide_numbers_fit_their_keys_and_squares(self):
        for screen in ((320, 568), (390, 760), (667, 331), (1366, 768)):
            self.resize(*screen)
            for index, numbers in enumerate(WIDE, len(LARGE)):
                with self.subTest(numbers, screen=screen):
                    record = self.open(index)
                    self.browser.execute_script("""for (const number of arguments[0]) [
                        ...document.querySelectorAll("#digits button")].find(
                          (key) => key.textContent === String(number).replace("-", "−")).click();
                        """, record["solution"][0])
                    self.assertEqual([], self.browser.execute_script(CUT_OFF))
                    size = self.find("#digits button").value_of_css_property("font-size")
                    self.assertGreaterEqual(float(size[:-2]), 12)


if __name__ == "__main__":
    main()
