#pragma once

#include "engine/content/content.h"

#include <QCoreApplication>

class QWidget;

namespace skillwright {

/// Each publishes the content as it stands, and returns what it did in words; empty if nothing.
class PublishDialogs
{
    Q_DECLARE_TR_FUNCTIONS(PublishDialogs)

public:
    static QString helpFiles(QWidget *parent, const Content &content, const QString &projectPath);
    static QString report(QWidget *parent, const Content &content);
};

} // namespace skillwright
