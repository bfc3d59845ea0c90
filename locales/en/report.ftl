## Files that were not counted

report-left-out = Left out: { $problem }
report-not-followed = Left out: { $folder } is a link or lies too deep; name it directly.
report-other-course = Left out: { $file } is from another course, { $course } (see --course).

## One learner

report-summary = { $name }: { $finished } of { $required } pages finished; { $right } of { $attempted } checks right first time.
report-lesson = lesson
report-finished = finished
report-right-first-time = right first time
report-another-look = Worth another look:
report-slips = Slips:
report-slip-times = { $times } x { $slip }
report-programs = Programs that passed:
report-programs-failing = Programs that have not passed yet:
report-program-failed = { $model } ({ $times } failed)

## A class

report-name = name
report-page = page
report-last-active = last active
report-first-time = first time
report-practical = practical
report-hardest = Hardest checks (not right first time / tried):
report-commonest-slips = Commonest slips (learners, times):

## Skills

report-mark = mark
report-skills = skills
report-skills-shown = Skills (learners who have shown it / all):
report-help = Hints: { $hints }. Right at the second try: { $second_tries }. Looks at the answer: { $looks }.
report-how-to-practise = For fresh problems: perceptron-tutor practice
