#include "engine/content/fight_script.h"

#include "engine/core/lists.h"
#include "engine/core/translation.h"

namespace skillwright {

const std::vector<PurposeSpec> &PurposeSpec::all()
{
    static const std::vector specs = [] {
        std::vector<PurposeSpec> list{
            {Purpose::Hit, "hit", trNoop("hit")},
            {Purpose::Defence, "defence", trNoop("defence"), true},
            {.id = Purpose::Damage, .key = "damage", .noun = trNoop("damage"), .isDamage = true},
            {Purpose::OffHand, "off_hand", trNoop("off-hand check")},
            {Purpose::BodyPart, "body_part", trNoop("body part")},
            {Purpose::Initiative, "initiative", trNoop("initiative")}};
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
