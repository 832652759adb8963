"""The Alliance's policy: gather supporters, win a base, then organize outwards."""

from engine.root.bots.policy import Measures, Policy, crafting_reach
from engine.root.factions.alliance.board import POINTS, REVOLT_COST, Alliance
from engine.root.factions.alliance.moves import Mobilize, Organize, Revolt, Spread, Train
from engine.root.factions.alliance.outrage import LoseBase, ThinSupporters
from engine.root.factions.alliance.turn import PaySupporters
from engine.root.model.actions import Action, Discard, Next, Recruit, Spend
from engine.root.model.cards import BIRD, CARDS, SUIT, Card
from engine.root.model.regions import has, region_of
from engine.root.model.state import State
from engine.root.rules.place import open_to


class AlliancePolicy(Policy[Alliance]):
    piece_worth = {"base": 4.0, "sympathy": 0.9}
    provokes = ("sympathy",)
    reasons = {
        Revolt: "A base brings an officer and a card a turn.",
        Spread: "Sympathy scores, crafts and invites Outrage.",
        Mobilize: "It looks worth more as a supporter.",
        Train: "An officer acts every Evening.",
        Organize: "Sympathy that costs no supporters.",
    }

    WARRIOR = 0.33
    CARD = 0.86
    BIRD_CARD = 0.42
    AMBUSH_CARD = 0.34
    ITEM_CARD = 0.45
    POWER = 0.38
    ARMING = 0.29
    MENACE = 0.32
    LEAD = 0.035
    GUARD = 0.64
    PROWL = 0.28
    OUTRAGE = 0.0
    FIRST_BASE = 4.4
    SECOND_BASE = 3.2
    THIRD_BASE = 0.32
    TOKEN = 1.3
    SUPPORTER = 0.86
    SAVING = 2.3
    MOBILIZING = 2.3
    OFFICER = 4.9
    RECRUITING = 0.57
    OUTREACH = 1.4

    def rate(self, move: Action) -> float:
        me = self.me
        match move:
            case Spread(clearing):
                return self._spread(clearing)
            case Revolt(clearing):
                return self._revolt(clearing)
            case Mobilize(card):
                return -1.0 if me.is_full else self._mobilize(card)
            case Train(card):
                wanted = (1.5, 1.3, 1.0, 0.55, 0.2, 0.0)[min(me.officers, 5)]
                return self.OFFICER * wanted * (1.0 if me.supply > 1 else 0.4) - self.card_worth(
                    card
                )
            case Organize(clearing):
                left = self.post(clearing, -1) - self.post(clearing, 0) + self._outreach(clearing)
                return self._token(clearing) + left - 0.3
            case Recruit(clearing):
                spare = me.warriors[clearing] > 3
                return (
                    self.RECRUITING * (0.3 if spare else 1.0)
                    + self.post(clearing, 1)
                    - self.post(clearing, 0)
                )
            case Next(trigger):
                return float(trigger == LoseBase.name)  # the new supporter then survives (A28)
            case Spend(card) | Discard(card) if isinstance(
                self.frame, PaySupporters | ThinSupporters
            ):
                return -1.0 if SUIT[card] == BIRD else 0.0
        return super().rate(move)

    def reach(self, card: Card) -> float:
        return max(0.3, crafting_reach(self.state, self.me.sites["sympathy"], card))

    def garrison(self, clearing: int, warriors: int) -> float:
        return super().garrison(clearing, warriors) + (
            self._outreach(clearing) if warriors else 0.0
        )

    def _outreach(self, clearing: int) -> float:
        """The worth of a warrior who could organize here."""
        me = self.me
        if not has(me.unsympathetic(self.state), clearing):
            return 0.0
        return (
            self.OUTREACH
            * self._token(clearing)
            * (0.7 if me.officers - me.operations > 1 else 0.25)
        )

    def _token(self, clearing: int) -> float:
        me, state = self.me, self.state
        sympathy = me.sites["sympathy"]
        onward = (state.paths[clearing] & ~region_of(sympathy) & open_to(state, me)).bit_count()
        crafts = 0.0
        for card in me.hand:
            if CARDS[card].item in state.item_supply and self.reach(card) < 1:
                crafts += CARDS[card].vp * (crafting_reach(state, (*sympathy, clearing), card) == 1)
        guarded = any(enemy.warriors[clearing] > 1 for enemy in self.enemies)
        lasting = self.TOKEN * (0.7 + 0.1 * onward - 0.15 * guarded) * (0.3 + 0.7 * self.time_left)
        return POINTS[len(sympathy)] + lasting + 0.5 * crafts

    def _spread(self, clearing: int) -> float:
        me, state = self.me, self.state
        cost, suit = me.spread_cost(state, clearing), state.suits[clearing]
        worth = self._token(clearing) - self.SUPPORTER * cost * self.time_left
        if not me.sites["base"]:
            # Whatever is in hand will be mobilized, and can then pay for a revolt.
            backing = me.support()[suit] - cost + sum(SUIT[it] in (suit, BIRD) for it in me.hand)
            if backing >= REVOLT_COST:
                worth += 0.4 * self.SAVING + 0.3 * self._prize(clearing)
            elif len(me.sites["sympathy"]) >= 3:
                worth -= self.SAVING * self.time_left
        return worth

    def _prize(self, clearing: int) -> float:
        worth = 0.0
        for enemy in self.enemies:
            worth += self.wipe_worth(enemy, clearing)
        return worth

    def _revolt(self, clearing: int) -> float:
        me, state = self.me, self.state
        base = (self.FIRST_BASE, self.SECOND_BASE, self.THIRD_BASE)[len(me.sites["base"])]
        alike = region_of(me.sites["sympathy"]) & state.of_suit[state.suits[clearing]]
        guards = min(me.supply, alike.bit_count())
        paths = state.paths[clearing].bit_count()
        worth = (base + 0.3 * guards + 0.1 * paths) * self.time_left + self._prize(clearing)
        worth -= self.SUPPORTER * REVOLT_COST + 1.5 * (not guards)
        return worth + 2.0 if worth > 1.0 else worth  # a spread would close the chance

    def _mobilize(self, card: Card) -> float:
        keeping = self.card_worth(card) - self.BIRD_CARD * (SUIT[card] == BIRD)
        crowded = len(self.me.hand) + self.me.draws() > 5
        return self.MOBILIZING + 0.5 * crowded + 0.5 * (1 - self.time_left) - keeping

    @classmethod
    def measures(cls, state: State, me: Alliance) -> Measures:
        sympathy = len(me.sites["sympathy"])
        return {
            "sympathy": sympathy / 3,
            "next_tokens": sum(POINTS[sympathy : sympathy + 2]) / 3,
            "has_base": bool(me.sites["base"]),
            "bases": len(me.sites["base"]),
            "officers": min(me.officers, 4) / 2,
            "organizers": min(me.officers, (me.troops & me.unsympathetic(state)).bit_count()),
            "supporters": min(len(me.supporters), 9) / 3,
        }


POLICY = AlliancePolicy
