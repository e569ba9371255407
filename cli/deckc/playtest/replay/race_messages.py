"""The messages for a race's slips, and the lines of its `--trace`."""

from typing import NamedTuple

from deckc.findings import counted, shortened
from deckc.games.judging import Verdict
from deckc.games.race import Ending, Move, Race
from deckc.model import Board, Card
from deckc.model.responses.answers import Listed, Marked, Picked
from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.slips import Slip, and_list, category_name


class Attempt(NamedTuple):
    """A row's answer, or its roll without a question, from where the game stood."""

    game: Race
    entry: Entry
    verdict: Verdict | None
    crossing: bool
    roll: int | None

    def move(self, roll: int) -> Move:
        if self.verdict is None:
            return self.game.move_first(max(roll, 0))
        return self.game.answer(self.verdict.right, self.crossing, max(roll, 0), self.verdict.bonus)

    def move_to(self, square: int) -> Move:
        """The same answer, with the token put where the table put it."""
        if self.verdict and not self.verdict.right and square != self.game.finish:
            return self.game.setback(square, "wrong")
        return self.game.landing(square, self.game.streak + (self.verdict is not None))


class RaceMessages:
    def __init__(self, log: Log, board: Board) -> None:
        self.log, self.board, self.name = log, board, log.name
        self.die = "The die is" if log.rules.dice == 1 else "The dice are"

    def wrong_starter(self, seat: int, starters: list[int]) -> Slip:
        due = " or ".join(map(self.name, starters))
        message = f"{self.name(seat)} went first. The highest opening roll starts, so {due} should."
        hint = "the `opening` rolls are read in the order of the `teams` row"
        return Slip("wrong-starter", "team", message, hint)

    def turn_over(self, seat: int, due: int, ended: Ending | None) -> Slip:
        message = (
            f"{self.name(seat)} played on after {self._ending(ended)}. "
            f"That ends the turn; {self.name(due)} should have played next."
        )
        return Slip("turn-over", "team", message, "if a row was left out of the log, add it")

    def turn_cut_short(self, seat: int, game: Race) -> Slip:
        so_far = f"had {counted(game.streak, 'right answer')}" if game.streak else "had only moved"
        message = (
            f"{self.name(seat)} played before the turn of {self.name(game.turn)} had ended. "
            f"They {so_far}, and should have answered on {square_name(self.board, game.square)}."
        )
        streak = counted(game.rules.streak, "right answer")
        hint = f"a turn goes on until a wrong answer, a Stop or {streak}; or a row may be missing"
        return Slip("turn-cut-short", "team", message, hint)

    def out_of_turn(self, seat: int, due: int) -> Slip:
        message = (
            f"{self.name(seat)} played out of turn. "
            f"Play goes clockwise; {self.name(due)} should have been next."
        )
        hint = f"the seating order is read as {and_list(self.log.teams)}; a `teams` row sets it"
        hint += "; or a row may be missing"
        return Slip("out-of-turn", "team", message, hint)

    def free_move(self, game: Race) -> Slip:
        hint = "if a card was answered, add its id and the answer"
        if not game.rules.move_first:
            rule = "This game has no Move first"
            hint = "if the table agreed to play it, add the row move_first,yes above the header"
        elif game.turn_begun:
            rule = "Move first is only for the very start of a turn"
        else:
            rule = (
                f"Move first is not allowed on {'Wait' if game.square == game.wait else 'a Stop'}"
            )
        message = (
            f"{self.name(game.turn)} rolled without a question. "
            f"{rule}; they should have answered on {square_name(self.board, game.square)}."
        )
        return Slip("free-move", "roll", message, hint)

    def wrong_category(self, game: Race, card: Card) -> Slip:
        misses, where = game.misses[game.turn], square_name(self.board, game.square)
        drawn, due = (category_name(self.log, c or "") for c in (card.category, game.category()))
        rule = f"Try {misses + 1} on Wait" if game.square == game.wait else "That square"
        message = (
            f"{self.name(game.turn)} drew from {drawn} on {where}. {rule} takes a card from {due}."
        )
        if game.square == game.wait:
            hint = f"on Wait a team may pick its category from try {len(self.board.wait) + 1}"
        else:
            stuck = counted(game.rules.stuck_after, "wrong answer")
            hint = f"a team may pick only after {stuck} on one square, and this one had {misses}"
        return Slip("wrong-category", "card", message, hint)

    def no_bridge(self, game: Race) -> Slip:
        message = (
            f"{self.name(game.turn)} tried to cross from {square_name(self.board, game.square)}. "
            "There is no Bridge there; the answer counts as an ordinary one."
        )
        return Slip("no-bridge", "cross", message, "leave `cross` empty except on a Bridge")

    def roll_not_earned(self, attempt: Attempt, lawful: Move) -> Slip:
        game, entry, verdict = attempt[:3]
        assert verdict is not None
        where, hint = square_name(self.board, lawful.square), "if no die was rolled, empty the cell"
        if lawful.ending == "won":
            slip = "on Wait. A right answer there needs no roll; they go straight to Finish"
        elif verdict.right:
            slip = f"after crossing a Bridge. A crossing has no roll; they go straight to {where}"
        else:
            fate = "slide down to" if lawful.ending == "trap" else "stay on"
            slip = (
                f"after a wrong answer. {self.die} rolled only after a right one; "
                f"they {fate} {where}"
            )
            hint = _why_wrong(self.log, entry) or hint
        return Slip("roll-not-earned", "roll", f"{self.name(game.turn)} rolled {slip}.", hint)

    def roll_missing(self, attempt: Attempt) -> Slip:
        hint = "write the total of the dice under `roll`"
        if attempt.crossing:
            slip = "a failed crossing. They should have rolled and moved back"
        else:
            slip = "a right answer. They should have rolled and moved forward"
            hint += ", or `yes` under `cross` if they crossed" if attempt.game.far_end() else ""
        where = square_name(self.board, attempt.game.square)
        message = f"{self.name(attempt.game.turn)} made no roll after {slip} from {where}."
        return Slip("roll-missing", "roll", message, hint)

    def roll_range(self, attempt: Attempt, rolls: range) -> Slip:
        dice = "One die shows" if rolls[0] == 1 else "Two dice show"
        message = (
            f"{self.name(attempt.game.turn)} rolled {attempt.roll}. "
            f"{dice} {rolls[0]} to {rolls[-1]}."
        )
        hint = f"leave any bonus out; for another number of dice, add the row dice,{3 - rolls[0]}"
        return Slip("roll-range", "roll", message, hint)

    def wrong_square(self, attempt: Attempt, lawful: Move, logged: int) -> Slip:
        game, entry, verdict, crossing, roll = attempt
        start, due = (square_name(self.board, n) for n in (game.square, lawful.square))
        hint = "count the move again; later rows are checked from the square in the log"
        if verdict and not verdict.right:
            hint = _why_wrong(self.log, entry) or hint
            rule = {
                "trap": f"A wrong answer on the Trap at {start} slides them down to",
                "backward": f"A failed crossing moves them back {roll} from {start}, to",
            }.get(lawful.ending or "", "A wrong answer leaves them on")
        elif lawful.ending == "won":
            rule = "A right answer on Wait takes them to"
        elif crossing:
            rule = f"The Bridge from {start} leads to"
        elif lawful.square == game.wait:
            rule = f"No move passes Wait, so {_roll(attempt)} from {start} halts on"
        else:
            rule = f"From {start}, {_roll(attempt)} leads to"
        message = (
            f"{self.name(game.turn)} ended on {square_name(self.board, logged)}. {rule} {due}."
        )
        return Slip("wrong-square", "square", message, hint)

    def tell(self, attempt: Attempt, after: Race, ended: Ending | None) -> str:
        game, entry, verdict, crossing, roll = attempt
        parts = []
        if crossing:
            parts.append("tried the Bridge")
        if verdict:
            card = entry.card.id if entry.card else shortened(entry.named) or "a card"
            result = "right" if verdict.right else "too late" if verdict.late else "wrong"
            parts.append(f"answered {card} {result}")
        if roll:
            bonus = f" with a bonus of {verdict.bonus}" if verdict and verdict.bonus else ""
            parts.append(f"rolled {roll}{bonus}" if verdict else f"rolled {roll} to move first")
        square = after.squares[game.turn]
        verb = "stayed on" if square == game.square else "moved to"
        verb = verb if square >= game.square else "slid to" if ended == "trap" else "went back to"
        parts.append(f"{verb} {square_name(self.board, square)}")
        told = f"{self.name(game.turn)} {and_list(parts)}."
        if ended == "won":
            return f"{told} They win."
        if ended in ("stop", "wait", "streak"):
            return f"{told} The turn ends after {self._ending(ended)}."
        return told if after.turn_begun else f"{told} The turn ends."

    def _ending(self, ended: Ending | None) -> str:
        return {
            "trap": "sliding down a Trap",
            "backward": "moving backward",
            "stop": "landing on a Stop",
            "wait": "reaching Wait",
            "streak": counted(self.log.rules.streak, "right answer"),
        }.get(ended or "", "a wrong answer")


def square_name(board: Board, square: int) -> str:
    named = {0: "Start", board.wait_square: "Wait", board.finish_square: "Finish"}
    return named.get(square, f"square {square}")


def _roll(attempt: Attempt) -> str:
    bonus = attempt.verdict.bonus if attempt.verdict else 0
    return f"a roll of {attempt.roll}" + (f" with a bonus of {bonus}" if bonus else "")


def _why_wrong(log: Log, entry: Entry) -> str:
    """Why deckc judged an answer wrong, where the log didn't say that it was."""
    card, answer = entry.card, entry.answers.get(entry.seat)
    if card is None or answer is None:
        return ""
    if log.verdict(entry, card, answer).late:
        return f"the answer took {entry.seconds:g} seconds, and the limit is {log.time_limit(card)}"
    if isinstance(answer, Picked):
        return f"option {answer.option} was picked, and the key of {card.id} is {card.key}"
    if isinstance(answer, Marked):
        return f"the answer to {card.id} is {card.response.log_cell(True, min)}"
    if isinstance(answer, Listed):
        allowed = card.response.wrong_allowed
        wrong = f"at most {allowed}" if allowed else "none"
        return f"{card.id} needs {counted(card.response.need, 'right item')}, and {wrong} wrong"
    return ""
