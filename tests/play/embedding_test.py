"""A page in a frame on a paper's own site."""
import re

from chromium import main
from daily_test import SPEC, ADaily
from harness import HERE

ARTICLE = """<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">
<h1>The Gazette</h1><div style="max-width: 900px">%s</div><p>More news</p>"""
HEIGHT = "return Math.ceil(document.body.getBoundingClientRect().height)"


class Embedding(ADaily):
    def setUp(self):
        self.build_days(SPEC.replace("size: 4", "size: 9"), "daily")
        self.set_clock("2027-01-06T12:00")
        self.address = self.serve(self.site)
        self.resize(390, 760)

    def code_for(self, page):
        self.browser.get(f"{self.address}{page}#embed")
        return self.find("textarea").get_property("value")

    def paste(self, code):
        """The article is on another site."""
        (self.folder / "article.html").write_text(ARTICLE % code)
        self.browser.get(self.serve(self.folder) + "article.html")

    def enter_frames(self, depth):
        self.browser.switch_to.default_content()
        for _ in range(depth):
            self.until_shown("iframe")
            self.browser.switch_to.frame(self.find("iframe"))

    def settled_height(self, depth=1):
        """Once each frame is as high as what it holds."""
        def heights():
            self.enter_frames(0)
            found = []
            for _ in range(depth):
                self.until_shown("iframe")
                found.append(self.find("iframe").rect["height"])
                self.browser.switch_to.frame(self.find("iframe"))
                found.append(self.browser.execute_script(HEIGHT))
            return found

        self.until(lambda: (found := heights())[::2] == found[1::2])
        return heights()[0]

    def test_the_frame_follows_the_page_as_it_grows_and_shrinks(self):
        self.paste(self.code_for("daily-2027-01-05.html"))
        narrow = self.settled_height()
        self.assertGreater(self.find("#board").rect["width"], 300)
        button = self.find("#undo").rect
        self.finish_by_hints()
        self.browser.execute_script("document.getElementById('share').click()")
        self.until(lambda: self.settled_height() > narrow + 30)
        self.assertEqual(button, self.find("#undo").rect)
        self.assertIn("daily-2027-01-05.html", self.message())
        self.type_in_frame("r")
        self.until(lambda: self.settled_height() == narrow)
        self.enter_frames(0)
        self.resize(1200, 800)
        self.until(lambda: self.settled_height() != narrow)
        board = self.find("#board").rect
        self.assertLess(board["x"] + board["width"], self.find("#hint").rect["x"])

    def type_in_frame(self, key):
        self.browser.execute_script(
            "document.dispatchEvent(new KeyboardEvent('keydown', { key: arguments[0] }))", key)

    def test_the_index_follows_todays_page_and_its_calendar(self):
        self.paste(self.code_for("daily.index.html"))
        closed = self.settled_height(2)
        self.assertIn("6 January", self.find("h1").text)
        self.enter_frames(1)
        self.browser.execute_script("document.querySelector('summary').click()")
        self.until(lambda: self.settled_height() < closed / 2)
        self.enter_frames(1)
        self.browser.execute_script("setTimeout(() => document.querySelector('#months a').click())")
        self.until(lambda: self.settled_height() > closed / 2)
        self.assertIn("4 January", self.find("h1").text)

    def test_the_manuals_code_is_the_pages_own(self):
        manual = re.search("```html\n(.*?)\n```", (HERE / "../../docs/play.md").read_text(), re.S)
        self.assertEqual(*(re.sub('(src|title)="[^"]*"', "", code)
                           for code in (manual[1], self.code_for("daily.index.html"))))

    def test_a_title_stays_text_in_the_code(self):
        self.paste(self.code_for("daily.index.html"))
        self.assertEqual(["h1", "div", "script", "iframe", "p"],
                         [each.tag_name.lower() for each in self.all("body *")])

    def test_the_clock_waits_for_the_reader(self):
        self.paste(self.code_for("daily-2027-01-05.html"))
        self.settled_height()
        self.browser.execute_async_script("setTimeout(arguments[0], 2200)")
        self.assertEqual("0:00", self.find("#timer").text)
        self.type_in_frame("c")
        self.until(lambda: self.find("#timer").text != "0:00")


if __name__ == "__main__":
    main()
