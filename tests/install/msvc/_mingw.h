// Microsoft's headers come only with MSVC, so Clang in MSVC's mode reads MinGW's. Without __GNUC__
// they erase the attributes that Clang's own intrinsics need, and misplace two of their own.
#include_next <_mingw.h>

#undef __attribute__
#undef __MINGW_ATTRIB_NORETURN
#undef __MINGW_ATTRIB_DEPRECATED
#define __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_DEPRECATED
