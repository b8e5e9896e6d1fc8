//! Compiles the C shim and links the system's libmgba.

fn main() {
    println!("cargo::rerun-if-changed=src/shim.c");
    let mut shim = cc::Build::new();
    shim.file("src/shim.c").opt_level(2);
    if let Err(error) = shim.try_compile("shim") {
        println!(
            "cargo::error=libmgba 0.10.x and its headers are needed, and 0.11 will not do; run scripts/setup.sh tools"
        );
        println!("cargo::error={error}");
    }
    println!("cargo::rustc-link-lib=mgba");
}
