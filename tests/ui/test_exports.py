"""What goes out of the viewer owes nothing to where its camera was."""

from game.ui.studio.viewer import ViewerScreen
from game.ui.studio.writing import Writing
from tests.ui.hands import Hands
from tests.ui.test_printing import yard


def test_an_export_ignores_the_camera(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.picture._TABLE", (400, 300))  # Painting is slow.
    (source := tmp_path / "yard.yaml").write_text(yard(), "utf-8")
    hands = Hands(
        lambda window, back: window.show(ViewerScreen(window, source, back)), size=(640, 360)
    )
    viewer, outputs, views = hands.top, [], []
    for notches in (0, 6):
        hands.move_to((250, 125))
        hands.wheel(notches)
        views.append((viewer.camera.scale, tuple(viewer.camera.centre)))
        for button in ("Print", "PNG", "Save PNG…"):
            hands.click(button)
        hands.type(str(path := tmp_path / f"{notches}.png"), into="File name")
        while isinstance(hands.top, Writing):
            hands.frame()
        while hands.top is not viewer:
            hands.press("escape")
        outputs.append(path.read_bytes())
    assert all(first != second for first, second in zip(*views, strict=True))
    assert outputs[0] == outputs[1]
