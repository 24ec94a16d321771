#pragma once

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/parts.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/records/codec.h"

#include <nlohmann/json.hpp>

/// Turns records into JSON and back. Each struct lists its keys once, in a describe() function, and
/// a Reader or a Writer walks that list. An enum lists its spellings in a spellings() function,
/// and any other type that is one JSON value has a readOwn() and a writeOwn().
namespace skillwright::archive {

template<class T>
struct Tag
{};

using Words = std::vector<std::string>;

auto &reachThrough(auto &owner, auto first, auto... others)
{
    if constexpr (sizeof...(others) == 0)
        return reach(owner, first);
    else
        return reachThrough(reach(owner, first), others...);
}

/// Reaches one of its owner's parts as a whole.
template<class Part>
inline constexpr auto wholePart =
    [](auto &owner) -> auto & { return owner.parts.template get<Part>(); };

/// Reaches a member of a member, for a record that is flat in its file.
constexpr auto inner(auto... members)
{
    return [=](auto &owner) -> auto & { return reachThrough(owner, members...); };
}

/// A Written key is always written, and may be left out only where the rules give a default.
enum class Key { Optional, Written, Required };

template<class T>
constexpr bool isOptional = false;
template<class T>
inline constexpr bool isOptional<std::optional<T>> = true;
template<class T>
constexpr bool isList = false;
template<class T>
inline constexpr bool isList<std::vector<T>> = true;
template<class T>
constexpr bool isRef = false;
template<class T>
inline constexpr bool isRef<Ref<T>> = true;
template<class T>
constexpr bool isMap = false;
template<class T>
inline constexpr bool isMap<OrderedMap<T>> = true;

template<class T>
void read(const Json &json, T &value, const std::string &path);
template<class T>
Json write(const T &value, const T &defaults, Detail detail);

/// A character inside another record is written as an exported one is.
void read(const Json &json, std::optional<Character> &character, const std::string &path);
Json write(const std::optional<Character> &character, const std::optional<Character> &defaults,
           Detail detail);

/// A character's tree.
void read(const Json &json, SkillTree &tree, const std::string &path);
Json write(const SkillTree &tree, const SkillTree &defaults, Detail detail);

[[noreturn]] inline void refuse(const std::string &path, const std::string &cause)
{
    throw Error(path.empty() ? cause : tr("At {}: {}", path, cause));
}

inline void expect(bool holds, std::string_view wanted, const Json &json, const std::string &path)
{
    if (holds)
        return;
    constexpr size_t longest = 60;
    const std::string found = json.is_array()    ? tr("a list")
                              : json.is_object() ? tr("an object")
                                                 : json.dump();
    refuse(path, tr("expected {}, but found {}", wanted, cutTo(found, longest)));
}

/// Runs a conversion, and puts the place before any Error that it throws.
template<class Convert>
auto located(const std::string &path, Convert convert)
{
    try {
        return convert();
    } catch (const Error &error) {
        refuse(path, error.what());
    }
}

template<class Object>
class Reader;
template<class Object>
class Writer;

/// Keys that a rule system adds to a record, beside one that it has already.
template<class Object>
struct AddedKeys
{
    std::string neighbour;
    bool comeBefore = false;
    std::function<void(Reader<Object> &)> read;
    std::function<void(Writer<Object> &)> write;

    void operator()(Reader<Object> &reader) const { read(reader); }
    void operator()(Writer<Object> &writer) const { write(writer); }

    /// Goes through those that lie on one side of the key.
    static void walk(auto &walker, const std::string &key, bool before)
    {
        if constexpr (requires { &Object::parts; }) {
            static const std::vector<AddedKeys> &all = ruleSystems().all<AddedKeys>();
            for (const AddedKeys &added : all) {
                if (added.comeBefore == before && added.neighbour == key)
                    added(walker);
            }
        }
    }
};

/// `describe` lists them as a describe() function does. An empty neighbour is for a record that has
/// no keys of its own.
template<class Object>
void addKeysAfter(Registry &registry, std::string neighbour, auto describe)
{
    registry.add(AddedKeys<Object>{std::move(neighbour), false, describe, describe});
}

template<class Object>
void addKeysBefore(Registry &registry, std::string neighbour, auto describe)
{
    registry.add(AddedKeys<Object>{std::move(neighbour), true, describe, describe});
}

template<class Object>
class Reader
{
public:
    Reader(const Json &json, Object &object, std::string path)
        : m_json(json)
        , m_object(object)
        , m_path(std::move(path))
        , m_isNew(object == Object())
    {
        expect(json.is_object(), tr("an object"), json, m_path);
    }

    /// `member` is a pointer to a member of the object or of one of its parts, or a function that
    /// reaches one.
    template<class Member>
    void operator()(const std::string &key, Member member, Key kind = Key::Optional)
    {
        AddedKeys<Object>::walk(*this, key, true);
        m_known.push_back(key);
        if (m_json.contains(key))
            read(m_json[key], reach(m_object, member), m_path + "/" + key);
        else if (kind != Key::Optional && m_missing.empty() && (kind == Key::Required || m_isNew))
            m_missing = key;
        AddedKeys<Object>::walk(*this, key, false);
    }

    /// A list that rule systems share. This member takes the elements that have the key `mark`.
    template<class Member>
    void shared(const std::string &key, Member member, const std::string &mark)
    {
        m_known.push_back(key);
        if (!m_json.contains(key))
            return;
        const Json &list = m_json[key];
        expect(list.is_array(), tr("a list"), list, m_path + "/" + key);
        m_marks[key].push_back(mark);
        for (size_t index = 0; index < list.size(); ++index) {
            if (list[index].contains(mark))
                read(list[index], reach(m_object, member).emplace_back(),
                     format("{}/{}/{}", m_path, key, index));
        }
    }

    void extra(Extra Object::*member)
    {
        m_known.emplace_back("extra");
        if (m_json.contains("extra")) {
            expect(m_json["extra"].is_object(), tr("an object"), m_json["extra"],
                   m_path + "/extra");
            m_object.*member = m_json["extra"].dump();
        }
    }

    /// Accepts a key that the caller reads.
    void allow(const std::string &key) { m_known.push_back(key); }

    /// An unknown key is reported first, since it is often the missing one, misspelt.
    void finish() const
    {
        for (const auto &entry : m_json.items()) {
            if (!contains(m_known, entry.key()))
                refuse(m_path,
                       tr("unknown key '{}'.{}", entry.key(), suggestion(entry.key(), m_known)));
        }
        for (const auto &[key, marks] : m_marks) {
            for (size_t index = 0; const Json &element : m_json[key]) {
                expect(std::ranges::any_of(
                           marks, [&](const auto &mark) { return element.contains(mark); }),
                       tr("an object with the key '{}'", joined(marks, tr("' or '"))), element,
                       format("{}/{}/{}", m_path, key, index));
                ++index;
            }
        }
        if (!m_missing.empty())
            refuse(m_path, tr("the key '{}' is missing", m_missing));
    }

private:
    const Json &m_json;
    Object &m_object;
    std::string m_path;
    bool m_isNew; ///< it is not being laid over a default of its owner's
    std::vector<std::string> m_known;
    std::string m_missing;
    std::map<std::string, Words> m_marks; ///< of each shared list
};

template<class Object>
class Writer
{
public:
    Writer(Json &json, const Object &object, const Object &defaults, Detail detail)
        : m_json(json)
        , m_object(object)
        , m_defaults(defaults)
        , m_detail(detail)
    {}

    template<class Member>
    void operator()(const std::string &key, Member member, Key kind = Key::Optional)
    {
        AddedKeys<Object>::walk(*this, key, true);
        const auto &value = reach(m_object, member);
        const auto &usual = reach(m_defaults, member);
        if (kind != Key::Optional || m_detail == Detail::Complete || value != usual) {
            if (Json json = write(value, usual, m_detail); !json.is_null())
                m_json[key] = std::move(json);
        }
        AddedKeys<Object>::walk(*this, key, false);
    }

    template<class Member>
    void shared(const std::string &key, Member member, const std::string & /*mark*/)
    {
        if (m_detail == Detail::Complete && !m_json.contains(key))
            m_json[key] = Json::array();
        for (const auto &element : reach(m_object, member))
            m_json[key].push_back(write(element, {}, m_detail));
    }

    void extra(Extra Object::*member)
    {
        if (!(m_object.*member).empty())
            m_json["extra"] = parseJson(m_object.*member, Lists::AnyLength);
    }

    void allow(const std::string &) {}

private:
    Json &m_json;
    const Object &m_object;
    const Object &m_defaults;
    Detail m_detail;
};

inline double readNumber(const Json &json, const std::string &path)
{
    expect(json.is_number(), tr("a number"), json, path);
    const auto number = json.get<double>();
    if (std::abs(number) > limits::number)
        refuse(path, tr("{} is too large; the limit is {}", json.dump(), limits::number));
    return number;
}

template<class Spec>
Words spellings(Tag<Ref<Spec>> /*type*/)
{
    Words words;
    for (const Spec *spec : Spec::all())
        words.emplace_back(spec->key);
    return words;
}

/// The position among the words of the one that it is.
inline size_t readWord(const Json &json, const Words &words, const std::string &path)
{
    const auto found = std::ranges::find(words, json.is_string() ? json.get<std::string>() : "");
    if (found == words.end())
        expect(false, tr("one of ") + joined(words, ", "), json, path);
    return found - words.begin();
}

/// Of an enum, or of a Ref.
template<class Choice>
Choice readChoice(const Json &json, const std::string &path)
{
    const size_t position = readWord(json, spellings(Tag<Choice>()), path);
    if constexpr (isRef<Choice>)
        return Choice::at(static_cast<int>(position));
    else
        return static_cast<Choice>(position);
}

/// Objects are laid over what `value` holds, key by key; lists replace it.
template<class T>
void read(const Json &json, T &value, const std::string &path)
{
    if constexpr (isOptional<T>) {
        value.reset();
        if (!json.is_null())
            read(json, value.emplace(), path);
    } else if constexpr (std::is_same_v<T, bool>) {
        expect(json.is_boolean(), tr("true or false"), json, path);
        value = json.get<bool>();
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        expect(json.is_string() || json.is_number(), tr("a whole number in quotes"), json, path);
        std::string digits = json.is_string() ? json.get<std::string>() : json.dump();
        if (json.is_number() && digits.ends_with(".0"))
            digits.resize(digits.size() - 2);
        value = located(path, [&] { return parseUnsigned(digits, tr("this")); });
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        const double number = json.is_number() ? json.get<double>() : -1;
        expect(number >= 0 && number <= limits::experience && number == std::floor(number),
               tr("a whole number from 0 to {}", showCount(limits::experience)), json, path);
        value = static_cast<std::int64_t>(number);
    } else if constexpr (std::is_arithmetic_v<T>) {
        const double number = readNumber(json, path);
        value = static_cast<T>(number);
        expect(value == number, tr("a whole number"), json, path);
    } else if constexpr (std::is_same_v<T, Hundredths>) {
        const double number = readNumber(json, path);
        value = located(path, [&] { return Hundredths::fromDouble(number); });
    } else if constexpr (std::is_same_v<T, std::string>) {
        expect(json.is_string(), tr("text in quotes"), json, path);
        value = json.get<std::string>();
    } else if constexpr (std::is_same_v<T, Instant>) {
        expect(json.is_string(), tr("a time in quotes"), json, path);
        value = located(path, [&] { return fromIso(json.get<std::string>()); });
    } else if constexpr (requires { readOwn(json, path, Tag<T>()); }) {
        value = readOwn(json, path, Tag<T>());
    } else if constexpr (std::is_enum_v<T> || isRef<T>) {
        value = readChoice<T>(json, path);
    } else if constexpr (isList<T>) {
        expect(json.is_array(), tr("a list"), json, path);
        value = T(json.size());
        for (size_t index = 0; index < json.size(); ++index)
            read(json[index], value[index], format("{}/{}", path, index));
    } else if constexpr (isMap<T>) {
        expect(json.is_object(), tr("an object"), json, path);
        for (const auto &entry : json.items())
            read(entry.value(), value[entry.key()], path + "/" + entry.key());
    } else {
        Reader<T> reader(json, value, path);
        describe(reader, Tag<T>());
        reader.finish();
    }
}

template<class T>
Json write(const T &value, [[maybe_unused]] const T &defaults, Detail detail)
{
    if constexpr (isOptional<T>) {
        return value ? write(*value, {}, detail) : Json();
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        return std::to_string(value); // many readers of JSON would round it
    } else if constexpr (std::is_same_v<T, double>) {
        return value == std::floor(value) ? Json(static_cast<int>(value)) : Json(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<T, Hundredths>) {
        return value.toDouble();
    } else if constexpr (std::is_same_v<T, Instant>) {
        return toIso(value);
    } else if constexpr (requires { writeOwn(value, Tag<T>()); }) {
        return writeOwn(value, Tag<T>());
    } else if constexpr (isRef<T>) {
        return value->key;
    } else if constexpr (std::is_enum_v<T>) {
        return spellings(Tag<T>()).at(static_cast<size_t>(value));
    } else if constexpr (isList<T>) {
        Json json = Json::array();
        for (const auto &element : value)
            json.push_back(write(element, {}, detail));
        return json;
    } else if constexpr (isMap<T>) {
        Json json = Json::object();
        for (const auto &[key, element] : value)
            json[key] = write(element, {}, detail);
        return json;
    } else {
        Json json = Json::object();
        Writer<T> writer(json, value, defaults, detail);
        describe(writer, Tag<T>());
        return json;
    }
}

} // namespace skillwright::archive
