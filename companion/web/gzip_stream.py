"""A gzip stream whose pieces are compressed once for all the phones that are sent them.

A board is much like the one before, so against that it shrinks to a few hundred bytes. A
compressor for each stream would do this too, but costs 260 KB for as long as the stream is open.
"""

import gzip
import struct
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from flask import request

#: For what is sent at every tap. The default takes twice as long, and saves a tenth.
LEVEL = 3
PAGE_LEVEL = 6
_HEADER = gzip.compress(b"", mtime=0)[:10]
_LAST_BLOCK = zlib.compress(b"", wbits=-zlib.MAX_WBITS)
# A piece this short is a heartbeat, which is no help in compressing the next.
_SHORT = 100


def accepts_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Each piece can be read as soon as it arrives."""
    start, checksum, length = _HEADER, 0, 0
    # The last long piece and the short ones since: exactly what the reader has just decoded.
    last_long = since = b""
    for piece in pieces:
        if len(piece) < _SHORT:
            yield start + _blocks(piece, b"", b"")
            since += piece
        else:
            yield start + _blocks(piece, last_long, since)
            last_long, since = piece, b""
        start, checksum, length = b"", zlib.crc32(piece, checksum), length + len(piece)
    yield start + _LAST_BLOCK + struct.pack("<II", checksum, length % 2**32)


@lru_cache(maxsize=32)
def _blocks(piece: bytes, last_long: bytes, since: bytes) -> bytes:
    """Whole deflate blocks, which may refer back to the text before them."""
    compressor = zlib.compressobj(LEVEL, wbits=-zlib.MAX_WBITS, zdict=last_long + since)
    return compressor.compress(piece) + compressor.flush(zlib.Z_SYNC_FLUSH)
