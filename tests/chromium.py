"""Finds a Chromium for the tests. Run as a program, it installs Playwright's if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# The headless shell is first because it opens a page in two thirds of the time.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
MISSING = "No Chromium was found or could be downloaded. Install `chromium`, or set GOLF_CHROMIUM to a browser's path."


def executable(playwright):
    own = Path(playwright.chromium.executable_path)
    on_path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    return os.environ.get("GOLF_CHROMIUM") or (str(own) if own.exists() else on_path)


def launch_options(playwright):
    return {"executable_path": executable(playwright), "args": [*QUIET, LOOPBACK_ONLY]}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = executable(playwright)
    if not found and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit(MISSING)
