#include "models/requests/stored_desk.h"

#include "models/storage/character_store.h"
#include "models/strings.h"

namespace skillwright {

namespace {

constexpr auto requestColumns = "SELECT number, id, name, opened, text, status, asked_by, owner, "
                                "proposed_by, decided_by, proposals";

Instant timeInColumn(const sql::Statement &row, int column)
{
    return Instant(std::chrono::seconds(row.number(column).value_or(0)));
}

PlayersRequest requestInRow(const sql::Statement &row)
{
    return {static_cast<int>(row.number(0).value_or(0)),
            row.text(1),
            qs(row.text(2)),
            timeInColumn(row, 3),
            qs(row.text(4)),
            requestStatusCalled(row.text(5)),
            qs(row.text(6)),
            qs(row.text(7)),
            qs(row.text(8)),
            qs(row.text(9)),
            static_cast<int>(row.number(10).value_or(0))};
}

std::string wordsOfRequest(const QString &text)
{
    constexpr int longest = 4000; // as in the game
    if (text.trimmed().isEmpty() || text.size() > longest)
        fail(RequestDesk::tr("It needs some words, of %1 letters at most").arg(longest));
    return text.trimmed().toStdString();
}

} // namespace

void StoredDesk::execute(const std::string &statement, const std::vector<sql::Value> &values)
{
    m_store.database().write(
        [&](sql::Database &database) { sql::Statement(database, statement, values).step(); });
}

std::vector<PlayersRequest> StoredDesk::list()
{
    std::vector<PlayersRequest> all;
    m_store.database().read([&](sql::Database &database) {
        sql::Statement rows(
            database,
            requestColumns
                + std::string(
                    " FROM requests JOIN characters ON key = character ORDER BY number DESC"));
        while (rows.step())
            all.push_back(requestInRow(rows));
    });
    return all;
}

PlayersRequest StoredDesk::get(int number)
{
    PlayersRequest request;
    m_store.database().read([&](sql::Database &database) {
        sql::Statement row(
            database,
            requestColumns
                + std::string(
                    ", proposal FROM requests JOIN characters ON key = character WHERE number = ?"),
            {number});
        if (!row.step())
            fail(tr("There is no request %1").arg(number));
        request = requestInRow(row);
        request.proposal = decodeProposal(row.text(11));
        sql::Statement messages(database,
                                "SELECT at, author, text, is_note FROM request_messages WHERE "
                                "request = ? ORDER BY number",
                                {number});
        while (messages.step())
            request.messages.push_back({timeInColumn(messages, 0), qs(messages.text(1)),
                                        qs(messages.text(2)), messages.number(3) != 0});
    });
    return request;
}

PlayersRequest StoredDesk::undecided(int number)
{
    PlayersRequest request = get(number);
    request.requireUndecided();
    return request;
}

int StoredDesk::open(const Character &character, const QString &text)
{
    int number = 0;
    m_store.database().write([&](sql::Database &database) {
        sql::Statement added(
            database,
            "INSERT INTO requests (character, opened, text, status, asked_by) SELECT key, ?, ?, "
            "'open', ? FROM characters WHERE id = ? RETURNING number",
            {currentInstant().time_since_epoch().count(), wordsOfRequest(text),
             m_author.toStdString(), character.id});
        while (added.step())
            number = static_cast<int>(added.number(0).value_or(0));
    });
    return number;
}

void StoredDesk::say(int number, const QString &text, bool isNote)
{
    execute("INSERT INTO request_messages VALUES (NULL, ?, ?, ?, ?, ?)",
            {number, currentInstant().time_since_epoch().count(), m_author.toStdString(),
             wordsOfRequest(text), isNote ? 1 : 0});
}

void StoredDesk::decide(int number, PlayersRequest::Status status, const QString &reply)
{
    undecided(number);
    execute("UPDATE requests SET status = ?, decided_by = ? WHERE number = ?",
            {wordFor(status), m_author.toStdString(), number});
    say(number, tr("It is %1. %2").arg(qs(wordFor(status)), reply), false);
}

void StoredDesk::take(int number, Step step, const QString &text)
{
    m_store.atomically([&] {
        get(number);
        if (step == Step::Reply || step == Step::Note)
            say(number, text, step == Step::Note);
        else if (step == Step::Assign)
            execute("UPDATE requests SET owner = ? WHERE number = ?",
                    {(text.trimmed().isEmpty() ? m_author : text.trimmed()).toStdString(), number});
        else
            decide(number,
                   step == Step::Refuse ? PlayersRequest::Status::Refused
                                        : PlayersRequest::Status::Withdrawn,
                   text);
    });
}

void StoredDesk::attach(int number, const Revision &revision)
{
    m_store.atomically([&] {
        undecided(number);
        execute("UPDATE requests SET status = 'proposed', proposal = ?1, proposals = proposals + "
                "1, proposed_by = ?2, owner = coalesce(nullif(owner, ''), ?2) WHERE number = ?3",
                {encodeProposal(revision), m_author.toStdString(), number});
    });
}

void StoredDesk::approve(const PlayersRequest &reviewed, const QString &reply)
{
    m_store.atomically([&] {
        const PlayersRequest request = undecided(reviewed.number);
        if (request.proposals != reviewed.proposals)
            fail(tr("Another change has been proposed since this one was reviewed"));
        const Character now = m_store.load(qs(request.characterId));
        if (now.deleted)
            fail(tr("%1 has been deleted").arg(request.character));
        m_store.commit({{now, request.appliedTo(now)}},
                       {tr("Request %1, asked by %2 and proposed by %3: %4")
                            .arg(QString::number(request.number), request.askedBy,
                                 request.proposedBy, request.text.left(500)),
                        m_author});
        decide(request.number, PlayersRequest::Status::Approved, reply);
    });
}

} // namespace skillwright
