## The verdict

check-case = { $file }, η = { $eta }, { $epochs } epochs
check-ok = ok   { $case }
check-fail = FAIL { $case }
check-passed = Passed: every step agrees with the rule. Three things to see in your own output:
check-could-not-run = the check could not run: { $cause }
check-interrupted = Interrupted.

## A run that gave no trace

check-cannot-start = Cannot start { $program }: { $cause }. After --, give the command as you would type it, with no quotes round the whole, such as: python3 perceptron.py
check-crashed = Your program crashed ({ $status }).
check-too-much-output = Your program printed more than 1 MiB and was stopped. Does a loop never end?
check-too-slow = Your program was still running after { $seconds } seconds and was stopped. Does it stop after EPOCHS epochs?
check-no-numbers = Your program printed no numbers. After every sample, print the weights and then the bias.
check-line-length = Line { $line } of your output has { $found ->
        [one] 1 number
       *[other] { $found } numbers
    }, and should have { $wanted }: a weight for each feature, then the bias. Print any other numbers to standard error (in Python: print(..., file=sys.stderr)).

## The right numbers, printed wrongly

check-extra-lines = Your numbers follow the rule, but there are more lines than the { $steps } steps. Run exactly EPOCHS epochs, and print no numbers after them.
check-stops-early = Your numbers follow the rule, but they stop before step { $steps }. Run all EPOCHS epochs.
check-bias-first = Your numbers follow the rule, but the bias comes first. Print it after the weights.
check-lines-missing = Your numbers follow the rule, but some are missing. Print one line after every sample, changed or not.
check-before-update = Your numbers follow the rule, but they start with the weights before any update. Print after each update, and not before.

## The first step that differs

check-first-difference = Step { $step } (epoch { $epoch }) is the first that differs. The sample is x = { $x }, y = { $y }.
check-expected = expected { $numbers }
check-printed = printed  { $numbers }
check-printed-nothing = printed  nothing
check-slip = Your whole output is what this slip would give: { $slip }.
check-by-rule = rule   { $working }
check-by-slip = yours  { $working }
check-line-count = Your program printed { $count ->
        [one] 1 line
       *[other] { $count } lines
    } of numbers, and there are { $steps } steps. Print one line after every sample, changed or not.

## After a pass

check-xor-fails = 1. XOR fails: in { $epochs } epochs, none ended with fewer than { $fewest } of 4 points wrong.
check-and-learned = 2. Separable data is learned: on AND, no point is wrong from the end of epoch { $epoch } on.
check-loss-fell = The loss fell from { $first } to { $last }, with weights and bias { $weights }.
check-came-to-rest = The weights and bias came to rest at { $weights }.
check-rate-rescales = 3. From a zero start, η only rescales a perceptron. On overlapping classes:
check-rate-result = η = { $eta }: (w, b) = { $weights }, { $wrong } wrong
check-go-on = To see η shape a loss curve, go on to: check logistic
check-rate-shapes-loss = 3. The learning rate shapes the loss. On overlapping classes:
