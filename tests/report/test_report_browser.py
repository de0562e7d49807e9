import os
import shutil

import pytest
from report_fixtures import ALARM_ROWS, WEATHER_ROWS, make_prediction, save_run

from slotgen.core.enums import Task
from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.report import examples, write_report

HTML_MARKUP = """</script><!--<img src=x onerror="document.title='ran'">{{ 1 }}&lt;"""
CHART_MARKUP = "$\\x$ <u>名前</u>"


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("requires chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="requires the playwright package")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with playwright.sync_playwright() as driver:
        offline_flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        yield driver.chromium.launch(executable_path=path, chromium_sandbox=not is_root, args=offline_flags)


@pytest.fixture
def open_report(browser):
    """Open a report. The test fails if the page raises an error, logs a message or requests another URL."""
    unexpected_events = []

    def open_page(path, **options):
        page = browser.new_page(**options)
        page.on("pageerror", lambda error: unexpected_events.append(error))
        page.on("console", lambda message: unexpected_events.append(message.text))
        page.on("request", lambda request: request.url == path.as_uri() or unexpected_events.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not unexpected_events


@pytest.fixture(scope="module")
def report_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("report")
    snips_metadata = {"benchmark": "snips", "target_domain": "GetWeather", "num_shots": 0, "seen_slots": ["city"]}
    emoji_row = make_prediction("🍕👩‍👩‍👧 in [𠮷田](city) now", "🍕👩‍👩‍👧 in [𠮷田 now](city)", ("set", "set"), "en-US")
    run_directories = [
        save_run(directory / "alarms", [*ALARM_ROWS, emoji_row], task=Task.JOINT, benchmark="massive"),
        save_run(directory / "weather", WEATHER_ROWS, task=Task.SLOTS, **snips_metadata),
    ]
    write_report(run_directories, directory / "report.html")
    return directory / "report.html"


def locate_in_run(page, selector):
    """Return a locator within the selected run."""
    return page.locator(f"article:not([hidden]) {selector}")


def get_listed_texts(page):
    return locate_in_run(page, ".labeling:nth-child(2) .utterance").all_text_contents()


def test_summary_shows_published_results_for_both_tasks(open_report, report_path):
    text = open_report(report_path).inner_text("#summary")
    for expected in ("67.66", "row order may differ", "5 of 1,600 test rows", "Wang et al.", "40.9", "3 of the 50"):
        assert expected in text


def test_filters_combine_and_clear(open_report, report_path):
    page = open_report(report_path)
    assert len(get_listed_texts(page)) == 4
    locate_in_run(page, "[name=label]").select_option(label="time")
    assert get_listed_texts(page) == [ALARM_ROWS[3].text, ALARM_ROWS[4].text]
    locate_in_run(page, "[name=kind]").select_option("boundary")
    assert get_listed_texts(page) == [ALARM_ROWS[4].text]
    assert locate_in_run(page, "output").inner_text() == "1 mistake in 1 row"
    locate_in_run(page, "[name=locale]").select_option(label="ja-JP")
    assert (get_listed_texts(page), locate_in_run(page, "output").inner_text()) == ([], "No mistakes")
    locate_in_run(page, "[name=clear]").click()
    locate_in_run(page, "[name=kind]").select_option("intent")
    assert get_listed_texts(page) == ["lösche den wecker"]


def test_run_selector_switches_recommendations_and_links(open_report, report_path):
    page = open_report(report_path)
    page.select_option("#run", "weather")
    recommendations = locate_in_run(page, ".recommendations").inner_text()
    assert "country is predicted as city 2 times" in recommendations
    assert "--threshold 0.61" in recommendations
    assert not locate_in_run(page, "[name=locale]").is_visible()
    locate_in_run(page, ".recommendations [data-value='slot:date']").click()
    assert get_listed_texts(page) == ["fog tonight"]
    assert "tomorrow not in the text" in locate_in_run(page, ".annotation.false-positive").inner_text()


def test_marks_use_code_point_offsets_and_distinct_underlines(open_report, report_path):
    page = open_report(report_path)
    locate_in_run(page, "[name=locale]").select_option(label="en-US")
    assert locate_in_run(page, "ol mark").all_text_contents() == ["𠮷田", "𠮷田 now"]
    underline_styles = locate_in_run(page, ".note mark").evaluate_all(
        "marks => marks.map(mark => getComputedStyle(mark).textDecorationStyle)"
    )
    assert len(set(underline_styles)) == 3


def test_marks_preserve_arabic_direction_and_cursive_joining(open_report, report_path):
    page = open_report(report_path)
    locate_in_run(page, "[name=locale]").select_option(label="ar-SA")
    utterances = locate_in_run(page, ".utterance")
    assert utterances.evaluate_all("lines => lines.map(line => [line.dir, line.lang])") == [["rtl", "ar-SA"]] * 2
    # The predicted mark starts inside a word, so broken joining would change the width.
    gold_width, predicted_width = utterances.evaluate_all(
        """lines => lines.map(line => {
            const range = new Range();
            range.selectNodeContents(line);
            return range.getBoundingClientRect().width;
        })"""
    )
    assert predicted_width == pytest.approx(gold_width, abs=0.5)


def test_layout_has_no_horizontal_overflow_on_mobile_viewport(open_report, report_path):
    page = open_report(report_path, viewport={"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_mistake_list_reports_sampling_and_includes_rare_slot(open_report, tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "SAMPLE_SIZE", 30)
    rows = [make_prediction("[a](common)", "a")] * 300 + [make_prediction("[b](rare)", "b")]
    write_report([save_run(tmp_path / "run", rows)], tmp_path / "report.html")
    page = open_report(tmp_path / "report.html")
    assert "This is a sample" in locate_in_run(page, ".mistakes").inner_text()
    assert locate_in_run(page, "output").inner_text().startswith("301 mistakes; a sample of 3")
    assert len(get_listed_texts(page)) == 25
    locate_in_run(page, ".show-more").click()
    assert len(get_listed_texts(page)) >= 30
    assert not locate_in_run(page, ".show-more").is_visible()
    locate_in_run(page, "[name=label]").select_option(label="rare")
    assert get_listed_texts(page) == ["b"]


@pytest.mark.filterwarnings("error:Glyph")
def test_page_escapes_markup_without_content_security_policy(open_report, tmp_path):
    gold_slots, predicted_slots = (
        (Slot.from_span(HTML_MARKUP, name, 0, len(HTML_MARKUP), 0.5),) for name in (HTML_MARKUP, CHART_MARKUP)
    )
    rows = [
        Row(
            text=HTML_MARKUP,
            intent=CHART_MARKUP,
            slots=predicted_slots,
            locale=locale,
            intent_score=0.5,
            unplaced=(Unplaced(HTML_MARKUP, HTML_MARKUP),),
            gold=Row(HTML_MARKUP, HTML_MARKUP, gold_slots, locale),
        )
        for locale in (HTML_MARKUP, CHART_MARKUP)
    ]
    run_directories = [save_run(tmp_path / name, rows, target_domain=HTML_MARKUP) for name in ("<u>run", "second")]
    write_report(run_directories, tmp_path / "report.html")
    page = open_report(tmp_path / "report.html", bypass_csp=True)
    assert page.title() == "slotgen report: <u>run, second"
    assert page.locator("img, u").count() == 0
    assert locate_in_run(page, "svg text").all_text_contents().count(CHART_MARKUP) == 2
    locate_in_run(page, ".recommendations button").first.click()
    assert get_listed_texts(page) == [HTML_MARKUP] * 2
