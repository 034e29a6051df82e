"""What only the studio without a server has to do, in Chromium."""
import gzip
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from chromium import main, resize, start_browser
from page import InThePage
from running import SHEET, until
from static_site import StaticSite

WEB = Path(os.environ["BOOKGEN_WEB"])
DAILY = """template: daily
title: Post
seed: 1
first_number: 1
dates: 2099-01-05..2099-01-11
sections: [{kind: calcudoku, size: 5}]
"""
LARGE_BOOK = "seed: 1\nsections: [{kind: calcudoku, size: 9, difficulty: medium, count: 5000}]"
# The browser's own private folder has the same calls as one that the user picks.
PICKS_A_FOLDER = """window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle("Puzzles", { create: true });"""
# The first request of that name waits for goOn(), with the files as they were when it was made.
HOLDS_A_REQUEST = """const { postMessage } = Worker.prototype;
  const [path] = arguments;
  window.requests = 0;
  Worker.prototype.postMessage = function (message) {
    const send = () => postMessage.call(this, message);
    if (message.path === path && ++requests === 1) window.goOn = send;
    else send();
  };"""


def records_in(folder):
    return {file.name: file.read_text() for file in folder.glob("*.puzzles.jsonl")}


class OnTheSite(InThePage):
    def before_each_page(self, source):
        added = self.browser.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": source}
        )
        self.addCleanup(
            self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument", added
        )

    def restart(self):
        """With a profile that outlives it."""
        if self.browser is not type(self).browser:
            self.browser.quit()
        else:
            self.addCleanup(lambda: self.browser.quit())
        self.browser = start_browser(f"user-data-dir={self.outside}/profile")
        resize(self.browser, 1280, 720)
        self.send_downloads_here()

    def publish(self):
        self.press("make", "publish")
        self.press("yes")
        self.see("Published", "dialog h2")
        self.press("done")

    def move_on_a_week(self):
        self.press("tab.YAML")
        self.type("yaml", DAILY.replace("05..2099-01-11", "12..2099-01-18"))
        self.settle("2099-01-18")

    def contents(self):
        return {
            file: file.read_bytes()
            for file in self.stored().rglob("*")
            if file.is_file() and ".bookgen-studio" not in file.parts
        }


class Loading(OnTheSite):
    def has_offline_copy(self):
        return self.browser.execute_async_script(
            "navigator.serviceWorker.ready.then(() => arguments[0](true))"
        )

    def test_the_first_visit_is_small_and_the_next_needs_no_network(self):
        self.visit()
        self.control("class-set")
        self.has_offline_copy()
        sizes = [len(gzip.compress(file.read_bytes(), 6)) for file in self.studio.sent]
        single = len(gzip.compress((WEB / "bookgen.html").read_bytes(), 6))
        print(f"first visit {sum(sizes) / 1e6:.2f} MB, single file {single / 1e6:.2f} MB")
        self.assertEqual(set(self.studio.folder.iterdir()), set(self.studio.sent))
        self.assertLessEqual(sum(sizes), 12e6)
        self.assertLessEqual(single, 20e6)
        self.studio.stop()
        self.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
        self.browser.get("about:blank")
        self.browser.get(self.studio.address)
        self.press("class-set", "make")
        self.see("Your files", "dialog")

    def test_a_new_release_takes_the_old_ones_place(self):
        site = shutil.copytree(WEB / "site", self.outside / "site")
        self.studio = StaticSite(site)
        self.addCleanup(self.studio.stop)
        self.addresses.append(self.studio.address)
        self.browser.get(self.studio.address)
        self.has_offline_copy()
        for name, old, new in (
            ("index.html", "<html ", "<html id=new "),
            ("offline.js", "SITE+", "SITE+'new'+"),
        ):
            (site / name).write_text((site / name).read_text().replace(old, new))
            os.utime(site / name, (2e9, 2e9))
        # The browser would look for it by itself, once the page has been quiet for a while.
        self.browser.execute_async_script(
            """navigator.serviceWorker.ready.then(async (own) => {
              const fresh = (await own.update()).installing;
              fresh.onstatechange = () => fresh.state === "activated" && arguments[0]();
            });"""
        )
        self.browser.refresh()
        self.find("html#new .gallery")

    def test_no_request_can_reach_another_address_and_a_try_would_be_seen(self):
        other = StaticSite()
        self.addCleanup(other.stop)
        self.start()
        for address in (self.studio.address, (WEB / "bookgen.html").as_uri()):
            self.browser.get(address)
            self.find(".gallery")
            results = self.browser.execute_async_script(
                """
                const [other, done] = arguments;
                const attempt = (address) =>
                  fetch(address, { mode: "no-cors" }).then(() => "sent", () => "blocked");
                const script = `(${attempt})("${other}").then(postMessage)`;
                const worker = new Worker(URL.createObjectURL(new Blob([script])));
                worker.onmessage = async ({ data }) => done([data, await attempt(other)]);
                """,
                other.address,
            )
            self.assertEqual(["blocked", "blocked"], results)
            self.assertIn("security", {line["source"] for line in self.browser.get_log("browser")})
        self.assertEqual([], other.sent)


class Keeping(OnTheSite):
    def test_a_daily_goes_on_after_a_restart_and_then_in_the_installed_program(self):
        self.restart()
        self.visit(DAILY, "post.yaml")
        self.publish()
        self.shot("published")
        self.downloaded("post.project.zip").unlink()
        self.restart()
        self.browser.get(self.studio.address)
        self.click('.specs a[href="#post.yaml"]')
        self.move_on_a_week()
        self.publish()
        desk = self.outside / "desk"
        desk.mkdir()

        def build(spec, dates, folder):
            subprocess.run(
                [os.environ["BOOKGEN"], spec, "--date", dates, "--publish", "--quiet"],
                cwd=folder,
                check=True,
            )

        build(self.downloaded("post.project.zip"), "2099-01-19..2099-01-25", desk)
        alone = self.outside / "alone"
        alone.mkdir()
        (alone / "post.yaml").write_text(DAILY)
        for week in ("05..2099-01-11", "12..2099-01-18", "19..2099-01-25"):
            build("post.yaml", "2099-01-" + week, alone)
        self.assertEqual(21, len(records_in(desk / "post.archive")))
        self.assertEqual(records_in(alone / "post.archive"), records_in(desk / "post.archive"))
        # Each week's first day has its number, and the solution of the week before.
        for folder, day, number in ((self.stored(), 12, 8), (desk, 19, 15)):
            pdf = f"out/post-2099-01-{day}.pdf"
            self.assertEqual((alone / pdf).read_bytes(), (folder / pdf).read_bytes())
            words = subprocess.check_output(["pdftotext", folder / pdf, "-"], text=True)
            self.assertRegex(words, rf"(?s)No\.\s{number}\b.*No\.\s{number - 1}\b")

    def in_a_folder(self):
        self.before_each_page(PICKS_A_FOLDER)
        self.visit(DAILY, "post.yaml")
        self.click(".brand")
        self.press("folder")
        self.click("dialog .primary")
        self.see("in the folder Puzzles", ".place")
        self.shot("in-a-folder")
        self.click(".specs a")

    def saved_project(self):
        self.from_menu("project")
        until(lambda: list(self.downloads.glob("post.project*.zip")))
        zipfile.ZipFile(self.downloaded("post.project.zip")).extractall(self.outside / "saved")
        return self.outside / "saved"

    def test_work_moves_into_a_folder_and_goes_on_there(self):
        self.in_a_folder()
        self.publish()
        self.browser.refresh()
        self.move_on_a_week()
        self.publish()
        self.assertEqual(14, len(records_in(self.saved_project() / "post.archive")))
        self.assertEqual(["post.yaml"], [file.name for file in self.stored().iterdir()])
        names = self.browser.execute_async_script(
            """
            showDirectoryPicker().then((own) => Array.fromAsync(own.keys())).then(arguments[0])"""
        )
        self.assertEqual(["out", "post.archive", "post.yaml"], sorted(names))

    def two_tabs_build_at_once(self):
        """Two specs share an archive, and each tab starts from the same state of it."""
        first, second = self.second_tab(self.studio.address + "#other.yaml", "window")

        def in_each_tab(action):
            results = []
            for tab in (first, second):
                self.browser.switch_to.window(tab)
                results.append(action())
            return results

        run = self.browser.execute_script
        in_each_tab(lambda: (run(HOLDS_A_REQUEST, "build"), self.press("make")))
        in_each_tab(lambda: until(lambda: run("return requests")))
        in_each_tab(lambda: run("goOn()"))
        in_each_tab(lambda: self.see("Your files", "dialog"))
        # The later one has started again.
        self.assertEqual([1, 2], sorted(in_each_tab(lambda: run("return requests"))))
        self.browser.close()
        self.browser.switch_to.window(first)
        self.press("done")
        saved = self.saved_project()
        history = subprocess.check_output(
            [os.environ["BOOKGEN"], "history", "post.yaml"], cwd=saved, text=True
        )
        self.assertIn("issue-1", history)
        index = (saved / "shelf/index.txt").read_text()
        self.assertEqual(2, json.loads(index.splitlines()[0])["last_build"])
        self.assertEqual(2, len(list(saved.glob("shelf/builds/*.jsonl"))))

    def share_an_archive(self):
        book = "archive: shelf\nseed: 1\nsections: [{kind: calcudoku, count: 20}]\nissue: "
        (self.folder / "other.yaml").write_text(book + "2")
        self.visit(book + "1", "post.yaml")

    def test_two_tabs_cannot_damage_an_archive(self):
        self.share_an_archive()
        self.settle()
        self.two_tabs_build_at_once()

    def test_two_tabs_cannot_damage_an_archive_in_a_folder(self):
        self.before_each_page(PICKS_A_FOLDER)
        self.share_an_archive()
        self.click(".brand")
        self.press("folder")
        self.click("dialog .primary")
        self.press("ok")
        self.see("in the folder Puzzles", ".place")
        self.click('.specs a[href="#post.yaml"]')
        self.settle()
        self.two_tabs_build_at_once()

    def two_tabs_type_at_once(self):
        self.settle()
        run = self.browser.execute_script
        first, second = self.second_tab(kind="window")
        run(HOLDS_A_REQUEST, "keep")
        self.type("title", "Tea")
        until(lambda: run("return requests"))
        self.browser.switch_to.window(first)
        self.type("credit", "Us")
        self.settle("credit: Us")
        self.browser.switch_to.window(second)
        run("goOn()")
        self.settle("credit: Us")
        self.settle("title: Tea")

    def test_two_tabs_keep_each_others_typing(self):
        self.visit(DAILY, "post.yaml")
        self.two_tabs_type_at_once()

    def test_two_tabs_keep_each_others_typing_in_a_folder(self):
        self.in_a_folder()
        self.two_tabs_type_at_once()

    def test_persistent_storage_is_asked_for(self):
        self.before_each_page(
            "if (navigator.storage) navigator.storage.persist = async () => window.wasAsked = true;"
        )
        self.visit()
        self.press("class-set", "save")
        until(lambda: self.browser.execute_script("return window.wasAsked"))

    def test_files_can_be_removed(self):
        self.visit(SHEET)
        self.press("make", "done")
        self.click(".brand")
        self.shot("gallery-with-work")
        gallery = self.find(".gallery")
        self.press("remove", "remove.outputs")
        until(lambda: self.find(".gallery") != gallery)
        until(
            lambda: sorted(file.name for file in self.stored().iterdir())
            == ["spec.archive", "spec.yaml"]
        )
        self.press("class-set")
        self.settle()
        self.click(".brand")
        self.press("everything")
        with zipfile.ZipFile(self.downloaded("bookgen.project.zip")) as saved:
            tops = {name.split("/")[0] for name in saved.namelist()}
        self.assertEqual({"class-set.yaml", "spec.archive", "spec.yaml"}, tops)
        self.press("remove")
        self.shot("remove")
        self.click('[aria-label="Remove spec.yaml"]')
        self.click('[aria-label="Remove spec?"] .primary')
        until(lambda: "spec" not in self.words(".specs"))
        self.assertEqual([".bookgen-studio"], [file.name for file in self.stored().iterdir()])
        self.press("remove", "remove.all")
        self.click('[aria-label="Remove everything?"] .primary')
        until(lambda: not self.all(".specs"))
        self.assertEqual([], list(self.stored().iterdir()))


class Limits(OnTheSite):
    def test_full_storage_changes_nothing(self):
        self.restart()
        self.visit(DAILY, "post.yaml")
        self.publish()
        self.move_on_a_week()
        self.press("save")
        self.see("Saved", "header")
        before = self.contents()
        origin = {"origin": self.studio.address.removesuffix("/puzzles/")}
        # The browser remembers for a while that it had room.
        self.restart()
        self.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
        self.browser.get(self.studio.address + "#post.yaml")
        self.press("make")
        self.see("storage is full", "dialog")
        self.shot("full")
        self.assertEqual(before, self.contents())
        self.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", origin)
        self.click("dialog .primary")
        self.publish()
        self.assertEqual(14, len(records_in(self.stored() / "post.archive")))

    def test_a_job_too_large_for_the_memory_changes_nothing(self):
        self.before_each_page("Object.defineProperty(navigator, 'deviceMemory', { value: 0.25 });")
        self.visit(SHEET)
        self.press("make", "done", "tab.YAML")
        self.type("yaml", LARGE_BOOK)
        self.press("save")
        self.see("Saved", "header")
        before = self.contents()
        self.press("make")
        self.see("memory", "dialog")
        self.shot("memory")
        self.assertEqual(before, self.contents())
        self.click("dialog .primary")
        self.type("yaml", SHEET)
        self.press("make")
        self.see("Your files", "dialog")

    def test_a_book_of_5000_can_be_cancelled_and_built(self):
        self.visit(LARGE_BOOK)
        self.browser.execute_script(
            """window.longest = 0; let last = performance.now();
            setInterval(() => {
              longest = Math.max(longest, performance.now() - last);
              last = performance.now();
            }, 20);"""
        )
        self.press("make")
        self.see("of 5,000", "dialog")
        self.click("dialog [name=cancel]")
        self.see("Cancelled", "dialog")
        self.assertEqual([], list(self.stored().glob("*.archive")))
        self.press("done", "make")
        self.see("Your files", "dialog")
        self.click('[aria-label="Download spec.pdf"]')
        print(f"the page's longest pause: {self.browser.execute_script('return longest'):.0f} ms")
        self.assertTrue(
            self.files_from_command_line("spec.yaml")["spec.pdf"]
            == self.downloaded("spec.pdf").read_bytes()
        )


if __name__ == "__main__":
    main()
