#include "systems/grid/engine/grid_engine.h"

#include "engine/core/translation.h"
#include "engine/design/name_walker.h"
#include "systems/grid/engine/grid_keys.h"

namespace skillwright {

namespace {

class GridDesignRules : public DesignRules
{
    void namesInRules(const NameWalker &walker, Rules &rules) const override
    {
        for (std::string &id : rules.parts.get<GridRules>().guardSkills) {
            if (rules.has(gridSystem))
                walker.visit(RecordKind::Skill, id, "/rules/grid", tr("as a defence on the grid"));
        }
    }

    void namesInFighter(const NameWalker &walker, Fighter &fighter, const std::string &pointer,
                        const std::string &whose) const override
    {
        for (RoundOrders &given : fighter.parts.get<GridFighter>().byHand) {
            for (Order &order : given.actions)
                walker.visit(order.kind == OrderKind::Use ? RecordKind::Item : RecordKind::Skill,
                             order.with, pointer + "/orders", tr("in {} orders", whose));
        }
    }
};

} // namespace

void registerGridEngine(Registry &registry)
{
    registry.add(&gridSystem);
    registry.add(&luckSystem);
    archive::addGridKeys(registry);
    registry.implement<DesignRules, GridDesignRules>();
    addGridChecks(registry);
    addGridEvents(registry);
    addGridLog(registry);
    addGridMode(registry);
    addGridNarration(registry);
}

} // namespace skillwright
