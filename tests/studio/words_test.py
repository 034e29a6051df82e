"""Word searches and mazes in the studio."""
from chromium import main
from page import InThePage
from running import SOURCE

SHEET = "template: worksheet\nseed: 1\nsections:\n  - {kind: %s, count: 1}\n"


class Words(InThePage):
    def test_typed_words_with_a_title_become_the_puzzle_and_are_there_after_a_reload(self):
        self.visit(SHEET % "word_search")
        self.settle()
        self.choose("sections.0.words", "+own")
        self.type("sections.0.words.own", "# Pets\ncat\nguinea pig\nyes")
        self.settle("yes")
        [record] = self.made("spec")
        self.assertEqual(("Pets", ["CAT", "GUINEAPIG", "YES"]), (record["theme"], record["words"]))
        self.browser.refresh()
        self.settle()
        self.assertEqual("# Pets\ncat\nguinea pig\nyes", self.value("sections.0.words.own"))

    def test_a_list_that_does_not_fit_has_a_button_for_the_size_that_does(self):
        self.visit(SHEET % "word_search, size: 8, words: [hippopotamus, cat]")
        self.press("status.problem", "fix.0")
        self.settle("size: 12")
        self.assertEqual("hippopotamus\ncat", self.value("sections.0.words.own"))

    def test_a_built_in_list_or_a_file_is_chosen(self):
        self.visit(SHEET % "word_search")
        self.choose("sections.0.words", "farm")
        self.settle("words: farm")
        self.assertEqual("On the Farm", self.made("spec")[0]["theme"])
        (self.outside / "term.csv").write_text("Food\ntea\nsoup\n")
        self.choose("sections.0.words", "+file")
        self.give("sections.0.words.file", self.outside / "term.csv")
        self.settle("term.csv")
        self.assertEqual(["TEA", "SOUP"], self.made("spec")[0]["words"])

    def test_a_maze_gets_a_shape_and_pictures(self):
        self.visit(SHEET % "sudoku")
        self.press("sections.0.kind", "maze")
        self.settle("kind: maze")
        self.choose("sections.0.shape", "heart")
        self.settle("shape: heart")
        self.choose("sections.0.start", "bee")
        self.settle("start: bee")
        self.give("sections.0.end.file", SOURCE / "books/pictures/logo.svg")
        self.settle("logo.svg")
        self.assertEqual("maze", self.made("spec")[0]["kind"])


if __name__ == "__main__":
    main()
