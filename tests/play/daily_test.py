"""A daily's pages and its index, by a clock that the tests set."""
import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

from chromium import main
from harness import PlainServer, Playing, needs_chromium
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
CLOCK = """<head><script>
window.fakeTime = "%s";
Date = class extends Date {
  constructor(...given) { super(...(given.length > 0 ? given : [window.fakeTime])); }
};
</script>"""


class ADaily(Playing):
    def build_days(self, spec=SPEC, name="a #1", *options):
        """Into a folder of the test's own."""
        self.site = self.folder / self.id()
        self.site.mkdir(exist_ok=True)
        (self.site / f"{name}.yaml").write_text(spec)
        subprocess.run([os.environ["BOOKGEN"], f"{name}.yaml", "--out", ".", "--quiet", *options],
                       cwd=self.site, check=True)

    def page(self, day):
        return self.site / f"a #1-2027-01-{day}.html"

    def id_on(self, day):
        return json.loads(self.page(day).with_suffix(".puzzles.jsonl").read_text())["id"]

    def set_clock(self, time):
        """In the pages themselves, which works in any browser. It is local, unless it ends in Z."""
        for page in self.site.glob("*.html"):
            text, written = page.read_text(), page.stat().st_mtime
            timed = re.sub("<head>(<script>.*?</script>)?", CLOCK % time, text, 1, re.DOTALL)
            if timed != text:
                page.write_text(timed)
                os.utime(page, (written + 1, written + 1))

    def visit_at(self, time, address):
        self.browser.get("about:blank")
        self.set_clock(time)
        self.browser.get(address)

    def until_shown(self, selector):
        self.until(lambda: self.find(selector).is_displayed())


class FuturePages(ADaily):
    def test_a_page_waits_for_its_date_and_then_opens_by_itself(self):
        self.build_days()
        self.visit_at("2027-01-04T23:59", self.page("05").as_uri() + "#" + self.id_on("05"))
        self.assertRegex(self.find("main").text,
                         r"\sThese puzzles open on Tuesday,? 5 January 2027.$")
        self.type("hh")
        self.assertEqual([], self.marks())
        self.browser.execute_script("window.fakeTime = '2027-01-05T00:00'")
        self.until_shown("#board")
        self.assertFalse(self.find("#wait").is_displayed())
        self.type("hh" * 16)
        self.assertIn("Solved", self.message())

    @needs_chromium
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
            self.build_days(f"template: {template}\nseed: 1\nformats: html\n"
                            f"sections: [{{from: '{record}'}}]", template)
            self.visit_at("2026-12-31T12:00", (self.site / f"{template}.html").as_uri())
            self.assertTrue(self.find("#board").is_displayed())


class Index:
    """Its subclasses say where the pages are read from."""

    def setUp(self):
        self.build_days()

    def tearDown(self):
        """The browser logs each page that is missing."""
        self.assertEqual([], [line for line in self.console() if line["source"] != "network"])

    def open_index(self, day):
        self.visit_at(f"2027-01-{day}T12:00", self.address_of(self.site / "a #1.index.html"))

    def assert_shows(self, day, earlier, is_late):
        self.until_shown("#today")
        self.assertEqual(is_late, "not here yet" in self.find("body").text)
        self.assertFalse(self.find("#empty").is_displayed())
        links = self.browser.find_elements(By.TAG_NAME, "a")
        self.assertEqual([self.address_of(self.page(each)) for each in [*earlier[::-1], day]],
                         [link.get_attribute("href") for link in links])
        self.browser.switch_to.frame(self.find("#today"))
        self.until_shown("#board")
        self.assertIn(self.id_on(day), self.text("#edition"))
        self.assertEqual("Morning", self.text("#name"))
        self.browser.switch_to.default_content()

    def test_it_opens_today_and_lists_no_later_day(self):
        self.open_index("06")
        self.assertEqual(TITLE, self.browser.title)
        self.assert_shows("06", ["05", "04"], is_late=False)

    def test_on_a_day_off_nothing_is_late(self):
        self.open_index("07")
        self.assert_shows("06", ["05", "04"], is_late=False)

    def test_it_shows_the_latest_page_that_is_there_until_todays_comes(self):
        self.set_clock("2027-01-08T12:00")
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


class FrontPageServer(PlainServer):
    """Answers any unknown address with the index, as some hosts do."""

    def translate_path(self, path):
        file = Path(super().translate_path(path))
        return str(file if file.exists() else file.with_name("a #1.index.html"))


class IndexOnAServer(Index, ADaily):
    handler = PlainServer

    def setUp(self):
        super().setUp()
        self.address = self.serve(self.site, self.handler)

    def address_of(self, file):
        return self.address + quote(file.name)


class IndexOnAServerWithout404(IndexOnAServer):
    handler = FrontPageServer


class OtherDays(ADaily):
    """On a server, since Firefox keeps the storage of each file on a disk apart."""

    def setUp(self):
        self.build_days(SPEC.replace("4}]", "4}, {title: Evening, kind: binary, size: 6}]"))
        self.address = self.serve(self.site)

    def open_day(self, day, today):
        self.visit_at(f"2027-01-{today}T12:00", self.address + quote(self.page(day).name))

    def links(self):
        return {link.text.strip("‹› "): link.get_attribute("href").removeprefix(self.address)
                for link in self.all("#other-days a") if link.is_displayed()}

    def follow(self, link, page):
        self.find(link).click()
        self.until(lambda: quote(page) in self.browser.current_url)

    def calendar(self):
        self.follow("#calendar", "a #1.index.html")
        self.until_shown("#months a")
        return {link.text.strip("✓½"): link.get_attribute("class")
                for link in self.all("#months a")}

    def test_a_page_links_to_the_days_beside_it_once_they_have_come(self):
        calendar = {"Calendar": "a%20%231.index.html#calendar"}
        self.open_day("04", today="04")
        self.assertEqual(calendar, self.links())
        self.open_day("06", today="07")
        before = {"Day before": "a%20%231-2027-01-05.html", **calendar}
        self.assertEqual(before, self.links())
        self.browser.execute_script("window.fakeTime = '2027-01-08T00:00'")
        self.until_shown("#day-after")
        self.assertEqual({"Day after": "a%20%231-2027-01-08.html", **before}, self.links())

    def test_the_links_pass_over_days_off_and_withdrawn_days(self):
        self.build_days(SPEC, "a #1", "--withdraw", "--date", "2027-01-06")
        self.open_day("08", today="08")
        self.follow("#day-before", self.page("05").name)
        self.assertIn("5 January", self.find("h1").text)

    def test_from_the_index_another_day_opens_at_its_own_address(self):
        self.visit_at("2027-01-06T12:00", self.address + quote("a #1.index.html"))
        self.until_shown("#today")
        self.browser.switch_to.frame(self.find("#today"))
        self.until_shown("#day-before")
        self.browser.execute_script(
            "setTimeout(() => document.getElementById('day-before').click())")
        self.browser.switch_to.default_content()
        self.until(lambda: quote(self.page("05").name) in self.browser.current_url)

    def test_the_calendar_marks_solved_days_and_a_day_off_breaks_no_streak(self):
        self.open_day("04", today="08")
        self.finish_by_hints()
        self.open_day("06", today="08")
        self.finish_by_hints()
        self.assertNotIn("in a row", self.message())
        self.press("next")
        self.finish_by_hints()
        self.open_day("08", today="08")
        self.finish_by_hints()
        self.assertIn("Days in a row: 2.", self.message())
        self.press("reset")
        self.assertEqual({"4": "partly", "5": "", "6": "solved", "8": "partly"}, self.calendar())
        self.assertEqual("Days in a row: 2.", self.find("#streak").text)
        self.assertRegex(self.find("a.solved").get_attribute("aria-label"),
                         "6 January 2027, solved")
        # 1 January 2027 is a Friday.
        self.assertEqual(["", "", "", "", "1", "2", "3"], [day.text for day in self.all("td")[:7]])
        self.follow('#months a[href*="-05"]', self.page("05").name)
        self.until_shown("#board")
        self.finish_by_hints()
        self.assertIn("Days in a row: 4.", self.message())

    def test_another_daily_on_the_site_has_its_own_calendar(self):
        self.build_days(SPEC.replace("seed: 1", "seed: 2"), "b")
        self.visit_at("2027-01-04T12:00", self.address + "b-2027-01-04.html")
        self.finish_by_hints()
        self.open_day("04", today="04")
        self.assertEqual({"4": ""}, self.calendar())


if __name__ == "__main__":
    main()
