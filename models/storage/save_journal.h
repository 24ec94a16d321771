#pragma once

#include "models/storage/files.h"

#include <QDir>

namespace skillwright {

/// Makes a save of several files whole. Their new texts are first put in one file; if the program
/// dies between two renames, the next to open the project finishes the job from there.
class SaveJournal
{
public:
    struct Entry
    {
        std::string file; ///< relative to the folder
        std::optional<std::string> before;
        std::optional<std::string> after;
    };

    explicit SaveJournal(const QDir &folder)
        : m_folder(folder)
    {}

    void save(const std::vector<Entry> &entries) const;
    void finishInterruptedSave() const;

private:
    QString journalPath() const { return m_folder.filePath(".skillwright-save"); }

    QDir m_folder;
};

} // namespace skillwright
