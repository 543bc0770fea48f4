"""A small random generator that gives the same numbers compiled and interpreted."""

from hashlib import blake2b
from secrets import randbits
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

WORD: Final = 0xFFFFFFFF


@final
@mypyc_attr(acyclic=True)
class Rng:
    """Chris Doty-Humphrey's SFC32. Every step is masked, so nothing relies on overflow."""

    def __init__(self, seed: int, stream: str = "") -> None:
        """Streams of one seed are independent, and the seed cannot be recovered from them."""
        key = blake2b(f"{seed:x}/{stream}".encode(), digest_size=16).digest()
        self.a: i64 = int.from_bytes(key[0:4], "little")
        self.b: i64 = int.from_bytes(key[4:8], "little")
        self.c: i64 = int.from_bytes(key[8:12], "little")
        self.counter: i64 = int.from_bytes(key[12:16], "little")

    def word(self) -> i64:
        """32 random bits."""
        result = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & WORD
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit far below 2**31."""
        return (self.word() * limit) >> 32

    def chance(self, percent: i64) -> bool:
        return self.below(100) < percent

    def copy(self) -> "Rng":
        twin = Rng(0)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Rng") -> None:
        """Take over the state of `other`, to try several moves on common random numbers."""
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.counter = other.counter

    def branch(self, parent: "Rng", number: i64) -> None:
        """Reseed as substream `number` of `parent`. This is much faster than a new generator."""
        self.copy_from(parent)
        self.a ^= number & WORD
        self.b ^= (number >> 32) & WORD
        for _ in range(12):
            self.word()


def choose_seed(seed: int | None) -> int:
    """The caller's seed, or one from the operating system."""
    return randbits(128) if seed is None else seed
