"""Drives the studio's page in Chromium: the installed studio's, or with BOOKGEN_WEB the site's.

With SHOTS, it leaves a picture of each screen in that folder."""
import json
import os
import time
import unittest
from contextlib import suppress
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from chromium import resize, start_browser
from running import InAFolder, until
from static_site import StaticSite, copy_from_browser, copy_to_browser

IS_SITE = "BOOKGEN_WEB" in os.environ
needs_a_server = unittest.skipIf(IS_SITE, "the site has no server")


def steadily(action):
    """Starts again where the page has built an element again between finding and using it."""

    def attempt():
        with suppress(StaleElementReferenceException):
            return [action()]

    return until(attempt)[0]


class InThePage(InAFolder):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        resize(cls.browser, 1280, 720)

    def setUp(self):
        super().setUp()
        self.addresses = []
        self.downloads = self.outside / "downloads"
        self.send_downloads_here()

    def send_downloads_here(self):
        self.browser.execute_cdp_cmd(
            "Browser.setDownloadBehavior",
            {"behavior": "allow", "downloadPath": str(self.downloads)},
        )

    def tearDown(self):
        first, *others = self.browser.window_handles
        for tab in others:
            self.browser.switch_to.window(tab)
            self.browser.close()
        self.browser.switch_to.window(first)
        self.browser.get("about:blank")
        # A request that the page's policy has blocked is in this log too. A Worker learns from a
        # blob that is gone that it should stop.
        log = [
            line["message"]
            for line in self.browser.get_log("browser")
            if line["source"] != "network"
        ]
        self.assertEqual([], [line for line in log if "load local resource: blob:" not in line])
        self.assertEqual([], self.requests_to_others())

    def requests_to_others(self):
        events = [
            json.loads(line["message"])["message"] for line in self.browser.get_log("performance")
        ]
        asked = [
            event["params"]["request"]["url"]
            for event in events
            if event["method"] == "Network.requestWillBeSent"
        ]
        own = tuple(self.addresses)
        return [each for each in asked if each.startswith("http") and not each.startswith(own)]

    def start(self, *arguments, port=0):
        if IS_SITE:
            self.studio = StaticSite()
            self.addCleanup(self.studio.stop)
        else:
            super().start(*arguments, port=port)
        self.addresses.append(self.studio.address)
        if IS_SITE and any(self.folder.iterdir()):
            self.browser.get(self.studio.address)
            self.find(".gallery")
            copy_to_browser(self.browser, self.folder, self.folder.rglob("*"))
            self.browser.get("about:blank")

    def visit(self, text=None, name="spec.yaml", port=0):
        """The gallery, or that spec."""
        if text is not None:
            (self.folder / name).write_text(text)
        is_there = (self.folder / name).exists()
        self.start(*[name] * is_there, port=port)
        self.browser.get(self.studio.address + ("#" + name) * (IS_SITE and is_there))

    def second_tab(self, address=None, kind="tab"):
        """Gives the handles of both. The new one is in front, by default with the same spec."""
        first, address = self.browser.current_window_handle, address or self.browser.current_url
        self.browser.switch_to.new_window(kind)
        second = self.browser.current_window_handle
        self.browser.get(address)
        self.settle()
        return first, second

    def stored(self):
        """The studio's files, as they are now."""
        if IS_SITE:
            copy_from_browser(self.browser, self.folder)
        return self.folder

    def write_elsewhere(self, name, text):
        (self.folder / name).write_text(text)
        if IS_SITE:
            copy_to_browser(self.browser, self.folder, [self.folder / name])

    def downloaded(self, name):
        file = self.downloads / name
        until(lambda: file.exists() and file.stat().st_size)
        return file

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return until(
            lambda: self.browser.execute_script(
                "return [...document.querySelectorAll(arguments[0])]"
                ".find((each) => each.checkVisibility());",
                selector,
            )
        )

    def control(self, name):
        return self.find(f'[name="{name}"]')

    def click(self, selector):
        steadily(lambda: self.find(selector).click())

    def press(self, *names):
        for name in names:
            self.click(f'[name="{name}"]')

    def type(self, name, text):
        select = "arguments[0].focus(); arguments[0].select();"
        steadily(lambda: self.browser.execute_script(select, self.control(name)))
        ActionChains(self.browser).send_keys(text).perform()

    def keys(self, *keys):
        """Into whatever has the focus. A number is a pause of so many seconds."""
        for key in keys:
            if isinstance(key, str):
                ActionChains(self.browser).send_keys(key).perform()
            else:
                time.sleep(key)

    def rub_out(self, name):
        """A click in the field, and then the backspace key for each letter."""
        self.press(name)
        self.keys(Keys.END, *[Keys.BACKSPACE] * len(self.value(name)))

    def paste(self, name, text):
        self.press(name)
        self.browser.execute_script(
            """const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            document.activeElement.dispatchEvent(
              new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));""",
            text,
        )

    def give(self, name, file):
        steadily(lambda: self.control(name).send_keys(str(file)))

    def tick(self, *names):
        for name in names:
            self.click(f'label:has([name="{name}"])')

    def unfold(self, words):
        path = f'//summary[starts-with(., "{words}")]'
        steadily(lambda: until(lambda: self.browser.find_elements(By.XPATH, path))[0].click())

    def from_menu(self, name):
        self.press("menu", name)

    def value(self, name):
        return steadily(lambda: self.control(name).get_attribute("value"))

    def values(self, selector):
        return steadily(lambda: [each.get_attribute("value") for each in self.all(selector)])

    def choose(self, name, value):
        until(lambda: self.all(f'[name="{name}"] [value="{value}"]'))
        steadily(lambda: Select(self.control(name)).select_by_value(value))

    def words(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((each) => each.textContent).join('\\n');",
            selector,
        )

    def see(self, words, selector=".status"):
        try:
            until(lambda: words in self.words(selector))
        except AssertionError:
            self.fail(f"{words!r} never came into {selector}: {self.words(selector)!r}")

    def yaml(self):
        """Empty until the server's first answer has built the form."""
        return self.browser.execute_script(
            "return document.querySelector('[name=yaml]')?.value ?? '';"
        )

    def unsent(self):
        """The edits that wait in the browser for the server to keep them."""
        return self.browser.execute_script(
            """const name = decodeURIComponent(location.hash.slice(1));
            return Object.entries(localStorage).find(([key]) => key.endsWith("/" + name));"""
        )

    def settle(self, words=""):
        """Until every edit is kept, the YAML has these words, and its pages have passed."""
        self.find(".status")
        try:
            until(lambda: not self.unsent() and words in self.yaml())
        except AssertionError:
            self.fail(f"{words!r} never came into:\n{self.yaml()}")
        self.see("Ready to print", ".editor:not(:has([aria-busy])) .status")

    def records(self, name, folder="out"):
        lines = (self.stored() / f"{folder}/{name}.puzzles.jsonl").read_text().splitlines()
        return [json.loads(line) for line in lines]

    def made(self, name, folder="out"):
        """Makes the files, and gives the records in one of them."""
        self.press("make")
        self.see("Your files", "dialog h2")
        self.press("done")
        return self.records(name, folder)

    def ids(self, name, folder="out"):
        return [record["id"] for record in self.made(name, folder)]

    def shot(self, name):
        for scheme in ("dark", "light") if "SHOTS" in os.environ else ():
            self.browser.execute_cdp_cmd(
                "Emulation.setEmulatedMedia",
                {"features": [{"name": "prefers-color-scheme", "value": scheme}]},
            )
            self.browser.save_screenshot(f"{os.environ['SHOTS']}/{name}-{scheme}.png")
            if "AXE" in os.environ:
                found = self.browser.execute_script(
                    Path(os.environ["AXE"]).read_text() + "; return axe.run();"
                )
                self.assertEqual(
                    [],
                    [(each["id"], each["nodes"][0]["html"]) for each in found["violations"]],
                    name,
                )

    def assert_downloads_match_the_command_line(self, spec, count):
        self.press("make")
        self.see("Your files", "dialog")
        self.shot(spec + "-files")
        self.click("dialog details summary")
        self.stored()
        expected = self.files_from_command_line(spec)
        self.assertEqual(count, len(expected))
        for name, content in expected.items():
            self.click(f'[aria-label="Download {name}"]')
            self.assertEqual(content, self.downloaded(name).read_bytes(), name)
