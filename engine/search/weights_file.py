"""A file of weights: the hash of its layout, the layout as JSON, and the weights as 16-bit words."""

import hashlib
import struct

import msgspec

_HEADER = struct.Struct("<8s32sI")
_MAGIC = b"TIENIUNN"


class Layout(msgspec.Struct, frozen=True):
    """`rows` has the size of each named block of the first layer. `layers` names the dense ones."""

    units: int
    rows: dict[str, int]
    layers: tuple[str, ...]

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(msgspec.json.encode(self)).digest()


def weights_file(layout: Layout, words: bytes) -> bytes:
    described = msgspec.json.encode(layout)
    return _HEADER.pack(_MAGIC, layout.digest, len(described)) + described + words


def stored_layout(data: bytes) -> Layout:
    return msgspec.json.decode(data[_HEADER.size :][: _HEADER.unpack_from(data)[2]], type=Layout)


def words_of(data: bytes, layout: Layout) -> bytes:
    """Raises ValueError unless the weights were trained for this layout."""
    if not data.startswith(_MAGIC + layout.digest):
        raise ValueError(
            "the weights are for another layout of the network: carry them over with the trainer"
        )
    return data[_HEADER.size + _HEADER.unpack_from(data)[2] :]
