"""What the choice under the cursor would do, in one line, and which choices deserve a warning."""

from engine.game import Event
from engine.root import actions as shared
from engine.root.actions import Action, Build, Craft, Done, Move
from engine.root.components import CARDS, SUIT
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, HOSTILE
from engine.root.player import Player
from engine.root.state import WINNING_SCORE, State
from engine.root.view import View
from engine.words import counted
from tui.root import battle, texts
from tui.root.choosing import Row, Step, Verb
from tui.root.factions import at_risk
from tui.root.report import pieces_in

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


def preview(view: View, step: Step, move: Event | None) -> str:
    """`move` is what selecting the step would make, if it is the last."""
    known, me = view.known, view.me
    assert me
    if isinstance(move, Move):
        return after_move(view, move, "Then")
    if isinstance(move, Action) and (told := _of_move(known, me, move)):
        return told
    match step:
        case Verb(kind):
            return _VERBS.get(kind, "")
        case Row("card", card):
            return texts.card_effect(card)
        case Row("leader", leader):
            return texts.leader_text(leader)
        case Row("character", character):
            return texts.character_text(character)
        case Row("quest", quest):
            return texts.quest_text(quest)
        case Row("piece", building) if isinstance(me, Marquise) and move is None:
            return _price(me, building)
    return ""


def _of_move(known: State, me: Player, move: Action) -> str | None:
    match move, me:
        case shared.Attack(clearing, seat), _:
            return battle.expectation(known, me.seat, seat, clearing)
        case Craft(card), _ if CARDS[card].item:
            points = counted(me.points_for_item(CARDS[card].vp), "point")
            return f"Gain the {CARDS[card].item} and {points}. {texts.card_cost(card)}"
        case shared.Use("royal_claim"), _:
            return f"Discard Royal Claim for {counted(me.ruled.bit_count(), 'point')}."
        case Build(building), Marquise() as cat:
            return _price(cat, building)
        case eyrie.Decree(column, card), Eyrie() as birds:
            if SUIT[card] in at_risk(known, birds, column, (*birds.suits_in(column), SUIT[card])):
                return f"Careful: as the map stands, you could not {column} for this card."
            return f"As the map stands, you can {column} for this card."
        case eyrie.Turmoil(), Eyrie() as birds:
            points = counted(birds.birds(), "point")
            return f"You cannot {birds.column}: lose {points}, the Decree and your leader."
        case _, Alliance() as rebels:
            return _for_alliance(known, rebels, move)
        case _, Vagabond() as wanderer:
            return _for_vagabond(known, wanderer, move)
    return None


def _price(me: Marquise, building: str) -> str:
    points = marquise.POINTS[building][len(me.sites[building])]
    use = {"sawmill": "makes wood", "workshop": "crafts", "recruiter": "recruits"}[building]
    return f"A {building} {use}. This one costs {me.cost(building)} wood and scores {points}."


def after_move(view: View, move: Move, lead: str) -> str:
    known, me = view.known, view.me
    assert me
    after = known.copy()
    mover = after.players[me.seat]
    after.shift_warriors(mover, move.origin, -move.count)
    after.shift_warriors(mover, move.destination, move.count)

    def rule(clearing: int) -> str:
        ruler = after.rulers[clearing]
        if ruler == me.seat:
            return f"you rule {clearing}"
        return f"{ruler.capitalize() if ruler else 'nobody'} rules {clearing}"

    sympathetic = any(move.destination in it.sites.get("sympathy", ()) for it in known.others(me))
    outrage = " Outrage: pay a card." * sympathetic
    return f"{lead} {rule(move.origin)} and {rule(move.destination)}.{outrage}"


def _for_alliance(known: State, me: Alliance, move: Action) -> str | None:
    match move:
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
    match move:
        case vagabond.Walk(clearing) if me.hostile_ground(known) >> clearing & 1:
            return "Hostile warriors are there, so it takes one more boot."
        case vagabond.Aid(seat):
            if (standing := me.standing(seat)) == HOSTILE:
                return "They are Hostile: Aid scores nothing, but you may take an item."
            short = AIDS_NEEDED[standing] - me.aided.count(seat) - 1
            more = f" after {counted(short, 'more Aid')} this turn" * bool(short)
            return f"Scores {AID_POINTS[standing]}{more}."
        case vagabond.Strike(seat) if known.players[seat].warriors[me.clearing]:
            return "Removes a warrior." + " They turn Hostile." * (me.standing(seat) != HOSTILE)
    return None


def warning(view: View, move: Event, legal: list[Event]) -> str | None:
    known, me = view.known, view.me
    assert me
    match move, me:
        case shared.Dominate(), _:
            return "You will never score again."
        case shared.Rob(seat), _ if _one_short(known.players[seat]):
            return f"The point that they gain wins the {seat.capitalize()} the game."
        case shared.Use("brutal_tactics"), _ if known.battle and _one_short(
            known.players[known.battle.defender]
        ):
            return "The point that the defender gains wins them the game."
        case alliance.Mobilize(), Alliance(is_full=True):
            return "With no base you have all the supporters you can keep: the card is lost."
        case Done(), Marquise(actions_left=left) if left and isinstance(
            view.question, marquise.Daylight
        ):
            return f"You have {counted(left, 'action')} unused."
        case Done(), Alliance() if isinstance(view.question, alliance.Operations) and legal[1:]:
            return "You have military operations unused."
        case Done(), Vagabond() if any(
            isinstance(it, vagabond.Explore | vagabond.Quest) for it in legal
        ):
            return "You could still explore or complete a quest."
    return None


def _one_short(player: Player) -> bool:
    return player.score == WINNING_SCORE - 1 and not player.dominance
