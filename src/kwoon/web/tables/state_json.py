"""A table's state as JSON, quickly."""

import sys

if sys.platform == "emscripten":  # orjson has no wheel for browsers.
    from pydantic_core import to_json

    def state_json(data: object) -> str:
        return to_json(data, fallback=list).decode()

else:
    import orjson

    def state_json(data: object) -> str:
        return orjson.dumps(data, default=list, option=orjson.OPT_NON_STR_KEYS).decode()
