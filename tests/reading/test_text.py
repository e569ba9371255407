import pytest

from deckc.reading.text import decode
from tests.support import codes

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be"]
WESTERN = ["a: 5 °C\nb: é\n ", "BMI,½ × ¼\n", "# -----\n“µ”,±5 €\n", "# coding: cp437\né"]


def decoded(data, **options):
    findings = []
    return decode(data, "f", findings, **options), codes(findings)


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly_however_short_or_odd(encoding):
    for text in [*WESTERN, "q,a\nΩ→√,≤≥\n", "q,a\nÂ°C,水\n", "a", ""]:
        assert decoded(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("text", WESTERN)
def test_anything_else_is_read_as_cp1252_with_a_warning(text):
    assert decoded(text.encode("cp1252")) == (text, ["guessed-encoding"])


@pytest.mark.parametrize("name", ["cp1250", "Windows-1251", "latin2", "shift_jis", "KOI8-R"])
def test_a_named_or_declared_encoding_is_used(name):
    text = f'<?xml version="1.0" encoding="{name}"?><a>čж°</a>'.encode(name, "ignore").decode(name)
    assert decoded(text.encode(name), encoding=name) == (text, [])
    assert decoded(text.encode(name), xml=True) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_outranks_a_named_encoding(encoding):
    assert decoded("čaj".encode(encoding), encoding="cp1250") == ("čaj", [])


def test_xml_that_wrongly_declares_utf8_still_opens():
    text = '<?xml version="1.0" encoding="UTF-8"?><a>é</a>'
    assert decoded(text.encode("cp1252"), xml=True) == (text, ["guessed-encoding"])


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"ab\x81\x8d"])
def test_what_is_not_text_is_refused(data):
    assert decoded(data) == (None, ["unreadable-file"])


@pytest.mark.parametrize("name", ["mac_romanian", "mac_croatian", "utf_7"])
def test_any_encoding_that_python_knows_may_be_named(name):
    assert decoded("q,é".encode(name), encoding=name) == ("q,é", [])
