"""An author's hands, on the editor."""

from contextlib import contextmanager

import pygame

from game.scenario.draft import Draft
from game.ui.studio.editor import EditorScreen
from tests.ui.hands import Hands


class Author(Hands):
    @classmethod
    def of(cls, draft):
        return cls(lambda window, back: window.show(EditorScreen(window, draft, back)))

    @classmethod
    def bare(cls, game="gang_war", width=24, depth=16, hex=None):
        return cls.of(Draft.new(game, width, depth, None, hex))

    @property
    def editor(self):
        return self.window.screens[0]

    @property
    def draft(self):
        return self.editor.draft

    @property
    def selected(self):
        return self.editor.bench.ids

    def shape(self, piece):
        return self.draft.setup.pieces[piece].shape

    def pixel(self, where):
        if isinstance(where, str) or not isinstance(self.editor, EditorScreen):
            return super().pixel(where)
        return tuple(round(each) for each in self.editor.bench.camera.to_screen(where))

    def clicks(self, *places):
        for where in places:
            self.click(where)

    def pull(self, look, near, by):
        """Drags the handle of some look that is nearest a point."""
        grips = (grip.at for grip in self.editor.kit.select.grips() if grip.look == look)
        x, y = min(grips, key=lambda at: abs(at[0] - near[0]) + abs(at[1] - near[1]))
        self.drag((x, y), (x + by[0], y + by[1]))

    @contextmanager
    def holding_shift(self):
        pygame.key.set_mods(pygame.KMOD_SHIFT)
        try:
            yield
        finally:
            pygame.key.set_mods(0)
