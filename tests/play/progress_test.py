"""Progress is never lost, and people find their place."""
import json

from chromium import main
from harness import HERE, OLD_PUZZLES, STORED, Playing, digits_to_find
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys


class Progress(Playing):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.records = cls.build(
            "play", "seed: 1\nsections: [{kind: calcudoku, size: 4, count: 31}]")
        cls.sheets = cls.build("class", """
template: worksheet
seed: 1
pupils: [Ana, Ben, Chloé]
play: {names: true}
groups: [{name: Support, starter_digits: 3, pupils: [Ben]}]
sections: [{from: play.puzzles.jsonl, count: 2}]
""")

    def seconds(self):
        minutes, seconds = self.find("#timer").text.split(":")
        return 60 * int(minutes) + int(seconds)

    def solve(self, record):
        marks = self.marks()
        self.type(*(str(digit) for cell, digit in digits_to_find(record).items()
                    if not marks[cell][0]))

    def listed(self):
        return [line.get_attribute("textContent")
                for line in self.browser.find_elements(By.TAG_NAME, "option")]

    def sheet_of(self, pupil):
        return [record for record in self.sheets if record["pupil"] == pupil]

    def test_undo_brings_back_the_time_of_a_reset_even_after_a_reload(self):
        record = self.records[0]
        saved = {"marks": {"digits": [0] * 16, "notes": [0] * 16}, "seconds": 21}
        self.forget("play", {"bookgen:" + record["id"]: json.dumps(saved)})
        self.visit("play", "#" + record["id"])
        self.solve(record)
        finish = self.message()
        self.assertRegex(finish, "Solved in 0:[2-5]")
        self.press("reset")
        self.assertLess(self.seconds(), 21)
        self.browser.refresh()
        self.press("undo")
        self.assertEqual(finish, self.message())
        self.browser.refresh()
        self.assertEqual(finish, self.message())

    def test_of_two_tabs_the_newer_progress_stands(self):
        self.open(0)
        address = self.browser.current_url
        with self.second_tab():
            self.browser.get(address)
            self.type("12")
        start = self.seconds()
        self.until(lambda: self.seconds() > start + 1)
        self.assertEqual(["1", "2"], [self.digit(0), self.digit(1)])
        self.tap(2, 3)
        self.browser.refresh()
        self.assertEqual(["1", "2", "3"], [self.digit(cell) for cell in range(3)])

    def test_the_clock_runs_on_after_a_reload_and_never_stores_the_marks(self):
        self.open(0)
        self.type("1")
        read = f"return localStorage.getItem('bookgen:{self.records[0]['id']}')"
        stored, start = self.browser.execute_script(read), self.seconds()
        self.until(lambda: self.seconds() > start + 1)
        self.assertEqual(stored, self.browser.execute_script(read))
        self.browser.refresh()
        self.assertGreater(self.seconds(), start + 1)

    def test_a_solved_grid_stays_solved(self):
        self.open(0)
        self.solve(self.records[0])
        solved = self.marks()
        self.type("1234", Keys.DELETE)
        self.tap(0, int(solved[0][0]) % 4 + 1)
        self.press("clear")
        self.assertEqual(solved, self.marks())
        self.assertIn("Solved", self.message())

    def test_a_browser_that_stores_nothing_says_so(self):
        self.open(0)
        self.browser.execute_script("Storage.prototype.setItem = () => { throw new Error(); }")
        self.type("12")
        self.assertEqual(["1", "2"], [self.digit(0), self.digit(1)])
        self.assertIn("not saving your progress", self.message())

    def test_what_release_1_stored_opens_whole(self):
        stored = json.loads((STORED / "storage.json").read_text())
        records = self.build("old", OLD_PUZZLES)
        self.build("sheet", "template: worksheet\npupils: [Ana]\n" + OLD_PUZZLES)
        for name in ("old", "sheet"):
            for record in records:
                self.forget(name, stored)
                self.visit(name, "#" + record["id"])
                saved = json.loads(stored["bookgen:" + record["id"]])
                cells = [int(square.get_attribute("data-cell"))
                         for square in self.browser.find_elements(By.CSS_SELECTOR, "[data-cell]")]
                digits, notes = saved["marks"]["digits"], saved["marks"]["notes"]
                self.assertEqual(
                    [[str(digits[cell] or ""),
                      "".join(str(note) for note in range(10) if notes[cell] >> note & 1)]
                     for cell in cells], self.marks())
                self.assertGreaterEqual(self.seconds(), saved["seconds"])
                self.assertFalse(self.find("#show-clashes").is_selected())

    def test_what_release_2_stored_opens_whole_with_its_undo_and_its_hints_notes(self):
        stored = HERE.parent / "stored/release-2/progress"
        storage = json.loads((stored / "storage.json").read_text())
        shown = json.loads((stored / "shown.json").read_text())
        records = self.build("two", f"seed: 1\nsections: [{{from: {stored}/played.puzzles.jsonl}}]")
        self.assertEqual(len(shown), len(records))
        for record in records:
            with self.subTest(record["kind"]):
                was = shown[record["id"]]
                self.forget("two", storage)
                self.visit("two", "#" + record["id"])
                self.assertEqual(was["marks"], self.marks())
                self.assertGreaterEqual(self.seconds(), was["seconds"])
                self.assertEqual(was["solved"], "Solved" in self.message())
                self.type("u")
                self.assertEqual(was["undone"], self.marks())
                self.type("y")
                self.assertEqual(was["marks"], self.marks())
                self.finish_by_hints()
                self.assertIn("Solved", self.message())

    def test_the_code_on_a_new_pupils_own_sheet_opens_it(self):
        spec = ("template: worksheet\nseed: 1\nplay_url: https://example.org/\n"
                "sections: [{kind: sudoku, size: 4, count: 1}]\npupils: ")
        ana, _ = self.build("joined", spec + "[Ana, Ben]")
        self.build("joined", spec + "[Ana, Ben, Dev]", "--only", "Dev")
        dev = json.loads((self.folder / "joined-only.puzzles.jsonl").read_text())
        for record in (dev, ana):
            self.visit("joined", f"#{record['id']}-{record['sheet']}")
            self.assertEqual(record["sheet"], self.text("#pupil-name"))
            self.solve(record)
            self.assertIn("whole sheet", self.message())

    def test_the_file_opens_where_they_left_off_and_lists_what_is_done(self):
        self.open(0)
        self.solve(self.records[0])
        self.press("next")
        self.type("3")
        self.visit("play")
        self.assertEqual("3", self.digit(0))
        self.assertEqual(["1 · Calcudoku 4×4 ✓", "2 · Calcudoku 4×4 (begun)", "3 · Calcudoku 4×4"],
                         self.listed()[:3])

    def test_an_unknown_address_gets_a_message_and_the_list(self):
        self.visit("play", "#ZZZZ9999")
        self.assertEqual("There is no puzzle ZZZZ9999 in this file.", self.find("#problem").text)
        self.assertFalse(self.find("#board").is_displayed())
        self.browser.find_elements(By.TAG_NAME, "option")[0].click()
        self.assertTrue(self.find("#board").is_displayed())

    def test_a_number_typed_after_choosing_by_keyboard_goes_into_the_grid(self):
        self.open(0)
        self.find("#chooser").send_keys(Keys.ARROW_DOWN)
        self.type("3")
        self.assertTrue(self.browser.current_url.endswith(self.records[1]["id"]))
        self.assertEqual("3", self.digit(0))

    def test_sheets_that_share_puzzles_have_their_own_address_and_progress(self):
        ben, chloe = self.sheet_of("Ben")[0], self.sheet_of("Chloé")[0]
        self.assertEqual(ben["id"], chloe["id"])
        self.forget("class")
        self.visit("class", f"#{ben['id']}-{ben['sheet']}")
        self.type("hh")
        self.browser.refresh()
        self.assertIn("Ben", self.text("#pupil"))
        self.assertEqual(4, sum(bool(digit) for digit, _ in self.marks()))
        self.visit("class", f"#{chloe['id']}-{chloe['sheet']}")
        self.assertIn("Chloé", self.text("#pupil"))
        self.assertEqual([["", ""]] * 16, self.marks())

    def test_without_names_a_sheet_goes_by_its_code(self):
        _, ben = self.build("nameless", "template: worksheet\nseed: 1\npupils: [Ana, Ben]\n"
                                        "sections: [{kind: sudoku, size: 4, count: 1}]")
        self.forget("nameless")
        self.visit("nameless")
        self.type(ben["sheet"], Keys.ENTER)
        self.assertEqual(ben["sheet"], self.text("#pupil-name"))
        self.solve(ben)
        self.assertIn("whole sheet", self.message())

    def test_a_worksheet_asks_for_the_code_and_ends_with_the_sheet(self):
        first, second = self.sheet_of("Ana")
        self.forget("class")
        self.visit("class")
        self.assertNotIn("Ana", self.find("main").text)
        self.type("hunk", Keys.ENTER)
        self.assertIn("No sheet here has the code HUNK", self.find("#problem").text)
        self.type(first["sheet"].lower() + " ", Keys.ENTER)
        self.assertIn("Ana", self.text("#pupil"))
        self.solve(first)
        self.press("next")
        self.solve(second)
        self.assertIn("whole sheet", self.message())
        self.assertFalse(self.find("#next").is_displayed())
        self.assertEqual(2, len(self.listed()))
        # A code that release 1 printed names only the puzzle.
        self.visit("class", "#" + second["id"])
        self.type(self.sheet_of("Ben")[0]["sheet"], Keys.ENTER)
        self.assertTrue(self.browser.current_url.endswith(
            f"{second['id']}-{self.sheet_of('Ben')[0]['sheet']}"))


if __name__ == "__main__":
    main()
