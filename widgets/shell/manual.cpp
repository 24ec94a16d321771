#include "widgets/shell/manual.h"

#include "models/items/roles.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QMetaClassInfo>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTextBlock>
#include <QTextTable>
#include <QToolButton>
#include <QTreeWidget>

namespace skillwright {
namespace {

constexpr int pageMargin = 20;
constexpr auto contentsPage = "index.md";

QUrl urlOf(const QString &topic)
{
    return {"qrc:/docs/" + topic};
}

QString ownTopic(const QWidget *widget)
{
    const QMetaObject *type = widget->metaObject();
    const int index = type->indexOfClassInfo("manual");
    return index < 0 ? widget->property("manual").toString() : type->classInfo(index).value();
}

void forEachFragment(const QTextDocument &document, const auto &visit)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            visit(part.fragment());
    }
}

} // namespace

ManualBrowser::ManualBrowser()
{
    setAccessibleName(tr("Manual"));
    document()->setDocumentMargin(pageMargin);
}

QTextBlock ManualBrowser::headingCalled(const QString &fragment) const
{
    static const QRegularExpression punctuation("[^\\w -]");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(punctuation).replace(' ', '-') == fragment)
            return block;
    }
    return {};
}

/// Qt would shrink a picture by dropping pixels, which leaves its text unreadable.
QVariant ManualBrowser::loadResource(int type, const QUrl &name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    const QImage picture(":/docs/images/" + name.fileName());
    const int room = qRound((viewport()->width() - 2 * pageMargin) * devicePixelRatioF());
    return picture.isNull() ? picture
                            : picture.scaledToWidth(std::clamp(room, 1, picture.width()),
                                                    Qt::SmoothTransformation);
}

void ManualBrowser::doSetSource(const QUrl &name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(name, type);
    typeset();
    fitPictures();
    if (const QTextBlock heading = headingCalled(name.fragment()); heading.isValid()) {
        setTextCursor(QTextCursor(heading));
        verticalScrollBar()->setValue(
            qRound(document()->documentLayout()->blockBoundingRect(heading).top())
            - pageMargin / 2);
    }
}

void ManualBrowser::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualBrowser::typeset()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(pageMargin);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::mix(palette().base().color(), theme::muted(), 0.4F));
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
}

void ManualBrowser::fitPictures()
{
    QList<QTextCursor> pictures;
    forEachFragment(*document(), [&](const QTextFragment &fragment) {
        if (fragment.charFormat().isImageFormat()) {
            QTextCursor &cursor = pictures.emplace_back(document());
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        }
    });
    for (QTextCursor &cursor : pictures) {
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        const QVariant picture = loadResource(QTextDocument::ImageResource, format.name());
        document()->addResource(QTextDocument::ImageResource, format.name(), picture);
        format.setWidth(picture.value<QImage>().width() / devicePixelRatioF());
        cursor.setCharFormat(format);
    }
}

Manual::Manual(QWidget *owner)
    : QWidget(owner, Qt::Window)
    , m_contents(new QTreeWidget)
    , m_browser(new ManualBrowser)
{
    setWindowTitle(tr("Skillwright Manual"));
    QToolButton *back = iconButton(iconFor(Glyph::Left), tr("Back (Alt+Left)"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto *find = new QLineEdit;
    find->setPlaceholderText(tr("Find on this page"));
    find->setAccessibleName(find->placeholderText());
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setRootIsDecorated(false);
    auto *sides = new QSplitter;
    sides->addWidget(box(QBoxLayout::TopToBottom,
                         {box(QBoxLayout::LeftToRight, {back, find}, find), m_contents},
                         m_contents));
    sides->addWidget(m_browser);
    sides->setSizes({2000, 8000});
    (new QVBoxLayout(this))->addWidget(sides);
    listContents();
    resize(1060, 660);

    connect(back, &QToolButton::clicked, m_browser, &QTextBrowser::backward);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(find, &QLineEdit::returnPressed, this, [=, this] {
        if (!m_browser->find(find->text())) {
            m_browser->moveCursor(QTextCursor::Start);
            m_browser->find(find->text());
        }
    });
    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            m_browser->setSource(item->data(0, KeyRole).toUrl());
    });
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this](const QUrl &source) {
        const QSignalBlocker quiet(m_contents);
        const QAbstractItemModel *pages = m_contents->model();
        m_contents->setCurrentIndex(
            pages->match(pages->index(0, 0), KeyRole, urlOf(source.fileName()), 1, Qt::MatchExactly)
                .value(0));
    });
    new QShortcut(QKeySequence::Find, this, find, [find] { find->setFocus(); });
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

/// They are the links of the contents page.
void Manual::listContents()
{
    m_browser->setSource(urlOf(contentsPage));
    const auto add = [this](const QString &title, const QString &page) {
        (new QTreeWidgetItem(m_contents, {title}))->setData(0, KeyRole, urlOf(page));
    };
    add(tr("Contents"), contentsPage);
    forEachFragment(*m_browser->document(), [&](const QTextFragment &fragment) {
        // Those in its tables, and not in its sentences.
        QTextCursor place(m_browser->document());
        place.setPosition(fragment.position());
        if (fragment.charFormat().isAnchor() && place.currentTable())
            add(fragment.text(), fragment.charFormat().anchorHref());
    });
}

QString Manual::topicAt(const QWidget *focus, const QWidget *page)
{
    while (focus && ownTopic(focus).isEmpty())
        focus = focus->isWindow() ? nullptr : focus->parentWidget();
    const QWidget *root = focus ? focus : page;
    if (!root)
        return contentsPage;
    QString topic = ownTopic(root);
    // Parents come before their children, so the innermost stands.
    for (const QWidget *part : root->findChildren<QWidget *>()) {
        if (part->isVisible() && !ownTopic(part).isEmpty())
            topic = ownTopic(part);
    }
    return topic.isEmpty() ? "editor.md" : topic;
}

Manual &Manual::open(QWidget *owner, const QString &topic)
{
    auto *manual = owner->findChild<Manual *>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new Manual(owner);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->m_browser->setSource(urlOf(topic));
    manual->m_browser->setFocus();
    return *manual;
}

} // namespace skillwright
