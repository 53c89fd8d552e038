"""What each command does. An action takes the session, and returns what happened."""

from collections.abc import Callable

from games import record
from games.base import IllegalMove, Position
from games.cards import LAST_DEAL, Cards, Namer
from games.coach import lessons, solving, teaching
from games.numbers import whole_number
from games.play import daily
from games.play.claims import Claim
from games.play.dealing import Start
from games.play.events import (
    Choice,
    Events,
    Left,
    Question,
    Said,
    SolverAnswer,
    Viewing,
)
from games.play.preferences import LEVELS, level_words
from games.play.reports import low_scores
from games.play.reports.report import page
from games.play.session import Session
from games.players import UNWINNABLE, WINNABLE, Meter, exist_for, players_of
from games.record import Record

DECLINE = "-"  # Typed in place of a name, this takes a score out.
_SEARCHING = "Searching for a win. This looks at the hidden cards, and marks the game as helped."


# Moves


def play(session: Session, *texts: str) -> Events:
    return session.move(session.record.play(*texts))


def play_as_one(session: Session, moves: list[str]) -> Events:
    """Play several moves, so that one undo takes them all back."""
    return session.move(session.record.play(moves[0]).followed_by(moves[1:]))


def paste(session: Session, text: str) -> Events:
    try:
        pasted = session.record.play_list(text)
    except record.RefusedPastNewCard:
        _note_aid(session, record.GIVEN_MOVES)
        raise
    made = pasted.at - session.record.at
    return session.move(pasted.aided(record.GIVEN_MOVES) if made > 1 else pasted) if made else []


def undo(session: Session) -> Events:
    return session.retrace(session.record.undo())


def redo(session: Session) -> Events:
    return session.retrace(session.record.redo())


def send_safe_cards(session: Session) -> Events:
    position = session.record.position
    if not (moves := solving.safe_moves(position)):
        raise IllegalMove(position.why_left() or "No card can safely be played out.")
    happened = session.move(session.record.play(*moves))
    why_left = session.record.position.why_left()
    return [*happened, Said(why_left)] if why_left else happened


def deal_every_card(session: Session) -> Events:
    return play_as_one(session, ["d"] * max(1, len(session.record.position.undealt)))


def show_seen(session: Session) -> Events:
    return [Said(seen_words(session.record.position, session.card_name))]


def seen_words(position: Position, name: Namer) -> str:
    lines = []
    for heading, groups in position.remembered().items():
        listed = " / ".join(_listed(group, name) for group in groups)
        lines.append(f"{heading}: {listed or 'none'}")
    return "\n".join(lines)


def show_face_down(session: Session) -> Events:
    if not session.record.has_ended:
        raise IllegalMove("The face-down cards can be seen once the game has ended.")
    piles = session.record.face_down().items()
    listed = " / ".join(f"{label}: {_listed(pile, session.card_name)}" for label, pile in piles)
    shown = sum((pile for _, pile in piles), ())
    return [Said(f"Face down, top card first:\n{listed or 'none'}", shown)]


def _listed(pile: Cards, name: Namer) -> str:
    names = list(map(name, pile))
    return (", " if any(" " in each for each in names) else " ").join(names)


# Help


def hint(session: Session) -> Events:
    meter = session.searching("Making a plan.")
    hinted = session.adviser.advice(session.record.position, session.card_name, meter)
    _note_aid(session, record.HINTS)
    return [hinted]


def show_principles(session: Session) -> Events:
    return [page(f"{session.game.title}: principles", teaching.lines(session.game))]


def play_for_me(session: Session) -> Events:
    if not (move := players_of(session.game).greedy(session.record.position)):
        raise IllegalMove("The greedy player sees no move here. h gives a hint.")
    return session.move(session.record.play(move).aided(record.PLAY_FOR_ME))


def show_pack(session: Session) -> Events:
    if undealt := session.record.position.undealt:
        _note_aid(session, record.PEEK)
    line = f"Pack: {_listed(undealt, session.card_name) or 'empty'}"
    return [page("The pack", [line])]


def _note_aid(session: Session, aid: str) -> None:
    if not session.record.has_ended:
        session.change(session.record.aided(aid))


def _consult_solver(session: Session) -> Meter:
    _note_aid(session, record.SOLVER)
    return session.searching(_SEARCHING)


def can_i_win(session: Session) -> Events:
    solution = session.solver.solution(session.record.position, _consult_solver(session))
    return [SolverAnswer(solution.verdict == WINNABLE, solving.verdict_in_words(solution))]


def _with_win(session: Session) -> Record:
    solution = session.solver.solution(session.record.position, _consult_solver(session))
    return solving.with_win(session.record, solution)


def watch(session: Session) -> Events:
    return [Viewing(_with_win(session), running=True)]


def step(session: Session) -> Events:
    win = _with_win(session)
    if win.at == len(win.moves):
        raise IllegalMove("This game has been won.")
    move = win.moves[win.at]
    # A win may need a safe card to be held back.
    return [Said(f"Played: {move}"), *session.move(session.record.play(move), may_follow=False)]


def rewind(session: Session) -> Events:
    found = solving.brink(session.record, _consult_solver(session))
    if found.at < 0:
        stuck = players_of(session.game).stuck_cards(session.record.positions[0])
        raise IllegalMove(lessons.why_no_win(found.beyond == UNWINNABLE, stuck, session.card_name))
    place = f"move {found.at}" if found.at else "the start"
    events = session.retrace(session.record.back_to(found.at))
    return [*events, Said(f"Back at {place}, the last position known to be winnable.")]


def review_game(session: Session) -> Events:
    _note_aid(session, record.SOLVER)
    return [Viewing(session.record.without_undone_moves().aided(record.SOLVER), reviewing=True)]


def open_past(session: Session, viewed: Record) -> Events:
    """Play on from a past game, as `play_on` does, in a session that has no game yet.

    A saved game in progress is put on the table while the player is asked about giving it up.
    """
    saved = session.saved(viewed.daily)
    if saved and saved.in_progress:
        opening = session.resume(saved)
    else:
        opening = session.seat(viewed.shown_at(0).as_new_try(), Claim.CHOSEN_DEAL, saved)
    return opening + session.do(play_on, viewed)


def play_on(session: Session, viewed: Record) -> Events:
    """Play on from a position that was being viewed, in the same game if that is still open."""
    if viewed.position.over:
        raise IllegalMove("The game is over there. Go back to an earlier move first.")
    mine, saved = session.record, session.saved(viewed.daily)
    is_same_game = viewed.id == mine.id and not mine.has_ended
    is_own_win = viewed.positions[-1].won and record.SOLVER not in viewed.aids
    if is_own_win and viewed.position.finish() and not is_same_game:
        raise IllegalMove(
            "From there it would only be won again. Go back to an earlier move first."
        )

    def go_ahead() -> Events:
        if is_same_game:
            return session.change(mine.carried_to(viewed), takes_save=True)
        return session.seat(viewed.as_new_try(), Claim.OWNER, saved)

    if not (saved and saved.in_progress) or (is_same_game and saved.id == mine.id):
        return go_ahead()
    choices = [Choice("n", "No, keep it"), Choice("y", "Yes, give it up", go_ahead)]
    text = f"Playing on gives up your saved game, {saved.name.lower()}, which will count as played."
    return [Question(text, choices)]


# From one game to the next


def new_deal(session: Session) -> Events:
    return _start_new_game(session, lambda: session.deal(session.at_level(session.pack)))


def shuffle(session: Session) -> Events:
    def deal() -> Record:
        return session.deal(session.at_level(session.record.pack))

    return _start_new_game(session, deal, saying="Shuffled: deal {}")


def start_over(session: Session) -> Events:
    start = session.record.shown_at(0)
    return _start_new_game(session, start.as_new_try, Claim.CHOSEN_DEAL, date=start.daily)


def numbered_deal(session: Session, text: str) -> Events:
    if (deal := whole_number(text, 0, LAST_DEAL)) is None:
        raise IllegalMove(f"A deal is a whole number from 0 to {LAST_DEAL}.")
    return _start_new_game(
        session, lambda: session.deal(Start(deal, session.pack)), Claim.CHOSEN_DEAL
    )


def daily_deal(session: Session) -> Events:
    return session.open(Start(daily=daily.today()))


def _start_new_game(
    session: Session,
    deal: Callable[[], Record],
    claim: Claim = Claim.ANY_DEAL,
    date: str = "",
    saying: str = "",
) -> Events:
    """Start a new game, asking first if that gives up one in progress.

    A daily game has a `date`. In `saying`, {} stands for the number of the new deal.
    """
    old = session.record
    # Only a game that holds the save which the new one will need has to be given up.
    is_given_up = session.saved(date) == old

    def go_ahead() -> Events:
        new = deal()  # First, so that a cancelled search costs nothing.
        if is_given_up:
            session.end(old, finished=False)
        said = [Said(saying.format(new.deal))] if saying else []
        return [*session.begin(new, claim), *said]

    if not (is_given_up and old.in_progress):
        return go_ahead()
    choices = [Choice("n", "No, play on"), Choice("y", "Yes, give it up", go_ahead)]
    if exist_for(session.game):
        choices.append(Choice("r", "Give it up, and review it", lambda: _give_up(session)))
    return [
        Question(
            "Give up this game? It will count as played.", choices + _choice_to_finish(session)
        )
    ]


def _give_up(session: Session) -> Events:
    return session.end(session.record, finished=False) + review_game(session)


def _choice_to_finish(session: Session) -> list[Choice]:
    choice = Choice("f", "Finish it here, with its score", lambda: finish(session))
    return [] if session.record.position.undealt else [choice]


def finish(session: Session) -> Events:
    return session.end(session.record, finished=True)


def leave(session: Session) -> Events:
    """Leave the game, first offering to finish it if the whole stock has been seen.

    This writes nothing, so a front end may call it without catching up with other windows.
    """
    game = session.record
    if not (session.in_progress and _choice_to_finish(session)):
        return [Left()]
    text = f"You have seen the whole stock, and your score is {game.position.score}."
    keep = Choice("q", "Leave, and keep it for later", lambda: [Left()])
    return [Question(text, [keep, *_choice_to_finish(session)])]


# Settings and reports


def set_level(session: Session, level: str) -> Events:
    if (level := level.lower()) not in LEVELS:
        raise IllegalMove(f"The levels are {', '.join(LEVELS)}.")
    session.preferences.set_level([session.game], level)
    return [Said(f"n now deals at level {level}. {level_words(session.game, level)}.")]


def switch_auto(session: Session) -> Events:
    if not session.makes_own_moves:
        raise IllegalMove("Through a pipe, no card is played by itself. a plays the safe ones.")
    session.preferences.set("auto", is_on := not session.preferences.values.auto)
    return [Said(f"The safe cards are {'now' if is_on else 'no longer'} played after each move.")]


def set_name(session: Session, name: str) -> Events:
    if name == DECLINE:
        session.decline_score()
        return [Said("This game is left out of the low scores.")]
    session.name_score(name)
    return [Said(f"Scores are recorded under {session.preferences.values.name}.")]


def show_low_scores(session: Session) -> Events:
    return [low_scores.report([session.game])]
