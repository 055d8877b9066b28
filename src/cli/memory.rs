//! Running out of memory is an error with an exit status, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

fn checked(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        // Standard error has no buffer, so this needs no memory.
        let _ = io::stderr().write_all(b"error: there is not enough memory for this input.\n");
        std::process::exit(2);
    }
    memory
}

// SAFETY: every call goes to the system's allocator as it came, and its result comes back or ends the process.
#[expect(unsafe_code)]
unsafe impl GlobalAlloc for Reporting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
