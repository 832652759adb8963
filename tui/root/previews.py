"""What the choice under the cursor would do, in one line."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root import actions as shared
from engine.root.actions import Action, Build, Craft, Done, Move
from engine.root.battle import AMBUSH_HITS, FoilAmbush
from engine.root.components import BIRD, CARDS, SUIT
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond import pack
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, HOSTILE
from engine.root.maps import clearings
from engine.root.player import Player
from engine.root.state import Battle, State
from engine.root.view import View
from engine.words import counted, listing
from tui.root import battle, decree, texts
from tui.root.choosing import Path, Row, Step, Verb, places
from tui.root.labels import DAYLIGHTS
from tui.root.report import pieces_in
from tui.text import Line, Span

_PAYMENTS = (
    *(shared.Spend, marquise.Hire, eyrie.Decree),
    *(alliance.Mobilize, alliance.Train, alliance.Give),
)
"""Moves that use a card for its suit alone."""

_VERBS: dict[type[Action], str] = {
    Craft: "Pay for a card with crafting pieces in clearings of the suits that it costs.",
    Move: "Take warriors along a path. You must rule one end of it.",
    Build: "Put a building in a free slot of a clearing that you rule.",
    shared.Attack: "Roll for hits in a clearing. Each building or token removed scores 1.",
    shared.Recruit: "Bring a warrior from your supply onto the map.",
    shared.Dominate: "Give up scoring for good, for another way to win.",
    shared.Claim: "Spend a matching card to take a dominance card from beside the map.",
    shared.Use: texts.card_effect("royal_claim"),
    shared.Rob: texts.card_effect("stand_and_deliver"),
    shared.Spy: texts.card_effect("codebreakers"),
    shared.Tax: texts.card_effect("tax_collector"),
    marquise.March: "Make one or two moves. You must rule one end of each.",
    marquise.Muster: "Each recruiter brings a warrior. Once a turn.",
    marquise.Overwork: "Spend a card matching a sawmill's clearing, for 1 more wood there.",
    marquise.Hire: "Spend a bird card for one more action.",
    eyrie.Decree: "Every card in the Decree must be carried out in every Daylight.",
    alliance.Revolt: "2 supporters: clear a sympathetic clearing of enemies, and found a base.",
    alliance.Spread: "Spend supporters to place sympathy next to your sympathy, and score.",
    alliance.Mobilize: "Turn a card in your hand into a supporter.",
    alliance.Train: "Spend a card matching a base's clearing, for an officer.",
    alliance.Organize: "Trade a warrior for sympathy in its clearing, and score.",
    vagabond.Slip: "A free step, and the only way into a forest, where Evening mends all.",
    vagabond.Walk: "A boot: go to a clearing next to you.",
    vagabond.Explore: "A torch: take the item under this ruin, and score 1.",
    vagabond.Aid: "Any item and a matching card: win a faction over, and take one of its items.",
    vagabond.Quest: "Two items: complete a quest of this clearing's suit.",
    vagabond.Strike: "A crossbow: remove one enemy piece here, warriors first.",
    vagabond.Repair: "A hammer: mend a damaged item.",
    vagabond.Steal: "A torch: take a random card from a player here.",
    vagabond.Labor: "A torch: take a discarded card that matches this clearing.",
    vagabond.Hideout: "A torch: repair 3 items, and Daylight ends.",
}


def preview(view: View, pointed: Path, moves: Sequence[Action]) -> Line:
    """Of the last step of `pointed`, with which these moves all begin."""
    known, me, step = view.known, view.me, pointed[-1]
    assert me
    if isinstance(moves[0], Move) and places(pointed):
        return [_of_moving(known, me, pointed, [it for it in moves if isinstance(it, Move)])]
    is_bare_verb = isinstance(step, Verb) and step.kind.__struct_fields__
    told = None if moves[1:] or is_bare_verb else _of_move(view, me, moves[0])
    if told:
        return [told]
    if isinstance(step, Row) and step.field == "card" and isinstance(moves[0], _PAYMENTS):
        return [
            f"Only its suit counts here. You give up its use: {texts.card_gist(step.value, me)}."
        ]
    told = _of_step(view, me, step, moves)
    return [told] if told else []


def _of_step(view: View, me: Player, step: Step, moves: Sequence[Action]) -> str:
    match step:
        case Verb(kind) if kind is Done and isinstance(view.question, DAYLIGHTS):
            return f"Go on to Evening, in which you draw {counted(me.draws(), 'card')}."
        case Verb(kind):
            return _VERBS.get(kind, "")
        case Row("card", card):
            return texts.card_effect(card, me)
        case Row("leader", leader):
            return texts.leader_text(leader)
        case Row("character", character):
            return texts.character_text(character)
        case Row("quest", quest):
            return texts.quest_text(quest)
        case Row("tile" | "item", tile):
            return texts.ITEM_USES[pack.kind(tile)]
        case Row("piece", building) if isinstance(me, Marquise) and isinstance(moves[0], Build):
            return _price(me, building)
        case Row("seat", seat) if isinstance(me, Vagabond) and isinstance(moves[0], vagabond.Aid):
            return _aid(me, seat)
        case int() if foes := [it.seat for it in moves if isinstance(it, shared.Attack)]:
            return f"You can battle the {listing(map(str.capitalize, foes), 'or')} here."
    return ""


def _of_move(view: View, me: Player, move: Action) -> Span | None:
    known = view.known
    match move, me:
        case shared.Attack(clearing, seat), _:
            hostility = " Killing a warrior turns them Hostile." * _would_anger(known, me, move)
            return battle.expectation(known, Battle(me.seat, seat, clearing)) + hostility
        case shared.Ambush(), _ if isinstance(view.question, FoilAmbush):
            return "Cancel their ambush. The battle goes on to the roll."
        case shared.Ambush(), _:
            return f"Deal {AMBUSH_HITS} hits before the roll, unless the attacker foils it."
        case Craft(card), _ if CARDS[card].item:
            points = counted(me.points_for_item(CARDS[card].vp), "point")
            return f"Gain the {CARDS[card].item} and {points}. {texts.card_cost(card)}"
        case shared.Use("royal_claim"), _:
            return f"Discard Royal Claim for {counted(me.ruled.bit_count(), 'point')}."
        case shared.Place("keep"), _:
            return "Only you can place pieces where the keep stands."
        case shared.Place(building), Marquise():
            return texts.BUILDING_USES.get(building)
        case Build(building), Marquise() as cat:
            return _price(cat, building)
        case _, Eyrie() as birds:
            return _for_eyrie(known, birds, move)
        case _, Alliance() as rebels:
            return _for_alliance(view, rebels, move)
        case _, Vagabond() as wanderer:
            return _for_vagabond(known, wanderer, move)
    return None


def _price(me: Marquise, building: str) -> str:
    points = marquise.POINTS[building][len(me.sites[building])]
    return f"Costs {me.cost(building)} wood and scores {points}. {texts.BUILDING_USES[building]}"


def _of_moving(known: State, me: Player, pointed: Path, moves: Sequence[Move]) -> Span:
    move = moves[0]
    if len(places(pointed)) == 1:
        ends = listing(dict.fromkeys(it.destination for it in moves), "or")
        return f"From here {counted(move.count, 'warrior')} can go to {ends}."
    lead = f"With all {move.count}," if moves[1:] else "Then"
    if failure := decree.failure_after(known, me, move):
        return (f"{lead} the Decree fails at {failure}: turmoil.", "red")
    rulers = decree.moved(known, me, move).rulers

    def rules(clearing: int) -> str:
        ruler = rulers[clearing]
        return "you rule" if ruler == me.seat else f"{(ruler or '').capitalize() or 'nobody'} rules"

    here, there = rules(move.origin), rules(move.destination)
    rest = move.destination if here == there else f"{there} {move.destination}"
    sympathetic = any(move.destination in it.sites.get("sympathy", ()) for it in known.others(me))
    return f"{lead} {here} {move.origin} and {rest}." + " Outrage: pay a card." * sympathetic


def _for_eyrie(known: State, me: Eyrie, move: Action) -> Span | None:
    match move:
        case eyrie.Decree(column, card):
            duty = f"Every turn, {column} {'from' if column == 'move' else 'in'} "
            duty += "any clearing." if SUIT[card] == BIRD else f"a {SUIT[card]} clearing."
            if decree.is_risky(known, me, move):
                return (f"{duty} As the map stands, you could not.", "gold")
            return f"{duty} As the map stands, you can."
        case eyrie.Turmoil():
            points = counted(me.birds(), "point")
            return f"You cannot {me.column}: lose {points}, the Decree and your leader."
    return None


def _for_alliance(view: View, me: Alliance, move: Action) -> str | None:
    known = view.known
    match move:
        case _ if isinstance(view.question, alliance.PaySupporters | alliance.ThinSupporters):
            return "Only a supporter's suit counts. A bird can stand for any."
        case alliance.Spread(clearing):
            cost = counted(me.spread_cost(known, clearing), f"{known.suits[clearing]} supporter")
            return f"Costs {cost}, and scores {alliance.POINTS[len(me.sites['sympathy'])]}."
        case alliance.Organize():
            return f"Costs a warrior, and scores {alliance.POINTS[len(me.sites['sympathy'])]}."
        case alliance.Revolt(clearing):
            doomed = [pieces_in(enemy, clearing) for enemy in known.enemies(me)]
            lost = sum(n for each in doomed for piece, n in each.items() if piece != "pawn")
            return f"Removes {counted(lost, 'enemy piece')}, and gains a base and an officer."
    return None


def _for_vagabond(known: State, me: Vagabond, move: Action) -> str | None:
    ruins = list(map(str, clearings(known.ruins)))
    match move:
        case vagabond.Walk(clearing) if me.hostile_ground(known) >> clearing & 1:
            return "Hostile warriors are there, so it takes one more boot."
        case vagabond.Walk(place) | vagabond.Slip(place) if str(place) in ruins:
            return "A ruin stands there, to explore with a torch."
        case vagabond.Aid(seat):
            return _aid(me, seat)
        case vagabond.Strike(seat) if known.players[seat].warriors[me.clearing]:
            return "Removes a warrior." + " They turn Hostile." * (me.standing(seat) != HOSTILE)
    return None


def _aid(me: Vagabond, seat: Seat) -> str:
    if (standing := me.standing(seat)) == HOSTILE:
        return "They are Hostile: Aid scores nothing, but you may take an item."
    short = AIDS_NEEDED[standing] - me.aided.count(seat) - 1
    more = f" after {counted(short, 'more Aid')} this turn" * bool(short)
    return f"Scores {AID_POINTS[standing]}{more}."


def _would_anger(known: State, me: Player, attack: shared.Attack) -> bool:
    has_warriors = known.players[attack.seat].warriors[attack.clearing] > 0
    return has_warriors and isinstance(me, Vagabond) and me.standing(attack.seat) != HOSTILE
