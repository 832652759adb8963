"""The crafted cards that act in battle (SD10 to SD13)."""

from engine.root.components import Card
from engine.root.effects import Did
from engine.root.hands import use_up
from engine.root.player import Player
from engine.root.state import Battle, State


def ignores_ambush(attacker: Player) -> bool:
    return "scouting_party" in attacker.crafted


def after_roll_cards(battle: Battle, me: Player) -> list[Card]:
    """What one side may still use, with the dice known."""
    usable = ["armorers"]
    if me.seat == battle.defender:
        usable.append("sappers")
    elif (me.seat, "Brutal Tactics") not in battle.extras:
        usable.append("brutal_tactics")
    return [card for card in usable if card in me.crafted]


def use_after_roll(state: State, battle: Battle, me: Player, card: Card) -> None:
    if card == "brutal_tactics":
        battle.extras += ((me.seat, "Brutal Tactics"),)
        state.effects.append(Did(me.seat, "used Brutal Tactics"))
        state.score(state.players[battle.defender], 1, "Brutal Tactics")
        return
    if card == "sappers":
        battle.extras += ((me.seat, "Sappers"),)
    else:
        battle.armored += (me.seat,)
    use_up(state, me, card)
