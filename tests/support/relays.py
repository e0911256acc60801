"""Real Nostr relays on loopback, each in a process of its own so that it can be stopped dead."""

import asyncio
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
DISTANCE_S = 0.1  # each way


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Relay:
    """`manner` is "open", "refusing", "distant", or "punctual", which refuses an event with the wrong time."""

    def __init__(self, manner="open"):
        self.manner, self.port, self._process = manner, free_port(), None
        self.url = f"ws://127.0.0.1:{self.port}"

    def start(self):
        command = [sys.executable, "-m", "tests.support.relays", str(self.port), self.manner]
        self._process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout.readline() == b"ready\n"
        return self

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


async def _carry_slowly(reader, writer):
    loop = asyncio.get_running_loop()
    while data := await reader.read(1 << 16):
        loop.call_later(DISTANCE_S, writer.write, data)
    loop.call_later(DISTANCE_S, writer.close)


async def _put_at_a_distance(port):
    """Returns the port on which the relay itself should listen."""
    own_port = free_port()

    async def carry(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", own_port)
        both_ways = _carry_slowly(near_reader, far_writer), _carry_slowly(far_reader, near_writer)
        await asyncio.gather(*both_ways, return_exceptions=True)

    await asyncio.start_server(carry, "127.0.0.1", port)
    return own_port


async def _run(port, manner):
    import nostr_sdk as nostr

    class Policy(nostr.WritePolicy):
        async def admit_event(self, event, address):
            if manner == "refusing":
                return nostr.WritePolicyResult.REJECT("not here")
            if abs(event.created_at().as_secs() - time.time()) > 60:
                return nostr.WritePolicyResult.REJECT("ephemeral event expired")
            return nostr.WritePolicyResult.ACCEPT()

    port = await _put_at_a_distance(port) if manner == "distant" else port
    builder = nostr.LocalRelayBuilder().addr("127.0.0.1").port(port)
    # Tests play far faster than people do.
    builder = builder.rate_limit(nostr.RateLimit(max_reqs=500, notes_per_minute=100_000))
    if manner in ("refusing", "punctual"):
        nostr.uniffi_set_event_loop(asyncio.get_running_loop())
        builder = builder.write_policy(Policy())
    relay = builder.build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # until the tests end


if __name__ == "__main__":
    asyncio.run(_run(int(sys.argv[1]), sys.argv[2]))
