"""`deckc validate`: check a deck and everything that it would print."""

from typing import Any

import click

from deckc.commands.options import (
    advice_option,
    deck_option,
    find_decks,
    format_option,
    strict_option,
)
from deckc.commands.output import Progress, conclude, tally
from deckc.commands.print_options import choices_data, choices_made, kit_options, request_from
from deckc.compose.proof import prove
from deckc.findings import counted, failed


@click.command(name="validate")
@deck_option
@kit_options
@advice_option
@strict_option
@format_option
def command(decks: tuple[str, ...], strict: bool, output_format: str, **flags: Any) -> None:
    """Check that a deck is sound and that every card prints.

    If it passes, `deckc print` with the same flags succeeds.
    """
    request, findings, summary = request_from(flags), [], []
    proofs = []
    for folder in find_decks(decks):
        proof = prove(folder, request, Progress())
        findings += proof.findings
        cards = f"{counted(len(proof.cards), 'card')}, " if proof.deck else ""
        summary += [f"{folder}: {cards}{tally(proof.findings)}.", *choices_made(proof)]
        proofs.append(proof)
    strict = strict and failed(findings, strict)  # What is left out fails nothing.
    findings += [finding for proof in proofs for finding in proof.reasons_left_out()]
    extra = choices_data(request, proofs)
    conclude(findings, output_format, strict=strict, summary=summary, extra=extra)
