"""The studio in a browser."""
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from chromium import main
from page import InThePage, needs_a_server, steadily
from running import SHEET, SOURCE, until

# No printer is at hand, so this notes the PDF whose frame is asked to print.
NOTE_PRINTING = """Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
  Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
    get() { return { print: () => { window.printed = this.title; } }; } });"""

# The next preflight asks for pages that the server does not have.
LOSE_A_PREVIEW = """const { fetch } = window;
  window.fetch = (address, asked) => {
    if (!address.endsWith("preflight")) return fetch(address, asked);
    Object.assign(window, { fetch, wasLost: true });
    return fetch(address, { ...asked, body: asked.body.replace('"view":"', '"view":"lost') });
  };"""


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
        until(lambda: len(self.all(".stage:has(img)")) == len(self.all(".stage")) == 13)
        self.shot("gallery")
        self.press("class-set")
        self.settle()
        self.choose("sections.0.size", "5")
        self.tick("sections.0.operations.multiply")
        self.settle("size: 5, operations: [add, subtract, multiply]")
        self.shot("worksheet")
        self.press("tab.Pupils")
        self.paste("pupils.0", "1. Ana\nKhan, Aaliyah\nBo")
        self.settle("pupils: [Ana, Aaliyah Khan, Bo]")
        self.give("pupils.load", SOURCE / "books/class-4b.csv")
        self.press("class.replace")
        self.see("30 pupils")
        self.shot("pupils")
        self.assert_downloads_match_the_command_line("class-set.yaml", 3)

    def test_a_class_list_that_needs_explaining(self):
        self.visit(SHEET)
        self.settle()
        self.press("tab.Pupils")

        self.give("pupils.load", SOURCE / "tests/app/spreadsheets/oak.xlsx")
        self.settle("{name: Ayşe Kaya, group: Set 07}")
        self.shot("spreadsheet")

        (self.outside / "old.csv").write_text("Abizena;Izena\nDvořák;Jiří\n", "cp1250")
        self.give("pupils.load", self.outside / "old.csv")
        self.see("Dvoøák Jiøí", '[name="source.windows-1252"]')
        self.see("Dvořák Jiří", '[name="source.windows-1250"]')
        self.shot("encodings")
        self.press("source.windows-1250", "columns.heading")
        self.assertEqual("Jiří Dvořák", self.words('[name="columns.2+1"]'))
        self.shot("columns")
        self.press("columns.2+1", "class.replace")
        self.see("1 pupil ")
        self.settle("- {name: Jiří Dvořák, group: Set 07}")
        self.assertEqual(["Set 07"], re.findall(r"name: ([^,]*), pupils", self.yaml()))
        self.assertEqual([], list(self.stored().glob("files/*")))

    def test_a_list_that_the_spec_names_is_put_right_with_a_button(self):
        (self.folder / "list.csv").write_text("Abizena;Izena\nKhan;Aaliyah\n")
        self.visit(SHEET + "pupils: list.csv\n")
        self.press("status.problem", "fix.0", "columns.heading", "columns.2+1")
        self.settle("pupils: [Aaliyah Khan]")

    def test_a_sheet_goes_to_the_printer_in_two_clicks(self):
        self.visit()
        self.press("times-tables")
        self.settle()
        self.browser.execute_script(NOTE_PRINTING)
        self.press("print")
        self.assertEqual("out/times-tables.pdf", self.printed())

    def printed(self):
        return until(lambda: self.browser.execute_script("return window.printed;"))

    def test_a_class_is_reused_and_a_joiner_is_printed_alone(self):
        (self.folder / "last-week.yaml").write_text(
            SHEET + "class: 4B\npupils: [Ana, Bo]\n"
            "groups: [{name: Sun, pupils: [Bo], difficulty: harder}]"
        )
        self.visit(SHEET)
        self.press("tab.Pupils", "pupils.reuse", "class.last-week.yaml")
        self.settle("class: 4B")
        self.assertIn("{name: Sun, difficulty: harder, pupils: []}", self.yaml())
        before = self.made("spec")
        self.type("pupils.2", "Cy")
        self.settle("pupils: [Ana, {name: Bo, group: Sun}, Cy]")
        self.browser.execute_script(NOTE_PRINTING)
        self.press("pupils.2.print")
        self.assertEqual("out/spec-only.pdf", self.printed())
        self.assertEqual("Cy · The sheets\nCy · The answer key", self.words("dialog strong"))
        self.assertEqual({"Cy"}, {record["pupil"] for record in self.records("spec-only")})
        self.press("done")
        self.assertLess({record["id"] for record in before}, set(self.ids("spec")))
        self.press("tab.Editions", "editions.add", "edition.large")
        self.settle("per_page: 1")
        self.browser.execute_script("window.printed = '';")
        self.press("tab.Pupils", "pupils.0.print")
        self.assertEqual("out/spec-large-print-only.pdf", self.printed())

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
        self.give("logo.file", SOURCE / "books/pictures/logo.svg")
        self.settle("logo: files/logo.svg")
        self.shot("look")
        for tab in ("Cover", "Print", "Volumes", "Editions", "More", "History", "YAML"):
            self.press("tab." + tab)
            self.find('[alt^="Cover"]')
            self.shot(tab.lower())
        self.assert_downloads_match_the_command_line("paperback.yaml", 3)

    def test_a_daily_which_is_then_published(self):
        self.visit()
        self.press("daily-pair")
        self.settle()
        self.press("tab.Calendar")
        self.tick(*("skip_dates." + day for day in ("tue", "wed", "thu", "fri", "sat")))
        self.shot("calendar")
        self.press("tab.Look")
        self.type("page.height", "150mm")
        self.see("2 days")
        self.settle("150mm")
        self.shot("daily")
        # A tile's grip lies at the middle of the block.
        chain = ActionChains(self.browser)
        chain.move_to_element_with_offset(self.find(".spot .grid"), -40, -40).click().perform()
        self.shot("redraw-a-series")
        self.click(".offers button:nth-child(2)")
        self.settle("redraw: [")
        self.assertEqual([], list(self.stored().glob("*.archive")))
        self.assert_downloads_match_the_command_line("daily-pair.yaml", 6)
        self.press("publish")
        self.shot("publish")
        self.assertEqual([], list(self.stored().glob("daily-pair.archive/*.jsonl")))
        self.press("yes")
        self.see("Published", "dialog h2")
        self.assertEqual(2, len(list(self.stored().glob("daily-pair.archive/*.jsonl"))))
        self.see("2 days published")


class Editing(InThePage):
    def test_looks_keep_the_puzzles_and_a_click_draws_one_again(self):
        self.visit(SHEET.replace("seed: 1", "issues: 1..2"))
        self.settle()
        first, second = self.ids("spec-1"), self.ids("spec-2")
        self.press("tab.Look")
        self.choose("theme", "modern")
        self.settle("modern")
        self.click('[aria-label="Puzzle 2"]')
        self.shot("redraw")
        self.keys(Keys.ENTER)
        self.settle(f"redraw: [{first[1]}]")
        self.assertEqual([True, False], [a == b for a, b in zip(first, self.ids("spec-1"))])
        self.assertEqual(second, self.ids("spec-2"))

    def test_a_problem_stands_by_its_control_and_the_pages_stay(self):
        self.visit(SHEET.replace("size: 4", "difficulty: expert"))
        self.settle()
        pages = self.find(".sheet img")
        self.choose("sections.0.size", "4")
        self.see(
            "They offer kids", """[data-path='["sections",0,"difficulty"]'] .problem"""
        )
        self.assertTrue(pages.is_displayed())
        self.assertEqual(["kids", "expert"], self.values('[name="sections.0.difficulty"] option'))
        self.shot("problem")
        self.press("fix.0")
        self.settle("difficulty: kids, count: 2, size: 4}")
        self.press("undo", "undo")
        self.settle("difficulty: expert, count: 2}")
        self.press("tab.YAML")
        self.type("yaml", "title: [")
        self.see("Line 1", ".yaml .problem")
        self.keys("\n\n")
        self.assertEqual("1\n2\n3", self.words(".numbers"))
        self.assertEqual(1, len(self.all(".sheet img")))

    def test_typing_goes_on_when_the_template_changes(self):
        self.visit(SHEET)
        self.press("tab.YAML")
        self.type("yaml", "title: A")
        self.control("tab.Cover")
        self.keys("B")
        self.assertEqual("title: AB", self.yaml())

    def test_a_rare_setting_is_found_by_its_words(self):
        self.visit(SHEET)
        self.press("tab.More")
        self.type("search", "png resolution")
        self.shot("search")
        self.press("found.dpi")
        self.keys("150")
        self.press("tab.More")
        self.type("search", "names")
        self.press("found.play.names")
        self.keys(" ")
        self.settle("dpi: 150\nplay: {names: true}")
        self.assertEqual([], self.all('[name="max_pages"]'))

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
        self.settle("Mine")
        self.write_elsewhere("spec.yaml", SHEET + "title: Theirs again\n")
        self.press("save")
        self.press("mine")
        self.shot("conflict")
        self.assertIn("Theirs again", (self.stored() / "spec.yaml").read_text())
        self.click("dialog .primary")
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
        self.see("of 3,000")
        self.shot("progress")
        self.press("cancel")
        self.see("Cancelled")

    def test_the_form_answers_during_long_work(self):
        self.visit("seed: 1\nsections: [{kind: sudoku, size: 16, count: 3000}]")
        self.see("of 3,000")
        self.type("sections.0.count", "2")
        self.settle("count: 2}")

    @needs_a_server
    def test_pages_that_are_lost_before_their_check_are_made_again(self):
        self.visit(SHEET)
        self.settle()
        self.browser.execute_script(LOSE_A_PREVIEW)
        self.choose("sections.0.size", "6")
        self.settle("size: 6")
        self.assertTrue(self.browser.execute_script("return window.wasLost;"))

    def test_fonts_and_pages_can_be_added(self):
        self.visit(SHEET + "pupils: [Ana, ليلى]\n")
        self.see("has no")
        self.press("status.problem")
        self.click(".problem .link")
        font = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
        self.give("fallback_fonts.file", font)
        self.settle("fallback_fonts: [files/DejaVuSans.ttf]")
        self.give("theme.fonts.all.file", font)
        self.settle("all: files/DejaVuSans.ttf")
        self.shot("fonts")
        self.press("tab.Puzzles", "sections.add_page")
        self.give("sections.1.insert.file", SOURCE / "tests/brought/files/ghostscript-gradient.pdf")
        self.settle("insert: files/ghostscript-gradient.pdf")

    def test_a_project_goes_out_and_comes_back_as_a_zip(self):
        (self.folder / "names.csv").write_text("Ana\nBo\n")
        (self.folder / "private.csv").write_text("Cy\n")
        self.visit(SHEET + "pupils: names.csv\n")
        self.press("make", "all")
        with zipfile.ZipFile(self.downloaded("spec.zip")) as all_files:
            self.assertLessEqual({"spec.pdf", "spec.project.zip"}, set(all_files.namelist()))
        self.press("done")
        self.from_menu("project")
        with zipfile.ZipFile(self.downloaded("spec.project.zip")) as project:
            tops = {name.split("/")[0] for name in project.namelist()}
        self.assertEqual({"spec.yaml", "names.csv", "spec.archive"}, tops)
        first = self.ids("spec")
        self.press("reseed", "yes")
        self.assertNotEqual(first, self.ids("spec"))
        self.open_zip(self.downloads / "spec.zip")
        self.see("both are kept", "dialog")
        self.shot("opened")
        self.press("ok")
        self.settle("seed: 1")
        self.assertEqual(first, self.ids("spec", "spec-2.project/out"))

    def open_zip(self, file):
        self.click(".brand")
        steadily(lambda: self.find(".gallery [type=file]").send_keys(str(file)))

    def open_own(self, name):
        self.click(".brand")
        self.click(f'.specs a[href="#{name}"]')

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

    def test_a_nonograms_first_picture_takes_the_place_of_the_count_and_level(self):
        picture = self.outside / "tee.svg"
        picture.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            '<path d="M0 0h100v30H65v70H35V30H0z"/></svg>'
        )
        self.visit("seed: 1\nsections: [{kind: nonogram, count: 6, difficulty: hard}]")
        self.settle()
        self.give("sections.0.pictures.file", picture)
        self.settle("tee.svg")
        self.assertNotRegex(self.yaml(), "count|difficulty")
        self.press("make", "done")
        self.assertEqual(["Tee"], [each["picture"] for each in self.records("spec")])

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
        self.give("logo.file", picture)
        self.settle("logo.svg")
        self.press("make", "done", "tab.Print")
        self.press("tab.Puzzles")
        self.type("sections.0.count", markup)
        for place in (".pills, .roll, .bar", ".card summary", ".problem", ".status"):
            self.see(markup, place)
        self.assertEqual([], self.all('img[src="x"], svg, body script'))


if __name__ == "__main__":
    main()
