"""Writing the copy of the scores that a clone shows. It is never read back."""

import os
from contextlib import suppress

from games.store import clone, files, logs, scores
from games.store.upgrades import merging_logs


def write() -> None:
    """Call it under the lock. The data folder has every score, so a failure is no matter."""
    table = os.path.join(clone.ROOT, files.SCORES)
    with suppress(OSError):
        if clone.is_in_use() and clone.is_mine(table):
            merging_logs.rescue_scores(table)
            stored = (line for line in scores.lines(scores.path()) if line != clone.COPY_COMMENT)
            logs.rewrite(table, [clone.COPY_COMMENT, *stored], files.PRIVATE_FILE)
