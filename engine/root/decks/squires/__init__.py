"""The Squires and Disciples deck (SQ1 to SQ43)."""

from typing import Final

from engine.root.decks.squires import (
    battle,
    birdsong,
    daylight,
    demagogue,
    follow_ups,
    friends,
    immediate,
    silver_tongue,
)
from engine.root.decks.squires.moves import EVENTS
from engine.root.model.deck import Deck

_RULES: Final = (
    battle.BoldLeadership,
    battle.Lookouts,
    battle.MiceInABush,
    battle.Tactician,
    battle.TheFaithful,
    birdsong.Apprentice,
    birdsong.HiddenWarrens,
    birdsong.Riversteads,
    birdsong.ShadowCouncil,
    birdsong.SkyCouriers,
    daylight.FoxSquires,
    daylight.MouseSquires,
    daylight.RabbitSquires,
    demagogue.BrazenDemagogue,
    follow_ups.RaidingParty,
    follow_ups.StandardBearer,
    follow_ups.SupplyTrain,
    friends.FriendOfTheFoxes,
    friends.FriendOfTheMice,
    friends.FriendOfTheRabbits,
    immediate.FeatherRufflers,
    immediate.SpyNetwork,
    silver_tongue.SilverTongue,
)

SQUIRES: Final = Deck(
    "squires",
    {rule.card: rule for rule in _RULES},
    EVENTS,
    uses_rivers=True,
    vocabulary={"trigger": (battle.PostLookout.name, battle.Reinforce.name)},
    conditions={
        immediate.FeatherRufflers.card: immediate.ruffling_fault,
        immediate.SpyNetwork.card: immediate.spying_fault,
        **dict.fromkeys(friends.FRIENDS, friends.second_friend_fault),
    },
)
