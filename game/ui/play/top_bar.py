"""The top bar: the scenario and turn, whose decision it is and what is asked, and the score."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.play import emblems
from game.ui.play.flow import Flow
from game.ui.play.mission import score, side_colour


def banner(flow: Flow) -> tuple[str | None, str]:
    """The side that matters now, and what to say."""
    battle, selection, sitting = flow.playback.view.game, flow.selection, flow.sitting
    name = battle.setup.side_name
    if result := battle.state.result:
        return result.winner, battle.setup.outcome(result.winner)
    if flow.paused:
        return None, "Paused"
    if event := flow.playback.event:
        return event.side, event.text
    if decision := selection.decision:
        armed = selection.armed
        if armed and armed.prompt:
            prompt = armed.prompt
        elif selection.unit and len(decision.units) > 1:
            prompt = f"choose what {battle.name_of(selection.unit)} does"
        else:
            prompt = decision.prompt
        return decision.side, f"{name(decision.side)}: {prompt}"
    side = sitting.deciding or sitting.side
    return side, f"{name(side)} next · Z to undo" if sitting.can_undo else f"{name(side)}: thinking"


def draw(canvas: Canvas, bar: FRect, flow: Flow) -> None:
    canvas.fill(bar, theme.PANEL)
    battle, y = flow.playback.view.game, bar.centery
    setup, turn = battle.setup, battle.state.turn
    middle = FRect(0, 0, 480, 34).move_to(center=bar.center)
    wing = middle.left - bar.left - 40

    stage = f"Turn {turn} of {setup.turns}" if turn else "Deployment"
    stage = f"{setup.ruleset.name} · {stage}"
    room = wing - canvas.width_of(stage, 14) - 12
    title = canvas.text(setup.scenario.name, (bar.left + 24, y), 19, weight="Bold", room=room)
    canvas.text(stage, (title.right + 12, y + 1), 14, theme.QUIET)

    side, words = banner(flow)
    colour = side_colour(battle, side)
    canvas.fill(middle, theme.mix(theme.PANEL, colour, 0.3 if flow.asking else 0.14), 17)
    ink = theme.mix(colour, theme.TEXT, 0.65)
    canvas.text(words, middle.center, 15, ink, "SemiBold", anchor="center", room=middle.width - 24)

    first, second = battle.sides
    colon = middle.right + 24 + wing / 2
    canvas.text(":", (colon, y - 1), 16, theme.QUIET, "Bold", anchor="center")
    for side, sign, anchor in ((first, -1, "midright"), (second, 1, "midleft")):
        points, colour = str(score(battle, side)), side_colour(battle, side)
        total = canvas.text(points, (colon + sign * 10, y), 19, colour, "Bold", anchor=anchor)
        at, room = (colon + sign * (total.width + 19), y), wing / 2 - total.width - 37
        name = canvas.text(
            setup.side_name(side), at, 14, colour, "SemiBold", anchor=anchor, room=room
        )
        emblems.draw(canvas, setup, side, (at[0] + sign * (name.width + 12), y))
