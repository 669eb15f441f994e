#include "host.h"

int main()
{
    run_library_examples();
    run_header_example();
}
