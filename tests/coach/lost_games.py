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

# Games whose reviews were once wrong.
_REPORTED = {
    ("aces-high", 2): (
        "d 1 1 2 4 4 m3 2 d 1 2 m3 d 3 4 d 3 2 2 4 d 2 1 3 d 1 2 2 m1 1 2 m3 4 d 2 1 d 4 4 4 4 m2 "
        "4 m3 4 m3 3 m1 d 1 4 d 1 4 1 m2 d 1 2 4 d 2 2 2 3 4 m3 3 3 2 m1 "
    ),
    ("aces-high", 30384): ("d 3 d 1 2 4 3 d 2 4 d 4 d 2 4 1 d 1 4 2 2 2 2 m3 d "),
    ("aces-high", 898496745): (
        "2 3 d 4 4 m1 d d 4 4 3 3 1 4 m1 1 m2 d d 4 4 4 m1 2 2 3 d 1 d 1 1 1 3 m3 3 2 2 d 2 2 2 3 "
        "m4 2 m4 1 d 2 3 1 1 m4 d 2 3 4 d 2 3 d 2 2 m3 "
    ),
    ("klondike", 72101040): (
        "6f 15 61 6f 3f 73 36 53 31 d d d d w1 d d d d w7 57 w5 w5 d w3 w3 53 w3 d wf 7f d wf d d "
        "d w6 d w2 72 6f 4f d w3 43 74 d d w6 d w4 d wf 2f d w7 d d w7 6f 6f w6 wf 2f 63 6f 64 6f "
        "24 56 d wf 21 "
    ),
    ("klondike", 166503039): (
        "63 7f 6f 27 62 d w1 d d wf d d w7 17 71 d w5 w5 35 d d w7 37 d w5 d w7 d w2 42 47 4f d d "
        "w3 d wf 43 5f 5f d d wf d d wf d w6 d w1 d 51 54 25 64 52 d w2 72 7f 7f 74 2f 7f 2f 1f "
        "2f wf w4 5f d w3 35 5f 64 64 d "
    ),
    ("klondike", 1929920230): ("61 47 42 45 75 24 57 d d d w4 d w4 54 d w7 57 d w1 21 d "),
    ("klondike", 2093255313): (
        "15 32 67 41 46 d wf 7f d w3 d w3 73 27 2f d w2 d w5 35 63 37 d wf d d wf d w2 d w4 d w2 "
        "d d d w1 d w4 d d wf d w2 d 62 w3 w3 73 w7 73 57 d wf d w2 d wf d w6 d w7 7f "
    ),
    ("klondike-redeal", 89933): ("d d d d d 73 d 54 d 5f d w1 1f d d d d d d d d w3 "),
    ("klondike-draw3", 1100488826): (
        "d 64 54 32 5f 1f wf 71 d d d d d d d d d d d wf 6f d w2 w5 d d d d d d w5 d d d d d d d "
        "d wf d d d d d w1 d d d d d d d wf 7f 7f d wf 74 54 5f 73 w3 57 w5 65 d d d w6 w5 w1 w1 "
        "45 31 3f 46 21 2f d w7 w4 w2 42 74 d w2 62 wf w3 63 6f wf 5f 1f 1f 5f 1f 5f 4f 2f 4f 5f "
        "5f 4f d wf 1f 1f 2f 5f 1f 4f 2f 7f 5f 2f 1f 5f 1f wf 2f 3f 5f 2f 1f 5f 3f 1f 2f "
    ),
    ("accordion", 30001): (
        "d "
        * 52
        + "51-48 51-48 50-47 48-45 45-42 47-44 39-36 36-33 38-35 23-20 24-21 26-23 28-25 26-23 "
        "28-25 27-24 24-21 21-18 23-20 19-16 17-14 18-15 20-17 22-19 22-19 21-18 17-14 19-16 "
        "16-13 18-15 17-14 19-16 16-13 18-15 7-4 6-3 5-2 14-13 14-11 6-5 4-3 3-2 4-1 6-3 6-5 "
    ),
    ("accordion", 2042105772): (
        "d "
        * 52
        + "50-47 50-49 47-44 49-46 41-38 38-35 40-37 36-33 37-34 33-30 35-32 32-31 32-29 29-28 "
        "30-27 26-25 26-23 28-25 30-27 27-24 25-22 24-21 21-18 23-20 19-16 20-17 11-10 10-9 8-7 "
        "7-6 4-1 3-2 2-1 16-13 15-12 17-14 16-13 15-12 5-2 2-1 "
    ),
}


def reported_game(name, deal):
    return record_after(name, deal, _REPORTED[name, deal].split())


def lost_game(label):
    name, deal, moves = _GAMES[label]
    return record_after(name, deal, moves.split())
