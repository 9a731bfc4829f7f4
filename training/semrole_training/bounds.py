"""Bounding the layers' inputs, which a parser folder maps to bytes."""

import torch
from torch import Tensor

from .batches import Batch
from .encoder import Linear
from .loss import loss
from .scorer import Scorer


@torch.no_grad()
def fix_bounds(scorer: Scorer, batches: list[Batch]) -> None:
    """Bound each unbounded input where all but 1 in 20,000 values lie. The rest of the run adapts to the bounds."""
    unbounded = [module for module in scorer.network.modules() if isinstance(module, Linear) and not module.bounds]
    seen: dict[Linear, list[Tensor]] = {module: [] for module in unbounded}

    def observe(layer: Linear, inputs: tuple[Tensor]) -> None:
        if (values := inputs[0].flatten().float()).numel():
            tail = values.numel() // 20_000 + 1
            seen[layer].append(torch.stack([(-values).topk(tail).values[-1], values.topk(tail).values[-1]]))

    hooks = [layer.register_forward_pre_hook(observe) for layer in seen]
    for batch in batches:
        loss(scorer, batch)
    for hook, (layer, extremes) in zip(hooks, seen.items(), strict=True):
        hook.remove()
        below, above = torch.stack(extremes).mean(0).tolist() if extremes else (1.0, 1.0)
        layer.bounds = (-max(below, 0.0), max(above, 1e-3))
