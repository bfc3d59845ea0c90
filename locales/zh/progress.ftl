progress-bad-name = 名字应为 1 到 { $most } 个可见字符，不能是 { $name }
progress-cannot-read = { $file } 无法读取：{ $cause }。
progress-damaged = { $file } 已损坏，或不是进度文件。
progress-newer = { $file } 由更新版本的 perceptron-tutor 保存（格式 { $version }），已原样保留。
progress-set-aside = { $file } 已损坏，文件会保留，但不再使用。

## Rosters

roster-unreadable = 名单无法使用：{ $cause }
roster-empty = 名单 { $file } 里没有学生。每位学生应占一行，写上学号、姓名或两者
roster-repeated-number = 名单第 { $line } 行已略过：学号 { $number } 与第 { $first_line } 行重复。
roster-repeated-name = 名单第 { $line } 行已略过：姓名 { $name } 与第 { $first_line } 行重复。加上学号即可区分。
roster-bad-name = 名单第 { $line } 行已略过：{ $cause }。
roster-rounded-number = 名单第 { $line } 行已略过：学号被电子表格舍入成了 { $number }。请把该列设为文本，再重新填入学号。
roster-no-student = 名单第 { $line } 行已略过：{ $text } 不像是一位学生。
