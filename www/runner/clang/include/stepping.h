/* Goes before a source that is to be stepped through. */
#ifdef __cplusplus
extern "C" {
/* Every C++ stream flushes after each output, so that what has been written can be shown. */
void __real__ZNSt3__28ios_base4initEPv(void *stream, void *buffer);
void __wrap__ZNSt3__28ios_base4initEPv(void *stream, void *buffer) {
    __real__ZNSt3__28ios_base4initEPv(stream, buffer);
    ((unsigned *)stream)[1] |= 0x2000;
}

/* A file stream fills its buffer a byte at a time, so that what has been read can be shown. */
__SIZE_TYPE__ __real_fread(void *to, __SIZE_TYPE__ size, __SIZE_TYPE__ count, void *file);
__SIZE_TYPE__ __wrap_fread(void *to, __SIZE_TYPE__ size, __SIZE_TYPE__ count, void *file) {
    return __real_fread(to, size, count != 0, file);
}
#endif

/* The program imports the hook through this, so that calls to it can be put in later. */
void __stepjudge_step(int event, void *frame);
__attribute__((used)) void __stepjudge_keep(void) { __stepjudge_step(0, 0); }
#ifdef __cplusplus
}
#endif
