#pragma once

#include "engine/content/content.h"
#include "engine/core/text.h"
#include "models/storage/files.h"

namespace skillwright {

/// What players are told of the templates and the skills.
class HelpFiles
{
    Q_DECLARE_TR_FUNCTIONS(HelpFiles)

public:
    enum class Format { Text, Markdown };
    struct Options
    {
        Format format = Format::Markdown;
        bool showsNumbers = true; ///< else only ranks
    };

    /// An index, a file of skills and a file for each template, by their paths within `folder`.
    /// Throws an Error if the rules or a template have errors, or a file could not be read.
    static std::vector<FileChange> of(const Content &content, const QString &folder,
                                      Options options);

    struct Published
    {
        QStringList written;
        QStringList removed;
    };
    /// Writes those files, and removes any that were written before for a template that is gone.
    static Published publish(const Content &content, const QString &folder, Options options);
};

/// The skills that a template gives a way to, beside those of its tree.
using SkillsOffered = std::vector<std::string> (*)(const Template &, const Rules &);

} // namespace skillwright
