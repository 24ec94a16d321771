#pragma once

#include "engine/records/json_node.h"
#include "engine/records/scenario_keys.h"

namespace skillwright {

/// Writes a part of a fight's log as JSON, or reads it back, from one list of its keys. That is a
/// function describe(LogKeys &, Type &), which calls this for each. As with JsonNode, every key
/// must be there, and others are passed over.
class LogKeys
{
public:
    explicit LogKeys(const JsonNode &in)
        : m_in(&in)
    {}
    explicit LogKeys(Json &out)
        : m_out(&out)
    {}

    /// Null while it writes.
    const JsonNode *source() const { return m_in; }

    /// A number that is read only if it lies within those bounds.
    void operator()(const std::string &key, int &value, int least = INT_MIN / 2,
                    int most = INT_MAX / 2)
    {
        if (m_in)
            value = (*m_in)[key].whole(least, most);
        else
            (*m_out)[key] = value;
    }

    template<class Value>
    void operator()(const std::string &key, Value &value)
    {
        if (m_in)
            read((*m_in)[key], value);
        else
            (*m_out)[key] = write(value);
    }

    /// One that is left out while it has no value.
    template<class Value>
    void ifAny(const std::string &key, Value &value)
    {
        if (m_in ? m_in->has(key) : value != Value())
            (*this)(key, value);
    }

    /// One that follows from the others, and so is only written.
    void derived(const std::string &key, Json value)
    {
        if (m_out)
            (*m_out)[key] = std::move(value);
    }

    /// Goes on with the keys of an object that has been listed already.
    void within(const std::string &key, const auto &describe)
    {
        const std::optional<JsonNode> node = m_in ? std::optional((*m_in)[key]) : std::nullopt;
        LogKeys inner = node ? LogKeys(*node) : LogKeys((*m_out)[key]);
        describe(inner);
    }

    template<class Value>
    static void read(const JsonNode &node, Value &value)
    {
        if constexpr (archive::isOptional<Value>) {
            if (!node.json().is_null())
                read(node, value.emplace());
        } else if constexpr (archive::isList<Value>) {
            for (const JsonNode &element : node.elements())
                read(element, value.emplace_back());
        } else if constexpr (requires(LogKeys keys) { describe(keys, value); }) {
            LogKeys keys(node);
            describe(keys, value);
        } else if constexpr (std::is_same_v<Value, int>) {
            value = node.whole();
        } else {
            value = node.as<Value>();
        }
    }

    template<class Value>
    static Json write(Value &value)
    {
        if constexpr (archive::isOptional<Value>) {
            return value ? write(*value) : Json();
        } else if constexpr (archive::isList<Value>) {
            Json json = Json::array();
            for (auto &element : value)
                json.push_back(write(element));
            return json;
        } else if constexpr (requires(LogKeys keys) { describe(keys, value); }) {
            Json json = Json::object();
            LogKeys keys(json);
            describe(keys, value);
            return json;
        } else {
            return written(value);
        }
    }

private:
    const JsonNode *m_in = nullptr;
    Json *m_out = nullptr;
};

} // namespace skillwright
