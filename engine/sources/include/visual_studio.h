// Gives a source what Visual Studio would have given it. It is included before the first line.
#ifdef __cplusplus
// Visual Studio's headers include each other more freely than GCC's do.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <string>
#include <tuple>
#endif
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
// Unix declares a function of this name in string.h.
#define index index_
#define __int64 long long
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define scanf_s(...) fscanf_s(stdin, __VA_ARGS__)

// Reads as fscanf does, but skips the buffer's size that follows each %c, %s and %[.
static int fscanf_s(FILE *stream, const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char *at = strchr(format, '%'); at && at[1] && count < 16; at = strchr(at + 1, '%')) {
    at += 1 + strspn(at + 1, "0123456789hlLjzt");
    if (*at == '%' || *at == '*') continue;
    to[count++] = va_arg(arguments, void *);
    if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return fscanf(stream, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8],
                to[9], to[10], to[11], to[12], to[13], to[14], to[15]);
}
#endif
