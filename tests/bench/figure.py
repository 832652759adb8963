"""A measurement beside its budget, and the table that shows them."""

from dataclasses import dataclass
from math import ceil

HEADING = f"{'What':<44}{'Figure':>14}{'Budget':>14}"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    budget: float
    unit: str
    note: str = ""
    at_least: bool = False

    @property
    def met(self):
        return self.value >= self.budget if self.at_least else self.value <= self.budget

    def row(self):
        value, budget = (
            f"{round(n, 3):,g} {self.unit}".rstrip() for n in (self.value, self.budget)
        )
        verdict = "met" if self.met else "MISSED"
        return f"{self.what:<44}{value:>14}{budget:>14}  {verdict:<8}{self.note}".rstrip()


def p95(values):
    return sorted(values)[ceil(0.95 * len(values)) - 1]
