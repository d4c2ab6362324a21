"""What a server counts, for Prometheus. Until it is switched on, nothing is imported or kept."""

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from prometheus_client import Counter, Histogram

Count = Literal["moves", "model_faults", "model_tokens"]
Duration = Literal["move_seconds", "wait_seconds"]

_COUNTS: dict[Count, tuple[str, str]] = {
    "moves": ("game", "Lines that changed a game"),
    "model_faults": ("fault", "Tasks that the model failed, after its retries"),
    "model_tokens": ("direction", "Tokens that the model's service reported"),
}
_DURATIONS: dict[Duration, tuple[str, str]] = {
    "move_seconds": ("game", "From a line to its stored move, with the bots' answers"),
    "wait_seconds": ("game", "How long a game waited for a deck, a rival or other content"),
}
_BUCKETS = 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120

_counters: "dict[Count, Counter]" = {}
_histograms: "dict[Duration, Histogram]" = {}


def switch_on() -> None:
    from prometheus_client import Counter, Histogram

    if not _counters:
        for name, (label, help) in _COUNTS.items():
            _counters[name] = Counter(f"gamemaster_{name}", help, [label])
        for timed, (label, help) in _DURATIONS.items():
            _histograms[timed] = Histogram(f"gamemaster_{timed}", help, [label], buckets=_BUCKETS)


def count(name: Count, label: str, amount: int = 1) -> None:
    if counter := _counters.get(name):
        counter.labels(label).inc(amount)


def observe(name: Duration, label: str, seconds: float) -> None:
    if histogram := _histograms.get(name):
        histogram.labels(label).observe(seconds)
