#include "systems/waves/engine/waves_engine.h"

#include "engine/checks/checks.h"
#include "engine/core/translation.h"
#include "engine/design/name_walker.h"
#include "engine/design/review_checks.h"
#include "engine/replays/replay_text.h"
#include "systems/waves/engine/spending.h"
#include "systems/waves/engine/wave_keys.h"

namespace skillwright {

namespace {

void checkTreadmill(const Review &review, const Progress &progress)
{
    constexpr double leeway = 0.05;
    const std::vector<PowerAtLevel> curve = powerByLevel(review.content, progress);
    const auto isLevel = [](const PowerAtLevel &power) {
        return std::abs(power.heroes / power.monsters - 1) <= leeway;
    };
    if (curve.size() > 1 && std::ranges::all_of(curve, isLevel))
        Reporter(review.findings, review.content, {}, tr("Rules"))
            .at("rules")
            .at("waves")
            .at("monster_percent")
            .adviseOnAll("treadmill",
                         tr("Monsters grow as fast as the heroes do, within 5% at every "
                            "level, so a new level changes nothing"));
}

void writeNodes(Json &root, const Content &content)
{
    for (const Template &source : content.classes)
        root["nodes"][source.id] = written(source.parts.get<UpgradeTemplate>().nodes);
}

void readNodes(const JsonNode &root, Content &content)
{
    using Trees = OrderedMap<std::vector<Node>>;
    for (const auto &[id, nodes] : root.has("nodes") ? root["nodes"].as<Trees>() : Trees())
        content.classes.put({.id = id, .name = id, .parts = Parts::of(UpgradeTemplate{nodes})});
}

class WaveDesignRules : public DesignRules
{
    std::vector<std::string> statsOnTheDie(const Rules &rules) const override
    {
        return rules.has(wavesSystem) ? std::vector<std::string>{"evasion"}
                                      : std::vector<std::string>();
    }
    void namesInScenario(const NameWalker &walker, Scenario &scenario) const override
    {
        for (std::string &id : scenario.parts.get<Siege>().reward.items)
            walker.visit(RecordKind::Item, id, "/defence/reward/items", tr("in its reward"));
    }

    void review(const Review &review, const Progress &progress) const override
    {
        if (review.content.rules().has(wavesSystem) && isUsable(review.content, {}))
            checkTreadmill(review, progress);
    }
};

} // namespace

void registerWavesEngine(Registry &registry)
{
    registry.add(&wavesSystem);
    archive::addWaveKeys(registry);
    registry.add(ReviewTitle{"treadmill", trNoop("Monsters keep pace")});
    registry.implement<DesignRules, WaveDesignRules>();
    registry.add(ReplayKeys{writeNodes, readNodes});
    addWaveChecks(registry);
    addWaveLog(registry);
    addWaveMode(registry);
}

} // namespace skillwright
