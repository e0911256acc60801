"""What the client needs of the device. The browser supplies this, and tests a stand-in. Keys are in hex."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from golf.engine.rules import Json

    class Socket(Protocol):
        def send(self, text: str) -> None: ...

        def close(self) -> None:
            """Nothing more is heard from it."""

    class Platform(Protocol):
        def now(self) -> float:
            """In milliseconds, from any start."""

        def unix_time(self) -> int: ...

        def is_online(self) -> bool:
            """False only if the device knows that it has no network."""

        def connect(
            self,
            url: str,
            on_open: Callable[[], object],
            on_text: Callable[[str], object],
            on_close: Callable[[], object],
        ) -> Socket:
            """None of the three is called before this returns."""

        def parse_json(self, text: str) -> Any:
            """Raises ValueError."""

        def public_key(self, secret: str) -> str: ...

        def sign(self, unsigned: Json, secret: str) -> Json: ...

        def is_genuine(self, event: Json) -> bool: ...

        def shared_secret(self, own_secret: str, other_key: str) -> str:
            """The same for both devices. "" if that is no key."""

        def encrypt(self, text: str, secret: str) -> str: ...

        def decrypt(self, sealed: str, secret: str) -> str | None: ...
