"""Hints and hindsight for people, from the same search that `hard` plays by."""

from collections.abc import Sequence
from typing import Any, Final

from engine.chance import Stream
from engine.game import Appraisal, Plan, Step
from engine.root import actions as act
from engine.root.actions import Action
from engine.root.bots.guess import guess
from engine.root.bots.levels import hard, ranked_moves
from engine.root.bots.search import candidates, weigh
from engine.root.components import BIRD, CARDS, SUIT
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.frames import advance
from engine.root.movement import make_move
from engine.root.player import Player
from engine.root.state import State
from engine.root.view import View, view_of

_GUESSES: Final = 8

_REASONS: Final[dict[type[Action], str]] = {
    act.Done: "Nothing more here looks worth its cost.",
    act.Skip: "Passing looks better than paying for it.",
    act.Recruit: "A warrior looks most useful here.",
    act.Place: "This looks the best clearing for it.",
    act.Spend: "This looks the card you can best spare.",
    act.Discard: "This looks the card you can best spare.",
    act.Ambush: "The hits look worth the card.",
    act.Lose: "This looks the piece you can best spare.",
    act.Use: "This looks the moment for the card.",
    act.Dominate: "Dominance looks a shorter road than points.",
    act.Share: "They look the least dangerous to help.",
    marquise.Muster: "More warriors, to hold what you build.",
    marquise.Overwork: "More wood, for a better building.",
    marquise.Hire: "One more action looks worth a bird.",
    marquise.PayWood: "This wood looks the least safe to keep.",
    eyrie.Resolve: "It keeps the more useful card for later.",
    eyrie.Lead: "These viziers look easiest to satisfy.",
    eyrie.Turmoil: "The Decree cannot be kept.",
    alliance.Revolt: "A base brings an officer and a card a turn.",
    alliance.Spread: "Sympathy scores, crafts and invites Outrage.",
    alliance.Mobilize: "It looks worth more as a supporter.",
    alliance.Train: "An officer acts every Evening.",
    alliance.Organize: "Sympathy that costs no supporters.",
    alliance.Give: "This looks the card you can best spare.",
    vagabond.Slip: "There looks to be more to do from there.",
    vagabond.Walk: "There looks to be more to do there.",
    vagabond.Explore: "A point, and an item to keep.",
    vagabond.Aid: "Aid brings points, and their items.",
    vagabond.Quest: "Each quest makes the next of its suit pay more.",
    vagabond.Strike: "It removes a piece with no dice to fear.",
    vagabond.Take: "Every item is another action.",
    vagabond.Refresh: "This looks the item you will need most.",
    vagabond.Repair: "This looks the item you will need most.",
    **dict.fromkeys(
        (vagabond.Exhaust, vagabond.Damage, vagabond.Drop),
        "This looks the item you can best spare.",
    ),
}


def hint(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """A march comes with its first move, since the two are picked as one."""
    move: Any = hard(view, legal, stream)[0].move if legal[1:] else legal[0]
    assert view.me
    if isinstance(move, marquise.March):
        state = guess(view, stream)
        advance(state, move)
        if isinstance(state.stack[-1], marquise.MarchMove) and not state.stack[-1].is_second:
            (first,) = hint(view_of(state, view.seat), state.options, stream)
            return Step(move, first.reason, view), first
    reason = _reason(view.known, view.me, move) if legal[1:] else "It is your only move."
    if view.known.phase != "setup":
        reason += f" Estimated chance to win: {weigh(view, [move], _GUESSES, stream)[move]:.0%}."
    return (Step(move, reason, view),)


def appraise(view: View, legal: Sequence[Any], move: Action, stream: Stream) -> Appraisal:
    """The best rival is found on some guesses and judged on others, or luck would flatter it."""
    rivals = [it for it in candidates(ranked_moves(view, legal, stream)) if it != move][:4]
    if view.known.phase == "setup" or not rivals:
        standing = weigh(view, [move], _GUESSES // 2, stream)[move]
        return Appraisal(standing, standing)
    trial = weigh(view, rivals, 3, stream)
    rival = max(rivals, key=trial.__getitem__)
    worth = weigh(view, [move, rival], _GUESSES, stream)
    if worth[rival] <= worth[move]:
        return Appraisal(worth[move], worth[move])
    assert view.me
    return Appraisal(worth[rival], worth[move], rival, _reason(view.known, view.me, rival))


def _reason(known: State, me: Player, move: Action) -> str:
    match move:
        case act.Move():
            return _move_reason(known, me, move)
        case act.Attack(clearing, seat):
            if not known.players[seat].holdings >> clearing & 1:
                return f"It wears the {seat.capitalize()} down."
            if known.players[seat].warriors[clearing]:
                return "It may get through to pieces that score."
            return "Their pieces there are undefended."
        case act.Build(piece) if isinstance(me, marquise.Marquise):
            return (
                f"It scores {marquise.POINTS[piece][len(me.sites[piece])]}, and grows your engine."
            )
        case act.Build():
            return "Another roost scores every Evening."
        case act.Craft(card) if CARDS[card].item:
            return f"It scores {me.points_for_item(CARDS[card].vp)}, and costs no action."
        case act.Craft():
            return "Its effect looks worth the card."
        case eyrie.Decree(column, card):
            return (
                "A bird can be kept anywhere."
                if SUIT[card] == BIRD
                else f"It looks safest to {column} with it."
            )
    return _REASONS.get(type(move), "It did best when played out.")


def _move_reason(known: State, me: Player, move: act.Move) -> str:
    after, end = known.copy(), move.destination
    make_move(after, after.players[me.seat], move)
    if after.rulers[end] == me.seat != known.rulers[end]:
        return f"It takes rule of {end}."
    if me.holdings >> end & 1:
        return f"It guards your pieces in {end}."
    if any(enemy.occupied() >> end & 1 for enemy in known.enemies(me)):
        return f"It brings you to the enemy in {end}."
    return f"Warriors look more useful in {end}."
