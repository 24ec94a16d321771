#include "engine/core/translation.h"
#include "engine/design/name_walker.h"

namespace skillwright {

void NameWalker::inBalance(Balance &balance) const
{
    const auto inOne = [this](std::optional<RecordKind> kind, std::string &id,
                              const std::string &how) {
        if (!id.empty())
            m_visit(kind, id, {"/design/balance"}, how);
    };
    const auto inEach = [&](RecordKind kind, std::vector<std::string> &ids,
                            const std::string &how) {
        for (std::string &id : ids)
            inOne(kind, id, how);
    };
    const std::string onBench = tr("on the balance bench");
    inEach(RecordKind::Class, balance.bench.classes, onBench);
    inOne(RecordKind::Subclass, balance.bench.subclassId, onBench);
    inOne(RecordKind::Race, balance.bench.raceId, onBench);
    inEach(RecordKind::Item, balance.bench.worn, onBench);
    changeKeys(balance.bench.gear, [&](std::string &id) { inOne(RecordKind::Class, id, onBench); });
    for (const std::string &classId : balance.bench.gear.keys())
        inEach(RecordKind::Item, balance.bench.gear[classId], onBench);
    for (Goal &goal : balance.goals) {
        inEach(RecordKind::Class, goal.classes, tr("in a goal"));
        inOne(skill, goal.skill, tr("in a goal"));
        inOne(RecordKind::Scenario, goal.scenario, tr("in a goal"));
    }
    for (ValueLimit &limit : balance.leeway.limits) {
        const std::string how = tr("in a limit for tuning");
        inOne(RecordKind::Class, limit.value.classId, how);
        inOne(skill, limit.value.skill, how);
        inOne(stat, limit.value.stat, how);
    }
}

} // namespace skillwright
