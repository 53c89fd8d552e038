import ast
import re
import shlex
import subprocess
import sys

import pytest

import solitaire
from games.play.levels import deal_at_level
from games.registry import GAMES
from tests.support import PROGRAM, ROOT, run


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("freecell", "klondike-draw3"),
        ("--deal -1", "0 to 2147483647"),
        ("--deal 2147483648", "0 to 2147483647"),
        ("--deal one", "whole number"),
        ("--simulate 0", "from 1 to"),
        ("--simulate accordion", "solitaire accordion --simulate"),
        ("--simulate 2 --deal 2147483647", "past the last deal"),
        ("--simulate --json --csv", "not allowed with"),
        ("--simulate --jobs 0", "from 1 to"),
        ("--solve --timeout nan", "seconds above 0"),
        ("--solve --timeout soon", "seconds above 0"),
        ("--solve --csv", "only with --simulate"),
        ("--pack no-such-file", "No such file"),
        ("--pack .", "Is a directory"),
        ("--simulate --player exprt", "no player 'exprt'"),
        ("--simulate --against gone.py", "no strategy file"),
        ("--simulate --level easy", "--level goes only with"),
        ("--level expert", "invalid choice"),
        ("--daily 2027-02-30", "not a date"),
        ("--daily --deal 1", "not allowed with --deal"),
        ("--layout x --pack y", "not allowed with --pack"),
        ("--layout x --deal 1", "not allowed with --deal"),
        ("--level easy --winnable", "not allowed with"),
        ("--daily --layout x", "not allowed with"),
        ("--simulate --deal 1 --moves d", "add --layout"),
        ("--simulate --layout x --pack y", "not allowed with --pack"),
        ("--moves d", "add --deal"),
        ("--deal 1 --moves 6f,d,12", "Move 3, '12': The rules do not allow"),
        ("--review --level easy", "takes no level"),
        ("--review", "no game in the history"),
        ("accordion --show pysol --deal 1", "Klondike's alone"),
        ("--show digits --deal 1 --moves d", "cannot hold this position"),
        ("--name " + "x" * 21, "1 to 20"),
    ],
)
def test_a_wrong_call_is_one_line_and_status_2(arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_closed_pipe_ends_quietly():
    command = [*PROGRAM, "--simulate", "100000", "--csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"deal,score,moves"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "shell, status, message",
    [
        ("{} <&-", 0, ""),
        ("{} 2>&-", 0, ""),
        ("{} >&-", 2, "standard output is closed"),
        ("yes | tr -d '\\n' | {}", 2, "over 65,536 characters"),
    ],
)
def test_closed_and_endless_streams_end_in_a_line_at_most(shell, status, message):
    command = shell.format(shlex.join([*PROGRAM, "--deal", "1"]))
    done = subprocess.run(["sh", "-c", command], input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (status, bool(message))
    assert message in done.stderr


@pytest.mark.parametrize("mode", ["--solve", "--hint", "--review", "--show", "--text"])
def test_a_level_names_its_deal_even_if_it_is_the_one_given(mode):
    deal = deal_at_level(GAMES["aces-high"], "easy", 1)
    assert run("aces-high", mode, "--deal", deal, "--level", "easy").stderr == f"Deal {deal}\n"
    assert run("aces-high", mode, "--deal", deal).stderr == ""


def test_an_old_python_is_told_what_is_needed(monkeypatch, capsys):
    source = (ROOT / "solitaire.py").read_text("utf-8")
    ast.parse(source, feature_version=(3, 8))
    assert isinstance(solitaire.main.__annotations__["arguments"], str)  # It was never evaluated.
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    assert solitaire.main([]) == 2
    assert capsys.readouterr().err == "solitaire: Python 3.10 or later is needed\n"


def test_the_usage_names_every_option():
    usage, _, options = run("--help").stdout.partition("positional arguments")
    assert set(re.findall(r"--\w+", options)) - {"--help", "--version"} == set(
        re.findall(r"--\w+", usage)
    )
