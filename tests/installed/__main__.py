"""`python -m tests.installed`: installs a wheel, then a git URL, and plays each as a stranger.

It downloads the dependencies, so CI runs it and pytest does not. The git URL gives the last commit.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CARRIED = {
    "game": "",
    "assets": "_data/assets",
    "scenarios": "_data/scenarios",
    "docs/rules": "_data/docs/rules",
}
"""Folders of the checkout, and where each lies in the installed package."""


class Stranger:
    """A new user, with a Python, a home and a desk, all on a path with a space and an accent."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "written.txt"
        self.home, self.desk, self.temporary = (folder / n for n in ("home", "desk", "temporary"))
        for each in (self.home, self.desk, self.temporary):
            each.mkdir(parents=True)
        venv.create(folder / "python", with_pip=False)
        paths = sysconfig.get_paths("venv", {"base": str(folder / "python")})
        self.scripts, self.packages = Path(paths["scripts"]), Path(paths["purelib"])
        # The tests' hands come along, but not the checkout's `game`.
        shutil.copytree(ROOT / "tests", self.packages / "tests")
        (self.packages / "watch.pth").write_text("import tests.installed.watch\n", "ascii")

    def install(self, *what):
        pip("--python", shutil.which("python", path=self.scripts), "install", *what)

    def run(self, program, *words):
        ours = ("PYTHON", "SANDTABLE", "XDG_", "SDL_")
        variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        variables |= {"HOME": self.home, "TMPDIR": self.temporary, "TEMP": self.temporary}
        variables |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        variables |= {"SANDTABLE_DEBUG": "1", "WRITES_LOG": self.log}
        if sys.platform == "win32":  # No variable moves its folder for a user's data.
            variables["SANDTABLE_HOME"] = self.home
        command = [shutil.which(program, path=self.scripts), *words]
        variables = {name: str(value) for name, value in variables.items()}
        ran = subprocess.run(
            command, cwd=self.desk, env=variables, capture_output=True, timeout=600
        )
        assert ran.returncode == 0, f"{words}: {ran.stderr.decode(errors='replace')}"
        return ran.stdout

    def ask(self, line):
        return json.loads(self.run("sandtable", *line.split(), "--json"))

    def installation(self):
        return {path: path.stat().st_mtime_ns for path in files_in(self.folder / "python")}


def pip(*words):
    command = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check", *map(str, words)]
    subprocess.run(command, check=True)


def files_in(folder):
    """Less the compiled code that Python keeps for itself."""
    return [p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts]


def check_contents(stranger, files):
    for source, place in CARRIED.items():
        for path in (Path(each) for each in files if each.startswith(f"{source}/")):
            there = stranger.packages / "game" / place / path.relative_to(source)
            assert there.is_file(), f"{path} was not installed"


def check_commands(stranger):
    listed = stranger.ask("list")
    assert listed and all(Path(each["path"]).is_relative_to(stranger.packages) for each in listed)
    for ruleset in sorted({each["ruleset"] for each in listed}):
        stranger.ask(f"generate {ruleset} --seed 1 -o {ruleset}.yaml")
    for kind, start in {"png": b"\x89PNG", "svg": b"<", "pdf": b"%PDF"}.items():
        stranger.ask(f"render learn-code-red -o table.{kind}")
        assert (stranger.desk / f"table.{kind}").read_bytes().startswith(start)
    stranger.ask("export learn-gang-war -o map.dd2vtt")
    assert stranger.ask("import map.dd2vtt --ruleset gang_war -o map.yaml")["terrain"]
    flags = "--players veteran,recruit --games 2 --jobs 2 --save-dir games --report lab.html"
    figures = stranger.ask(f"simulate learn-gang-war {flags}")
    assert (figures["games"], figures["crashed"], figures["fallbacks"]) == (2, 0, 0)
    save = next((stranger.desk / "games").iterdir())
    assert stranger.ask(f"replay games/{save.name} --verify")["matches"]


def check(stranger, files, *plays):
    before = stranger.installation()
    check_contents(stranger, files)
    for play in plays:
        play(stranger)
    assert stranger.installation() == before, "the installation has been written to"
    assert not list(stranger.temporary.iterdir()), "temporary files were left behind"
    written = set(map(Path, stranger.log.read_text("utf-8").splitlines()))
    assert any(path.parent.name == "saves" for path in written), "no write was seen"
    data = next(path.parents[1] for path in written if path.parent.name == "saves")
    allowed = (data, stranger.desk, stranger.temporary)
    assert data.is_relative_to(stranger.home)
    for path in {*written, *files_in(stranger.home)}.difference(data.parents):
        assert any(map(path.is_relative_to, allowed)), f"{path} is not in the user's folders"
    stranger.log.unlink()
    return f"{len(written)} paths written, all in the user's folders"


def check_window(stranger):
    stranger.run("python", "-m", "tests.installed.visit")


def git(*words):
    ran = subprocess.run(["git", *words], cwd=ROOT, capture_output=True, check=True)
    return ran.stdout.decode().splitlines()


def main():
    with tempfile.TemporaryDirectory() as folder:
        wheels = Path(folder).resolve()
        stranger = Stranger(wheels / "Zoë plays")
        tracked = [name for name in git("ls-files") if (ROOT / name).exists()]
        pip("wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
        stranger.install("--no-compile", *wheels.glob("*.whl"))
        print("From a wheel:", check(stranger, tracked, check_commands, check_window))
        [commit] = git("rev-parse", "HEAD")
        stranger.install("--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}@{commit}")
        committed = git("ls-tree", "-r", "--name-only", commit)
        print("From a git URL:", check(stranger, committed, check_window))


if __name__ == "__main__":
    main()
