#include "systems/parties/engine/party.h"
#include "tests/app/command_cases.h"

namespace skillwright::testing {

namespace {

Content sampleWithMilestones()
{
    Content content = sampleWith({milestonesSystem});
    content.project.rules.parts.get<PartyRules>().milestones = {{"Bell", 2}};
    content.project.rules.parts.get<PartyRules>().fountains = {{"Font", -3, 8}};
    return content;
}

CommandCase onTheBand(const QString &commands, const QString &expected)
{
    return {"party join . Band Tarn;party join . Band Amos;" + commands, expected, 0,
            sampleWithMilestones};
}

const bool hasPartyCases = addCommandCases(
    {onTheBand("party list .", "Band 0 2"),
     onTheBand("party leave . Band Amos;party list .", "Band 0 1"),
     onTheBand("party reach . Band Bell;party show . Band", "Power level 2"),
     onTheBand("party drink . Band Font;party show . Band", "Tarn Ranger 47 38"),
     onTheBand("party give . Band bow --member Tarn;party show . Band", "Tarn Ranger 50 30 Bow"),
     onTheBand(
         "party give . Band bow;party give . Band sabre;party take . Band bow;party show . Band",
         "Tarn Ranger 50 30 Sabre")});

} // namespace

} // namespace skillwright::testing
