"""Loads an exported network back into a trainable one, so that training can go on from the shipped weights."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

# Normalisation makes the size of a layer's weights free. At this size the optimiser's steps are gentle.
_WEIGHT_SIZE = 0.2
_NEW_OUTPUT_BIAS = -3.0

Layer = tuple[Tensor, Tensor]  # weights and biases


def _exported_layers(path: Path) -> list[Layer]:
    """In the order in which they run, each with its normalisation folded in."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.from_numpy(np.array(numpy_helper.to_array(each))) for each in graph.initializer}
    layers: list[Layer] = []
    for node in graph.node:
        values = [stored[name] for name in node.input if name in stored]
        if node.op_type in ("Conv", "Gemm"):
            layers.append((values[0], values[1]))
        elif node.op_type == "MatMul":
            layers.append((values[0].T, torch.zeros(values[0].shape[1])))
        elif node.op_type == "BatchNormalization":
            (weights, biases), (gain, shift, mean, variance) = layers.pop(), values
            scale = gain / (variance + 1e-5).sqrt()
            layers.append((weights * scale[:, None], (biases - mean) * scale + shift))
    return layers


def _unfold(layer: nn.Conv2d | nn.Linear, norm: nn.BatchNorm1d | nn.BatchNorm2d, exported: Layer) -> None:
    """Sets both so that, on the next batch to pass, they give what the exported layer gives."""
    weights, biases = exported
    scale = _WEIGHT_SIZE / weights.flatten(1).square().mean(1).sqrt().clamp(min=1e-8)
    layer.weight.copy_(weights * scale.reshape(-1, *[1] * (weights.ndim - 1)))

    def measure(_: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        variance, mean = torch.var_mean(inputs[0].transpose(0, 1).flatten(1), 1)
        norm.load_state_dict(
            {"weight": (variance + norm.eps).sqrt() / scale, "bias": biases + mean / scale}
            | {"running_mean": mean, "running_var": variance, "num_batches_tracked": torch.tensor(0)}
        )
        hook.remove()

    hook = norm.register_forward_pre_hook(measure)


@torch.no_grad()
def load_exported(network: nn.Module, path: Path, examples: Tensor) -> None:
    """`examples` are typical inputs. Outputs that the exported network lacks start out as "no"."""
    *layers, head = (each for each in network.modules() if isinstance(each, nn.Conv2d | nn.Linear))
    norms = [each for each in network.modules() if isinstance(each, nn.BatchNorm1d | nn.BatchNorm2d)]
    *exported, (weights, biases) = _exported_layers(path)
    if [layer.weight.shape for layer in layers] != [each.shape for each, _ in exported]:
        raise ValueError(f"{path} has other layers than the network that is being trained")
    for layer, norm, each in zip(layers, norms, exported, strict=True):
        _unfold(layer, norm, each)
    assert head.bias is not None
    head.weight.zero_()[: len(weights)] = weights
    head.bias.fill_(_NEW_OUTPUT_BIAS)[: len(biases)] = biases
    network.eval()(examples)
    network.train()
