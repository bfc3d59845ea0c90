"""从零写一个感知机。写好 `learn` 之后，用这条命令检查：

    perceptron-tutor check perceptron -- python3 本文件名

做逻辑回归时，复制本文件，改写 `learn`，再用 `check logistic` 检查。
如果你的教材在 y*z <= 0 时更新，请把标签 0 换成 -1，并加上 `--rule signed`。
"""

import csv
import sys


def learn(
    w: list[float], b: float, x: list[float], y: int, eta: float
) -> tuple[list[float], float]:
    """学习一个样本，返回新的权重和偏置。"""
    # 1. 算出分数 z。
    # 2. 把 z 变成输出。
    # 3. 更新每个权重和偏置。
    raise NotImplementedError("请在 learn() 里写出更新规则")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit("用法：python3 本文件名 数据.csv ETA EPOCHS")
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
