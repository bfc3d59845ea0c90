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
