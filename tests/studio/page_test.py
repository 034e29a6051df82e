"""The studio in a browser. With SHOTS, it leaves a picture of each screen in that folder."""
import json
import os
import re
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from chromium import main, resize, start_browser
from running import SHEET, SOURCE, InAFolder, until


class InThePage(InAFolder):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        resize(cls.browser, 1280, 720)

    def tearDown(self):
        self.browser.get("about:blank")
        self.assertEqual(
            [], [line for line in self.browser.get_log("browser") if line["source"] != "network"]
        )
        events = [
            json.loads(line["message"])["message"] for line in self.browser.get_log("performance")
        ]
        addresses = [
            event["params"]["request"]["url"]
            for event in events
            if event["method"] == "Network.requestWillBeSent"
        ]
        self.assertEqual(
            [],
            [each for each in addresses if each.startswith("http") and "//127.0.0.1:" not in each],
        )

    def visit(self, text=None, name="spec.yaml", port=0):
        """The gallery, or that spec."""
        if text is not None:
            (self.folder / name).write_text(text)
        self.start(*[name] * (self.folder / name).exists(), port=port)
        self.browser.get(self.studio.address)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return until(
            lambda: self.browser.execute_script(
                "return [...document.querySelectorAll(arguments[0])]"
                ".find((each) => each.checkVisibility());",
                selector,
            )
        )

    def control(self, name):
        return self.find(f'[name="{name}"]')

    def press(self, *names):
        for name in names:
            self.control(name).click()

    def type(self, name, text):
        self.control(name).send_keys(Keys.CONTROL, "a", Keys.NULL, text)

    def choose(self, name, value):
        Select(self.control(name)).select_by_value(value)

    def words(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((each) => each.textContent).join('\\n');",
            selector,
        )

    def see(self, words, selector=".status"):
        until(lambda: words in self.words(selector))

    def yaml(self):
        """Empty until the server's first answer has built the form."""
        return self.browser.execute_script(
            "return document.querySelector('[name=yaml]')?.value ?? '';"
        )

    def settle(self, words=""):
        """Until the YAML has these words, and its pages have passed."""
        self.find(".status")
        until(lambda: words in self.yaml())
        self.see("Passes preflight", ".viewer:not([aria-busy]) .status")

    def shot(self, name):
        for scheme in ("dark", "light") if "SHOTS" in os.environ else ():
            self.browser.execute_cdp_cmd(
                "Emulation.setEmulatedMedia",
                {"features": [{"name": "prefers-color-scheme", "value": scheme}]},
            )
            self.browser.save_screenshot(f"{os.environ['SHOTS']}/{name}-{scheme}.png")
            if "AXE" in os.environ:
                found = self.browser.execute_script(
                    Path(os.environ["AXE"]).read_text() + "; return axe.run();"
                )
                self.assertEqual(
                    [],
                    [(each["id"], each["nodes"][0]["html"]) for each in found["violations"]],
                    name,
                )

    def assert_downloads_match_the_command_line(self, spec, count):
        downloads = self.outside / "downloads"
        self.browser.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)}
        )
        self.press("make")
        self.see("Your files", "dialog")
        self.shot(spec + "-files")
        self.find("dialog summary").click()
        expected = self.files_from_command_line(spec)
        self.assertEqual(count, len(expected))
        for name, content in expected.items():
            self.find(f'[aria-label="Download {name}"]').click()
            until(lambda: (downloads / name).exists() and (downloads / name).stat().st_size)
            self.assertEqual(content, (downloads / name).read_bytes(), name)


class FromTheGallery(InThePage):
    def test_the_file_that_the_browser_is_started_with_leads_there(self):
        self.browser.get(Path(self.start_on_a_desktop(self.outside)).as_uri())
        self.control("class-set")
        self.assertEqual(self.studio.address, self.browser.current_url)

    def test_an_example_gets_a_fresh_seed_each_time(self):
        self.visit()
        seeds = set()
        for example in ("class-set", "puzzle-mix", "daily-column") * 2:
            self.press(example)
            seeds.add(until(lambda: re.search("^seed: (.*)", self.yaml(), re.MULTILINE))[1])
            self.browser.back()
        self.assertEqual(6, len(seeds))

    def test_a_worksheet(self):
        self.visit()
        until(lambda: len(self.all(".stage:has(img)")) == len(self.all(".stage")) == 9)
        self.shot("gallery")
        self.press("class-set")
        self.settle()
        self.choose("sections.0.size", "5")
        self.find('label:has([name="sections.0.operations.multiply"])').click()
        self.settle("size: 5, operations: [add, subtract, multiply]")
        self.shot("worksheet")
        self.press("tab.Pupils")
        self.type("pupils", "1. Ana\nKhan, Aaliyah\nBo, Cy, Di")
        self.see("Ana\nAaliyah Khan\nBo\nCy\nDi", ".names li")
        rows = (SOURCE / "books/class-4b.csv").read_text().splitlines()
        names = self.outside / "4b.csv"
        names.write_text("".join(row.rsplit(",", 1)[0] + "\n" for row in rows))
        self.find(".panel:not([hidden]) [type=file]").send_keys(str(names))
        self.see("30 pupils")
        self.press("groups.add")
        self.find('label:has([name="groups.0.pupils.Ben Carter"])').click()
        self.see("Ben Carter Group 1", ".names li")
        self.shot("pupils")
        self.assert_downloads_match_the_command_line("class-set.yaml", 3)

    def test_a_class_list_that_needs_explaining(self):
        self.visit(SHEET)
        self.settle()
        self.press("tab.Pupils")

        def take(file):
            self.find(".panel:not([hidden]) [type=file]").send_keys(str(file))

        def choose(name, value):
            until(lambda: self.all(f'[name="{name}"] [value="{value}"]'))
            self.choose(name, value)

        take(SOURCE / "tests/app/spreadsheets/oak.xlsx")
        self.see("Ayşe Kaya\nJiří Dvořák", ".names li")
        choose("pupils.sheet", "Empty")
        self.see("no names", ".panel:not([hidden]) .error")
        choose("pupils.sheet", "Oak")
        choose("pupils.group", "Group")
        self.see("Ayşe Kaya Set 07", ".names li")
        self.shot("spreadsheet")

        (self.outside / "old.csv").write_text("Abizena;Izena\nDvořák;Jiří\n", "cp1250")
        take(self.outside / "old.csv")
        self.see("line 2 is not UTF-8", ".panel:not([hidden]) .error")
        choose("pupils.encoding", "windows-1250")
        self.see('the columns are 1 "Abizena"', ".panel:not([hidden]) .error")
        self.shot("columns")
        choose("pupils.name.0", "Izena")
        choose("pupils.name.1", "Abizena")
        self.settle("name: [Izena, Abizena]")
        self.assertEqual("Jiří Dvořák", self.words(".names li"))

    def test_a_book(self):
        self.visit()
        self.press("paperback")
        self.settle()
        self.type("title", "Tea: #1")
        self.press("sections.add")
        self.shot("kinds")
        self.press("kakuro")
        self.choose("sections.2.size", "6")
        self.press("sections.2.up")
        self.settle("kind: kakuro, size: 6}\n  - {id: b")
        self.shot("book")
        self.press("tab.Look")
        self.choose("theme", "modern")
        self.find(".panel:not([hidden]) [type=file]").send_keys(
            str(SOURCE / "books/pictures/logo.svg")
        )
        self.settle("logo: files/logo.svg")
        self.shot("look")
        for tab in ("Cover", "Print", "More", "YAML"):
            self.press("tab." + tab)
            self.find('[alt^="Cover"]')
            self.shot(tab.lower())
        self.assert_downloads_match_the_command_line("paperback.yaml", 3)

    def test_a_daily_which_is_then_published(self):
        self.visit()
        self.press("daily-pair")
        self.settle()
        self.press("tab.Days")
        self.type("skip_dates", "tue, wed, thu, fri, sat")
        self.type("page.height", "150mm")
        self.see("2 days")
        self.settle("150mm")
        self.shot("daily")
        self.find(".spot .grid").click()
        self.shot("redraw-a-series")
        self.all(".offers:not([hidden]) button")[1].click()
        self.settle("redraw: [")
        self.assertEqual([], list(self.folder.glob("*.archive")))
        self.assert_downloads_match_the_command_line("daily-pair.yaml", 6)
        self.press("publish")
        self.shot("publish")
        self.assertEqual([], list(self.folder.glob("daily-pair.archive/*.jsonl")))
        self.find('[aria-label="Publish these puzzles?"] .primary').click()
        self.see("Published", "dialog h2")
        self.assertEqual(2, len(list(self.folder.glob("daily-pair.archive/*.jsonl"))))
        self.see("2 days published")
        self.assertEqual([], self.all(".spot"))


class Editing(InThePage):
    def ids(self, name):
        self.press("make", "done")
        lines = (self.folder / f"out/{name}.puzzles.jsonl").read_text().splitlines()
        return [json.loads(line)["id"] for line in lines]

    def test_looks_keep_the_puzzles_and_a_click_draws_one_again(self):
        self.visit(SHEET.replace("seed: 1", "issues: 1..2"))
        self.settle()
        first, second = self.ids("spec-1"), self.ids("spec-2")
        self.press("tab.Look")
        self.choose("theme", "modern")
        self.settle("modern")
        self.find('[aria-label="Puzzle 2"]').click()
        self.shot("redraw")
        webdriver.ActionChains(self.browser).send_keys(Keys.ENTER).perform()
        self.settle("{issue: 1, redraw: [2]}")
        self.assertEqual([True, False], [a == b for a, b in zip(first, self.ids("spec-1"))])
        self.assertEqual(second, self.ids("spec-2"))

    def test_a_problem_stands_by_its_control_and_the_pages_stay(self):
        self.visit(SHEET.replace("size: 4", "difficulty: expert"))
        self.settle()
        pages = self.find(".sheet img")
        self.choose("sections.0.size", "4")
        self.see(
            "These settings offer kids", """[data-path='["sections",0,"difficulty"]'] .problem"""
        )
        self.assertTrue(pages.is_displayed())
        self.assertEqual(
            ["kids", "expert"],
            [
                each.get_attribute("value")
                for each in Select(self.control("sections.0.difficulty")).options
            ],
        )
        self.shot("problem")
        self.press("undo")
        self.settle("difficulty: expert, count: 2}")
        self.press("tab.YAML")
        self.type("yaml", "title: [")
        self.see("Line 1", ".yaml .problem")
        self.assertEqual(1, len(self.all(".sheet img")))

    def test_a_rare_key_comes_from_the_schema(self):
        self.visit(SHEET)
        self.press("tab.More")
        self.type("dpi", "150")
        self.choose("play.hints", "false")
        self.settle("dpi: 150\nplay: {hints: false}")
        self.assertEqual([], self.all('[name="max_pages"]'))

    def test_a_worksheet_can_put_names_in_its_html_file(self):
        self.visit(SHEET)
        self.press("tab.More")
        self.choose("play.names", "true")
        self.settle("play: {names: true}")

    def test_every_example_opens_without_a_change(self):
        shutil.copytree(SOURCE / "books", self.folder, dirs_exist_ok=True)
        self.start()
        for spec in self.folder.glob("*.yaml"):
            self.browser.get(f"{self.studio.address}#{spec.name}")
            until(lambda: self.browser.title.startswith(spec.name))
            self.assertEqual(spec.read_text(), self.yaml())

    def test_a_change_on_the_disk_is_noticed(self):
        spec = self.folder / "spec.yaml"
        self.visit(SHEET)
        self.settle()
        spec.write_text(SHEET + "title: Theirs\n")
        self.settle("Theirs")
        self.type("title", "Mine")
        spec.write_text(SHEET + "title: Theirs again\n")
        self.press("save", "mine")
        self.shot("conflict")
        self.assertIn("Theirs again", spec.read_text())
        self.find("dialog .primary").click()
        until(lambda: spec.read_text() == SHEET + "title: Mine\n")

    def test_a_reload_or_a_stopped_server_loses_nothing(self):
        self.visit(SHEET)
        self.type("title", "Typed")
        self.browser.refresh()
        self.settle("title: Typed")
        until(lambda: self.browser.execute_script("return localStorage.length;") == 0)
        self.studio.process.kill()
        self.visit()
        self.settle("title: Typed")
        self.studio.process.kill()
        self.studio.process.wait()
        self.type("subtitle", "Into the void")
        self.see("has stopped", ".banner:not([hidden])")
        self.shot("stopped")
        self.visit(port=self.studio.port)
        self.settle("title: Typed\nsubtitle: Into the void")
        self.assertEqual(SHEET, (self.folder / "spec.yaml").read_text())

    def test_long_work_shows_its_progress_and_can_be_cancelled(self):
        self.visit("seed: 1\nsections: [{kind: sudoku, size: 16, count: 3000}]")
        self.see("of 3000")
        self.shot("progress")
        self.press("cancel")
        self.see("Cancelled")

    def test_text_and_pictures_never_become_markup(self):
        markup = "<img src=x onerror=document.body.remove()>"
        picture = self.outside / "logo.svg"
        picture.write_text(
            (SOURCE / "books/pictures/logo.svg")
            .read_text()
            .replace("</svg>", "<script>top.document.body.remove()</script></svg>")
        )
        self.visit(
            f"template: worksheet\ntitle: {markup}\npupils: [{markup}]\nseed: 1\n"
            f"sections: [{{kind: sudoku, size: 4, title: {markup}}}]",
            markup + ".yaml",
        )
        self.press("tab.Look")
        self.find(".panel:not([hidden]) [type=file]").send_keys(str(picture))
        self.settle("logo.svg")
        self.press("make", "done", "tab.Print")
        self.press("tab.Puzzles")
        self.type("sections.0.count", markup)
        for place in (".names", ".card summary", ".problem", ".status"):
            self.see(markup, place)
        self.assertEqual([], self.all('img[src="x"], svg, body script'))


if __name__ == "__main__":
    main()
