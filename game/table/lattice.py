"""The cheapest way over a net of places: a hex grid, or squares laid over open country."""

import heapq
import math
from collections.abc import Collection, Iterable, Mapping, Sequence

Links = Sequence[Sequence[tuple[int, float]]]
"""For each place, each neighbour and the cost of going there."""

HAIR = 1e-8
"""Costs this close are equal."""


def search(
    links: Links, starts: Iterable[int], limit: float = math.inf, closed: Collection[int] = ()
) -> tuple[dict[int, float], dict[int, int]]:
    """The cost of each place within the limit, and the place that it is reached from."""
    costs, came_from = dict.fromkeys(starts, 0.0), dict[int, int]()
    queue = sorted((0.0, start) for start in costs)
    while queue:
        cost, place = heapq.heappop(queue)
        if cost > costs[place]:
            continue
        for onward, step in links[place]:
            total = cost + step
            if total + HAIR < costs.get(onward, limit + 2 * HAIR) and onward not in closed:
                total = round(total, 9)
                costs[onward], came_from[onward] = total, place
                heapq.heappush(queue, (total, onward))
    return costs, came_from


def trail(came_from: Mapping[int, int], end: int) -> list[int]:
    places = [end]
    while places[-1] in came_from:
        places.append(came_from[places[-1]])
    return places[::-1]


def reversed_links(links: Links) -> Links:
    back: list[list[tuple[int, float]]] = [[] for _ in links]
    for place, onward in enumerate(links):
        for neighbour, cost in onward:
            back[neighbour].append((place, cost))
    return back
