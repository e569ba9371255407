"""Letters that were typed before options, which a card numbers by itself."""

import re
from collections.abc import Sequence

_LABEL = re.compile(r"\s*\(?([A-Ja-j])(\)\s*|[.:]\s+)(?=\S)")


def without_labels(options: Sequence[str]) -> list[str]:
    """Take off `A)`, `B)` and so on, if every option has its own in turn."""
    labels = [match for option in options if (match := _LABEL.match(option))]
    letters = "".join(label[1] for label in labels).lower()
    if len(labels) < max(len(options), 2) or not "abcdefghij".startswith(letters):
        return list(options)
    bare = [option[label.end() :] for option, label in zip(options, labels, strict=True)]
    # `A. thaliana` and `B. subtilis` are names.
    are_names = len(bare) < 4 and all(
        re.fullmatch(r"[A-J]\. [a-z]+(?:a|is|us|ans|i|um|ae)", o) for o in options
    )
    return list(options) if are_names else bare
