"""The studio's server: whom it lets in, what it may touch, and what it keeps."""
import base64
import hmac
import json
import os
import re
import shutil
import socket
import struct
import threading
import unittest
from pathlib import Path

from running import DATA_HOME, SHEET, SOURCE, InAFolder, Studio, until

PICTURE = (SOURCE / "books/pictures/logo.svg").read_text()


def mode_of(file):
    return file.stat().st_mode & 0o777


class Serving(InAFolder):
    def setUp(self):
        super().setUp()
        self.start()

    def refusal(self, what, **details):
        reply = self.studio.send("POST", what, json.dumps(details))
        self.assertEqual(400, reply.status, details)
        return reply.body.decode()

    def status_for(self, head):
        with socket.create_connection(("127.0.0.1", self.studio.port), timeout=30) as line:
            line.sendall(
                head.replace("ROOT", self.studio.root)
                .replace("HOST", f"Host: 127.0.0.1:{self.studio.port}")
                .encode()
                + b"\r\n\r\n"
            )
            return int(line.recv(100).split()[1])


class Door(Serving):
    def test_it_serves_its_page_and_gallery(self):
        for name in ("", "main.js", "base.css", "icon.svg", "FiraSans-Regular.ttf"):
            self.assertEqual(200, self.studio.send("GET", name).status)
        gallery = self.studio.call("start")["catalogue"]["gallery"]
        self.assertEqual(13, len(gallery))
        for example in gallery:
            self.assertEqual([], self.studio.preview(example["text"])["problems"], example["name"])

    def test_only_the_secret_leads_from_one_run_to_the_next(self):
        first = self.studio
        secret = first.send("POST", "secret").body
        self.assertEqual(403, first.send("POST", "/secret").status)
        self.assertEqual(0, Path(DATA_HOME.name, "bookgen/studio-secret").stat().st_mode & 0o077)
        first.call("quit")
        first.process.wait()
        self.start(port=first.port)
        refused = self.studio.send("GET", first.root)
        self.assertEqual(403, refused.status)
        run = f"127.0.0.1:{first.port}/{refused.getheader('Bookgen-Run')}"
        key = hmac.new(secret, run.encode(), "sha256").hexdigest()[:32]
        self.assertEqual(f"/{key}/", self.studio.root)
        elsewhere = Studio(self.outside)
        self.addCleanup(elsewhere.stop)
        self.assertNotEqual(secret, elsewhere.send("POST", "secret").body)

    def test_it_listens_on_loopback_only(self):
        rows = [
            row.split()
            for name in ("tcp", "tcp6")
            if Path("/proc/net", name).exists()
            for row in Path("/proc/net", name).read_text().splitlines()
        ]
        if not rows:
            self.skipTest("there is no /proc")
        port = f":{self.studio.port:04X}"
        self.assertEqual(
            ["0100007F" + port],
            [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"],
        )

    def test_without_the_key_a_caller_gets_nothing(self):
        other = Studio(self.folder)
        self.addCleanup(other.stop)
        self.assertRegex(self.studio.root, "^/[0-9a-f]{32}/$")
        self.assertEqual(200, self.studio.send("GET", "main.js").status)
        for root in ("/", other.root, self.studio.root[:-2] + "/", "/x" + self.studio.root):
            for method, path in (
                ("GET", ""),
                ("GET", "main.js"),
                ("POST", "quit"),
                ("PUT", "text"),
            ):
                reply = self.studio.send(method, root + path, "{}")
                self.assertEqual((403, b""), (reply.status, reply.body))

    def test_other_hosts_and_origins_are_refused(self):
        own = f"127.0.0.1:{self.studio.port}"
        self.assertEqual(
            200, self.studio.send("POST", "specs", "{}", {"Origin": "http://" + own}).status
        )
        for header in (
            {"Host": "example.org"},
            {"Host": "127.0.0.1:1"},
            {"Host": own + ".example.org"},
            {"Origin": "null"},
            {"Origin": "http://example.org"},
            {"Origin": "http://127.0.0.1:1"},
        ):
            self.assertEqual(403, self.studio.send("POST", "specs", "{}", header).status, header)
        self.assertEqual(403, self.status_for("GET ROOT HTTP/1.0"))
        self.assertEqual(403, self.status_for("GET ROOT HTTP/1.1\r\nHOST\r\nHost: example.org"))

    def test_requests_and_uploads_have_limits(self):
        post = "POST ROOTread HTTP/1.1\r\nHOST\r\n"
        self.assertEqual(413, self.status_for(post + f"Content-Length: {8 * 2**20 + 1}"))
        self.assertEqual(
            413,
            self.status_for(f"PUT ROOTtext HTTP/1.1\r\nHOST\r\nContent-Length: {100 * 2**20 + 1}"),
        )
        self.assertEqual(411, self.status_for(post + "Transfer-Encoding: chunked"))
        self.assertEqual(431, self.status_for(post + "X-Filler: 1\r\n" * 8000))
        self.assertIn(b"too deep", self.studio.send("POST", "read", "[" * 100000).body)
        self.assertIn(
            "over the limit of 2 MB",
            self.studio.preview("#" * (2 * 2**20 + 1))["problems"][0]["text"],
        )
        self.assertIn("not well formed", self.refusal("page", view=[]))

    def test_a_silent_caller_holds_no_one_up(self):
        with socket.create_connection(("127.0.0.1", self.studio.port)):
            self.assertEqual([], self.studio.call("specs"))
            self.studio.stop()


class Launch(InAFolder):
    def setUp(self):
        super().setUp()
        self.home = self.outside / "home"
        self.home.mkdir()

    def test_the_browser_gets_a_private_file_and_not_the_key(self):
        page = Path(self.start_on_a_desktop(self.home))
        self.assertNotIn(self.studio.root.strip("/"), str(page))
        self.assertEqual(0o600, mode_of(page))
        self.assertIn(self.studio.address, page.read_text())
        # A browser from a snap reads nothing hidden, and nothing outside the home.
        self.assertEqual([page], list(self.home.glob("[!.]*")))
        self.assertEqual(403, self.studio.send("GET", "/").status)
        self.assertTrue(page.exists())
        self.studio.send("GET", "")
        until(lambda: not page.exists())

    def test_the_file_goes_when_the_studio_is_stopped_unvisited(self):
        page = Path(self.start_on_a_desktop(self.home))
        self.studio.process.terminate()
        self.studio.process.wait(60)
        self.assertFalse(page.exists())

    def test_without_a_home_the_file_goes_elsewhere(self):
        page = Path(self.start_on_a_desktop(self.home / "missing"))
        self.assertEqual((self.outside, 0o600), (page.parent, mode_of(page)))


class Fence(Serving):
    def setUp(self):
        super().setUp()
        self.secrets = {
            "secret.yaml": "title: SECRET\n",
            "secret.md": "SECRET",
            "secret.csv": "SECRET\n",
            "secret.svg": PICTURE,
        }
        for name, text in self.secrets.items():
            (self.outside / name).write_text(text)
            (self.folder / f"link-{name}").symlink_to(self.outside / name)
        (self.folder / "door").symlink_to(self.outside)
        (self.folder / "dangling.yaml").symlink_to(self.outside / "new.yaml")

    def tearDown(self):
        self.assertEqual(
            self.secrets,
            {file.name: file.read_text() for file in self.outside.iterdir() if file != self.folder},
        )

    def ways_out(self, ending):
        return [
            f"../secret.{ending}",
            f"{self.outside}/secret.{ending}",
            f"link-secret.{ending}",
            f"door/secret.{ending}",
            f"a/../../secret.{ending}",
            f"../work-too/secret.{ending}",
        ]

    def assert_fenced(self, problems):
        self.assertIn("leads out of the folder", json.dumps(problems))
        self.assertNotIn("SECRET", json.dumps(problems))

    def test_no_request_names_a_file_outside(self):
        for name in self.ways_out("yaml") + ["dangling.yaml", ".hidden.yaml", "notes.txt"]:
            details = {"name": name, "text": "a: 1", "stamp": "", "after": "", "to": "b.yaml"}
            for what in ("open", "save", "keep", "discard", "stamps", "rename", "archive"):
                refusal = self.refusal(what, **details, draft=details)
                self.assertRegex(refusal, "leads out|cannot be the name")
            self.refusal("rename", name="a.yaml", to=name)
            self.assertEqual(400, self.studio.send("PUT", f"beside/{name}/a.svg", PICTURE).status)
        self.assertEqual([], self.studio.call("specs"))
        for path in (
            "../spec.schema.json",
            "words/../../spec.schema.json",
            "../play/play.js",
            "download/../../secret.md",
            "download/out/../../secret.md",
            "download/out/a.pdf",
        ):
            self.assertIn(self.studio.send("GET", path).status, (400, 404))

    def test_no_spec_names_a_file_outside(self):
        book = "sections: [{kind: sudoku, size: 4, count: 1}]\n"
        specs = {
            "yaml": [
                book + key + ": PATH"
                for key in ("theme", "printer", "language", "template", "archive")
            ]
            + [
                book + "theme: {base: PATH}",
                book + "fallback_fonts: PATH",
                book + "printer: {pdf: pdf/x-1a, output_profile: PATH}",
            ],
            "md": [book + "introduction: PATH", book + "back_pages: [PATH]"],
            "svg": [
                book + "logo: PATH",
                book + "cover: {image: PATH}",
                book + "closing: '![](PATH)'",
                "sections: [{kind: sudoku, size: 4, symbols: [PATH, PATH, PATH, PATH]}]",
            ],
            "csv": [
                SHEET + "pupils: PATH",
                "sections: [{from: PATH}]",
                "template: daily\nsections: [{kind: sudoku, specials: {2027-01-04: PATH}}]",
            ],
        }
        for ending, texts in specs.items():
            for number, text in enumerate(texts):
                for path in (
                    self.ways_out(ending) if number == 0 else [self.ways_out(ending)[number % 4]]
                ):
                    with self.subTest(text, path=path):
                        reply = self.studio.preview(text.replace("PATH", path))
                        self.assertIsNone(reply["outline"])
                        self.assert_fenced(reply["problems"])

    def test_nor_does_a_file_that_a_spec_names(self):
        (self.folder / "own.yaml").write_text("base: ../secret.yaml")
        self.assert_fenced(self.studio.preview(SHEET + "theme: own.yaml"))
        os.mkfifo(self.folder / "pipe.csv")
        self.assertIn(
            "is a pipe", self.studio.preview(SHEET + "pupils: pipe.csv")["problems"][0]["text"]
        )

    def test_nor_do_the_choices_for_a_class_list(self):
        details = {"name": "spec.yaml", "sheet": "", "encoding": ""}
        (self.folder / "own.csv").write_text("Ana\n")
        own = self.studio.call("class-list", file="own.csv", **details)
        self.assertEqual([["Ana"]], own["rows"])
        for path in self.ways_out("csv"):
            self.assert_fenced(self.refusal("class-list", file=path, **details))

    def test_nothing_is_written_through_a_link(self):
        for link in ("files", ".bookgen-studio"):
            (self.folder / link).symlink_to(self.outside)
        self.assertEqual(400, self.studio.send("PUT", "beside/a.yaml/a.svg", PICTURE).status)
        self.assert_fenced(self.refusal("keep", name="a.yaml", after="", draft={"text": SHEET}))
        (self.folder / ".bookgen-studio").unlink()
        (self.folder / "archive").mkdir()
        (self.folder / "archive/replaced").symlink_to(self.outside)
        self.assert_fenced(self.studio.build("a.yaml", SHEET + "archive: archive", publish=True))
        (self.folder / "out").symlink_to(self.outside)
        self.assert_fenced(self.studio.build("a.yaml", SHEET))

    def test_a_link_within_the_folder_is_followed(self):
        (self.folder / "logo.svg").write_text(PICTURE)
        (self.folder / "same.svg").symlink_to("logo.svg")
        self.assertEqual([], self.studio.preview(SHEET + "logo: same.svg")["problems"])


class Files(Serving):
    def test_opening_and_saving_changes_no_byte_and_one_value_one_line(self):
        shutil.copytree(SOURCE / "books", self.folder, dirs_exist_ok=True)
        weekly = (self.folder / "weekly.yaml").read_text().replace("Example", "Éxample")
        for encoding in ("utf-8-sig", "utf-16"):
            (self.folder / f"{encoding}.yaml").write_text(weekly, encoding, newline="\r\n")
        for spec in self.folder.glob("*.yaml"):
            with self.subTest(spec.name):
                before = spec.read_bytes()
                opened = self.studio.call("open", name=spec.name)
                self.studio.call("save", name=spec.name, text=opened["text"], stamp=opened["stamp"])
                self.assertEqual(before, spec.read_bytes())
                edits = [{"path": ["title"], "value": "Another"}]
                text = self.studio.call("read", name=spec.name, text=opened["text"], edits=edits)[
                    "text"
                ]
                self.studio.call("save", name=spec.name, text=text, stamp=opened["stamp"])
                lines = list(zip(before.split(b"\n"), spec.read_bytes().split(b"\n"), strict=True))
                self.assertEqual(1, sum(old != new for old, new in lines))

    def test_a_change_on_the_disk_is_not_overwritten(self):
        stamp = self.studio.call("save", name="a.yaml", text=SHEET, stamp="")
        (self.folder / "a.yaml").write_text("theirs: 1")
        for known in (stamp, ""):
            self.assertIsNone(self.studio.call("save", name="a.yaml", text="mine: 1", stamp=known))
        self.assertEqual("theirs: 1", (self.folder / "a.yaml").read_text())

    def test_saving_keeps_a_files_mode(self):
        spec = self.folder / "a.yaml"
        stamp = self.studio.call("save", name="a.yaml", text=SHEET, stamp="")
        for mode in (0o600, 0o640, 0o664):
            spec.chmod(mode)
            stamp = self.studio.call("save", name="a.yaml", text=f"seed: {mode}", stamp=stamp)
            self.assertEqual((f"seed: {mode}", mode), (spec.read_text(), mode_of(spec)))

    def test_a_draft_goes_on_only_from_the_latest_text(self):
        self.assertTrue(self.studio.keep("a.yaml", "title: A", after=""))
        self.assertFalse(self.studio.keep("a.yaml", "title: B", after=""))
        self.assertTrue(self.studio.keep("a.yaml", "title: AB", after="title: A"))
        self.assertEqual("title: AB", self.studio.call("open", name="a.yaml")["draft"]["text"])

    def test_a_new_name_takes_the_lock_along_and_replaces_nothing(self):
        self.studio.build("a.yaml", SHEET, publish=True)
        self.studio.keep("taken.yaml", "title: Mine", after="")
        self.assertIn("already one called", self.refusal("rename", name="a.yaml", to="taken.yaml"))
        self.studio.call("rename", name="a.yaml", to="b.yaml")
        other = SHEET.replace("size: 4", "size: 6") + "title: Other\n"
        (problem,) = self.studio.preview(other, "b.yaml")["problems"]
        self.assertIn("b is published", problem["text"])

    def test_a_draft_is_its_owners_alone(self):
        draft = self.folder / ".bookgen-studio/a.yaml"
        for before in ("", SHEET):
            self.assertTrue(self.studio.keep("a.yaml", SHEET, before))
            self.assertEqual(0o600, mode_of(draft))
            draft.chmod(0o644)

    def test_an_upload_leaves_a_private_file_private(self):
        self.studio.send("PUT", "beside/a.yaml/class.csv", "Ana")
        (self.folder / "files/class.csv").chmod(0o600)
        for text in ("Ana", "Ben"):
            self.studio.send("PUT", "beside/a.yaml/class.csv", text)
            self.assertEqual(0o600, mode_of(self.folder / "files/class.csv"))

    def test_every_sort_of_puzzle_file_can_be_uploaded(self):
        for name in ("game.sav", "club.json", "pack.opensudoku2", "links.txt"):
            self.assertEqual(200, self.studio.send("PUT", f"beside/a.yaml/{name}", "1").status)

    def test_an_upload_replaces_nothing_and_is_never_served(self):
        names = [
            json.loads(self.studio.send("PUT", "beside/a.yaml/é 1.svg", text).body)
            for text in (PICTURE, PICTURE + "\n", PICTURE)
        ]
        self.assertEqual(["files/é 1.svg", "files/é 1-2.svg", "files/é 1.svg"], names)
        for name in (".profile", "run.desktop", "page.html"):
            self.assertEqual(400, self.studio.send("PUT", f"beside/a.yaml/{name}", "1").status)
        for path in (names[0], "download/" + names[0], "download/out/../" + names[0]):
            self.assertNotEqual(200, self.studio.send("GET", path).status)

    def test_only_a_pdf_is_shown_and_a_name_stays_a_name(self):
        name = 'a"; <b>.yaml'
        files = self.studio.build(name, SHEET + "formats: [pdf, svg, html]")["files"]
        for file in files:
            reply = self.studio.send("GET", "print/out/" + file)
            self.assertEqual((self.folder / "out" / file).read_bytes(), reply.body)
            self.assertEqual("nosniff", reply.headers["X-Content-Type-Options"])
            self.assertRegex(
                reply.headers["Content-Disposition"],
                ("^inline" if file.endswith(".pdf") else "^attachment")
                + r"; filename\*=UTF-8''[\w%.-]+$",
            )
        self.assertEqual({".pdf", ".svg", ".html", ".jsonl"}, {Path(file).suffix for file in files})

    def test_what_earlier_previews_made_changes_no_puzzle(self):
        spec = (
            "seed: 1\nsections: [{kind: calcudoku, size: 6, difficulty: kids..easy, count: 12, %s}]"
        )
        for other in ("", "max_target: 999", "per_page: 12"):
            self.studio.preview(spec % other)
        self.studio.build("a.yaml", spec % "max_target: 9999")
        for name, expected in self.files_from_command_line("a.yaml").items():
            self.assertEqual(expected, (self.folder / "out" / name).read_bytes(), name)

    def test_a_preview_draws_a_picture_for_a_screen_and_not_for_a_press(self):
        shutil.copy(SOURCE / "tests/brought/files/ghostscript-gradient.pdf", self.folder / "a.pdf")
        view = self.studio.preview(SHEET.replace("}]", "}, {insert: a.pdf}]"))["outline"]["id"]
        svg = self.studio.call("page", view=view, part=0, index=1)["svg"]
        png = base64.b64decode(re.search('data:image/png;base64,([^"]*)', svg)[1])
        self.assertIn(max(struct.unpack(">II", png[16:24])), range(1000, 2002))

    def test_a_cancelled_build_leaves_nothing(self):
        results = []
        long = "seed: 1\nsections: [{kind: sudoku, size: 16, count: 3000}]"
        work = threading.Thread(target=lambda: results.append(self.studio.build("a.yaml", long)))
        work.start()
        until(lambda: (self.studio.call("progress", job="build") or {}).get("done"))
        self.studio.call("cancel", job="build")
        work.join()
        self.assertTrue(results[0]["isCancelled"])
        self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    unittest.main()
