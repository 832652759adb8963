"""Every rule of Root is named by a test."""

import re
from pathlib import Path

HERE = Path(__file__).parent
RULES = HERE.parents[2] / "docs" / "rules" / "root"


def test_every_rule_is_named_by_a_test():
    text = "\n".join(page.read_text("utf-8") for page in RULES.glob("*.md"))
    rules = set(re.findall(r"<sub>(\w+)</sub>", text))
    code = "\n".join(file.read_text("utf-8") for file in HERE.rglob("test_*.py"))
    names = re.findall(r"^def test_(\w+)", code, re.MULTILINE)
    named = {word.upper() for name in names for word in name.split("_")}
    assert {rule.rstrip("0123456789") for rule in rules} == {*"CMEAVLO", "SD", "VX"}
    assert sorted(rules - named) == []
