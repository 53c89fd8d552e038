"""One player at one game: which record is on the table, and the one way in which it changes."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from games import cards
from games.base import Game, IllegalMove, MoveError
from games.cards import Cards, Namer
from games.coach.hints import Adviser
from games.coach.solving import Solver, safe_moves
from games.play import daily, dealing
from games.play.claims import Claim, Overtaken, gives_way
from games.play.clock import Clock
from games.play.dealing import Start
from games.play.events import Dealt, Events, GameOver, Moved, Question, Refused, Warned
from games.play.keeping.keepers import Keeper
from games.players import Meter, unmetered
from games.record import SECOND_TRY, Record
from games.store.scores import ANONYMOUS
from games.store.settings import clean_name

Arguments = ParamSpec("Arguments")


class Session:
    record: Record  # From the first `seat` on.

    def __init__(
        self,
        game: Game,
        keeper: Keeper,
        card_name: Namer = cards.name,
        searching: Callable[[str], Meter] = lambda purpose: unmetered,
        makes_own_moves: bool = True,
    ) -> None:
        self.keeper, self.game, self.preferences = keeper, game, keeper.preferences
        self.card_name, self.searching = card_name, searching
        self.adviser, self.solver = Adviser(game), Solver(game)
        self.pack: Cards | None = None  # For new deals. A resumed game may have other cards.
        self.makes_own_moves = makes_own_moves

    def do(
        self,
        action: Callable[Concatenate["Session", Arguments], Events],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Events:
        """Catch up with other windows, do an action, and return its events and any warnings.

        Call it at each key or typed line. If another window has moved on, the action is not done.
        """
        self.keeper.retry()
        self.preferences.catch_up()
        try:
            self._catch_up()
            events = action(self, *arguments, **named)
        except Overtaken as news:
            events = self.seat(news.saved, Claim.OWNER, news.saved, is_asked_for=False)
            events.append(Refused(str(news)))
        except MoveError as error:
            events = [Refused(str(error))]
        return [*events, *map(Warned, self.preferences.notices.take_warnings())]

    def answer(self, question: Question, key: str) -> Events:
        """Carry out the choice that has this key. Any other key does nothing."""
        outcomes = {choice.key: choice.outcome for choice in question.choices}
        return self.do(lambda _: outcomes.get(key, list)())

    def news(self) -> Events:
        """Return what has happened unasked: another window's moves, and warnings."""
        return self.do(lambda _: [])

    @property
    def seconds(self) -> float:
        return self.clock.seconds if self.record.is_open else self.record.seconds

    @property
    def in_progress(self) -> bool:
        """Say whether putting another game in the save would give this one up."""
        return self.claim is Claim.OWNER and self.record.in_progress

    # From one game to the next

    def open(self, start: Start) -> Events:
        """Resume the saved game, or begin the one that `start` names.

        Raises MoveError for a bad start.
        """
        self.pack = self.pack or start.pack
        if start == Start(daily=start.daily):
            saved = self.saved(start.daily)
            if saved and not saved.has_ended:
                return self.resume(saved)
            # A daily deal that has been won shows its result before it offers a second try.
            if start.daily and (win := self.keeper.daily_win(self.game, start.daily)):
                return self.seat(win, Claim.OWNER if win == saved else Claim.CHOSEN_DEAL, saved)
        record = self.deal(self.at_level() if start == Start() else start)
        is_chosen = start.deal is not None or start.daily
        return self.begin(record, Claim.CHOSEN_DEAL if is_chosen else Claim.ANY_DEAL)

    def saved(self, date: str) -> Record | None:
        """Return the game in the save of that day's deal or, with no date, the ordinary save."""
        return self.keeper.saved(self.game, date)

    def at_level(self, pack: Cards | None = None) -> Start:
        is_chosen = self.game.name in self.preferences.values.levels
        # An odd pack may have no deal of the default level.
        if self.game.has_levels and (is_chosen or not pack):
            return Start(pack=pack, level=self.preferences.level(self.game))
        return Start(pack=pack)

    def deal(self, start: Start) -> Record:
        if start.layout:
            dealing.require_every_card(start.layout, "Play")
        wanted = "the daily deal" if start.daily else f"a deal that is {start.level}"
        return dealing.dealt(self.game, start, self.searching(f"Finding {wanted}."))

    def resume(self, saved: Record) -> Events:
        return self.seat(saved, Claim.OWNER, saved)

    def begin(self, record: Record, claim: Claim = Claim.CHOSEN_DEAL) -> Events:
        """Begin a new try at a deal. The saved game is kept until the player moves in this one."""
        saved = self.saved(record.daily)
        if saved and saved.in_progress and saved.has_cards_of(record) and not record.moves:
            return self.resume(saved)
        events = self.seat(record, claim, saved)
        self.record = self._as_second_try(self.record)
        if self.record.helped and not record.helped:
            events.append(Warned("You have seen these cards before, so this try counts as helped."))
        if saved and saved.in_progress:
            events.append(Warned("Your saved game is kept until you make a move in this one."))
        return events

    def seat(
        self, record: Record, claim: Claim, saved: Record | None, is_asked_for: bool = True
    ) -> Events:
        """Put a game on the table. `saved` is what its save held when the game was picked.

        The game is saved at once if it takes the save over, and ended if it is over or a sure win.
        """
        self.record, self.claim, self.clock = record, claim, Clock(record.seconds)
        # The save is not read again here, as it could by now hold another window's move, which
        # would then be taken for our own and written over.
        self._last_seen_save = saved
        self.scored: Record | None = None  # The game as it ended here, while its score stands.
        if record.has_ended:
            return [Dealt(), GameOver(recalled=is_asked_for, elsewhere=not is_asked_for)]
        dealt = Dealt(resumed=is_asked_for and record == saved)
        takes_over_save = claim is Claim.OWNER and record != saved
        if takes_over_save or record.position.over or self._moves_to_sure_win(record):
            return [dealt, *self.do(Session.change, record)]
        # If the safe cards were played now, a deal that was only looked at would count as a game.
        if self._plays_safe_cards and not record.at and safe_moves(record.position):
            return [dealt, Warned("Safe cards wait for your first move. a plays them now.")]
        return [dealt]

    @property
    def _plays_safe_cards(self) -> bool:
        return self.makes_own_moves and self.preferences.values.auto

    def _as_second_try(self, record: Record) -> Record:
        """Mark a chosen deal as helped if it has been tried before, and give it that try's level.

        A deal drawn at random is new, which saves a search of the history.
        """
        if self.claim is not Claim.CHOSEN_DEAL or record.pack or record.layout:
            return record
        for earlier in self.keeper.earlier_tries(record):
            record = record if record.helped else record.aided(SECOND_TRY)
            if record.level == "any" and earlier.game == self.game.name:
                record = record._replace(level=earlier.level or "any")
        return record

    def _catch_up(self) -> None:
        """Look at the save. Raises Overtaken if another window's game should replace this one."""
        self.clock.touch()
        saved = self.saved(self.record.daily)
        has_changed, self._last_seen_save = saved != self._last_seen_save, saved
        if has_changed and saved and gives_way(self.claim, self.record, saved):
            raise Overtaken(self.record, saved)

    # Changes

    def move(self, record: Record, may_follow: bool = True) -> Events:
        """Make a player's move, which leads to `record`.

        If `may_follow` is true and the player has chosen automatic play, the safe cards follow.
        """
        if self.record.has_ended:
            raise IllegalMove("This game has ended. n deals a new one, and u takes a move back.")
        if may_follow and self._plays_safe_cards:
            record = record.followed_by(safe_moves(record.position, record.brought_down))
        return self.change(record, takes_save=True)

    def retrace(self, record: Record) -> Events:
        """Make an undo or a redo. Unlike a move, it never gives up another game to get the save."""
        saved = self._last_seen_save
        return self.change(record, takes_save=not (saved and saved.in_progress))

    def end(self, record: Record, finished: bool) -> Events:
        """End a game while moves remain: with its score if it is `finished`, or else given up."""
        return self.change(record.ended(finished, daily.today()))

    def change(self, record: Record, takes_save: bool = False) -> Events:
        """Make `record` the current game, and return the events to show.

        Every change goes through here, so that it applies to the latest game and is kept before it
        is shown.
        """
        with self.keeper.locked():
            self._catch_up()
            before, finish = self.record, self._moves_to_sure_win(record)
            record = self._as_second_try(record)  # Another window may have tried it just now.
            record = record._replace(seconds=round(self.seconds, 1))
            if finish:
                record = record.play(*finish)
            if record.position.over:
                record = record.ended(finished=True, date=daily.today())
            owns_save = takes_save or self.claim is Claim.OWNER
            self.keeper.keep(before, record, owns_save)
            self.record = record
            if owns_save:
                self.claim, self._last_seen_save = Claim.OWNER, record
        events: Events = []
        if record.position is not before.position:
            events.append(Moved(before, len(finish)))
        if record.has_ended and not before.has_ended:
            is_unnamed = before.is_open and not self.preferences.values.name
            if before.is_open:
                self.scored = record
            events.append(GameOver(practice=not before.is_open, unnamed=is_unnamed))
            if record.daily:
                events += map(Warned, daily.Results().warnings)
        return events

    def _moves_to_sure_win(self, record: Record) -> list[str]:
        # After an undo the player wants to look, not to see the game finish itself again.
        is_latest = 0 < record.at == len(record.moves) and not record.has_ended
        return record.position.finish() if is_latest and self.makes_own_moves else []

    def name_score(self, name: str) -> None:
        """Put this game's score, if it has ended, and all later ones under a name."""
        self.preferences.set("name", name := clean_name(name) or ANONYMOUS)
        if self.scored:
            self.keeper.name_score(self.scored, name)

    def decline_score(self) -> None:
        """Take this game's score out of the low scores. The history keeps the game."""
        if not self.scored:
            raise IllegalMove("This game has no score to take out.")
        self.keeper.name_score(self.scored, None)
        self.scored = None
        if not self.preferences.values.name:  # The name is asked for only once.
            self.preferences.set("name", ANONYMOUS)


Action = Callable[[Session], Events]
