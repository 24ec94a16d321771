#include "models/design/content_changes.h"
#include "models/editing/form_extras.h"
#include "models/editing/formula_help.h"
#include "models/fights/gauges.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/fights/sequence_events.h"
#include "systems/sequences/models/step_sentences.h"

namespace skillwright {

namespace sequences {
namespace {

QList<FormModel::Choice> stateChoices(const FormModel &form, const std::string &)
{
    QList<FormModel::Choice> choices;
    for (const State &state : rulesOf(form.project().content().rules()).states)
        choices << FormModel::Choice{state.id, qs(state.title())};
    return choices;
}

/// The pointer is that of the value, beside the state's id.
QList<FormModel::Choice> choicesOfStateAt(const FormModel &form, const std::string &pointer)
{
    const Json id = form.valueAt(pointer.substr(0, pointer.rfind('/')) + "/key");
    for (const State &state : rulesOf(form.project().content().rules()).states) {
        if (id == state.id)
            return choicesAmong(state.choices);
    }
    return {};
}

std::optional<FormulaHelp> helpForField(const Project &project, const std::string &pointer)
{
    const bool isOpening = pointer.starts_with("/rules/sequences/");
    if (!isOpening && pointer != "/ready" && !pointer.ends_with("/when"))
        return std::nullopt;
    const auto vocabulary = [&project, isOpening] {
        return Vocabulary{project.content().rules(), project.content().skills, {}, isOpening};
    };
    return FormulaHelp{
        [&project, vocabulary] { return vocabulary().allWords(project.content().items); },
        [vocabulary](const QString &text) {
            if (!text.trimmed().isEmpty())
                vocabulary().check(text.toStdString());
            return QString();
        }};
}

void describeStates(QStringList &words, const Standing &standing, const LoggedFight &fight, int,
                    int position)
{
    const auto &own = standing.parts.get<StandingStates>();
    for (const State &state : rulesOf(fight.encounter.rules).states) {
        if (!own.states.contains(state.id))
            continue;
        if (const int value = own.valueIn(fight.log.events.at(position - 1).round, state);
            value != 0 || !state.countsDown)
            words << qs(state.title() + ' ' + showState(state, value));
    }
}

} // namespace
} // namespace sequences

void registerSequencesModels(Registry &registry)
{
    using namespace sequences;
    registry.add(ChoiceList{"state", stateChoices});
    registry.add(ChoiceList{"state_choice", choicesOfStateAt});
    registry.add(FormCondition{"sequences",
                               [](const Scenario &scenario, const Rules &rules,
                                  const std::string &) { return isInSequences(scenario, rules); }});
    registry.add<FormulaHelp::Find>(helpForField);
    registry.add<DescribeStanding>(describeStates);
    registry.add(RecordChanges{sequenceKind, "steps", StepSentences::changesBetween});
}

} // namespace skillwright
