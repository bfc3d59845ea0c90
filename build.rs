//! `include_dir!` does not tell Cargo which files it read, so an edited lesson would not rebuild the binary.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=assets");
}
