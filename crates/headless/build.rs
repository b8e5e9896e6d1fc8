//! Compiles the C shim and links the system's libmgba.

fn main() {
    println!("cargo::rerun-if-changed=src/shim.c");
    let mut shim = cc::Build::new();
    shim.file("src/shim.c").opt_level(2);
    if let Err(error) = shim.try_compile("shim") {
        println!("cargo::error=libmgba 0.10 and its headers are needed; run scripts/setup.sh test");
        println!("cargo::error={error}");
    }
    println!("cargo::rustc-link-lib=mgba");
}
