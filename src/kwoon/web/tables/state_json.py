"""A table's state as JSON, quickly."""

import sys

if sys.platform == "emscripten":  # orjson has no wheel for browsers.
    from pydantic_core import to_json

    def state_json(data: object) -> str:
        return to_json(data, fallback=list).decode()

else:
    import orjson

    def state_json(data: object) -> str:
        try:
            return orjson.dumps(data, list).decode()
        except TypeError:  # A plug-in's view may have numbers as keys, which is slower to allow.
            return orjson.dumps(data, list, orjson.OPT_NON_STR_KEYS).decode()


def joined(one: str, other: str) -> str:
    """Two objects in JSON as one. Neither may be empty."""
    return f"{one[:-1]},{other[1:]}"
