"""The layout from straight above, with all that has been asked of it."""

from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play.pen import Pen
from game.ui.studio.viewer.study import Study


def draw(canvas: Canvas, camera: Camera, study: Study) -> None:
    scene, surface = study.scene, canvas.surface
    surface.fill(theme.BACKDROP, camera.viewport)
    figures, pen = study.figures if study.forces else [], Pen(canvas, camera, scene.is_map)
    scene.fade_over(figures, study.markers)
    scene.draw_terrain(surface, camera, heights=False)
    for shading in study.shadings:
        shading.draw(canvas, camera)
    scene.draw_markers(surface, camera, study.markers)
    scene.draw_heights(surface, camera, canvas.px(11), canvas.px(16))
    scene.draw_figures(surface, camera, figures, study.markers)
    lanes = study.findings.lanes if study.findings else ()
    for lane in lanes:
        pen.line([lane.start, lane.end], theme.INK, 6)
        Pen(canvas, camera).line([lane.start, lane.end], theme.ACCENT, 3)
    for lane in lanes:
        at = [a + (b - a) / 3 for a, b in zip(lane.start, lane.end, strict=True)]
        pen.label(study.setup.length(lane.length), at, theme.ACCENT, below=1)
    for side, zone in study.zones.items():
        colour = theme.mix(theme.SIDES[study.battle.sides.index(side)], theme.TEXT, 0.3)
        at = [zone.centroid.x, zone.bounds[1]]
        pen.label(study.setup.side_name(side), at, colour, below=26, size=12)
    if study.walk and len(study.walk.points) > 1:
        pen.line(study.walk.points, theme.INK, 5)
        Pen(canvas, camera).line(study.walk.points, theme.TEXT, 2.5, dash=9)
    if study.reading:
        study.reading.draw(pen)
    scene.draw_rulers(surface, camera, canvas.scale)
