"""The Eyrie's policy: a Decree that it can keep, and a new roost every turn."""

from engine.root.bots.policy import Measures, Policy, crafting_reach
from engine.root.factions.eyrie.board import COLUMNS, POINTS, Eyrie
from engine.root.factions.eyrie.moves import Decree, Lead, Resolve, Turmoil
from engine.root.factions.eyrie.turn import AddSecond
from engine.root.model.actions import Action, Attack, Build, Move, Place, Recruit
from engine.root.model.cards import BIRD, SUIT, Card, Suit
from engine.root.model.map import around
from engine.root.model.regions import Region, only
from engine.root.model.state import State


def contested(state: State, me: Eyrie) -> Region:
    """Where there is an enemy to battle."""
    found = 0
    for enemy in state.enemies(me):
        found |= enemy.occupied()
    return found


# The chance that a suited card fails soon, by how many clearings of its suit could serve it.
_SUIT_RISKS = {
    "recruit": (1.0, 0.14, 0.04, 0.01, 0.01),
    "move": (0.6, 0.14, 0.05, 0.02, 0.02),
    "battle": (1.0, 0.35, 0.2, 0.12, 0.1),
    "build": (1.0, 0.5, 0.33, 0.25, 0.2),
}


def turmoil_risk(state: State, me: Eyrie, decree: dict[str, tuple[Suit, ...]]) -> float:
    """A rough count of the ways in which this Decree would fail within a turn or two."""
    recruits, moves, battles, builds = (len(decree[column]) for column in COLUMNS)
    recruits *= me.warriors_a_recruit
    risk = 1.0 if recruits > me.supply else max(0.0, 0.6 - 0.2 * me.supply / max(recruits, 1))
    risk *= bool(recruits)
    risk += 0.006 * moves * moves + (0.0, 0.03, 0.1, 0.22, 0.4, 0.7)[min(battles, 5)]
    risk += (0.0, 0.04, 0.5, 1.0)[min(builds, 3)] + 0.6 * max(
        0, builds + 1 - me.left("roost")
    ) * bool(builds)
    marching = me.troops & me.ruled
    near = around(state.paths, marching) if moves else 0
    enemies, sites = contested(state, me), me.roost_sites(state)
    places = {
        "recruit": (me.holdings, 0),
        "move": (marching, 0),
        "battle": (me.troops & enemies, near & enemies),
        "build": (me.ruled & sites, near & sites),
    }
    errands = 0
    for column, (ready, reachable) in places.items():
        for suit in decree[column]:
            area = state.of_suit[suit]
            fitting = ((ready | reachable) & area).bit_count()
            if suit != BIRD or not fitting:
                risk += _SUIT_RISKS[column][min(fitting, 4)]
            if reachable & area and (ready & area).bit_count() < decree[column].count(suit):
                errands += 2 if suit != BIRD else 1
    return risk + 0.25 * max(0, errands - 2 * moves)


class EyriePolicy(Policy[Eyrie]):
    piece_worth = {"roost": 3.0}
    reasons = {
        Resolve: "It keeps the more useful card for later.",
        Lead: "These viziers look easiest to satisfy.",
        Turmoil: "The Decree cannot be kept.",
        Build: "Another roost scores every Evening.",
    }
    patience = 1

    WARRIOR = 0.25
    CARD = 0.44
    BIRD_CARD = 0.41
    AMBUSH_CARD = 0.35
    ITEM_CARD = 0.2
    POWER = 0.78
    ARMING = 0.34
    MENACE = 0.47
    LEAD = 0.038
    GUARD = 0.4
    PROWL = 0.53
    OUTRAGE = 0.88
    RECRUITING = 2.3
    MOVING = 1.7
    BATTLING = 2.0
    BUILDING = 4.3
    TURMOIL = 11.0
    DUTY = 4.1
    """What it is worth to be placed for a card that has no other clearing."""
    SITE = 0.89
    MASS = 0.092
    CHARISMATIC = 0.44
    DESPOT = 1.5

    def rate(self, move: Action) -> float:
        me = self.me
        match move:
            case Move(origin=origin):
                return self.rate_move(move) + self._fits(origin)
            case Decree(column, card):
                return self._decree(column, card)
            case Attack(clearing):
                return super().rate(move) + self._fits(clearing) - self._spoils_later(clearing)
            case Recruit(clearing):
                front = (self.state.paths[clearing] & me.roost_sites(self.state)).bit_count()
                gain = self.post(clearing, 1) - self.post(clearing, 0)
                return gain + 0.2 * front + self._fits(clearing)
            case Build(clearing=clearing):
                new_suit = not me.holdings & self.state.of_suit[self.state.suits[clearing]]
                safety = 0.2 * min(me.warriors[clearing], 3) - 0.5 * self.danger(clearing)
                return 1.0 + 0.4 * new_suit + safety + self._fits(clearing)
            case Resolve(suit):
                return float(suit != BIRD)
            case Place(clearing=clearing):
                return 1.0 - self.danger(clearing)
            case Lead(leader):
                return self._leader(leader)
            case Turmoil():
                return 0.0
        return super().rate(move)

    def reach(self, card: Card) -> float:
        return crafting_reach(self.state, self.me.sites["roost"], card)

    def garrison(self, clearing: int, warriors: int) -> float:
        worth = super().garrison(clearing, warriors)
        if not warriors:
            return worth
        me, state, here = self.me, self.state, only(clearing)
        others = me.troops & ~here
        if self._is_needed("move", clearing, others & me.ruled):
            worth += self.DUTY * 0.6
        if (enemies := contested(state, me)) & here and self._is_needed(
            "battle", clearing, others & enemies
        ):
            worth += self.DUTY * (0.7 + 0.1 * min(warriors, 3))
        if state.paths[clearing] & me.roost_sites(state):
            worth += self.MASS * min(warriors, 5)
        return worth

    def rule_worth(self, clearing: int) -> float:
        sites, here = self.me.roost_sites(self.state), only(clearing)
        if not sites & here:
            return 0.15
        needed = self._is_needed("build", clearing, sites & self.me.ruled & ~here)
        return self.SITE + self.DUTY * needed

    def _owed(self, column: str) -> tuple[Suit, ...]:
        """A column's cards that come after the one being played now."""
        me = self.me
        if column == me.column:
            return me.unresolved if me.unresolved[1:] else ()
        passed = me.column and COLUMNS.index(column) < COLUMNS.index(me.column)
        return () if passed else me.suits_in(column)

    def _is_needed(self, column: str, clearing: int, elsewhere: Region) -> bool:
        """Whether the cards owed need this clearing, given the others that could serve."""
        owed, suit = self._owed(column), self.state.suits[clearing]
        if owed.count(suit) > (elsewhere & self.state.of_suit[suit]).bit_count():
            return True
        return BIRD in owed and len(owed) > elsewhere.bit_count()

    def _fits(self, clearing: int) -> float:
        """Suited cards go first, while there are still clearings for them."""
        return 3.0 if self.state.suits[clearing] in self.me.unresolved else 0.0

    def _spoils_later(self, clearing: int) -> float:
        """A battle can cost us the rule that Build is counting on."""
        me, here = self.me, only(clearing)
        sites = me.roost_sites(self.state) & me.ruled
        slim = me.presence[clearing] - self.rival_presence(clearing) < 3
        return (0.5 + 2.0 * slim) * bool(
            sites & here and self._is_needed("build", clearing, sites & ~here)
        )

    def _decree(self, column: str, card: Card) -> float:
        me, state = self.me, self.state
        suits = me.suits_in(column)
        decree = {each: me.suits_in(each) for each in COLUMNS}
        added = turmoil_risk(state, me, decree | {column: (*suits, SUIT[card])})
        added -= turmoil_risk(state, me, decree)
        gain = {
            "recruit": self.RECRUITING,
            "move": self.MOVING,
            "battle": self.BATTLING,
            "build": self.BUILDING,
        }[column] / (1 + 0.6 * len(suits))
        second = isinstance(self.frame, AddSecond)
        fee = self.card_worth(card) * (0.6 if second else 0.3)
        stake = self.TURMOIL * (0.5 + 0.12 * me.birds() + 0.06 * sum(map(len, me.decree)))
        return gain - fee - stake * added

    def _leader(self, leader: str) -> float:
        me = self.me
        birds = sum(SUIT[card] == BIRD for card in me.hand)
        if leader == "despot":
            return self.DESPOT if me.left("roost") >= 2 else -1.0
        if leader == "charismatic":
            return self.CHARISMATIC + 0.3 * min(birds, 1) if me.supply >= 8 else -1.0
        return 0.6 if leader == "commander" else 0.5 if me.supply >= 4 else -0.5

    def reason(self, move: Action) -> str | None:
        if not isinstance(move, Decree):
            return super().reason(move)
        if SUIT[move.card] == BIRD:
            return "A bird can be kept anywhere."
        return f"It looks safest to {move.column} with it."

    @classmethod
    def measures(cls, state: State, me: Eyrie) -> Measures:
        decree = {column: me.suits_in(column) for column in COLUMNS}
        risk = turmoil_risk(state, me, decree)
        return {
            "income": POINTS[len(me.sites["roost"])] / 2,
            "roosts": len(me.sites["roost"]) / 3,
            "risk": min(1.2, risk),
            "doomed": risk >= 1,
            "stake": me.birds() / 3,
            "builds": min(len(decree["build"]), 1),
            **{f"{column}s": min(len(decree[column]), 3) / 2 for column in COLUMNS[:3]},
        }


POLICY = EyriePolicy
