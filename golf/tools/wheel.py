"""Builds the site into the wheel, so that an installed `golf` needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NOTICES = "build/licences.txt"


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Building Golf from source needs Node and npm. A built wheel needs neither.")
        if not (Path(self.root) / "node_modules" / "esbuild").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=self.root, check=True)
        self._scratch = tempfile.TemporaryDirectory()
        site = Path(self._scratch.name) / "site"
        subprocess.run([sys.executable, "-m", "golf.tools.build", str(site)], cwd=self.root, check=True)
        build_data["force_include"][str(site)] = "golf/site"
        # The metadata can name only files of the project, and this one is made by the build.
        notices = Path(self.root, NOTICES)
        notices.parent.mkdir(exist_ok=True)
        shutil.copy(site / "licences.txt", notices)
        self.metadata.core.license_files.append(NOTICES)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
