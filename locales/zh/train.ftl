## A run in sentences

train-heading = { $name }：{ $samples } 个样本，{ $features } 个特征；{ $model }，η = { $eta }
train-converged = 更新 { $updates } 次后收敛：第 { $epoch } 个 epoch 没有出错。
train-ran = 已训练 { $epoch } 个 epoch。
train-cycle-to-start = 陷入循环：第 { $epoch } 个 epoch 结束时回到了初始权重，再练也只会重复。
train-cycle = 陷入循环：第 { $since } 和第 { $epoch } 个 epoch 结束时权重相同，再练也只会重复。
train-stopped = 到达上限（第 { $epoch } 个 epoch）而停止。单凭这一点，还不能断定有没有直线能分开。
train-diverged = 发散了：再走一步，数就大到无法表示。这里是最后一组有限的权重。
