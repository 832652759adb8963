"""What must hold of every Root state, counted from scratch, and random play that checks it."""

from itertools import combinations

from engine.bots import STALL, random_move
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES
from engine.root.actions import Action, Attack, Craft, Use, verb_of
from engine.root.components import CARDS, ITEM_DATA, ITEM_SUPPLY, full_deck
from engine.root.factions import FACTIONS
from engine.root.factions.vagabond.pack import kind
from engine.root.frames import Question
from engine.root.game import Options, reach_fault
from engine.root.maps import CLEARINGS, MAPS, region
from engine.root.notation import VERBS

ROOT = GAMES["root"]
MIXES = [
    mix
    for players in (2, 3, 4)
    for mix in combinations(FACTIONS, players)
    if not reach_fault(mix, low_reach=False)
]
TABLES = [Options(mix, board) for mix in MIXES for board in MAPS]
DECKS = {players: full_deck(players) for players in (2, 3, 4)}


def check(state):
    check_pieces(state)
    check_slots(state)
    check_rule(state)
    check_cards(state)
    check_items(state)
    check_turn(state)


def check_pieces(state):
    for me in state.players.values():
        spare = (me.supply, getattr(me, "officers", 0))
        assert min(*me.warriors, *spare) >= 0, "a count of warriors is negative"
        assert sum(me.warriors) + sum(spare) == me.warrior_count, "warriors are not conserved"
        assert all(me.left(piece) >= 0 for piece in me.stocks), "more pieces than the box holds"
        assert me.troops == region(it for it in CLEARINGS if me.warriors[it]), "troops are stale"
        sites = (site for sites in me.sites.values() for site in sites)
        assert me.holdings == region(sites), "holdings are stale"
        presence = me.warriors.copy()
        for site in _sites(me, "is_building"):
            presence[site] += 1
        assert me.presence == presence, "presence is stale"
    sealed = region(site for me in state.players.values() for site in _sites(me, "seals"))
    assert state.sealed == sealed, "sealed is stale"


def check_slots(state):
    free = [slots - (state.ruins >> it & 1) for it, slots in enumerate(state.map.slots)]
    for me in state.players.values():
        for site in _sites(me, "is_building"):
            free[site] -= 1
    assert min(free) >= 0, "a clearing is overfilled"
    assert state.free_slots == free, "free slots are stale"
    assert state.buildable == region(it for it in CLEARINGS if free[it]), "buildable is stale"


def check_rule(state):
    """C25, E6."""
    seats, ruled = list(state.players), dict.fromkeys(state.players, 0)
    by_clearing = zip(*(me.presence for me in state.players.values()), strict=True)
    for clearing, counts in enumerate(by_clearing):
        most = max(counts)
        tied = [seat for seat, count in zip(seats, counts, strict=True) if count == most > 0]
        ruler = tied[0] if len(tied) == 1 else "eyrie" if "eyrie" in tied else None
        assert state.rulers[clearing] == ruler, "a ruler is stale"
        if ruler:
            ruled[ruler] |= 1 << clearing
    assert ruled == {seat: me.ruled for seat, me in state.players.items()}, "ruled is stale"


def check_cards(state):
    cards = [*state.deck, *state.discards, *state.available, *state.aside]
    for me in state.players.values():
        cards += (*me.hand, *me.crafted, *getattr(me, "supporters", ()))
        cards += (card for column in getattr(me, "decree", ()) for card in column)
        cards += [me.dominance] if me.dominance else []
    assert sorted(cards) == DECKS[len(state.players)], "cards are not conserved"


def check_items(state):
    """The ruin items join the game when they are buried, which is the Vagabond's last step."""
    items = [*state.item_supply, *(item for me in state.players.values() for item in me.items)]
    in_play = list(ITEM_SUPPLY)
    if (me := state.players.get("vagabond")) and me.character:
        items += (*map(kind, me.pack), *me.dropped, *me.buried)
        in_play += ITEM_DATA["starting_items"][me.character]
        if me.buried or state.phase != "setup":
            in_play += ITEM_DATA["ruin_items"]
            assert len(me.buried) == state.ruins.bit_count(), "a ruin has no item"
        quests = me.quests + me.completed
        assert len(set(quests)) == len(quests), "a quest is in two places"
    assert sorted(items) == sorted(in_play), "items are not conserved"


def check_turn(state):
    assert all(me.score >= 0 for me in state.players.values()), "a score is negative"
    assert (state.actor is None) == (state.outcome is not None), "nobody acts, and nobody has won"
    assert bool(state.options) == (state.actor in state.players), "the seat to act has no move"


def _sites(me, quality):
    stocks = me.stocks.items()
    return [site for piece, stock in stocks if getattr(stock, quality) for site in me.sites[piece]]


def _questions(base=Question):
    """Those that can be asked. The others are there to be subclassed."""
    for each in base.__subclasses__():
        if each.__name__ not in ("Trigger", "ChangeTiles"):
            yield each
        yield from _questions(each)


def _title(question):
    return f"{question.__module__.rpartition('.')[2]}.{question.__name__}"


_EFFECT_OF_VERB = {
    "rob": "stand_and_deliver",
    "spy": "codebreakers",
    "tax": "tax_collector",
    "share": "better_burrow_bank",
    "ambush": "ambush",
    "dominate": "dominance",
}
_EFFECT_OF_QUESTION = {"CommandWarren": "command_warren", "Cobbler": "cobbler"}


class Coverage:
    """Which verbs, questions and card effects play has reached."""

    def __init__(self):
        self._seen = set()
        self._scouted = False

    def note(self, state, move: Action):
        frame = state.stack[-1]
        self._seen.add((type(frame), type(move), getattr(move, "card", None)))
        if type(move) is Attack and "scouting_party" in state.players[frame.seat].crafted:
            self._scouted = True

    def missed(self):
        effects = {"scouting_party"} if self._scouted else set()
        for question, move, card in self._seen:
            effects.add(_EFFECT_OF_VERB.get(verb_of(move)))
            if verb_of(move) != "skip":
                effects.add(_EFFECT_OF_QUESTION.get(question.__name__))
            if move is Use or (move is Craft and CARDS[card].kind != "persistent"):
                effects.add(CARDS[card].effect or CARDS[card].item)
        return {
            "verbs": set(VERBS) - {verb_of(move) for _, move, _ in self._seen},
            "questions": set(map(_title, set(_questions()) - {it for it, _, _ in self._seen})),
            "card effects": {it.effect or it.item for it in CARDS.values()} - effects,
        }


def play(options, seed, coverage, inspect=check):
    """The game of `weald simulate` for this seed: its last state and its number of events."""
    state, chance = ROOT.start(options), Chance(seed)
    for depth in range(STALL):
        if inspect:
            inspect(state)
        if state.actor is None:
            return state, depth
        if state.actor == CHANCE:
            event = ROOT.roll(state, chance)
        else:
            event = random_move(state.options, chance, depth)
            coverage.note(state, event)
        ROOT.apply(state, event)
    return state, STALL
