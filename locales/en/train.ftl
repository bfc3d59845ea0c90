## A run in sentences

train-heading = { $name }: { $samples ->
        [one] 1 sample
       *[other] { $samples } samples
    }, { $features ->
        [one] 1 feature
       *[other] { $features } features
    }; { $model }, η = { $eta }
train-converged = Converged after { $updates ->
        [one] 1 update
       *[other] { $updates } updates
    }: epoch { $epoch } had no mistake.
train-ran = Ran { $epoch ->
        [one] 1 epoch
       *[other] { $epoch } epochs
    }.
train-cycle-to-start = A cycle: epoch { $epoch } ended on the starting weights, so this would repeat for ever.
train-cycle = A cycle: epochs { $since } and { $epoch } ended on the same weights, so this would repeat for ever.
train-stopped = Stopped at the limit, epoch { $epoch }. That alone does not tell whether a line exists.
train-diverged = Diverged: the next step would make a number too large to hold. These are the last finite weights.

## The result of train

train-floats = These numbers have too many digits for exact arithmetic, so floats were used.
train-weights = Weights:
train-largest-weights = The { $listed } largest of { $count } weights, by size (--format json has them all):
train-hidden-left-out = The hidden units' weights are in --format json. The output unit has:
train-standardized = These weights are for the standardised features.
train-wrong = Wrong: { $wrong } of { $of }.
train-held-out = Held out: { $wrong } of { $of } wrong.
train-loss = Mean loss: { $loss }.

## What to try next

train-advice-diverged = Try a smaller --eta, or --standardize.
train-advice-rounded = These numbers may have been rounded, so the cycle is no proof about your data.
train-advice-no-line = No line separates this data.
train-advice-product = Try a product such as --features { $features }, or --model network.
train-advice-network = Try --model network.
train-advice-conflict = To see which samples conflict:
train-advice-limit = If a line exists, try more --epochs or --standardize; if not, --model logistic.
train-advice-find-out = To see whether any line gets every sample right:
train-advice-stuck = Some starts get stuck. Try another --seed, more --hidden units or --standardize.
train-advice-loss = For a lower loss, try a smaller --eta or --standardize.

## The result of diagnose

train-diagnose-too-wide = diagnose takes at most { $limit } features, not { $features }. Pick some with --features
train-diagnose-separable = Separable: a line was found and checked against all { $count } samples.
train-diagnose-radius = { "  " }R = { $radius }, the length of the longest (x, 1)
train-diagnose-margin = { "  " }γ = { $margin }, the margin with the bias folded in
train-diagnose-bound = From a zero start the perceptron makes at most (R/γ)² = { $bound } updates.
train-diagnose-inseparable = Not separable: no line parts these { $size } samples, even on their own.
train-diagnose-sample = { "  " }sample { $number }: x = { $x }, y = { $y }
train-diagnose-compare = Compare them with their source: numbers alone cannot tell a wrong label from real overlap.
train-diagnose-undecided = Undecided: neither a line nor a conflict could be verified. The classes come closer than the solver can resolve.
train-diagnose-rounded = Some numbers have more than 15 digits and were rounded. Shorter ones may settle it: subtract a common offset, or drop digits that mean nothing.

## Other books

slip-tie-as-one = a tie taken as 1
