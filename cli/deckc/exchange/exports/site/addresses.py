"""Where each card's page must lie in the site's folder for its QR code to lead there."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from deckc.file_names import free_name, is_portable, slug
from deckc.findings import Finding, advice, warning
from deckc.model import Card, Deck

INDEX = "index.html"
_ID = "{id}"
_PAGES = "cards"
_PAGE_ENDING = re.compile(r"\.html?$", re.I)
_OTHER_ENDING = re.compile(
    r"\.(?:php\d?|aspx?|jsp|cfm|cgi|pl|py|pdf|png|jpe?g|svg|txt|json)$", re.I
)
_EXAMPLE = 'qr: {url: "https://example.org/cards/{id}"}'


class Route(NamedTuple):
    """How a page finds an id in the query or the fragment of its own address."""

    part: str
    """`search` or `hash`, as a browser names them."""
    before: str
    after: str


class _Scheme(NamedTuple):
    home: str = ""
    path: str = ""
    """A card's file below `home`, with `{id}`, percent-encoded. Empty if the id is elsewhere."""
    entry: str = INDEX
    route: Route | None = None


class Addresses(NamedTuple):
    home: str
    """The address at which the folder must be served; empty if the codes give none."""
    pages: dict[str, str]
    """Each card's file, by its id."""
    entry: str
    """The file that follows `route` to a card's page."""
    route: Route | None


class _Unusable(Exception):
    """Its argument says what is wrong with the address."""


def addresses(
    deck: Deck, cards: Sequence[Card], folders: Collection[str], findings: list[Finding]
) -> Addresses:
    """`folders` are those that the site needs for other things. Every card gets a page."""
    scheme = _scheme(deck, findings)
    reserved = {name.casefold() for name in (INDEX, scheme.entry, *folders)}
    pages: dict[str, str] = {}
    taken: set[str] = set()
    for card in cards if scheme.path else ():
        names = [unquote(part).replace(_ID, card.id) for part in scheme.path.split("/")]
        file = "/".join(names)
        if not all(map(is_portable, names)):
            why = f"No web space can be relied on to serve a page named after the id `{card.id}`"
        elif names[0].casefold() in reserved or file.casefold() in taken:
            why = f"The site needs the name `{names[0]}` for something else"
        else:
            pages[card.id] = file
            taken.add(file.casefold())
            continue
        message = f"{why}, so this card's QR code will lead nowhere."
        hint = f"change the id; or end `qr.url` with `?card={_ID}`, which suits any id"
        findings.append(warning("qr-leads-nowhere", card.at("id"), message, hint, card=card.id))
    for card in cards:
        if card.id not in pages:
            stem = f"{_PAGES}/card-{slug(card.id, 'x')}"
            pages[card.id] = free_name(stem, ".html", lambda name: name.casefold() not in taken)
            taken.add(pages[card.id].casefold())
    return Addresses(scheme.home, pages, scheme.entry, scheme.route)


def link(source: str, target: str) -> str:
    """From one of the site's files to another. It is relative, so it also works from a disk."""
    return "../" * source.count("/") + quote(target)


def _scheme(deck: Deck, findings: list[Finding]) -> _Scheme:
    place, hint = deck.node.at("qr", "url"), f"write {_EXAMPLE} in deck.yaml, and print again"
    if deck.qr == _ID:
        message = "The cards' QR codes hold only their ids, so they won't open these pages."
        findings.append(advice("qr-leads-nowhere", place, message, hint))
    elif deck.qr:
        try:
            return _read(deck.qr)
        except _Unusable as problem:
            message = f"`qr.url` {problem}, so the cards' QR codes won't open these pages."
            findings.append(warning("qr-leads-nowhere", place, message, hint))
    return _Scheme()


def _read(url: str) -> _Scheme:
    # A phone opens `example.org/c/A1` as a web address.
    bare = re.match(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?[/?#]", url)
    try:
        parts = urlsplit(f"//{url}" if bare else url)
    except ValueError:
        raise _Unusable("is no web address") from None
    if not parts.netloc or not (bare or parts.scheme in ("http", "https")):
        raise _Unusable("is no web address")
    if _ID in parts.netloc:
        raise _Unusable("gives each card a server of its own")
    if ending := _OTHER_ENDING.search(parts.path):
        raise _Unusable(f"names a `{ending[0]}` file, and the site has only `.html` files")
    server = f"{parts.scheme}://{parts.netloc}".removeprefix("://")
    is_file = bool(_PAGE_ENDING.search(parts.path))
    if _ID in parts.path:
        start = parts.path.rindex("/", 0, parts.path.index(_ID)) + 1
        path = parts.path[start:] if is_file else f"{parts.path[start:].rstrip('/')}/{INDEX}"
        return _Scheme(server + parts.path[:start], path)
    folder, _, entry = parts.path.rpartition("/") if is_file else (parts.path, "", INDEX)
    if not is_portable(unquote(entry)):
        raise _Unusable("names a file that not every disk can hold")
    part, text = ("search", parts.query) if _ID in parts.query else ("hash", parts.fragment)
    before, after, *more = next(each for each in text.split("&") if _ID in each).split(_ID)
    if more:
        raise _Unusable(f"has `{_ID}` twice in one value")
    route = Route(part, unquote(before), unquote(after))
    return _Scheme(f"{server}{folder.rstrip('/')}/", "", unquote(entry), route)
