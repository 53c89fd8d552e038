"""One player at one game. All policy is decided here, for the screen and line mode alike.

A command may raise MoveError, with words for the player, or Question.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from games import players
from games.base import Game, IllegalMove, MoveError
from games.cards import LAST_DEAL, Cards, Namer
from games.play import advice, dealing, overview, reports, review
from games.play.attempt import Attempt
from games.play.clock import Clock, minutes
from games.play.dealing import Start
from games.play.keeper import Keeper, ending_of, score_entry
from games.play.overview import LEVELS, Preferences
from games.players import WINNABLE, Hint, Meter, unmetered
from games.store import files, scores
from games.store.names import clean_name
from games.store.saves import ABANDONED, WON

_SEARCHING = "Searching for a win. This looks at the hidden cards, and marks the game as helped."


class CaughtUp(MoveError):
    """Another window had moved on. The session shows its game now, and did nothing else."""


class Question(Exception):
    """The front end asks, and passes the key that was chosen to `answer`."""

    def __init__(self, text: str, *choices: tuple[str, str, Callable[[], object]]) -> None:
        self.text, self.options = text, [(key, label) for key, label, _ in choices]
        self._actions = {key: action for key, _, action in choices}

    def answer(self, key: str) -> None:
        self._actions.get(key, lambda: None)()


class Session:
    def __init__(
        self,
        game: Game,
        preferences: Preferences,
        start: Start = Start(),  # noqa: B008
        searching: Callable[[str], Meter] = lambda text: unmetered,
        piped: bool = False,
    ) -> None:
        """Resumes the saved game, unless the start names another. A piped session has no save."""
        self.game, self.preferences, self.searching, self.piped = (
            game,
            preferences,
            searching,
            piped,
        )
        self.notices: list[str] = []  # For the front end to show once, and clear.
        self.leaving = False
        self.finishing = 0  # How many of the last moves the game made by itself.
        self.unnamed = False  # Its score was just kept, for want of a name, as Anonymous.
        self.practised = False  # It has ended again, which counts for nothing.
        self._pack = start.pack  # For new deals. A resumed game may have come with other cards.
        self._keeper = Keeper(game, preferences.values.name, self.notices)
        if not piped:
            self._keeper.refresh()
        saved = self._keeper.stored
        saved = None if not saved or saved.closed else saved
        if saved and (start == Start() or start.daily == saved.daily != ""):
            attempt = saved
        else:
            attempt = self._deal(self._at_level() if start == Start() else start)
        if saved and not attempt.given and _cards(attempt) == _cards(saved):
            attempt = saved
        self._sit_down(attempt, chosen=start.deal is not None or bool(start.daily))
        self.resumed = attempt is saved
        if attempt.position.over or (attempt.moves and attempt.position.finish()):
            with suppress(CaughtUp), self._changing():
                pass  # It came with its end, or one step from it.

    @property
    def trouble(self) -> str:
        return self._keeper.trouble

    @property
    def seconds(self) -> float:
        return self.attempt.seconds if self.attempt.ending else self.clock.seconds

    @property
    def has_players(self) -> bool:
        return players.exist_for(self.game)

    def _at_level(self, pack: Cards | None = None) -> Start:
        level = self.preferences.level(self.game) if self.has_players else "any"
        return Start(pack=pack, level=level)

    def _deal(self, start: Start) -> Attempt:
        if start.layout:
            dealing.require_every_card(start.layout, "Play")
        wanted = "the daily deal" if start.daily else f"a deal that is {start.level}"
        return dealing.attempt_from(self.game, start, self.searching(f"Finding {wanted}."))

    def _sit_down(self, attempt: Attempt, chosen: bool = False) -> None:
        self.attempt, self.clock, self._chosen = attempt, Clock(attempt.seconds), chosen
        self.unnamed = self._named_late = self.practised = False
        self.finishing = 0
        if self.piped or self._keeper.holds(attempt):
            return
        if self._is_newly_a_second_try():
            self.notices.append("You have seen these cards before, so this try counts as helped.")
        if (saved := self._keeper.stored) and saved.in_progress:
            self.notices.append("Your saved game is kept until you make a move in this one.")

    def _is_newly_a_second_try(self) -> bool:
        """Marks it as one, too."""
        attempt = self.attempt
        if self.piped or attempt.helped or self._keeper.holds(attempt):
            return False
        if self._keeper.has_seen_cards(attempt):
            attempt.helped, attempt.earns_streak = True, False
        return attempt.helped

    def catch_up(self) -> None:
        """Call at each sign of the player. Raises CaughtUp if another window has moved on."""
        self.clock.touch()
        mine, was_saved = self.attempt, self._keeper.holds(self.attempt)
        if self.piped or not self._keeper.refresh() or not (other := self._keeper.stored):
            return
        if not was_saved and (other.closed or (self._chosen and _cards(other) != _cards(mine))):
            return
        self._sit_down(other)
        news = "given this game up" if other.ending == ABANDONED else "played on"
        news = news if other.id == mine.id else "begun a new game"
        raise CaughtUp(f"Another window has {news}. This one has caught up.")

    @contextmanager
    def _changing(self) -> Iterator[Attempt]:
        """Every change is made in here: on the latest game, and saved before it is shown."""
        with nullcontext() if self.piped else files.locked():
            self.catch_up()
            attempt, self.finishing = self.attempt, 0
            self._is_newly_a_second_try()  # Another window may have got there first.
            yield attempt
            attempt.seconds = round(self.seconds, 1)
            # After an undo the player wants to look, not to see the game finish itself again.
            if attempt.at == len(attempt.moves) and not self.piped:
                self._finish_sure_win()
            if attempt.position.over:
                self._end(finished=True)
            if not self.piped:
                self._keeper.keep(attempt)

    def _finish_sure_win(self) -> None:
        attempt, before = self.attempt, self.attempt.at
        if attempt.position.finish():
            while move := attempt.winning_moves.get(attempt.position):
                attempt.play(move)
            attempt.play_all(" ".join(attempt.position.finish()))
        self.finishing = attempt.at - before

    def _end(self, finished: bool) -> None:
        attempt, name = self.attempt, self.preferences.values.name
        self.practised |= bool(attempt.ending) and not attempt.closed
        attempt.closed = True
        if attempt.ending or not attempt.moves:
            return
        attempt.seconds, attempt.ending = round(self.seconds, 1), ending_of(attempt, finished)
        if not self.piped:
            self._keeper.name = name
            self._keeper.note_ending(attempt)
            self.unnamed = not name and score_entry(attempt, name) is not None
        elif name and (entry := score_entry(attempt, name)):
            try:
                with files.locked():
                    scores.add(entry._replace(helped=True))  # A program may have chosen the moves.
            except OSError as error:
                self._keeper.trouble = files.trouble("record the score in", error)

    # Moves

    @contextmanager
    def _moving(self) -> Iterator[Attempt]:
        with self._changing() as attempt:
            if attempt.closed:
                raise IllegalMove(
                    "This game has ended. n deals a new one, and u takes a move back."
                )
            yield attempt

    def play(self, text: str) -> None:
        with self._moving() as attempt:
            attempt.play(text)

    def paste(self, text: str) -> None:
        with self._moving() as attempt:
            attempt.play_all(text)
            if len(text.split()) > 1:  # As with --moves.
                attempt.helped, attempt.earns_streak = True, False

    def undo(self) -> None:
        with self._changing() as attempt:
            attempt.undo()

    def redo(self) -> None:
        with self._changing() as attempt:
            attempt.redo()

    def send_safe_cards(self) -> None:
        with self._moving() as attempt:
            attempt.play_all(" ".join(attempt.safe_moves()))

    def deal_every_card(self) -> None:
        with self._moving() as attempt:
            attempt.play("d")
            attempt.play_all("d " * len(attempt.position.undealt))

    # Help

    def hint(self, name: Namer) -> Hint:
        self.catch_up()
        hint = self.attempt.worded_hint(name, self.searching("Making a plan."))
        with self._changing():
            return hint

    def play_for_me(self) -> None:
        with self._moving() as attempt:
            attempt.play_for_me()

    def look_at_pack(self) -> Cards:
        with self._changing() as attempt:
            return attempt.look_at_pack()

    def _consult_solver(self) -> Meter:
        players.players_of(self.game)
        with self._changing() as attempt:
            attempt.helped |= not attempt.closed
        return self.searching(_SEARCHING)

    def can_i_win(self) -> tuple[bool, str]:
        verdict, words = advice.can_i_win(self.attempt, self._consult_solver())
        return verdict == WINNABLE, words

    def winning_move(self) -> str:
        if self.attempt.position not in self.attempt.winning_moves:
            raise IllegalMove("No win is known from here. c looks for one.")
        return self.attempt.winning_moves[self.attempt.position]

    def step(self) -> None:
        with self._moving() as attempt:
            attempt.play(self.winning_move())
            attempt.earns_streak = False

    def rewind(self) -> str:
        found = advice.brink(self.attempt, self._consult_solver())
        if found.at < 0:
            raise IllegalMove(advice.why_no_win(found))
        with self._changing() as attempt:
            attempt.go_back_to(found.at)
        if not self.attempt.position.over:
            advice.can_i_win(self.attempt, self.searching(_SEARCHING))
        place = f"move {found.at}" if found.at else "the start"
        return f"Back at {place}, the last position known to be winnable."

    def review(self) -> review.Review:
        return review.review(self.attempt, self._consult_solver())

    # From one game to the next

    def new_deal(self) -> None:
        self._replace(self._at_level(self._pack))

    def shuffle(self) -> None:
        self._replace(self._at_level(self.attempt.pack))

    def start_over(self) -> None:
        old = self.attempt
        self._replace(dealing.start_within(old, 0), like=old)

    def numbered_deal(self, text: str) -> None:
        if not (text.isdecimal() and len(text) < 20 and int(text) <= LAST_DEAL):
            raise IllegalMove(f"A deal is a whole number from 0 to {LAST_DEAL}.")
        self._replace(Start(int(text), self._pack))

    def daily_deal(self) -> None:
        if self.attempt.daily != overview.today() or self.attempt.closed:
            self._replace(Start(daily=overview.today()))

    def play_on(self, past: Attempt, at: int) -> None:
        """A new game from a point in an old one."""
        self._replace(dealing.start_within(past, at))

    def set_level(self, level: str) -> None:
        if level not in LEVELS:
            raise IllegalMove(f"The levels are {', '.join(LEVELS)}.")
        self.preferences.set_level([self.game], level)

    def _replace(self, start: Start, like: Attempt | None = None) -> None:
        def give_up() -> None:
            self.catch_up()
            new = self._deal(start)  # First, so that a cancelled search costs nothing.
            if like:
                new.level, new.daily, new.helped = like.level, like.daily, like.helped or like.begun
            with self._changing() as old:
                if not self.piped and (self._keeper.holds(old) or old.begun):
                    self._end(finished=False)
            if old.ending == ABANDONED and (line := self.share_line()):
                self.notices.append(line)
            self._sit_down(new)
            new.closed = new.position.over

        self.catch_up()
        if self.piped or not self.attempt.in_progress:
            return give_up()
        raise Question(
            "Give up this game? It will count as played.",
            ("n", "No, play on", lambda: None),
            ("y", "Yes, give it up", give_up),
            *self._finish_here(),
        )

    def _finish_here(self) -> list[tuple[str, str, Callable[[], None]]]:
        def finish() -> None:
            with self._changing():
                self._end(finished=True)

        return (
            []
            if self.attempt.position.undealt
            else [("f", "Finish it here, with its score", finish)]
        )

    def leave(self) -> None:
        """Sets `leaving`, and writes nothing. A piped game cannot be kept, so it ends if it can."""
        attempt = self.attempt
        if self.piped:
            self._finish_sure_win()
            if not attempt.position.undealt:
                self._end(finished=True)
        elif attempt.in_progress and (choices := self._finish_here()):
            raise Question(
                f"You have seen the whole stock, and your score is {attempt.position.score}.",
                ("q", "Leave, and keep it for later", lambda: setattr(self, "leaving", True)),
                *choices,
            )
        self.leaving = True

    # The end

    def headline(self) -> str:
        attempt = self.attempt
        if attempt.position.won:
            return "You won!"
        return (
            "Given up."
            if attempt.ending == ABANDONED and not attempt.position.over
            else "Game over."
        )

    def name_question(self) -> str:
        """Asked only for a score that the table would show. It is kept whatever the answer."""
        if self.unnamed and (place := reports.place(self.game, self.attempt.id, any_name=True)):
            return f"That takes {_ordinal(place)} place."
        return ""

    def standing(self) -> str:
        """What the ending counted for."""
        if self.practised:
            return "That was practice: the first ending stands."
        place = reports.place(self.game, self.attempt.id)
        return f"Recorded in {_ordinal(place)} place." if place else ""

    def name_score(self, name: str) -> None:
        """A name given here can be put right by another."""
        if (self.unnamed or self._named_late) and (name := clean_name(name)):
            self._keeper.rename_score(self.attempt, name)
            self.unnamed, self._named_late = False, True

    def had_a_win(self) -> bool | None:
        """Whether the deal could be won, if that is quickly found out."""
        if not self.has_players:
            return None
        effort = players.position_limit(players.players_of(self.game).quick_positions)
        solution = players.solve(self.game, self.attempt.positions[0], effort)
        return (
            None if solution.caveat or solution.verdict == players.UNKNOWN else bool(solution.moves)
        )

    def share_line(self) -> str:
        """The result of a daily game, with no card in it."""
        entries = reports.past_games([self.game])[0] if self.attempt.daily else []
        for entry in entries:
            if entry.id == self.attempt.id:
                result = "won" if entry.ending == WON else f"{entry.ending} ({entry.score})"
                return (
                    f"{self.game.name} daily {self.attempt.daily} #{entry.deal}: {result}, "
                    f"{entry.length} moves, {minutes(entry.seconds)}, "
                    f"{'helped' if entry.helped else 'no help'}"
                )
        return ""


def _cards(attempt: Attempt) -> tuple[object, ...]:
    return attempt.deal, attempt.pack, attempt.layout


def _ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"
