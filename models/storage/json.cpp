#include "models/storage/json.h"

#include "engine/core/error.h"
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
    explicit Inspector(const std::string &text)
        : m_text(text)
        , m_stream(text)
    {}

    void inspect() { Json::sax_parse(m_stream, this); }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t &) override { return true; }
    bool string(string_t &) override { return true; }
    bool binary(binary_t &) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &name) override
    {
        if (!m_keys.back().insert(name).second)
            refuse(m_stream.tellg(), format("the key '{}' is given twice", name));
        return true;
    }

    bool parse_error(std::size_t byte, const std::string &, const Json::exception &error) override
    {
        const bool isCut = byte > m_text.size() && !m_keys.empty();
        refuse(
            static_cast<std::streamoff>(byte) - 1,
            "this is not valid JSON: "
                + (isCut ? "it stops short, so part of the file may be missing" : causeOf(error)));
    }

private:
    bool enter()
    {
        constexpr size_t deepest = 128;
        if (m_keys.size() > deepest)
            refuse(m_stream.tellg(), format("values are nested more than {} deep", deepest));
        m_keys.emplace_back();
        return true;
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    [[noreturn]] void refuse(std::streamoff offset, const std::string &cause) const
    {
        const auto end = m_text.begin() + std::clamp<std::streamoff>(offset, 0, std::ssize(m_text));
        throw Error(format("Line {}: {}", 1 + std::count(m_text.begin(), end, '\n'), cause));
    }

    const std::string &m_text;
    std::istringstream m_stream;
    std::vector<std::set<std::string>> m_keys; ///< of each object or list that is open
};

} // namespace

Json parseJson(const std::string &text)
{
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error("The file is UTF-16; save it as UTF-8");
    Inspector(text).inspect();
    return Json::parse(text);
}

std::string toFileText(const Json &json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace skillwright
