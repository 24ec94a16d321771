#include "engine/api/data.h"
#include "engine/records/codec.h"

#include <nlohmann/json.hpp>

namespace skillwright::api {

Character::Character(std::shared_ptr<const Data> data)
    : m_data(std::move(data))
{}

Character Character::fromJson(const std::string &text)
{
    return Character(std::make_shared<Data>(Data{characterFromJson(parseJson(text))}));
}

std::string Character::toJson() const
{
    return toFileText(characterToJson(m_data->record));
}

std::string Character::name() const
{
    return m_data->record.name;
}

std::string Character::id() const
{
    return m_data->record.id;
}

void Character::setId(const std::string &id)
{
    auto changed = std::make_shared<Data>(*m_data);
    changed->record.id = id;
    m_data = std::move(changed);
}

std::string Character::classId() const
{
    return m_data->record.lineage.classId;
}

std::string Character::subclassId() const
{
    return m_data->record.lineage.subclassId;
}

std::string Character::raceId() const
{
    return m_data->record.lineage.raceId;
}

std::map<std::string, int> Character::stats() const
{
    return {m_data->record.stats.begin(), m_data->record.stats.end()};
}

std::vector<std::string> Character::equipment() const
{
    return m_data->record.equipment;
}

void Character::setEquipment(const std::vector<std::string> &items)
{
    auto changed = std::make_shared<Data>(*m_data);
    changed->record.equipment = items;
    m_data = std::move(changed);
}

} // namespace skillwright::api
