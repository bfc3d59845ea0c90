progress-bad-name = 名字应为 1 到 { $most } 个可见字符，不能是 { $name }
progress-cannot-read = { $file } 无法读取：{ $cause }。
progress-damaged = { $file } 已损坏，或不是进度文件。
progress-newer = { $file } 由更新版本的 perceptron-tutor 保存（格式 { $version }），已原样保留。
progress-set-aside = { $file } 已损坏，文件会保留，但不再使用。
