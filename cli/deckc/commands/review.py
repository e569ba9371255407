"""`deckc review`: compare blind answers with the cards' backs."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click
from click.core import ParameterSource

from deckc.commands.options import (
    comma_list,
    deck_option,
    format_option,
    language_option,
    one_deck,
    strict_option,
    tag_option,
)
from deckc.commands.output import Progress, conclude, sound_deck, tally
from deckc.findings import Finding, counted, failed
from deckc.model import Card
from deckc.model.selection import Selection
from deckc.reading.paths import build_folder
from deckc.review.by_model.cache import ReplyCache
from deckc.review.by_model.chat import Chat
from deckc.review.by_model.endpoint import Endpoint
from deckc.review.by_model.run import ModelRun
from deckc.review.comparing import compare
from deckc.review.front import shows_file
from deckc.review.summary import Summary, summary_lines
from deckc.review.workbooks import Workbooks

_MODEL_FLAGS = ("jobs", "timeout", "no_pictures", "fresh")


@click.command(name="review")
@click.argument(
    "files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path, readable=False)
)
@deck_option
@click.option(
    "--endpoint",
    "address",
    metavar="URL",
    help="Send the cards to a model at URL/chat/completions. Any key comes from DECKC_API_KEY.",
)
@click.option("--model", metavar="NAME", help="The model's name at that endpoint.")
@language_option
@tag_option
@comma_list("--category", "categories", "NAME,...", "Only the cards of these categories.")
@comma_list("--cards", "ids", "ID,...", "Only these cards.")
@click.option(
    "--jobs",
    type=click.IntRange(1, 32),
    default=4,
    metavar="N",
    help="How many requests may be under way at once. Without it: 4.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    default=120,
    metavar="SECONDS",
    help="How long to wait for each reply. Without it: 120.",
)
@click.option("--no-pictures", is_flag=True, help="Send no picture; list those cards instead.")
@click.option("--fresh", is_flag=True, help="Ask the model again, even about unchanged cards.")
@strict_option
@format_option
def command(
    files: tuple[Path, ...],
    decks: tuple[str, ...],
    address: str | None,
    model: str | None,
    language: str | None,
    tags: tuple[str, ...],
    categories: tuple[str, ...],
    ids: tuple[str, ...],
    jobs: int,
    timeout: int,
    no_pictures: bool,
    fresh: bool,
    strict: bool,
    output_format: str,
) -> None:
    """Compare blind answers with the cards' backs.

    Each FILE is a workbook from `deckc export --to review` that a colleague has filled in. With
    --endpoint and --model, a language model answers the cards. Without them, nothing is sent.
    """
    chat = _chat(address, model, timeout)
    if not files and not chat:
        raise click.UsageError(
            "Name the workbooks that colleagues have filled in, or a model with --endpoint and "
            "--model. `deckc export --to review` makes a workbook."
        )
    folder, selection = one_deck(decks), Selection(tags, categories, ids)
    deck = sound_deck(folder, output_format, language)
    findings: list[Finding] = list(selection.faults(deck, played=False))
    if findings:
        conclude(findings, output_format)
    cards, books = selection.cards(deck), Workbooks(deck, findings)
    books.read(files)
    opinions, reviewers, cached = books.opinions, books.reviewers, 0
    if selection:
        others = {card.id for card in deck.cards + deck.drafts} - {card.id for card in cards}
        opinions = [opinion for opinion in opinions if opinion.card.id not in others]
        findings = [finding for finding in findings if finding.card not in others]
    # A mistyped file name is mended before anything is paid for.
    if chat and not failed(findings):
        cache = ReplyCache(build_folder(folder) / f"{deck.output_name}-replies", chat, fresh)
        _announce(chat, cards, no_pictures, cache.folder)
        run = ModelRun(deck, chat, cache, findings, Progress())
        run.review(cards, jobs, not no_pictures)
        opinions, reviewers, cached = opinions + run.opinions, [*reviewers, chat.model], run.cached
    found, waived = compare(deck, opinions)
    findings += found
    data = Summary(deck, cards, opinions).data(reviewers)
    lines = list(summary_lines(data))
    lines += [f"Earlier replies were used for {counted(cached, 'card')}."] * bool(cached)
    verdict = tally(findings) if findings or not data["not_reviewed"] else "no problems in the rest"
    lines.append(f"{folder}: {verdict}{f' ({waived:,} waived)' * bool(waived)}.")
    extra = data | {"changed": list(books.changed), "cached": cached, "waived": waived}
    conclude(findings, output_format, strict=strict, summary=lines, extra=extra)


def _chat(address: str | None, model: str | None, timeout: int) -> Chat | None:
    if address is None and model is None:
        for name in _MODEL_FLAGS:
            if click.get_current_context().get_parameter_source(name) != ParameterSource.DEFAULT:
                raise click.UsageError(f"--{name.replace('_', '-')} goes with --endpoint only.")
        return None
    if not address or not model:
        raise click.UsageError("Give both --endpoint and --model. deckc has no default for either.")
    try:
        return Chat(Endpoint(address, os.environ.get("DECKC_API_KEY", ""), timeout), model, _tell)
    except ValueError as problem:
        raise click.UsageError(str(problem)) from None


def _announce(chat: Chat, cards: Sequence[Card], no_pictures: bool, cache: Path) -> None:
    endpoint, pictures = chat.endpoint, sum(map(shows_file, cards))
    sent = [card for card in cards if not (no_pictures and shows_file(card))]
    backs = sum(card.response.answered_by in ("text", "list") for card in sent)
    parts = [f"the fronts of {counted(len(sent), 'card')}"]
    parts += [counted(pictures, "picture")] * bool(pictures and not no_pictures)
    parts += [f"then the answers of {counted(backs, 'written or list card')}"] * bool(backs)
    parts += ["the key in DECKC_API_KEY"] * endpoint.has_key
    _tell(f"Sending to {chat.model} at {endpoint}: {'; '.join(parts)}.")
    if not endpoint.is_local and not endpoint.is_encrypted:
        _tell("This address starts with http, so others on the network can read all of that.")
    _tell(f"Replies are kept in {cache}, and a card that has one there is not sent again.")


def _tell(line: str) -> None:
    with suppress(OSError):
        click.echo(line, err=True)
