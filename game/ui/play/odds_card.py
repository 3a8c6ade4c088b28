"""The odds card: each modifier on its own line, and the exact chance of each outcome."""

from pygame import FRect

from game.rules.common.display import Forecast, counted, percent
from game.ui import theme
from game.ui.canvas import Canvas, sentence, split
from game.ui.play.outlook import Outlook
from game.ui.rulebook import glossary, index

HEIGHT = 228
MODIFIERS = 86
"""The height of the room for them."""
ROWS = 3


def draw(canvas: Canvas, box: FRect, seen: Outlook, from_there: bool) -> None:
    forecast, enemy = seen.forecast, seen.focus.enemy
    heading = "Worst threat" if seen.incoming else "Attack" if forecast else "No attack"
    place = "there" if from_there else "here"
    room = canvas.card(box, f"{heading} {place}" if seen.incoming else f"{heading} from {place}")
    title = f"{'From' if seen.incoming else 'At'} {enemy.name}"
    canvas.text(title, (room.left, room.top + 9), 16, weight="SemiBold", room=room.width - 84)
    body = FRect(room.left, room.top + 24, room.width, room.height - 24)
    if forecast is None:
        below = canvas.paragraph(f"{sentence(seen.refusal or '')}.", body.move(0, 4), 14)
        if all(line.seen.verdict == "hidden" for line in seen.lines):
            safe = f"No enemy sees {seen.unit.name} {place}."
            canvas.paragraph(safe, body.move_to(top=below + 6), 14, theme.GOOD)
        return
    colour = theme.BAD if seen.incoming else theme.ACCENT
    chance = percent(forecast.chance)
    canvas.text(chance, (room.right, room.top - 5), 25, colour, "Bold", anchor="midright")
    canvas.text(forecast.chance_of, (room.right, room.top + 14), 11, colour, anchor="midright")
    glossary.offer(canvas, FRect(room.right - 146, box.top + 8, 70, 18), "F2 explains")
    _draw_dice(canvas, body, forecast, seen.battle.setup.ruleset.id)
    _draw_outcomes(
        canvas, FRect(room.left, room.bottom - ROWS * 18, room.width, 18), forecast, colour
    )


def begins_a_pool(forecast: Forecast, n: int) -> bool:
    """Whether the nth modifier is some dice to start with, and not a change to them."""
    of = forecast.modifiers[n].of
    return n == 0 or of == "shot" or (of == "defence" != forecast.modifiers[n - 1].of)


def _draw_dice(canvas: Canvas, box: FRect, forecast: Forecast, ruleset_id: str) -> None:
    pitch = min(MODIFIERS / len(forecast.modifiers), 20)
    mixed = any(modifier.of == "roll" for modifier in forecast.modifiers)
    for n, (name, value, of) in enumerate(forecast.modifiers):
        is_pool = begins_a_pool(forecast, n)
        if is_pool:
            words, colour = counted(value, "die", "dice"), theme.TEXT
        elif value:
            helps = (value > 0) != (of == "defence")
            words, colour = f"{value:+}".replace("-", "−"), theme.GOOD if helps else theme.BAD
            what = "to hit" if of == "roll" else "die" if abs(value) == 1 else "dice"
            words += f" {what}" * mixed
        else:
            words, colour = "0", theme.TEXT
        row = FRect(box.left, box.top + n * pitch, box.width, pitch)
        passage = index.of_modifier(ruleset_id, name, is_pool)
        canvas.hotspots.append(index.term(ruleset_id, name, passage, row))
        ink = theme.TEXT if canvas.hovering(row) else theme.QUIET
        canvas.row(name, words, row, min(pitch * 0.85, 12.5), (ink, colour))
    canvas.fill(FRect(box.left, box.top + MODIFIERS + 2, box.width, 1), theme.RULE)
    total = FRect(box.left, box.top + MODIFIERS + 5, box.width, 20)
    canvas.row(forecast.roll, forecast.against, total, 12, (theme.TEXT, theme.TEXT))


def _draw_outcomes(canvas: Canvas, top: FRect, forecast: Forecast, colour: theme.Colour) -> None:
    outcomes = [(forecast.labels[key], chance) for key, chance in forecast.outcomes.items()]
    if len(outcomes) > 2 * ROWS:
        tail = outcomes[2 * ROWS - 1 :]
        outcomes[2 * ROWS - 1 :] = [(f"{tail[0][0]}+", sum(chance for _, chance in tail))]
    columns = split(top, 1 + (len(outcomes) > ROWS), 14)
    for n, (label, chance) in enumerate(outcomes):
        row = columns[n // ROWS].move(0, n % ROWS * top.height)
        canvas.row(label, percent(chance), row, 12)
        bar = FRect(row.left + 76, row.centery - 4, row.width - 110, 8)
        canvas.fill(bar, theme.PANEL, 4)
        canvas.fill(bar.move_to(width=bar.width * chance), colour if n else theme.FAINT, 4)
