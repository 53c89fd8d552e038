"""The git clone that this program runs from, if any. Its highscores.txt is a copy of the scores."""

import os

from games.store import files

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))

# These words are too long for a player's name, so a file that has them must have the comment.
COPY_MARK = "this file is only a copy"
COPY_COMMENT = (
    f"# {COPY_MARK.capitalize()}. solitaire.py --help names the folder of the one that counts."
)


def is_in_use() -> bool:
    """Say whether the program runs from a clone that is not itself the data folder.

    An installed copy has no scores, saves or .git beside it. A clone is ignored while
    SOLITAIRE_HOME is set.
    """
    marks = (os.path.join(ROOT, name) for name in (files.SCORES, files.SAVED, ".git"))
    is_data_folder = os.path.realpath(files.data_folder()) == ROOT
    return any(map(os.path.exists, marks)) and not (files.chosen_folder() or is_data_folder)


def is_mine() -> bool:
    """Say whether this user owns the clone's folder. Several users may play from one clone."""
    return not hasattr(os, "geteuid") or os.stat(ROOT).st_uid == os.geteuid()
