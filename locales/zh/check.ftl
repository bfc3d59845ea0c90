## The verdict

check-case = { $file }，η = { $eta }，{ $epochs } 个 epoch
check-ok = 通过 { $case }
check-fail = 未通过 { $case }
check-passed = 全部通过：每一步都与规则一致。从你自己程序的输出里，可以看到三件事：
check-could-not-run = 检查无法进行：{ $cause }
check-interrupted = 已中断。

## A run that gave no trace

check-cannot-start = 无法启动 { $program }：{ $cause }。请在 -- 后面照平时的写法给出命令（整条命令不要加引号），例如：python3 perceptron.py
check-crashed = 你的程序异常退出了（{ $status }）。
check-too-much-output = 你的程序输出超过 1 MiB，已被终止。是不是有循环停不下来？
check-too-slow = 你的程序运行了 { $seconds } 秒还没结束，已被终止。它会在 EPOCHS 个 epoch 之后停下吗？
check-no-numbers = 你的程序没有输出任何数字。每处理一个样本，请输出一行：先是权重，再是偏置。
check-line-length = 输出的第 { $line } 行有 { $found } 个数，而应当有 { $wanted } 个：每个特征一个权重，最后是偏置。其他数字请输出到标准错误（Python 里写 print(..., file=sys.stderr)）。

## The right numbers, printed wrongly

check-extra-lines = 你算出的数符合规则，但是行数比 { $steps } 步还多。请正好训练 EPOCHS 个 epoch，之后不要再输出数字。
check-stops-early = 你算出的数符合规则，但是还没到第 { $steps } 步就结束了。请跑完 EPOCHS 个 epoch。
check-bias-first = 你算出的数符合规则，但是偏置写在了前面。请先输出权重，再输出偏置。
check-lines-missing = 你算出的数符合规则，但是少了一些行。每处理一个样本就输出一行，不管权重有没有变。
check-before-update = 你算出的数符合规则，但是第一行是更新之前的权重。请在每次更新之后输出，不要在之前。

## The first step that differs

check-first-difference = 第 { $step } 步（第 { $epoch } 个 epoch）开始不一致。这一步的样本是 x = { $x }，y = { $y }。
check-expected = 应当输出 { $numbers }
check-printed = 实际输出 { $numbers }
check-printed-nothing = 实际输出 （没有）
check-slip = 你的全部输出，正好符合这种失误：{ $slip }。
check-by-rule = 规则  { $working }
check-by-slip = 你的  { $working }
check-line-count = 你的程序输出了 { $count } 行数字，而一共有 { $steps } 步。每处理一个样本就输出一行，不管权重有没有变。

## After a pass

check-xor-fails = 1. XOR 学不会：{ $epochs } 个 epoch 里，每次结束时 4 个点都至少错 { $fewest } 个。
check-and-learned = 2. 线性可分的数据学得会：在 AND 上，从第 { $epoch } 个 epoch 结束起就不再有错。
check-loss-fell = 损失从 { $first } 降到 { $last }，最后的权重和偏置是 { $weights }。
check-came-to-rest = 权重和偏置最后停在 { $weights }。
check-rate-rescales = 3. 从 0 出发时，η 只是把感知机的权重整体缩放。在两类有重叠的数据上：
check-rate-result = η = { $eta }：(w, b) = { $weights }，分错 { $wrong } 个
check-go-on = 想看 η 怎样影响损失曲线，请接着做 check logistic。
check-rate-shapes-loss = 3. 学习率决定损失曲线的样子。在两类有重叠的数据上：
