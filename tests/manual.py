"""The manual's pages, and the examples in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def page(name):
    return PAGES[ROOT / "docs" / name]


def examples(language):
    fenced = re.compile(rf"(?ms)^```{language}\n(.*?)^```$")
    return [example for text in PAGES.values() for example in fenced.findall(text)]


[BOT] = examples("python")
[SETTINGS] = [text for text in examples("yaml") if "\nfull_screen:" in text]
FORCES = [text for text in examples("yaml") if "\nforce:" in text]
SCENARIOS = [text for text in examples("yaml") if text not in (SETTINGS, *FORCES)]
