"""Prints the size of our covering arrays on the standard models, beside PICT's and the best known.

Exits 1 if an array is larger than PICT's or takes 2 s or more.
"""

import sys
import time

from agent_seer.arguments.constraints import Model
from agent_seer.arguments.covering import covering_array

# Levels with how many factors have them; strength; PICT's rows; the best published.
MODELS = [
    ({3: 4}, 2, 12, 9),
    ({3: 13}, 2, 19, 15),
    ({2: 100}, 2, 16, 10),
    ({4: 15, 3: 17, 2: 29}, 2, 38, 28),
    ({4: 1, 3: 39, 2: 35}, 2, 28, 20),
    ({3: 13}, 3, 74, 45),
]


def main() -> int:
    print("| model | strength | rows | PICT | best published | seconds |")
    print("|---|---|---|---|---|---|")
    missed = False
    for counts, strength, pict, best in MODELS:
        sizes = tuple(size for size, count in counts.items() for _ in range(count))
        start = time.perf_counter()
        rows = len(covering_array(Model(sizes), strength).rows)
        seconds = time.perf_counter() - start
        name = " ".join(f"{size}^{count}" for size, count in counts.items())
        print(f"| {name} | {strength} | {rows} | {pict} | {best} | {seconds:.2f} |")
        missed |= rows > pict or seconds >= 2
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
