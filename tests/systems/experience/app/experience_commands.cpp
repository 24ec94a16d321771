#include "tests/app/command_cases.h"

namespace skillwright::testing {

const bool hasExperienceCases = addCommandCases(
    {{"import crossfire . crossfire;character create . Eli --class hermit;character list .",
      "Eli Hermit",
      0,
      sampleContent,
      {{"crossfire/crossfire.arc", "Object hermit_class\nname hermit\ntype 37\nend\n"},
       {"crossfire/crossfire.trs", ""}}}});

} // namespace skillwright::testing
