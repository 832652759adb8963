"""The network in PyTorch, for training."""

import torch
from torch import nn
from torch.nn import functional

from engine.root.bots.batch import Batch
from engine.root.bots.network import LAYERS, WIDTH, Network

MOST_FEATURES = 20_000


class TorchNetwork(nn.Module, Network):
    def __init__(self):
        super().__init__()
        self.table = nn.Parameter(torch.zeros(MOST_FEATURES + 1, WIDTH))
        self.linears = nn.ModuleList(nn.Linear(*shape) for shape in LAYERS.values())
        self.named = dict(zip(LAYERS, self.linears, strict=True))
        with torch.no_grad():
            self.table.normal_(0, 0.08)
            for name in ("move.taste", "prospect", "odds"):
                self.named[name].weight *= 0.3
            # So that one which the published weights lack changes no move until it has learnt.
            for name in (it for it in LAYERS if it.endswith(".conclude")):
                self.named[name].weight.zero_()
                self.named[name].bias.zero_()

    def bags(self, batch):
        return functional.embedding_bag(batch.rows, self.table, batch.starts, mode="sum")

    def layer(self, name, inputs):
        return self.named[name](inputs)

    def take(self, rows, numbers):
        return rows.index_select(0, numbers.flatten()).unflatten(0, numbers.shape)

    def relu(self, values):
        return values.relu()

    def forward(self, batch):
        return self.output(batch)


def as_tensors(batch):
    tensors = map(torch.from_numpy, batch)
    return Batch(*(it.float() if it.dtype is torch.bool else it for it in tensors))


def log_softmax(ratings, owners, count):
    """Over each observation's own moves."""
    tops = ratings.new_zeros(count).scatter_reduce(
        0, owners, ratings.detach(), "amax", include_self=False
    )
    shifted = ratings - tops[owners]
    totals = ratings.new_zeros(count).index_add(0, owners, shifted.exp())
    return shifted - totals.clamp(min=1e-9).log().index_select(0, owners)
