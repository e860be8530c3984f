"""The network, as core/capture/network/network.cpp runs it, and its file of weights."""

import struct

import torch
from torch import Tensor, nn

WIDTH = 128
HIDDEN = 224
DILATIONS = (1, 1, 2, 4, 8, 16, 1, 2, 4, 1)


def normalised(x: Tensor) -> Tensor:
    return x * torch.rsqrt(x.square().mean(-1, keepdim=True) + 1e-6)


class Block(nn.Module):
    """Mixes each channel with itself some frames before and after, then the channels with each other."""

    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.taps = nn.Parameter(0.6 * torch.randn(3, WIDTH))
        self.expand = nn.Linear(WIDTH, 2 * HIDDEN)
        self.reduce = nn.Linear(HIDDEN, WIDTH)
        nn.init.zeros_(self.reduce.weight)

    def forward(self, x: Tensor) -> Tensor:
        y, reach = normalised(x), self.dilation
        padded = nn.functional.pad(y, (0, 0, reach, reach))
        y = self.taps[0] * padded[:, : -2 * reach] + self.taps[1] * y + self.taps[2] * padded[:, 2 * reach :]
        with torch.autocast("cpu", torch.bfloat16):
            gate, value = self.expand(y).chunk(2, -1)
            return x + self.reduce(gate.relu() * value)


class Network(nn.Module):
    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        self.stem = nn.Linear(features, WIDTH)
        self.blocks = nn.Sequential(*map(Block, DILATIONS))
        # The head also sees the features, so that what needs no thought takes no room in the blocks.
        self.head = nn.Linear(WIDTH + features, outputs)
        nn.init.normal_(self.head.weight, std=0.01)

    def forward(self, features: Tensor) -> Tensor:
        return self.head(torch.cat([self.blocks(self.stem(features)), features], -1))


def pack_layer(layer: nn.Linear) -> bytes:
    """Rows and columns; each row's scale and bias; the weights in a byte each, row by row."""
    weight = layer.weight.detach()
    scale = weight.abs().amax(1).clamp(min=1e-9) / 127
    arrays = scale, layer.bias.detach(), (weight / scale[:, None]).round().to(torch.int8)
    return struct.pack("<II", *weight.shape) + b"".join(array.numpy().tobytes() for array in arrays)


def pack(network: Network) -> bytes:
    blocks = (
        struct.pack("<I", block.dilation)
        + block.taps.detach().numpy().tobytes()
        + pack_layer(block.expand)
        + pack_layer(block.reduce)
        for block in network.blocks
    )
    return pack_layer(network.stem) + pack_layer(network.head) + b"".join(blocks)
