"""The Decree's forecast, against a search that knows nothing but the game's legal moves."""

from collections import Counter
from random import Random

from engine.game import CHANCE
from engine.root.factions.eyrie.board import COLUMNS, LEADERS
from engine.root.factions.eyrie.forecast import Verdict, outlook
from engine.root.factions.eyrie.moves import Failed
from engine.root.maps import MAPS
from engine.root.model.cards import SUIT
from engine.root.model.regions import clearings
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    alliance,
    birdsong,
    corvids,
    council,
    daylight,
    diaspora,
    duchy,
    eyrie,
    hundreds,
    keepers,
    lizards,
    marquise,
    riverfolk,
    vagabond,
)

AUTUMN = MAPS["autumn"]
PLAIN_CARDS = [
    *("foxfolk_steel", "protection_racket", "anvil", "bake_sale", "smugglers_trail"),
    *("root_tea_rabbit", "investments", "sword", "mouse_in_a_sack", "arms_trader"),
    *("birdy_bindle", "woodland_runners", "crossbow_bird"),
]


class TooBig(Exception):
    pass


class BruteForce:
    """Every legal move and every roll. A rival's choice counts as a roll does."""

    def __init__(self, most_states):
        self.left, self.known = most_states, {}

    def verdict(self, state):
        me = state.players["eyrie"]
        if state.current != "eyrie" or state.phase == "evening":
            return Verdict.KEPT
        if state.phase == "daylight" and not me.column:
            return Verdict.KEPT
        key = repr((state.players, state.stack, state.battle, state.losses, state.paths))
        key += repr((state.landmarks, state.map_rules_used))
        if key not in self.known:
            self.known[key] = self._best(state)
        return self.known[key]

    def after(self, state, event):
        self.left -= 1
        if self.left < 0:
            raise TooBig
        state = state.copy()
        has_failed = any(isinstance(it, Failed) for it in ROOT.apply(state, event))
        return Verdict.LOST if has_failed else self.verdict(state)

    def _best(self, state):
        events = state.options
        if state.actor == CHANCE:
            events = ROOT.alternatives(state) or [ROOT.roll(state, FirstCard())]
        found = set()
        for event in events:
            found.add(self.after(state, event))
            if state.actor == "eyrie" and Verdict.KEPT in found:
                break
        if state.actor == "eyrie":
            return max(found)
        return found.pop() if len(found) == 1 else Verdict.DICE


class FirstCard:
    """A draw that can be neither crafted nor played in ambush, since forecasts leave draws out."""

    def pick(self, kind, count, cards):
        idle = "royal_claim", "cobbler", "command_warren", "informants", "coffin_makers"
        return next(card for card in cards if card in idle)


def small_position(seed):
    """A few pieces around one clearing, and a Decree of a few cards."""
    random = Random(seed)
    home = random.choice(AUTUMN.clearings)
    near = [home, *clearings(AUTUMN.paths[home])]
    slots = {it: AUTUMN.slots[it] - (it in clearings(AUTUMN.ruins)) for it in AUTUMN.clearings}
    cards = random.sample(PLAIN_CARDS, len(PLAIN_CARDS))

    def some(things, chance):
        return [it for it in things if random.random() < chance]

    def army(chance):
        return {it: random.choice([1, 1, 2, 3]) for it in some(near, chance)}

    def buildings(places):
        built = [it for it in places if slots[it]]
        slots.update({it: slots[it] - 1 for it in built})
        return built

    far = [it for it in AUTUMN.clearings if it not in near]
    roosts = buildings([home, *some(near[1:], 0.2), *(far if random.random() < 0.1 else ())][:7])
    decree = {column: [] for column in COLUMNS}
    for column in random.choices(COLUMNS, (1, 1, 5, 2), k=random.randint(1, 3)):
        suit = random.choice(["bird", AUTUMN.suit_markers[random.choice([home, *near]) - 1]])
        card = next(it for it in cards if SUIT[it] == suit)
        decree[column].append(cards.pop(cards.index(card)))
    is_birdsong, troops = random.random() < 0.25, army(0.25) | {home: random.randint(1, 4)}
    if random.random() < 0.15:  # a supply that runs short
        troops[random.choice(far)] = 20 - random.randint(0, 2) - sum(troops.values())
    birds = eyrie(
        leader=random.choice(list(LEADERS)),
        roost=roosts,
        warriors=troops,
        decree=decree,
        hand=cards[: random.randint(1, 2) * is_birdsong] + some(["brutal_tactics"], 0.1),
        crafted=some(["armorers", "brutal_tactics", "tax_collector", "command_warren"], 0.12),
    )
    keep = [it for it in some(near, 0.4) if it in AUTUMN.opposite and it not in roosts][:1]
    cats = marquise(
        warriors=army(0.6),
        sawmill=buildings(some(near, 0.3)),
        wood=some(near, 0.15),
        crafted=some(["sappers", "armorers"], 0.12),
        **({"keep": keep[0]} if keep else {}),
    )
    open_near = [it for it in near if it not in keep]
    third = random.choice(
        [
            lambda: alliance(warriors=army(0.2), sympathy=some(open_near, 0.4)),
            lambda: riverfolk(warriors=army(0.4), hand=some(["ambush_bird"], 0.3)),
            lambda: vagabond(
                place=random.choice(near),
                character=random.choice(["thief", "arbiter", "ronin"]),
                items=random.sample(["sword", "sword", "boot", "torch"], random.randint(1, 4)),
            ),
            lambda: lizards(
                warriors=army(0.3),
                fox_garden=buildings(
                    [it for it in open_near if AUTUMN.suit_markers[it - 1] == "fox"]
                ),
            ),
        ]
    )()
    return (birdsong if is_birdsong else daylight)(birds, cats, third)


def expanded_position(seed):
    """The same on the Lake or the Mountain, with the Exiles' cards and a later faction."""
    random = Random(seed)
    board, suits = MAPS[random.choice(["lake", "mountain"])], ["fox", "rabbit", "mouse"] * 4
    home = random.choice([1, 1, 10] if board.name == "lake" else [3, 5, 7, 8])
    near = [home, *clearings(board.paths[home] | board.rivers[home])]
    near += [end for path in board.closed_paths for end in path if {*path} & {*near}]
    near, cards = list(dict.fromkeys(near)), random.sample(PLAIN_CARDS, len(PLAIN_CARDS))
    one, other = random.sample(near, 2)

    def some(things, chance):
        return [it for it in things if random.random() < chance]

    def army(chance):
        return {it: random.choice([1, 1, 2]) for it in some(near, chance)}

    decree = {column: [] for column in COLUMNS}
    for column in random.choices(COLUMNS, (1, 3, 5, 2), k=random.randint(1, 3)):
        decree[column].append(cards.pop())
    lasting = ["boat_builders", "corvid_planners", "eyrie_emigre", "fox_partisans", "saboteurs"]
    powers = ["league_of_adventurous_mice", "propaganda_bureau", "false_orders"]
    birds = eyrie(
        leader=random.choice(list(LEADERS)),
        roost=home,
        warriors={home: random.randint(1, 2)},
        decree=decree,
        hand=cards[: random.randint(0, 1)],
        crafted=some([*lasting, *powers], 0.08),
        items=["boot"],
    )
    keys = {"warriors": army(0.3), "crafted": some(["soup_kitchens", "mouse_partisans"], 0.3)}
    rival = random.choice(
        [
            corvids(face_down={one: random.choice(["raid", "bomb"])}, **keys),
            corvids(snare=one, raid=other, **keys),
            hundreds(warlord=one, mob=other, mood=random.choice(["bitter", "stubborn"]), **keys),
            keepers(figure_3=one, **keys),
            duchy(tunnel=one, **keys),
        ]
    )
    scene = birdsong if random.random() < 0.2 else daylight
    return scene(
        birds, marquise(warriors=army(0.3)), rival, map=board.name, suits=suits, cards="exiles"
    )


def governed_position(seed):
    """Assemblies of either side around the roost, and Loyalists to answer a plea with."""
    random = Random(seed)
    home = random.choice(AUTUMN.clearings)
    near, cards = [home, *clearings(AUTUMN.paths[home])], random.sample(PLAIN_CARDS, 4)
    first, second = random.sample(near, 2)

    def army():
        return {it: random.choice([1, 1, 2]) for it in near if random.random() < 0.3}

    decree = {column: [] for column in COLUMNS}
    for column in random.choices(COLUMNS, (2, 1, 3, 2), k=random.randint(0, 2)):
        decree[column].append(cards.pop())
    birds = eyrie(
        leader=random.choice(list(LEADERS)),
        roost=home,
        warriors={home: random.randint(1, 2)},
        decree=decree,
        crafted=["tax_collector"] * (random.random() < 0.15),
    )
    sides = random.choice([([first, second], []), ([first], [second]), ([home], [])])
    bats = council(
        warriors=army(),
        governing_assembly=sides[0],
        closed_assembly=sides[1],
        loyalists=random.choice([0, 2]),
    )
    return daylight(birds, marquise(warriors=army()), bats)


def suited_position(seed):
    """Around the Lost City or a town, or among enclaves."""
    random = Random(seed)
    landmark = random.choice(["lost_city", "lost_city", "foxburrow", "mousehold", "rabbittown"])
    site = random.choice([5, 7, 10, 11])
    near = [site, *clearings(AUTUMN.paths[site])]
    home, one, other = random.choice(near), *random.sample(near, 2)
    cards = random.sample([*PLAIN_CARDS, "stewards", "advocates"], 5)
    decree = {column: [] for column in COLUMNS}
    for column in random.choices(COLUMNS, (1, 3, 3, 3), k=random.randint(2, 3)):
        decree[column].append(cards.pop())
    birds = eyrie(
        leader=random.choice(list(LEADERS)),
        roost=home,
        warriors={site: 1, home: random.randint(1, 3)},
        decree=decree,
        hand=cards[: random.random() < 0.2],
    )
    cats = marquise(warriors={it: 1 for it in near if random.random() < 0.4})
    sides = {"peaceful_enclave": one, "militant_enclave": other}
    frogs = diaspora(**{side: it for side, it in sides.items() if random.random() < 0.5})
    return daylight(birds, cats, frogs, landmarks={landmark: site})


def compared(seed, most_states, position=small_position):
    """Both verdicts of a position and of one move, at each step of a random turn."""
    state, random = position(seed).state.copy(), Random(seed)
    brute = BruteForce(most_states)
    while state.current == "eyrie" and state.phase != "evening" and state.players["eyrie"].leader:
        if state.actor == CHANCE:
            rolls = ROOT.alternatives(state)
            ROOT.apply(state, random.choice(rolls) if rolls else ROOT.roll(state, FirstCard()))
            continue
        view, move = ROOT.view(state, "eyrie"), random.choice(state.options)
        try:
            yield outlook(view.known, view.me), brute.verdict(state)
            if state.actor == "eyrie":
                yield outlook(view.known, view.me, move), brute.after(state, move)
        except TooBig:
            brute.left = most_states
        ROOT.apply(state, move)


def test_e12_e18_the_forecast_agrees_with_trying_everything():
    tally = Counter()
    for seed in (*range(12), 28, 50, 66, 83, 98, 103, 114):  # the later ones hang on the dice
        for found, expected in compared(seed, most_states=250):
            assert found.verdict == expected, seed
            tally[expected] += 1
    assert min(tally[verdict] for verdict in Verdict) >= 15, tally


def test_e12_with_the_expansions_it_is_exact_or_silent():
    tally = Counter()
    for seed in range(40):
        for found, expected in compared(seed, 150, expanded_position):
            is_hedged = found.is_bad and not found.is_final
            assert is_hedged or found.verdict in (expected, None), seed
            tally[found.verdict] += 1
    assert min(tally[verdict] for verdict in (*Verdict, None)) >= 3, tally


def agrees_under_a_ban(found, expected):
    """Only news that a plea cannot change is final, and a plea is advised only if it may help."""
    if found.plea:
        return expected is not Verdict.LOST and not found.is_final
    is_hedged = found.is_bad and not found.is_final and expected is not Verdict.KEPT
    return is_hedged or found.verdict in (expected, None)


def test_t42_under_governing_assemblies_it_never_misleads():
    tally = Counter()
    for seed in range(25):
        for found, expected in compared(seed, 150, governed_position):
            assert agrees_under_a_ban(found, expected), seed
            tally[found.plea or found.verdict] += 1
    assert min(tally[it] for it in ("entreat", Verdict.KEPT, Verdict.LOST)) >= 3, tally


def test_e12_f39_lm22_where_clearings_have_several_suits_it_is_exact_or_silent():
    tally = Counter()
    for seed in range(30):
        for found, expected in compared(seed, 100, suited_position):
            is_hedged = found.is_bad and not found.is_final
            assert is_hedged or found.verdict in (expected, None), seed
            tally[found.verdict] += 1
    assert min(tally[verdict] for verdict in (Verdict.KEPT, Verdict.LOST, None)) >= 3, tally
