import pytest

from games.play import actions, daily, dealing, endings, events
from games.play.keeping import overview
from games.store import dailies, saves
from tests.support import (
    do,
    follow_hints,
    past_games,
    play,
    program_with,
    save_game,
    saved,
    sit,
    texts,
)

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


def test_a_daily_game_and_an_ordinary_one_never_replace_each_other():
    session = save_game("accordion", 1, "d")
    do(session, actions.daily_deal)
    play(session, "dd")
    assert "is kept" in texts(do(session, actions.new_deal))
    assert (saved("accordion").at, saved("accordion", DAY).at) == (1, 2)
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


def test_a_missed_day_can_be_caught_up_and_its_line_says_so():
    for date in "2027-02-26", DAY:
        dailies.add(f"{date}\tklondike\twon")
    line = endings.share_line(follow_hints(sit("accordion", daily="2027-02-27")).record)
    assert ": won after its day, " in line and result("2027-02-27") == ("won", 3)


@pytest.mark.parametrize("date", ["0001-01-01", "1969-07-20", "9999-12-31"])
def test_a_deal_of_any_date_is_read_back(date):
    follow_hints(sit("accordion", daily=date))
    assert result(date) == ("won", 0) and not daily.Results().warnings


def test_no_daily_deal_gives_up_another():
    days = {"2027-02-26": "d", "2027-02-27": "dd", DAY: "ddd"}
    for date, moves in days.items():
        save_game("accordion", None, moves, daily=date)
    assert [sit("accordion", daily=date).record.at for date in days] == [1, 2, 3]
    assert (len(overview.saved_games()), past_games()) == (3, [])


def test_starting_over_from_the_first_move_leaves_the_deal_ready_to_play():
    session = save_game("accordion", None, "d", daily=DAY)
    do(session, actions.undo)
    do(session, actions.play_on, do(session, actions.review_game)[0].record.shown_at(0))
    do(session, actions.start_over, answer="y")
    for record in session.record, sit("accordion", daily=DAY).record:
        assert record.is_open and record.at == 0


@pytest.mark.parametrize("since", ["nothing", "a second try", "the next day's deal"])
def test_a_won_deal_shows_its_result_again(set_date, home, since):
    session = save_game("accordion", None, "d" * 52, daily=DAY)
    do(session, actions.leave, answer="f")
    do(session, actions.undo)
    line = endings.share_line(follow_hints(session).record)
    set_date("2027-03-01")
    if since == "a second try":
        do(session, actions.start_over)
        do(play(session, "d" * 52), actions.leave, answer="f")
    elif since == "the next day's deal":
        save_game("accordion", None, "d", daily="2027-03-01")
        assert [path.name for path in home.glob(".saved/*.json")] == ["accordion.2027-03-01.json"]
    games, again = past_games(), sit("accordion", daily=DAY)
    assert again.opening[-1].recalled and endings.share_line(again.record) == line
    do(again, actions.start_over)
    assert "a second try" in play(again, "d").record.aids and past_games() == games


def test_the_daily_page_opens_the_new_days_deal_after_midnight(terminal, home):
    dated = program_with(f"""
import pathlib, games.play.daily
games.play.daily.today = pathlib.Path({str(home / "date")!r}).read_text
""")
    (home / "date").write_text(DAY)
    game = terminal(program=dated).expect("Quit")
    game.press("d", DAY)
    (home / "date").write_text("2027-03-01")
    game.press("ad", "Moves 1", "(daily)")
    assert saved("accordion", "2027-03-01") and "03-01" not in game.rows[0]
    (home / "date").write_text("2027-03-02")
    game.press("d", "2027-03-01  Score").resize(40, 12).expect("Accordion 03-01")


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
    do(session, actions.play_on, dealing.replayed(entry).shown_at(0))
    follow_hints(session)
    assert result() == ("won", 1)


def test_the_saves_of_ended_days_are_cleared_only_as_another_day_is_begun():
    def days_saved():
        return sorted(save.daily for save in saves.in_use(["accordion"]))

    unfinished = save_game("accordion", None, "d", daily="2027-02-26")
    follow_hints(sit("accordion", daily="2027-02-27"))
    play(unfinished, "d")
    assert days_saved() == ["2027-02-26", "2027-02-27"]
    save_game("accordion", None, "d", daily=DAY)
    assert days_saved() == ["2027-02-26", DAY] and result("2027-02-27")[0] == "won"


def test_a_saved_daily_game_keeps_its_cards_if_its_date_comes_to_mean_another_deal(monkeypatch):
    monkeypatch.setattr(dealing.levels, "deal_at_level", lambda *_: 7)
    begun = save_game("klondike-draw3", None, "dd", daily=DAY).record
    monkeypatch.setattr(dealing.levels, "deal_at_level", lambda *_: 8)
    resumed = sit("klondike-draw3", daily=DAY).record
    assert (resumed.deal, resumed.positions) == (7, begun.positions)
