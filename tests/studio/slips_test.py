"""The studio under the hands of people who slip, pause and reload."""
from contextlib import contextmanager

from selenium.webdriver.common.keys import Keys

from chromium import main
from page import InThePage, needs_a_server
from running import SHEET, until

BOOK = """title: Tea  # as on the cover
seed: 1
page:
  # The shop wants this.
  size: a5  # or larger
sections:
  - {title: Small, kind: sudoku, size: 4, count: 3}
  - {kind: sudoku, size: 6, count: 12}  # most of the book
"""
DAILY = "template: daily\nseed: 1\ndates: 2027-01-04\nsections: [{kind: sudoku, size: 4}]\n"
PAUSE = 1.2
# Gives what the page stores at that moment, before the server can answer.
TYPE_AT_ONCE = """const [field, value] = arguments;
  Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  return Object.entries(localStorage).find(([key]) => key.endsWith("/spec.yaml"));"""
HOLD_ANSWERS = """const { json } = Response.prototype;
  const held = new Promise((go) => { window.answerAgain = go; });
  Response.prototype.json = function () { return held.then(() => json.call(this)); };"""


class Slips(InThePage):
    def reload(self):
        self.browser.refresh()
        self.settle()

    def saved(self):
        self.press("save")
        self.see("Saved", ".saved")
        return (self.stored() / "spec.yaml").read_text()

    @contextmanager
    def before_any_answer(self):
        self.settle()
        self.browser.execute_script(HOLD_ANSWERS)
        yield
        self.browser.execute_script("answerAgain();")

    def draw_another(self, number):
        self.settle()
        self.click(f'[aria-label="Puzzle {number}"]')
        self.keys(Keys.ENTER)
        self.settle("redraw")

    def test_a_field_that_is_emptied_and_typed_again_changes_only_its_value(self):
        self.visit(BOOK)
        self.settle()
        self.rub_out("title")
        self.keys(PAUSE)
        self.assertNotIn("title: ", self.yaml().split("sections")[0])
        self.rub_out("sections.0.count")
        self.reload()
        self.press("title")
        self.keys("Cofd", Keys.BACKSPACE, "fee")
        self.press("sections.0.count")
        self.keys("5")
        self.settle("count: 5")
        self.assertEqual(BOOK.replace("Tea", "Coffee").replace("t: 3", "t: 5"), self.saved())

    def test_a_field_that_stays_empty_leaves_its_comment(self):
        self.visit(BOOK)
        self.rub_out("title")
        self.assertEqual(BOOK.replace("title: Tea  ", ""), self.saved())

    def test_two_tabs_lose_nothing(self):
        self.visit(BOOK)
        self.settle()
        first, second = self.second_tab()
        self.type("subtitle", "From the second")
        self.browser.switch_to.window(first)
        self.type("author", "From teh")
        self.keys(Keys.BACKSPACE * 2, "he first")
        self.settle("author: From the first")
        self.browser.switch_to.window(second)
        self.type("sections.0.count", "4")
        self.settle("count: 4")
        self.browser.switch_to.window(first)
        self.settle("subtitle: From the second")
        saved = self.saved()
        for words in ("subtitle: From the second", "author: From the first", "count: 4"):
            self.assertIn(words, saved)
        self.browser.switch_to.window(second)
        self.see("Saved", ".saved")
        self.reload()
        self.assertEqual(saved, self.yaml())

    def test_a_tab_that_sees_the_others_typing_late_does_not_undo_it(self):
        self.visit(BOOK)
        self.settle()
        first, second = self.second_tab()
        halfway = self.browser.execute_script(TYPE_AT_ONCE, self.control("subtitle"), "From th")
        self.type("subtitle", "From the second")
        self.settle("subtitle: From the second")
        self.browser.switch_to.window(first)
        self.browser.execute_script("localStorage.setItem(...arguments);", *halfway)
        self.type("author", "Me")
        self.settle("subtitle: From the second\nauthor: Me")

    @needs_a_server
    def test_what_a_closed_tab_had_not_sent_goes_on_in_another(self):
        self.visit(BOOK)
        self.settle()
        first, second = self.second_tab()
        self.browser.execute_script("window.fetch = () => new Promise(() => {});")
        self.type("subtitle", "Unsent")
        self.browser.get("about:blank")
        self.browser.switch_to.window(first)
        until(lambda: '"isStuck":true' in str(self.unsent()))
        self.type("author", "Me")
        self.settle("subtitle: Unsent\nauthor: Me")

    @needs_a_server
    def test_text_typed_over_another_tabs_is_kept_as_a_copy(self):
        self.visit(BOOK)
        self.press("tab.YAML")
        self.settle()
        self.browser.execute_script(
            "Object.defineProperty(document, 'hidden', { value: true });"
        )
        theirs = BOOK + "author: Theirs\n"
        stamp = self.studio.call("open", name="spec.yaml")["stamp"]
        self.studio.keep("spec.yaml", theirs, BOOK, stamp)
        self.type("yaml", SHEET)
        self.see("kept as “spec (other tab)”", ".banner")
        self.settle(SHEET)
        kept = self.studio.call("open", name="spec (other tab).yaml")
        self.assertEqual(theirs, kept["draft"]["text"])

    @needs_a_server
    def test_a_stopped_server_is_told_and_found_again(self):
        self.visit(BOOK)
        self.settle()
        self.see("Saved", ".saved")
        first, second = self.second_tab()
        self.studio.process.kill()
        self.studio.process.wait()
        self.type("subtitle", "Into the void")
        self.assertEqual("Not saved yet", self.words(".saved"))
        self.see("has stopped", ".banner:not([hidden])")
        self.shot("stopped")
        self.press("save")
        self.assertEqual("Not saved yet", self.words(".saved"))
        latest = self.unsent()
        self.browser.switch_to.window(first)
        until(lambda: self.unsent() == latest)
        self.type("author", "Me too")
        old = self.studio.address
        self.start(port=self.studio.port)
        self.assertNotEqual(old, self.studio.address)
        self.settle("subtitle: Into the void\nauthor: Me too")
        until(lambda: not self.all(".banner:not([hidden])"))
        self.reload()
        self.assertIn("subtitle: Into the void\nauthor: Me too", self.saved())

    def test_a_new_name_and_more_volumes_keep_the_puzzles(self):
        self.visit(BOOK + "imprint: {isbn: 978-0-306-40615-7}\n")
        ids = self.ids("spec")
        self.press("tab.Volumes", "volume.1.publish", "yes", "done")
        self.rub_out("name")
        self.keys("tea time", Keys.ENTER)
        until(lambda: self.browser.title.startswith("tea time.yaml"))
        self.press("tab.Puzzles")
        self.type("title", "Tea Time")
        self.type("sections.0.title", "Tiny")
        self.reload()
        self.assertEqual(ids, self.ids("tea time"))
        names = {file.name for file in self.stored().iterdir()}
        self.assertLessEqual({"tea time.yaml", "tea time.archive"}, names)
        self.press("tab.Volumes")
        self.type("issues", "2")
        self.settle("issue: 1, imprint: {isbn: 978-0-306-40615-7}")
        self.press("status.behind", "done")
        self.assertEqual(ids, [each["id"] for each in self.records("tea time-1")])
        pdfs = {file.name for file in (self.stored() / "out").glob("*.pdf")}
        self.assertEqual({"tea time-1.pdf", "tea time-2.pdf"}, pdfs)
        self.assertFalse({each["id"] for each in self.records("tea time-2")} & set(ids))
        self.assertEqual("Published\nMade", self.words(".card .state"))

    def test_a_new_heading_keeps_puzzles_that_were_never_made(self):
        self.visit(BOOK + "archive: false\n")
        ids = self.ids("spec")
        self.type("sections.0.title", "Tiny")
        self.unfold("Sudoku 6")
        self.type("sections.1.title", "Larger")
        self.settle("Larger")
        self.assertEqual(ids, self.ids("spec"))

    def test_a_replacement_follows_its_puzzle(self):
        self.visit(BOOK + "archive: false\n")
        before = self.ids("spec")
        self.draw_another(2)
        self.press("sections.0.down")
        self.reload()
        self.press("tab.Volumes")
        self.type("issues", "3")
        self.settle("1..3")
        after = self.ids("spec-1")
        self.assertEqual(before[3:] + before[:1] + before[2:3], after[:13] + after[14:])
        self.assertNotIn(after[13], before)
        self.rub_out("issues")
        self.assertEqual(after, self.ids("spec"))

    def test_the_offer_of_another_puzzle_stays_while_its_page_stays_the_same(self):
        self.visit(BOOK)
        self.settle()
        self.click('[aria-label="Puzzle 2"]')
        self.write_elsewhere("spec.yaml", BOOK + "# Nothing that shows.\n")
        self.settle("Nothing that shows")
        self.keys(Keys.ENTER)
        self.settle("redraw")

    def test_a_replacement_whose_puzzle_has_gone_stops_nothing(self):
        self.visit(BOOK)
        self.draw_another(2)
        self.choose("sections.0.size", "9")
        self.settle("size: 9")
        self.assertEqual(15, len(self.ids("spec")))
        self.assertNotIn("redraw", self.yaml())

    def test_a_number_of_volumes_or_weeks_is_how_many(self):
        self.visit(BOOK)
        self.press("tab.Volumes")
        for typed, stored in (("3", "1..3"), ("1-4", "1..4"), ("7 to 8", "7..8"), ("12", "1..12")):
            self.rub_out("issues")
            self.keys(typed[0], 0.3, typed[1:])
            self.settle(f"issues: {stored}\n")
        self.reload()
        self.press("tab.Volumes")
        self.assertEqual("12", self.value("issues"))
        self.press("volume.11.edit")
        self.type("subtitle", "Eleven")
        self.press("tab.Volumes", "issues")
        self.keys(Keys.END, Keys.BACKSPACE, PAUSE, "1")
        self.settle("issues: [1..11, {issue: 11, subtitle: Eleven}]")

        self.press("tab.YAML")
        self.type("yaml", SHEET)
        self.control("tab.Pupils")
        self.press("tab.Volumes")
        self.type("issues", "6")
        self.settle("issues: 1..6")
        weeks = [f"Week {number}" for number in range(1, 7)]
        self.assertEqual(weeks, self.words('[name="view.issue"] option').split("\n"))

    def test_the_cover_comes_back_with_its_settings(self):
        text = BOOK + "cover:\n  style: numeral  # it sells\n  badge: New\n"
        self.visit(text)
        self.press("tab.Cover", "cover")
        until(lambda: not self.all('[name="tab.cover"]'))
        self.saved()
        self.reload()
        self.press("tab.Cover", "cover")
        self.control("tab.cover")
        self.assertEqual("New", self.value("cover.badge"))
        self.assertEqual(text, self.saved())

    def test_each_control_shows_the_value_in_force(self):
        def ticked():
            return self.values('[name^="captions."]:checked')

        self.visit(BOOK + "theme: modern\ncover: true\n")
        self.settle()
        self.assertEqual(["number", "difficulty", "kind", "answer_page"], ticked())
        self.press("tab.Cover")
        self.assertEqual("band", self.value("cover.style"))
        self.press("tab.Look")
        self.tick("captions.kind")
        self.settle("captions: [number, difficulty, answer_page]")

        self.press("tab.YAML")
        self.type("yaml", SHEET.replace("sudoku, size: 4", "calcudoku"))
        self.control("tab.Pupils")
        self.press("tab.Puzzles")
        self.settle()
        self.assertEqual(["number"], ticked())
        for table, size in (("7", "4"), ("8", "5")):
            self.tick("sections.0.tables." + table)
            self.settle(table + "]")
            self.assertEqual(size, self.value("sections.0.size"))
            self.assertEqual("kids", self.value("sections.0.difficulty"))
            self.assertEqual({int(size)}, {each["size"] for each in self.made("spec")})

    def test_easier_and_harder_reach_the_right_children(self):
        def levels():
            return [(each["pupil"], each["difficulty"]) for each in self.made("spec")]

        (self.folder / "list.csv").write_text("Name,Group\nJack,Oak\nAna,Elm\nJack,Elm\nBo,Oak\n")
        self.visit(SHEET.replace("size: 4, count: 2", "count: 1") + "pupils: list.csv\n")
        self.settle()
        self.press("tab.Pupils", "groups.add_easier")
        self.settle("Easier")
        self.tick("groups.0.pupils.1", "groups.0.pupils.2", "groups.0.pupils.1")
        self.choose("pupils.3.group", "Harder")
        self.settle("{name: Bo, group: Harder}")
        self.reload()
        self.assertEqual(
            [("Jack", "medium"), ("Ana", "medium"), ("Jack", "easy"), ("Bo", "hard")], levels()
        )
        self.press("tab.Pupils")
        self.assertEqual(["", "Easier"], [self.value(f"pupils.{i}.group") for i in (0, 2)])
        self.shot("groups")
        self.press("pupils.3.remove")
        self.rub_out("pupils.0")
        self.keys(PAUSE, "Jack B")
        self.settle("Jack B")
        self.assertEqual([("Jack B", "medium"), ("Ana", "medium"), ("Jack", "easy")], levels())

    def test_quick_changes_to_the_class_do_not_undo_each_other(self):
        self.visit(SHEET + "pupils: [Al, Bo, Cy, Di]\ngroups: [{name: Sun, pupils: []}]\n")
        self.press("tab.Pupils")
        with self.before_any_answer():
            self.tick("groups.0.pupils.1")
            self.choose("pupils.2.group", "Sun")
            self.press("pupils.0.remove")
            self.tick("groups.0.pupils.2")
            self.type("groups.0.name", "Sky")
            self.type("pupils.3", "Ed")
        self.settle("Ed")
        self.assertEqual(
            [("Bo", "Sky"), ("Cy", "Sky"), ("Di", "Sky"), ("Ed", "")],
            [(self.value(f"pupils.{i}"), self.value(f"pupils.{i}.group")) for i in range(4)],
        )
        with self.before_any_answer():
            self.press("groups.0.remove", "pupils.3.remove")
        self.settle()
        self.assertEqual(SHEET + "pupils:\n  - Bo\n  - Cy\n  - Di\n", self.yaml())

    def test_a_quick_tick_keeps_the_operation_that_a_table_has_brought(self):
        self.visit(SHEET.replace("sudoku, size: 4", "calcudoku, operations: [add]"))
        with self.before_any_answer():
            self.tick("sections.0.tables.6", "sections.0.operations.subtract")
        self.settle("[add, subtract, multiply]")

    def test_two_days_get_their_levels_in_quick_succession(self):
        self.visit(DAILY.replace("size: 4", "difficulty: {mon..sun: easy}"))
        with self.before_any_answer():
            self.choose("sections.0.difficulty.mon", "medium")
            self.choose("sections.0.difficulty.tue", "hard")
        self.settle("tue: hard")
        self.assertIn("mon: medium", self.yaml())

    def test_two_replacements_are_taken_back_in_quick_succession(self):
        self.visit(BOOK + "redraw: [1, 2, 3]\n")
        self.press("tab.More")
        self.type("search", "replaced")
        self.press("found.redraw")
        with self.before_any_answer():
            self.press("redraw.0.remove", "redraw.0.remove")
        self.settle("redraw: [3]")

    def test_a_pasted_heading_is_no_pupil(self):
        self.visit(SHEET)
        self.press("tab.Pupils")
        self.paste("pupils.0", "Name\r\nAna Diaz\r\nBo Li\r\n")
        self.settle("pupils: [Ana Diaz, Bo Li]")
        self.paste("pupils.2", "Surname\tFirst name\nLi\tBo\nKhan\tAaliyah\n")
        self.settle("pupils: [Ana Diaz, Bo Li, Aaliyah Khan]")
        self.paste("pupils.3", "Class 4B\nCy\nDi\n")
        self.press("columns.1")
        self.settle("Aaliyah Khan, Cy, Di]")
        self.reload()
        self.see("5 pupils")

    def test_a_width_has_its_unit_beside_it(self):
        self.visit(DAILY)
        self.press("tab.Look", "page.width")
        self.keys("12", PAUSE, "9", Keys.BACKSPACE, "0")
        self.settle("page: {width: 120mm}")
        self.reload()
        self.press("tab.Look")
        self.choose("page.width.unit", "cm")
        self.settle("width: 12cm")
        self.type("page.width", "5")
        self.choose("page.width.unit", "in")
        self.settle("width: 5in")
        self.assertEqual("5", self.value("page.width"))


if __name__ == "__main__":
    main()
