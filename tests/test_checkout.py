import shutil
import subprocess

import pytest

from tests.support import ROOT


@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
def test_autocrlf_leaves_the_scripts_first_line_alone(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True)

    for name in ".gitattributes", "solitaire.py":
        shutil.copy(ROOT / name, tmp_path)
    git("init")
    git("add", ".gitattributes", "solitaire.py")
    git("checkout-index", "--all", "--prefix=clone/")
    assert (tmp_path / "clone/solitaire.py").read_bytes().startswith(b"#!/usr/bin/env python3\n")
