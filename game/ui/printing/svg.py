"""A page as SVG, with its text as text and the typeface embedded."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from game.ui.printing import typeface
from game.ui.printing.marks import (
    POINTS,
    Box,
    Clipped,
    Mark,
    Page,
    Photo,
    Shape,
    Words,
    encoded,
    letters,
)
from game.ui.theme import Colour


def write(page: Page, enlarged: float, unit: str, path: Path) -> None:
    width, height = (f"{length * enlarged / POINTS[unit]:.4f}{unit}" for length in page.size)
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": width,
            "height": height,
            "viewBox": f"0 0 {_numbers(*page.size)}",
            "font-family": "Inter, Helvetica, Arial, sans-serif",
            "stroke-linejoin": "round",
            "fill-rule": "evenodd",
        },
    )
    SubElement(root, "title").text = typeface.clean(page.name)
    SubElement(root, "style").text = "".join(
        f"@font-face{{font-family:Inter;font-weight:{number};src:url(data:font/ttf;base64,"
        f"{b64encode(typeface.embeddable(letters(page.marks, weight), weight)[1]).decode()})}}"
        for weight, number in typeface.WEIGHTS.items()
    )
    SubElement(root, "rect", _placed(Box(0, 0, *page.size)), fill="#fff")
    _draw(root, page.marks)
    indent(root)
    ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _draw(parent: Element, marks: Sequence[Mark]) -> None:
    for n, mark in enumerate(marks):
        match mark:
            case Shape() if mark.rings:
                SubElement(parent, "path", _path(mark))
            case Words(text, (x, y), size, colour, weight) if text:
                style = {"font-size": _numbers(size), "font-weight": str(typeface.WEIGHTS[weight])}
                at = {"x": _numbers(x), "y": _numbers(y)}
                SubElement(parent, "text", at | style, fill=_hex(colour)).text = text
            case Photo(box):
                kind, data = encoded(mark)
                source = f"data:image/{kind};base64,{b64encode(data).decode()}"
                SubElement(parent, "image", _placed(box), href=source, preserveAspectRatio="none")
            case Clipped(box, inside):
                SubElement(SubElement(parent, "clipPath", id=f"clip{n}"), "rect", _placed(box))
                _draw(SubElement(parent, "g", {"clip-path": f"url(#clip{n})"}), inside)


def _path(shape: Shape) -> dict[str, str]:
    rings = (
        "M" + "L".join(_numbers(*point) for point in ring) + "Z" * (len(ring) > 2)
        for ring in shape.rings
    )
    keys = {"d": "".join(rings), "fill": _hex(shape.fill) if shape.fill else "none"}
    if shape.stroke:
        keys |= {"stroke": _hex(shape.stroke), "stroke-width": _numbers(shape.width)}
    if shape.dash:
        keys["stroke-dasharray"] = _numbers(shape.dash, shape.dash * 0.7)
    if shape.alpha < 1:
        keys["opacity"] = _numbers(shape.alpha)
    return keys


def _placed(box: Box) -> dict[str, str]:
    lengths = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return {key: _numbers(length) for key, length in lengths.items()}


def _numbers(*lengths: float) -> str:
    return " ".join(f"{round(length, 3):.10g}" for length in lengths)


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
