"""Root's settings and words."""

from collections.abc import Sequence
from typing import Any, cast

from engine.game import Refusal, Seat
from engine.log import Setup
from engine.registry import GAMES
from engine.root.factions import FACTIONS
from engine.root.game import Options, reach_fault
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.root.turn import least_reach
from engine.root.view import View
from engine.words import listing
from saves.disk import concerning, read_typed
from tui.presenter import Choices, Presenter, Setting, typed_path
from tui.root import report
from tui.root.board import RootBoard
from tui.root.chart import score_chart
from tui.root.lessons import LESSONS
from tui.text import Line

_PRIMER = """
**Be first to 30 points.** Everyone scores for crafting items and for removing enemy buildings and
tokens. Each faction also has an engine of its own: the **Marquise** builds with wood; the **Eyrie**
score their roosts but must carry out a growing Decree; the **Alliance** spread sympathy and revolt;
the **Vagabond** explores, quests and aids. The panel lists your steps and actions, and says what
each does.

You **rule** a clearing with more warriors and buildings than anyone else. A **move** needs rule at
one end. In **battle** the attacker deals the higher of two dice (0 to 3), the defender the lower,
each capped by their warriors there. **Bird** cards match any suit.

| On the map | Means |
|---|---|
| `M3 E2 A1 V` | Warriors of each faction; the Vagabond |
| `S W R O B` | Sawmill, workshop, recruiter, roost, base |
| `□ #` | A free slot; a ruin |
| `K w2 ♥` | The keep; 2 wood; sympathy |
| `▲M` | Who rules |
| `○ • ♣` | You can pick it; it changed; a forest |

**Tab** shows the faction boards, then every card you may read, then any clearing in full.
`w` tells what happened since your last turn. In a list, a digit picks that row; on the map, type a
clearing's number. Point at a dimmed action (`×`) to read why it is out. `u` takes back a whole
action.
"""


class RootPresenter(Presenter[View]):
    game = GAMES["root"]
    blurb = "2 to 4 players. Fight for the woodland"
    about = (
        "Four factions, each with its own rules, race to 30 points. A game by Cole Wehrle, "
        "published by Leder Games. Where its rules are silent, the readings are ours."
    )
    primer = _PRIMER
    lessons = LESSONS
    board = RootBoard
    figure_name = "Fewest rounds"
    seats = tuple(FACTIONS)
    settings = (
        Setting("map", "Map", "Winter's suits are dealt at random.", "choice", tuple(MAPS)),
        Setting("open-hands", "Open hands", "Show every hand, to study all sides.", "switch"),
        Setting("low-reach", "Low reach", "Allow any mix of factions that reaches 17.", "switch"),
        Setting("position", "Position file", "Start from a position written in TOML.", "file"),
    )

    @property
    def rulebook(self) -> dict[str, str]:
        pages = {page.capitalize(): f"root/{page}.md" for page in ("cards", *FACTIONS)}
        return {"Rules": "root/core.md"} | pages

    def remark(self, choices: Choices, seats: Sequence[Seat]) -> Line:
        low_reach = "low-reach" in choices
        if fault := reach_fault(seats, low_reach=low_reach):
            return [] if "position" in choices else [(fault, "red")]
        reaches = [FACTIONS[seat].reach for seat in seats]
        least = least_reach(len(seats), opted_in=low_reach)
        sums = f"{' + '.join(map(str, reaches))} = {sum(reaches)}"
        return [(f"Reach {sums}, and {len(seats)} players need {least}.", "green")]

    def has_open_hands(self, options: Options) -> bool:
        return options.open_hands

    def options(self, choices: Choices, seats: Sequence[Seat]) -> Options:
        factions = tuple(seat for seat in FACTIONS if seat in seats or not seats)
        name, text = choices.get("map", "autumn"), None
        if "position" in choices:
            with concerning(path := typed_path(choices["position"])):
                position = read_position(text := read_typed(path))
                if choices.get("map", position.map.name) != position.map.name:
                    raise Refusal(f"It is set on the {position.map.name} map, not {name}.")
                if seats and factions != tuple(position.players):
                    raise Refusal(f"Its seats are {listing(position.players)}.")
            factions, name = tuple(position.players), position.map.name
        return Options(
            factions, cast(Any, name), "low-reach" in choices, text, "open-hands" in choices
        )

    def variant(self, setup: Setup, seat: Seat) -> str:
        """Such as `Eyrie v hard M, normal A V`."""
        initials: dict[str, str] = {}
        for rival in self.game.seats(setup.options):
            if rival != seat:
                who = setup.players[rival]
                initials[who] = f"{initials.get(who, who)} {rival[0].upper()}"
        return f"{seat.capitalize()} v {', '.join(initials.values())}"

    def is_custom(self, options: Options) -> bool:
        return options.position is not None or options.open_hands

    def figure(self, view: View) -> int:
        return view.known.round

    def uncovers(self, before: View, after: View) -> bool:
        """A look at a hand, or a card that left a rival's, such as an ambush."""
        pairs = zip(before.known.players.values(), after.known.players.values(), strict=True)
        return any(
            now.glimpses != was.glimpses if now is after.me else len(now.hand) < len(was.hand)
            for was, now in pairs
        )

    def caption(self, view: View) -> str:
        known = view.known
        if known.outcome:
            winners = listing(map(str.capitalize, known.outcome.winners))
            return f"round {known.round} · won by the {winners}"
        if known.phase == "setup":
            return f"setup · {known.current.capitalize()}"
        return f"round {known.round} · {known.current.capitalize()} · {known.phase.capitalize()}"

    def verdict(self, view: View) -> list[Line]:
        return score_chart(view.known)

    def as_text(self, view: View) -> list[str]:
        return list(report.as_text(view))

    def as_json(self, view: View) -> dict[str, Any]:
        return report.as_json(view)
