"""A stand-in for dataclasses, which MicroPython lacks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self, dataclass_transform

    @dataclass_transform(kw_only_default=True)
    class Fields:
        """Keeps keyword arguments as attributes. Class attributes are the defaults."""

        def copy(self) -> Self:
            """A shallow copy."""

else:

    class Fields:
        def __init__(self, **fields):
            for name, value in fields.items():
                setattr(self, name, value)

        def copy(self):
            return type(self)(**self.__dict__)
