"""The training loop, and the export to ONNX."""

import time
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from vision.arrays import Floats
from vision.synth.scene import Rng
from vision.tensors import Finder, Judge
from vision.training import finder_task, judge_task
from vision.training.networks import FinderNet, judge_net
from vision.training.samples import Sample

_REPORTS = 40


@dataclass(frozen=True)
class Task:
    file: str
    network: Callable[[], nn.Module]
    batch: Callable[[Rng, Sequence[Sample]], tuple[Floats, Floats]]
    losses: Callable[[Tensor, Tensor], dict[str, Tensor]]
    free_axes: tuple[int, ...]


FINDER = Task(Finder.FILE, FinderNet, finder_task.batch, finder_task.losses, (2, 3))
JUDGE = Task(Judge.FILE, judge_net, judge_task.batch, judge_task.losses, (0,))


class _Trainer:
    """Muon for the inner layers, which learns in far fewer steps than Adam; Adam for the rest."""

    def __init__(self, network: nn.Module, steps: int) -> None:
        inner = [weight for weight in network.parameters() if weight.ndim > 1][1:-1]
        rest = [weight for weight in network.parameters() if all(weight is not other for other in inner)]
        # Muon takes matrices only, so it gets a flat view of each kernel that shares its memory.
        self._kernels = [(weight, nn.Parameter(self._flat(weight.data))) for weight in inner]
        matrices = [matrix for _, matrix in self._kernels]
        self._network = network
        self._optimisers = [
            torch.optim.Muon(matrices, lr=4e-3, weight_decay=0.03, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, lr=3e-3, weight_decay=0.0, fused=True),
        ]
        self._schedules = [
            torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 100, 1.0, 1.3 * (1 - step / steps)))
            for each in self._optimisers
        ]

    @staticmethod
    def _flat(weight: Tensor) -> Tensor:
        return weight.permute(0, 2, 3, 1).reshape(len(weight), -1) if weight.ndim == 4 else weight

    def step(self, loss: Tensor) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        for weight, matrix in self._kernels:
            assert weight.grad is not None
            matrix.grad = self._flat(weight.grad)
        for optimiser, schedule in zip(self._optimisers, self._schedules, strict=True):
            optimiser.step()
            schedule.step()


def _export(network: nn.Module, task: Task, example: Tensor, folder: Path) -> None:
    free = {axis: f"free{axis}" for axis in task.free_axes}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # the newer exporter's graphs are beyond OpenCV 4.6
        torch.onnx.export(
            network.eval(),
            (example[:1].contiguous(),),
            folder / task.file,
            input_names=["pixels"],
            output_names=["answer"],
            dynamic_axes={"pixels": free, "answer": {axis: f"out{axis}" for axis in free}},
            opset_version=11,
            dynamo=False,
        )


def fit(task: Task, samples: Sequence[Sample], steps: int, seed: int, folder: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network = task.network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    trainer = _Trainer(network, steps)
    half_precision = torch.cpu._is_avx512_bf16_supported()
    started, totals, period = time.monotonic(), Counter[str](), max(steps // _REPORTS, 1)
    for step in range(1, steps + 1):
        inputs, targets = (torch.from_numpy(array) for array in task.batch(rng, samples))
        with torch.autocast("cpu", enabled=half_precision):
            output = network(inputs)
        losses = task.losses(output.float(), targets)
        trainer.step(torch.stack(list(losses.values())).sum())
        totals.update({name: loss.item() / period for name, loss in losses.items()})
        if step % period == 0:
            report = " ".join(f"{name} {value:.3f}" for name, value in totals.items())
            print(f"{task.file} {step}/{steps} {time.monotonic() - started:.0f} s: {report}", flush=True)
            totals.clear()
    _export(network, task, inputs, folder)
