#include "engine/balance/class_values.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/skills/bases.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {

FieldValue valueOf(const Template &whole, const ClassValue &value)
{
    if (!value.stat.empty())
        return Hundredths::fromWhole(whole.stats.valueOr(value.stat, 0));
    const SkillRow *row = whole.skills.find(value.skill);
    return row ? row->get(value.field) : std::nullopt;
}

void setValue(Content &content, const ClassValue &value, Hundredths to)
{
    const RecordKey key{RecordKind::Class, value.classId};
    if (value.stat.empty()) {
        editWholeTree(content, key, [&](SkillTree &tree) {
            if (!tree.find(value.skill))
                throw Error(tr("{} does not have {}", content.nameOf(key),
                               content.skills.nameOf(value.skill)));
            setField(tree, tree.positionOf(value.skill), value.field, to);
        });
        return;
    }
    if (!to.isWhole())
        throw Error(tr("A modifier to a stat is a whole number"));
    content.classes.update(key.id, [&](Template &source) { source.stats.erase(value.stat); });
    const bool isInherited = wholeTemplate(content, key).stats.valueOr(value.stat, 0) == to.whole();
    if (!isInherited)
        content.classes.update(key.id,
                               [&](Template &source) { source.stats[value.stat] = to.whole(); });
}

std::string nameOf(const ClassValue &value, const Content &content)
{
    return format("{}: {}", content.classes.nameOf(value.classId),
                  value.stat.empty()
                      ? format("{} {}", content.skills.nameOf(value.skill), labelFor(value.field))
                      : value.stat);
}

std::string showValue(const ClassValue &value, Hundredths amount)
{
    return value.stat.empty()       ? amount.toString()
           : amount == Hundredths() ? "0"
                                    : withSign(amount.whole());
}

} // namespace skillwright
