#include "tests/support/runner.h"

int main(int argc, char **argv)
{
    return skillwright::testing::runTests({argv, argv + argc});
}
