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
data-overflow = --features or --standardize makes a number too large or too small to hold
data-credit-iris = Iris: measured by Edgar Anderson, published by R. A. Fisher (1936).
data-credit-digits = Digits: UCI optical digits, by E. Alpaydin and C. Kaynak (1998), CC BY 4.0.

## Features

data-too-many-features = --features names more than { $limit } features
data-too-many-factors = --features: { $text } has more factors than the limit of { $limit }
data-unknown-feature = --features: { $text } is not a column or a product of columns. The columns are { $names }

## Opening a file

data-file-too-large = { $name } is larger than the limit of 1 GiB
data-file-not-found = there is no file { $name }, and it is not built-in data ({ $built_in })
data-file-unreadable = cannot read { $name }: { $cause }
data-file-workbook = { $name } is a workbook or an archive. Open it and save the sheet as CSV
data-file-not-text = { $name } is not plain text. Save it as CSV (UTF-8)
data-file-stray-byte = { $name } seems to be { $encoding }, but line { $line } has a byte that is not. Retype that line, and save the file as UTF-8

## A table's columns and labels

data-no-rows = found no rows of numbers. Each row needs its features and then its label, such as 0.5,1,yes
data-too-many-columns = there are more columns than the limit of { $limit }
data-no-feature = there is no feature column beside the label
data-no-such-label-column = --label: no column is called { $wanted }. The columns are { $names }
data-several-label-columns = the label could be any of { $names }. Choose one with --label
data-no-such-label = --{ $option }: no label is { $wanted }. Column { $column } holds { $found }
data-one-class = column { $column } holds one class only, { $found }, and training needs two. If the label is another column, name it with --label
data-same-class = --positive and --negative name the same label
data-several-classes = column { $column } holds { $count } classes: { $found }. Pick one with --positive (and its rival with --negative), or name another column with --label

## A table's rows

data-too-many-classes = line { $line }: column { $column } has over { $limit } values ({ $found }), so it is no label. Name the label with --label; the columns are { $names }
data-open-quote = line { $line }: a quote (") is not closed. Close or remove it
data-long-cell = line { $line }: a cell is longer than the limit of { $limit } bytes
data-ragged = line { $line }, column { $column }: this row has { $found } cells and the table has { $width } columns. Mend or delete the row
data-not-a-row-number = line { $line }, column { $column }: { $text } is not a row's number. If this row is a total, delete it
data-missing = line { $line }, column { $column } ({ $name }): the value is missing ({ $text }). Fill it in or delete the row
data-not-a-number = line { $line }, column { $column } ({ $name }): { $text } is not a finite number. Write a number there, or leave the column out with --features, or name it with --label if it is the label
data-mixed-marks = line { $line }: { $with_comma } has a comma, but { $with_point } on line { $point_line } has a point. Use one decimal mark and no thousands separators
data-doubtful-comma = line { $line }: the comma in { $text } could mark decimals or thousands. Use a decimal point and no thousands separators

## What was decided or left out

data-skipped-titles = Skipped { $count ->
        [one] 1 title line
       *[other] { $count } title lines
    } above the table.
data-took-as-header = Took { $names } as the header.
data-not-the-label = Column { $name } is not the label here. If it should be, use --label.
data-left-out-unnamed-index = Left out column { $number }: an index with no name.
data-left-out-index = Left out column { $name }: it is an index.
data-classes = Label { $column }: { $ones } is 1, { $zeros } is 0.
data-left-out-rows = Left out { $count ->
        [one] 1 row
       *[other] { $count } rows
    } labelled { $labels }.
