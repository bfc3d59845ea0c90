fn main() -> std::process::ExitCode {
    perceptron_tutor::cli::main()
}
