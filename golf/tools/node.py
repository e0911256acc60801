"""Calls the build's JavaScript packages."""

import json
import subprocess

from golf.tools.cache import ROOT


def call(function: str, argument: object) -> bytes:
    """The text that a JavaScript function makes of an argument, which reaches it as JSON."""
    command = ["node", "-p", f"({function})(JSON.parse(fs.readFileSync(0, 'utf8')))"]
    return subprocess.run(
        command, cwd=ROOT, input=json.dumps(argument).encode(), check=True, stdout=subprocess.PIPE
    ).stdout
