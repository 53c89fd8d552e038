import csv
import json

import pytest

from games import cards, players
from games.cards import PACK
from games.play import actions, clock, dealing, events
from games.play.commands import COMMANDS
from games.play.reports import low_scores, statistics
from games.registry import GAMES
from games.store import scores
from tests.support import (
    contents,
    do,
    greedy_moves,
    klondike,
    past_games,
    play,
    run,
    save_game,
    saved,
    sit,
    texts,
    until_it_finishes_itself,
)

BY_WORD = {command.word: command for command in COMMANDS}


def endings():
    return [(entry.ending, entry.score, entry.helped) for entry in past_games()]


def statistics_row(name):
    (row,) = statistics.report([GAMES[name]]).rows
    return row


def lose(deal=1):
    return save_game("aces-high", deal, greedy_moves("aces-high", deal))


def win(deal=80):
    return save_game("klondike", deal, until_it_finishes_itself(deal))


def test_a_given_up_game_does_not_come_back():
    session = save_game("klondike", 1, "dd")
    do(session, actions.new_deal, answer="y")
    assert saved("klondike") is None and endings() == [("abandoned", 0, False)]
    assert scores.read()[0] == []


def test_a_save_is_replaced_only_by_a_move_and_then_goes_to_the_history():
    save_game("aces-high", 1, "2")
    other = sit("aces-high", 2)
    do(other, actions.hint)
    assert (saved("aces-high").deal, endings()) == (1, [])
    do(other, actions.play, "d")
    assert saved("aces-high").deal == 2
    assert [(e.ending, e.deal, e.moves) for e in past_games()] == [("abandoned", 1, "2")]


@pytest.mark.parametrize("again", ["start over", "number", "flag", "variant", "after a hint alone"])
def test_only_a_first_try_is_unhelped(again):
    session = save_game("klondike", 1, "" if "hint" in again else "d")
    assert not session.record.helped
    if again == "start over":
        do(session, actions.start_over, answer="y")
    elif again == "number":
        do(session, actions.numbered_deal, "1", answer="y")
    elif again == "flag":
        do(session, actions.new_deal, answer="y")
        do(session, actions.play, "d")
        session = sit("klondike", 1)
    elif again == "variant":
        session = sit("klondike-redeal", 1)
    else:
        do(session, actions.hint)
        session = sit("klondike", 1)
    assert session.record.helped and not sit("aces-high", 1).record.helped


def test_a_try_is_not_first_if_another_window_got_there_first():
    waiting = sit("aces-high", 1)
    lose()
    do(waiting, actions.play, "d")
    assert waiting.record.helped


@pytest.mark.parametrize(
    "word, aid",
    [("undo", "undo"), ("hint", "hints"), ("greedy", "play for me"), ("pack", "a look at the pack")]
    + [(word, "the solver") for word in ("check", "step", "watch", "review")],
)
def test_what_counts_as_help(word, aid):
    do(save_game("accordion", 1, "dd"), BY_WORD[word].action)
    assert saved("accordion").aids == {aid}


@pytest.mark.parametrize("word", ["safe", "scores", "quit"])
def test_what_does_not(word):
    do(save_game("klondike", 1, "d"), BY_WORD[word].action)
    assert not saved("klondike").helped


def test_given_moves_count_as_help():
    assert sit("klondike", 1, moves='["6f", "d"]').record.helped


def test_the_first_ending_stands():
    session = win()
    do(session, actions.undo)
    do(session, actions.redo)
    do(session, actions.undo)
    do(session, actions.new_deal)
    session = lose(2)
    do(session, actions.rewind)
    while not session.record.has_ended:
        happened = do(session, actions.step)
    assert session.record.position.won and happened[-1] == events.GameOver(practice=True)
    assert endings() == [("won", 52, False), ("lost", 39, False)]
    assert [(entry.score, entry.helped) for entry in scores.read()[0]] == [(52, False), (39, False)]


def test_a_watched_win_starts_no_run_and_ranks_below_a_played_one():
    session = sit("klondike", 1)
    do(session, actions.can_i_win)
    while not session.record.has_ended:
        do(session, actions.step)
    assert statistics_row("klondike")["most_in_a_row"] == 0
    moves = win().record.at
    *counts, _, time_helped, length, length_helped, _ = statistics_row("klondike").values()
    assert counts == ["klondike", 2, 0, 2, 1, 1.0, 1, 1, 52, 52.0]
    assert (length, time_helped, length_helped) == (moves, False, False)
    assert [e.deal for e in low_scores.ranking_of(scores.read()[0], GAMES["klondike"])] == [80, 1]


def test_only_the_52_enter_the_scores_and_the_statistics():
    for pack in PACK[::-1], PACK[:26] * 2, PACK[:9]:
        do(save_game("accordion", 0, "d" * len(pack), pack=pack), actions.leave, answer="f")
    assert (len(scores.read()[0]), len(past_games())) == (1, 3)
    assert statistics_row("accordion")["played"] == 2


def test_a_window_that_is_behind_catches_up_and_does_nothing_else(home):
    behind = save_game("klondike", 1, "d")
    save_game("klondike", None, "dd")
    before = contents(home)
    assert type(actions.leave(behind)[0]) is events.Left
    assert "has played on. This one has caught up" in texts(behind.do(actions.undo))
    assert behind.record.at == 3 and contents(home) == before


@pytest.mark.parametrize("action", [actions.undo, actions.new_deal, actions.start_over])
def test_a_window_left_on_a_win_spares_the_next_game(action):
    left = win()
    save_game("klondike", 2, "d")
    assert "has begun a new game" in texts(left.do(action))
    assert saved("klondike").deal == left.record.deal == 2 and len(endings()) == 1


def test_the_clock_counts_only_play(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    session = sit("klondike", 1)
    for gap in 5, 3000:
        now[0] += gap
        do(session, actions.play, "d")
    now[0] += 10**6
    session = sit("klondike")
    now[0] += 7
    do(session, actions.new_deal, answer="y")
    assert past_games()[0].seconds == 5 + clock.AWAY_SECONDS + 7


def test_a_paste_is_played_whole_or_not_at_all():
    session = sit("klondike", 1)
    assert texts(session.do(actions.paste, "d x")).startswith("Move 2, 'x': 'x' is not a move")
    assert session.record.moves == ()


@pytest.mark.parametrize(
    "name, moves",
    [
        ("klondike", "d d wf"),
        ("klondike", "7f 17"),
        ("aces-high", "d 1"),
        ("accordion", "d d d 3-2"),
    ],
)
def test_a_refused_list_names_no_card_that_it_would_have_turned(name, moves):
    refusal = texts(sit(name, 3 if moves == "d d wf" else 1).do(actions.paste, moves))
    assert refusal.endswith(
        f"'{moves.split()[-1]}': The rules do not allow it after the moves before it."
    )


def test_a_refused_list_that_turned_no_card_gives_the_rules_reason():
    assert "ace of spades cannot go on pile 1" in texts(sit("klondike", 1).do(actions.paste, "71"))


def test_the_history_as_json_and_csv_pastes_back():
    moves = list(lose().record.moves)
    (game,) = json.loads(run("--history", "--json").stdout)
    (row,) = csv.DictReader(run("aces-high", "--history", "--csv").stdout.splitlines())
    assert list(game) == list(row)
    assert list(game.items())[1:8] == [
        ("game", "aces-high"),
        ("deal", 1),
        ("ending", "lost"),
        ("score", 37),
        ("helped", False),
        ("seconds", past_games()[0].seconds),
        ("moves", moves),
    ]
    for cell in row["moves"], json.dumps(game["moves"]):
        assert run("aces-high", "--deal", 1, "--moves", cell).stdout.endswith("score is 37\n")


def test_statistics_of_version_1_count_each_game_once(home):
    (home / ".saved").mkdir()
    rows = "a won 48 no,b lost 40 no,b won 48 yes,b abandoned 9 yes,c abandoned 0 no,d won 48 no"
    text = "".join(row.replace(" ", " aces-high ", 1) + "\n" for row in rows.split(","))
    (home / ".saved" / "statistics.txt").write_text(f"# Solitaire statistics, format 1.\n{text}???")
    report = statistics.report([GAMES["aces-high"]])
    (row,), (warning,) = report.rows, report.warnings
    assert list(row.values())[1:11] == [4, 1, 3, 1, 0.75, 1, 2, 48, 36.0, None]
    assert "line 8 " in warning


def test_a_paste_of_several_moves_is_help():
    session = sit("klondike", 1)
    do(session, actions.paste, "6f")
    assert not session.record.helped
    do(session, actions.paste, "7f d")
    assert saved("klondike").helped


def test_a_chosen_deal_does_not_yield_to_another_window():
    chosen, unchosen = sit("klondike", 2), sit("klondike")
    save_game("klondike", 1, "d")
    assert "caught up" in texts(unchosen.do(actions.play, "d"))
    do(chosen, actions.play, "d")
    assert (unchosen.record.deal, saved("klondike").deal) == (1, 2)


@pytest.mark.parametrize(
    "name, moves",
    [("aces-high", greedy_moves("aces-high", 2)), ("klondike", until_it_finishes_itself(80))],
)
def test_given_moves_never_replace_the_save(name, moves):
    kept = save_game(name, 1, "d").record
    session = sit(name, 2 if name == "aces-high" else 80, moves=" ".join(moves))
    assert session.record.has_ended and len(endings()) == 1
    do(session, actions.undo)
    do(session, actions.new_deal)
    assert saved(name) == kept


def test_playing_on_from_a_review_keeps_an_open_game_and_starts_afresh_from_an_ended_one():
    session = save_game("klondike", 1, greedy_moves("klondike", 1)[:20])
    for is_open in True, False:
        before = session.record
        do(session, actions.play_on, do(session, actions.review_game)[0].record.shown_at(8))
        assert (session.record.at, session.record.id == before.id) == (8, is_open)
        play(session, greedy_moves("klondike", 1)[8:])
    assert endings() == [("lost", 17, True)] * 2


def test_the_safe_key_says_why_it_leaves_a_draw_three_card_on_the_waste():
    layout = klondike("KS / QS", "QH / KH", waste="KD", draw=3, redeals=True)
    happened = do(sit("klondike-draw3", 0, layout=layout), actions.send_safe_cards)
    assert texts(happened).startswith("The king of diamonds stays")


def test_a_game_that_starts_part_played_has_no_time():
    moves = greedy_moves("klondike", 80)
    session = save_game("klondike", 80, moves)
    for at in 0, 30:
        do(session, actions.play_on, session.record.shown_at(at))
        play(session, moves[at:])
    play(sit("klondike", 80, moves=" ".join(moves[:2])), moves[2:])
    assert [entry.seconds is None for entry in past_games()] == [False, False, True, True]


def test_playing_on_from_a_watched_win_is_saved_at_once():
    session = sit("klondike", 1)
    do(session, actions.play_on, do(session, actions.watch)[0].record.shown_at(31))
    assert saved("klondike") == session.record and session.record.at == 31


def test_playing_on_from_the_start_keeps_the_moves_to_redo_and_can_be_given_up():
    session = save_game("klondike", 1, "d")
    do(session, actions.play_on, do(session, actions.review_game)[0].record.shown_at(0))
    assert (saved("klondike").at, saved("klondike").moves) == (0, ("d",))
    do(session, actions.new_deal, answer="y")
    assert endings() == [("abandoned", 0, True)] and not scores.read()[0]


@pytest.mark.parametrize("answer, deal, results", [("n", 2, []), ("y", 1, ["abandoned"])])
def test_playing_on_from_a_past_game_asks_before_it_gives_up_the_saved_one(answer, deal, results):
    point = lose(1).record.shown_at(5)
    do(save_game("aces-high", 2, "d"), actions.play_on, point, answer=answer)
    assert saved("aces-high").deal == deal
    assert [entry.ending for entry in past_games()] == ["lost", *results]


def test_an_undo_after_given_moves_is_saved_if_that_gives_up_nothing():
    do(sit("klondike", 1, moves="d d"), actions.undo)
    assert saved("klondike").at == 1


@pytest.mark.parametrize("text, is_helped", [("d wf x", True), ("d x", True), ("71 d", False)])
def test_a_refused_paste_is_help_if_it_got_past_a_new_card(text, is_helped):
    session = sit("klondike", 1)
    assert type(session.do(actions.paste, text)[0]) is events.Refused
    assert (session.record.helped, session.record.moves) == (is_helped, ())


def test_a_win_is_not_counted_again_by_playing_on_from_its_last_moves():
    session = win()
    point = dealing.replayed(past_games()[0]).shown_at(session.record.at - 1)
    assert "only be won again" in texts(session.do(actions.play_on, point))
    assert len(endings()) == 1


@pytest.mark.parametrize(
    "name, moves, seen",
    [
        ("klondike", "", "Waste, top card last: none"),
        ("klondike", "ddd", "Waste, top card last: 4H AC 4D"),
        ("klondike-draw3", "dd", "Waste, top card last: 4H AC 4D / 7S 3S TD"),
        (
            "klondike-draw3",
            "d" * 15,
            "Waste, top card last: 4H AC 4D / 7S 3S TD / 4S TH 8H / 2C JH 7D / 6D 8S 8D / "
            "QS 6C 3D\n"
            "Stock, next card first: 8C TC 6S / 9C 2H 6H",
        ),
        (
            "aces-high",
            "d" * 11,
            "Clubs to come: 9C\nDiamonds to come: none\nHearts to come: 6H 2H\nSpades to come: 6S",
        ),
    ],
)
def test_the_cards_that_have_been_seen_are_no_help(name, moves, seen):
    session = save_game(name, 1, moves)
    assert texts(do(session, actions.show_seen)) == seen and not session.record.helped


def with_auto(name, deal):
    session = sit(name, deal)
    do(session, actions.switch_auto)
    return session


@pytest.mark.parametrize(
    "name, deal, moves, sequel",
    [
        ("klondike", 1, ("d", "6f", "7f"), ", then AH, AS"),
        ("aces-high", 2, ("2", "4"), ", then 3C"),
    ],
)
def test_the_safe_cards_follow_a_move_and_are_undone_with_it(name, deal, moves, sequel):
    record = play(with_auto(name, deal), moves[:1]).record
    assert (record.moves, record.automatic_moves_in_words(cards.name), record.helped) == (
        moves,
        sequel,
        False,
    )
    resumed = sit(name)
    do(resumed, actions.undo)
    assert resumed.record.at == 0
    do(resumed, actions.redo)
    assert resumed.record.at == len(moves)
    do(resumed, actions.undo)
    do(resumed, actions.switch_auto)
    do(play(resumed, moves[:2]), actions.undo)
    assert resumed.record.at == 1


@pytest.mark.parametrize("name, deal", [("klondike", 80), ("aces-high", 611)])
def test_a_game_that_the_safe_cards_finish_is_not_helped(name, deal):
    session = with_auto(name, deal)
    while not session.record.has_ended:
        play(session, [players.players_of(session.game).greedy(session.record.position)])
    assert endings() == [("won", session.game.winning_score, False)]
    do(session, actions.undo)
    assert session.record.at + 1 in session.record.automatic


def test_no_card_follows_a_step_of_the_solvers_win_or_a_piped_move():
    session = with_auto("klondike", 1)
    do(session, actions.step)
    assert session.record.at == 1
    piped = run("--deal", 1, typed="auto\nd\nstatus\n")
    assert "score 0" in piped.stdout and "Through a pipe" in piped.stderr


def test_the_player_is_told_that_the_safe_cards_of_a_new_deal_are_not_played_unasked():
    assert not texts(sit("aces-high", 2).opening)
    sit("aces-high", 2).preferences.set("auto", True)
    assert "a plays them now" in texts(sit("aces-high", 2).opening)
    assert not texts(sit("klondike", 2).opening) and not saved("aces-high")


def test_the_low_scores_decide_neither_help_nor_the_name_that_is_offered():
    scores.add(
        scores.as_row(scores.Score("aces-high", 9, 43, "Bo", "2026-01-01", 1, False, 9, 9, "k"))
    )
    session = lose(1)
    assert not session.record.helped and not session.preferences.values.name
    session.name_score("Ada")
    assert sit("klondike", 1).preferences.values.name == "Ada"


@pytest.mark.parametrize("moves", ["d", "dd"], ids=["saved", "in the history"])
def test_another_pack_is_another_deal(moves):
    other = save_game("aces-high", 617, moves, pack=PACK[::-1])
    if moves[1:]:
        do(other, actions.new_deal, answer="y")
        do(other, actions.play, "d")
    assert not sit("aces-high", 617).record.helped


def test_two_packs_dealt_by_one_number_have_a_row_each():
    for pack in PACK[::-1], PACK[1:] + PACK[:1], None:
        session = save_game("accordion", 617, "d" * 52, pack=pack)
        do(session, actions.leave, answer="f")
        session.name_score("Ada")
    table = low_scores.report([session.game]).lines(False)
    assert [line.split()[4:6] for line in table[2:5]] == [["617", "Ada"], *[["own", "pack"]] * 2]
    assert [entry.name for entry in scores.read()[0]] == ["Ada"] * 3


def test_a_game_from_a_layout_stays_out_of_the_statistics():
    layout = GAMES["accordion"].start(cards.from_names("4C 9C"))
    save_game("accordion", 0, ["d", "d", "2-1"], layout=layout)
    assert endings() == [("won", 1, True)] and statistics_row("accordion")["played"] == 0


def test_a_card_that_the_player_brings_down_stays_down():
    session = play(with_auto("klondike", 9), ["7f"])
    score = session.record.position.score
    play(session, ["fs3", "d"])
    assert session.record.position.offered("3")[-1:] == cards.from_names("2S")
    assert session.record.position.score == score - 1
