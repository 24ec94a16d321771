#pragma once

#include "engine/core/translation.h"
#include "engine/records/archive.h"

#include <climits>

namespace skillwright {

/// A value in a document that only programs write, with the path by which to name it in an Error.
/// Unlike a record's reader, it needs every key that it asks for, and passes over the others.
class JsonNode
{
public:
    explicit JsonNode(const Json &json, std::string path = {})
        : m_json(json)
        , m_path(std::move(path))
    {}

    const Json &json() const { return m_json; }
    const std::string &path() const { return m_path; }
    bool has(const std::string &key) const
    {
        return m_json.contains(key) && !m_json[key].is_null();
    }

    JsonNode operator[](const std::string &key) const
    {
        archive::expect(m_json.is_object(), tr("an object"), m_json, m_path);
        if (!m_json.contains(key))
            archive::refuse(m_path, tr("the key '{}' is missing", key));
        return JsonNode(m_json[key], m_path + '/' + key);
    }

    std::vector<JsonNode> elements() const
    {
        archive::expect(m_json.is_array(), tr("a list"), m_json, m_path);
        std::vector<JsonNode> nodes;
        for (const Json &element : m_json)
            nodes.emplace_back(element, m_path + '/' + std::to_string(nodes.size()));
        return nodes;
    }

    int whole(int least = INT_MIN / 2, int most = INT_MAX / 2) const
    {
        const double number = m_json.is_number() ? m_json.get<double>() : 0.5;
        if (number != std::floor(number) || number < least || number > most)
            archive::expect(false, tr("a whole number from {} to {}", least, most), m_json, m_path);
        return static_cast<int>(number);
    }

    template<class T>
    T as() const
    {
        T value{};
        archive::read(m_json, value, m_path);
        return value;
    }
    std::string text() const { return as<std::string>(); }

private:
    const Json &m_json;
    std::string m_path;
};

/// What JsonNode::as() reads back.
template<class T>
Json written(const T &value)
{
    return archive::write(value, {}, Detail::Complete);
}

} // namespace skillwright
