#pragma once

#include "models/editing/project.h"

#include <QLockFile>
#include <QTimer>

namespace skillwright {

/// Keeps a copy of unsaved edits among the user's own files, to offer back after a crash.
/// Each running editor has its own copy, and holds a lock on it.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(Project &project, QObject *parent = nullptr);
    /// An orderly close has already asked about unsaved edits, so the copy goes.
    ~Recovery() override;

    /// The copies that editors of this project left when they died.
    QStringList orphans() const;
    /// Lays a copy's edits over the project, as steps that can be undone, and returns what they
    /// touched.
    /// Those among the clashes() are left out unless `keepsMine`.
    std::vector<RecordKey> restore(const QString &orphan, bool keepsMine);
    /// The names of the copy's records whose files have changed since it was made.
    QStringList clashes(const QString &orphan) const;
    static void discard(const QString &orphan);
    void writeNow();

Q_SIGNALS:
    void failed(const QString &reason);

private:
    Project &m_project;
    QDir m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_delay;
};

} // namespace skillwright
