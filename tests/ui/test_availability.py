import sys
import sysconfig
from unittest.mock import patch

import pytest

from ui_curses.availability import why_not_curses


@pytest.mark.parametrize(
    "platform, version, free_threaded, has_build",
    [
        ("win-amd64", (3, 14, 2), False, True),
        ("win32", (3, 10, 0), False, True),
        ("win-arm64", (3, 13, 0), False, False),
        ("win-amd64", (3, 15, 0), False, False),
        ("win-amd64", (3, 14, 2), True, False),
    ],
)
def test_windows_curses_is_advised_only_where_it_has_a_build(
    platform, version, free_threaded, has_build
):
    with (
        patch.dict(sys.modules, curses=None),
        patch.object(sysconfig, "get_platform", lambda: platform),
        patch.object(sysconfig, "get_config_var", {"Py_GIL_DISABLED": free_threaded}.get),
        patch.multiple(sys, platform="win32", version_info=version),
    ):
        advice = why_not_curses()
    assert ("pip install windows-curses" in advice) == has_build
    assert ("no build for this Python" in advice) != has_build
