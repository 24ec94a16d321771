#include "systems/sequences/models/live_profile.h"

#include "engine/core/text.h"
#include "models/strings.h"
#include "systems/sequences/engine/program/program.h"

namespace skillwright::sequences {

namespace {

LiveProfile::Result profileOf(const Profile &wanted, Encounter encounter, Effort effort,
                              const Progress &progress)
{
    LiveProfile::Result result;
    try {
        result.isSupposed = !contains(sequencesIn(encounter), wanted.sequence);
        if (result.isSupposed) {
            std::vector<Order> &orders = encounter.fighters.at(wanted.attacker.value_or(0))
                                             .orders.parts.get<SequenceFighter>()
                                             .orders;
            orders.insert(orders.begin(), {.sequence = wanted.sequence});
        }
        result.measured = measure(wanted, std::move(encounter), effort, progress);
    } catch (const StepError &error) {
        return {.failure = error.what(),
                .faultyRecord = {sequenceKind, error.sequence},
                .faultyStep = error.step};
    } catch (const Error &error) {
        return {.failure = error.what()};
    }
    return result;
}

} // namespace

LiveProfile::LiveProfile(LiveScenario &scenario, std::string sequence, QObject *parent)
    : QObject(parent)
    , m_scenario(scenario)
    , m_wanted{std::move(sequence)}
{
    connect(&scenario, &LiveScenario::encounterChanged, this,
            [this] { refresh(Effort::instant()); });
}

void LiveProfile::choose(std::optional<int> attacker, std::optional<int> defender)
{
    m_wanted.attacker = attacker;
    m_wanted.defender = defender;
    refresh(Effort::instant());
}

void LiveProfile::refresh(Effort effort)
{
    const SharedEncounter encounter = m_scenario.encounter();
    if (!encounter || !isInSequences(encounter->scenario, encounter->rules)
        || m_wanted.attacker >= countOf(encounter->fighters)) {
        m_job.cancel();
        m_result = {};
        Q_EMIT changed();
        return;
    }
    m_job.start(
        [=, wanted = m_wanted](const Progress &progress) {
            return profileOf(wanted, *encounter, effort, progress);
        },
        [this, effort](const Result &result) {
            // Half of a formula is no mistake yet.
            if (!result.measured && m_result.measured && m_scenario.project().isTrying())
                return;
            m_result = result;
            if (result.measured && result.measured->fights > 0 && effort != Effort::thorough())
                refresh(Effort::thorough());
            Q_EMIT changed();
        });
}

QString LiveProfile::remark() const
{
    const SharedEncounter &encounter = m_scenario.encounter();
    if (!m_result.measured || !encounter)
        return m_result.failure;
    const MeasuredProfile &measured = *m_result.measured;
    QStringList sentences;
    if (m_result.isSupposed)
        sentences << tr("Nothing in this fight does this sequence, so its figures suppose that it "
                        "is ordered every turn.");
    else if (measured.profile.steps.empty()
             && !sequenceIn(*encounter->systemRecords[sequenceKind].find(m_wanted.sequence))
                     .steps.empty())
        sentences << tr(
            "These two never come to this sequence. Choose others, or another scenario.");
    sentences << (measured.fights == 0
                      ? tr("The figures are exact, over the whole fight.")
                      : tr("The figures are from %1 fights, because %2.")
                            .arg(qs(showCount(measured.fights)), qs(measured.whySampled)));
    if (encounter->scenario.learning)
        sentences << tr("Skills stay as they are at the start.");
    return sentences.join(' ');
}

} // namespace skillwright::sequences
