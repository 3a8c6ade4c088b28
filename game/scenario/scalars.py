"""Single values, read from their text as the format asks and not as YAML would guess."""

import re

from msgspec import inspect

from game.scenario.nodes import LONGEST_TEXT, short

LARGEST = 1e9

_NUMBER = re.compile(r"[-+]?(\d++\.?\d*+|\.\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def number(text: str, scale: float = 1) -> float:
    """Always decimal, so that `010` is ten. Raises ValueError with the cause."""
    text = text.strip()
    if not _NUMBER.fullmatch(text):
        advice = ""
        if re.fullmatch(r"[-+]?\d[\d.]*,[\d,.]+", text):
            advice = "; write a decimal point, and no commas"
        elif re.fullmatch(r"[\d.]+ *(in|cm|mm|\")", text):
            advice = "; leave the unit out, since every length is in the table's"
        raise ValueError(f"'{short(text)}' is not a number{advice or '; write one such as 2.5'}")
    if abs(value := float(text)) > LARGEST:
        raise ValueError(f"{short(text)} is too large")
    return value if scale == 1 else round(value * scale, 6)


def whole_number(text: str) -> int:
    if not (value := number(text)).is_integer():
        raise ValueError(f"{short(text)} is not a whole number")
    return int(value)


def check_range(value: float, kind: inspect.IntType | inspect.FloatType) -> None:
    for words, limit, holds in (
        ("more than", kind.gt, float.__gt__),
        ("at least", kind.ge, float.__ge__),
        ("less than", kind.lt, float.__lt__),
        ("at most", kind.le, float.__le__),
    ):
        if limit is not None and not holds(float(value), float(limit)):
            raise ValueError(f"must be {words} {limit:g}, not {value:g}")


def truth(text: str) -> bool:
    if (value := _TRUTHS.get(text.strip().lower())) is None:
        raise ValueError(f"'{short(text)}' is neither true nor false")
    return value


def words(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"this text is over the limit of {LONGEST_TEXT:,} characters")
    if odd := _CONTROL.search(text):
        raise ValueError(f"the control character U+{ord(odd[0]):04X} is not allowed in text")
    return text
