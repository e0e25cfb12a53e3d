"""The Muon optimiser. Torch's own works in 16-bit floats, which most processors only emulate, and on matrices alone."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM, _DECAY = 0.95, 0.03
_ROUNDS, _A, _B, _C = 4, 3.4445, -4.775, 2.0315  # of the Newton-Schulz iteration


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-7)
    for _ in range(_ROUNDS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=_B, alpha=_C), matrix, beta=_A)
    return matrix


class Muon:
    def __init__(self, weights: Iterable[Tensor]) -> None:
        self._weights = list(weights)
        self.velocities = [torch.zeros_like(weight) for weight in self._weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Steps are about as large as Adam's at the same rate."""
        for weight, velocity in zip(self._weights, self.velocities, strict=True):
            assert weight.grad is not None
            velocity.lerp_(weight.grad, 1 - _MOMENTUM)
            direction = _orthogonal(weight.grad.lerp(velocity, _MOMENTUM).flatten(1))
            weight.mul_(1 - rate * _DECAY)
            weight.sub_(direction.reshape(weight.shape), alpha=rate * 0.2 * max(direction.shape) ** 0.5)
