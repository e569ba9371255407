"""The HTML elements that deckc understands."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


LISTS = _names("ul ol menu dir")
BLOCKS = LISTS | _names(
    "address article aside blockquote caption center dd details div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main nav p pre section "
    "summary table tr"
)
VOID = _names("area base br col embed hr img input link meta param source track wbr")
UNSHOWN = _names("datalist head noscript rp script style template title xml")
FORMULAS = _names("anki-mathjax tex")
"""Their content is LaTeX."""
UNPRINTABLE = {
    "audio": "a sound",
    "video": "a video",
    **dict.fromkeys(("svg", "canvas"), "a drawing that is no picture file"),
    **dict.fromkeys(("iframe", "object", "embed", "applet"), "an embedded page or player"),
    **dict.fromkeys(("select", "meter", "progress"), "a menu or gauge in its text"),
}
_INLINE = _names(
    "a abbr acronym b bdi big body button cite code colgroup data del dfn em font html i ins kbd "
    "label lang map mark math nobr nolink output picture q rb rt ruby s samp small span strike "
    "strong sub sup tbody td textarea tfoot th thead time tt u var"
)
KNOWN = BLOCKS | VOID | UNSHOWN | FORMULAS | _INLINE | UNPRINTABLE.keys()
