"""The network in training: its checkpoints, and one step of PPO."""

from collections import defaultdict
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from engine.root.bots import trained
from engine.root.bots.network import LAYERS
from engine.root.bots.trained import UNIT, WEIGHT_UNIT
from tests.tuning.torch_network import MOST_FEATURES, TorchNetwork, as_tensors, log_softmax

CLIP = 0.2
MOST_RATIO = 3
"""A detour's tiny chance may grow a thousandfold by accident. Unless that is capped, undoing it
takes up a whole step of learning."""
CURIOSITY = 0.015
"""How hard a novice is pushed to try every move."""
HIDDEN_UNITS = [
    [it for it in LAYERS if it.startswith("summary.")],
    *([it] for it in ("think", "again.think", "move.think", "prospect.think")),
]
"""The layers whose units tend to die. Those in one list are summed."""
DEAD, FAINT = 0.001, 0.02
"""The share of positions below which a unit counts as dead, and its output when revived."""
WEIGHTS = Path(trained.__file__).with_name("weights.npz")


def _whole(tensor, unit):
    numbers = (tensor.detach().numpy() * unit).round()
    assert abs(numbers).max() < 2**15, "a weight is too large for its unit"
    return numbers.astype(np.int16)


class Learner:
    def __init__(self):
        torch.manual_seed(0)
        self.network = TorchNetwork()
        self.optimiser = torch.optim.Adam(self.network.parameters(), betas=(0.9, 0.99), fused=True)
        self.features, self.games = (), 0

    def save(self, path):
        parts = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save(
            parts | {"features": self.features, "games": self.games}, path.with_suffix(".new")
        )
        path.with_suffix(".new").replace(path)

    def load(self, path):
        saved = torch.load(path)
        self.network.load_state_dict(saved["network"])
        self.optimiser.load_state_dict(saved["optimiser"])
        self.features, self.games = saved["features"], saved["games"]

    def load_published(self):
        arrays = np.load(WEIGHTS)
        self.features = tuple(arrays["features"].tobytes().decode().split())
        with torch.no_grad():
            self.network.table[: len(arrays["table"])] = torch.tensor(arrays["table"] / UNIT)
            for name in self.network.named.keys() & arrays.keys():
                layer = self.network.named[name]
                layer.weight[:] = torch.tensor(arrays[name].T / WEIGHT_UNIT)
                layer.bias[:] = torch.tensor(arrays[f"{name}.bias"] / UNIT)

    @torch.no_grad()
    def blend_with(self, earlier):
        """Halfway between a network and its further training, each one's quirks cancel out."""
        earlier.network.table[1 + len(earlier.features) :] = 0
        for own, other in zip(self.network.parameters(), earlier.network.parameters(), strict=True):
            own.lerp_(other, 0.5)

    def published(self):
        """As play reads them, in whole numbers."""
        arrays = {
            "features": np.frombuffer(" ".join(self.features).encode(), np.uint8),
            "table": _whole(self.network.table[: 1 + len(self.features)], UNIT),
        }
        for name, layer in self.network.named.items():
            arrays[name] = _whole(layer.weight.T, WEIGHT_UNIT)
            arrays[f"{name}.bias"] = _whole(layer.bias, UNIT)
        return arrays

    def weights(self):
        return {name: it.numpy().copy() for name, it in self.network.state_dict().items()}

    def meet(self, unknown):
        """New features take the next rows. Late ones start at nothing, so as to change no move."""
        new = sorted(unknown - {*self.features})[: MOST_FEATURES - len(self.features)]
        if self.features:
            first = len(self.features) + 1
            self.network.table.data[first : first + len(new)] *= 0.1
        self.features += tuple(new)

    @torch.no_grad()
    def revive(self, lessons):
        """A unit that never fires can never learn. It starts afresh, too faint to change a move."""
        named, inputs = self.network.named, defaultdict(list)
        hooks = [
            named[name].register_forward_hook(lambda layer, given, _: inputs[layer].extend(given))
            for name in chain(*HIDDEN_UNITS)
        ]
        for lesson in lessons:
            self.network(as_tensors(lesson.batch))
        for hook in hooks:
            hook.remove()
        for names in HIDDEN_UNITS:
            layers = {named[it]: torch.cat(inputs[named[it]]) for it in names}
            is_dead = (sum(it(given) for it, given in layers.items()) > 0).float().mean(0) < DEAD
            for layer, given in layers.items():
                fresh = torch.randn_like(layer.weight[is_dead]) * FAINT / given.var(0).sum().sqrt()
                layer.weight[is_dead], layer.bias[is_dead] = fresh, -fresh @ given.mean(0)

    def study(self, lesson, rate, entropy):
        batch = as_tensors(lesson.batch)
        choices, before, advantages, prospects, wins, reminders = map(torch.from_numpy, lesson[1:])
        output, count = self.network(batch), len(choices)
        log_chances = log_softmax(output.ratings, batch.owners, count)
        chosen, is_own = log_chances[choices], choices >= 0
        advantages = (advantages - advantages[is_own].mean()) / (advantages[is_own].std() + 1e-6)
        ratios = ((chosen - before) * is_own).exp().clamp(max=MOST_RATIO)
        gains = torch.minimum(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
        odds = output.odds.masked_fill(batch.is_seated == 0, -30).log_softmax(1)
        losses = {
            "policy": -(gains * is_own).mean(),
            "entropy": -(log_chances.exp() * log_chances).sum() / count,
            # Unlike entropy, this still pulls at a move that is almost never tried.
            "neglect": -(reminders * log_chances).sum() / count,
            "prospect": (output.prospects - prospects).square().mean(),
            "odds": -(odds * wins).sum() / count,
        }
        weights = {"entropy": -entropy, "neglect": CURIOSITY, "prospect": 2.0, "odds": 0.1}
        self.optimiser.zero_grad()
        sum(weights.get(name, 1.0) * loss for name, loss in losses.items()).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.step()
        clipped = ((ratios - 1).abs() > CLIP).float().mean()
        return {name: loss.item() for name, loss in losses.items()} | {"clipped": clipped.item()}
