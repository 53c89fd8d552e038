"""Every measured figure in the docs. Run it on a machine that is doing nothing else."""

import argparse
import os
import platform
import sys
import tempfile

from tests.benchmarks import (
    coach,
    footprint,
    levels,
    players,
    principles,
    simulator,
    solvers,
    table,
)

PARTS = {
    "footprint": footprint.measure,
    "simulator": simulator.measure,
    "greedy": players.measure_greedy,
    "experts": players.measure_experts,
    "principles": principles.measure,
    "solvers": solvers.measure_verdicts,
    "ksolve": solvers.measure_ksolve,
    "short": solvers.measure_short_wins,
    "losses": solvers.measure_losing_moves,
    "levels": levels.measure,
    "coach": coach.measure,
    "tries": coach.measure_tries,
    "keys": table.measure_keys,
    "limits": solvers.measure_limits,
}
ON_REQUEST = {"judging": coach.judge_more}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="share of the deals to play")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*PARTS, *ON_REQUEST}:
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as os.environ["SOLITAIRE_HOME"]:
        for name in options.parts or PARTS:
            print(f"\n{name}")
            (PARTS | ON_REQUEST)[name](options.scale)
