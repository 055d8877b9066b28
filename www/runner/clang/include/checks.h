// Added to the library's <__assert>. A wrong use of a container is reported, and the program goes on.
#ifndef STEPJUDGE_CHECKS_H
#define STEPJUDGE_CHECKS_H
extern "C" [[gnu::cold]] void __stepjudge_index(__SIZE_TYPE__ index, __SIZE_TYPE__ size) noexcept;
extern "C" [[gnu::cold]] void __stepjudge_empty() noexcept;
#define _STEPJUDGE_INDEX(index, size) ((index) < (size) ? (void)0 : __stepjudge_index(index, size))
#define _STEPJUDGE_NOT_EMPTY() (empty() ? __stepjudge_empty() : (void)0)
#endif
