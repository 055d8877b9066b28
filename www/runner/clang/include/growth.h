/* Takes the place of the library's sbrk, to tell the worker each time that the memory has grown by 16 MB. */
__attribute__((import_module("env"), import_name("__stepjudge_grown"))) void __stepjudge_grown(void);
void *__stepjudge_sbrk(unsigned long bytes) __asm__("sbrk");

__attribute__((nodebug)) void *__stepjudge_sbrk(unsigned long bytes) {
  unsigned long pages = bytes >> 16, before = __builtin_wasm_memory_grow(0, pages);
  if (before == ~0UL) return (void *)before;
  if (before >> 8 != (before + pages) >> 8) __stepjudge_grown();
  return (void *)(before << 16);
}
