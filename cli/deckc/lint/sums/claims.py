"""Whether a text puts a sum forward as true."""

import re

MISTAKE = (
    r"\b(?:wrong(?:ly)?|mistakes?|mistaken\w*|incorrect\w*|false|untrue|errors?|slip|impossible|"
    r"absurd|contradict\w*|falsa|falso|errónea|erróneo)\b"
)
DENIAL = r"(?:\bnot|n't|\bnever|\bexcept|\bno es)\b"
_REASON = r"(?i)\b(?:because|since|but|actually|porque)\b|, as\b|^(?:false|incorrect|falso)[:,]"
_SUPPOSED = (
    rf"(?:{DENIAL}(?: (?:be|true|true that|mean|write|say|just|simply))?|"
    r"\b(?:thinks?|thought|claims?|wrote|if|whether)(?: that)?) \W?$|"
    r"\bsubstitut|\bwould (?:mean|need|require)"
)


def is_asserted(line: str, start: int, end: int) -> bool:
    """Whether the sentence round a sum puts it forward, and doesn't deny or suppose it."""
    before = re.split(r"[.;?!] ", line[:start])[-1]
    # In "False: 3 × 4 = 12" and "Wrong, as 3 × 4 = 12", the verdict is on something else.
    before = re.split(_REASON, before)[-1]
    after = re.split(r"[.;?!] |\bso\b", line[end:])[0]
    denied = re.match(rf"\W*(?:which |that )?(?:is|does|can)(?: ?{DENIAL})", after)
    mistake = re.search(MISTAKE, f"{before} {after}", re.I)
    return not (denied or mistake or re.search(_SUPPOSED, before, re.I))
