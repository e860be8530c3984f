"""examples TAKES FILMS | train.py WEIGHTS STEPS: trains the network on the examples that it is fed."""

import json
import sys
import time
from pathlib import Path

import torch
from network import Network, pack
from torch import Tensor

BATCH = 16
MATRIX_RATE = 0.012
OTHER_RATE = 0.002
DECAY = 0.01
CHANGE_WEIGHT = 1.0  # of the error in a quantity's change from frame to frame, which is what shows as shake
SIGMA_WEIGHT = 0.01
CHOICE_WEIGHT = 0.25


class Loss:
    """An output is, for each quantity, its value and the logarithm of its sigma; then the logits of the choices."""

    def __init__(self, sizes: list[int], outputs: int) -> None:
        ends = torch.tensor(sizes).add(1).cumsum(0)
        self.sigmas = ends - 1
        self.first_choice = int(ends[-1])
        self.members = torch.zeros(outputs, len(sizes))
        for quantity, (size, end) in enumerate(zip(sizes, self.sigmas, strict=True)):
            self.members[end - size : end, quantity] = 1
        self.is_direction = torch.tensor(sizes) == 3

    def lengths(self, vectors: Tensor) -> Tensor:
        return (vectors.square() @ self.members + 1e-6).sqrt()

    def __call__(self, output: Tensor, answer: Tensor) -> tuple[Tensor, Tensor]:
        scales = torch.where(self.is_direction, 1 / self.lengths(output), 1)
        miss = output * (scales @ self.members.T) - answer
        errors, weights = self.lengths(miss), answer[0, 0, self.sigmas]
        changes = self.lengths(miss.diff(dim=1)).mean((0, 1))
        log_sigmas = output[..., self.sigmas] - 2
        # The likelihood of an exponential distribution, whose best sigma is the mean error.
        surprise = (errors.detach() * (-log_sigmas).exp().clamp(max=500) + log_sigmas).mean((0, 1)).sum()
        choices = torch.nn.functional.binary_cross_entropy_with_logits(
            output[..., self.first_choice :], answer[..., self.first_choice :], reduction="none"
        ).mean((0, 1))
        errors = errors.mean((0, 1))
        loss = weights @ (errors + CHANGE_WEIGHT * changes) + SIGMA_WEIGHT * surprise + CHOICE_WEIGHT * choices.sum()
        return loss, torch.cat([errors, choices]).detach()


def orthogonalised(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps toward the nearest orthogonal matrices, as the Muon optimiser takes them."""
    x = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)).bfloat16()
    for _ in range(5):
        gram = x @ x.mT
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x


@torch.no_grad()
def muon_step(matrices: list[Tensor], momentum: Tensor, rate: float) -> None:
    gradients = torch.stack([matrix.grad for matrix in matrices])
    momentum.lerp_(gradients, 0.05)
    ahead = gradients.lerp(momentum, 0.95)
    rows, columns = matrices[0].shape
    steps = orthogonalised(ahead.mT).mT * (rows / columns) ** 0.5 if rows > columns else orthogonalised(ahead)
    for matrix, step in zip(matrices, steps, strict=True):
        matrix.mul_(1 - rate * DECAY).sub_(step, alpha=rate)


def main(weights: Path, steps: int) -> None:
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)  # a batch is too small to share
    shape = json.loads(sys.stdin.buffer.readline())
    frames, features, outputs = shape["frames"], shape["features"], shape["outputs"]
    network, loss_of = Network(features, outputs), Loss(shape["sizes"], outputs)
    stacks = [[getattr(block, name).weight for block in network.blocks] for name in ("expand", "reduce")]
    momenta = [torch.zeros(len(stack), *stack[0].shape) for stack in stacks]
    in_stacks = {id(matrix) for stack in stacks for matrix in stack}
    adam = torch.optim.Adam([p for p in network.parameters() if id(p) not in in_stacks], betas=(0.9, 0.98), fused=True)
    began, errors = time.time(), []
    for step in range(1, steps + 1):
        pace = min(step / 50, 1, 1.4 * (1 - step / steps) + 0.01)
        data = bytearray(sys.stdin.buffer.read(4 * BATCH * frames * (features + outputs)))
        seen, answer = (
            torch.frombuffer(data, dtype=torch.float32).view(BATCH, -1).split([frames * features, frames * outputs], 1)
        )
        loss, error = loss_of(network(seen.reshape(BATCH, frames, -1)), answer.reshape(BATCH, frames, -1))
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 10, error_if_nonfinite=True)
        adam.param_groups[0]["lr"] = OTHER_RATE * pace
        adam.step()
        for stack, momentum in zip(stacks, momenta, strict=True):
            muon_step(stack, momentum, MATRIX_RATE * pace)
        errors.append(error)
        if step % 100 == 0 or step == steps:
            print(
                f"{step} {time.time() - began:.0f} s:", *(f"{e:.3f}" for e in torch.stack(errors).mean(0)), flush=True
            )
            errors.clear()
            weights.write_bytes(pack(network))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
