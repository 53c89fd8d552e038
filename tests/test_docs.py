import doctest
import re
import shlex
import subprocess

import pytest

from games import api
from tests.support import PROGRAM, ROOT


def test_the_examples_of_your_own_deals_and_strategies(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "your-own.md").read_text("utf-8")
    blocks = re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL)
    assert [kind for _, kind, _ in blocks].count("console") == 4 and blocks[-1][1] == "pycon"
    for name, kind, text in blocks:
        if kind == "console":
            for command, *expected in (part.splitlines() for part in text.split("$ ")[1:]):
                # The expert would take half a minute over the page's hundreds of games.
                command = re.sub(r"--simulate \d+", "--simulate 12", command)
                command = command.replace("python solitaire.py", shlex.join(PROGRAM))
                output = subprocess.check_output(command, shell=True, text=True)
                assert all(line.removesuffix("...") in output for line in expected), output
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, {}, "the page", None, 0)
            assert not doctest.DocTestRunner().run(examples).failed
        else:
            (tmp_path / name).write_text(text)


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.deal("golf", 1),
        lambda: api.deal("klondike", -1),
        lambda: api.layout("klondike", "AH"),
        lambda: api.solve(api.deal("klondike", 1).blanked()),
        lambda: api.hint(api.deal("klondike", 1).blanked().play("d")),
    ],
)
def test_the_api_refuses_with_a_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_every_page_that_is_cited_exists():
    for path in ROOT / "README.md", *ROOT.glob("docs/*.md"):
        for target in re.findall(r"\]\(([\w/.-]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), (path.name, target)
    for path in ROOT.glob("games/**/*.py"):
        for target in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8")):
            assert (ROOT / target).exists(), (path.name, target)
