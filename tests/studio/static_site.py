"""Serves the site as the plainest host would, and reaches what it has stored in the browser."""
import base64
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

OPEN = """const [given, done] = arguments;
  const name = `bookgen ${new URL(".", location.href).pathname}`;
  indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction(["stamps", "files"], "readwrite");
    const [stamps, files] = ["stamps", "files"].map((table) => transaction.objectStore(table));
    %s
  };"""
# The system may offer a port again, with an earlier test's files still stored under it.
USED_PORTS = set()


class StaticSite:
    """On a port of its own, so that the browser has nothing of it yet, and in a subfolder."""

    def __init__(self, folder=None):
        self.folder = folder or Path(os.environ["BOOKGEN_WEB"]) / "site"
        self.sent = []
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                return str(
                    site.folder / (path.removeprefix("/puzzles/") or "index.html").lstrip("/")
                )

            def copyfile(self, source, output):
                site.sent.append(Path(source.name))
                try:
                    super().copyfile(source, output)
                except ConnectionError:
                    pass

            def log_message(self, *_):
                pass

        while (server := ThreadingHTTPServer(("127.0.0.1", 0), Handler)).server_port in USED_PORTS:
            server.server_close()
        USED_PORTS.add(server.server_port)
        self.server = server
        self.address = f"http://127.0.0.1:{self.server.server_port}/puzzles/"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


def copy_to_browser(browser, folder, files):
    given = {
        str(file.relative_to(folder)): base64.b64encode(file.read_bytes()).decode()
        for file in files
        if file.is_file()
    }
    browser.execute_async_script(
        OPEN
        % """
        for (const [path, text] of Object.entries(given)) {
          stamps.put(String(Math.random()), path);
          files.put({ content: Uint8Array.fromBase64(text), modified: Date.now() }, path);
        }
        transaction.oncomplete = () => done();""",
        given,
    )


def copy_from_browser(browser, folder):
    files = browser.execute_async_script(
        OPEN
        % """
        const [paths, all] = [files.getAllKeys(), files.getAll()];
        transaction.oncomplete = () =>
          done(paths.result.map((path, i) => [path, all.result[i].content.toBase64()]));""",
        None,
    )
    shutil.rmtree(folder)
    folder.mkdir()
    for path, text in files:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(base64.b64decode(text))
