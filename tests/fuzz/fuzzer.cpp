#include "engine/core/error.h"
#include "models/storage/project_folder.h"
#include "tests/fuzz/readers.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <map>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these
extern "C" size_t LLVMFuzzerMutate(std::uint8_t *data, size_t size, size_t most);

namespace skillwright::fuzzing {
namespace {

using Value = nlohmann::ordered_json;

std::map<std::string, Reader> &readers()
{
    static std::map<std::string, Reader> all;
    return all;
}

const Reader &chosenReader()
{
    static const Reader &reader = readers().at(qgetenv("READER").toStdString());
    return reader;
}

void gather(Value &value, std::vector<Value *> &all)
{
    all.push_back(&value);
    if (value.is_structured()) {
        for (Value &part : value)
            gather(part, all);
    }
}

std::string mutatedText(std::string text)
{
    const size_t size = text.size();
    text.resize(size + 32);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t *>(text.data()), size, text.size()));
    return text;
}

void mutate(Value &document, std::minstd_rand &dice)
{
    static const Value extremes = Value::parse(
        R"([null, true, "", [], {}, 0, 1, -1, 2, 100, 0.5, 999999, -999999, 2147483647, 1e19, 1e308])");
    std::vector<Value *> all;
    gather(document, all);
    Value &chosen = *all[dice() % all.size()];
    const Value other = *all[dice() % all.size()];
    const auto way = dice() % 8;
    if (way == 0)
        chosen = extremes[dice() % extremes.size()];
    else if (way == 1 || chosen.empty())
        chosen = other;
    else if (chosen.is_string())
        chosen = way == 2 && other.is_string() ? other : Value(mutatedText(chosen));
    else if (!chosen.is_structured())
        chosen = extremes[5 + dice() % (extremes.size() - 5)];
    else if (const auto part = std::next(chosen.begin(), static_cast<int>(dice() % chosen.size()));
             way < 5)
        chosen.erase(part);
    else if (chosen.is_array())
        chosen.push_back(way == 5 ? other : Value(*part));
    else if (other.is_object())
        chosen.update(other);
}

} // namespace

bool addReader(const std::string &name, Reader reader)
{
    return readers().emplace(name, reader).second;
}

QString folderOfExample(const QString &example)
{
    static const QTemporaryDir home;
    QString path = home.filePath(example);
    if (!QFile::exists(path))
        ProjectFolder::copyExample(example, path);
    return path;
}

extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    static const QCoreApplication application(*count, *arguments);
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t *data, size_t size, size_t most,
                                          unsigned seed)
{
    std::minstd_rand dice(seed);
    Value document = Value::parse(data, data + size, nullptr, false);
    if (!chosenReader().takesJson || document.is_discarded() || dice() % 16 == 0)
        return LLVMFuzzerMutate(data, size, most);
    mutate(document, dice);
    const std::string text = document.dump(-1, ' ', false, Value::error_handler_t::ignore);
    return text.size() > most ? size
                              : static_cast<size_t>(std::ranges::copy(text, data).out - data);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    try {
        chosenReader().read(std::string(data, data + size));
    } catch (const Error &) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)

} // namespace skillwright::fuzzing
