"""What must hold of every Root state, counted from scratch, and random play that checks it."""

from collections import Counter
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from engine.bots import STALL, WHIMS
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES
from engine.root.decks import DECKS
from engine.root.factions import BASE_FACTIONS, FACTIONS
from engine.root.factions.knaves.captains import CAPTAINS
from engine.root.factions.vagabond.board import vagabonds
from engine.root.factions.vagabond.characters import character_of
from engine.root.factions.vagabond.tiles import item_of
from engine.root.game import Options, corner_fault, reach_fault
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.choice import FATES, own_landmarks
from engine.root.landmarks.setup import MOST_DEALT
from engine.root.maps import MAPS
from engine.root.model.actions import Action, Attack, Craft, Use, verb_of
from engine.root.model.cards import CARDS, ITEM_SUPPLY
from engine.root.model.frames import Question
from engine.root.model.regions import has, only, region
from engine.root.model.rulers import wins_tie
from engine.root.model.zones import Holds, zones_of
from engine.root.notation import form, move_kinds
from engine.root.rules.ruins import ruin_items
from engine.root.rules.setup import LEAST_REACH

ROOT = GAMES["root"]
MIXES = [
    mix
    for players in LEAST_REACH
    for mix in combinations(FACTIONS, players)
    if not reach_fault(mix, low_reach=True)
]
BASE_MIXES = [mix for mix in MIXES if set(mix) <= set(BASE_FACTIONS)]


@cache
def mixes_of(seats):
    return [mix for mix in MIXES if set(mix) <= set(seats)]


@cache
def tables_of(seats, maps, decks):
    """With the standard setup."""
    return [
        Options(mix, board, low_reach=True, deck=deck)
        for mix in mixes_of(seats)
        if not corner_fault(mix)
        for board in maps
        for deck in decks
    ]


TABLES = tables_of(tuple(FACTIONS), tuple(MAPS), tuple(DECKS))
BASE_TABLES = tables_of(BASE_FACTIONS, tuple(MAPS), ("standard",))


def any_table(seed, seats=(*FACTIONS,), maps=(*MAPS,), decks=(*DECKS,), landmarks=(*LANDMARKS,)):
    """Half have the standard setup, a quarter the advanced one, and a quarter are drafted."""
    stream = Chance(seed).stream("table")
    options = stream.choice(tables_of(seats, maps, decks))
    options = with_landmarks(options, landmarks, Chance(seed).stream("landmarks"))
    match seed % 4:
        case 0:
            return replace(options, factions=stream.choice(mixes_of(seats)), advanced=True)
        case 1:
            return replace(options, factions=seats, drafters=stream.choice([*LEAST_REACH]))
    return options


def with_landmarks(options, names, stream):
    """A third of the tables have none but their map's own."""
    board = MAPS[options.map]
    pool = tuple(it for it in names if it not in board.landmarks)
    if not (count := min(stream.below(MOST_DEALT + 1), len(pool))):
        return options
    fate = stream.choice(FATES) if own_landmarks(board) else "kept"
    options = replace(options, landmarks=count, landmark_pool=pool, map_landmark=fate)
    return replace(options, any_suit=not stream.below(4))


def check(state):
    check_pieces(state)
    check_slots(state)
    check_rule(state)
    check_cards(state)
    check_items(state)
    check_rulebook(state)
    check_turn(state)


def check_pieces(state):
    warriors = Counter(state.everything(Holds.ANY_WARRIORS))
    for me in state.players.values():
        zones = zones_of(type(me)).items()
        spare = [getattr(me, name) for name, zone in zones if zone.holds is Holds.OWN_WARRIORS]
        assert min(*me.warriors, *spare) >= 0, "a count of warriors is negative"
        total = sum(me.warriors) + sum(spare) + warriors[me.seat]
        assert total == me.warrior_count, "warriors are not conserved"
        assert all(me.left(piece) >= 0 for piece in me.stocks), "more pieces than the box holds"
        manned = (it for it in state.map.clearings if me.warriors[it])
        assert me.troops == region(manned), "troops are stale"
        sites = (site for sites in me.sites.values() for site in sites)
        assert me.holdings == region(sites), "holdings are stale"
        assert all(me.rank_and_file(it) >= 0 for it in me.figures), "a figure is astray"
        presence = me.warriors.copy()
        for site in _buildings(me):
            presence[site] += 1
        assert me.presence == presence, "presence is stale"


def check_slots(state):
    free = [slots - has(state.ruins, it) for it, slots in enumerate(state.map.slots)]
    if site := state.landmarks.get("treetop"):
        free[site] += 1
        check_treetop(state, site)
    for me in state.players.values():
        for site in _buildings(me):
            free[site] -= 1
    assert min(free) >= 0, "a clearing is overfilled"
    assert state.free_slots == free, "free slots are stale"
    roomy = (it for it in state.map.clearings if free[it])
    assert state.buildable == region(roomy), "buildable is stale"


def check_treetop(state, site):
    if state.treetop:
        seat, piece = state.treetop
        assert site in state.players[seat].sites[piece], "the Treetop's building is gone"
    else:
        assert state.free_slots[site], "the Treetop is empty, yet no slot is free"


def check_rule(state):
    """Counted afresh. The rules in force say only what they bend."""
    ruled, rules = dict.fromkeys(state.players, 0), state.rules
    for clearing in state.map.clearings:
        presence = {seat: me.presence[clearing] for seat, me in state.players.items()}
        for rule in rules.shift_presence:
            rule.shift_presence(state, clearing, presence)
        tied = [seat for seat, count in presence.items() if count == max(presence.values()) > 0]
        tied = [seat for seat in tied if len(tied) == 1 or wins_tie(state, seat, clearing)]
        claims = (*(rule.overrule(state, clearing) for rule in rules.overrule), *tied)
        ruler = next(filter(None, claims), None)
        assert state.rulers[clearing] == ruler, "a ruler is stale"
        if ruler:
            ruled[ruler] |= only(clearing)
    assert ruled == {seat: me.ruled for seat, me in state.players.items()}, "ruled is stale"


def check_cards(state):
    boxed = state.deck_type.cards(len(state.players))
    assert sorted(state.everything(Holds.CARDS)) == boxed, "cards are not conserved"
    quests = list(state.everything(Holds.QUESTS))
    assert len(set(quests)) == len(quests), "a quest is in two places"


def check_items(state):
    """A character's items join the game when he is chosen, and the ruins' when they are buried."""
    chosen = (character_of(me) for me in vagabonds(state) if me.character)
    in_play = [*ITEM_SUPPLY, *(item for character in chosen for item in character.items)]
    if knaves := state.players.get("knaves"):
        in_play += (item for captain in knaves.posts for item in CAPTAINS[captain])
    if state.buried:
        in_play += state.unfound if state.phase == "setup" else ruin_items(state)
        stocked = (clearing for clearing, pile in enumerate(state.buried) if pile)
        assert region(stocked) == state.ruins, "a ruin has no item"
    items = map(item_of, state.everything(Holds.ITEMS))
    assert sorted(items) == sorted(in_play), "items are not conserved"


def check_rulebook(state):
    afresh = state.copy()
    afresh.gather_rules()
    assert afresh.rules == state.rules, "the rulebook is stale"
    afresh.update_suits()
    assert (afresh.suits, afresh.of_suit) == (state.suits, state.of_suit), "the suits are stale"


def check_turn(state):
    assert all(me.score >= 0 for me in state.players.values()), "a score is negative"
    assert (state.actor is None) == (state.outcome is not None), "nobody acts, and nobody has won"
    assert bool(state.options) == (state.actor in state.players), "the seat to act has no move"


def _buildings(me):
    return [site for it, stock in me.stocks.items() if stock.is_building for site in me.sites[it]]


_NEVER_ON_THE_STACK = (
    "BeforeStep",
    "CardQuestion",
    "ChangeTiles",
    "ChooseHomeland",
    "DaylightStep",
    "GrantedMove",
    "MoveQuestion",
    "OneInEach",
    "PlaceGroup",
    "SpoilTile",
    "PostLookout",
    "SearchRuin",
    "Trigger",
    "_TheEnd",
)


def _questions(base=Question):
    """Those that can be asked. The others are there to be subclassed."""
    for each in base.__subclasses__():
        if each.__name__ not in _NEVER_ON_THE_STACK:
            yield each
        yield from _questions(each)


def _title(question):
    return f"{question.__module__.split('.', 3)[-1]}.{question.__name__}"


_EFFECT_OF_VERB = {
    "rob": "stand_and_deliver",
    "spy": "codebreakers",
    "tax": "tax_collector",
    "share": "better_burrow_bank",
    "ambush": "ambush",
    "dominate": "dominance",
    "sabotage": "saboteurs",
    "mislead": "false_orders",
    "barter": "swap_meet",
    "propaganda": "propaganda_bureau",
    "venture": "league_of_adventurous_mice",
    "inform": "informants",
    "advocate": "advocates",
    "persuade": "silver_tongue",
    "scheme": "shadow_council",
}
_EFFECT_OF_QUESTION = {
    "FreeBattle": "command_warren",
    "FreeMove": "cobbler",
    "EmigreBattle": "eyrie_emigre",
    "CraftByLabour": "laborers",
    "CraftForFree": "apprentice",
    "Reinforce": "tactician",
    "SpringMice": "mice_in_a_bush",
    "BattleAgain": "standard_bearer",
}
_ASK_NOTHING = {
    "boat_builders",
    "bold_leadership",
    "brazen_demagogue",
    "coffin_makers",
    "companions",
    "corvid_planners",
    "friend",
    "lookouts",
    "master_engravers",
    "murine_broker",
    "riversteads",
    "soup_kitchens",
    "tunnels",
}
"""These work from the moment that they are crafted."""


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
                if question.__name__ == "AfterMove":
                    effects.add("raiding_party" if move is Attack else "supply_train")
            if move is Craft and CARDS[card].effect in _ASK_NOTHING:
                effects.add(CARDS[card].effect)
            if move is Use or (move is Craft and CARDS[card].kind != "persistent"):
                effects.add(CARDS[card].effect or CARDS[card].item)
        return {
            "verbs": set(map(form, set(move_kinds()) - {move for _, move, _ in self._seen})),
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
            event = chance.pick(WHIMS, depth, state.options)
            coverage.note(state, event)
        ROOT.apply(state, event)
    return state, STALL
