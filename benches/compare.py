"""Times `train` and `diagnose` beside pandas, scikit-learn, mlpack and SciPy.

Ours is the whole process. Theirs is reading the file and fitting, with imports not
counted. Each figure is the best of several rounds, taken in turns.
"""

import json
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import mlpack
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import linprog
from sklearn.linear_model import Perceptron, SGDClassifier

EPOCHS = 20
ROUNDS = 3


def write_table(path: Path, rows: int, features: int, noise: float) -> None:
    """With no noise, rows too near the boundary are left out: it is separable."""
    random = np.random.default_rng(rows + features)
    x = random.normal(size=(rows * 11 // 10, features)).round(4)
    z = x @ random.normal(size=features) / np.sqrt(features) + 0.2
    kept = np.flatnonzero(np.abs(z) > 0.01)[:rows]
    table = pd.DataFrame(x[kept], columns=[f"x{i + 1}" for i in range(features)])
    table["y"] = (z[kept] + noise * random.normal(size=rows) > 0).astype(int)
    table.to_csv(path, index=False)


def read(path: Path) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    table = pd.read_csv(path)
    return table.iloc[:, :-1].to_numpy(), table.iloc[:, -1].to_numpy()


def scikit_perceptron(path: Path) -> None:
    Perceptron(max_iter=EPOCHS, tol=None, shuffle=False).fit(*read(path))


def mlpack_perceptron(path: Path) -> None:
    x, y = read(path)
    mlpack.perceptron(training=x, labels=y, max_iterations=EPOCHS)


def scikit_logistic(path: Path) -> None:
    SGDClassifier(
        loss="log_loss",
        penalty=None,
        learning_rate="constant",
        eta0=0.01,
        max_iter=EPOCHS,
        shuffle=False,
        tol=None,
    ).fit(*read(path))


def scipy_separable(x: NDArray[np.float64], y: NDArray[np.int64]) -> bool:
    signed = np.c_[x, np.ones(len(y))] * (2 * y - 1)[:, None]
    cost = np.zeros(signed.shape[1])
    return bool(linprog(cost, -signed, -np.ones(len(y)), bounds=(None, None)).success)


def tutor(*arguments: object) -> dict[str, object]:
    command = [sys.argv[1], *map(str, arguments), "--format", "json"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return dict(json.loads(output))


def race(title: str, rounds: int, **runners: Callable[[], object]) -> None:
    best = dict.fromkeys(runners, float("inf"))
    for _ in range(rounds):
        for name, run in runners.items():
            start = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - start)
    times = ", ".join(f"{name} {took * 1e3:.0f} ms" for name, took in best.items())
    ours = best.pop("ours")
    print(f"{title}: {times}; {min(best.values()) / ours:.2f}x", flush=True)


def main(path: Path) -> None:
    for features in (2, 20):
        for rows in (100_000, 1_000_000):
            write_table(path, rows, features, noise=0.3)
            train = partial(tutor, "train", path, "--epochs", EPOCHS)
            result = train()
            assert (result["arithmetic"], result["epochs"]) == ("exact", EPOCHS)
            race(
                f"perceptron {rows} x {features}",
                ROUNDS,
                ours=train,
                scikit=partial(scikit_perceptron, path),
                mlpack=partial(mlpack_perceptron, path),
            )
            race(
                f"logistic {rows} x {features}",
                ROUNDS,
                ours=partial(train, "--model", "logistic", "--eta", 0.01),
                scikit=partial(scikit_logistic, path),
            )
    for noise in (0.0, 0.3):
        write_table(path, 100_000, 20, noise)
        solve = partial(scipy_separable, *read(path))
        separable = tutor("diagnose", path)["separable"]
        assert separable == solve() == (noise == 0)
        race(
            f"diagnose 100000 x 20, separable {separable}",
            2,
            ours=partial(tutor, "diagnose", path),
            linprog=solve,
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "table.csv")
