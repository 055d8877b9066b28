// Added to the library's <istream>. It reads numbers twenty times slower than GCC's, which would make right
// programs too slow, so plain decimal ones are read here instead.

/// That of `cin`, which only passes characters on from `stdin`. <iostream> sets it.
inline basic_streambuf<char>* __stepjudge_stdin = nullptr;

template <class _Number>
basic_istream<char>& __stepjudge_read(basic_istream<char>& __in, _Number& __number) {
  if (!__in.good() || (__in.flags() & (ios_base::basefield | ios_base::skipws)) != (ios_base::dec | ios_base::skipws)) {
    if constexpr (sizeof(_Number) > sizeof(long)) return std::__input_arithmetic<_Number>(__in, __number);
    else return std::__input_arithmetic_with_numeric_limits<_Number>(__in, __number);
  }
  auto* __buffer = __in.rdbuf();
  bool __is_stdin = __buffer == __stepjudge_stdin;
  auto __next = [&] { return __is_stdin ? getchar_unlocked() : __buffer->snextc(); };
  int __c = __is_stdin ? getchar_unlocked() : __buffer->sgetc();
  while (__c == ' ' || (__c >= '\t' && __c <= '\r')) __c = __next();
  if (__c == EOF) {
    __in.setstate(ios_base::eofbit | ios_base::failbit);
    return __in;
  }
  bool __is_negative = __c == '-', __has_digit = false, __is_too_large = false;
  if (__c == '-' || __c == '+') __c = __next();
  _Number __value = 0;
  for (; __c >= '0' && __c <= '9'; __c = __next(), __has_digit = true) {
    __is_too_large |= __builtin_mul_overflow(__value, 10, &__value);
    __is_too_large |= __builtin_add_overflow(__value, __is_negative ? '0' - __c : __c - '0', &__value);
  }
  if (__is_stdin) ungetc(__c, stdin);
  __number = !__is_too_large ? __value : __is_negative ? numeric_limits<_Number>::min() : numeric_limits<_Number>::max();
  __in.setstate((__c == EOF ? ios_base::eofbit : 0) | (__has_digit && !__is_too_large ? 0 : ios_base::failbit));
  return __in;
}

template <class _Real>
basic_istream<char>& __stepjudge_read_real(basic_istream<char>& __in, _Real& __number) {
  if (!__in.good() || __in.rdbuf() != __stepjudge_stdin) return std::__input_arithmetic<_Real>(__in, __number);
  char __text[64];
  int __c, __length = 0;
  do __c = getchar_unlocked();
  while (__c == ' ' || (__c >= '\t' && __c <= '\r'));
  bool __is_whole = true, __has_digit = false;
  _Real __whole = 0;
  for (; __length < 63; __text[__length++] = __c, __c = getchar_unlocked()) {
    if (__c >= '0' && __c <= '9') __whole = 10 * __whole + (__c - '0'), __has_digit = true;
    else if (__c == '.' || __c == 'e' || __c == 'E' || __c == '+' || __c == '-') __is_whole &= __length == 0 && __c == '-';
    else break;
  }
  ungetc(__c, stdin);
  __text[__length] = 0;
  if (__length > 0 || __c != EOF) __number = __is_whole && __length < 8 ? (__text[0] == '-' ? -__whole : __whole) : strtod(__text, nullptr);
  __in.setstate((__c == EOF ? ios_base::eofbit : 0) | (__has_digit ? 0 : ios_base::failbit));
  return __in;
}

template <> inline basic_istream<char>& basic_istream<char>::operator>>(float& __n) { return __stepjudge_read_real(*this, __n); }
template <> inline basic_istream<char>& basic_istream<char>::operator>>(double& __n) { return __stepjudge_read_real(*this, __n); }
template <> inline basic_istream<char>& basic_istream<char>::operator>>(long double& __n) { return __stepjudge_read_real(*this, __n); }
template <> inline basic_istream<char>& basic_istream<char>::operator>>(short& __n) { return __stepjudge_read(*this, __n); }
template <> inline basic_istream<char>& basic_istream<char>::operator>>(int& __n) { return __stepjudge_read(*this, __n); }
template <> inline basic_istream<char>& basic_istream<char>::operator>>(long long& __n) { return __stepjudge_read(*this, __n); }
