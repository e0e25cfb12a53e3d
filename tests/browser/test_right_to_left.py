"""A name that is written from the right leaves the numbers beside it where they belong."""

from console.text.words import say
from tests.live import LiveConsole

_LEFT_EDGES = """([sentence, parts]) => {
    const line = document.querySelector("#line");
    line.textContent = sentence;
    return parts.map(part => {
        const range = new Range(), start = sentence.indexOf(part);
        range.setStart(line.firstChild, start);
        range.setEnd(line.firstChild, start + part.length);
        return range.getBoundingClientRect().left;
    });
}"""


def test_an_arabic_name_leaves_the_scores_after_it_in_order(phones):
    parts, sentence = ["محمد", "17", "23"], say("fix.change", name="محمد", before=17, after=23)
    with LiveConsole() as live:
        phone = phones(live)
        phone.sees("Glimpse 14 dice")
        marked, unmarked = (
            phone.page.evaluate(_LEFT_EDGES, [text, parts])
            for text in (sentence, sentence.replace("\u2068", "").replace("\u2069", ""))
        )
    assert marked[0] < marked[1] < marked[2]
    assert unmarked != sorted(unmarked)
