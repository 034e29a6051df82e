"""A daily's pages and its index, by a clock that the tests set."""
import json
import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from chromium import main
from harness import Playing
from selenium.webdriver.common.by import By

TITLE = "</script><b>{{script}} & <!--"
SPEC = f"""
template: daily
title: '{TITLE}'
seed: 1
first_date: 2027-01-04
dates: 2027-01-04..2027-01-08
skip_dates: [2027-01-07]
formats: html
sections: [{{title: Morning, kind: sudoku, size: 4}}]
"""
CLOCK = """
window.fakeTime = "%s";
Date = class extends Date {
  constructor(...given) { super(...(given.length > 0 ? given : [window.fakeTime])); }
};
"""


class ADaily(Playing):
    def build_days(self, spec=SPEC):
        """Into a folder of the test's own."""
        self.site = self.folder / self.id()
        self.site.mkdir(exist_ok=True)
        (self.site / "a #1.yaml").write_text(spec)
        subprocess.run([os.environ["BOOKGEN"], "a #1.yaml", "--out", ".", "--quiet"],
                       cwd=self.site, check=True)

    def page(self, day):
        return self.site / f"a #1-2027-01-{day}.html"

    def id_on(self, day):
        return json.loads(self.page(day).with_suffix(".puzzles.jsonl").read_text())["id"]

    def visit_at(self, time, address):
        """The time is local, unless it ends in Z."""
        self.browser.get("about:blank")
        clock = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                             {"source": CLOCK % time})
        self.addCleanup(self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument",
                        clock)
        self.browser.get(address)

    def until_shown(self, selector):
        self.until(lambda: self.find(selector).is_displayed())


class FuturePages(ADaily):
    def test_a_page_waits_for_its_date_and_then_opens_by_itself(self):
        self.build_days()
        self.visit_at("2027-01-04T23:59", self.page("05").as_uri() + "#" + self.id_on("05"))
        self.assertRegex(self.find("main").text,
                         r"\nThese puzzles open on Tuesday,? 5 January 2027.$")
        self.type("hh")
        self.assertEqual([], self.marks())
        self.browser.execute_script("fakeTime = '2027-01-05T00:00'")
        self.until_shown("#board")
        self.assertFalse(self.find("#wait").is_displayed())
        self.type("hh" * 16)
        self.assertIn("Solved", self.message())

    def test_the_date_is_that_of_the_readers_time_zone(self):
        self.build_days()
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setTimezoneOverride",
                        {"timezoneId": ""})
        for zone, is_open in (("Pacific/Auckland", True), ("America/Chicago", False)):
            self.browser.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": zone})
            self.visit_at("2027-01-05T01:00Z", self.page("05").as_uri())
            self.assertEqual(is_open, self.find("#board").is_displayed(), zone)

    def test_it_says_so_in_its_own_language(self):
        self.build_days(SPEC + "language: de")
        self.visit_at("2026-12-31T12:00", self.page("04").as_uri())
        self.assertEqual("Diese Rätsel gibt es ab Montag, 4. Januar 2027.", self.find("#wait").text)

    def test_a_book_or_a_worksheet_of_a_future_days_puzzles_does_not_wait(self):
        self.build_days()
        record = self.page("05").with_suffix(".puzzles.jsonl")
        for template in ("book", "worksheet"):
            self.build(template, f"template: {template}\nseed: 1\nsections: [{{from: '{record}'}}]")
            self.visit_at("2026-12-31T12:00", (self.folder / f"{template}.html").as_uri())
            self.assertTrue(self.find("#board").is_displayed())


class Index:
    """Its subclasses say where the pages are read from."""

    def setUp(self):
        self.build_days()

    def tearDown(self):
        """The browser logs each page that is missing."""
        log = self.browser.get_log("browser")
        self.assertEqual([], [line for line in log if line["source"] != "network"])

    def open_index(self, day):
        self.visit_at(f"2027-01-{day}T12:00", self.address_of(self.site / "a #1.index.html"))

    def assert_shows(self, day, earlier, is_late):
        self.until_shown("#today")
        self.assertEqual(is_late, "not here yet" in self.find("body").text)
        self.assertFalse(self.find("#empty").is_displayed())
        links = self.browser.find_elements(By.TAG_NAME, "a")
        self.assertEqual([self.address_of(self.page(each)) for each in earlier],
                         [link.get_attribute("href") for link in links])
        self.browser.switch_to.frame("today")
        self.until_shown("#board")
        self.assertIn(self.id_on(day), self.browser.page_source)
        self.assertEqual("Morning", self.find("#name").text)
        self.browser.switch_to.default_content()

    def test_it_opens_today_and_lists_no_later_day(self):
        self.open_index("06")
        self.assertEqual(TITLE, self.browser.title)
        self.assert_shows("06", ["05", "04"], is_late=False)

    def test_on_a_day_off_nothing_is_late(self):
        self.open_index("07")
        self.assert_shows("06", ["05", "04"], is_late=False)

    def test_it_shows_the_latest_page_that_is_there_until_todays_comes(self):
        todays = self.page("08").read_bytes()
        for day in ("06", "08"):
            self.page(day).unlink()
        self.open_index("08")
        self.assert_shows("05", ["04"], is_late=True)
        self.page("08").write_bytes(todays)
        # An upload may keep the time at which the page was made.
        os.utime(self.page("08"), (1e9, 1e9))
        self.open_index("08")
        self.assert_shows("08", ["06", "05", "04"], is_late=False)

    def test_a_page_need_not_announce_itself(self):
        """Those that earlier releases wrote cannot."""
        self.page("05").write_text(
            '<!DOCTYPE html><script id="edition" type="application/json">{}</script>')
        self.page("06").unlink()
        self.open_index("06")
        self.until_shown("#today")
        self.assertEqual(self.address_of(self.page("05")), self.find("#today").get_attribute("src"))

    def test_without_any_page_it_says_so(self):
        self.page("04").unlink()
        for day in ("03", "04"):
            self.open_index(day)
            self.until_shown("#empty")
            self.assertEqual("The first puzzles are still to come.", self.find("body").text)


class IndexOnADisk(Index, ADaily):
    def address_of(self, file):
        return file.as_uri()


class PlainServer(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class FrontPageServer(PlainServer):
    """Answers any unknown address with the index, as some hosts do."""

    def translate_path(self, path):
        file = Path(super().translate_path(path))
        return str(file if file.exists() else file.with_name("a #1.index.html"))


class IndexOnAServer(Index, ADaily):
    handler = PlainServer

    def setUp(self):
        super().setUp()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0),
                                          partial(self.handler, directory=self.site))
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)

    def address_of(self, file):
        return f"http://127.0.0.1:{self.server.server_port}/{quote(file.name)}"


class IndexOnAServerWithout404(IndexOnAServer):
    handler = FrontPageServer


if __name__ == "__main__":
    main()
