"""The settings as they are stored now, for the screens that a link or a finished game opens."""

from golf.browser import guard, page
from golf.browser.storage import WebStore
from golf.play.keeping.settings import Settings

settings = Settings(WebStore("localStorage", page.scope()), guard.parse_json)
