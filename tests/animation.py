"""Records the README's animation from the built page: the last two rounds of a hole, and its count."""

import base64
import io
import itertools
from pathlib import Path

from PIL import Image

from golf.bots import bot
from golf.engine import Game
from tests.bench.rig import opened

OUTPUT = Path(__file__).parents[1] / "docs/golf.webp"
WINDOW, PICTURE = {"width": 960, "height": 600}, (720, 450)
FRAME_MS, LONGEST_STILL_MS, ENDING_MS = 70, 700, 2500
PLAYED_AT = 1.5  # times the speed at which it was filmed
SEATS = [{"name": "You"}, {"name": "Fern", "bot": "club"}, {"name": "Moss", "bot": "club"}]


def near_a_good_ending():
    """A record two turns before the person makes a pair, goes out and wins the hole."""
    for seed in itertools.count():
        game, before_turns = Game({"format": "golf/1", "seats": SEATS, "seed": str(seed)}), []
        while game.turn is not None:
            seat, view = game.turn, game.view(game.turn)
            if seat == 0 and view.phase == "draw":
                before_turns.append(game.copy())
            events = game.play(bot("club", SEATS[seat]["name"]).choose(view))
            if seat == 0:
                has_paired = any(event.kind == "matched" for event in events)
        if has_paired and game.view(0).knocker == 0 and game.totals()[0] < min(game.totals()[1:]):
            return before_turns[-2].record()


def film(table):
    """Plays the hole out. Gives each frame that the browser painted, with its time in milliseconds."""
    frames, devtools = [], table.page.context.new_cdp_session(table.page)

    def keep(frame):
        frames.append((round(frame["metadata"]["timestamp"] * 1000), base64.b64decode(frame["data"])))
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def think_and_play(move):
        table.page.wait_for_timeout(LONGEST_STILL_MS)
        table.play(move).page.mouse.move(0, 0)  # or the card under it would show its label

    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 100})
    table.play_out(until="next", make=think_and_play)
    table.page.wait_for_timeout(LONGEST_STILL_MS)
    return sorted(frames)[1:]  # the first may have been painted before the record was loaded


def save(frames):
    frames = [(round(time / PLAYED_AT), data) for time, data in frames]
    latest_in_each_beat = list({time // FRAME_MS: (time, data) for time, data in frames}.values())
    times, paintings = zip(*latest_in_each_beat, strict=True)
    first, *rest = [Image.open(io.BytesIO(data)).resize(PICTURE, Image.Resampling.LANCZOS) for data in paintings]
    durations = [min(later - time, LONGEST_STILL_MS) for time, later in itertools.pairwise(times)] + [ENDING_MS]
    # With no key frames, each frame holds only what has changed.
    first.save(OUTPUT, save_all=True, append_images=rest, duration=durations, loop=0, quality=60, kmax=0)
    print(f"{OUTPUT.name}: {len(times)} frames, {sum(durations) / 1000:.0f} s, {OUTPUT.stat().st_size // 1000} KB")


if __name__ == "__main__":
    record = near_a_good_ending()
    with opened("speed=fast&sound=off", WINDOW) as table:
        table.load(record).awaiting()
        frames = film(table)
    save(frames)
