"""Firefox, and WebKit, which needs a display such as xvfb-run's."""
import shutil
import subprocess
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


def start_other_browser(name, add_cleanup):
    program, options = BROWSERS[name]
    port = free_port()
    driver = subprocess.Popen(
        [program, f"--port={port}"], stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    add_cleanup(driver.wait)
    add_cleanup(driver.terminate)
    while driver.poll() is None and not is_connectable(port, "127.0.0.1"):
        time.sleep(0.1)
    return webdriver.Remote(
        f"http://127.0.0.1:{port}", options=options(), file_detector=UselessFileDetector()
    )
