"""What the import contracts cannot say: no circles, no Textual for scripts, no private names."""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import textual

from engine.registry import GAMES
from tests.terminal import PROJECT
from tui.registry import IN_THE_MENU

SCRIPT = """
import sys, tui.api
from tui.cli.commands import main
tui.api.Match.new("root").position()
for command in sys.argv[1:]:
    assert main(command.split()) == 0, command
sys.exit(" ".join(name for name in sys.modules if name.startswith("textual")) or None)
"""
PRIVATE = re.compile(r"_(?!_)\w+")


def circles_in(imports):
    """Each circle is broken once found, so that the others show too."""
    circles = []
    while True:
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            circles.append(circle := error.args[1][::-1])
            imports[circle[0]].remove(circle[1])
        else:
            return circles


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph(
        "engine", "saves", "tui", exclude_type_checking_imports=True, cache_dir=None
    )
    imports = {it: graph.find_modules_directly_imported_by(it) for it in graph.modules}
    circles = circles_in(imports)
    assert not circles, "\n".join(map(" -> ".join, circles))


def test_a_circle_is_found():
    assert len(circles_in({"a": {"b"}, "b": {"c"}, "c": {"a"}, "d": {"a"}})) == 1


def test_the_api_and_the_commands_that_draw_nothing_load_no_textual(tmp_path):
    commands = ["--help", "--version", "play --help", "simulate maiden --games 1"]
    for game in ("sorrow", "maiden", "root"):
        commands += [f"new {game} {game}", f"show {game} --json"]
        commands += [f"{command} {game}" for command in ("show", "verify", "export")]
    commands += ["move maiden dusk", "export root --format rootlog"]
    script = f"import sys; sys.path.insert(0, {str(PROJECT)!r})\n{SCRIPT}"
    ran = subprocess.run(
        [sys.executable, "-c", script, *commands], cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (ran.returncode, ran.stderr) == (0, b"")


@cache
def private_names_of(kind):
    """Those of a class of Textual's, with what its methods set on an instance."""
    source = inspect.getsource(sys.modules[kind.__module__])
    body = re.search(rf"^class {kind.__name__}\b.*?(?=^class |\Z)", source, re.M | re.S)
    assigned = re.findall(r"self\.(_\w+)(?::.*)? = ", body[0]) if body else []
    return set(filter(PRIVATE.fullmatch, [*vars(kind), *assigned]))


def private_uses(source, namespace):
    """Of Textual's modules, of what a class inherits from it, and of what it has anywhere else."""
    tree, uses = ast.parse(source), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths = (f"{getattr(node, 'module', '')}.{it.name}".strip(".") for it in node.names)
            uses |= {it for it in paths if re.match(r"textual\b.*\._", it)}
        elif isinstance(node, ast.ClassDef) and node.name in namespace:
            bases = (it for it in namespace[node.name].__mro__ if it.__module__[:8] == "textual.")
            names = {it.attr for it in ast.walk(node) if isinstance(it, ast.Attribute)}
            names |= {it.name for it in node.body if hasattr(it, "name")}
            for base in bases:
                uses |= {f"{node.name}.{name}" for name in names & private_names_of(base)}
        elif isinstance(node, ast.Attribute) and PRIVATE.fullmatch(node.attr):
            is_ours = re.search(rf"(self\.|def ){node.attr}\b", source)
            if not is_ours and ast.unparse(node) != "os._exit" and node.attr in textual_names():
                uses.add(ast.unparse(node))
    return uses


@cache
def textual_names():
    sources = (it.read_text("utf-8") for it in Path(textual.__file__).parent.rglob("*.py"))
    return {name for text in sources for name in re.findall(r"(?:self\.|def )(_\w+)", text)}


def test_only_the_ssh_driver_uses_private_names_of_textual():
    uses = {}
    for file in PROJECT.glob("tui/**/*.py"):
        module = ".".join(file.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")
        if module != "tui.ssh.driver":
            uses[module] = private_uses(file.read_text("utf-8"), vars(import_module(module)))
    assert {module: names for module, names in uses.items() if names} == {}


def test_private_names_are_found():
    source = """
from textual._loop import loop_last
from textual.widget import Widget
class Ours(Widget):
    def _render_content(self):
        self._own, self._parent = self.app.screen._compositor, None
"""
    exec(source, namespace := {"__name__": "ours"})
    assert private_uses(source, namespace) == {
        "textual._loop.loop_last",
        "Ours._render_content",
        "Ours._parent",
        "self.app.screen._compositor",
    }


def test_the_menu_names_each_game_by_its_title():
    titles = {name: title for name, (title, _) in IN_THE_MENU.items()}
    assert titles == {name: game.title for name, game in GAMES.items()}


def test_the_menu_is_drawn_before_any_game_is_imported():
    modules = "tui.cli.running, tui.terminal.local, tui.screens.menu"
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "textual" in loaded
    assert [it for it in loaded if it.partition(".")[2] in GAMES] == []


def test_a_game_of_root_loads_only_its_own_factions():
    program = """
import sys, tui.root.board, tui.root.presenter, engine.root.game as root
position = "[marquise]\\nkeep = 1\\n[alliance]"
root.Root().start(root.Options(("marquise", "alliance"), position=position))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    found = set(re.findall(r"root\.factions\.(\w+)", loaded))
    assert found == {"marquise", "alliance"}
