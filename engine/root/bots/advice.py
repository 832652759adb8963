"""Hints and hindsight for people, from the same search that `hard` plays by."""

from collections.abc import Sequence
from typing import Any, Final

from engine.chance import Stream
from engine.game import Appraisal, Plan, Step
from engine.root.bots.levels import hard, ranked_moves
from engine.root.bots.policy import policy_for, policy_of
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.search import candidates, weigh
from engine.root.model import actions as act
from engine.root.model.actions import Action
from engine.root.model.cards import CARDS
from engine.root.model.frames import advance
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.model.view import View, view_of
from engine.root.rules.move import make_move
from engine.words import seat_title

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
    act.Give: "This looks the card you can best spare.",
}


def hint(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """An action that opens with a move comes with that move, since the two are picked as one."""
    move: Any = hard(view, legal, stream)[0].move if legal[1:] else legal[0]
    assert view.me
    if isinstance(move, policy_of(view.known, view.me).opens_with_a_move):
        state = sample_hidden(view, stream)
        advance(state, move)
        if state.actor == view.seat and all(isinstance(it, act.Move) for it in state.options):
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
    if own := policy_for(known).reason(move):
        return own
    match move:
        case act.Move():
            return _move_reason(known, me, move)
        case act.Attack(clearing, seat):
            if not has(known.players[seat].holdings, clearing):
                return f"It wears the {seat_title(seat)} down."
            if known.players[seat].warriors[clearing]:
                return "It may get through to pieces that score."
            return "Their pieces there are undefended."
        case act.Craft(card) if CARDS[card].item:
            return f"It scores {me.points_for_item(CARDS[card].vp)}, and costs no action."
        case act.Craft():
            return "Its effect looks worth the card."
    return _REASONS.get(type(move), "It did best when played out.")


def _move_reason(known: State, me: Player, move: act.Move) -> str:
    after, end = known.copy(), move.destination
    make_move(after, after.players[me.seat], move)
    if after.rulers[end] == me.seat != known.rulers[end]:
        return f"It takes rule of {end}."
    if has(me.holdings, end):
        return f"It guards your pieces in {end}."
    if any(has(enemy.occupied(), end) for enemy in known.enemies(me)):
        return f"It brings you to the enemy in {end}."
    return f"Warriors look more useful in {end}."
