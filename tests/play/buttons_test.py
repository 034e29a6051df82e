"""Double taps, modes, the end of a book, all notes, equal digits and the result to share."""
import re

from chromium import main
from harness import PlayingABook, digits_to_find

GRIDS = ["sudoku, size: 6", "kakuro, size: 5", "nonogram, size: 8", "binary, size: 6",
         "maze, size: 6", "slitherlink, size: 5", "word_search, size: 8, words: [cat, rabbit]",
         "calcudoku, size: 4"]
SUDOKU, KAKURO, NONOGRAM, BINARY, MAZE, LOOP, WORDS, CALCUDOKU = range(8)
CATCH_COPIES = """Object.defineProperty(navigator, "clipboard", {
  value: { writeText: async (text) => { window.copied = text; } } });"""


class Buttons(PlayingABook):
    spec = "title: Mixed\nseed: 1\nsections:\n" + "".join(
        f"- {{kind: {grid}, count: 1}}\n" for grid in GRIDS)

    def go_to(self, index):
        self.visit("play", "#" + self.records[index]["id"])

    def place(self):
        return self.find("#chooser").get_property("selectedIndex")

    def is_on(self, selector):
        return self.find(selector).get_attribute("aria-pressed") == "true"

    def has_moves(self):
        return self.find("#undo").get_attribute("aria-disabled") == "false"

    def finish(self):
        if self.place() != WORDS:
            return self.finish_by_hints()
        for top, left, bottom, right in self.records[WORDS]["solution"]:
            self.drag([(left + 0.5, top + 0.5), (right + 0.5, bottom + 0.5)])

    def share(self):
        self.browser.execute_script(CATCH_COPIES)
        self.press("share")
        self.until(lambda: "Copied" in self.message())
        return self.browser.execute_script("return copied")

    def test_a_double_tap_on_hint_shows_it_and_no_more(self):
        for index, grid in enumerate(GRIDS):
            with self.subTest(grid):
                self.open(index)
                self.type("h")
                first = self.message()
                self.open(index)
                self.double_tap("hint")
                self.assertEqual((first, False), (self.message(), self.has_moves()))
                self.double_tap("hint")
                self.assertEqual(index != WORDS, self.has_moves())
                self.assertNotIn("Press", self.message())

    def test_a_key_that_is_held_down_is_one_press_of_hint(self):
        self.open(SUDOKU)
        self.browser.execute_script("""for (const repeat of [false, true])
            document.dispatchEvent(new KeyboardEvent("keydown", { key: "h", repeat }));""")
        self.assertEqual((True, False), ("Press Hint" in self.message(), self.has_moves()))

    def test_a_double_tap_on_next_opens_one_puzzle_and_presses_nothing_there(self):
        self.open(0)
        for index in range(1, len(GRIDS)):
            self.finish()
            self.double_tap("next")
            self.assertEqual((index, False), (self.place(), self.has_moves()))
            self.assertEqual([], self.all(".hinted, .lit"))
            self.assertNotRegex(self.message(), "Press|takes|holds|empty again")

    def test_notes_and_crosses_stay_switched_on(self):
        self.open(SUDOKU)
        self.press("notes")
        self.browser.refresh()
        self.assertTrue(self.is_on("#notes"))
        self.finish()
        self.press("next")
        self.type("3")
        self.assertEqual("3", self.notes(self.selected()))
        self.go_to(NONOGRAM)
        self.assertFalse(self.is_on("#pens button:last-child"))
        self.find("#pens button:last-child").click()
        self.go_to(LOOP)
        self.assertTrue(self.is_on("#pens button:last-child"))
        self.assertIn("Cross out is switched on", self.message())
        self.go_to(BINARY)
        cell = sum(self.records[BINARY]["givens"], []).index(None)
        self.drag([(cell % 6 + 0.5, cell // 6 + 0.5)])
        self.assertEqual("0", self.find(f"#spot-{cell} text").get_attribute("textContent"))

    def test_the_last_puzzle_says_what_is_unsolved_and_next_goes_there(self):
        self.open(NONOGRAM)
        self.finish()
        self.assertNotRegex(self.message(), "last|unsolved")
        self.go_to(CALCUDOKU)
        self.finish()
        self.assertRegex(self.message(),
                         r"! That was the last puzzle\. Still unsolved: 1, 2 and 4 to 7\.$")
        for index in (SUDOKU, KAKURO, BINARY, MAZE, LOOP, WORDS):
            self.press("next")
            self.assertEqual(index, self.place())
            self.finish()
        self.assertRegex(self.message(), r"! You have solved them all\.$")
        self.assertFalse(self.find("#next").is_displayed())

    def test_a_long_list_of_unsolved_puzzles_is_cut_short(self):
        self.open(0)
        self.assertEqual("1 to 3, 5, 6, 8, 10, 12 and 3 more",
                         self.browser.execute_script("return inRuns(arguments[0])",
                                                     [1, 2, 3, 5, 6, 8, 10, 12, 14, 15, 20]))

    def test_all_notes_gives_what_fits_keeps_the_players_own_and_is_one_undo(self):
        record = self.open(SUDOKU)
        givens, wanted = record["givens"], digits_to_find(record)

        def fitting(cell):
            row, col = divmod(cell, 6)
            seen = {givens[r][c] for r in range(6) for c in range(6)
                    if r == row or c == col or (r // 2, c // 3) == (row // 2, col // 3)}
            return "".join(str(digit) for digit in range(1, 7) if digit not in seen)

        cell = next(cell for cell in wanted if len(fitting(cell)) > 2)
        self.pencil(cell, fitting(cell)[0])
        before = self.marks()
        self.press("all-notes")
        marks = self.marks()
        self.assertEqual([fitting(cell) for cell in wanted], [marks[cell][1] for cell in wanted])
        self.press("undo")
        self.assertEqual(before, self.marks())
        self.press("redo")
        self.pencil(cell, fitting(cell)[1])
        self.press("all-notes")
        self.assertNotIn(fitting(cell)[1], self.notes(cell))

    def test_all_notes_does_the_sums_only_where_there_are_hints(self):
        record = self.open(CALCUDOKU)
        self.press("all-notes")
        notes = [notes for _, notes in self.marks()]
        self.assertLess(len("".join(notes)), 64)
        for cell, digit in digits_to_find(record).items():
            self.assertIn(str(digit), notes[cell])
        self.build("prize", "seed: 1\nanswers: none\nsections: [{kind: calcudoku, size: 4}]")
        self.forget("prize")
        self.visit("prize")
        self.press("all-notes")
        self.assertEqual([["", "1234"]] * 16, self.marks())

    def test_equal_digits_and_notes_are_lit_unless_that_is_switched_off(self):
        givens = sum(self.open(SUDOKU)["givens"], [])
        digit = max(givens, key=lambda each: each and givens.count(each))
        self.press("all-notes")
        self.square(givens.index(digit)).click()
        self.assertEqual([str(digit)] * givens.count(digit), [e.text for e in self.all(".equal")])
        self.assertEqual([str(digit)] * sum(str(digit) in notes for _, notes in self.marks()),
                         [each.text for each in self.all(".used")])
        self.press("show-equal")
        self.assertEqual([], self.all(".equal, .used"))

    def test_a_result_has_the_time_and_the_hints_and_nothing_of_the_answer(self):
        for index, grid in enumerate(GRIDS):
            with self.subTest(grid):
                self.open(index)
                self.assertFalse(self.find("#share").is_displayed())
                self.finish()
                name = re.escape(self.find("#name").get_attribute("textContent"))
                hints = "No hints" if index == WORDS else r"With \d+ hints"
                result = self.share()
                self.assertRegex(result, rf"^Mixed\n{name} · \w+ ●+○*\n"
                                         rf"Solved in \d+:\d\d! {hints}\.$")
                self.assertNotIn(self.records[NONOGRAM]["picture"], result)

    def test_a_result_has_the_address_on_a_server_and_is_selected_where_it_cannot_be_copied(self):
        record = self.records[CALCUDOKU]
        address = self.serve(self.folder) + "play.html"
        self.browser.get(f"{address}?reader=ana#{record['id']}")
        self.type("h")
        self.browser.refresh()
        self.type(*(str(digit) for digit in sum(record["solution"], [])))
        self.browser.execute_script(
            "Object.defineProperty(navigator, 'clipboard', { value: undefined })")
        self.press("share")
        self.assertRegex(self.browser.execute_script("return getSelection().toString()"),
                         rf"(?s)^Mixed.*With 1 hint\.\s{re.escape(address)}#{record['id']}$")

    def test_a_pupils_result_names_nobody(self):
        record = self.build("class", "template: worksheet\nseed: 1\npupils: [Ana]\n"
                            "play: {names: true}\nsections: [{kind: sudoku, size: 4, count: 1}]")[0]
        self.browser.get(self.serve(self.folder) + "class.html")
        self.finish_by_hints()
        self.assertNotRegex(self.share(), f"Ana|{record['sheet']}|http")


if __name__ == "__main__":
    main()
