import json

import jsonschema
import pytest
import yaml

from game import folders
from game.scenario import schema
from tests import manual
from tests.scenario.bundled import NAMES
from tests.scenario.samples import ALLEY

PLAIN = yaml.safe_load(ALLEY)
SHIPPED = json.loads(schema.PATH.read_text("utf-8"))


def complaints(text, **changes):
    given = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    whole = PLAIN | given | changes
    return [error.message for error in jsonschema.Draft7Validator(SHIPPED).iter_errors(whole)]


def test_the_shipped_schema_is_current_and_sound():
    assert json.loads(schema.text()) == SHIPPED, "run python -m game.scenario.schema"
    jsonschema.Draft7Validator.check_schema(SHIPPED)


@pytest.mark.parametrize("name", NAMES)
def test_every_bundled_scenario_fits_it(name):
    assert complaints((folders.SCENARIOS / f"{name}.yaml").read_text("utf-8")) == []


@pytest.mark.parametrize("example", manual.SCENARIOS, ids=range(len(manual.SCENARIOS)))
def test_every_example_in_the_docs_fits_it(example):
    assert complaints(example) == []


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"turnz": 3}, "'turnz' was unexpected"),
        ({"earliest_end": 3}, "'earliest_end' was unexpected"),
        ({"table": {"width": 0, "depth": 2}}, "minimum of 0"),
        ({"table": {"width": 2}}, "'depth' is a required"),
        ({"options": {"run": {"sped": 2}}}, "'sped' was unexpected"),
        ({"profiles": {"bruiser": {"health": "lots"}}}, "not of type 'integer'"),
    ],
)
def test_it_finds_what_the_reader_would_refuse(changes, complaint):
    [found] = complaints(ALLEY, **changes)
    assert complaint in found
