#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

// The engine's messages are English until a program sets a translator, as the editor does.
// translations/extract.py finds them by the names tr, trNoop and counted.
//
// Whatever is stored, compared or sent to the game must not depend on the language. Mark such text
// with trNoop, and pass it through translated() where it is shown.

namespace skillwright {

/// Gives nothing for a message that it does not know. The count chooses among plural forms, and is
/// -1 for a message that has none. Any thread may call it.
using Translator = std::optional<std::string> (*)(std::string_view message, int count);

void setTranslator(Translator translator);

/// While one exists, this thread's messages are English. It is for text that is read back.
struct InEnglish
{
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish &) = delete;
    InEnglish &operator=(const InEnglish &) = delete;
};

/// The result lasts as long as the program does, like the literal that it stands for.
const char *tr(const char *message);

constexpr const char *trNoop(const char *message)
{
    return message;
}

/// For a message that trNoop has marked.
std::string translated(std::string_view message);

/// A translation may number its places, as in "{1} before {0}". One that cannot be filled in is
/// passed over.
std::string formatTranslated(fmt::string_view message, fmt::format_args values);

template<class First, class... Rest>
std::string translated(fmt::string_view message, const First &first, const Rest &...rest)
{
    return formatTranslated(message, fmt::make_format_args(first, rest...));
}

template<class First, class... Rest>
std::string tr(fmt::format_string<const First &, const Rest &...> message, const First &first,
               const Rest &...rest)
{
#if FMT_VERSION < 100000
    return translated(fmt::string_view(message), first, rest...);
#else
    return translated(message.get(), first, rest...);
#endif
}

/// counted(3, "{} round", "{} rounds") is "3 rounds".
std::string counted(int count, std::string_view one, std::string_view many);

} // namespace skillwright
