"""The values in a request's path and query."""

from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.requests import Request

from kwoon.match.table.refusals import Refusal
from kwoon.text.phrases import language_of
from kwoon.text.words import quote


class _Number(IntegerConvertor):
    """Starlette's own takes any number of digits, and then Python refuses to read them."""

    regex = "[0-9]{1,100}"


register_url_convertor("number", _Number())


def language(request: Request) -> str:
    return language_of(request.query_params.get("lang"))


def number_in_query(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not (text.isascii() and text.isdigit() and len(text) < 17):
        raise Refusal("invalid", f"{name} must be a whole number, not {quote(text)}.")
    return int(text) if text else None
