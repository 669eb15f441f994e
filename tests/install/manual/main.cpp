#include "host.h"

int main()
{
    run_library_examples();
    run_header_example();
    play_an_attack();
}
