"""Word searches and mazes in the play edition, by pointer and by keyboard."""
import json
import math

from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from chromium import main
from harness import PlayingABook

SPEC = """seed: 1
sections:
  - {kind: word_search, words: {Pets: [cat, guinea pig, rabbit, élève]}, secret: well done,
     size: 10, difficulty: hard}
  - {kind: word_search, words: {chien: "<b>dog</b>", oiseau: bird}, size: 8, lower_case: true}
  - {kind: maze, size: 8, difficulty: kids, count: 1}
  - {kind: maze, size: 9, cells: hexagon, count: 1}
  - {kind: maze, size: 8, cells: circle, count: 1}
  - {kind: sudoku, size: 4, count: 1}
"""
WORDS, CLUES, SQUARES, HEXAGONS, RINGS, SUDOKU = range(6)
ARROWS = {(0, -1): Keys.UP, (0, 1): Keys.DOWN, (-1, 0): Keys.LEFT, (1, 0): Keys.RIGHT}


def ends_of(span):
    return [(span[1] + 0.5, span[0] + 0.5), (span[3] + 0.5, span[2] + 0.5)]


class Dragging(PlayingABook):
    spec = SPEC

    def struck(self):
        return [each.text for each in self.all("#list s")]

    def centre(self, selector):
        return [float(self.find(selector).get_attribute(name)) for name in ("cx", "cy")]

    def route(self, index):
        entry = json.loads(self.find("#edition").get_attribute("textContent"))["puzzles"][index]
        return [entry["walk"]["centres"][cell * 2:cell * 2 + 2] for cell in entry["hints"]]

    def test_words_are_dragged_from_either_end_and_the_secret_is_told(self):
        spans = self.open(WORDS)["solution"]
        self.assertEqual(["CAT", "ÉLÈVE", "GUINEA PIG", "RABBIT"],
                         [each.text for each in self.all("#list li")])
        self.drag(ends_of(spans[0]))
        self.assertEqual("Found: CAT. Still to find: 3.", self.message())
        self.drag(ends_of(spans[1])[::-1])
        self.assertEqual(["CAT", "GUINEA PIG"], self.struck())
        for span in spans[2:]:
            self.drag(ends_of(span))
        self.assertRegex(self.message(), "^Solved.*WELL DONE$")
        self.assertIn("Pets ✓", self.find("#chooser").text)

    def test_the_theme_heads_the_list(self):
        heading = "return getComputedStyle(document.getElementById('list'), '::before').content"
        self.open(WORDS)
        self.assertEqual("Pets", self.find("#list").get_attribute("data-title"))
        self.assertNotEqual("none", self.browser.execute_script(heading))
        self.open(CLUES)
        self.assertEqual("none", self.browser.execute_script(heading))

    def test_two_taps_mark_a_word_and_a_part_of_one_is_refused(self):
        first, last = ends_of(self.open(WORDS)["solution"][2])
        self.drag([first, [a + (b - a) * 0.6 for a, b in zip(first, last)]])
        self.assertEqual("RABB is not on the list.", self.message())
        self.drag([first])
        self.drag([last])
        self.assertEqual(["RABBIT"], self.struck())

    def test_a_word_is_found_by_the_keyboard_from_its_hint(self):
        span = self.open(WORDS)["solution"][0]
        self.type("h")
        self.assertIn(f"“CAT” is at row {span[0] + 1}, column {span[1] + 1}", self.message())
        down, right = span[2] - span[0], span[3] - span[1]
        self.type(Keys.ENTER, (Keys.DOWN if down > 0 else Keys.UP) * abs(down),
                  (Keys.RIGHT if right > 0 else Keys.LEFT) * abs(right), Keys.ENTER)
        self.assertEqual(["CAT"], self.struck())
        self.type("u")
        self.assertEqual([], self.struck())
        self.type("y")
        self.visit("play", "#" + self.records[WORDS]["id"])
        self.assertEqual(["CAT"], self.struck())

    def test_clues_stay_text_and_their_words_are_not_in_the_page(self):
        record = self.open(CLUES)
        self.assertEqual(["<b>dog</b> (5)", "bird (6)"],
                         [each.text for each in self.all("#list li")])
        self.assertNotIn("OISEAU", (self.folder / "play.html").read_text().upper())
        self.assertEqual(record["letters"][0][0].lower(), self.find(".sketch text").text)
        self.drag(ends_of(record["solution"][1]))
        self.assertEqual(["bird (6)"], self.struck())

    def test_every_tiling_is_solved_by_dragging(self):
        for index in (SQUARES, HEXAGONS, RINGS):
            self.open(index)
            route = self.route(index)
            self.drag(route[:-1])
            self.assertEqual(route[-2], self.centre(".head"))
            self.visit("play", "#" + self.records[index]["id"])
            self.drag(route[-2:])
            self.assertIn("Solved", self.message())

    def test_a_busy_browser_follows_every_turn(self):
        self.open(SQUARES)
        self.drag_in_one_move(self.route(SQUARES))
        self.assertIn("Solved", self.message())

    def test_a_drag_goes_through_no_wall(self):
        self.open(SQUARES)
        route = self.route(SQUARES)
        self.drag([route[0], route[-1]])
        self.assertEqual(route[0], self.centre(".head"))

    def test_every_tiling_is_solved_by_the_keyboard(self):
        for index in (SQUARES, HEXAGONS, RINGS):
            self.open(index)
            route = self.route(index)
            for here, there in zip(route, route[1:]):
                way = max(ARROWS, key=lambda each: sum(
                    step * (b - a) for step, a, b in zip(each, here, there)))
                self.type(ARROWS[way])
                if self.centre(".head") != there:
                    self.type("u")
                    webdriver.ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(
                        ARROWS[way]).key_up(Keys.SHIFT).perform()
                self.assertEqual(there, self.centre(".head"))
            self.assertIn("Solved", self.message())

    def test_a_hint_is_a_point_on_the_route_and_a_second_press_goes_there(self):
        self.open(HEXAGONS)
        route = self.route(HEXAGONS)
        self.press("hint")
        point = self.centre(".hinted")
        self.assertIn(point, route[2:])
        self.press("hint")
        self.assertEqual(point, self.centre(".head"))
        self.press("reset")
        self.assertEqual(route[0], self.centre(".head"))

    def test_a_childs_maze_has_its_pictures_and_the_page_fits_a_phone(self):
        self.open(SQUARES)
        self.assertEqual(2, len(self.all(".sketch image")))
        for index in (WORDS, SQUARES, RINGS):
            self.open(index)
            box = self.find(".sketch").rect
            self.assertTrue(math.isclose(box["width"], 335, abs_tol=25), box)

    def test_each_way_of_input_shows_its_own_buttons(self):
        def shown():
            return [each.get_attribute("id") for each in self.all("#tools button, #digits, #list")
                    if each.is_displayed()]

        self.open(RINGS)
        self.assertEqual(["undo", "redo", "hint", "reset"], shown())
        self.browser.execute_script("location.hash = arguments[0]", self.records[SUDOKU]["id"])
        self.find("[data-cell]")
        self.assertEqual(["digits", "notes", "clear", "undo", "redo", "hint", "cage",
                          "all-notes", "reset"], shown())


if __name__ == "__main__":
    main()
