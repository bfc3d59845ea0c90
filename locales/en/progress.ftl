progress-bad-name = a name needs 1 to { $most } printable characters, not { $name }
progress-cannot-read = { $file } cannot be read: { $cause }.
progress-damaged = { $file } is damaged, or is not a progress file.
progress-newer = { $file } was saved by a newer perceptron-tutor (format { $version }) and is left as it is.
progress-set-aside = { $file } is damaged. It is kept, but not used.

## Rosters

roster-unreadable = the roster cannot be used: { $cause }
roster-empty = the roster { $file } names nobody. It needs a row for each student, with a number, a name or both
roster-repeated-number = Roster, line { $line }: left out, since line { $first_line } has the number { $number } too.
roster-repeated-name = Roster, line { $line }: left out, since line { $first_line } has the name { $name } too. Numbers would tell them apart.
roster-bad-name = Roster, line { $line }: left out, since { $cause }.
roster-rounded-number = Roster, line { $line }: left out, since a spreadsheet has rounded its number to { $number }. Format that column as text, and enter the numbers again.
roster-no-student = Roster, line { $line }: left out, since { $text } does not look like a student.
