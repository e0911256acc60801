"""Notes what must never happen in a browser: an error, or a request or socket that would leave this machine."""

import re
from urllib.parse import urlsplit

# Chromium logs this, with no reason after it, for a checked download that was under way when its page closed.
ABANDONED = re.compile(r"Fetch API cannot load \S+\. ")


def watch(context, found):
    def note_if_elsewhere(request):
        if request.url.startswith(("http", "ws")) and urlsplit(request.url).hostname not in ("127.0.0.1", "localhost"):
            found.append(request.url)

    def note_if_error(message):
        if message.type == "error" and not ABANDONED.fullmatch(message.text):
            found.append(message.text)

    context.on("console", note_if_error)
    context.on("weberror", lambda error: found.append(str(error.error)))
    context.on("request", note_if_elsewhere)
    context.on("page", lambda page: page.on("websocket", note_if_elsewhere))
