#include "widgets/editors/picker.h"

#include "models/catalogue/entry.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QStandardItemModel>

namespace fedprint
{
namespace
{

constexpr int storedTextRole = Qt::UserRole + 10;

} // namespace

Picker::Picker(Lookup lookup, QWidget* parent)
    : EntryEdit(parent), m_lookup(lookup), m_matches(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_matches, this))
{
    setPlaceholderText(tr("Type to search"));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(9);
    m_completer->popup()->setItemDelegate(new TwoLineDelegate(this));

    QAction* listAll = addAction(dropDownIcon(), TrailingPosition);
    listAll->setToolTip(tr("Show all"));
    connect(listAll, &QAction::triggered, this, [this] {
        setFocus();
        selectAll();
        offer({});
    });
    connect(this, &QLineEdit::textEdited, this, &Picker::offer);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { pick(index.data(storedTextRole).toString()); });
    connect(this, &EntryEdit::finished, this, [this] {
        // The field gets Enter before the list does, so it leaves the key to the list when an entry is chosen there.
        const QAbstractItemView* list = m_completer->popup();
        if (!list->isVisible() || !list->currentIndex().isValid())
            pick(text());
    });
}

void Picker::offer(const QString& typed)
{
    constexpr std::size_t mostMatches = 1000;
    std::vector<CatalogueEntry> matches = matchingEntries(m_lookup, typed);
    matches.resize(std::min(matches.size(), mostMatches));
    QList<QStandardItem*> items;
    QString group;
    for (const CatalogueEntry& entry : matches) {
        auto* item = items.emplace_back(new QStandardItem(entry.name));
        item->setData(entry.detail, TwoLineDelegate::DetailRole);
        item->setData(entry.text, storedTextRole);
        if (std::exchange(group, entry.group) != entry.group)
            item->setData(group, TwoLineDelegate::HeadingRole);
    }
    m_matches->clear();
    m_matches->appendColumn(items);
    if (items.isEmpty())
        return m_completer->popup()->hide();
    // A model's facts must be readable in full, as they are what it is chosen by.
    int listWidth = std::max(width(), 300);
    if (m_lookup == Lookup::Model)
        for (const CatalogueEntry& entry : matches)
            listWidth = std::max(listWidth, QFontMetrics(smallerFont(font())).horizontalAdvance(entry.detail) + 40);
    m_completer->complete(QRect(width() - listWidth, 0, listWidth, height()));
    // Enter completes part of a location's name, but not of a hardware name, which could match the wrong chip.
    const bool exact = matches.front().name.compare(typed.trimmed(), Qt::CaseInsensitive) == 0;
    const bool preselect = !typed.isEmpty() && (exact || m_lookup != Lookup::Hardware);
    m_completer->popup()->setCurrentIndex(preselect ? m_completer->completionModel()->index(0, 0) : QModelIndex());
}

void Picker::leave()
{
    QAbstractItemView* list = m_completer->popup();
    const bool marked = list->isVisible() && list->currentIndex().isValid();
    const QString chosen = marked ? list->currentIndex().data(storedTextRole).toString() : text();
    list->hide();
    pick(chosen);
}

void Picker::pick(const QString& text)
{
    setModified(false);
    Q_EMIT picked(text);
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down && !m_completer->popup()->isVisible())
        offer(isModified() ? text() : QString());
    else
        QLineEdit::keyPressEvent(event);
}

void Picker::dropEvent(QDropEvent* event)
{
    const QString file = event->mimeData()->urls().value(0).toLocalFile();
    if (file.isEmpty() || !canNameFile(m_lookup))
        return QLineEdit::dropEvent(event);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    pick(file);
}

void Picker::mousePressEvent(QMouseEvent* event)
{
    // The first click selects the old name, so that typing replaces it.
    if (event->button() == Qt::LeftButton && !hasSelectedText() && !isModified())
        selectAll();
    else
        QLineEdit::mousePressEvent(event);
}

} // namespace fedprint
