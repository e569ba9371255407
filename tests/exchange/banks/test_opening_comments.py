"""A comment may stand at the start of XML and of Markdown alike."""

import pytest

from tests.exchange.banks.written.documents import described

COMMENT = f"<!-- {'Checked in May. ' * 100}-->\n<!-- and in June -->\n"
MOODLE = (
    '<quiz><question type="shortanswer"><questiontext><text>Which organ makes bile?</text>'
    '</questiontext><answer fraction="100"><text>Liver</text></answer></question></quiz>'
)
MARKDOWN = "1. Which organ makes bile?\nAnswer: Liver\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.xml", MOODLE), ("a.txt", MOODLE), ("a.md", MARKDOWN)],
)
def test_what_follows_the_comments_decides(tmp_path, name, content):
    assert described(tmp_path, COMMENT + content, name) == ["Which organ makes bile? | Liver"]
