"""The site and the single file make a worksheet in each browser."""
import base64
import os
from pathlib import Path

from chromium import main, start_browser
from other_browsers import start_other_browser
from page import InThePage
from running import SOURCE, until

# Notes what is downloaded, and each request that the page's policy blocks.
WATCH = """window.saved = [];
  window.blocked = [];
  HTMLAnchorElement.prototype.click = function () { saved.push(this.href); };
  addEventListener("securitypolicyviolation", (event) => blocked.push(event.blockedURI));"""
READ = """fetch(saved.pop()).then((reply) => reply.blob()).then((blob) => {
  const reader = new FileReader();
  reader.onload = () => arguments[0](reader.result.split(",")[1]);
  reader.readAsDataURL(blob);
});"""


class Worksheet:
    @classmethod
    def setUpClass(cls):
        cls.browser = start_other_browser(cls.__name__, cls.addClassCleanup)
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1280, 800)

    def send_downloads_here(self):
        """Only Chromium's driver can."""

    def tearDown(self):
        self.browser.get("about:blank")

    def make_a_worksheet(self, address):
        print(*(self.browser.capabilities[key] for key in ("browserName", "browserVersion")))
        self.browser.get(address)
        self.browser.execute_script(WATCH)
        self.press("class-set")
        self.settle()
        self.press("tab.Pupils")
        self.give("pupils.load", SOURCE / "tests/app/spreadsheets/oak.xlsx")
        self.settle("Jiří Dvořák")
        self.assert_requests_stay_at(address)
        # What was typed and loaded outlives the page.
        self.browser.refresh()
        self.browser.execute_script(WATCH)
        self.settle("Jiří Dvořák")
        self.press("make")
        self.see("Your files", "dialog")
        if "SHOTS" in os.environ:
            self.browser.save_screenshot(
                f"{os.environ['SHOTS']}/{type(self).__name__}-{address[:4]}.png"
            )
        pdf = self.take_download('[aria-label="Download class-set.pdf"]')
        (self.folder / "all.zip").write_bytes(self.take_download("[name=all]"))
        self.assertTrue(self.files_from_command_line("all.zip")["class-set.pdf"] == pdf)
        self.press("done", "tab.Look")
        self.give("logo.file", SOURCE / "books/pictures/logo.svg")
        self.settle("logo.svg")
        self.press("tab.YAML")
        self.type("yaml", "sections: [{kind: sudoku, size: 16, count: 3000}]")
        self.assertEqual("sections: [{kind: sudoku, size: 16, count: 3000}]", self.yaml())
        self.see("of 3,000")
        self.type("yaml", "sections: [{kind: sudoku, count: 3}]")
        self.see("3 puzzles")
        self.assert_requests_stay_at(address)

    def take_download(self, selector):
        self.click(selector)
        until(lambda: self.browser.execute_script("return saved.length"))
        return base64.b64decode(self.browser.execute_async_script(READ))

    def assert_requests_stay_at(self, address):
        blocked, asked = self.browser.execute_script(
            "return [blocked, performance.getEntriesByType('resource').map(({ name }) => name)]"
        )
        self.assertEqual([], blocked)
        self.assertEqual(
            [], [each for each in asked if not each.startswith((address, "blob:", "data:"))]
        )

    def test_the_site(self):
        self.start()
        self.make_a_worksheet(self.studio.address)

    def test_the_single_file(self):
        self.make_a_worksheet((Path(os.environ["BOOKGEN_WEB"]) / "bookgen.html").as_uri())


class Firefox(Worksheet, InThePage):
    pass


class WebKit(Worksheet, InThePage):
    pass


class Chromium(Worksheet, InThePage):
    tearDown = InThePage.tearDown

    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1280, 800)


if __name__ == "__main__":
    main()
