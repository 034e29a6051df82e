"""Each kind's largest grid fits phones and a whiteboard. SHOTS names a folder for screenshots."""
import os

from chromium import main
from harness import Playing

LARGEST = {"calcudoku": 12, "sudoku": 16, "kakuro": 20, "killer": 9, "jigsaw": 9, "sudoku_x": 9,
           "hyper": 9, "samurai": 9, "futoshiki": 9, "skyscrapers": 7, "suguru": 12}
SCREENS = [(320, 568), (667, 331), (1920, 1080)] + ([(375, 553)] if "SHOTS" in os.environ else [])
HINTS = 60 if "SHOTS" in os.environ else 8

# Takes hints, types digits and moves about, and after each says what cannot be seen whole.
PLAY = """
const byId = (id) => document.getElementById(id);
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const isSeen = (node) => {
  const box = node.getBoundingClientRect();
  return [[box.left + 4, box.top + 4], [box.right - 4, box.bottom - 4]].every(
    (point) => node.contains(document.elementFromPoint(...point)));
};
const hidden = new Set();
const look = () => {
  const message = byId("message");
  const nodes = document.querySelectorAll("#digits button, #tools [aria-keyshortcuts], "
                                          + "[aria-selected=true], #message:not(:empty)");
  for (const node of nodes) if (!isSeen(node)) hidden.add(node.id || node.ariaLabel);
  if (message.scrollHeight > message.clientHeight + 1) hidden.add(message.textContent);
};
for (const [key, times] of [["ArrowDown", 20], ["ArrowRight", 20], ["1", 4], ["u", 4]]) {
  for (let i = 0; i < times; i++, look()) press(key);
}
// Longer than any hint has been.
document.body.classList.add("counting");
tell("Then row 1, column 2 would have only 3 left. ".repeat(14));
if (byId("message").scrollHeight > byId("message").clientHeight + 1) hidden.add("a long message");
let longest = "";
for (let i = 0; i < arguments[0] && !document.querySelector(".solved"); i++) {
  press("h");
  look();
  if (!isSeen(byId("hint")) || !byId("row-numbers").checkVisibility({ visibilityProperty: true }))
    hidden.add("the numbers of the rows");
  if (byId("message").textContent === arguments[1]) break;
  if (byId("message").textContent.length > longest.length) longest = byId("message").textContent;
  press("h");
}
return [[...hidden], longest];
"""


class Screens(Playing):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        sections = [f"{{kind: {kind}, size: {size}, difficulty: hard, count: 1}}"
                    for kind, size in LARGEST.items()]
        cls.records = cls.build("play", "title: The Largest Grids\nseed: 1\npage: {size: a3}\n"
                                        f"sections: [{', '.join(sections)}]")

    def test_keys_selection_and_the_whole_message_are_in_view(self):
        for width, height in SCREENS:
            self.resize(width, height)
            for index, kind in enumerate(LARGEST):
                with self.subTest(kind=kind, width=width):
                    self.open(index)
                    hidden, longest = self.browser.execute_script(PLAY, HINTS, "")
                    if "SHOTS" in os.environ:
                        self.open(index)
                        self.browser.execute_script(PLAY, HINTS, longest)
                        self.browser.save_screenshot(f"{os.environ['SHOTS']}/{width}-{kind}.png")
                    self.assertEqual([], hidden)

    def test_on_a_whiteboard_the_grid_fills_the_screen(self):
        self.resize(1920, 1080)
        self.open(3)
        self.assertGreater(self.find("#board").size["height"], 0.9 * 1080)


if __name__ == "__main__":
    main()
