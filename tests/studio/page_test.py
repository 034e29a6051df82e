"""The studio in a browser."""
import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from chromium import main
from page import InThePage, needs_a_server
from running import SHEET, SOURCE, until


class FromTheGallery(InThePage):
    @needs_a_server
    def test_the_file_that_the_browser_is_started_with_leads_there(self):
        self.browser.get(Path(self.start_on_a_desktop(self.outside)).as_uri())
        self.addresses.append(self.studio.address)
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
        self.assertEqual([], list(self.stored().glob("*.archive")))
        self.assert_downloads_match_the_command_line("daily-pair.yaml", 6)
        self.press("publish")
        self.shot("publish")
        self.assertEqual([], list(self.stored().glob("daily-pair.archive/*.jsonl")))
        self.find('[aria-label="Publish these puzzles?"] .primary').click()
        self.see("Published", "dialog h2")
        self.assertEqual(2, len(list(self.stored().glob("daily-pair.archive/*.jsonl"))))
        self.see("2 days published")
        self.assertEqual([], self.all(".spot"))


class Editing(InThePage):
    def ids(self, name, folder="out"):
        self.press("make", "done")
        lines = (self.stored() / f"{folder}/{name}.puzzles.jsonl").read_text().splitlines()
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

    def test_typing_goes_on_when_the_template_changes(self):
        self.visit(SHEET)
        self.press("tab.YAML")
        self.type("yaml", "title: A")
        self.control("tab.Cover")
        webdriver.ActionChains(self.browser).send_keys("B").perform()
        self.assertEqual("title: AB", self.yaml())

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
        self.visit(SHEET)
        self.settle()
        self.write_elsewhere("spec.yaml", SHEET + "title: Theirs\n")
        self.settle("Theirs")
        self.type("title", "Mine")
        self.write_elsewhere("spec.yaml", SHEET + "title: Theirs again\n")
        self.press("save", "mine")
        self.shot("conflict")
        self.assertIn("Theirs again", (self.stored() / "spec.yaml").read_text())
        self.find("dialog .primary").click()
        until(lambda: (self.stored() / "spec.yaml").read_text() == SHEET + "title: Mine\n")

    def test_a_reload_loses_nothing(self):
        self.visit(SHEET)
        self.type("title", "Typed")
        self.browser.refresh()
        self.settle("title: Typed")

    @needs_a_server
    def test_a_stopped_server_loses_nothing(self):
        self.visit(SHEET)
        self.type("title", "Typed")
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

    def test_the_form_answers_during_long_work(self):
        self.visit("seed: 1\nsections: [{kind: sudoku, size: 16, count: 3000}]")
        self.see("of 3000")
        self.type("sections.0.count", "2")
        self.settle("count: 2}")

    def test_fonts_and_any_other_file_can_be_added(self):
        self.visit(SHEET + "pupils: [Ana, ليلى]\n")
        self.see("has no")
        self.press("tab.Look")
        font = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
        self.find("""[data-path='["fallback_fonts"]'] [type=file]""").send_keys(font)
        self.settle("fallback_fonts: [files/DejaVuSans.ttf]")
        self.press("theme.own")
        self.find("""[data-path='["theme","fonts","all"]'] [type=file]""").send_keys(font)
        self.settle("all: files/DejaVuSans.ttf")
        self.shot("fonts")
        self.press("tab.More")
        page = SOURCE / "tests/brought/files/ghostscript-gradient.pdf"
        self.find(".panel:not([hidden]) [type=file]").send_keys(str(page))
        self.see("Name it as files/ghostscript-gradient.pdf", ".panel")
        self.press("tab.YAML")
        self.type("yaml", "sections: [{insert: files/ghostscript-gradient.pdf}, {kind: sudoku}]")
        self.settle("insert")

    def test_a_project_goes_out_and_comes_back_as_a_zip(self):
        (self.folder / "names.csv").write_text("Ana\nBo\n")
        (self.folder / "private.csv").write_text("Cy\n")
        self.visit(SHEET + "pupils: names.csv\n")
        self.press("make", "all")
        with zipfile.ZipFile(self.downloaded("spec.zip")) as all_files:
            self.assertLessEqual({"spec.pdf", "spec.project.zip"}, set(all_files.namelist()))
        self.press("done", "project")
        with zipfile.ZipFile(self.downloaded("spec.project.zip")) as project:
            tops = {name.split("/")[0] for name in project.namelist()}
        self.assertEqual({"spec.yaml", "names.csv", "spec.archive"}, tops)
        first = self.ids("spec")
        self.type("seed", "2")
        self.assertNotEqual(first, self.ids("spec"))
        self.open_zip(self.downloads / "spec.zip")
        self.see("both are kept", "dialog")
        self.shot("opened")
        self.press("ok")
        self.settle("seed: 1")
        self.assertEqual(first, self.ids("spec", "spec-2.project/out"))

    def open_zip(self, file):
        self.find(".brand").click()
        self.find(".gallery [type=file]").send_keys(str(file))

    def open_own(self, name):
        self.find(".brand").click()
        self.find(f'.specs a[href="#{name}"]').click()

    def test_a_zip_does_not_take_the_place_of_a_book_that_was_never_saved(self):
        with zipfile.ZipFile(self.outside / "theirs.zip", "w") as theirs:
            theirs.writestr("class-set.yaml", SHEET + "title: Theirs\n")
        self.visit()
        self.press("class-set")
        self.type("title", "Mine")
        self.settle("title: Mine")
        self.open_zip(self.outside / "theirs.zip")
        self.see("is now in class-set-before.yaml", "dialog")
        self.press("ok")
        self.settle("title: Theirs")
        self.open_own("class-set-before.yaml")
        self.settle("title: Mine")

    def test_unsaved_changes_stay_with_the_spec_that_a_later_zip_sets_aside(self):
        self.visit(SHEET)
        self.press("make", "done")
        later = shutil.copytree(self.stored(), self.outside / "later")
        (later / "spec.yaml").write_text(SHEET.replace("count: 2", "count: 3"))
        for words in (["spec.yaml"], ["pack", "spec.yaml"]):
            subprocess.run(
                [os.environ["BOOKGEN"], *words], cwd=later, check=True, capture_output=True
            )
        self.type("title", "Mine")
        self.settle("title: Mine")
        self.open_zip(later / "out/spec.project.zip")
        self.press("ok")
        self.settle("count: 3")
        self.see("Saved", "header")
        self.open_own("spec-before.yaml")
        self.settle("title: Mine")
        self.press("save")
        self.see("Saved", "header")
        self.assertEqual(
            SHEET.replace("sections", "title: Mine\nsections"),
            (self.stored() / "spec-before.yaml").read_text(),
        )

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
