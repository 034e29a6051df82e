"""A solve of each kind from start to end, with a reload on the way."""
from chromium import main
from cycling_test import KINDS, SPEC as MARKS
from harness import Playing

SIZES = {"calcudoku": 5, "sudoku": 9, "kakuro": 6, "killer": 6, "jigsaw": 6, "sudoku_x": 6,
         "hyper": 9, "samurai": 9, "futoshiki": 5, "skyscrapers": 5, "suguru": 6}
SPEC = "title: Every kind\nseed: 1\nsections:\n" + "".join(
    f"- {{kind: {kind}, size: {size}, difficulty: medium, count: 1}}\n"
    for kind, size in SIZES.items())


class Solving(Playing):
    def test_each_kind_is_solved_by_taps_keys_and_hints_across_a_reload(self):
        self.records = self.build("play", SPEC)
        for index, kind in enumerate(SIZES):
            with self.subTest(kind):
                wanted = self.open(index)
                for cell in list(wanted)[:3]:
                    self.tap(cell, wanted[cell])
                self.type(*(str(wanted[cell]) for cell in list(wanted)[3:-20]))
                before = self.marks()
                self.browser.refresh()
                self.assertEqual(before, self.marks())
                self.press("hint")
                self.assertIn("Press Hint again", self.message())
                self.finish_by_hints()
                self.assertIn("Solved", self.message())

    def test_each_kind_of_marks_is_solved_by_a_drag_and_hints(self):
        records = self.build("marks", MARKS)
        self.forget("marks")
        for record, kind in zip(records, KINDS):
            with self.subTest(kind):
                self.visit("marks", "#" + record["id"])
                self.drag([(1.1, 1.1), (3.1, 1.1)])
                self.finish_by_hints()
                self.assertIn("Solved", self.message())


if __name__ == "__main__":
    main()
