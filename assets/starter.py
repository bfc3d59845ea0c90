"""A perceptron from scratch. Write `learn`, then have it marked:

    perceptron-tutor check perceptron -- python3 THIS_FILE

For logistic regression, copy this file, change `learn` and use `check logistic`.
If your book updates when y*z <= 0, turn label 0 into -1 and add `--rule signed`.
"""

import csv
import sys


def learn(
    w: list[float], b: float, x: list[float], y: int, eta: float
) -> tuple[list[float], float]:
    """Train on one sample, and return the new weights and bias."""
    # 1. Work out the score z.
    # 2. Turn it into an output.
    # 3. Update each weight, and the bias.
    raise NotImplementedError("write the update rule in learn()")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit("usage: python3 THIS_FILE DATA.csv ETA EPOCHS")
    path, eta, epochs = sys.argv[1], float(sys.argv[2]), int(sys.argv[3])
    with open(path, newline="") as file:
        header, *rows = csv.reader(file)
    w, b = [0.0] * (len(header) - 1), 0.0
    for _ in range(epochs):
        for *features, label in rows:
            w, b = learn(w, b, [float(value) for value in features], int(label), eta)
            print(*w, b)


if __name__ == "__main__":
    main()
