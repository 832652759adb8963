"""Removing pieces: a whole batch comes off, then it scores, then its triggers run (C10, C40)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.model.actions import Action, First, Lose, Next
from engine.root.model.battle import Loss
from engine.root.model.cards import including, without
from engine.root.model.effects import LOST, Cause, Transfer
from engine.root.model.frames import Frame, Options, Question, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region
from engine.root.model.state import State
from engine.root.model.zones import Where, supply_of
from engine.words import counted, seat_title


def remove(
    state: State,
    owner: Player,
    piece: str,
    clearing: int,
    count: int,
    remover: Seat,
    *,
    was_hired: bool = False,
    is_replaced: bool = False,
) -> None:
    """Add to the batch. An `Aftermath` must follow."""
    if piece != WARRIOR:
        piece = owner.turn_up(state, piece, clearing)
        remover = (state.battle and state.battle.instigator) or remover
    loss = Loss(owner.seat, piece, clearing, count, remover, was_hired, is_replaced)
    state.losses += (loss,)
    target = _take_off(state, owner, loss)
    if state.is_watched:
        state.effects.append(Transfer(owner.seat, owner.some(piece, count), clearing, target, LOST))


def hit_warriors(state: State, owner: Player, count: int, dealer: Seat) -> None:
    """In the battle under way. They fall, unless the attacker is taking captives."""
    battle = state.battle
    assert battle
    if battle.captor and dealer == battle.attacker:
        battle.captives += (Loss(owner.seat, WARRIOR, battle.clearing, count, dealer),)
    else:
        remove(state, owner, WARRIOR, battle.clearing, count, dealer)


def give_up(
    state: State,
    me: Player,
    piece: str,
    clearing: int,
    count: int,
    cause: Cause,
    *,
    is_replaced: bool = False,
) -> None:
    """Pay with one's own pieces. That is no loss, so nothing scores or is set off."""
    paid = Loss(me.seat, piece, clearing, count, me.seat, was_replaced=is_replaced)
    target = _take_off(state, me, paid)
    if state.is_watched:
        state.effects.append(Transfer(me.seat, me.some(piece, count), clearing, target, cause))


def _take_off(state: State, owner: Player, loss: Loss) -> Where:
    state.lift(owner, loss.piece, loss.clearing, loss.count)
    for rule in state.rules.on_taking_off:
        rule.on_taking_off(state, loss)
    return (
        lay_to_rest(state, owner, loss) if state.rules.place_for_fallen else supply_of(owner.seat)
    )


def lay_to_rest(state: State, owner: Player, loss: Loss) -> Where:
    """Pieces have left the map for their supply. Returns where they end up.

    A faction's claim on its fallen comes before a card's.
    """
    for rule in state.rules.place_for_fallen[::-1]:
        if loss.piece == WARRIOR and (zone := rule.place_for_fallen(state, loss)):
            holder = state.holder_of(zone)
            held = getattr(holder, zone.zone)
            fallen = (owner.seat,) * loss.count
            now = held + loss.count if isinstance(held, int) else including(held, *fallen)
            setattr(holder, zone.zone, now)
            owner.supply -= loss.count
            return zone
    return supply_of(owner.seat)


def call_back(state: State, owner: Player, loss: Loss) -> None:
    """Undoes `lay_to_rest`, for warriors who have only just fallen."""
    zones = (rule.place_for_fallen(state, loss) for rule in state.rules.place_for_fallen[::-1])
    if zone := next(filter(None, zones), None):
        holder = state.holder_of(zone)
        held = getattr(holder, zone.zone)
        for _ in range(loss.count):
            held = held - 1 if isinstance(held, int) else without(held, owner.seat)
        setattr(holder, zone.zone, held)
        owner.supply += loss.count


def reclaim(state: State, owner: Player, count: int) -> None:
    """Warriors who have just fallen are saved, so the coffins must give them up (EP35)."""
    for _ in range(min(count, state.coffin.count(owner.seat))):
        state.coffin = without(state.coffin, owner.seat)
        owner.supply += 1


class WipeOut(Frame, frozen=True):
    """Removes every enemy piece in an area, as one batch, but for any that are out of reach."""

    area: Region

    def run(self, state: State, me: Player) -> None:
        area = self.area & ~state.out_of_reach(me)
        choices = [
            step
            for enemy in state.enemies(me)
            for step in state.faction(enemy).be_wiped_out(state, enemy, area, me.seat)
        ]
        state.then(*choices, Aftermath(me.seat))


class LosePieces(Question, frozen=True):
    """The hits left over once the warriors are gone (C39)."""

    clearing: int
    hits: int
    dealer: Seat

    def run(self, state: State, me: Player) -> Options:
        pieces = me.pieces_in(self.clearing)
        if len(pieces) > self.hits:
            return [Lose(piece) for piece in dict.fromkeys(pieces)]
        for piece in dict.fromkeys(pieces):
            remove(state, me, piece, self.clearing, pieces.count(piece), self.dealer)
        return None

    def answer(self, state: State, me: Player, move: Lose) -> None:
        remove(state, me, move.piece, self.clearing, 1, self.dealer)
        if self.hits > 1:
            state.then(LosePieces(self.seat, self.clearing, self.hits - 1, self.dealer))

    def prompt(self, state: State, me: Player) -> str:
        return f"{counted(self.hits, 'hit')} left to take in {self.clearing}: lose which piece?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Lose):
            piece = move.piece.replace("_", " ")
            return f"You have no {piece} in {self.clearing} to take the hit (C39)."
        return None


def _reward(state: State, remover: Player, losses: list[Loss]) -> None:
    points = 0
    for loss in losses:
        if loss.piece != WARRIOR and loss.owner not in remover.partners:
            points += loss.count * state.players[loss.owner].stocks[loss.piece].bounty
    if points:
        state.score(remover, points, "removing pieces")
    for rule in state.rules.on_removing:
        rule.on_removing(state, remover, losses)


class Aftermath(Frame, frozen=True):
    """Scores the batch as one event (C51, C53), then sets its triggers going."""

    def run(self, state: State, me: Player) -> None:
        losses, state.losses = state.losses, ()
        if not losses:
            return
        caused: dict[Seat, list[Loss]] = {}
        for loss in losses:
            if loss.remover != loss.owner:
                caused.setdefault(loss.remover, []).append(loss)
        for seat in state.players:
            if seat in caused:
                _reward(state, state.players[seat], caused[seat])
        triggers: list[Trigger] = []
        for rule in state.rules.triggers:
            triggers += rule.triggers(state, losses)
        for rule in state.rules.before_triggers:
            if steps := rule.before_triggers(state, losses, triggers):
                state.then(*steps)
                return
        if triggers:
            set_off(state, triggers)


def set_off(state: State, triggers: Sequence[Trigger]) -> None:
    if len(triggers) > 1:
        order = OrderOwners if state.battle else OrderTriggers
        state.then(order(state.current, tuple(triggers)))
    else:
        state.stack.extend(triggers)


class OrderOwners(Question, frozen=True):
    """In battle the current player orders the owners, and each owner their own triggers (C40)."""

    triggers: tuple[Trigger, ...]

    def run(self, state: State, me: Player) -> Options:
        return [First(seat) for seat in dict.fromkeys(it.seat for it in self.triggers)]

    def answer(self, state: State, me: Player, move: First) -> None:
        now = tuple(it for it in self.triggers if it.seat == move.seat)
        later = tuple(it for it in self.triggers if it.seat != move.seat)
        state.then(OrderTriggers(move.seat, now), OrderOwners(self.seat, later))

    def prompt(self, state: State, me: Player) -> str:
        each = "; ".join(f"{seat_title(it.seat)}: {it.title}" for it in self.triggers)
        return f"Whose first? {each}."


class OrderTriggers(Question, frozen=True):
    """Which of several things that are set off together comes next (C3, C40)."""

    triggers: tuple[Trigger, ...]

    def run(self, state: State, me: Player) -> Options:
        return list(dict.fromkeys(Next(it.name, it.clearing) for it in self.triggers))

    def answer(self, state: State, me: Player, move: Next) -> None:
        chosen = next(it for it in self.triggers if Next(it.name, it.clearing) == move)
        state.then(chosen, OrderTriggers(self.seat, without(self.triggers, chosen)))

    def prompt(self, state: State, me: Player) -> str:
        return "Several things are set off at once. Which comes next?"
