use std::env::var;

fn main() {
    // `include_dir!` does not tell Cargo which files it read, so an edited lesson would not rebuild the binary.
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=assets");

    // Keeps the code that a lesson runs together (see scripts/order_code.py). Not every linker takes such a script,
    // so it is left out where someone has chosen their own.
    let is = |name, value| var(name).is_ok_and(|found| found == value);
    let own_linker =
        var("RUSTC_LINKER").is_ok() || var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if is("PROFILE", "release") && is("TARGET", "x86_64-unknown-linux-gnu") && !own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/assets/lesson-code.ld", env!("CARGO_MANIFEST_DIR"));
    }
}
