"""Random moves, undos, redos and edits, then a save and a load, against a model made of paths."""

from collections import Counter
from random import Random

import pytest

from engine.chance import Chance
from engine.game import CHANCE, Refusal
from engine.history import LONGEST_NAME, LONGEST_NOTE
from engine.log import Copied, Deleted, Named, Noted, Promoted, Supposed, Undeleted
from engine.registry import GAMES
from engine.session.table import Table
from saves.format import decode, encode
from tests.engine.bluff import Bid, Call, Draw, bluff_table
from tui.registry import PRESENTERS


class Model:
    """A position is the tuple of events that leads to it, and every state is replayed afresh."""

    def __init__(self, setup):
        self.game, self.options, self.chance = setup.game, setup.options, Chance(setup.seed)
        self.here, self.after = (), {(): []}
        self.onward, self.notes, self.supposed, self.bin = {}, {}, set(), []
        self.settle()

    def state(self, path):
        state = self.game.start(self.options)
        for event in path:
            self.game.apply(state, event)
        return state

    def actor(self, path):
        return self.game.actor(self.state(path))

    def is_stop(self, path):
        return self.actor(path) not in (CHANCE, None)

    def go(self, path):
        self.here = path
        self.onward |= {path[:n]: path[n] for n in range(len(path))}

    def add(self, event):
        if event not in self.after[self.here]:
            self.after[self.here].append(event)
            self.after[(*self.here, event)] = []
        self.go((*self.here, event))

    def settle(self):
        while self.actor(self.here) == CHANCE:
            self.add(self.game.roll(self.state(self.here), self.chance))

    def stop_before(self, path):
        earlier = (path[:n] for n in reversed(range(len(path))))
        return next(filter(self.is_stop, earlier), None)

    def redo(self):
        path = (*self.here, self.onward[self.here])
        while path in self.onward and not self.is_stop(path):
            path = (*path, self.onward[path])
        self.go(path)

    def promote(self, path):
        for n, event in enumerate(path):
            self.after[path[:n]].sort(key=lambda it, event=event: it != event)

    def delete(self, path):
        parent, event = path[:-1], path[-1]
        gone = [it for it in self.after if it[: len(path)] == path]
        tables = (self.after, self.onward, self.notes)
        kept = [{it: table.pop(it) for it in gone if it in table} for table in tables]
        self.bin.append((path, self.after[parent].index(event), kept, self.supposed & set(gone)))
        self.supposed -= set(gone)
        self.after[parent].remove(event)
        if self.onward.get(parent) == event:
            del self.onward[parent]
            self.onward |= {parent: self.after[parent][0]} if self.after[parent] else {}

    def undelete(self):
        path, place, kept, supposed = self.bin.pop()
        for table, part in zip((self.after, self.onward, self.notes), kept, strict=True):
            table |= part
        self.supposed |= supposed
        self.after[path[:-1]].insert(place, path[-1])
        self.onward.setdefault(path[:-1], path[-1])


def path_of(node):
    return tuple(it.event for it in node.lineage())[-2::-1] if node.parent else ()


def living(table):
    return {path_of(node): node for node in table.history.nodes[0].subtree()}


def assert_agree(table, model):
    history, nodes = table.history, living(table)
    assert path_of(history.cursor) == model.here
    assert history.state == model.state(model.here)
    assert {path: [it.event for it in node.children] for path, node in nodes.items()} == model.after
    assert {path: node.onward.event for path, node in nodes.items() if node.onward} == model.onward
    assert {path: node.note for path, node in nodes.items() if node.note} == model.notes
    assert {node for node in history.nodes if not node.deleted} == set(nodes.values())
    ends = [node for node in nodes.values() if not node.children]
    assert history.lines == len(ends) == len({node.line for node in ends})
    for path, node in nodes.items():
        is_main = all(model.after[path[:n]][0] == event for n, event in enumerate(path))
        assert (node.line == 0) == is_main
        assert not node.children or node.branch is node.children[0].branch
        assert node.what_if == any(path[: len(it)] == it for it in model.supposed)


def random_step(table, model, random):
    """Does one thing to both, and returns its name if it could be done."""
    nodes = living(table)
    path = random.choice(list(nodes))
    node, text = nodes[path], random.choice(["keeps red", 'é "木"', ""])
    step = random.choice(["move"] * 8 + STEPS)
    match step:
        case "move" if table.to_act:
            table.play(table.to_act, move := random.choice(table.legal(table.to_act)))
            model.add(move)
        case "undo" if stop := model.stop_before(model.here):
            table.undo()
            model.go(stop)
        case "redo" if model.here in model.onward:
            table.redo()
            model.redo()
        case "jump":
            table.jump(node)
            model.go(path)
        case "promote":
            names = {it: it.branch.name for it in nodes.values() if not it.children}
            table.edit(Promoted(node.number))
            model.promote(path)
            assert names == {it: it.branch.name for it in names}
        case "name":
            table.edit(Named(node.number, text))
            assert {it.branch.name for it in node.continuation()} == {text}
        case "note":
            table.edit(Noted(node.number, text))
            model.notes = {it: note for it, note in (model.notes | {path: text}).items() if note}
        case "delete" if (stop := model.stop_before(path)) and opens_an_action(nodes[stop]):
            table.edit(Deleted(node.number))
            if model.here[: len(path)] == path:
                model.go(stop)
            model.delete(path)
        case "undelete" if model.bin:
            gone, last = model.bin[-1][0], table.history.last_deleted
            if gone in model.after:
                assert last is None or path_of(last) != gone
                return None
            table.edit(Undeleted(last.number))
            model.undelete()
        case "suppose" if rolls := [it for it in nodes if nodes[it].actor == CHANCE]:
            path = random.choice(rolls)
            state = model.state(path)
            outcome = model.game.roll(state, Chance(random.randrange(9)))
            table.suppose(nodes[path], outcome)
            if outcome not in (*model.after[path], model.game.roll(state, model.chance)):
                model.supposed.add((*path, outcome))
            model.go(path)
            model.add(outcome)
        case _:
            return None
    model.settle()
    return step


def opens_an_action(node):
    return not (node.mid_action or node.obvious)


STEPS = ["move", "undo", "redo", "jump", "promote", "name", "note", "delete", "undelete", "suppose"]


@pytest.mark.parametrize("game", GAMES)
def test_random_play_and_edits_then_a_save_and_a_load_agree_with_the_model(game):
    done, presenter = Counter(), PRESENTERS[game]
    for seed in range(6):
        table = Table(
            presenter.setup({}, dict.fromkeys(presenter.builder.usual_seats, "human"), seed)
        )
        table.advance()
        model, random = Model(table.setup), Random(seed)
        for _ in range(4):
            for _ in range(30):
                done[random_step(table, model, random)] += 1
                assert path_of(table.history.cursor) == model.here
            assert_agree(table, model)
            lines = [(node.line, node.branch.name) for node in table.history.nodes]
            table = decode(encode(table)).table
            assert_agree(table, model)
            assert [(node.line, node.branch.name) for node in table.history.nodes] == lines
    assert done.keys() >= set(STEPS)


def one_round():
    table = bluff_table()
    for move in (Bid(2), Call()):
        table.play(table.to_act, move)
    return table


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Named(2, "x" * (LONGEST_NAME + 1)), "A name is one line"),
        (Noted(2, "x" * (LONGEST_NOTE + 1)), "A note is one line"),
        (Noted(2, "two\nlines"), "A note is one line"),
        (Noted(99, "lost"), "do not reach"),
        (Deleted(0), "cannot be deleted"),
        (Deleted(2), "cannot be deleted"),
        (Undeleted(2), "not a deletion"),
        (Supposed(5, 1, Bid(1)), "Only a roll or a draw"),
    ],
)
def test_an_entry_that_does_not_fit_is_refused_and_not_logged(entry, reason):
    table = one_round()
    log, cursor = list(table.log), table.history.cursor
    with pytest.raises(Refusal, match=reason):
        table.restore(entry)
    assert (table.log, table.history.cursor) == (log, cursor)


def test_a_deleted_position_cannot_be_returned_to_and_the_only_deal_cannot_go():
    table = one_round()
    table.edit(Deleted(2))
    with pytest.raises(Refusal, match="has been deleted"):
        table.jump(table.history.nodes[3])
    with pytest.raises(Refusal, match="no game"):
        table.edit(Deleted(1))


def test_a_reroll_never_repeats_an_outcome_that_was_tried():
    table = one_round()
    start = table.history.nodes[0]
    for _ in range(40):
        table.suppose(start, table.reroll(start))
    assert [node.what_if for node in start.children] == [False] + [True] * 40


def test_a_copy_holds_only_the_way_to_its_position_and_says_that_it_is_one():
    table = one_round()
    start = table.history.nodes[0]
    table.suppose(start, card := Draw(start.children[0].event.card % 100 + 1))
    table.play(table.to_act, Bid(3))
    table.edit(Noted(table.history.cursor.number, "bold"))
    copy = table.copy_to(table.history.cursor)
    assert [node.event for node in copy.history.nodes[1:]] == [card, Bid(3)]
    assert (copy.history.cursor.note, copy.history.cursor.what_if) == ("bold", True)
    assert copy.log[-1] == Copied(2)
