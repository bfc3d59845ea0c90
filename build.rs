fn main() {
    // `include_dir!` does not tell Cargo which files it read, so an edited lesson would not rebuild the binary.
    for folder in ["assets", "lessons", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
