#pragma once

#include <QTextBrowser>

class QTreeWidget;

namespace skillwright {

/// Shows one page of docs/. Qt's Markdown gives headings no anchors, and pictures no limit.
class ManualBrowser : public QTextBrowser
{
    Q_OBJECT

public:
    ManualBrowser();

    /// The one that a link's fragment names; invalid if the page has none such.
    QTextBlock headingCalled(const QString &fragment) const;
    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void typeset();
    void fitPictures();
};

/// The manual, in a window of its own. A topic is a page and perhaps a heading: "fights.md#batch".
/// A widget names its topic in the class info or the property called "manual".
class Manual : public QWidget
{
    Q_OBJECT

public:
    /// The topic of what has the cursor, or else of what is in view in `page`.
    static QString topicAt(const QWidget *focus, const QWidget *page);
    /// Each window keeps one.
    static Manual &open(QWidget *owner, const QString &topic);

    ManualBrowser &browser() const { return *m_browser; }

private:
    explicit Manual(QWidget *owner);
    void listContents();

    QTreeWidget *m_contents;
    ManualBrowser *m_browser;
};

} // namespace skillwright
