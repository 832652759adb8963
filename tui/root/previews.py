"""What the choice under the cursor would do, in one line."""

from collections.abc import Sequence

from engine.root.maps.closed_paths import Open
from engine.root.model import actions
from engine.root.model.actions import Action, Attack, Craft, Done, Move
from engine.root.model.battle import Battle
from engine.root.model.cards import CARDS
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.root.rules import forecast
from engine.root.rules.battle import FoilAmbush
from engine.root.rules.hits import helpers
from engine.root.rules.move import needs_rule
from engine.words import counted, listing, seat_title
from tui.root import annex, styles, texts
from tui.root.faction_words import END_DAYLIGHT
from tui.root.factions import words_of
from tui.root.labels import deck_asks, deck_words, own_words, question_words, speaker, verb_words
from tui.root.map_words import means_of
from tui.root.steps import Path, Row, Step, Verb, places
from tui.widgets.text import Part, first_fit

PROMPT_WIDTH = 80


def preview(view: View, pointed: Path, moves: Sequence[Action]) -> Part:
    """Of the last step of `pointed`, with which these moves all begin."""
    me, step, first = view.me, pointed[-1], moves[0]
    assert me
    words, player = speaker(view, step.kind if isinstance(step, Verb) else type(first))
    if told := words.preview(view, player, pointed, moves) or annex.preview(view, pointed, moves):
        return told
    if isinstance(first, Move) and places(pointed):
        return _of_moving(view, pointed, [it for it in moves if isinstance(it, Move)])
    if isinstance(first, Open) and places(pointed):
        return _of_opening(me, pointed, [it for it in moves if isinstance(it, Open)])
    is_bare_verb = isinstance(step, Verb) and step.kind.__struct_fields__
    if not (moves[1:] or is_bare_verb) and (told := _of_move(view, me, first)):
        return told
    is_card = isinstance(step, Row) and step.field == "card"
    if isinstance(step, Row) and is_card and verb_words(view, type(first)).spends_a_card:
        return f"Only its suit counts here. You give up its use: {texts.card_gist(step.value, me)}."
    return _of_step(view, me, step, moves)


def _of_step(view: View, me: Player, step: Step, moves: Sequence[Action]) -> str:
    match step:
        case Verb(kind) if kind is Done and question_words(view).closer == END_DAYLIGHT:
            return f"Go on to Evening, in which you draw {counted(me.draws(), 'card')}."
        case Verb(kind) if kind is not Move and moves[0].arrival() and deck_asks(view):
            return "The card pays for this move."
        case Verb(kind) if kind is Move and not needs_rule(view.known, me):
            return "Take warriors along a path. You need not rule either end."
        case Verb(kind):
            return verb_words(view, kind).does
        case Row("card", card):
            return texts.card_effect(card, me)
        case Row():
            words, player = speaker(view, type(moves[0]))
            does = verb_words(view, type(moves[0])).does * moves[0].is_free
            return words.preview_row(player, step, moves[0]) or does
        case int() if foes := [it.seat for it in moves if isinstance(it, Attack)]:
            return f"You can battle the {listing(map(seat_title, foes), 'or')} here."
    return ""


def _of_move(view: View, me: Player, move: Action) -> Part | None:
    known = view.known
    match move:
        case Attack(clearing, seat):
            sides = forecast.battle_outcomes(known, Battle(me.seat, seat, clearing))
            dealt, taken = (sum(it.hits for it in side) / len(side) for side in sides)
            note = own_words(view).battle_note(known, me, move)
            risk = words_of(seat).defence_note(known, known.players[seat], move)
            risk = _of_helpers(known, Battle(me.seat, seat, clearing)) or risk
            risk = risk or deck_words(view).defence_note(known, known.players[seat], move)
            mean = f"On average you deal {dealt:.1f} hits and take {taken:.1f}."
            means = mean, f"On average: deal {dealt:.1f}, take {taken:.1f}."
            endings = note + risk, risk or note
            return first_fit(PROMPT_WIDTH, *(it + end for end in endings for it in means))
        case actions.Hit(seat):
            return f"The {seat_title(seat)} lose a warrior here."
        case actions.Activate(suits) if "/" in suits:
            return f"It cannot then pay for {listing(suits_in(suits), 'or')} again this turn."
        case actions.Ambush() if isinstance(view.question, FoilAmbush):
            return "Cancel their ambush. The battle goes on to the roll."
        case actions.Ambush():
            return "The attacker may foil it."
        case Craft(card) if CARDS[card].item:
            return f"You gain the {CARDS[card].item}. {texts.card_cost(card)}"
    words, player = speaker(view, type(move))
    return words.preview_move(view, player, move)


def _of_helpers(known: State, battle: Battle) -> str:
    forces = (f"{it.warriors[battle.clearing]} {it.title}" for it in helpers(known, battle))
    return f" {listing(each)} defend too." if (each := [*forces]) else ""


def _of_opening(me: Player, pointed: Path, moves: Sequence[Open]) -> str:
    move, step = moves[0], pointed[-1]
    if isinstance(step, Row):
        return f"Any card will do. You give up its use: {texts.card_gist(move.card, me)}."
    if len(places(pointed)) == 1:
        ends = listing(dict.fromkeys(it.destination for it in moves), "or")
        return f"From here you can open the path to {ends}."
    return f"It will join {move.origin} and {move.destination} for everybody, for good."


def _of_moving(view: View, pointed: Path, moves: Sequence[Move]) -> Part:
    assert view.question
    known, move = view.known, moves[0]
    mover = known.players[view.question.mover()]
    if len(places(pointed)) == 1:
        means = {
            annex.place_name(known, it.destination): means_of(known, mover, it) for it in moves
        }
        ways = (
            (f"by {way} to" if way else "to", [end for end in means if means[end] == way])
            for way in sorted(set(means.values()))
        )
        ends = ", or ".join(f"{way} {listing(each, 'or')}" for way, each in ways)
        return f"From here {counted(move.count, 'warrior')} can go {ends}."
    lead = f"With all {move.count}," if moves[1:] else "Then"
    if mover is view.me and (danger := own_words(view).move_danger(known, mover, move)):
        return f"{lead} {danger}", "$red"
    rulers = forecast.moved(known, mover, move).rulers

    def rules(clearing: int) -> str:
        ruler = rulers[clearing]
        if ruler is None:
            return "nobody rules"
        return "you rule" if ruler == view.seat else f"{seat_title(ruler)} {styles.rules(ruler)}"

    here, there = rules(move.origin), rules(move.destination)
    rest = move.destination if here == there else f"{there} {move.destination}"
    told = f"{lead} {here} {move.origin} and {rest}."
    way = means_of(known, mover, move)
    whole = f"By {way}. {told}" if way == known.map.water else told
    note = own_words(view).move_note(known, mover, move) if mover is view.me else ""
    return first_fit(PROMPT_WIDTH, whole + note, whole, told)
