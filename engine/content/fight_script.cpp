#include "engine/content/fight_script.h"

#include "engine/core/lists.h"

namespace skillwright {

const std::vector<PurposeSpec> &PurposeSpec::all()
{
    static const std::vector specs = [] {
        std::vector<PurposeSpec> list{
            {Purpose::Hit, "hit", "hit"},
            {Purpose::Defence, "defence", "defence", true},
            {.id = Purpose::Damage, .key = "damage", .noun = "damage", .isDamage = true},
            {Purpose::OffHand, "off_hand", "off-hand check"},
            {Purpose::BodyPart, "body_part", "body part"},
            {Purpose::Initiative, "initiative", "initiative"}};
        appendAll(list, ruleSystems().all<PurposeSpec>());
        return list;
    }();
    return specs;
}

const PurposeSpec &PurposeSpec::of(Purpose purpose)
{
    return *std::ranges::find(all(), purpose, &PurposeSpec::id);
}

} // namespace skillwright
