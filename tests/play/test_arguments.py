import subprocess

import pytest

from tests.support import PROGRAM, run


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("freecell", "choose from klondike"),
        ("--deal -1", "0 to 2147483647"),
        ("--deal 2147483648", "0 to 2147483647"),
        ("--deal one", "whole number"),
        ("--simulate 0", "from 1 to"),
        ("--simulate accordion", "solitaire accordion --simulate"),
        ("--simulate 2 --deal 2147483647", "past the last deal"),
        ("--simulate --json --csv", "not allowed with"),
        ("--simulate --jobs 0", "from 1 to"),
        ("--solve --timeout nan", "seconds above 0"),
        ("--solve --csv", "only with --simulate"),
        ("--pack no-such-file", "No such file"),
        ("--pack .", "folder"),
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
