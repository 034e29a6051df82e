"""Star Battle, binary puzzles, nonograms, Slitherlink and bridges in the play edition."""
import itertools
import time

from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from chromium import main
from harness import OTHER_BROWSER, PlayingABook, needs_chromium

KINDS = {"star_battle": 7, "binary": 6, "nonogram": 10, "slitherlink": 5, "bridges": 7}
SPEC = "seed: 1\nsections:\n" + "".join(
    f"- {{kind: {kind}, size: {size}, difficulty: medium, count: 1}}\n"
    for kind, size in KINDS.items()) + "- {kind: nonogram, size: 30, count: 1}\n"
STARS, BINARY, NONOGRAM, LOOP, BRIDGES, LARGE = range(6)
RIGHT_BUTTON = 2

# The middle of each mark that a hint asks for, and the taps that make it.
GHOSTS = """return [...document.querySelectorAll(".ghost")].map((ghost) => {
  const { x, y, width, height } = ghost.getBBox();
  return [[x + width / 2, y + height / 2], ghost.matches(".star") ? 2 : 1];
});"""
# Takes each hint, and gives their words.
FOLLOW_HINTS = """
const said = [];
while (!document.querySelector(".solved") && said.length < 300) {
  document.getElementById("hint").click();
  said.push(document.getElementById("message").textContent);
  document.getElementById("hint").click();
}
return said;
"""


def cells_with(grid, wanted):
    return [(col + 0.5, row + 0.5) for row, line in enumerate(grid)
            for col, value in enumerate(line) if value == wanted]


def loop_round(inside):
    """Its dots in order, back to the first."""
    sides = set()
    for x, y in cells_with(inside, 1):
        corners = [(x - .5, y - .5), (x + .5, y - .5), (x + .5, y + .5), (x - .5, y + .5)]
        sides ^= {frozenset(pair) for pair in zip(corners, corners[1:] + corners[:1])}
    dots = [min(min(side) for side in sides)]
    while sides:
        side = min((each for each in sides if dots[-1] in each), key=sorted)
        sides.remove(side)
        dots.extend(side - {dots[-1]})
    return dots


class Cycling(PlayingABook):
    spec = SPEC

    def taps(self, points):
        actions = webdriver.ActionChains(self.browser, duration=0)
        for point in self.on_screen(points):
            actions.w3c_actions.pointer_action.move_to_location(*point).click()
        self.perform(actions, len(points))

    def touch(self, points, hold=0):
        """Each event has its own time, so that a slow machine's delay is not taken for a rest."""
        def send(kind, seconds, *places):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": kind, "timestamp": start + seconds,
                "touchPoints": [{"x": x, "y": y} for x, y in places]})

        first, *rest = self.on_screen(points)
        start = time.time()
        send("touchStart", 0, first)
        time.sleep(hold)
        for i, point in enumerate(rest):
            send("touchMove", hold + 0.01 * (i + 1), point)
        send("touchEnd", hold + 0.01 * len(points))

    def cross_out(self, points):
        """WebKit's driver never lets go of the right button."""
        if OTHER_BROWSER != "WebKit":
            return self.drag(points, RIGHT_BUTTON)
        self.find("#pens button:last-child").click()
        self.drag(points)
        self.find("#pens button:first-child").click()

    def shift(self, *keys):
        webdriver.ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(*keys).key_up(
            Keys.SHIFT).perform()

    def count(self, shape):
        return len(self.all(f".field [role=button] .{shape}"))

    def focused(self):
        return self.browser.switch_to.active_element.get_attribute("aria-label")

    def names(self):
        return self.browser.execute_script(
            "return [...document.querySelectorAll('.field [role=button]')].map("
            "(spot) => spot.getAttribute('aria-label'))")

    def assert_stays_solved(self):
        self.assertIn("Solved", self.message())
        self.browser.refresh()
        self.assertIn("Solved", self.message())
        self.assertIn("✓", self.find("#chooser option:checked").text)

    def test_stars_take_two_taps_and_a_drag_crosses_out(self):
        stars = cells_with(self.open(STARS)["solution"], 1)
        self.taps([(0.5, 0.5)] * 2 + [(1.5, 1.5)] * 2)
        self.assertIn("Two stars touch", self.message())
        self.assertEqual(2, self.count("star.wrong"))
        self.drag([(0.5, 1.5), (4.5, 1.5)])
        self.assertEqual((2, 4), (self.count("star"), self.count("cross")))
        self.press("undo")
        self.assertEqual((2, 0), (self.count("star"), self.count("cross")))
        self.press("reset")
        self.taps(stars + stars)
        self.assert_stays_solved()

    def test_binary_keeps_its_givens_and_shows_three_alike(self):
        record = self.open(BINARY)
        before = self.names()
        self.taps(cells_with(record["givens"], 0) + cells_with(record["givens"], 1))
        self.assertEqual(before, self.names())
        empty = cells_with(record["givens"], None)
        self.taps(empty)
        self.assertIn("Three alike", self.message())
        self.taps([cell for cell in cells_with(record["solution"], 1) if cell in empty])
        self.assert_stays_solved()

    def test_a_nonogram_is_painted_in_runs_and_then_named(self):
        record = self.open(NONOGRAM)
        self.assertNotIn(record["picture"], self.browser.page_source)
        self.cross_out([(0.5, 0.5), (4.5, 0.5), (9.5, 2.5)])
        self.cross_out([(0.5, 4.5), (9.5, 4.5)])
        self.assertEqual(20, self.count("cross"))
        self.assertIn("no longer fits", self.message())
        self.type("uu")
        for row, line in enumerate(record["solution"]):
            for filled, run in itertools.groupby(range(len(line)), line.__getitem__):
                cols = list(run)
                if filled:
                    self.drag([(cols[0] + 0.5, row + 0.5), (cols[-1] + 0.5, row + 0.5)])
            if row == 4:
                self.assertGreaterEqual(len(self.all(".before .done")), 5)
        self.assertIn(record["picture"], self.message())
        self.assert_stays_solved()

    def test_a_loop_is_drawn_from_dot_to_dot(self):
        dots = loop_round(self.open(LOOP)["solution"])
        self.drag([(1, 1), (2, 1), (2, 2), (1, 2), (1, 1)])
        self.assertIn("The loop is closed", self.message())
        self.taps([(2.5, 1.1)])
        self.assertIn("forks", self.message())
        self.taps([(2.5, 0.9)])
        self.assertEqual((4, 1), (self.count("line"), self.count("cross")))
        self.type("uuu")
        self.drag([(0, 0), (3, 0), (2, 0)])
        self.assertEqual(2, self.count("line"))
        self.drag([(0, 0), (2, 0)])
        self.assertEqual(0, self.count("line"))
        self.drag(dots)
        self.assert_stays_solved()

    def test_a_busy_browser_cuts_no_corner_off_a_line(self):
        self.open(LOOP)
        self.drag_in_one_move([(0, 0), (2, 0), (2, 2), (0, 2)])
        self.assertEqual(6, self.count("line"))

    def test_bridges_are_dragged_or_tapped(self):
        spans = [([(b + 0.5, a + 0.5), (d + 0.5, c + 0.5)], count)
                 for a, b, c, d, count in self.open(BRIDGES)["solution"]]
        single = next(ends for ends, count in spans if count == 1)
        self.drag(single)
        self.drag(single[::-1])
        self.press("hint")
        self.assertIn("The second of the red bridges is wrong", self.message())
        self.press("hint")
        self.assertEqual(1, sum(name.endswith(": one bridge") for name in self.names()))
        for (start, end), count in spans:
            if [start, end] != single:
                self.drag([start, end])
            if count == 2:
                self.taps([[a + 0.5 * (b > a) for a, b in zip(start, end)]])
        self.assert_stays_solved()

    def test_hints_lead_to_the_end_and_none_is_for_a_plain_cross(self):
        for index, kind in enumerate(KINDS):
            with self.subTest(kind):
                self.open(index)
                before = self.names()
                self.type("hh")
                self.assertNotEqual(before, self.names())
                self.type("u")
                self.assertEqual(before, self.names())
                for text in self.browser.execute_script(FOLLOW_HINTS):
                    self.assertNotRegex(text, "wrong|may touch it|already\\. (Cross|Rule)|"
                                              "no other line|may cross it|undefined")
                self.assertIn("Solved", self.message())

    def test_the_keys_reach_and_name_every_sort_of_spot(self):
        self.open(NONOGRAM)
        self.type(Keys.DOWN, Keys.SPACE)
        self.shift(Keys.RIGHT)
        self.assertRegex(self.focused(), "^row 2, column 2: filled in; row’s numbers: ")
        self.type("x")
        self.assertIn(": cross", self.focused())
        self.open(LOOP)
        self.shift(Keys.RIGHT, Keys.DOWN)
        self.type("x")
        self.shift(Keys.DOWN)
        self.assertEqual("dot in row 3, column 2", self.focused())
        self.assertEqual((2, 1), (self.count("line"), self.count("cross")))

    @needs_chromium
    def test_a_finger_scrolls_a_large_grid_and_draws_after_a_rest(self):
        self.open(LARGE)
        self.find("#pens button:last-child").click()
        self.touch([(1.5, 1.5), (2.5, 1.5), (4.5, 1.5)], hold=0.4)
        self.until(lambda: self.count("cross") == 4)
        self.touch([(4.5, 3.5), (3.5, 3.5), (0.5, 3.5)])
        self.until(lambda: self.find("#scroller").get_property("scrollLeft") > 0)
        self.assertEqual(4, self.count("cross"))
        self.assertGreaterEqual(self.find(".before").rect["x"], 0)

    @needs_chromium
    def test_a_quick_drag_starts_no_fling_which_would_take_the_next_tap(self):
        self.open(STARS)
        self.browser.execute_script(
            "window.kept = []; addEventListener('touchmove', (e) => kept.push(e.defaultPrevented))")
        self.touch([(0.5, 0.5), (2.5, 0.5), (4.5, 0.5)])
        self.until(lambda: self.count("cross") == 5)
        self.assertEqual({True}, set(self.browser.execute_script("return kept")))

    def test_a_hint_stays_while_its_marks_are_made_and_the_grid_does_not_move(self):
        self.addCleanup(self.resize, 360, 900)
        self.resize(320, 568)
        self.open(STARS)
        self.type("h")
        while not (self.all(".star.ghost") and len(self.message()) > 160):
            self.assertNotIn("Solved", self.message())
            self.type("hh")
        hint, place = self.message(), self.find("#board").rect
        asked = self.browser.execute_script(GHOSTS)
        for point, taps in asked:
            for _ in range(taps):
                self.assertEqual(hint, self.message())
                self.taps([point])
                self.assertEqual(place, self.find("#board").rect)
        self.assertNotEqual(hint, self.message())
        self.type("h")
        self.assertNotIn("wrong", self.message())

    def test_another_tab_keeps_in_step(self):
        record = self.open(STARS)
        with self.second_tab():
            self.visit("play", "#" + record["id"])
            self.type(Keys.SPACE * 2)
        self.until(lambda: self.count("star") == 1)
        self.taps([(3.5, 3.5)])
        self.assertEqual((1, 1), (self.count("star"), self.count("cross")))

    def test_without_answers_the_rules_alone_decide(self):
        record = self.build("prize", "seed: 1\nanswers: none\n"
                                     "sections: [{kind: nonogram, size: 8, count: 1}]")[0]
        self.assertNotRegex((self.folder / "prize.html").read_text(), '"(answer|secret|ladder)":')
        self.forget("prize")
        self.visit("prize")
        self.assertFalse(self.find("#hint").is_displayed())
        self.taps(cells_with(record["solution"], 1))
        self.assertRegex(self.message(), "^Solved[^.]*!$")

    def test_without_hints_a_check_finds_a_wrong_cross(self):
        record = self.build("check", "seed: 1\nplay: {hints: false}\n"
                                     "sections: [{kind: star_battle, size: 6, count: 1}]")[0]
        self.forget("check")
        self.visit("check")
        self.press("hint")
        self.assertEqual("Everything is right so far.", self.message())
        self.taps(cells_with(record["solution"], 1)[:1])
        self.press("hint")
        self.assertIn("The red mark is wrong", self.message())
        self.assertRegex(self.find("#spoken").get_attribute("textContent"), "^row 1, .*: cross")

    def test_a_small_phone_shows_the_whole_grid_and_a_hint(self):
        self.addCleanup(self.resize, 360, 900)
        for screen, index in itertools.product([(320, 568), (667, 331)], range(len(KINDS))):
            with self.subTest(screen=screen, index=index):
                self.resize(*screen)
                self.open(index)
                self.type("hhh")
                self.assertEqual([], self.all(".pans"))
                box = self.find("#tools").rect
                self.assertLessEqual(box["y"] + box["height"], screen[1])

    def test_a_pupils_starters_are_given(self):
        self.build("class", "template: worksheet\nseed: 1\npupils: [Ana]\nstarter_digits: 2\n"
                            "sections: [{kind: star_battle, size: 6, count: 1}]")
        self.forget("class")
        self.visit("class")
        self.assertEqual(2, self.count("star.given"))
        self.browser.execute_script(FOLLOW_HINTS)
        self.press("reset")
        self.assertEqual(2, self.count("star"))


if __name__ == "__main__":
    main()
