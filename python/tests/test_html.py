"""The page in a real browser."""

import json
import shutil

import pytest
from playwright.sync_api import sync_playwright

import semrole

MARKUP = """<b>"x"</b>&amp;'</style><script>document.title='changed'</script><img>"""
CHINESE = """\
d 0 0 工人 NN (TOP(IP(NP*) - - (ARG0*)
d 0 1 没有 AD (VP(ADVP*) - - (ARGM-ADV*)
d 0 2 更换 VV (VP* 更换 更换.01 (V*)
d 0 3 水管 NN (NP*))))) - - (ARG1*)
"""


@pytest.fixture(scope="module")
def show():
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)

        def show(html, width=900):
            page = browser.new_page(viewport={"width": width, "height": 700}, offline=True)
            page.set_content(html)
            return page

        yield show
        browser.close()


def test_frames_are_coloured_and_the_tree_opens(show, command):
    page = show(command("label", "--to", "html", "--text", "The baker sold Maria a loaf."))
    assert page.locator(".span bdi").all_inner_texts() == ["The baker", "sold", "Maria", "a loaf"]
    assert page.locator(".span small").all_inner_texts() == ["ARG0 seller", "V", "ARG2 buyer", "ARG1 thing sold"]
    assert len(set(page.locator(".span").evaluate_all("all => all.map(e => getComputedStyle(e).backgroundColor)"))) == 4
    assert not page.locator(".tree").is_visible()
    page.get_by_text("Tree").click()
    assert page.locator(".tree").inner_text().split()[:5] == ["TOP", "S", "NP", "DT", "The"]


def test_chinese(show):
    page = show(semrole.dumps(semrole.loads(CHINESE, "conll"), "html"))
    assert page.locator(".span bdi").all_inner_texts() == ["工人", "没有", "更换", "水管"]
    assert page.locator(".sense").inner_text().split() == ["更换.01", "negated"]


@pytest.mark.parametrize("in_notebook", [False, True])
def test_users_text_stays_text(show, in_notebook):
    tag = '<I>"&LT;'
    document = semrole.loads(
        f"{MARKUP} 0 0 {MARKUP} {tag} (TOP({tag}* - - ({tag}*)\n{MARKUP} 0 1 ran VBD *)) run {MARKUP} (V*)\n", "conll"
    )
    page = show(document._repr_html_() if in_notebook else semrole.dumps(document, "html"))
    assert page.locator("script, img, i, bdi *").count() == 0
    assert page.locator(".sentence, .sense, bdi").all_text_contents() == [f"{MARKUP} ran", MARKUP, MARKUP, "ran"]
    assert page.locator(".word").first.text_content() == tag + MARKUP
    assert MARKUP in page.locator(".source").text_content() and page.locator("b").first.text_content() == tag


def test_long_and_nested_spans_fit_a_phone(show):
    roles = {0: "(ARG0*)", 40: "(ARG1*", 41: "(V*)", 70: "*)"}
    rows = [f"d 0 {n} word{n} NN * {'go go.01' if n == 41 else '- -'} {roles.get(n, '*')}\n" for n in range(100)]
    page = show(semrole.dumps(semrole.loads("".join(rows), "conll"), "html"), width=360)
    assert page.locator(".span b").all_inner_texts() == ["ARG0", "ARG1", "V"]
    shown = [f"word{n}" for n in range(1, 7)] + ["…"] + [f"word{n}" for n in range(34, 40)]
    assert page.locator(".context").nth(1).inner_text().split() == shown
    assert page.locator(".span").evaluate_all("all => all.every(e => e.getBoundingClientRect().right <= 360)")


def test_events_are_counted_and_open_to_their_sentences(show, command):
    text = "Acme bought a mill. Acme did not buy the mill. Ann sold figs and nuts. She left. 张伟买了房子。"
    page = show(command("events", "--to", "html", "--from", "lines", "--text", text.replace(". ", ".\n")))
    assert page.locator("#agents summary bdi").all_inner_texts() == ["Acme", "Ann", "张伟"]
    assert page.locator("#agents summary b").all_inner_texts() == ["2", "1", "1"]
    first = page.locator("#triples details").first
    assert first.locator("summary").inner_text().split() == ["Acme", "buy", "mill", "2"]
    assert first.locator("summary").get_attribute("style") == "--all: 100.0%; --real: 50.0%"
    assert not first.locator("li").first.is_visible()
    first.locator("summary").click()
    assert first.locator("li bdi").all_inner_texts() == ["Acme bought a mill.", "Acme did not buy the mill."]


def test_the_page_of_many_events_is_small_and_keeps_text_as_text(show, command):
    record = semrole.Labeler().label("Ann bought mills.")[0].to_dict()
    hostile = semrole.Sentence.from_words([MARKUP, "bought", "mills"]).to_dict() | {"frames": record["frames"]}
    hostile["meta"] = {MARKUP: MARKUP}
    many = (json.dumps(record).replace("Ann", f"{number % 999:03}") for number in range(100_000))
    html = command("events", "--to", "html", stdin="\n".join([json.dumps(hostile)] * 200 + [*many]))
    page = show(html, width=360)
    assert len(html) < 1_000_000 and page.locator("h1").inner_text() == "100200 events"
    page.locator("#agents summary").first.click()
    assert page.locator("#agents summary bdi").first.text_content() == MARKUP
    assert page.locator("#agents li bdi").first.inner_text() == f"{MARKUP} bought mills"
    assert (page.title(), page.locator("script, img").count()) == ("Events", 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
