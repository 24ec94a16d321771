#pragma once

#include "models/history/history.h"
#include <optional>

#include <QCoreApplication>

namespace skillwright {

/// What a player has asked of staff, and what has come of it.
struct PlayersRequest
{
    Q_DECLARE_TR_FUNCTIONS(PlayersRequest)

public:
    enum class Status { Open, Proposed, Approved, Refused, Withdrawn };

    struct Message
    {
        Instant at;
        QString author;
        QString text;
        bool isNote = false; ///< the player does not see it
    };

    int number = 0;
    std::string characterId; ///< empty if it has not been read from the game
    QString character;
    Instant opened;
    QString text;
    Status status = Status::Open;
    QString askedBy;
    QString owner;
    QString proposedBy;
    QString decidedBy;
    int proposals =
        0; ///< how many there have been, by which an approval names the one that it is of

    // A list leaves these out.
    std::optional<Revision> proposal;
    std::vector<Message> messages;

    bool isUndecided() const { return status <= Status::Proposed; }
    void requireUndecided() const;
    /// Throws an Error if its character could not be read from the game.
    void requireCharacter() const;
    /// What the proposal makes of the character as it is now. Throws an Error if it cannot.
    Character appliedTo(const Character &now) const;
};

/// "open", "proposed", "approved", "refused" or "withdrawn".
std::string wordFor(PlayersRequest::Status status);
PlayersRequest::Status requestStatusCalled(const std::string &word);

std::string encodeProposal(Revision revision);
/// None for an empty text.
std::optional<Revision> decodeProposal(const std::string &text);

} // namespace skillwright
