"""The side view: both cylinders, the eye, what is in the way, and the share that shows."""

import pygame
import shapely
from pygame import FRect

from game.rules.common.display import Sighting, percent
from game.table.shapes import Cylinder, Point
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.play.mission import side_colour
from game.ui.play.outlook import Outlook

HEIGHT = 150
IN_THE_WAY: theme.Colour = (196, 194, 186)


def draw(canvas: Canvas, box: FRect, seen: Outlook) -> None:
    room = canvas.card(box, "Side view" if _is_own(seen) else "Side view · the enemy's eye")
    _draw_section(canvas, FRect(room.left, room.top + 4, room.width - 58, room.height - 40), seen)
    _draw_face(canvas, FRect(room.right - 44, room.top + 4, 44, room.height - 40), seen)
    at = (room.right - 22, box.top + 17)
    canvas.text("AS SEEN", at, 10.5, theme.QUIET, "SemiBold", anchor="center")
    unit, line = seen.unit, seen.focus
    for n, (viewer, target, sighting) in enumerate(
        [(unit, line.enemy, line.sees), (line.enemy, unit, line.seen)]
    ):
        row = FRect(room.left, room.bottom - 32 + n * 17, room.width, 17)
        colour = theme.QUIET if n else theme.ACCENT
        words = f"{viewer.name} sees {_share(sighting)} of {target.name}"
        canvas.row(words, sighting.verdict, row, 12, (colour, colour))


def _is_own(seen: Outlook) -> bool:
    """Where sight is shared, the rules show it from whichever unit has the better view."""
    return seen.side_view.viewer.id == seen.unit.id


def _share(sighting: Sighting) -> str:
    shares = {0.0: "none", 1.0: "all"}
    return shares.get(round(sighting.visible, 6), percent(sighting.visible))


def _draw_section(canvas: Canvas, box: FRect, seen: Outlook) -> None:
    view, viewer, target = seen.side_view, seen.side_view.viewer, seen.side_view.target
    span = view.length + viewer.radius + target.radius
    ceiling = max(viewer.top, target.top, *(slab.top for slab in view.slabs if slab.blocks)) * 1.08

    def at(along: float, z: float) -> Point:
        share = (along + viewer.radius) / span
        # The player's own unit is on the left, whoever is looking.
        x = box.left + (share if _is_own(seen) else 1 - share) * box.width
        return (min(max(x, box.left), box.right), box.bottom - min(z / ceiling, 1) * box.height)

    def block(start: float, end: float, bottom: float, top: float) -> FRect:
        (left, upper), (right, lower) = at(start, top), at(end, bottom)
        return FRect(min(left, right), upper, max(abs(right - left), 2), max(lower - upper, 1))

    def column(body: Cylinder, along: float, bottom: float, top: float) -> FRect:
        return block(along - body.radius, along + body.radius, bottom, top)

    def pixels(*points: Point) -> list[Point]:
        return [(x * canvas.scale, y * canvas.scale) for x, y in points]

    for slab in sorted(view.slabs, key=lambda slab: slab.blocks):
        colour = IN_THE_WAY if slab.blocks else theme.RULE
        canvas.fill(block(slab.start, slab.end, slab.bottom, slab.top), colour, 1)
    eye = at(0, viewer.top)
    for low, high in view.seen:
        corners = pixels(eye, at(view.length, high), at(view.length, low))
        sheet = pygame.Surface(canvas.to_pixels(box).size, pygame.SRCALPHA)
        corner = canvas.to_pixels(box).topleft
        pygame.draw.polygon(
            sheet, (*theme.ACCENT, 56), [(x - corner[0], y - corner[1]) for x, y in corners]
        )
        canvas.surface.blit(sheet, corner)
        pygame.draw.aalines(
            canvas.surface, theme.ACCENT, False, [corners[1], corners[0], corners[2]]
        )
    if not view.seen:
        blocked = pixels(eye, at(view.length, target.top))
        pygame.draw.aalines(canvas.surface, theme.BAD, False, blocked)

    own, enemy = (_colour(seen, body) for body in (viewer, target))
    canvas.fill(column(viewer, 0, viewer.z, viewer.top), own, 3)
    canvas.fill(column(target, view.length, target.z, target.top), _unseen(enemy), 3)
    for low, high in view.seen:
        canvas.fill(column(target, view.length, low, high), enemy, 2)
    canvas.fill(FRect(0, 0, 7, 7).move_to(center=eye), theme.TEXT, 4)
    canvas.fill(FRect(box.left, box.bottom, box.width, 1), theme.FAINT)


def _draw_face(canvas: Canvas, box: FRect, seen: Outlook) -> None:
    """The target's silhouette as the viewer has it, which shows cover from the side too."""
    target, colour = seen.side_view.target, _colour(seen, seen.side_view.target)
    zoom = min(box.width / (2 * target.radius), box.height / target.height)
    whole = FRect(0, 0, 2 * target.radius * zoom, target.height * zoom)
    canvas.fill(whole.move_to(midbottom=box.midbottom), _unseen(colour))
    for part in shapely.get_parts(seen.side_view.face):
        for n, ring in enumerate(shapely.get_rings(part)):
            corners = [
                (canvas.px(box.centerx + x * zoom), canvas.px(box.bottom - y * zoom))
                for x, y in ring.coords
            ]
            pygame.draw.polygon(canvas.surface, _unseen(colour) if n else colour, corners)


def _colour(seen: Outlook, body: Cylinder) -> theme.Colour:
    return side_colour(seen.battle, seen.battle.unit(body.id).side)


def _unseen(colour: theme.Colour) -> theme.Colour:
    return theme.mix(theme.CARD, colour, 0.28)
