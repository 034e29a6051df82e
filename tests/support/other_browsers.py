"""Firefox, and WebKit, which needs a display such as xvfb-run's."""
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.file_detector import UselessFileDetector


def firefox_options():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    return options


def webkit_options():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return options


BROWSERS = {
    "Firefox": ("geckodriver", firefox_options),
    "WebKit": ("WebKitWebDriver", webkit_options),
}
# Each browser's own toolbar would keep its window wider than a phone.
NARROW_WINDOWS = {
    "chrome/userChrome.css": "html { min-width: 0 !important; } toolbox { display: none; }",
    "gtk-3.0/gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",
}


def allow_narrow_windows(options, add_cleanup):
    """Gives the environment for the driver."""
    folder = Path(tempfile.mkdtemp())
    add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    for name, style in NARROW_WINDOWS.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(style)
    if isinstance(options, webdriver.FirefoxOptions):
        options.add_argument("--profile")
        options.add_argument(str(folder))
        options.set_preference("toolkit.legacyUserProfileCustomizations.stylesheets", True)
    return {**os.environ, "XDG_CONFIG_HOME": str(folder)}


def start_other_browser(name, add_cleanup, for_phones=False):
    program, options = BROWSERS[name][0], BROWSERS[name][1]()
    port = free_port()
    driver = subprocess.Popen(
        [program, f"--port={port}"], stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
        env=allow_narrow_windows(options, add_cleanup) if for_phones else None
    )
    add_cleanup(driver.wait)
    add_cleanup(driver.terminate)
    while driver.poll() is None and not is_connectable(port, "127.0.0.1"):
        time.sleep(0.1)
    return webdriver.Remote(
        f"http://127.0.0.1:{port}", options=options, file_detector=UselessFileDetector()
    )
