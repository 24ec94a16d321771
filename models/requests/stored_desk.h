#pragma once

#include "models/requests/request_desk.h"
#include "models/storage/sqlite.h"

namespace skillwright {

/// The requests of a project that has no link.
class StoredDesk : public RequestDesk
{
    Q_DECLARE_TR_FUNCTIONS(StoredDesk)
public:
    StoredDesk(CharacterStore &store, QString author)
        : m_store(store)
        , m_author(std::move(author))
    {}

    std::vector<PlayersRequest> list() override;
    PlayersRequest get(int number) override;
    int open(const Character &character, const QString &text) override;
    void take(int number, Step step, const QString &text) override;
    void approve(const PlayersRequest &reviewed, const QString &reply) override;

private:
    void attach(int number, const Revision &revision) override;
    PlayersRequest undecided(int number);
    void decide(int number, PlayersRequest::Status status, const QString &reply);
    void say(int number, const QString &text, bool isNote);
    void execute(const std::string &statement, const std::vector<sql::Value> &values);

    CharacterStore &m_store;
    QString m_author;
};

} // namespace skillwright
