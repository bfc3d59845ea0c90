## Limits

data-limit-values = { $rows } rows × { $features } features is beyond the limit of { $limit } values. Use fewer samples or features
data-limit-features = { $features } features is beyond the limit of { $limit }
data-limit-parameters = this model has { $parameters } weights, which is beyond the limit of { $limit }. Use fewer hidden units or features
data-limit-work = with this data and model the limit is { $limit } epochs, not { $epochs }. Lower --epochs

## Making data ready

data-refused = { $cause }
data-only-for-generators = --{ $name } is for blobs, noisy and circle
data-only-for-tables = --{ $name } is for files, iris and digits
data-holdout-leaves-none = --holdout must be a share between 0 and 1 that leaves some of the { $count } samples on each side, not { $text }
data-holdout-leaves-one-class = --holdout { $text } leaves one of the { $count } samples, and training needs one of each class. Hold out a smaller share
data-overflow = --features or --standardize makes a number too large to hold
data-credit-iris = Iris: measured by Edgar Anderson, published by R. A. Fisher (1936).
data-credit-digits = Digits: UCI optical digits, by E. Alpaydin and C. Kaynak (1998), CC BY 4.0.
