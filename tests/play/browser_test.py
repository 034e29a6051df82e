"""The keys and buttons, for every kind."""
import json

from chromium import main
from harness import Playing, needs_chromium
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

TITLE = "</script><b>{{script}} & <!--"
SPEC = f"""
title: "{TITLE}"
seed: 1
sections:
  - {{title: "</script><i>", kind: calcudoku, size: 4, count: 1}}
  - {{kind: sudoku, size: 4, count: 1}}
  - {{kind: kakuro, size: 4, count: 1}}
  - {{kind: calcudoku, size: 6, difficulty: expert, count: 1}}
  - {{kind: sudoku, size: 9, difficulty: expert, count: 1}}
  - {{kind: kakuro, size: 8, difficulty: hard, count: 1}}
"""


class PlayEdition(Playing):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.records = cls.build("play", SPEC)

    def test_each_kind_is_solved_by_tapping(self):
        for index in range(3):
            for cell, digit in self.open(index).items():
                self.assertNotIn("Solved", self.message())
                self.tap(cell, digit)
            self.assertIn("Solved in", self.message())
            self.assertTrue(self.find("#next").is_displayed())

    def test_symbols_stand_for_the_digits(self):
        self.records = self.build("symbols", """
seed: 1
sections:
  - {kind: sudoku, size: 4, count: 1, symbols: shapes}
  - {kind: sudoku, size: 4, count: 1, symbols: CHUN}
""")
        cell, digit = next(iter(self.open(0, "symbols").items()))
        self.tap(cell, digit)
        shown = self.square(cell, "img")
        self.assertEqual("●▲■★"[digit - 1], shown.get_attribute("alt"))
        self.assertGreater(shown.get_property("naturalWidth"), 0)
        self.press("hint")
        self.assertTrue(self.find("#message img").is_displayed())
        # Its letters are also the player's shortcuts.
        wanted = self.open(1, "symbols")
        self.square(next(iter(wanted))).click()
        self.type(*("chun"[digit - 1] for digit in wanted.values()))
        self.assertIn("Solved", self.message())

    def test_the_sudoku_family_is_drawn_and_finished_by_hints(self):
        self.records = self.build("family", """
seed: 1
sections:
  - {kind: killer, size: 6, count: 1}
  - {kind: jigsaw, size: 6, count: 1}
  - {kind: sudoku_x, size: 6, count: 1}
  - {kind: samurai, difficulty: easy, count: 1}
""")
        for index, (button, shaded, gaps) in enumerate(
                [("Cage", 0, 0), ("Region", 0, 0), ("Box", 12, 0), ("Box", 0, 72)]):
            wanted = self.open(index, "family")
            self.assertEqual(button, self.find("#cage").text)
            for ground, count in ((".shaded", shaded), (".gap", gaps)):
                self.assertEqual(count, len(self.browser.find_elements(By.CSS_SELECTOR, ground)))
            self.assertEqual(index == 0, bool(self.find(".dashed").get_attribute("d")))
            self.type(*(str(wanted[cell]) for cell in list(wanted)[:-30]))
            self.type("h")
            self.assertEqual(index == 3, " grid" in self.message())
            self.type("h" + "hh" * 70)
            self.assertIn("Solved", self.message())

    def test_signs_views_regions_and_other_numbers_are_played_by_their_rules(self):
        self.records = self.build("order", """
seed: 1
sections:
  - {kind: futoshiki, size: 4, count: 1}
  - {kind: skyscrapers, size: 4, count: 1}
  - {kind: suguru, size: 4, count: 1}
  - {kind: calcudoku, numbers: -2..1, count: 1}
""")
        for index, button in enumerate(["Signs", "Clues", "Region"]):
            wanted = self.open(index, "order")
            self.assertEqual(button, self.find("#cage").text)
            # With 1 and 2 exchanged, no line repeats a number.
            self.type(*(str({1: 2, 2: 1}.get(digit, digit)) for digit in wanted.values()))
            self.assertIn("not right yet", self.message())
            self.type("r" + "hh" * 60)
            self.assertIn("Solved", self.message())
        self.open(3, "order")
        keys = self.browser.find_elements(By.CSS_SELECTOR, "#digits button")
        self.assertEqual(["−2", "−1", "0", "1"], [key.text for key in keys])
        self.type(*(str(number) for number in sum(self.records[3]["solution"], [])))
        self.assertIn("Solved", self.message())

    def test_two_figures_typed_quickly_make_one_number(self):
        self.records = self.build("large",
                                  "seed: 1\nsections: [{kind: sudoku, size: 12, count: 1}]")
        first, second, third = list(self.open(0, "large"))[:3]
        self.type("12", "13")
        self.assertEqual(["12", "1", "3"],
                         [self.square(cell, ".digit").text for cell in (first, second, third)])
        self.type("uuu")
        self.assertEqual("", self.square(first, ".digit").text)
        self.tap(first, 11)
        self.assertEqual("11", self.square(first, ".digit").text)

    def test_hints_alone_finish_a_half_filled_grid(self):
        for index in range(3, 6):
            wanted = self.open(index)
            # The lower half, which is not where the explained steps begin. Typing moves on.
            half = list(wanted)[len(wanted) // 2:]
            self.square(half[0]).click()
            self.type(*(str(wanted[cell]) for cell in half))
            told = self.browser.execute_script("""
                const told = [], byId = (id) => document.getElementById(id);
                while (told.length < 500 && !document.querySelector(".solved")) {
                  byId("hint").click();
                  const lit = document.querySelectorAll(".hinted").length;
                  told.push([byId("message").textContent, lit]);
                  byId("hint").click();
                }
                return told;""")
            self.assertIn("Solved", self.message())
            for text, lit in told:
                self.assertNotRegex(text, "wrong|undefined|[{}]")
                self.assertGreater(lit, 0)

    def test_hints_alone_finish_an_empty_grid_through_notes(self):
        wanted = self.open(3)
        while not self.browser.find_elements(By.CSS_SELECTOR, ".pencil span"):
            self.type("hh")
        self.type("hh" * 120)
        self.assertIn("Solved", self.message())
        self.assertEqual(str(wanted[0]), self.square(0, ".digit").text)

    def test_a_hint_names_a_wrong_digit_first_and_then_removes_it(self):
        wrong = self.open(0)[5] % 4 + 1
        self.tap(5, wrong)
        self.press("hint")
        self.assertIn(f"The {wrong} at row 2, column 2 is wrong", self.message())
        self.press("hint")
        self.assertEqual("", self.square(5, ".digit").text)

    def test_notes_undo_redo_clear_and_reset(self):
        self.open(0)
        self.press("notes")
        self.tap(0, 1)
        self.tap(0, 3)
        self.assertEqual(["1", "3"], self.square(0, ".pencil").text.split())
        self.press("notes")
        self.tap(1, 3)
        self.assertEqual(2, self.selected())
        self.assertEqual("1", self.square(0, ".pencil").text)
        self.press("undo")
        self.assertEqual("", self.square(1, ".digit").text)
        self.assertEqual(["1", "3"], self.square(0, ".pencil").text.split())
        self.press("redo")
        self.press("reset")
        self.assertEqual("", self.square(1, ".digit").text + self.square(0, ".pencil").text)
        self.press("undo")
        self.assertEqual("3", self.square(1, ".digit").text)
        self.square(1).click()
        self.press("clear")
        self.assertEqual("", self.square(1, ".digit").text)

    def test_progress_and_the_chosen_puzzle_survive_a_reload(self):
        self.open(0)
        self.browser.find_elements(By.TAG_NAME, "option")[3].click()
        self.press("reset")
        self.tap(7, 6)
        self.type("n", "2", "n")
        self.browser.refresh()
        self.assertIn("6×6", self.text("#name"))
        self.assertEqual("6", self.square(7, ".digit").text)
        self.assertEqual("2", self.square(8, ".pencil").text)

    def test_the_keyboard_moves_fills_and_marks_clashes(self):
        self.open(0)
        self.type(Keys.ARROW_DOWN, "2", "2")
        self.assertEqual(self.square(6), self.browser.switch_to.active_element)
        self.assertEqual("true", self.square(5).get_attribute("aria-invalid"))
        self.assertIn("row 2, column 2: 2", self.square(5).get_attribute("aria-label"))
        self.press("show-clashes")
        self.assertEqual("false", self.square(5).get_attribute("aria-invalid"))
        self.press("show-clashes")
        self.type(Keys.ARROW_LEFT, Keys.DELETE)
        self.assertEqual("", self.square(5, ".digit").text)

    def test_clear_takes_back_the_last_digit_and_a_double_tap_fills_one_square(self):
        self.open(0)
        key = self.find("#digits button:nth-child(2)")
        ActionChains(self.browser).double_click(key).perform()
        self.assertEqual(["2", ""], [self.digit(0), self.digit(1)])
        self.press("clear")
        self.assertEqual(("", 0), (self.digit(0), self.selected()))
        self.type("12", Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.BACKSPACE)
        self.assertEqual(["", "2"], [self.digit(0), self.digit(1)])

    def test_the_key_help_and_a_hint_say_what_the_buttons_do(self):
        for index, button in enumerate(["Cage", "Box", "Run"]):
            self.open(index)
            self.assertIn("C\u00a0" + button, self.find("#keys").get_attribute("textContent"))
        self.type("h")
        self.assertRegex(self.message(), "^The .* Press Hint again to note what is left.$")
        self.open(1)
        self.type("h")
        self.assertIn("Press Hint again to fill it in.", self.message())

    def test_a_prize_puzzle_holds_no_answer_and_still_knows_its_finish(self):
        self.build("prize", SPEC + "play: {answers: false}\n")
        page = (self.folder / "prize.html").read_text()
        self.assertNotIn('"solution":', page)
        self.assertNotIn('"steps":', page)
        wanted = self.open(2, "prize")
        self.assertFalse(self.find("#hint").is_displayed())
        self.square(min(wanted)).click()
        self.type(*map(str, wanted.values()))
        self.assertIn("Solved", self.message())

    @needs_chromium
    def test_text_stays_text_nothing_is_fetched_and_a_phone_needs_no_scrolling(self):
        self.browser.get_log("performance")
        for index in range(6):
            self.open(index)
            self.assertLessEqual(self.browser.execute_script(
                "return document.documentElement.scrollWidth"), 360)
        self.assertEqual(TITLE, self.find("h1").text)
        self.assertEqual(TITLE, self.browser.title)
        self.assertEqual([], self.browser.find_elements(By.CSS_SELECTOR, "b, i"))
        events = [json.loads(e["message"])["message"] for e in self.browser.get_log("performance")]
        addresses = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"}
        fetched = {address for address in addresses if not address.startswith("data:")}
        self.assertEqual({(self.folder / "play.html").as_uri()}, fetched)


if __name__ == "__main__":
    main()
