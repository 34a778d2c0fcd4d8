fn main() {
    // Cargo tracks embedded files but not their folders, so it would miss a new language.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=web/page");
    println!("cargo::rerun-if-changed=web/studio");
}
