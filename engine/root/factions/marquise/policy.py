"""The Marquise's policy: keep wood flowing to free slots, and build every turn."""

from engine.root.bots.policy import Measures, Policy, crafting_reach
from engine.root.factions.marquise.board import COST, DRAWS, POINTS, Marquise
from engine.root.factions.marquise.moves import Hire, March, Muster, Overwork, PayWood
from engine.root.factions.marquise.turn import FieldHospitals
from engine.root.model.actions import Action, Build, Place, Spend
from engine.root.model.cards import CARDS, MATCHING, Card
from engine.root.model.regions import clearings, has, only
from engine.root.model.state import State
from engine.root.rules.battle import attacks
from engine.root.rules.move import moves


class MarquisePolicy(Policy[Marquise]):
    piece_worth = {"keep": 3.0, "sawmill": 2.0, "recruiter": 1.6, "workshop": 1.0, "wood": 0.8}
    opens_with_a_move = (March,)
    reasons = {
        Muster: "More warriors, to hold what you build.",
        Overwork: "More wood, for a better building.",
        Hire: "One more action looks worth a bird.",
        PayWood: "This wood looks the least safe to keep.",
    }

    WARRIOR = 0.33
    CARD = 0.22
    BIRD_CARD = 0.33
    AMBUSH_CARD = 0.56
    ITEM_CARD = 0.45
    POWER = 0.79
    ARMING = 0.35
    MENACE = 0.51
    LEAD = 0.032
    GUARD = 0.27
    PROWL = 0.32
    OUTRAGE = 0.5
    SAWMILL = 3.9
    RECRUITER = 1.1
    WORKSHOP = 0.33
    WOOD = 0.32
    EXPOSURE = 1.4
    MUSTER = 0.66
    MARCH = 0.93
    ROOM = 2.0
    LINK = 0.32
    OVERWORK = 0.7
    RESCUE = 0.6

    def rate(self, move: Action) -> float:
        me = self.me
        match move:
            case Build(building, clearing):
                return self._build(building, clearing)
            case Muster():
                return self._muster()
            case March():
                return self.MARCH * max(map(self.rate_move, moves(self.state, me)))
            case Overwork(clearing):
                return self._overwork(clearing)
            case Hire(card):
                return -1.0 if me.actions_left else self._spare_action() - self.card_worth(card)
            case PayWood(clearing):
                return self.danger(clearing) - 0.2 * me.warriors[clearing]
            case Place("keep", clearing):
                near = clearings(self.state.paths[clearing])
                return 0.1 * sum(self.state.free_slots[other] for other in near)
            case Place(piece, clearing):
                return self._place(piece, clearing)
            case Spend(card) if isinstance(self.frame, FieldHospitals):
                return self.RESCUE * self.frame.count - self.card_worth(card)
        return super().rate(move)

    def reach(self, card: Card) -> float:
        return crafting_reach(self.state, self.me.sites["workshop"], card)

    def rule_worth(self, clearing: int) -> float:
        me, state = self.me, self.state
        elsewhere = (me.ruled & state.buildable & ~only(clearing)).bit_count()
        worth = self.ROOM * min(state.free_slots[clearing], 2) / (1 + elsewhere * elsewhere / 2)
        mills = me.sites["sawmill"].count(clearing) + me.sites["wood"].count(clearing)
        links = (state.paths[clearing] & me.ruled).bit_count()
        return worth * (1.0 if links else 0.3) + self.LINK * (mills + 0.5 * min(links, 2))

    def _build(self, building: str, clearing: int) -> float:
        me = self.me
        built = len(me.sites[building])
        if building == "sawmill":
            engine = self.SAWMILL * (1.0, 1.0, 0.8, 0.5, 0.2, 0.1)[built]
        elif building == "recruiter":
            engine = self.RECRUITER * (0.7 + 0.6 * (DRAWS[built + 1] - DRAWS[built]))
        else:
            engine = self.WORKSHOP * (1 + self._unlocks(clearing))
        exposure = self.danger(clearing) / (1 + me.warriors[clearing])
        exposure *= 0.3 if building == "recruiter" else 1.0
        worth = POINTS[building][built] * (not me.dominance) + engine * self.time_left + 0.8
        return worth - self.WOOD * self.time_left * COST[built] - self.EXPOSURE * exposure

    def _unlocks(self, clearing: int) -> float:
        """The points for item cards in hand that a workshop here would bring within reach."""
        state, sites = self.state, (*self.me.sites["workshop"], clearing)
        items = (card for card in self.me.hand if CARDS[card].item in state.item_supply)
        return sum(
            CARDS[card].vp
            for card in items
            if self.reach(card) < 1 == crafting_reach(state, sites, card)
        )

    def _muster(self) -> float:
        me = self.me
        recruits = min(me.supply, len(me.sites["recruiter"]))
        return self.MUSTER * recruits * (0.4 + me.supply / 20) * (0.4 + 0.6 * self.time_left)

    def _best_build(self, clearing: int, extra_wood: int) -> float:
        me, state = self.me, self.state
        wood = len(me.wood_within_reach(state, clearing)) + extra_wood
        room = next((it for it in me.networks(state) if has(it, clearing)), 0)
        affordable = [it for it in POINTS if me.left(it) and me.cost(it) <= wood]
        sites = clearings(room & state.buildable)
        return max([self._build(it, sites[0]) for it in affordable if sites], default=0.0)

    def _overwork(self, clearing: int) -> float:
        me = self.me
        fits = MATCHING[self.state.suits[clearing]]
        fee = min(self.card_worth(card) for card in me.hand if card in fits)
        fee *= 0.4 if len(me.hand) >= 5 else 1.0
        now, then = self._best_build(clearing, 0), self._best_build(clearing, 1)
        can_follow = me.actions_left > 1
        return self.OVERWORK + (0.7 * (then - now) if can_follow else 0.0) - fee

    def _spare_action(self) -> float:
        """The worth of the best thing that one more action could do."""
        me, state = self.me, self.state
        worths = [
            self._best_build(clearing, 0) for clearing in clearings(me.ruled & state.buildable)
        ]
        worths += [self.rate(attack) for attack in attacks(state, me)]
        return max([*worths, 0.0 if me.has_recruited else self._muster()])

    def _place(self, piece: str, clearing: int) -> float:
        state = self.state
        if piece == "warrior":
            return self.post(clearing, 1) - self.post(clearing, 0)
        if state.phase != "setup":
            return len(self.me.wood_within_reach(state, clearing)) - self.danger(clearing)
        paths = state.paths[clearing].bit_count()
        if piece == "sawmill":
            return (clearing == self.me.home) - 0.1 * paths
        return (0.2 if piece == "recruiter" else -0.1) * paths

    def reason(self, move: Action) -> str | None:
        if isinstance(move, Build):
            points = POINTS[move.piece][len(self.me.sites[move.piece])]
            return f"It scores {points}, and grows your engine."
        return super().reason(move)

    @classmethod
    def measures(cls, state: State, me: Marquise) -> Measures:
        supplies = me.sites["wood"] + me.sites["sawmill"]
        parts = [it for it in me.networks(state) if it & state.buildable]
        usable = max([sum(has(part, site) for site in supplies) for part in parts], default=0)
        room = min(3, sum(state.free_slots[it] for it in clearings(me.ruled)))
        points = (track[len(me.sites[it])] for it, track in POINTS.items() if me.left(it))
        return {
            **{building: len(me.sites[building]) / 3 for building in POINTS},
            "wood": len(me.sites["wood"]) / 3,
            "usable_wood": min(usable, 8) / 3,
            "room": room / 2,
            "income": _building_points(me, usable, room) / 3,
            "next_points": max(points, default=0) / 3,
            "keep": len(me.sites["keep"]),
        }


def _building_points(me: Marquise, wood: int, builds: int) -> int:
    """What her next turn could score, taking the best building that she can afford each time."""
    built, points = {it: len(me.sites[it]) for it in POINTS}, 0
    for _ in range(builds):
        affordable = [
            (track[built[it]], it)
            for it, track in POINTS.items()
            if built[it] < len(track) and COST[built[it]] <= wood
        ]
        if not affordable:
            break
        worth, building = max(affordable)
        points, wood = points + worth, wood - COST[built[building]]
        built[building] += 1
    return points


POLICY = MarquisePolicy
