"""Which rules help cites for each action and question."""

from engine.root import actions as shared
from engine.root import battle, hands, powers, removal
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond import daylight, relations, turn

RULES: dict[type, str] = {
    shared.Move: "C26 C25",
    shared.Attack: "C28 C34 C35 C38 C39",
    shared.Craft: "C46 C47 C48 C49",
    shared.Activate: "C46",
    shared.Dominate: "C56 C57 C61",
    shared.Claim: "C60",
    shared.Rob: "SD5",
    shared.Spy: "SD7",
    shared.Tax: "SD8",
    shared.Share: "SD3",
    battle.LayAmbush: "C29 C31",
    battle.FoilAmbush: "C30 C31 C32",
    battle.OrderSides: "C36",
    battle.UseCards: "SD11 SD12 SD13",
    hands.HandLimit: "C21",
    hands.Pay: "C42",
    powers.Cobbler: "SD9",
    powers.CommandWarren: "SD6",
    removal.LosePieces: "C39 C51",
    removal.OrderOwners: "C40",
    removal.OrderTriggers: "C40",
    marquise.PlaceKeep: "M4 M5",
    marquise.PlaceFirst: "M4 M7 M12",
    marquise.Supply: "M17",
    marquise.Daylight: "M8 M9",
    marquise.March: "M11 C26 C25",
    marquise.MarchMove: "M11",
    marquise.Muster: "M12",
    marquise.Overwork: "M15",
    marquise.PayWood: "M14",
    marquise.FieldHospitals: "M6",
    eyrie.ChooseCorner: "E5",
    eyrie.Lead: "E3",
    eyrie.Decree: "E9 E12 E13",
    eyrie.NewRoost: "E10",
    eyrie.Daylight: "E12 E13",
    eyrie.Resolve: "E12",
    alliance.Birdsong: "A7",
    alliance.Revolt: "A11",
    alliance.Spread: "A12 A13 A2",
    alliance.PaySupporters: "A7",
    alliance.Daylight: "A14",
    alliance.Mobilize: "A15 A8",
    alliance.Train: "A16",
    alliance.Operations: "A17",
    alliance.Give: "A9",
    alliance.ThinSupporters: "A10",
    daylight.Daylight: "V3",
    turn.Enter: "V2",
    turn.SlipAway: "V14",
    relations.ShareHits: "V31",
    vagabond.Become: "V1",
    vagabond.Walk: "V15 V8",
    vagabond.Bring: "V29",
    vagabond.Enlist: "V30",
    vagabond.Explore: "V17",
    vagabond.Aid: "V18 V26",
    vagabond.Exhaust: "V18 V5",
    vagabond.Take: "V18",
    vagabond.Quest: "V19",
    vagabond.Reward: "V19",
    vagabond.Strike: "V20 V27",
    vagabond.Target: "V20",
    vagabond.Repair: "V21",
    vagabond.Refresh: "V13",
    vagabond.Damage: "V11",
    vagabond.Drop: "V25",
    vagabond.Ally: "C61 C62",
    **dict.fromkeys((vagabond.Steal, vagabond.Labor, vagabond.Hideout), "V1"),
}


def cited(question: object, action: type | None) -> list[str]:
    """The rules for the action under the cursor, then those for the question."""
    if action is shared.Build and isinstance(question, marquise.Daylight):
        return ["M13", "M14", "M2"]
    return f"{RULES.get(action or object, '')} {RULES.get(type(question), '')}".split()
