"""Reading Rootlog: the notation, what people really type, their slips, and the limits."""

import re
from pathlib import Path

import pytest

from engine.game import Refusal
from engine.root.model.view import view_of
from engine.root.public import as_json
from saves.rootlog.record import Record
from saves.rootlog.sheet import MOST_ACTIONS, MOST_TURNS

ROOTLOGS = Path(__file__).with_name("rootlogs")
LAKE, MOUNTAIN = ((ROOTLOGS / f"{it}.rootlog").read_text() for it in ("lake", "mountain"))
SETUPS = {
    "C": "t_k->1/b_s->1/b_w->5/b_r->10/w->1+2+5+9+10+12",
    "E": "b+6w->3/#despot->$",
    "A": "3#->$",
    "V": "#tinker->$/p->4_9_12",
    "G": "#scoundrel->$/p->4_9_12",
    "L": "4w+b_m->2/$_o->F",
    "O": "4w->11",
    "D": "2w+t->4",
    "P": "w->6+7+8",
    "H": "w_w+4w+b->4",
    "K": "4w->6/t_f->3_6_11",
}


def log(*turns, who="CEAV", deck="E&P", header="Map: Fall"):
    """With four factions, the first turn is on line 11."""
    lines = header, f"Deck: {deck}", *(f"{it}: Somebody" for it in who)
    return "\n".join((*lines, *(f"{it}:{SETUPS[it]}" for it in who), *turns))


def seen(record, turn=None, seat=None):
    state = record.end if turn is None else record.start_of(turn)
    return as_json(view_of(record.shown(state), seat))


def fact(record, path):
    """Such as `eyrie.leader`, `5.pieces` or `discard`."""
    view = seen(record)
    found = view | view["clearings"] | view["factions"]
    for key in path.split("."):
        found = found[key]
    return list(found) if isinstance(found, tuple) else found


def troubles(record):
    return [it.trouble for it in record.slips if "is the turn of" not in it.trouble]


READ = [
    ("CE", "C:2w->6+7", "7.pieces", {"marquise": {"warrior": 2}}),
    ("CE", "E:(2w+b)3->/Cw2+Cw5->6", "6.pieces", {"marquise": {"warrior": 2}}),
    ("CE", "E:(2w+b)3->", "3.pieces", {"eyrie": {"warrior": 4}}),
    ("CE", "C:++3;E++;--", "marquise.score", 2),
    ("CE", "C:#->C+E/2#C->", "eyrie.hand_size", 4),
    ("CE", "C:XE3F@B@(2,0)", "discard", ["ambush_fox", "ambush_bird"]),
    ("CE", "C:Z%h", "discard", ["anvil"]),
    ("CE", "C:Zrpart/Zsabo/#sabo$->", "marquise.crafted", ["rabbit_partisans"]),
    ("CE", "C:Z%f/%f->e", "marquise.exhausted_items", ["boot"]),
    ("CE", "C:Zcoffin/2Ew3->", "eyrie.coffin", 2),
    ("CE", "C:Zcoffin/2Ew3->\nE:\nC:++", "eyrie.supply", 16),
    ("CE", "C:M#@C->\nE:M#@*->E", "discard", []),
    ("CE", "E:(F+B)#E->$_x", "eyrie.decree.battle", ["fox", "bird"]),
    ("CE", "E:F#E->$_x/$_->/#builder->$", "eyrie.deposed", ["despot"]),
    ("CEA", "C:R#domC->$/++->$", "marquise.dominance", "dominance_rabbit"),
    ("CEA", "C:R#domC->", "available", ["dominance_rabbit"]),
    ("CEA", "A:B#domA->$", "alliance.supporters_size", 4),
    ("CEA", "A:B#domA->$/++->$", "alliance.dominance", "dominance_bird"),
    ("CEA", "A:b_f+w->6/2w->$\nC:wA$->", "alliance.officers", 1),
    ("CEAV", "V:B#domV->$/++->A$", "vagabond.coalition", "alliance"),
    ("CV", "V:p->12/%s12->$", "12.ruin", False),
    ("CVG", "V:p->12/%s12->$", "12.ruin_items", 1),
    (
        "CV",
        "C:Z%t\nV:%tC$->$/%t->t/%tt->d+e",
        "vagabond.items",
        ["bag", "boot", "hammer", "tea-exhausted-damaged", "torch"],
    ),
    ("CV", "C:%_V$->d\nV:%_d->s+r", "vagabond.items", ["bag", "boot", "hammer", "torch"]),
    (
        "CEV",
        "C:V$_C+V$_E->h",
        "vagabond.relationships",
        {"marquise": "hostile", "eyrie": "hostile"},
    ),
    ("CV", "V:%f+%b->e/F#Q->$", "vagabond.completed", ["logistics_help_fox"]),
    ("CVG", "G:p->9/%r->9", "vagabond2.scorched", 9),
    ("CO", "O:($_h+$_m)->4", "riverfolk.prices", {"cards": 4, "riverboats": 2, "mercenaries": 4}),
    ("CO", "C:2w->O$\nO:2Cw$->/$_f->1", "riverfolk.committed", ["riverfolk"] * 2),
    ("CO", "O:t_m->11/t_m11->", "riverfolk.posts_lost", ["mouse"]),
    ("CL", "C:F#C->", "lizards.lost_souls", ["?fox"]),
    ("CL", "C:F#C->\nL:$_ho->F", "discard", ["?fox"]),
    ("CD", "D:3w->0/t+2w0->9", "duchy.burrow", 1),
    ("CD", "D:#baronofdirt->$/#earl->$\nC:#earlD$->", "duchy.ministers", ["baron"]),
    ("CP", "P:t->6+7/t6^t_s/t6<->t7", "7.pieces", {"corvids": {"warrior": 1, "snare": 1}}),
    ("CP", "P:t->6\nC:?Pt_b6/#C->P", "corvids.wrong_guesses", {"6": ["bomb"]}),
    ("CH", "H:w_w4->9/#rowdy->$/%s12->$", "hundreds.prowess", 2),
    ("CK", "K:t_f3_6_11->6/t6^t_2_f/t_2_f6->$", "keepers.recovered", ["figure_2"]),
    (
        "CK",
        "K:#faith$_1->$_3/F#K->$_3",
        "keepers.retinue.recover",
        ["retainer", "retainer", "?fox"],
    ),
    ("CK", "K:b_f->6/b_f6^b_t_f", "6.pieces.keepers.tablet_figure_waystation", 1),
    # What people leave unsaid
    ("CEA", "C:R#domC->\nE:R#dom->E", "available", []),
    ("CV", "C:#tunC->\nV:%r->e/#tun->V", "discard", []),
    ("CV", "V:%b->e/#->C", "vagabond.hand_size", 2),
    ("CE", "C:B#->", "marquise.hand_size", 2),
    ("CE", "C:XE3/2Ew->", "3.pieces.eyrie.warrior", 4),
    ("CL", "C:XL2/2Lw2->", "lizards.acolytes", 2),
    ("CP", "P:t->6/t6^t_b", "6.pieces", {"corvids": {"warrior": 1}}),
    ("CP", "P:t->6\nC:Pt_r6->", "corvids.plot_supply_size", 8),
    ("CV", "V:%r->e\nC:++\nV:++", "vagabond.items", ["bag", "boot", "hammer", "torch"]),
    ("CV", "C:XV9/%h->d", "vagabond.items", ["bag", "boot", "hammer-damaged", "torch"]),
    ("CVG", "G:p->9/%r->/Cw9->", "vagabond2.scorched", 9),
]


@pytest.mark.parametrize(("who", "turns", "path", "value"), READ)
def test_an_action_has_its_effect(who, turns, path, value):
    record = Record(log(turns, who=who))
    assert (fact(record, path), troubles(record)) == (value, [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 2 w -> 6 + 7 ", "2w->6+7"),
        ("w5\N{RIGHTWARDS ARROW}6", "w5->6"),
        ("w5\N{EN DASH}>6", "w5->6"),
        ("w->(6,7)", "w->6+7"),
        ("++4/\N{EM DASH}2/", "++2"),
        ("+3", "++3"),
        ("Zh", "Z%h"),
        ("ZBoatBuilders", "Zboat"),
        ("Zboatbuidlers", "Zboat"),
        ("Zanvil", "Z%h"),
        ("ZF#part", "Zfpart"),
        ("#Smuggler'sTrailC->", "R#smugglerstrailC->"),
        ("xE3F@", "XE3F@"),
        ("Vp->12_7_8", "Vp->4_7_8_12"),
        ("Pt->6/?Pt6^t_e/#C->P", "Pt->6/?Pt_e6/#C->P"),
    ],
)
def test_other_ways_to_type_it(typed, meant):
    odd, plain = (Record(log(f"C:{it}", who="CEVP")) for it in (typed, meant))
    assert (seen(odd), troubles(odd)) == (seen(plain), [])


@pytest.mark.parametrize(
    "change",
    [
        lambda it: it.replace("Map: Lake", "MAP : the lake").replace("E&P", "Exiles & Partisans"),
        lambda it: it.replace("Deck: E&P", "deck:e & p").rstrip(),
        lambda it: it.replace("F1, R2, M3, R4", "fox 1 rabbit 2; M3,R4"),
        lambda it: it.replace("\nC:", "\n  c: ").replace("\nV:", "\nVagabond: "),
        lambda it: it.replace("/w->9/", "/\nw->9/"),
        lambda it: it.replace("(w+f)1->11", "w1->11/r1->11"),
    ],
)
def test_other_ways_to_lay_a_file_out(change):
    odd, plain = Record(change(LAKE)), Record(LAKE)
    assert change(LAKE) != LAKE
    assert (seen(odd), troubles(odd)) == (seen(plain), troubles(plain))


def test_a_whole_game_on_the_lake():
    record = Record(LAKE)
    view = seen(record)
    assert view["order"] == ("marquise", "alliance", "vagabond", "lizards", "riverfolk", "corvids")
    assert (view["round"], view["turn"], view["landmarks"]) == (3, "lizards", {"ferry": 11})
    assert [it["score"] for it in view["factions"].values()] == [4, 3, 5, 2, 4, 1]
    assert (record.names["riverfolk"], record.turns[1].comment) == (
        "Otto van Dam",
        "A quiet start.",
    )
    assert (len(record.turns), record.starts, record.end.outcome) == (15, 16, None)
    assert [it.line for it in record.slips] == [24, 36]


def test_a_whole_game_on_the_mountain_with_the_advanced_setup():
    record = Record(MOUNTAIN)
    assert (record.end.outcome.winners, record.slips) == (("keepers", "vagabond"), [])
    assert 12 in seen(record, 2)["clearings"]["11"]["paths"]
    assert 12 in seen(record, 1)["clearings"]["11"]["closed_paths"]
    with pytest.raises(Refusal, match="has 12 turns after the setup, so there is no turn 13"):
        record.start_of(13)


@pytest.mark.parametrize("winner", ["KV", "K, V", "kv", "Keepers and the Vagabond", "Kim (K) & Vi"])
def test_the_winners_may_be_named_in_many_ways(winner):
    record = Record(MOUNTAIN.replace("Winner: KV", f"Winner: {winner}"))
    assert record.end.outcome.winners == ("keepers", "vagabond")


def test_the_winner_is_as_stated_whatever_the_points():
    record = Record(log("C:++29", "Winner: C"))
    assert record.end.outcome.winners == ("marquise",)
    assert [*map(str, record.slips)] == ["Line 12: The winner's points add up to 29."]


def test_a_later_turn_tells_what_an_earlier_one_hid():
    turns = "C:#->C", "P:t->6+7", "V:p->12", "C:Z%h/F#C->", "P:t6^t_s", "V:%s12->$"
    record = Record(log(*turns, who="CPV"))
    hand = seen(record, 1, "marquise")["factions"]["marquise"]["hand"]
    assert hand == ("anvil", "?fox", "?unknown")
    plots = seen(record, 3, "corvids")["factions"]["corvids"]["face_down"]
    assert plots == {"6": "snare", "7": None}
    assert record.shown(record.start_of(1)).buried[12] == ("sword",)
    assert seen(record, 3)["factions"]["corvids"]["face_down"] == {"6": None, "7": None}


def test_which_of_two_cards_was_crafted_is_told_by_the_other():
    dealt = log("C:Z%f", "E:++", "C:R#avisittofriendsC->", who="CE")
    record = Record(dealt.replace("C:t_k", "C:R#avisittofriends+B#woodlandrunners->C/t_k"))
    assert seen(record, 2)["discard"] == ("woodland_runners",)


@pytest.mark.parametrize(
    ("action", "trouble", "path", "value"),
    [
        ("w->13", "There is no clearing 13.", "marquise.supply", 19),
        ("E--3/E++5", "had only 0 points to lose", "eyrie.score", 2),
        ("w=5", "This is no action of Rootlog.", "marquise.supply", 19),
        ("XO5", "O is not in this game.", "marquise.supply", 19),
        ("2w5->6", "had only 1 warrior in 5.", "6.pieces.marquise.warrior", 2),
        ("2Ew7->6", "no warrior in 7, so 3 is taken", "3.pieces.eyrie.warrior", 4),
        ("XE3/Eb7->", "no roost in 7, so 3 is taken", "3.free_slots", 1),
        ("b_w->1", "Clearing 1 has no free slot.", "1.pieces.marquise.workshop", 1),
        ("20w->6", "too few warriors in the supply", "marquise.supply", 0),
        ("4#C->", "No card is left in the hand", "marquise.hand_size", 0),
        ("#->O", "so the Marquise got the card", "marquise.hand_size", 4),
        ("Z%h/Z%h", "The supply has no hammer left.", "marquise.items", ["hammer"]),
        ("Zsap", "This deck has no card 'sap'.", "marquise.crafted", []),
        ("A++/XA5/(2R#+w)$->", "board of the Alliance", "alliance.supporters_size", 1),
        ("h_Ew->5/h_EXE3", "Weald has no hirelings", "5.pieces.marquise.warrior", 1),
        ("5_9->", "No closed path joins 5 and 9.", "5.paths", [1, 2]),
    ],
)
def test_a_slip_is_a_warning_that_names_its_line_and_reading_goes_on(action, trouble, path, value):
    record = Record(log(f"C:{action}/++2"))
    assert {it.line for it in record.slips} == {11}
    assert trouble in record.slips[0].trouble
    assert (fact(record, path), fact(record, "marquise.score")) == (value, 2)


def test_slips_in_the_layout():
    header = "Map: Winter\nLandmarks: market->3\nClearings: F M R F M R F M R F"
    text = log("E:++", "what?", "E:++", header=header, who="CE")
    assert [*map(str, Record(text.replace("Deck: E&P", "")).slips)] == [
        "Line 1: No deck is named, so it is taken to be the standard one.",
        "Line 2: Weald leaves the landmark 'market' off this map.",
        "Line 3: No suit is given for 11 and 12, so Weald has guessed.",
        "Line 10: 'what?' is no line of a Rootlog that Weald knows.",
        "Line 11: It is the turn of the Marquise.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Rootlog: it has no 'Map:' line"),
        ('{"moves": []}', "not a Rootlog"),
        ("Map: Fall\nC: Ann\nE: Bob", "no setup or turn"),
        (log(header="Map: Gorge"), "Line 1: 'Gorge' is not a map that Rootlog has"),
        (log(header="Map: Gorge"), "Choose from Fall, Winter, Lake, Mountain or Autumn"),
        (log(deck="Squires"), "Line 2: 'Squires' is not a deck that Rootlog has"),
        (log(who="C"), "Root takes 2 to 6 factions. This record has 1."),
        (log(*["C:++"] * (MOST_TURNS + 1)), "limit of 1,000 turns"),
        (log(*["C:" + "++/" * 1000] * (MOST_ACTIONS // 1000)), "limit of 20,000 actions"),
        (log(*["C:30w->5+6/60#^"] * 400), "Line 344: It moves more than the limit of 40,000"),
    ],
    ids=lambda it: it[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        Record(text)


@pytest.mark.parametrize("name", ["C++ Ann", "Ann -> Bob", "#1/2", "Winner: me", ""])
def test_an_odd_name_is_not_taken_for_a_setup(name):
    record = Record(log("C:++").replace("Somebody", name))
    assert (set(record.names.values()), len(record.turns), record.slips) == ({name}, 1, [])


def test_the_players_need_not_be_named():
    record = Record(re.sub(r".: Somebody\n", "", log("C:++")))
    assert (len(record.names), len(record.turns), record.slips) == (4, 1, [])


def test_names_and_comments_hold_nothing_that_a_terminal_would_obey():
    text = log("C:\x1b[2J // [b]hi[/b]\x1b]0;x\x07\u202e").replace(
        "Somebody", "\x1b[31m" + "n" * 99
    )
    record = Record(text)
    assert record.turns[0].comment == "[b]hi[/b]?]0;x??"
    assert record.names["eyrie"] == "?[31m" + "n" * 35
    assert "\x1b" not in str(record.slips[0]) + record.turns[0].steps[0].text
