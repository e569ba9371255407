import base64
import io

import pytest
from PIL import Image, ImageChops

from deckc.artwork.pictures import BadPicture
from deckc.artwork.svg import drawing
from deckc.resources import FONTS

FONT = (str(FONTS / "NotoSans-Regular.ttf"),)
SQUARE = '<rect class="a" width="200" height="100" {}/>'
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'
FEATURE = 'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"'


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(drawing, "_SIDE", 200)


def drawn(body, warnings=None, before=""):
    svg = f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">{body}</svg>'
    found = []
    image = Image.open(io.BytesIO(drawing.svg_to_png(svg.encode(), FONT, found)))
    assert [warnings in each.reason for each in found] == [True] * bool(warnings)
    return image.convert("RGBA")


def drawio(html, plain="Cut..."):
    return (
        f'<switch><foreignObject width="100%" height="100%" {FEATURE}><div {HTML} style="display: '
        "flex; align-items: unsafe center; justify-content: unsafe center; width: 80px; height: "
        '1px; padding-top: 50px; margin-left: 100px"><div style="text-align: center; font-size: '
        f'12px">{html}</div></div></foreignObject><text x="140" y="54">{plain}</text></switch>'
    )


def embedded(kind, data):
    link = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return f'<image width="200" height="100" href="{link}"/>'


@pytest.mark.parametrize(
    "body",
    [
        SQUARE.format('fill="light-dark(#00f, #fff)"'),
        SQUARE.format('fill="red" style="fill: light-dark(rgb(0, 0, 255), var(--dark, #121212))"'),
        SQUARE.format('style="fill: rgb(0 0 255 / 100%)"'),
        SQUARE.format('style="fill: var(--missing, hsl(240deg 100% 50%))"'),
        "<style>:root { --ink: blue } .a { fill: var(--ink) }</style>" + SQUARE.format(""),
        "<style>rect:not(.b) { fill: blue !important }</style>" + SQUARE.format('style="fill:red"'),
        "<style>@media print { .a { fill: blue } } @media (prefers-color-scheme: dark) "
        "{ .a { fill: red } }</style>" + SQUARE.format(""),
        '<rect fill="blue" style="width: 9px; height: 9px; transform: translate(96px, 46px)"/>',
        '<title>A</title><g style="cursor: pointer; -x-y: 1; font-family: Nowhere">'
        + SQUARE.format('fill="blue"')
        + "<flowRoot><flowPara/></flowRoot></g>",
        embedded("svg+xml", b'<svg viewBox="0 0 2 1"><path d="M0 0H2V1H0" fill="blue"/></svg>'),
    ],
)
def test_what_a_browser_paints_blue_prints_blue(body):
    assert drawn(body).getpixel((100, 50)) == (0, 0, 255, 255)


def test_an_embedded_picture_is_drawn_whatever_its_type_is_called():
    file = io.BytesIO()
    Image.new("RGB", (2, 1), "blue").save(file, "BMP")
    assert drawn(embedded("png", file.getvalue())).getpixel((100, 50)) == (0, 0, 255, 255)


def test_an_svg_typed_by_hand_needs_no_namespace_or_installed_font():
    svg = (
        b'<svg viewBox="0 0 30 10"><text x="15" y="9" font-size="9" font-family="No">W</text></svg>'
    )
    image = Image.open(io.BytesIO(drawing.svg_to_png(svg, FONT, [])))
    assert image.getbbox()[0] == pytest.approx(100, abs=3)


def test_illustrators_entities_and_private_data_are_passed_over():
    before = '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>'
    private = '<foreignObject requiredExtensions="&ns_ai;"><x href="elsewhere"/></foreignObject>'
    body = f"<switch>{private}{SQUARE.format('')}</switch>"
    assert drawn(body, before=before).getpixel((9, 9)) == (0, 0, 0, 255)


def test_a_diagram_editors_label_is_wrapped_whole_in_its_box_without_the_notice():
    notice = f'<switch><g {FEATURE}/><a><text y="99">Text is not SVG</text></a></switch>'
    left, top, right, bottom = drawn(drawio("Light dependent reactions") + notice).getbbox()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((140, 50), abs=2)
    assert (right - left, bottom - top) == pytest.approx((59, 39), abs=4)


def test_a_label_without_a_place_takes_that_of_its_stand_in():
    label = (
        f'<foreignObject width="100%"><div {HTML}>Light dependent reactions</div></foreignObject>'
    )
    plain = '<text x="100" y="55" font-size="12" text-anchor="middle">Light...</text>'
    left, _, right, bottom = drawn(f"<switch>{label}{plain}</switch>").getbbox()
    assert ((left + right) / 2, right - left, bottom) == pytest.approx((100, 141, 58), abs=4)


def test_a_labels_scripts_are_lowered_and_raised():
    plain, low, high = (
        drawn(drawio(f"X<{tag}>2</{tag}>")).getbbox() for tag in ("span", "sub", "sup")
    )
    assert low[3] > plain[3] and high[1] < plain[1]


@pytest.mark.parametrize(
    "label",
    [
        f'<foreignObject x="50" y="20" width="60" height="70"><p {HTML}>One two six</p>'
        "</foreignObject>",
        '<flowRoot><flowRegion><rect x="50" y="20" width="60" height="70"/></flowRegion>'
        "<flowPara>One two six</flowPara></flowRoot>",
    ],
)
def test_other_editors_text_is_wrapped_in_its_box(label):
    assert drawn(label).getbbox() == pytest.approx((50, 24, 109, 55), abs=3)


def test_the_symbol_font_gives_greek():
    text = '<text y="50" font-family="{}">{}</text>'.format
    assert not any(
        ImageChops.difference(drawn(text("Symbol", "W")), drawn(text("X", "Ω"))).tobytes()
    )


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (SQUARE.format('fill="oklch(0.6 0.2 30)"'), "`oklch()`"),
        (SQUARE.format('fill="url(other.svg#a)"'), "another file"),
        ('<rect><animate attributeName="x"/></rect>', "`<animate>`"),
        ("<meshgradient/>", "`<meshgradient>`"),
        ("<style>@import url(house.css);</style>", "style sheet"),
        ('<text style="text-transform: uppercase">a</text>', "`text-transform`"),
        ('<text font-family="cmsy10">!</text>', "cmsy10"),
    ],
)
def test_what_is_not_understood_is_named(body, named):
    drawn(body, warnings=named)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('<image href="cell.png"/>', "links to another file"),
        (embedded("png", b"not one"), "holds a picture that is damaged"),
        (drawio("<table><tr><td>1</td></tr></table>"), "`<table>`"),
        (drawio("水"), "no font has"),
        ('<text font-family="Webdings">a</text>', "font of signs"),
    ],
)
def test_what_would_be_lost_is_an_error(body, reason):
    with pytest.raises(BadPicture, match=reason):
        drawn(body)
