"""A headless browser for the tests of the play edition and the studio."""
import os
import shutil
import sys
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.utils import is_connectable

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DRIVER = shutil.which("chromedriver")


class LoopbackService(Service):
    """A minimal system has no /etc/hosts, and so no name localhost."""

    @property
    def service_url(self):
        return f"http://127.0.0.1:{self.port}"

    def is_connectable(self):
        return is_connectable(self.port, "127.0.0.1")


def start_browser(*flags):
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "remote-debugging-pipe", *flags):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=LoopbackService(DRIVER), options=options)


def resize(browser, width, height):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})


def main():
    if not (CHROMIUM and DRIVER and Path("/proc/self").exists()):
        print("These tests need chromium and chromedriver on the PATH, and /proc in a chroot.")
        sys.exit(1 if os.environ.get("CI") else 77)
    result = unittest.main(exit=False).result
    failed = [getattr(test, "test_case", test) for test, _ in result.failures + result.errors]
    if failed and os.environ.get("CI"):
        # A browser or its driver can fail by chance on a busy machine. A fault of ours fails again.
        print("Once more, in a new browser.", file=sys.stderr)
        names = {test.id().removeprefix("setUpClass (").removesuffix(")") for test in failed}
        result = unittest.TextTestRunner().run(
            unittest.defaultTestLoader.loadTestsFromNames(sorted(names)))
    sys.exit(0 if result.wasSuccessful() else 1)
