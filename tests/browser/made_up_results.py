"""A results file of one problem, whose every figure follows from a formula."""

from dataclasses import dataclass
from typing import Any, Callable

SIZES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]


@dataclass
class Approach:
    name: str
    rung: str
    claim: str
    time: Callable[[int], float]
    heap_per_item: int
    reach: int = SIZES[-1]


# From n = 50 up, "table" is the fastest, "rolling" the leanest, and "memo" loses to both.
APPROACHES = [
    Approach("naive", "naive", "2^n", lambda n: 50 * 2.0**n, 0, reach=20),
    Approach("memo", "memoized", "n", lambda n: 40 * n, 128),
    Approach("table", "bottom-up", "n", lambda n: 10 * n, 64),
    Approach("rolling", "tuned", "n", lambda n: 11 * n, 0),
]


def made_up_results(suffix: str = "") -> dict[str, Any]:
    """`suffix` ends every name and text. The second shape takes twice the time of the first."""
    problem = "game" + suffix
    shapes = ["random" + suffix, "sorted" + suffix]
    cases = []
    stops = []
    for slowdown, shape in enumerate(shapes, start=1):
        for approach in APPROACHES:
            series = f"{problem}/{approach.name}{suffix}/{shape}"
            for size in SIZES:
                if size > approach.reach:
                    stops.append({"name": f"{series}/{size}", "reason": "time"})
                    break
                time = slowdown * approach.time(size)
                cases.append(_case(series, size, time, approach.heap_per_item * size))
    return {
        "context": {"ladder_format": 1, "run_id": "", "date": "", "seed": 1, "load_avg": []},
        "problems": [
            {
                "name": problem,
                "summary": "Who wins?" + suffix,
                "size_means": "stones" + suffix,
                "example": "",
                "usual_limit": 100,
                "max_size": SIZES[-1],
                "shapes": shapes,
                "shape_summaries": {shape: "stones" + suffix for shape in shapes},
                "approaches": [_listing(approach, suffix) for approach in APPROACHES],
            }
        ],
        "benchmarks": cases,
        "stopped": stops,
    }


def _case(series: str, size: int, time: float, heap: int) -> dict[str, Any]:
    return {
        "name": f"{series}/{size}",
        "samples": [0.98 * time, time, 1.02 * time],
        "cpu_time": time,
        "iterations": 1,
        "items": size,
        "heap_bytes": heap,
        "stack_bytes": 48,
        "allocations": 0,
        "work": 3 * size,
        "input_hash": "",
        "answer_hash": "",
        "checked_against": "naive",
    }


def _listing(approach: Approach, suffix: str) -> dict[str, Any]:
    return {
        "name": approach.name + suffix,
        "rung": approach.rung,
        "time": approach.claim,
        "heap": "n",
        "stack": "1",
        "by_shape": {},
        "source": f"// The idea of {approach.name}.{suffix}\n\nint shared;\nint {approach.name};\n",
    }
