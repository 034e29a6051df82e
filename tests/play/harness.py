"""Plays the HTML edition in a headless browser. BOOKGEN names the program.

BROWSER may name Firefox or WebKit in place of Chromium.
"""
import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from chromium import resize, start_browser
from other_browsers import BROWSERS, start_other_browser

OTHER_BROWSER = os.environ.get("BROWSER") if os.environ.get("BROWSER") in BROWSERS else None
needs_chromium = unittest.skipIf(OTHER_BROWSER, "only Chromium's driver can do this")
# In seconds: longer than a double tap.
TO_READ = 0.5
HERE = Path(__file__).resolve().parent
STORED = HERE.parent / "stored/release-1/progress"
OLD_PUZZLES = f"seed: 1\nsections: [{{from: {STORED}/hard.puzzles.jsonl}}]"
ON_SCREEN = """const matrix = document.querySelector(".sketch, .field").getScreenCTM();
  return arguments[0].map((point) => new DOMPoint(...point).matrixTransform(matrix))
    .map(({ x, y }) => [Math.round(x), Math.round(y)]);"""

COUNT_RELEASES = """window.releases = 0;
  document.onpointerup = () => { window.releases += 1; };"""
# Gives the next move of the mouse these others before it, as a busy browser does.
MERGE_MOVES = """const moves = arguments[0].map(([clientX, clientY]) => ({ clientX, clientY }));
  PointerEvent.prototype.getCoalescedEvents = function () {
    return [...(this.buttons ? moves.splice(0) : []), this];
  };"""


def digits_to_find(record):
    """By cell."""
    solution = sum(record["solution"], [])
    givens = sum(record.get("givens", []), []) or [0] * len(solution)
    return {cell: digit for cell, digit in enumerate(solution) if digit and not givens[cell]}


class PlainServer(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Playing(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.browser = (start_other_browser(OTHER_BROWSER, cls.addClassCleanup, for_phones=True)
                       if OTHER_BROWSER else start_browser())
        cls.addClassCleanup(cls.browser.quit)
        cls.resize(360, 900)

    @classmethod
    def resize(cls, width, height):
        if not OTHER_BROWSER:
            return resize(cls.browser, width, height)
        cls.browser.switch_to.default_content()
        toolbar = cls.browser.execute_script("return outerHeight - innerHeight")
        cls.browser.set_window_size(width, height + toolbar)
        WebDriverWait(cls.browser, 30, 0.05).until(lambda browser: browser.execute_script(
            "return [innerWidth, innerHeight]") == [width, height])

    def serve(self, folder, handler=PlainServer):
        """Gives the folder's address."""
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder))
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    @classmethod
    def build(cls, name, spec, *options):
        (cls.folder / f"{name}.yaml").write_text(spec)
        subprocess.run([os.environ["BOOKGEN"], f"{name}.yaml", "--format", "html", "--out", ".",
                        "--quiet", *options], cwd=cls.folder, check=True)
        return [json.loads(line) for record in cls.folder.glob(f"{name}.puzzles.jsonl")
                for line in record.read_text().splitlines()]

    def visit(self, name, address=""):
        self.browser.get("about:blank")
        self.browser.get((self.folder / f"{name}.html").as_uri() + address)
        # The page draws itself again once its fonts have come.
        self.browser.execute_async_script(
            "document.fonts.ready.then(() => setTimeout(arguments[0]))")

    def forget(self, name, then_store=None):
        """From an address where no puzzle is open, since an open one would store itself again."""
        self.visit(name, "#none")
        self.browser.execute_script("""
            localStorage.clear();
            for (const item of Object.entries(arguments[0])) localStorage.setItem(...item);
            """, then_store or {})

    @contextlib.contextmanager
    def second_tab(self):
        """It stays open to the end of the test, since closing it might cut off its last save."""
        def close(tab):
            self.browser.switch_to.window(tab)
            self.browser.close()
            self.browser.switch_to.window(first)

        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.addCleanup(close, self.browser.current_window_handle)
        yield
        self.browser.switch_to.window(first)

    def open(self, index, name="play"):
        """Afresh. Returns the digits to find."""
        self.forget(name)
        self.visit(name, "#" + self.records[index]["id"])
        return digits_to_find(self.records[index])

    def console(self):
        """Only Chromium's driver hands it out."""
        return [] if OTHER_BROWSER else self.browser.get_log("browser")

    def tearDown(self):
        self.assertEqual([], self.console())

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def until(self, holds):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: holds())

    def on_screen(self, points):
        """From cells to pixels."""
        return self.browser.execute_script(ON_SCREEN, points)

    def perform(self, actions, presses):
        """On a busy machine, the driver can return before the page has had them all."""
        self.browser.execute_script(COUNT_RELEASES)
        actions.perform()
        self.until(lambda: self.browser.execute_script("return releases") >= presses)

    def drag(self, points, button=0):
        actions = webdriver.ActionChains(self.browser, duration=0)
        pointer = actions.w3c_actions.pointer_action
        for i, point in enumerate(self.on_screen(points)):
            pointer.move_to_location(*point)
            if i == 0:
                pointer.pointer_down(button)
        pointer.pointer_up(button)
        self.perform(actions, 1)

    def drag_in_one_move(self, points):
        self.browser.execute_script(MERGE_MOVES, self.on_screen(points[1:-1]))
        self.drag([points[0], points[-1]])

    def press(self, button):
        self.find("#" + button).click()
        if button in ("hint", "next"):
            time.sleep(TO_READ)

    def double_tap(self, button):
        """In Chromium each tap has its own time, so that a slow machine cannot part the two."""
        if OTHER_BROWSER:
            self.perform(webdriver.ActionChains(self.browser).double_click(self.find("#" + button)),
                         2)
        else:
            box, start = self.find("#" + button).rect, time.time()
            for seconds, kind in zip((0, .05, .3, .35), ["mousePressed", "mouseReleased"] * 2):
                self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                    "type": kind, "timestamp": start + seconds, "button": "left", "clickCount": 1,
                    "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
        time.sleep(TO_READ)

    def finish_by_hints(self):
        """For any kind but a word search."""
        self.browser.execute_script("""
            for (let i = 0; i < 2000 && !document.querySelector("#board.solved"); i++)
              document.getElementById("hint").click();""")

    def square(self, cell, part=""):
        return self.find(f'[data-cell="{cell}"] {part}')

    def tap(self, cell, digit):
        self.square(cell).click()
        self.find(f"#digits button:nth-child({digit})").click()

    def type(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def selected(self):
        return int(self.find('[aria-selected="true"]').get_attribute("data-cell"))

    def text(self, selector):
        """WebKit's driver gives no text for an element that would cut off what overflows."""
        return self.find(selector).get_attribute("textContent").replace("\u00a0", " ")

    def message(self):
        return self.text("#message")

    def add_script(self, source):
        """In Firefox, only a script of the page itself sees the player's names."""
        self.browser.execute_script("""document.head.append(
            Object.assign(document.createElement("script"), { text: arguments[0] }))""", source)

    def digit(self, cell):
        return self.square(cell, ".digit").get_attribute("textContent")

    def notes(self, cell):
        return self.square(cell, ".pencil").get_attribute("textContent").replace(" ", "")

    def pencil(self, cell, digits):
        self.square(cell).click()
        self.type("n", digits, "n")

    def marks(self):
        return self.browser.execute_script("""
            return [...document.querySelectorAll("[data-cell]")].map(
                (square) => [0, 1].map((i) => square.children[i].textContent.replace(/ /g, "")));
            """)


class PlayingABook(Playing):
    """Builds `spec` once. Opening one of its puzzles gives the whole record."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.records = cls.build("play", cls.spec)

    def open(self, index, name="play"):
        self.forget(name)
        self.visit(name, "#" + self.records[index]["id"])
        return self.records[index]
