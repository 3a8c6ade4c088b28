"""The replay viewer: the table, the timeline and its controls, and the log."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.panels import Panels
from game.ui.play import effects, mission, pointing, tray, unit_card
from game.ui.play.follower import Follower
from game.ui.play.log_card import LogCard
from game.ui.play.order_of_battle import Scroll
from game.ui.play.pen import Pen
from game.ui.play.sitting import Sitting
from game.ui.play.table_input import ZOOM_KEYS, ZOOM_STEP
from game.ui.replay import timeline
from game.ui.replay.onlooker import Onlooker
from game.ui.replay.play_on import PlayOnDialog
from game.ui.replay.projector import Projector
from game.ui.replay.reel import Reel
from game.ui.scene import Scene
from game.ui.screens.dialog import Message
from game.ui.window import Screen, Window

TOP, BOTTOM, SIDE = 52, 124, 340
RULER_MARGIN = 30
MISSION_CARD = 290


def watch(window: Window, reel: Reel, play: Callable[[Sitting], None]) -> None:
    """Opens the viewer in place of whatever is on screen, to which Back returns."""
    if reel.moments:
        window.show(ReplayScreen(window, reel, play))
    else:
        window.show(Message(window, "This game cannot be replayed", _divergence(reel)))


def _divergence(reel: Reel) -> str:
    shown = " The replay stops there." if reel.moments else ""
    return (
        f"{sentence(reel.fault or '')}.{shown}\n"
        "The save was edited, or made under other rules. It can still be loaded and played."
    )


class ReplayScreen(Screen):
    def __init__(self, window: Window, reel: Reel, play: Callable[[Sitting], None]) -> None:
        super().__init__(window)
        self.projector, self.play = Projector(reel), play
        self.scene = Scene(reel.setup)
        table, view = reel.setup.scenario.table, self.projector.playback.view
        # Of what both sides knew, neither's hand is a part.
        has_tray = len(self.projector.bound) < 2 and view.game.tray(view.side)
        self._tray_width = tray.WIDTH if has_tray else 0
        self._tray_side = view.side
        self.camera = Camera(table.width, table.depth, *self._viewport(window.canvas))
        self.log, self.panels, self._tree = LogCard(), Panels(), Scroll()
        self._came_from = list(window.screens)
        self._timeline = FRect(0, 0, 1, 1)
        self._scrubbing = self._panning = self._fault_told = False
        self._follower = Follower(self.camera)

    @property
    def busy(self) -> bool:
        projector = self.projector
        winding = not projector.reel.complete or projector.sought is not None
        return winding or projector.playing or not self.scene.settled

    # Input

    def handle(self, event: pygame.Event) -> None:
        camera, pointer = self.camera, self.window.pointer
        on_table = camera.viewport.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and on_table:
            camera.zoom(ZOOM_STEP**event.y, pointer)
        elif event.type == pygame.KEYDOWN and event.key in ZOOM_KEYS:
            camera.zoom(ZOOM_STEP ** ZOOM_KEYS[event.key], camera.viewport.center)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._panning = on_table
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._scrubbing = self._panning = False
        elif event.type == pygame.MOUSEMOTION and self._scrubbing:
            self._scrub()
        elif event.type == pygame.MOUSEMOTION and self._panning:
            camera.pan(*event.rel)

    def _scrub(self) -> None:
        self._scrubbing = True
        x = self.window.canvas.to_points(self.window.pointer)[0]
        self.projector.seek(timeline.place_at(x, self._timeline, self.projector))

    def _open(self, dialog: Screen) -> None:
        self._scrubbing = self._panning = self.projector.playing = False
        self.window.show(dialog)

    def _play_on(self) -> None:
        self.projector.playback.skip()
        self._open(PlayOnDialog(self.window, self.projector, self.play))

    def leave(self, go: Callable[[], object]) -> None:
        """A game may be waiting behind the replay."""
        self._came_from[0].leave(go)

    def _back(self) -> None:
        for screen in self._came_from:
            self.window.show(screen)

    # Each frame

    def update(self, seconds: float) -> None:
        projector, playback = self.projector, self.projector.playback
        projector.update(seconds)
        self._follower.listen(playback)
        if projector.playing and not self._panning:
            self._follower.look(playback, seconds)
        if projector.reel.fault and not self._fault_told:
            self._fault_told = True
            words = _divergence(projector.reel)
            self._open(Message(self.window, "The replay differs from the save", words))

    # Drawing

    def _viewport(self, canvas: Canvas) -> tuple[pygame.Rect, int]:
        page, left = canvas.page, self._tray_width
        table = FRect(left, TOP, page.width - SIDE - left, page.height - TOP - BOTTOM)
        return canvas.to_pixels(table), canvas.px(RULER_MARGIN)

    def draw(self, canvas: Canvas) -> None:
        if (layout := self._viewport(canvas)) != (self.camera.viewport, self.camera.margin):
            self.camera.resize(*layout)
        self._draw_table(canvas)
        page = canvas.page
        top = FRect(0, 0, page.width - SIDE, TOP)
        bottom = top.move_to(height=BOTTOM, bottom=page.bottom)
        side = FRect(top.right, 0, SIDE, page.height)
        for panel in (top, bottom, side):
            canvas.fill(panel, theme.PANEL)
        self._draw_heading(canvas, top.inflate(-48, 0))
        if self._tray_width:
            self._draw_tray(canvas, FRect(0, TOP, self._tray_width, bottom.top - TOP))
        self._timeline = FRect(34, bottom.top + 8, bottom.width - 68, 42)
        timeline.draw(canvas, self._timeline, self.projector, self._scrub)
        self._draw_controls(canvas, FRect(24, bottom.bottom - 66, bottom.width - 48, 54))
        self._draw_eyes(canvas, FRect(side.left + 14, 10, SIDE - 28, 32))
        self._draw_cards(canvas, FRect(side.left + 14, TOP, SIDE - 28, page.height - TOP - 12))

    def _draw_table(self, canvas: Canvas) -> None:
        surface, camera, scene = canvas.surface, self.camera, self.scene
        playback, pen = self.projector.playback, Pen(canvas, camera, scene.is_map)
        markers = pointing.markers(playback.view.game)
        surface.set_clip(camera.viewport)
        for margin in camera.margins():
            surface.fill(theme.BACKDROP, margin)
        scene.draw_terrain(surface, camera)
        scene.draw_markers(surface, camera, markers)
        effects.draw_remains(pen, scene, playback)
        scene.draw_figures(surface, camera, list(playback.standing()), markers)
        scene.draw_rulers(surface, camera, canvas.scale)
        effects.draw(pen, scene, playback)
        surface.set_clip(None)

    def _draw_tray(self, canvas: Canvas, panel: FRect) -> None:
        eyes, view = self.projector.eyes, self.projector.playback.view
        assert isinstance(view, Onlooker)
        side, battle = eyes[0] if eyes else self._tray_side, view.game
        head = panel.move_to(height=40)
        canvas.fill(head, theme.PANEL)
        mission.draw_side_name(canvas, (head.left + 12, head.centery), battle, side, 14, 104)
        spot = Hotspot(
            "Other side",
            FRect(head.right - 56, head.top + 7, 46, 26),
            partial(setattr, self, "_tray_side", battle.opponent(side)),
            ["tab"],
            "Show what lay in front of the other side.",
            "only Everything shows both sides' secrets" if eyes else None,
        )
        canvas.button(spot, "Other", size=11.5)
        box = panel.move_to(height=panel.height - head.height, bottom=panel.bottom)
        draw = partial(tray.draw_replayed, canvas, box, view.seated_as(side), self._tree)
        self.panels.show(canvas, "tray", box, (view, side, self._tree.first), draw)

    def _draw_heading(self, canvas: Canvas, bar: FRect) -> None:
        projector, playback = self.projector, self.projector.playback
        battle = playback.view.game
        turn = max((n for place, n in projector.turns if place < len(playback.log)), default=0)
        name = battle.setup.scenario.name
        title = canvas.text(name, bar.midleft, 19, weight="Bold", room=bar.width / 4)
        stage = f"Replay · Turn {turn} of {battle.setup.turns}" if turn else "Replay · Deployment"
        canvas.text(stage, (title.right + 12, bar.centery + 1), 14, theme.QUIET)
        side, words = None, "Press Play, or click the timeline"
        if projector.sought is not None:
            words = f"Catching up: {projector.ready / max(projector.sought, 1):.0%}"
        elif projector.index and (event := playback.event or next(reversed(playback.log), None)):
            side, words = event.side, event.text
        colour = mission.side_colour(battle, side)
        banner = FRect(0, 0, bar.width * 0.5, 34).move_to(midright=bar.midright)
        canvas.fill(banner, theme.mix(theme.PANEL, colour, 0.14), 17)
        ink, room = theme.mix(colour, theme.TEXT, 0.65), banner.width - 24
        canvas.text(words, banner.center, 15, ink, "SemiBold", anchor="center", room=room)

    def _draw_controls(self, canvas: Canvas, row: FRect) -> None:
        projector, playback = self.projector, self.projector.playback
        start, end = partial(projector.seek, 0), partial(projector.seek, projector.length)
        controls: list[tuple[str, Callable[[], object], str, str, str]] = [
            ("Start", start, "page up", "PgUp", "Go to the start."),
            ("Step back", projector.step_back, "left", "←", "Take back the last thing shown."),
            ("Play", projector.toggle, "space", "Space", "Play or pause."),
            ("Step", projector.step, "right", "→", "Show the next thing that happened."),
            ("End", end, "page down", "PgDn", "Go to the end."),
            ("Speed", playback.change_speed, ".", ".", "How fast play is shown."),
            ("Fit", self.camera.fit, "home", "Home", "Show the whole table."),
        ]
        labels = {
            "Play": "Pause" if projector.playing else "Play",
            "Speed": f"Speed {playback.speed:g}×",
        }
        places = split(row.move_to(width=row.width * 0.68), len(controls), 6)
        for (name, press, key, note, tip), box in zip(controls, places, strict=True):
            spot = Hotspot(name, box, press, [key], tip)
            canvas.button(spot, labels.get(name, name), note, lit=name == "Play")
        back = row.move_to(width=row.width * 0.1, right=row.right)
        canvas.button(Hotspot("Back", back, self._back, ["escape"], "Leave."), "Back", "Esc")
        box = row.move_to(width=row.width * 0.17, right=back.left - 6)
        over = projector.reel.moments[projector.index].state.result
        refusal = "the game is over here, so step back first" if over else None
        tip = "Begin a new game at this moment. This one stays as it is."
        spot = Hotspot("Play on from here", box, self._play_on, ["return"], tip, refusal)
        canvas.button(spot, spot.name, "Enter")

    def _draw_eyes(self, canvas: Canvas, row: FRect) -> None:
        projector, battle = self.projector, self.projector.reel.opening
        bound = projector.bound
        choices = [
            ("Shared", bound, "Show what both sides knew.")
            if len(bound) > 1
            else ("Everything", (), "Show both sides' secrets.")
        ]
        for side in battle.sides:
            name = battle.setup.side_name(side)
            choices.append((name, (side,), f"Show only what {name} knew."))
        for n, box in enumerate(split(row, len(choices), 6)):
            name, eyes, tip = choices[n]
            refusal = "secrets keep until the game is over" if bound and eyes != bound else None
            press = partial(projector.change_eyes, eyes)
            spot = Hotspot(f"view {name}", box, press, [str(n + 1)], tip, refusal)
            canvas.button(spot, name, lit=eyes == projector.eyes, size=12.5)

    def _draw_cards(self, canvas: Canvas, column: FRect) -> None:
        playback, pointer = self.projector.playback, self.window.pointer
        battle, log = playback.view.game, playback.log
        unit = battle.state.units.get(playback.acting)
        if self.camera.viewport.collidepoint(pointer):
            unit = pointing.unit_at(battle, self.camera.to_table(pointer)) or unit
        box = column.move_to(height=unit_card.HEIGHT)
        draw = partial(unit_card.draw, canvas, box, battle, unit)
        self.panels.show(canvas, "unit", box, (battle, unit), draw)
        box = column.move_to(top=box.bottom + 8, height=MISSION_CARD)
        draw = partial(mission.draw_card, canvas, box, battle)
        self.panels.show(canvas, "mission", box, battle, draw)
        box = column.move_to(top=box.bottom + 8, height=column.bottom - box.bottom - 8)
        draw = partial(self.log.draw, canvas, box, battle, log)
        self.panels.show(canvas, "log", box, (battle, len(log), self.log.showing), draw)
