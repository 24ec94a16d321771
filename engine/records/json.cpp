#include "engine/records/json.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace skillwright {
namespace {

/// The library's own sentence, without its error code and position.
std::string causeOf(const Json::exception &error)
{
    const std::string text = error.what();
    const size_t dash = text.find(" - ");
    const std::string cause =
        dash != std::string::npos ? text.substr(dash + 3) : text.substr(text.find("] ") + 2);
    return cause.substr(0, cause.find("; last read"));
}

/// Finds what the parser would let through, and says where any fault is. It is a pass of its own
/// because the library's parser with a callback takes quadratic time over a long list.
class Inspector : public nlohmann::json_sax<Json>
{
public:
    Inspector(const std::string &text, Lists lists)
        : m_text(text)
        , m_stream(text)
        , m_lists(lists)
    {}

    void inspect() { Json::sax_parse(m_stream, this); }

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t &) override { return count(); }
    bool string(string_t &) override { return count(); }
    bool binary(binary_t &) override { return count(); }
    bool start_object(std::size_t) override { return enter(false); }
    bool start_array(std::size_t) override { return enter(true); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &name) override
    {
        m_open.back().key = name;
        if (!m_open.back().keys.insert(name).second)
            refuse(m_stream.tellg(), tr("the key '{}' is given twice", name));
        // An object that keeps its order takes quadratic time to fill.
        if (m_open.back().keys.size() > limits::entries)
            refuse(m_stream.tellg(),
                   tr("an object has more than {} keys", showCount(limits::entries)));
        return true;
    }

    bool parse_error(std::size_t byte, const std::string &, const Json::exception &error) override
    {
        refuseCommonSlip(std::min(byte - 1, m_text.size()));
        const bool isCut = byte > m_text.size() && !m_open.empty();
        refuse(byte - 1, tr("this is not valid JSON: ")
                             + (isCut ? tr("it stops short, so part of the file may be missing")
                                      : causeOf(error)));
    }

private:
    struct Container
    {
        std::string key; ///< an object's latest, or the one that a list stands under
        std::set<std::string> keys;
        int entries = 0;
        bool isLimitedList = false;
        bool isInExtra = false;
    };

    /// What people leave in a file by hand, in their words. `at` is where the parser stopped.
    void refuseCommonSlip(size_t at) const
    {
        // A merge also leaves faults ahead of its first marker, so that is looked for everywhere.
        const std::string lines = '\n' + m_text;
        const size_t marker =
            std::min({lines.find("\n<<<<<<<"), lines.find("\n======="), lines.find("\n>>>>>>>")});
        if (marker != std::string::npos)
            refuse(
                marker,
                tr("git left a conflict marker here. Keep one side, and remove the marker lines"));
        const char letter = m_text[at];
        if (letter == '/' || letter == '#')
            refuse(at, tr("JSON has no comments. Remove it, or move the text into a description or "
                          "\"extra\""));
        const size_t before =
            at == 0 ? std::string::npos : m_text.find_last_not_of(" \t\r\n", at - 1);
        if ((letter == '}' || letter == ']') && before != std::string::npos
            && m_text[before] == ',')
            refuse(before, tr("a trailing comma; JSON allows none after the last entry"));
        if (letter == '\'' || m_text.compare(at, 3, "\u201c") == 0)
            refuse(at, tr("text needs plain double quotes (\")"));
    }

    bool count()
    {
        if (!m_open.empty() && m_open.back().isLimitedList
            && ++m_open.back().entries > limits::entries)
            refuse(m_stream.tellg(), tr("the list '{}' has more than {} entries", m_open.back().key,
                                        showCount(limits::entries)));
        return true;
    }

    bool enter(bool isList)
    {
        constexpr size_t deepest = 128;
        if (m_open.size() > deepest)
            refuse(m_stream.tellg(), tr("values are nested more than {} deep", deepest));
        count();
        Container inner{.key = m_open.empty() ? "" : m_open.back().key};
        inner.isInExtra = inner.key == "extra" || (!m_open.empty() && m_open.back().isInExtra);
        // These are as long as a replay's fight; and a pasted log forces every roll of its own.
        const bool isOfAFight =
            !inner.isInExtra
            && (inner.key == "forced"
                || (m_open.size() == 1 && (inner.key == "events" || inner.key == "rolls")));
        inner.isLimitedList = isList && m_lists == Lists::Limited && !isOfAFight;
        m_open.push_back(std::move(inner));
        return true;
    }

    bool leave()
    {
        m_open.pop_back();
        return true;
    }

    [[noreturn]] void refuse(size_t offset, const std::string &cause) const
    {
        const auto end =
            m_text.begin() + static_cast<std::ptrdiff_t>(std::min(offset, m_text.size()));
        throw Error(tr("Line {}: {}", 1 + std::count(m_text.begin(), end, '\n'), cause));
    }

    const std::string &m_text;
    std::istringstream m_stream;
    Lists m_lists;
    std::vector<Container> m_open;
};

} // namespace

Json parseJson(const std::string &text, Lists lists)
{
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error(tr("The file is UTF-16; save it as UTF-8"));
    Inspector(text, lists).inspect();
    return Json::parse(text);
}

std::string toFileText(const Json &json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json orNull(const std::string &text)
{
    return text.empty() ? Json() : Json(text);
}

} // namespace skillwright
