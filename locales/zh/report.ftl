## Files that were not counted

report-left-out = 未计入：{ $problem }
report-not-followed = 未计入：{ $folder } 是链接或层级太深，请直接指定它。
report-other-course = 未计入：{ $file } 属于另一门课程 { $course }（参见 --course）。

## One learner

report-summary = { $name }：完成 { $finished } 页（共 { $required } 页）；做过的 { $attempted } 道检测题里，一次答对 { $right } 个。
report-lesson = 课
report-finished = 已完成
report-right-first-time = 一次答对
report-another-look = 值得再看一遍：
report-slips = 出现过的失误：
report-slip-times = { $times } 次：{ $slip }
report-programs = 通过检查的程序：
report-programs-failing = 还没通过检查的程序：
report-program-failed = { $model }（{ $times } 次未通过）

## A class

report-name = 姓名
report-page = 所在页
report-last-active = 最近活动
report-first-time = 一次答对
report-practical = 编程练习
report-hardest = 最难的检测题（没有一次答对的人数 / 做过的人数）：
report-commonest-slips = 最常见的失误（人数，次数）：

## Skills

report-mark = 成绩
report-skills = 技能
report-skills-shown = 技能（已掌握的人数 / 总人数）：
report-help = 看提示 { $hints } 次，第二次答对 { $second_tries } 次，看答案 { $looks } 次。
report-how-to-practise = 想做新题：perceptron-tutor practice
