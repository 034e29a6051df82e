"""axe-core's check of the play edition. `make browsers` runs it."""
import os
from pathlib import Path

from chromium import main
from cycling_test import KINDS, SPEC as MARKS
from harness import Playing
from kinds_test import SIZES, SPEC
from selenium.webdriver.common.keys import Keys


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
        self.build("daily", "template: daily\nseed: 1\ndates: 2026-01-05..2026-01-07\n"
                            "sections: [{kind: sudoku, size: 4}]")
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
            for page, address in (("daily-2026-01-06", ""), ("daily.index", "#calendar"),
                                  ("play", "#embed")):
                with self.subTest(page=page, scheme=scheme):
                    self.visit(page, address)
                    self.until(lambda: self.all("#board *, #months a, textarea"))
                    self.assertEqual([], self.findings())
            self.visit("class")
            self.type("none", Keys.ENTER)
            self.assertEqual([], self.findings())


if __name__ == "__main__":
    main()
