# The toolchain of the archive for Linux on x86-64.
set(CMAKE_C_COMPILER x86_64-linux-gnu-gcc)
