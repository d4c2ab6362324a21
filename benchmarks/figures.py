"""How the benchmarks write a rate."""

from gm.simulation import wilson


def share(hits, total):
    """With its 95% interval."""
    low, high = wilson(hits, total)
    return f"{hits / total:.1%} ({low:.1%} to {high:.1%}, n={total})"


def share_of(results):
    return share(sum(results), len(results))
