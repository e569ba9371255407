"""An example of play for the rules. The engines play it, so it is true for this deck."""

from deckc.artwork.design import Design
from deckc.games.collect import Collect
from deckc.games.race import Move, Race, roll_range
from deckc.model import Category

Step = tuple[Category, str]
"""The category in play, and what happens."""


def race_example(design: Design) -> list[Step]:
    """Two right answers and a wrong one, or as much of that as the turn lasts."""
    deck, words = design.deck, design.words
    assert deck.board
    game, steps = Race(deck.board, deck.rules, 2), list[Step]()
    for right, liked in ((True, 3), (True, 2), (False, 0)):
        if game.turn or game.square == game.wait:
            break
        category = design.category(game.category() or "")
        where = "race.example_square" if steps else "race.example_start"
        sentences = [words(where, square=game.square, category=category.name)]
        roll = _plain_roll(game, liked * deck.rules.dice) if right else 0
        move = game.answer(right, roll=roll)
        if right:
            goal = "wait" if move.square == game.wait else "right"
            sentences.append(words(f"race.example_{goal}", roll=roll, square=move.square))
        sentences += _ending(design, move)
        game.play(move)
        steps.append((category, " ".join(sentences)))
    return steps


def _plain_roll(game: Race, liked: int) -> int:
    """The roll nearest to `liked` that lands on an ordinary square, if one does."""

    def special(roll: int) -> bool:
        target = game.square + roll
        square = game.board.squares[target] if target < game.wait else None
        return square is None or square.stop or (square.bridge, square.trap) != (None, None)

    return min(roll_range(game.rules.dice), key=lambda roll: (special(roll), abs(roll - liked)))


def _ending(design: Design, move: Move) -> list[str]:
    if move.ending in ("wrong", "trap"):
        return [design.words(f"race.example_{move.ending}", square=move.square)]
    return [design.words("race.example_over")] if move.ending else []


def collect_example(design: Design, players: int) -> list[Step]:
    """Two rounds, in which the last player is right both times."""
    deck, words, seats = design.deck, design.words, min(players, 3)
    game = Collect([category.id for category in deck.categories], deck.rules, seats)
    last, steps = seats - 1, list[Step]()

    def named(seat: int) -> str:
        return words("pieces.player", n=seat + 1)

    for category in deck.categories[:2]:
        stack = deck.stack(category.id)
        card = next((c for c in stack if not (c.risk_it or c.must_choose)), None)
        if card is None:
            continue
        reader, right = game.reader, sorted({game.reader, last})
        game.play(card, right)
        sentences = [
            words("collect.example_read", player=named(reader), category=category.name),
            words.count(
                "collect.example_right", len(right), players=words.series(map(named, right))
            ),
        ]
        if game.winners:
            sentences.append(words("collect.example_won", player=named(last)))
        elif steps:
            lacking = words.series(f"**{design.category(c).name}**" for c in game.lacking(last))
            sentences.append(words("collect.example_lacks", player=named(last), categories=lacking))
        steps.append((category, " ".join(sentences)))
    return steps
