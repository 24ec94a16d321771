#include "tests/app/command_cases.h"

namespace skillwright::testing {

const bool hasDefenceCases =
    addCommandCases({{"new d --example defence;party collect d \"The Wend Watch\" the_ford;party "
                      "show d \"The Wend Watch\"",
                      "Purse 760"},
                     {"new d --example defence;spending d the_ford", "Many weak win more often"}});

} // namespace skillwright::testing
