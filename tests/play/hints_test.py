"""Hints are true of the screen, wherever the player has got to."""
import os
import re
from collections import Counter

from chromium import main
from harness import HERE, OLD_PUZZLES, Playing
from selenium.webdriver.common.keys import Keys

KINDS = {"calcudoku": 6, "sudoku": 9, "kakuro": 8, "killer": 9, "jigsaw": 9, "sudoku_x": 9,
         "hyper": 9, "samurai": 9, "futoshiki": 6, "skyscrapers": 6, "suguru": 8}
# More, and other ones, for a longer run by hand.
POSITIONS = int(os.environ.get("POSITIONS", 100))
SEED = int(os.environ.get("SEED", 1))


def at(row, column):
    return 6 * (row - 1) + column - 1


class Hints(Playing):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.records = cls.build("play", OLD_PUZZLES)

    def follow_hints(self):
        """Yields each hint, and the marks before and after it."""
        while "Solved" not in self.message():
            before = self.marks()
            self.type("h")
            text = self.message()
            self.type("h")
            yield text, before, self.marks()

    def test_random_positions_of_each_kind_are_played_to_the_end(self):
        sections = [f"{{kind: {kind}, size: {size}, difficulty: {band}, count: {POSITIONS // 20}}}"
                    for kind, size in KINDS.items() for band in ("hard", "expert")]
        sections.append("{kind: futoshiki, size: 9, difficulty: expert, count: 5}")
        sections.append("{kind: calcudoku, size: 9, difficulty: expert, count: 8}")
        sections.append("{kind: calcudoku, numbers: -2..3, difficulty: hard, count: 2}")
        self.build("kinds", f"seed: {SEED}\nsections: [{', '.join(sections)}]")
        self.visit("kinds", "#none")
        self.browser.set_script_timeout(3 * POSITIONS)
        self.add_script((HERE / "random_positions.js").read_text())
        checked = Counter()
        for kind in KINDS:
            with self.subTest(kind):
                result = self.browser.execute_script(
                    "return window.playRandomPositions(...arguments);", kind, POSITIONS, SEED)
                print(kind, result["hints"], "hints, the longest of", len(result["longest"]))
                checked.update(result["checked"])
                self.assertFalse(result["faults"], "\n".join(result["faults"][:5]))
                self.assertEqual(POSITIONS, result["solved"])
        print(dict(checked))
        self.assertEqual([], [claim for claim, count in checked.items() if count == 0])

    def test_the_players_own_digit_counts(self):
        self.open(0)
        self.tap(at(5, 4), 6)
        self.pencil(at(6, 3), "24")
        self.pencil(at(6, 4), "24")
        for text, _, _ in self.follow_hints():
            self.assertNotIn("3 × 4 × 4", text)

    def test_steps_made_by_hand_are_not_told_again(self):
        self.open(0)
        self.type("hh" * 12)
        made = self.marks()
        self.type("h")
        thirteenth = self.message()
        self.open(0)
        for cell, (digit, _) in enumerate(made):
            if digit:
                self.tap(cell, digit)
        for cell, (_, notes) in enumerate(made):
            # A note that stands alone is a square's last only where others were taken out.
            if notes:
                self.pencil(cell,
                            notes if len(notes) > 1 else notes + 2 * "123456".replace(notes, ""))
        self.assertEqual(made, self.marks())
        text, before, after = next(self.follow_hints())
        self.assertEqual(thirteenth, text)
        self.assertNotEqual(before, after)

    def test_a_wrong_digit_gives_back_the_notes_that_it_removed(self):
        wanted = self.open(0)
        self.type("hh" * 2)
        rightful = next(cell for cell in wanted if cell // 6 == 2 and wanted[cell] == 6)
        self.pencil(at(3, 1), "" if self.notes(at(3, 1)) else str(wanted[at(3, 1)]))
        self.pencil(rightful, "" if self.notes(rightful) else "16")
        noted = self.marks()
        self.tap(at(3, 1), 6)
        self.assertNotIn("6", self.notes(rightful))
        self.browser.refresh()
        text, _, after = next(self.follow_hints())
        self.assertIn("The 6 at row 3, column 1 is wrong. Press again to empty that square.",
                      text)
        self.assertEqual(noted, after)

    def hint(self):
        self.type("h")
        return self.message()

    def test_partial_notes_are_not_wrong_and_undo_takes_back_all_that_a_hint_does(self):
        self.records = self.build("partial", "seed: 1\nsections:\n" + "".join(
            f"- {{kind: {kind}, size: {size}, difficulty: hard, count: 1}}\n"
            for kind, size in KINDS.items()))
        for index, kind in enumerate(KINDS):
            with self.subTest(kind):
                wanted = self.open(index, "partial")
                first = self.hint().partition(" Press")[0]
                self.type("a")
                cell = next(cell for cell in reversed(wanted) if len(self.notes(cell)) > 2)
                two = self.notes(cell).replace(str(wanted[cell]), "")[:2]
                self.type("u")
                self.pencil(cell, two)
                before = self.marks()
                self.assertIn(first, self.hint())
                self.type("h")
                self.assertEqual(two, self.notes(cell))
                self.assertNotEqual(before, self.marks())
                self.type("u")
                self.assertEqual(before, self.marks())

    def test_a_hint_on_a_square_with_partial_notes_takes_out_only_what_it_explains(self):
        wanted = self.open(0)
        while "note what is left" not in self.hint():
            self.type("h")
        cell = self.selected()
        struck = [note.text for note in self.all(f'[data-cell="{cell}"] .struck')]
        left = "".join(sorted(set(self.notes(cell)) - set(struck)))
        mine = struck[0] + left.replace(str(wanted[cell]), "")[:1]
        self.pencil(cell, mine)
        self.assertIn("with any that your notes lack", self.hint())
        self.type("h")
        self.assertEqual(left, self.notes(cell))
        self.browser.refresh()
        self.type("u")
        self.assertEqual(sorted(mine), list(self.notes(cell)))

    def test_a_lucky_guess_in_the_notes_spares_no_working(self):
        wanted = self.open(0)
        first = self.hint().partition(" Press")[0]
        for cell in list(wanted)[:12]:
            self.pencil(cell, str(wanted[cell]))
        self.assertIn(first, self.hint())

    def test_a_hint_lights_its_squares_and_candidates_until_the_next_move(self):
        self.records = self.build("lit", "seed: 1\nsections: [{kind: jigsaw, difficulty: expert}]")
        self.open(0, "lit")
        while not (single := re.search(r"the (\d) must go", self.hint())):
            self.type("h")
        self.assertEqual({single[1], ""}, {each.text for each in self.all(".hinted .digit")})
        self.assertEqual([single[1]], [each.text for each in self.all(".used")])
        self.assertEqual(9, len(self.all(".around")))
        self.type("h")
        while not (claim := re.search(r"every place left for the (\d)", self.hint())):
            self.type("h")
        for look in (".used", ".struck"):
            self.assertEqual({claim[1]}, {each.text for each in self.all(look)})
        self.type(Keys.ARROW_DOWN)
        self.assertEqual([], self.all(".hinted, .around, .struck, .lent"))


if __name__ == "__main__":
    main()
