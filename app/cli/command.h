#pragma once

#include "engine/core/registry.h"
#include "engine/records/json.h"
#include "models/editing/project.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"

#include <QHash>

namespace skillwright {
/// The commands, and the steps for the sandbox, that the rule systems add.
const Registry &systemCommands();
} // namespace skillwright

namespace skillwright::cli {

enum class Status { Done = 0, Failed = 1, Impossible = 2 };

/// What a command was given, and the project that it names.
class Call
{
public:
    Call(QHash<QString, QString> values, bool json)
        : m_values(std::move(values))
        , m_json(json)
    {}

    bool has(const QString &name) const { return m_values.contains(name); }
    QString text(const QString &name) const { return m_values.value(name); }
    std::uint64_t number(const QString &name, std::uint64_t least = 0,
                         std::uint64_t most = UINT64_MAX) const;
    std::uint64_t numberOr(const QString &name, std::uint64_t absent, std::uint64_t least = 0,
                           std::uint64_t most = UINT64_MAX) const
    {
        return has(name) ? number(name, least, most) : absent;
    }
    int signedOr(const QString &name, int absent) const;
    /// What the argument's word stands for, in any letter case.
    template<class Meaning>
    Meaning choice(const QString &name, const QList<std::pair<QString, Meaning>> &meanings) const
    {
        QStringList words;
        for (const auto &[word, meaning] : meanings)
            words << word;
        return meanings[positionAmong(words, name)].second;
    }
    /// Which of so many things the argument names, each going by some words. Throws an Error if it
    /// could be either of two, unless it is spelt just as one of them is.
    std::optional<int> soleMatch(const QString &name, const QString &noun, int count,
                                 const std::function<std::vector<std::string>(int)> &wordsOf) const;
    /// A number, or "none".
    FieldValue fieldValue(const QString &name) const;
    /// The id of the record that an argument names.
    std::string record(RecordKind kind, const QString &name);
    /// --class, --subclass and --race, laid over `lineage`. An empty name is none.
    Lineage lineage(Lineage lineage = {});

    ProjectFolder &folder();
    const Content &content() { return folder().content(); }
    CharacterStore &characters();

    bool wantsJson() const { return m_json; }
    /// Prints the document with --json, and the text without.
    Status answer(const Json &json, const std::string &text, Status status = Status::Done) const;
    /// A message for the person, on standard error.
    static void say(const std::string &message);
    /// For what must succeed before anything is printed.
    void beforeAnswering(std::function<void()> work) { m_beforeAnswering = std::move(work); }

private:
    qsizetype positionAmong(const QStringList &words, const QString &name) const;
    QHash<QString, QString> m_values;
    bool m_json;
    std::optional<ProjectFolder> m_folder;
    std::optional<CharacterStore> m_characters;
    std::function<void()> m_beforeAnswering;
};

/// "NAME" is positional and "--name" an option; an option with no value name is a switch.
struct Argument
{
    std::string name;
    std::string help;
    std::string valueName;
    bool required = false;
    bool mayBeLeftOut = false; ///< though it is positional
    bool repeats = false;      ///< its values then come a line each
};

/// Every command takes --json.
struct Command
{
    /// Whether it takes PROJECT first. One that does not may name one with --project.
    enum class Project { First, NotNeeded };
    std::string group; ///< "character" in "character show"; may be empty
    std::string name;
    std::string help;
    std::vector<Argument> arguments;
    Status (*run)(Call &);
    Project project = Project::First;
};

using Commands = std::vector<Command>;

Commands projectCommands();
Commands templateCommands();
Commands characterCommands();
Commands requestCommands();
Commands sandboxCommands();
Commands rosterCommands();
Commands fightCommands();
Commands reportCommands();
Commands oddsCommands();
Commands designCommands();
Commands balanceCommands();
Commands exchangeCommands();
Commands gameCommands();
Commands linkCommands();
Commands queueCommands();

/// For --request: has the call store nothing, and propose what it would have stored.
void proposeInstead(Call &call);

inline const Argument insistence{"--insist", "Allow a pairing that the designers have barred"};

std::vector<Argument> withLineage(std::vector<Argument> arguments, bool needsClass = true);

} // namespace skillwright::cli
