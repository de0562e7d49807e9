"""Branch coverage of the templates. Jinja resolves names at render time, so only a rendered branch is checked."""

from types import ModuleType

from jinja2 import BaseLoader, StrictUndefined, nodes
from report_fixtures import ALARM_ROWS, WEATHER_ROWS, make_prediction, make_run, make_snips_run

from slotgen.core.enums import Task
from slotgen.data.snips import DOMAINS
from slotgen.report import examples
from slotgen.report.analysis import analyze_run
from slotgen.report.page import TEMPLATE_FUNCTIONS, create_environment, render_page
from slotgen.report.published import load_published


class BranchCoverageLoader(BaseLoader):
    """Instruments templates to record both outcomes of each condition, and the entry into each loop and macro."""

    def __init__(self, source_loader):
        self.source_loader = source_loader
        self.uncovered_branches = set()

    def load(self, environment, name, globals=None):
        tree = environment.parse(self.source_loader.get_source(environment, name)[0], name)
        for index, node in enumerate(list(tree.find_all((nodes.If, nodes.CondExpr, nodes.For, nodes.Macro)))):
            location = f"{name}:{node.lineno} {type(node).__name__} {index}"
            if getattr(node, "test", None) is not None:
                node.test = self.instrument_expression(location, node.test, (True, False))
            if isinstance(node, nodes.For | nodes.Macro):
                call = self.instrument_expression(f"{location} body", nodes.Const(True), (True,))
                node.body.insert(0, nodes.ExprStmt(call))
        tree.set_lineno(1).set_environment(environment)
        return environment.template_class.from_code(environment, environment.compile(tree, name), globals)

    def instrument_expression(self, location, expression, outcomes):
        self.uncovered_branches |= {(location, outcome) for outcome in outcomes}
        return nodes.Call(nodes.Name("record_branch", "load"), [nodes.Const(location), expression], [], None, None)

    def record_branch(self, location, value):
        self.uncovered_branches.discard((location, bool(value)))
        return value


def make_reports():
    """Return the runs of each report. Together they reach every branch."""
    row_counts = load_published().snips.test_rows
    no_slot_row = make_prediction("hello")
    many_confusions = [make_prediction(f"[a](slot_{index})", "[a](city)", score=None) for index in range(51)]
    low_recall = [make_prediction("[Oslo](city)"), make_prediction("[Peru](country)", "Peru")]
    intent_mistakes = [make_prediction("hi", intents=("greet", None)), make_prediction("yo", intents=(None, "greet"))]
    unknown_locales = [make_prediction("[a](city)", "a", locale=locale) for locale in ("xx", "yy")]
    return [
        [make_snips_run(domain, 1, [no_slot_row] * row_counts[domain]) for domain in DOMAINS],
        [make_snips_run(domain, 0, [no_slot_row]) for domain in DOMAINS],
        [
            make_snips_run("GetWeather", 0, seen_slots=["city", "date"], is_self_trained=True),
            make_run(low_recall, "low recall", task=Task.SLOTS, target_domain="weather"),
            make_run(ALARM_ROWS, "massive", task=Task.JOINT, benchmark="massive", excluded_locales=["en-US"]),
            make_run(intent_mistakes * 2, "intent mistakes"),
            make_run(unknown_locales, "unknown locales"),
            make_run(many_confusions * 2, "sampled"),
        ],
        [make_run(ALARM_ROWS, task=Task.JOINT)],
        [make_run(WEATHER_ROWS)],
    ]


def test_templates_render_every_branch_with_strict_undefined(monkeypatch):
    monkeypatch.setattr(examples, "SAMPLE_SIZE", 10)
    environment = create_environment()
    assert environment.undefined is StrictUndefined
    template_names = environment.list_templates(extensions=["jinja"])
    environment.loader = loader = BranchCoverageLoader(environment.loader)
    environment.globals["record_branch"] = loader.record_branch
    for name in template_names:
        environment.get_template(name)
    assert loader.uncovered_branches
    for runs in make_reports():
        render_page([analyze_run(run) for run in runs], environment)
    assert sorted(loader.uncovered_branches) == []


def test_create_environment_exposes_no_modules():
    assert not [name for name, value in create_environment().globals.items() if isinstance(value, ModuleType)]


def test_templates_use_every_registered_function():
    environment = create_environment()
    sources = [environment.loader.get_source(environment, name)[0] for name in environment.list_templates(["jinja"])]
    used_names = {node.name for source in sources for node in environment.parse(source).find_all(nodes.Name)}
    assert TEMPLATE_FUNCTIONS.keys() <= used_names
