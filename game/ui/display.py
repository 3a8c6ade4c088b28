"""The window on the desktop. No monitor or position is remembered, so none can go missing."""

import pygame

from game.ui import settings, theme

SMALLEST = (960, 540)
LARGEST_AT_FIRST = (1920, 1080)


def open_surface(size: tuple[int, int] | None = None) -> pygame.Surface:
    desktop = pygame.display.get_desktop_sizes()[0]
    if settings.current.full_screen:
        # At the desktop's own size, the monitor does not change its mode.
        return pygame.display.set_mode(desktop, pygame.FULLSCREEN, display=0)
    if pygame.display.get_surface() and pygame.display.is_fullscreen():
        # Some desktops ignore a new size that comes together with leaving full screen.
        pygame.display.set_mode(desktop, pygame.RESIZABLE)
    return pygame.display.set_mode(size or size_for(desktop), pygame.RESIZABLE)


def size_for(desktop: tuple[int, int]) -> tuple[int, int]:
    across, down = desktop[0] / LARGEST_AT_FIRST[0], desktop[1] / LARGEST_AT_FIRST[1]
    share = max(min(across * 0.9, down * 0.85, 1), SMALLEST[0] / LARGEST_AT_FIRST[0])
    share = min(share, across, down)
    return (round(LARGEST_AT_FIRST[0] * share), round(LARGEST_AT_FIRST[1] * share))


def use_palette() -> None:
    theme.use(theme.COLOUR_BLIND if settings.current.colour_blind else theme.STANDARD)
