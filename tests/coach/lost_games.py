"""Games that a careless player lost, gave up or won, by what the review should say of each."""

from tests.support import record_after

_GAMES = {
    "took a twin's place": (
        "klondike",
        2524,
        (
            "54 46 75 57 36 56 1f 51 d wf 7f d d d wf 4f 64 42 d w7 d wf 7f 3f 53 d d w4 d w4 74 "
            "73 76 7f 2f 4f 2f 2f 4f 6f d 6f 76 4f 63 61 4f w5 7f 2f 2f 4f 2f w5 35 d d d "
        ),
    ),
    "sent up too soon": (
        "klondike",
        2973,
        (
            "6f 3f 63 6f 46 4f 45 16 51 d w3 d w1 61 d 76 27 62 w1 d d w1 21 d wf d d w2 d wf 3f "
            "63 d w5 d w5 d d w4 d w6 d wf 1f d w7 47 d wf d d d d wf d w7 37 d d wf 7f 7f 1f 1f "
            "7f 1f 7f 7f 5f 7f 5f 5f 56 7f 76 54 7f 73 7f 7f 5f 3f 7f wf "
        ),
    ),
    "changed the draws": (
        "klondike-draw3",
        1040,
        (
            "35 17 d d d w2 d wf d w5 65 d 6f 65 75 71 71 d d d d d d wf d d d d d d d d d d w3 "
            "23 d d d d w2 d d d "
        ),
    ),
    "filled the gap wrongly": (
        "aces-high",
        1643,
        ("4 d 3 2 2 m1 d 4 3 d 2 d 1 d 1 4 3 3 2 d d 4 d 1 1 3 1 1 1 1 m2 d d 2 "),
    ),
    "skipped a discard": (
        "aces-high",
        9001828,
        "3 d 3 m2 2 m4 1 d 2 d 3 3 d d 2 1 1 2 2 1 4 d 3 d d 2 4 ",
    ),
    "covered a sweeper": (
        "accordion",
        9003191,
        "d " * 52 + "42-41 29-26 47-44 41-38 31-28 28-25 44-43 28-25 37-34 36-35 39-36 19-16 37-36 "
        "16-13 17-14 34-33 17-14 14-13 13-12 21-20 12-9 10-9 22-19 23-22 22-19 4-1 19-18 "
        "23-20 19-18 20-19 3-2 18-15 15-12 19-16 13-10 16-13 2-1 12-9 11-8 9-6 10-7 11-8 "
        "8-7 2-1 6-3 6-3 4-1 3-2 ",
    ),
    "a hidden twin": ("klondike", 1741402542, ("2f 7f 34 24 37 ")),
    "a discard to hold": (
        "aces-high",
        1303,
        ("3 2 d 3 4 2 m1 1 d d 4 3 1 4 2 d 3 1 1 m4 d 2 1 1 m4 1 m3 d 3 3 m1 2 4 d 2 4 3 1 d 2 "),
    ),
    "stopped": (
        "klondike",
        2695,
        (
            "15 21 32 3f 26 d d w3 d w2 d w3 w3 43 42 64 d w6 36 d d wf d d d w6 6f d w5 d d d w4 "
            "74 7f w7 d w1 d d w2 d w4 d wf d wf 4f d d d w7 w1 w2 62 64 65 4f 5f w7 d w3 63 6f "
            "4f 4f 5f 4f 5f 5f 45 4f 5f 5f 75 73 53 "
        ),
    ),
    "won after a risk": (
        "aces-high",
        3160540,
        "1 2 d d 3 3 d 3 1 1 d 3 1 1 3 m23 m2 2 2 m4 d 3 d 4 2 2 1 3 d 4 4 1 1 3 3 m4 4 4 4 m2 "
        "d 3 d 4 4 3 d 1 1 3 3 m4 1 3 m2 d 2 1 1 m2 2 2 m3 2 m4 d 1 2 3 3 ",
    ),
    "moved too soon": (
        "accordion",
        1002,
        (
            "d d d d 4-3 d d d d d d d 10-7 7-4 7-6 d 8-5 d 8-7 d 8-5 d 8-7 d d d 10-7 d d d d "
            "13-10 11-10 d 12-11 d d d 14-11 d d 15-12 d d 16-15 d d d d d 20-17 d d 21-18 d d "
            "22-19 d d d "
        ),
    ),
    "moved too soon, unproved": (
        "accordion",
        1000,
        (
            "d d d d 4-1 d 4-3 d 4-3 3-2 d d 4-3 d 4-3 d 4-3 d d 5-2 d 5-2 d 5-4 d d d d d d d "
            "11-10 d d 12-11 d 12-11 d 12-11 11-8 d d d d 14-11 11-10 11-8 8-5 10-7 8-7 d 9-8 d d "
            "10-7 d d d "
        ),
    ),
}


def lost_game(label):
    name, deal, moves = _GAMES[label]
    return record_after(name, deal, moves.split())
