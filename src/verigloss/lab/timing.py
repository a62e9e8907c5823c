"""The timing protocol. A change to how a sample is taken needs a new PROTOCOL number."""

import random
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from verigloss.lab.gpu import Gpu
from verigloss.lab.monitor import Conditions

PROTOCOL = 2
FEWEST_SAMPLES, MOST_SAMPLES = 11, 101
CASE_BUDGET_MS = 200.0  # A slow case gets fewer samples, down to the fewest.
LONGEST_REST_MS = 4.0
# On reaching its power cap an H100 swings between fast and slow, about once a second, for several seconds.
HEAT_SECONDS, SUSTAIN_SECONDS, BATCH_MS = 6.0, 2.0, 50.0

# One thread that waits, so that the GPU is occupied but draws next to no power.
_WAIT_KERNEL = r"""
extern "C" __global__ void wait_for(long long nanoseconds) {
  long long start, now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
  do {
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  } while (now - start < nanoseconds);
}
"""


@dataclass(frozen=True)
class Case:
    """Something to time. `work` is the operations or bytes of one call, for a rate in `unit`.

    On a GPU each sample starts with a cold L2, unless `warm` has an untimed call go first.
    """

    call: Callable[[], object]
    work: float | None = None
    unit: str = "TFLOP/s"
    warm: bool = False


class Clock(Protocol):
    def watch(self) -> AbstractContextManager[Conditions]: ...

    def sample(self, case: Case) -> float:
        """Milliseconds for one call on its own."""

    def batch(self, case: Case, calls: int) -> float:
        """Milliseconds a call, for calls made back to back."""


class CpuClock:
    def watch(self) -> AbstractContextManager[Conditions]:
        return nullcontext(Conditions())

    def sample(self, case: Case) -> float:
        return self.batch(case, 1)

    def batch(self, case: Case, calls: int) -> float:
        start = time.perf_counter_ns()
        for _ in range(calls):
            case.call()
        return max(1, time.perf_counter_ns() - start) / 1e6 / calls


class GpuClock:
    def __init__(self, gpu: Gpu) -> None:
        import cupy

        self._cuda: Any = cupy.cuda
        self._gpu = gpu
        self._flush = cupy.empty(4 * gpu.l2_bytes, np.uint8)
        self._wait = cupy.RawKernel(_WAIT_KERNEL, "wait_for")
        self._start, self._stop = cupy.cuda.Event(), cupy.cuda.Event()
        self._queueing_ms: dict[Callable[[], object], float] = {}
        self._rest_ms = 0.0

    def watch(self) -> AbstractContextManager[Conditions]:
        return self._gpu.monitor.watch()

    def sample(self, case: Case) -> float:
        if case.warm:
            case.call()
        else:
            self._flush.data.memset_async(0, self._flush.nbytes)
        # The wait lets Python queue the whole call before the GPU reaches it, and rests the chip for as long
        # as it last worked, so that one kernel's power draw does not slow the next.
        wait_ms = 0.2 + max(self._rest_ms, 2 * min(self._queueing_ms.get(case.call, 0.0), 25.0))
        self._wait((1,), (1,), (np.int64(wait_ms * 1e6),))
        self._start.record()
        queueing = time.perf_counter()
        case.call()
        self._queueing_ms[case.call] = (time.perf_counter() - queueing) * 1e3
        elapsed = self._finish()
        self._rest_ms = min(elapsed, LONGEST_REST_MS)
        return elapsed

    def batch(self, case: Case, calls: int) -> float:
        case.call()
        self._start.record()
        for _ in range(calls):
            case.call()
        return self._finish() / calls

    def _finish(self) -> float:
        self._stop.record()
        self._stop.synchronize()
        return float(self._cuda.get_elapsed_time(self._start, self._stop))


def bursts(clock: Clock, cases: Mapping[str, Case], most: int = MOST_SAMPLES) -> dict[str, list[float]]:
    """One call a sample, with all the cases shuffled together so that drift favours none of them."""
    order = []
    for name, case in cases.items():
        clock.sample(case)  # The first call pays for loading and allocation.
        order += [name] * min(most, max(FEWEST_SAMPLES, int(CASE_BUDGET_MS / clock.sample(case))))
    random.Random(0).shuffle(order)
    samples: dict[str, list[float]] = {name: [] for name in cases}
    for name in order:
        samples[name].append(clock.sample(cases[name]))
    return samples


def sustained(clock: Clock, case: Case) -> list[float]:
    """Calls back to back, sampled only once the device has had time to settle at its power cap."""
    clock.sample(case)
    calls = max(1, min(1000, round(BATCH_MS / clock.sample(case))))
    start = time.perf_counter()
    while time.perf_counter() - start < HEAT_SECONDS:
        clock.batch(case, calls)
    samples: list[float] = []
    while len(samples) < FEWEST_SAMPLES or (
        len(samples) < MOST_SAMPLES and time.perf_counter() - start < HEAT_SECONDS + SUSTAIN_SECONDS
    ):
        samples.append(clock.batch(case, calls))
    return samples
