#pragma once

#include "models/game/game_import.h"
#include "models/link/link_cache.h"
#include <functional>
#include <map>
#include <set>
#include <span>

namespace skillwright {

class GamePatch;

/// The paths of the values that are in conflict.
using Contested = std::set<std::vector<std::string>>;

/// How staff have settled conflicts.
struct Ruling
{
    GameImport::Winner winner = GameImport::Winner::Neither;
    std::optional<Contested> shown; ///< if there are others by now, nothing is settled
    GameImport::Choices choices;

    auto operator<=>(const Ruling &) const = default;
};

/// What came of bringing one character and the game together.
struct GameOutcome
{
    enum class Kind { Read, Applied, Conflict, Refused, Waiting };

    std::string id; ///< empty for one that could not be read at all
    QString name;
    Kind kind = Kind::Read;
    QStringList lines; ///< what has changed in the game, or why nothing has
    std::vector<std::vector<std::string>> contested; ///< one for each of the last lines

    bool needsStaff() const { return kind == Kind::Conflict || kind == Kind::Refused; }
    /// "The game has applied the changes to Amos. Archery: Max 15.0 → 17.0."
    QString sentence() const;
    bool operator==(const GameOutcome &) const = default;
};

/// Reads characters through the link, and sends staff's changes. Each step is stored as it is made,
/// so whatever an Error or a crash leaves undone is done by the next one.
class GameSync
{
    Q_DECLARE_TR_FUNCTIONS(GameSync)
public:
    /// Is given content with the skills that the catalogue lacks, and must save those or throw.
    using KeepSkills = std::function<void(const Content &)>;

    GameSync(LinkClient &client, Content content, CharacterStore &store, KeepSkills keepSkills,
             QString author = Signature::defaultAuthor());

    /// For the characters that are asked for from now on.
    void setRuling(Ruling ruling) { m_ruling = std::move(ruling); }
    /// Leaves these as they are, since they are being edited.
    void passOver(std::set<std::uint64_t> objects) { m_passedOver = std::move(objects); }

    /// The project's mapping, fitted to a few of the game's characters if nobody has settled it
    /// yet.
    /// Throws an Error if the characters here are another game's.
    GameMapping fittedMapping(const Progress &progress = {});

    /// Reads everyone who has changed in the game.
    void catchUp(const Progress &progress = {});
    void read(const std::vector<std::string> &ids, const Progress &progress = {});
    /// By the game's numbers, a hundred at most. Returns whether all are now as the game has them.
    bool readObjects(std::span<const std::uint64_t> objects, const Progress &progress);
    /// Works their unsent changes out against what the game has at that moment, and applies them.
    void send(const std::vector<std::string> &ids, const Progress &progress = {});

    /// Does that to the character as the game has it at that moment, and stores nothing here until
    /// the game has. `terms` go with the call. Throws an Error if it is not applied.
    void apply(const std::string &id, const std::function<Character(const Character &)> &change,
               const Json &terms, const Progress &progress = {});

    /// The latest of each character that was changed, or could not be.
    const std::vector<GameOutcome> &outcomes() const { return m_outcomes; }

private:
    std::vector<std::uint64_t> objectsOf(const std::vector<std::string> &ids,
                                         const Progress &progress);

    GameImport importOf(const GameObjects &objects, const Progress &progress);
    bool take(const GameObjects &objects, ObjectVersions versions, const Progress &progress);
    /// Returns the ids of those that were refused, and have changed in the game since they were
    /// read.
    std::vector<std::string> sendOnce(const std::vector<Character> &characters,
                                      const QString &reason, const Progress &progress);
    std::vector<Character> readyToSend(std::span<const std::string> ids);

    EarlierTemplates::Files earlierFiles();
    QString whyNotToSend(const Character &character);
    void report(GameOutcome outcome);

    LinkClient &m_client;
    Content m_content;
    CharacterStore &m_store;
    KeepSkills m_keepSkills;
    QString m_author;
    Json m_mapping;
    LinkCache m_cache;
    Ruling m_ruling;
    std::map<std::string, std::uint64_t>
        m_namesakes; ///< by id, what a first reading was matched with
    std::set<std::uint64_t> m_passedOver;
    SkillNames m_published;
    std::string m_digest; ///< of the content, once it has been needed
    std::shared_ptr<EarlierTemplates> m_earlier;
    ObjectVersions m_read; ///< by the last call that asked for each
    std::set<std::uint64_t> m_unsettled;
    std::vector<GameOutcome> m_outcomes;
    std::map<QString, size_t> m_outcomeByName;
};

} // namespace skillwright
