//! Gives the Windows programs their icon and version.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "X-O & Nim")
            .set("FileDescription", "X-O & Nim")
            .compile()
            .expect("the Windows resource compiler (rc.exe or windres) should run");
    }
}
