"""Importing and exporting through the page."""

import json


def start_import(table, data, name="golf.json"):
    history = table.screen("history")
    history.locator("[type=file]").set_input_files({"name": name, "mimeType": "application/json", "buffer": data})


def imported(table, data, name="golf.json"):
    start_import(table, data, name)
    news = table.page.locator("#history-dialog .news", has_text=name)
    return news.inner_text()


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text("utf-8")


def exported(table):
    return json.loads(downloaded(table.page, table.screen("history").get_by_text("Export all")))["games"]


def dropped(page, text):
    # A page that takes files says so by cancelling `dragover`.
    page.wait_for_function("!room.dispatchEvent(new DragEvent('dragover', {bubbles: true, cancelable: true}))")
    page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "one.json"));
            room.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        text,
    )
