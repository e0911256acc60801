"""Text into signed (NIP-01), encrypted (NIP-44) events, and back. This needs no connection."""

from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.relays.platform import Platform

LONGEST_TEXT = 20_000  # bytes. Encrypted and signed, it is an event of under 30 KB
_LONGEST_CONTENT, _MOST_TAGS, _DAY = 60_000, 8, 86_400
_TYPES = {"id": str, "pubkey": str, "sig": str, "content": str, "kind": int, "created_at": int, "tags": list}


class Topic(Fields):
    """What relays file events under."""

    kind: int  # 20000 to 29999 pass by. Of 30000 to 39999, a relay stores the latest for each sender and name
    tag: str  # a hash of the shared secret

    @property
    def is_stored(self) -> bool:
        return self.kind >= 30_000


class Message(Fields):
    """From someone who has the shared secret. Its text is outside input all the same."""

    sender: str  # a public key
    topic: Topic
    name: str  # of a stored event
    text: str
    event: "Json"  # as it was signed, which is what to keep and to hand to `RelayClient.keep`


def tag_of(event: "Json", name: str) -> str:
    return next((tag[1] for tag in event["tags"] if len(tag) > 1 and tag[0] == name), "")


def address_of(event: "Json") -> str:
    """A later event with the same address replaces this one."""
    return f"{event['kind']}:{event['pubkey']}:{tag_of(event, 'd')}"


def replaces(event: "Json", other: "Json") -> bool:
    """As relays decide it: the later one, and of two from one second the lower id."""
    return (event["created_at"], other["id"]) > (other["created_at"], event["id"])


def well_formed(data: object) -> "Json | None":
    """The fields of an event and no others, if all are of the right types."""
    if not isinstance(data, dict) or any(type(data.get(name)) is not kind for name, kind in _TYPES.items()):
        return None
    tags = data["tags"]
    if len(data["content"]) > _LONGEST_CONTENT or len(tags) > _MOST_TAGS or len(data["id"]) > 64:
        return None
    if not all(isinstance(tag, list) and all(isinstance(part, str) for part in tag) for tag in tags):
        return None
    return {name: data[name] for name in _TYPES}


class Envelopes:
    def __init__(self, platform: "Platform", own_secret: str, shared_secret: str, topics: list[Topic]) -> None:
        """Events are signed with `own_secret`, and can be read by all who have `shared_secret`."""
        self._platform, self._own_secret, self._shared_secret = platform, own_secret, shared_secret
        self.key, self.topics = platform.public_key(own_secret), topics
        self._pair_secrets: dict[str, str] = {}

    def passing(self, topic: Topic, text: str) -> "Json":
        return self._signed(topic, text, [], self._platform.unix_time())

    def stored(self, topic: Topic, name: str, text: str, days: int, after: "Json | None" = None) -> "Json":
        """`after` is the event that it replaces. Relays may drop it after so many days (NIP-40)."""
        created = max(self._platform.unix_time(), after["created_at"] + 1 if after else 0)
        tags = [["d", f"{topic.tag}:{name}"], ["expiration", str(created + days * _DAY)]]
        return self._signed(topic, text, tags, created)

    def _signed(self, topic: Topic, text: str, tags: list[list[str]], created: int) -> "Json":
        content = self._platform.encrypt(text, self._shared_secret)
        unsigned = {"kind": topic.kind, "created_at": created, "tags": [["t", topic.tag]] + tags, "content": content}
        return self._platform.sign(unsigned, self._own_secret)

    def open(self, data: object) -> Message | None:
        """None unless it is a genuine event on one of the topics. It may come from a relay, a link or a file."""
        event = well_formed(data)
        if not event:
            return None
        filed_under = (event["kind"], tag_of(event, "t"))
        topic = next((topic for topic in self.topics if (topic.kind, topic.tag) == filed_under), None)
        text = self._platform.decrypt(event["content"], self._shared_secret) if topic else None
        if not topic or text is None or not self._platform.is_genuine(event):
            return None
        name = tag_of(event, "d")[len(topic.tag) + 1 :]
        return Message(sender=event["pubkey"], topic=topic, name=name, text=text, event=event)

    def seal(self, key: str, text: str) -> str:
        """Text that only the holder of that key, and this device, can read."""
        secret = self._secret_with(key)
        return self._platform.encrypt(text, secret) if secret else ""

    def unseal(self, key: str, sealed: str) -> str | None:
        secret = self._secret_with(key)
        return self._platform.decrypt(sealed, secret) if secret else None

    def _secret_with(self, key: str) -> str:
        if key not in self._pair_secrets:
            self._pair_secrets[key] = self._platform.shared_secret(self._own_secret, key)
        return self._pair_secrets[key]
