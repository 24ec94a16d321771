#include "models/game/game_object.h"
#include "engine/game/stored_character.h"

#include <QCoreApplication>

namespace skillwright {

namespace {

const PythonValue &readableValueOf(const GameAttribute &attribute)
{
    if (!attribute.fault.isEmpty())
        fail(attribute.key.empty()
                 ? attribute.fault
                 : QCoreApplication::translate("GameObject", "The attribute '%1': %2")
                       .arg(qs(attribute.key), attribute.fault));
    return attribute.value;
}

} // namespace

const GameAttribute *GameObject::treeIn(const GameMapping &mapping) const
{
    const GameAttribute *tree = find(mapping.tree, mapping.categoryOf(mapping.tree));
    return tree ? tree : find({}, {});
}

MappedObject GameObject::mapped(const GameMapping &mapping, const Stats &projectStats) const
{
    const GameAttribute *tree = treeIn(mapping);
    if (!tree)
        fail(QCoreApplication::translate("GameObject", "It has no attribute '%1'")
                 .arg(qs(mapping.tree)));
    const auto attribute = [this, &mapping, tree](const std::string &key) {
        const GameAttribute *found =
            key == mapping.tree ? tree : find(key, mapping.categoryOf(key));
        return found ? &readableValueOf(*found) : nullptr;
    };
    return {readableValueOf(*tree), attribute, mapping, projectStats};
}

std::optional<std::vector<std::string>> GameObject::equipment() const
{
    const GameAttribute *state = find(GameStorage::ownAttribute, ownCategory);
    const PythonValue *character = state ? state->value.find("character") : nullptr;
    if (!character)
        return std::nullopt;
    std::vector<std::string> ids;
    if (const PythonValue *list = character->find("equipment")) {
        for (const PythonValue &item : list->items)
            ids.push_back(item.text);
    }
    return ids;
}

bool GameObject::isDead() const
{
    return std::ranges::any_of(attributes, [](const GameAttribute &each) {
        return (each.key == "dead" || each.key == "is_dead") && each.value.number != 0;
    });
}

} // namespace skillwright
