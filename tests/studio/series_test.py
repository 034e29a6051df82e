"""Volumes, editions, copies, the archive and a daily's calendar, in the studio."""
import subprocess

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from chromium import main, resize
from page import InThePage
from running import until

BOOK = "title: Tea\nseed: 1\nsections: [{id: a, kind: sudoku, size: 6, count: 4}]\n"
# Far enough ahead that no day locks itself, whatever the date.
DAILY = "template: daily\nseed: 1\ndates: 2199-01-07..2199-01-13\nfirst_number: 1\n" + (
    "sections: [{id: a, kind: sudoku, size: 6}]\n"
)
SPECIAL = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


class Books(InThePage):
    def test_a_volume_and_an_edition_have_changes_of_their_own(self):
        self.visit(BOOK + "issues: 1..2\nprinter: kdp\npage: {size: 6x9in}\n")
        self.press("tab.Volumes", "volume.2.edit")
        self.choose("sections.0.difficulty", "easy")
        self.settle("{issue: 2, sections: {a: {difficulty: easy}}}")
        self.shot("one-volume")
        self.press("tab.Editions", "editions.add", "edition.translation")
        self.choose("language", "de")
        self.press("tab.Puzzles")
        self.type("sections.0.title", "Klein")
        self.settle("language: de, sections: {a: {title: Klein}}")
        self.assertEqual([], self.all('[name="sections.0.count"], [name="sections.add"]'))
        self.press("tab.Volumes")
        self.type("isbn.2.translation", "978-0-306-40615-7")
        self.settle("editions: {translation: {imprint: {isbn: 978-0-306-40615-7}}}")
        self.shot("volumes")
        german = self.made("spec-2-translation")
        self.assertEqual({("Klein", "easy")}, {(it["section"], it["difficulty"]) for it in german})
        self.assertEqual([it["id"] for it in self.records("spec-2")], [it["id"] for it in german])
        self.assertEqual({"medium"}, {it["difficulty"] for it in self.records("spec-1")})
        self.press("tab.Puzzles", "sections.0.title.reset")
        self.settle("translation: {imprint: {isbn: \"\"}, language: de}")

    def test_a_copy_has_the_same_puzzles_or_new_ones(self):
        self.visit(BOOK + "imprint: {isbn: 978-0-306-40615-7}\n")
        ids = self.ids("spec")
        for name, choice in (("same", "copy.same"), ("other", "copy.new")):
            self.from_menu("copy")
            self.type("copy.name", name)
            self.shot("copy")
            self.press(choice)
            until(lambda: f"{name}.yaml" in self.browser.title)
            self.settle()
            self.assertNotIn("isbn", self.yaml())
            self.assertEqual(4 if name == "same" else 0, len(set(ids) & set(self.ids(name))))

    def test_one_volume_is_locked_and_the_others_can_change(self):
        self.visit(BOOK + "issues: 1..2\n")
        self.press("make", "publish", "publish.1", "yes", "done")
        first = [record["id"] for record in self.records("spec-1")]
        self.type("sections.0.count", "5")
        self.see("Volume 1 is published, and this change would give it other puzzles")
        self.shot("locked")
        self.press("fix.0", "tab.Volumes", "volume.2.edit")
        self.type("sections.0.count", "5")
        self.settle("{a: {count: 5}}")
        self.assertEqual((5, first), (len(self.ids("spec-2")), self.ids("spec-1")))
        self.press("tab.Volumes", "volume.1.unlock", "yes")
        self.control("volume.1.publish")
        self.press("volume.1.edit")
        self.type("sections.0.count", "6")
        self.settle("{a: {count: 6}}")
        self.assertLess(set(first), set(self.ids("spec-1")))

    def test_a_change_can_spare_what_is_published(self):
        self.visit(BOOK + "issues: 1..3\n")
        self.press("tab.Volumes", "volume.2.edit", "tab.Volumes", "volume.1.publish", "yes")
        self.see("Volume 1 · The inside pages", "dialog")
        first = self.records("spec-1")
        self.press("done", "tab.Puzzles")
        self.assertEqual("", self.value("scope.issue"))
        self.type("sections.0.count", "1,000")
        self.see("Volume 1 is published")
        self.assertIn("count: 1000", self.yaml())
        self.type("sections.0.count", "6")
        self.press("fix.1")
        self.settle("{issue: 1, sections:")
        self.assertEqual((first, 6), (self.made("spec-1"), len(self.records("spec-3"))))
        self.see("Differs in Volume 1", ".own")
        self.choose("view.issue", "3")
        self.type("sections.0.count", "7")
        self.settle("count: 7")
        self.press("tab.Volumes", "volume.2.publish", "yes", "done", "tab.Puzzles")
        self.choose("view.issue", "3")
        self.type("sections.0.count", "8")
        self.see("Volume 2 is published")

    def test_an_edition_can_go_without_what_the_book_has(self):
        self.visit(BOOK + "subtitle: Quiet\neditions: {plain: {}}\n")
        self.press("tab.Editions", "editions.plain.edit", "tab.Puzzles")
        self.rub_out("subtitle")
        self.press("tab.Look", "tab.Puzzles")
        self.settle('subtitle: ""')
        self.assertEqual("", self.value("subtitle"))
        self.press("subtitle.reset")
        until(lambda: self.value("subtitle") == "Quiet")

    def test_a_term_goes_on_while_its_class_changes(self):
        self.visit(
            "template: worksheet\nseed: 1\nissues: 1..2\npupils: [Ana, Ben]\n"
            "sections: [{kind: calcudoku, count: 1, operations: [add]}, {kind: sudoku, count: 1}]"
        )
        self.tick("sections.0.tables.6")
        self.settle("[add, multiply]")
        self.press("make", "publish", "publish.1", "yes", "done", "tab.Pupils")
        first = self.records("spec-1")
        self.control("pupils.unlock")
        self.choose("pupils.1.group", "Easier")
        self.see("Week 1 is published")
        self.press("status.problem", "fix.1")
        self.settle("groups: []")
        self.press("make")
        self.see("other answers: Ben", "dialog .warning")
        self.see("All weeks · The sheets", "dialog")
        self.assertEqual([it["id"] for it in first], [it["id"] for it in self.records("spec-1")])
        self.press("done", "tab.Pupils", "pupils.0.remove", "make")
        self.see("now only in the history: Ana", "dialog .warning")
        self.press("done", "groups.0.own")
        self.assertEqual("1", self.value("groups.0.sections.0.count"))

    def test_another_kind_keeps_the_size_and_the_level(self):
        self.visit("seed: 1\nsections: [{kind: calcudoku, size: 4, difficulty: kids}]\n")
        self.press("sections.0.kind", "futoshiki")
        self.settle("{kind: futoshiki, size: 4, difficulty: kids}")
        self.choose("sections.0.difficulty", "easy")
        self.press("sections.0.kind", "sudoku")
        self.settle("{kind: sudoku, difficulty: easy}")

    def test_large_print_does_not_keep_a_crowded_page(self):
        self.visit(BOOK.replace("count: 4", "count: 4, per_page: 12"))
        self.press("tab.Editions", "editions.add", "edition.large")
        self.settle('sections: {a: {per_page: 1}}')

    def test_a_hardcover_can_have_a_printable_edition(self):
        book = BOOK.replace("count: 4", "count: 80, per_page: 1")
        self.visit(book + "printer: kdp\nbinding: hardcover\npage: {size: 6x9in}\n")
        self.press("tab.Editions", "editions.add", "edition.printable")
        self.settle("binding: paperback")

    def test_a_folded_card_says_what_it_holds(self):
        self.visit(
            "template: worksheet\nseed: 1\nsections: [{kind: sudoku, size: 6, count: 2}]\n"
            "groups: [{name: Sun, pupils: [Al]}, {name: Moon, pupils: [Bo], difficulty: harder}]\n"
        )
        self.settle()
        self.see("· 2 puzzles", "summary")
        self.see("Sun · 1 pupil · As the class", "summary")
        self.see("Moon · 1 pupil · Harder", "summary")
        self.assertEqual([], self.all('[data-problem]:not([data-problem=""])'))
        self.press("tab.Pupils")
        self.unfold("Moon")
        self.press("groups.1.name")
        self.see("Bo", ".viewer option:checked")

    def test_typed_lines_stay_lines_and_wrapped_ones_stay_joined(self):
        self.visit(BOOK + "cover:\n  back_text: |\n    Wrapped in\n    the spec\n")
        self.press("tab.Cover", "cover.back_text")
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(Keys.END).key_up(
            Keys.CONTROL
        ).perform()
        self.keys("Typed\nby hand\n• One\n• Two")
        self.settle("- Two")
        self.made("spec")
        text = subprocess.check_output(
            ["pdftotext", "-raw", self.stored() / "out/spec-cover.pdf", "-"], text=True
        )
        self.assertIn("Wrapped in the spec\nTyped\nby hand\n• One\n• Two\n", text)
        self.type("cover.back_text", "First\nand then \u2603")
        self.see("Delete it", '[data-key="cover.back_text"] .problem')

    def test_the_history_goes_back(self):
        self.visit(BOOK)
        first = self.ids("spec")
        self.press("reseed", "yes", "tab.Look")
        self.choose("theme", "modern")
        second = self.ids("spec")
        self.press("tab.History")
        self.shot("history")
        self.press("version.1", "yes", "done")
        self.assertEqual(first, self.ids("spec"))
        self.assertIn("theme: modern", self.yaml())
        self.press("tab.Puzzles")
        self.choose("sections.0.size", "9")
        self.assertFalse(set(first + second) & set(self.ids("spec")))
        self.press("tab.History", "version.2", "yes", "done")
        self.settle("size: 6")
        self.assertEqual(second, self.ids("spec"))

    def test_a_mix_and_a_phrase(self):
        self.visit(BOOK)
        self.press("sections.add_mix", "sections.1.mix.add", "kakuro")
        self.choose("sections.1.mix.2.size", "6")
        self.settle("{kind: kakuro, size: 6}]")
        self.shot("mix")
        self.press("tab.More")
        self.unfold("Words on")
        self.type("phrases", "calcudoku")
        self.type("phrases.calcudoku.name", "Rekendoku")
        self.settle("phrases: {calcudoku.name: Rekendoku}")
        self.shot("phrases")
        kinds = [record["kind"] for record in self.made("spec")]
        self.assertEqual(["sudoku", "calcudoku", "kakuro"], kinds[4:7])

    def test_thumbnails_and_a_phone(self):
        self.visit(BOOK)
        self.find('[name="thumbnail.2"] img')
        self.press("thumbnail.0")
        self.find('[alt^="Pages: 1 of"]')
        self.addCleanup(resize, self.browser, 1280, 720)
        resize(self.browser, 360, 640)
        for side in ("form", "pages"):
            self.press("side." + side)
            self.shot("phone-" + side)
        self.press("side.form")
        for tab in self.all('.form [role="tab"]'):
            tab.click()
            widths = self.browser.execute_script(
                "return [document.documentElement, document.querySelector('.panel:not([hidden])')]"
                ".map((each) => each.scrollWidth);"
            )
            self.assertLessEqual(max(widths), 360, tab.text)
        self.press("make", "done")

    def test_the_studio_speaks_other_languages(self):
        self.visit()
        self.choose("studio.language", "de")
        until(lambda: self.all("html[lang=de] .example"))
        self.press("daily-column", "tab.Look")
        until(lambda: "language: de" in self.yaml())
        self.type("page.height", "20")
        self.see("Höhe", ".problem button")
        self.shot("german")
        self.assertNotRegex(self.words(".problem, .status, label, button"), r"\b(the|and|is)\b")


class Days(InThePage):
    def day(self, number):
        """Its puzzle's id and number, and the id of the puzzle whose solution it shows."""
        (record,) = self.records(f"spec-2199-01-{number:02}")
        return record["id"], record["running_number"], record.get("previous", {}).get("id")

    def test_a_desks_fortnight(self):
        self.visit(DAILY)
        self.press("tab.Calendar", "dates.publish", "yes", "done", "dates.next")
        self.settle("dates: 2199-01-14..2199-01-20")
        self.press("day.2199-01-15", "day.holiday")
        self.settle("skip_dates: [2199-01-15]")
        self.press("day.2199-01-14", "day.publish", "yes", "done", "make", "done")
        self.assertEqual((8, self.day(13)[0]), self.day(14)[1:])
        self.assertEqual((9, self.day(14)[0]), self.day(16)[1:])
        self.shot("fortnight")
        self.assertTrue(self.all('[name="captions.number"]:checked'))
        self.assertEqual(8, len(self.all('.calendar [aria-label$="Published"]')))

        old, kept = self.day(12), self.day(13)
        self.press("day.2199-01-12", "day.replace", "yes")
        self.see("spec-2199-01-13.pdf", "dialog .warning")
        self.press("done")
        self.assertNotEqual(old[0], self.day(12)[0])
        self.assertEqual((*kept[:2], self.day(12)[0]), self.day(13))

        self.press("day.2199-01-13", "day.withdraw", "yes")
        self.see("call back any that you have sent: spec-2199-01-13.pdf", "dialog")
        self.press("done")
        self.find('.calendar [aria-label$="Withdrawn"]')
        self.assertFalse((self.stored() / "out/spec-2199-01-13.pdf").exists())
        self.assertEqual(self.day(12)[0], self.day(14)[2])

    def test_the_folder_follows_a_new_look_and_new_names(self):
        self.visit(DAILY.replace("01-13", "01-08"))
        self.press("make", "done")
        self.type("credit", "The Post")
        self.press("status.behind")
        self.see("send again any that you have sent: spec-2199-01-07.pdf, spec-2199", "dialog")
        self.press("done", "tab.Print")
        self.type("file_names", "POST_{dd}{mm}")
        self.press("status.behind", "done")
        days = {file.name for file in (self.stored() / "out").glob("*0[178].pdf")}
        self.assertEqual({"POST_0701.pdf", "POST_0801.pdf"}, days)

    def test_a_week_without_a_sunday_can_reach_its_hardest_level(self):
        self.visit(DAILY.replace("size: 6", "difficulty: easy..expert") + "skip_dates: [sun]\n")
        self.press("sections.0.difficulty.spread")
        self.settle("days:")
        self.assertEqual("expert", self.made("spec-2199-01-12")[0]["difficulty"])

    def test_a_special_and_a_second_paper(self):
        (self.outside / "ours.txt").write_text(SPECIAL)
        self.visit(DAILY)
        self.give("sections.0.specials.file", self.outside / "ours.txt")
        self.control("special.date")
        self.keys(Keys.ENTER)
        self.type("sections.0.specials.2199-01-07.title", "Our Own")
        self.settle("{from: files/ours.txt, title: Our Own}")
        self.press("tab.Editions", "editions.add")
        self.type("edition.name", "north\n")
        self.type("page.width", "90")
        self.settle("north: {page: {width: 90mm}}")
        self.assertEqual("Our Own", self.made("spec-north-2199-01-07")[0]["title"])


if __name__ == "__main__":
    main()
