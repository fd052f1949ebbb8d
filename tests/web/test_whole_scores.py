"""A score never breaks after its dash."""

from blm.boards.prose import prose
from blm.core.voice import Voice
from blm.reports import Format, render
from tests.tables import play_sensibly, table_of

# The scores in running text, each with whether a line may break inside it.
SCORES = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    const inASentence = /\\p{L}{4}/u.test(parent.closest("p, li, dd, button")?.textContent ?? "");
    if (/\\d–\\d/.test(text.data) && inASentence)
      found.push([text.data, getComputedStyle(parent).whiteSpace !== "nowrap"]);
  }
  return found;
}"""


def test_a_name_beside_a_score_stays_text():
    assert prose("<b> wins 7–5.") == '&lt;b&gt; wins <span class="unbroken">7–5.</span>'


def test_no_score_in_a_sentence_can_break(browser, serve):
    table = table_of("Ann", "Bob", "Cy", wins=2, series_wins=1)
    while table.view().champion is None:
        play_sensibly(table)
    served, page = serve(table), browser.new_context().new_page()

    def check():
        scores = page.evaluate(SCORES)
        assert scores and [text for text, can_break in scores if can_break] == []

    page.set_content(render(Format.HTML, table.record(), "Friday", Voice()))
    check()
    page.goto(served.url)
    check()
    page.request.post(f"{served.url}api/claim", data={"seat": table.view().champion})
    page.goto(f"{served.url}play")
    check()
