progress-bad-name = a name needs 1 to { $most } printable characters, not { $name }
progress-cannot-read = { $file } cannot be read: { $cause }.
progress-damaged = { $file } is damaged, or is not a progress file.
progress-newer = { $file } was saved by a newer perceptron-tutor (format { $version }) and is left as it is.
progress-set-aside = { $file } is damaged. It is kept, but not used.
