"""The studio's controls and messages, held to the keys that the program declares."""
import re
import shutil

from chromium import main
from page import InThePage
from running import SOURCE, until

SECTIONS = """sections:
  - {kind: calcudoku, size: 4}
  - {kind: sudoku, size: 4, %s}
  - {from: ours.txt}
  - {kind: word_search, words: [cat, dog]}
  - {kind: maze, size: 6}
  - {kind: star_battle, size: 6}
  - {kind: binary, size: 6}
  - {kind: nonogram, size: 8}
"""
TILES = ["{text: Tea}", "{picture: logo.svg}", "{space: 2x2cm}"]
PAGED = "front_pages: [notes]\nissues: 1..3\neditions: {other: {}}\n" + SECTIONS % "count: 1" + (
    "  - {mix: [{kind: sudoku, size: 4}]}\n  - {insert: notes}\n  - {solutions: previous}\n"
    "  - {compose: [{kind: sudoku, size: 4}, %s, {solutions: previous}]}\n" % ", ".join(TILES)
)
# Each has one of every sort of list entry, and has switched on all that hides other keys.
SPECS = {
    "book": "cover: true\n" + PAGED + "  - {kind: sudoku, size: 4, dates: 2199-01-07}\n",
    "worksheet": "pupils: [Ana]\ngroups: [{name: A, pupils: []}]\n" + PAGED,
    "daily": "dates: 2199-01-07\neditions: {other: {}}\n"
    + SECTIONS % "specials: {2199-01-07: ours.txt}"
    + "".join(f"  - {tile}\n" for tile in TILES),
}
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

# The key of each control that has something to press or type in.
KEYS_IN_FORM = """return [...document.querySelectorAll("[data-key]")]
  .filter((node) => (node.closest("table") || node).querySelector("input, select, textarea, button")
    || node.dataset.key === "redraw")
  .map((node) => node.dataset.key);"""
# Gives each plain field another value, one at a time, and names those that the spec did not get.
# Sections have many keys in common, so each key is tried once at each depth.
TRY_EACH = """const done = arguments[0];
  const yaml = () => document.querySelector("[name=yaml]").value;
  const becomes = async (test) => {
    for (const end = Date.now() + 20000; !test() && Date.now() < end;)
      await new Promise((go) => setTimeout(go, 5));
    return test();
  };
  const inputs = () => [...document.querySelectorAll(
    ".field[data-key] > .line > [name]:not([type=file], [type=search], .unit), .switch > input")];
  (async () => {
    const [start, tried, failed] = [yaml(), [], []];
    const sorts = new Map(inputs().map((each) =>
      [each.closest("[data-key]").dataset.key + each.name.replace(/\\d+/g, ""), each.name]));
    for (const name of sorts.values()) {
      const input = inputs().find((each) => each.name === name);
      // An option that starts with a plus waits for more.
      const other = [...input.options || []]
        .find(({ value }) => /^[^+]/.test(value) && value !== input.value);
      if (input.type === "checkbox") input.checked = !input.checked;
      else input.value = other ? other.value : input.type === "date" ? "2199-01-01" : "7";
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
      const key = name.split(".").pop();
      const isWritten = await becomes(() => yaml() !== start && yaml().includes(key + ":"));
      (isWritten ? tried : failed).push(name);
      while (yaml() !== start) {
        const before = yaml();
        document.querySelector("[name=undo]").click();
        if (!await becomes(() => yaml() !== before)) return done([tried, ["undo of " + name]]);
      }
    }
    done([tried, failed]);
  })();"""

SUDOKU = "sections: [{kind: sudoku, size: 4, count: 2}]\n"
# Each of these can be reached through the controls, and has a button that mends it.
MENDED = [
    "sections: [{kind: calcudoku, size: 3, max_cage: 2, difficulty: hard}]",
    "sections: [{kind: calcudoku, size: 5, numbers: [2, 4, 6]}]",
    "sections: [{kind: sudoku, per_page: 40}]",
    "printer: kdp\npage: {size: 6x9in}\ncrop_marks: true\n" + SUDOKU,
    "printer: kdp\npage: {size: 6x9in, margins: 2mm}\n" + SUDOKU,
    "binding: hardcover\npage: {size: 6x9in}\n" + SUDOKU,
    "template: worksheet\nhints: true\nanswers: none\n" + SUDOKU,
    "template: worksheet\nstarter_digits: 9\n" + SUDOKU,
    "template: worksheet\ncover: true\n" + SUDOKU,
    "template: daily\npage: {width: 80mm, height: 30mm}\nsections: [{kind: sudoku}]",
    "editions: {big: {large_print: true}}\nsections: [{kind: sudoku, per_page: 12}]",
]


class Controls(InThePage):
    def declared(self, template):
        keys = self.studio.call("start")["catalogue"]["keys"]
        return {
            f"{key['parent']}.{key['name']}".lstrip(".")
            for key in keys
            if template in key["templates"] and key["type"] != "mapping"
        }

    def test_every_declared_key_has_a_control_that_sets_it(self):
        (self.folder / "ours.txt").write_text(PUZZLE)
        shutil.copy(SOURCE / "books/pictures/logo.svg", self.folder)
        self.browser.set_script_timeout(600)
        self.start()
        for template, keys in SPECS.items():
            text = f"template: {template}\nseed: 1\nfigures: true\n{keys}"
            (self.folder / f"{template}.yaml").write_text(text)
            self.browser.get(f"{self.studio.address}#{template}.yaml")
            until(lambda: self.yaml() == text)
            in_form = set(self.browser.execute_script(KEYS_IN_FORM))
            self.assertEqual(self.declared(template), in_form)
            tried, failed = self.browser.execute_async_script(TRY_EACH)
            self.assertEqual([], failed, template)
            self.assertGreater(len(tried), 60)

    def test_the_examples_open_with_every_volume_and_edition(self):
        shutil.copytree(SOURCE / "books", self.folder, dirs_exist_ok=True)
        self.start()
        for name, control in (
            ("series", "scope.edition"),
            ("term", "scope.issue"),
            ("syndicate", "scope.edition"),
        ):
            self.browser.get(f"{self.studio.address}#{name}.yaml")
            until(lambda: self.browser.title.startswith(name))
            for option in until(lambda: self.values(f'[name="{control}"] *')[1:4]):
                self.choose(control, option)
                self.find(".scope.narrowed")
            self.settle((self.folder / f"{name}.yaml").read_text())

    def test_a_message_names_no_key_and_its_button_mends_the_problem(self):
        self.start()
        for number, text in enumerate(MENDED):
            with self.subTest(text):
                (self.folder / f"{number}.yaml").write_text("seed: 1\n" + text)
                self.browser.get(f"{self.studio.address}#{number}.yaml")
                until(lambda: self.browser.title.startswith(f"{number}.yaml"))
                self.press("status.problem")
                words = self.words(".panel:not(.yaml) .problem, .general, .status")
                self.assertEqual([], re.findall(r"\w+_\w+|--\w+|[`{\[]|spec\b|true|false", words))
                self.press("fix.0")
                self.settle()

    def test_a_mistake_in_the_yaml_leads_to_its_line(self):
        self.visit("seed: 1\ntitel: Tea\n" + SUDOKU)
        self.see("Line 2 of this publication's file", ".general")
        self.assertNotIn("titel", self.words(".general, .status"))
        self.press("fix.line")
        self.see('Unknown key "titel"', ".yaml .problem")
        self.assertEqual(8, self.control("yaml").get_property("selectionStart"))


if __name__ == "__main__":
    main()
