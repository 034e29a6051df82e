"""A solve of each kind in Firefox and WebKit, and axe-core's check. `make browsers` runs it."""
import os
from pathlib import Path

from chromium import main
from cycling_test import KINDS, SPEC as MARKS
from harness import Playing
from other_browsers import start_other_browser
from selenium.webdriver.common.keys import Keys

SIZES = {"calcudoku": 5, "sudoku": 9, "kakuro": 6, "killer": 6, "jigsaw": 6, "sudoku_x": 6,
         "hyper": 9, "samurai": 9, "futoshiki": 5, "skyscrapers": 5, "suguru": 6}
SPEC = "title: Every kind\nseed: 1\nsections:\n" + "".join(
    f"- {{kind: {kind}, size: {size}, difficulty: medium, count: 1}}\n"
    for kind, size in SIZES.items())


class Solving:
    @classmethod
    def start_browser(cls):
        return start_other_browser(cls.name, cls.addClassCleanup)

    @classmethod
    def resize(cls, width, height):
        cls.browser.set_window_size(width, height)

    def tearDown(self):
        """Only Chromium's driver hands out the console."""

    def test_each_kind_is_solved_by_taps_keys_and_hints_across_a_reload(self):
        print(*(self.browser.capabilities[key] for key in ("browserName", "browserVersion")))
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
                if "SHOTS" in os.environ:
                    self.browser.save_screenshot(f"{os.environ['SHOTS']}/{self.name}-{kind}.png")
                self.type("h" + "hh" * 50)
                self.assertIn("Solved", self.message())

    def test_each_kind_of_marks_is_solved_by_a_drag_and_hints(self):
        records = self.build("marks", MARKS)
        self.forget("marks")
        for record, kind in zip(records, KINDS):
            with self.subTest(kind):
                self.visit("marks", "#" + record["id"])
                self.drag([(1.1, 1.1), (3.1, 1.1)])
                self.type("hh" * 120)
                self.assertIn("Solved", self.message())


class Firefox(Solving, Playing):
    name = "Firefox"


class WebKit(Solving, Playing):
    name = "WebKit"


class Accessibility(Playing):
    def findings(self):
        self.browser.execute_script(Path(os.environ["AXE"]).read_text())
        found = self.browser.execute_async_script("axe.run().then(arguments[0])")
        self.assertGreater(len(found["passes"]), 5)
        return [(each["id"], each["impact"], each["nodes"][0]["failureSummary"],
                 each["nodes"][0]["html"]) for each in found["violations"]]

    def test_axe_finds_nothing_in_light_or_dark(self):
        self.records = self.build("play", SPEC)
        self.build("class", "template: worksheet\nseed: 1\npupils: [Ana, Ben]\n"
                            "sections: [{kind: sudoku, size: 4}]")
        marks = self.build("marks", MARKS)
        for scheme, screen in (("light", (375, 553)), ("dark", (1366, 650))):
            self.resize(*screen)
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            for index, kind in enumerate(SIZES):
                with self.subTest(kind=kind, scheme=scheme):
                    self.open(index)
                    self.type("hh" * 5, "n12n11h")
                    self.assertEqual([], self.findings())
            self.forget("marks")
            for record, kind in zip(marks, KINDS):
                with self.subTest(kind=kind, scheme=scheme):
                    self.visit("marks", "#" + record["id"])
                    self.type("hh" * 3, "h")
                    self.assertEqual([], self.findings())
            self.visit("class")
            self.type("none", Keys.ENTER)
            self.assertEqual([], self.findings())


if __name__ == "__main__":
    main()
