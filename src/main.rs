//! The `stepjudge` command.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

// With the unwinder linked in, there is no libgcc_s to load: a sixth of the time of a small run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static")]
#[expect(unsafe_code, reason = "the block declares nothing")]
unsafe extern "C" {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
