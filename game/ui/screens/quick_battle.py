"""Quick battle: choose a game, look at the table that the seed makes, and play."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.common.display import counted
from game.rules.registry import rulesets
from game.scenario import files, scalars
from game.scenario.draft import Draft, storage
from game.scenario.errors import BadFile
from game.scenario.forces import Force, allegiances
from game.scenario.generator import sides
from game.scenario.generator.assembly import Generated
from game.scenario.generator.background import Job
from game.scenario.generator.games import games
from game.scenario.generator.recipe import EDGES, Plan, Recipe, Wish
from game.scenario.generator.themes import DENSITIES, themes
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.forces import ForceBuilder
from game.ui.keyboard import Field
from game.ui.play.mission import draw_goals, draw_side_name
from game.ui.play.sitting import Sitting
from game.ui.screens.dialog import Message
from game.ui.screens.force_choice import ForceChoice
from game.ui.screens.load import Play
from game.ui.screens.preview import Preview
from game.ui.window import Screen, Window

_SEEDS = 10**6
_SEED_DIGITS = 18
_BETWEEN_FRAMES = 0.06
"""Seconds left to the generator, which drawing at the full rate would slow several times over."""
_FORCE_KEYS = (("c", "b"), ("v", "n"))
"""To choose and to build, for each side."""
_DENSITY_TIPS = {
    "sparse": "Less terrain: long lines of fire, and open ground to cross.",
    "normal": "As much terrain as the game usually has.",
    "dense": "More terrain: short ranges, and more ways round.",
}


class Offer(NamedTuple):
    value: object
    label: str
    tip: str


class QuickBattle(Screen):
    def __init__(self, window: Window, play: Play, back: Screen) -> None:
        super().__init__(window)
        self.play, self.back, self.preview = play, back, Preview()
        self.recipe = Recipe(next(iter(games())), _new_seed())
        self.shown: Generated | BadFile | None = None
        """What the last finished job made. It stays in view while the next is under way."""
        self._shown_for: Recipe | None = None
        self._job = Job(self.recipe)
        self._then: Callable[[Generated], object] | None = None

    @property
    def busy(self) -> bool:
        return self._shown_for != self.recipe

    def update(self, seconds: float) -> None:
        job = self._job
        job.wait(_BETWEEN_FRAMES)
        if job.result and job.recipe != self.recipe:
            self._job = Job(self.recipe)
        elif job.result:
            self.shown, self._shown_for = job.result, job.recipe
            then, self._then = self._then, None
            if then and isinstance(job.result, Generated):
                then(job.result)

    def choose(self, key: str, value: Any) -> None:
        recipe, self._then = self.recipe, None
        if key == "ruleset" and value != recipe.ruleset:
            recipe = replace(recipe, theme=None, mission=None, forces=(None, None))
        self.recipe = replace(recipe, **{key: value})

    def roll_again(self) -> None:
        self.choose("seed", _new_seed())

    def _when_ready(self, then: Callable[[Generated], object]) -> None:
        """A click need not wait for the table."""
        self._then = then

    # What can be done with a table

    def _begin(self, made: Generated) -> None:
        first, second = self.preview.players
        self.play(Sitting.new(made.setup, (first, second)))

    def _edit(self, made: Generated) -> None:
        from game.ui.studio.editor import EditorScreen

        self.window.show(EditorScreen(self.window, Draft(made.text, storage.Origin()), self))

    def _keep(self, made: Generated) -> None:
        path = storage.own_path(made.setup.scenario.name)
        try:
            files.replace(path, made.text.encode())
        except BadFile as fault:
            self.window.show(Message(self.window, "It could not be kept", str(fault)))
        else:
            self.window.tell(f"kept among your scenarios, as {path.name}")

    # Forces

    def _wish(self, side: int, wish: Wish) -> None:
        self.choose(
            "forces", tuple(wish if n == side else w for n, w in enumerate(self.recipe.forces))
        )

    def _choose_force(self, side: int) -> None:
        game, budget = self.recipe.ruleset, sides.budget(Plan.of(self.recipe), side)
        self.window.show(ForceChoice(self.window, game, budget, partial(self._wish, side)))

    def _build(self, side: int, made: Generated) -> None:
        force, done = made.forces[side], partial(self._wish, side)
        self.window.show(ForceBuilder(self.window, self, force.ruleset, force, force.budget, done))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.page, theme.BACKDROP)
        page = FRect(0, 0, 1520, 840).move_to(center=canvas.page.center)
        canvas.text("Quick battle", (page.left, page.top + 18), 26, weight="Bold")
        self._draw_choices(canvas, FRect(page.left, page.top + 56, 300, 716))
        middle, shown = FRect(page.left + 324, page.top + 56, 800, 716), self.shown
        if isinstance(shown, Generated):
            self.preview.draw_table(canvas, middle, shown.setup)
            words = FRect(middle.left, middle.top + 596, middle.width, middle.height - 596)
            canvas.paragraph(shown.setup.scenario.briefing, words, 15)
        elif shown:
            canvas.paragraph(str(shown), canvas.card(middle.move_to(height=540), "No table"), 15)
        else:
            canvas.fill(middle.move_to(height=540), theme.CARD, 10)
        if self.busy:
            canvas.pill(
                "Laying out the table…", (middle.centerx, middle.top + 270), middle, size=16
            )
        for n in range(2):
            self._draw_side(canvas, FRect(page.right - 372, middle.top + n * 364, 372, 352), n)
        self._draw_seed(canvas, FRect(middle.right - 200, page.top, 200, 35))
        self._draw_buttons(canvas, FRect(page.left, page.bottom - 52, page.width, 52))

    @property
    def _refusal(self) -> str | None:
        failed = isinstance(self.shown, BadFile) and not self.busy
        return "there is no table: change a choice, or roll again" if failed else None

    def _draw_buttons(self, canvas: Canvas, bar: FRect) -> None:
        leave = partial(self.window.show, self.back)
        back = Hotspot("Back", bar.move_to(width=140), leave, ["escape"], "To the main menu.")
        canvas.button(back, "Back")
        boxes = [*split(FRect(bar.left + 324, bar.top, 800, 52), 3, 10), bar.move_to(width=372)]
        boxes[-1].right = bar.right
        tip = "Another table and other forces, from a new seed."
        canvas.button(Hotspot("Roll again", boxes[0], self.roll_again, ["r"], tip), "Roll again")
        for box, (name, then, key, tip) in zip(
            boxes[1:],
            (
                ("Open in the editor", self._edit, "e", "Change the terrain, forces or mission."),
                ("Keep", self._keep, "k", "Save it among your own scenarios."),
                ("Play", self._begin, "return", "Begin the game."),
            ),
            strict=True,
        ):
            spot = Hotspot(name, box, partial(self._when_ready, then), [key], tip, self._refusal)
            canvas.button(spot, name, lit=name == "Play", size=18 if name == "Play" else 15)

    def _draw_seed(self, canvas: Canvas, box: FRect) -> None:
        def keep(text: str) -> None:
            if len(text := text.strip()) > _SEED_DIGITS:
                raise ValueError(f"a seed has up to {_SEED_DIGITS} digits")
            self.choose("seed", scalars.whole_number(text))

        canvas.text("Seed", (box.left - 10, box.centery), 14, theme.QUIET, anchor="midright")
        tip = "The same seed and choices make the same battle, for anyone."
        fields.entry(canvas, box, Field("Seed", str(self.recipe.seed), keep), tip=tip)

    def _draw_choices(self, canvas: Canvas, box: FRect) -> None:
        ruleset_id = self.recipe.ruleset
        game, unit = games()[ruleset_id], Plan.of(self.recipe).numbers.unit
        anything = Offer(None, "Any", "The seed chooses.")
        kinds = [Offer(key, rulesets()[key].name, each.summary) for key, each in games().items()]
        sizes = [
            Offer(
                key,
                key.capitalize(),
                f"About {each.width:g} × {each.depth:g} {unit} and {each.turns} turns.",
            )
            for key, each in game.sizes.items()
        ]
        places = [Offer(key, t.name, t.summary) for key, t in themes(ruleset_id).items()]
        missions = [Offer(key, m.name, m.summary) for key, m in game.missions.items()]
        densities = [Offer(key, key.capitalize(), _DENSITY_TIPS[key]) for key in DENSITIES]
        grids = [
            Offer(
                False, "Free", "Units stand anywhere, and distances are measured as with a tape."
            ),
            Offer(True, "Hexes", "Units stand one to a hex, and distances are counted in hexes."),
        ]
        top = box.top
        for heading, key, shortcut, across, offers in (
            ("Game", "ruleset", "g", 3, kinds),
            ("Size", "size", "s", 3, sizes),
            ("Theme", "theme", "t", 2, [anything, *places]),
            ("Terrain", "density", "d", 3, densities),
            ("Mission", "mission", "m", 2, [anything, *missions]),
            ("Table", "hexes", "h", 2, grids),
        ):
            card = FRect(box.left, top, box.width, 42 + 44 * -(-len(offers) // across))
            self._draw_offers(canvas, canvas.card(card, heading), key, shortcut, across, offers)
            top = card.bottom + 12

    def _draw_offers(
        self,
        canvas: Canvas,
        room: FRect,
        key: str,
        shortcut: str,
        across: int,
        offers: Sequence[Offer],
    ) -> None:
        """The shortcut belongs to the offer after the one that is taken, so it goes round them."""
        taken = getattr(self.recipe, key)
        for n, (value, label, tip) in enumerate(offers):
            row = FRect(room.left, room.top + 6 + n // across * 44, room.width, 39)
            keys = [shortcut] * (offers[n - 1].value == taken)
            name = label if value is not None else f"Any {key}"
            press = partial(self.choose, key, value)
            spot = Hotspot(name, split(row, across, 5)[n % across], press, keys, tip)
            canvas.button(spot, label, lit=value == taken, size=13)

    def _draw_side(self, canvas: Canvas, box: FRect, n: int) -> None:
        made, wish = self.shown, self.recipe.forces[n]
        heading: str = EDGES[n]
        if isinstance(made, Generated):
            units = counted(len(made.setup.scenario.sides[n].units), "unit")
            heading = f"{heading} · {_allegiance(made.forces[n])} · {units}"
        room = canvas.card(box, heading)
        choose, build = split(FRect(room.left, room.bottom - 52, room.width, 50), 2, 6)
        if isinstance(wish, Force):
            note = wish.name
        else:
            note = allegiances(self.recipe.ruleset)[wish] if wish else "any"
        (to_choose, to_build), edge = _FORCE_KEYS[n], EDGES[n]
        tip = "Another sponsor, faction or nation, or a force that you have saved."
        spot = Hotspot(f"Choose {edge}", choose, partial(self._choose_force, n), [to_choose], tip)
        canvas.button(spot, "Choose a force", note, size=13)
        press, tip = partial(self._when_ready, partial(self._build, n)), "Open it in the builder."
        spot = Hotspot(f"Build {edge}", build, press, [to_build], tip, self._refusal)
        canvas.button(spot, "Build a force", "starting from this one", size=13)
        if not isinstance(made, Generated):
            return
        side, battle = made.setup.scenario.sides[n], made.setup.opening()
        draw_side_name(canvas, (room.left, room.top + 14), battle, side.id, 20, room.width)
        row = FRect(room.left, room.top + 36, room.width, 36)
        self.preview.draw_players(canvas, row, made.setup, n)
        words = FRect(room.left, row.bottom + 10, room.width, 76)
        below = canvas.paragraph(side.briefing, words, 13)
        goals = FRect(room.left, below + 8, room.width, choose.top - below - 16)
        draw_goals(canvas, goals, battle, side.id, scored=False)


def _allegiance(force: Force) -> str:
    return allegiances(force.ruleset)[force.allegiance]


def _new_seed() -> int:
    return secrets.randbelow(_SEEDS)
