## Limits

data-limit-values = { $rows } 行 × { $features } 个特征，超过了 { $limit } 个数值的上限。请减少样本或特征
data-limit-features = { $features } 个特征超过了 { $limit } 个的上限
data-limit-parameters = 这个模型有 { $parameters } 个权重，超过了 { $limit } 个的上限。请减少隐藏神经元或特征
data-limit-work = 对这份数据和这个模型，上限是 { $limit } 个 epoch，不能是 { $epochs } 个。请调低 --epochs

## Making data ready

data-refused = { $cause }
data-only-for-generators = --{ $name } 只用于 blobs、noisy 和 circle
data-only-for-tables = --{ $name } 只用于文件、iris 和 digits
data-holdout-leaves-none = --holdout 必须是 0 到 1 之间的比例，且 { $count } 个样本不能全留出或全不留，不能是 { $text }
data-holdout-leaves-one-class = --holdout { $text } 使 { $count } 个样本只剩一个，而训练需要两类各至少一个。请减小留出的比例
data-overflow = --features 或 --standardize 算出的数太大，无法表示
data-credit-iris = 鸢尾花数据：Edgar Anderson 测量，R. A. Fisher 于 1936 年发表。
data-credit-digits = 手写数字数据：UCI optical digits，作者 E. Alpaydin 和 C. Kaynak（1998），CC BY 4.0。
