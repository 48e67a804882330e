"""Gzip for replies and for streams."""

import zlib
from collections.abc import Iterable, Iterator

from flask import request

#: For the reply to each tap. The default takes twice as long, and saves a tenth.
LEVEL = 3
PAGE_LEVEL = 6
# Lower levels find too little of the board before.
_STREAM_LEVEL = 5
# Each open stream holds a compressor. This makes it 150 KB, where the default makes it 260 KB.
_STREAM_MEMORY_LEVEL = 5
_GZIP_FORMAT = 16 + zlib.MAX_WBITS


def accepts_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Each piece can be read as soon as it arrives.

    A board is much like the one before, so in one stream it shrinks to a few hundred bytes.
    """
    compressor = zlib.compressobj(_STREAM_LEVEL, wbits=_GZIP_FORMAT, memLevel=_STREAM_MEMORY_LEVEL)
    for piece in pieces:
        yield compressor.compress(piece) + compressor.flush(zlib.Z_SYNC_FLUSH)
    yield compressor.flush()
