import pytest

from games.play import actions, daily, dealing, endings, events
from games.store import dailies
from tests.support import do, follow_hints, past_games, play, save_game, saved, sit, texts

DAY = "2027-02-28"


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(date):
        monkeypatch.setattr(daily, "today", lambda: date)

    set_to(DAY)
    return set_to


def result(date=DAY):
    results = daily.Results()
    return results.state("accordion", date, []), results.streak


def test_each_game_has_two_saves_and_neither_replaces_the_other():
    session = save_game("accordion", 1, "d")
    do(session, actions.daily_deal)
    play(session, "dd")
    assert "is kept" in texts(do(session, actions.new_deal))
    assert (saved("accordion").at, saved("accordion", daily=True).at) == (1, 2)
    play(session, "ddd")
    assert do(session, actions.daily_deal) == [events.Dealt(resumed=True)]
    assert (sit("accordion").record.at, session.record.at) == (3, 2)
    assert [(entry.deal, entry.ending) for entry in past_games()] == [(1, "abandoned")]


@pytest.mark.parametrize(
    "way, aids",
    [
        ("a hint and a break", "a second try, hints"),
        ("started over at once", "hints"),
        ("started over", "a second try, hints"),
        ("given moves", "given moves, hints"),
        ("undone after losing", "hints, undo"),
    ],
)
def test_a_win_counts_whatever_the_help_and_its_share_line_names_that(way, aids):
    session = sit("accordion", daily=DAY, moves="d" if way == "given moves" else "")
    if way == "a hint and a break":
        do(session, actions.hint)
        session = sit("accordion", daily=DAY)
    elif way == "started over at once":
        do(session, actions.start_over)
    elif way == "started over":
        do(play(session, "d"), actions.start_over, answer="y")
        assert result() == ("lost", 0)
    elif way == "undone after losing":
        do(play(session, "d" * 52), actions.leave, answer="f")
        assert result() == ("lost", 0)
        do(session, actions.undo)
    line = endings.share_line(follow_hints(session).record)
    assert line.startswith(f"accordion daily {DAY}: won, 103 moves, ")
    assert line.endswith(f", with {aids}; streak 1") and result() == ("won", 1)


@pytest.mark.parametrize(
    "won_on, streak", [("2027-03-01", 2), ("2027-02-27", 2), ("2027-03-02", 0)]
)
def test_a_game_belongs_to_the_day_on_which_it_was_dealt(set_date, won_on, streak):
    dailies.add("2027-02-27\tklondike\twon")
    save_game("accordion", None, "d", daily=DAY)
    set_date(won_on)
    follow_hints(sit("accordion", daily=DAY))
    assert result() == ("won", streak)


@pytest.mark.parametrize("date, words", [("2027-02-27", "won"), ("2027-03-01", "not played")])
def test_another_days_deal_adds_nothing_to_the_streak(date, words):
    follow_hints(sit("accordion", daily=date))
    assert result(date) == (words, 0)


def test_a_resaved_file_is_read_and_a_spoilt_one_is_reported(home):
    (home / ".saved").mkdir()
    path = home / ".saved" / "daily.txt"
    path.write_text(f'\ufeff"{DAY}";Accordion;WON\r\n\r\n27/02/2027,accordion,won\r\n', "utf-8")
    assert result() == ("won", 1) and "line 3 of" in daily.Results().warnings[0]
    path.write_text("# Solitaire daily deals, format 2.\n")
    assert "newer version" in daily.Results().warnings[0]


def test_the_menu_says_that_the_file_cannot_be_read(terminal, home):
    (home / ".saved" / "daily.txt").mkdir(parents=True)
    terminal(size=(40, 12)).expect("Cannot read")


def test_the_history_keeps_the_date_so_that_another_try_from_there_counts(set_date):
    session = save_game("accordion", None, "d" * 52, daily=DAY)
    set_date("2027-03-01")
    do(session, actions.leave, answer="f")
    (entry,) = past_games()
    assert (entry.id, entry.date, entry.daily) == (session.record.id, "2027-03-01", DAY)
    set_date(DAY)
    do(session, actions.play_on, dealing.replayed(entry).shown_at(0))
    follow_hints(session)
    assert result() == ("won", 1)
