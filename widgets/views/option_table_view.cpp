#include "widgets/views/option_table_view.h"

#include "models/document/study_document.h"
#include "models/report/overview.h"
#include "widgets/charts/canvas.h"
#include "widgets/charts/parts_bar.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace fedprint
{
namespace
{

constexpr int emissionsColumn = 1;
constexpr int barShareRole = Qt::UserRole;
constexpr int barColourRole = Qt::UserRole + 1;
constexpr int trustPartsRole = Qt::UserRole + 2;
constexpr int trustBarLines = 3;
constexpr int mostOptionsInView = 6;

/// Rules each row, and draws a bar in the option's colour before its CO2e and its trust score.
class OptionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state.setFlag(QStyle::State_HasFocus, false);
        QStyledItemDelegate::paint(painter, plain, index);
        const ChartColours colours = ChartColours::of(option.palette);
        const QRect cell = option.rect;
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, colours.grid);
        if (const double share = index.data(barShareRole).toDouble(); share > 0) {
            const double line = option.fontMetrics.height();
            const QRectF bar(cell.left() + 0.3 * line, cell.center().y() + 0.5 - 0.25 * line,
                             std::max(2.0, share * (cell.width() - 5 * line)), 0.5 * line);
            painter->fillRect(bar, colours.mark(index.data(barColourRole).value<QColor>()));
        }
        if (const auto parts = index.data(trustPartsRole).value<std::vector<double>>(); !parts.empty()) {
            const double line = option.fontMetrics.height();
            // It stays by its figure in a wide column.
            const double left = cell.right() - (trustBarLines + 5) * line;
            const QRectF track(std::max(cell.left() + 0.6 * line, left), cell.center().y() + 0.5 - 0.25 * line,
                               (trustBarLines - 0.6) * line, 0.5 * line);
            drawPartsBar(*painter, colours, track, parts, index.data(barColourRole).value<QColor>());
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int lines = index.column() == emissionsColumn      ? 3
                          : index.data(trustPartsRole).isValid() ? trustBarLines
                                                                 : 0;
        const int bar = lines * option.fontMetrics.height();
        return QStyledItemDelegate::sizeHint(option, index) + QSize(bar, 0);
    }
};

/// Each heading is a name with its period or scale beneath it, with no boxes around them.
class OptionHeader : public QHeaderView
{
public:
    explicit OptionHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& section, int column) const override
    {
        const ChartColours colours = ChartColours::of(palette());
        painter->fillRect(section, colours.paper);
        painter->fillRect(section.left(), section.bottom(), section.width(), 1, colours.axis);
        const QString heading = model()->headerData(column, orientation()).toString();
        const int alignment = column > 0 ? Qt::AlignRight : Qt::AlignLeft;
        const int line = fontMetrics().height();
        const QRect text = section.adjusted(8, section.height() - 2 * line - 4, -8, 0);
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
        painter->setPen(colours.text);
        painter->drawText(text, alignment | Qt::TextDontClip, heading.section(u'\n', 0, 0));
        painter->setFont(font());
        painter->setPen(colours.muted);
        painter->drawText(text.translated(0, line), alignment | Qt::TextDontClip, heading.section(u'\n', 1));
    }
};

} // namespace

OptionTableView::OptionTableView(StudyDocument& document, QWidget* parent) : QTableWidget(parent), m_document(document)
{
    setObjectName("optionTable");
    setAccessibleName(tr("Options"));
    setItemDelegate(new OptionDelegate(this));
    setHorizontalHeader(new OptionHeader(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
        if (const QModelIndexList rows = selectionModel()->selectedRows(); !rows.isEmpty())
            if (const std::size_t outcome = m_outcomes[static_cast<std::size_t>(rows.front().row())];
                outcome < m_document.results().outcomes.size())
                m_document.selectOutcome(outcome);
    });
}

QString OptionTableView::refresh()
{
    const OptionTable table = optionTableOf(m_document.results(), m_document.selectedOutcome());
    const QSignalBlocker quiet(this);
    setColumnCount(static_cast<int>(table.headings.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    setHorizontalHeaderLabels(table.headings);
    const auto alignmentOf = [](int column) {
        return Qt::AlignVCenter | (column > 0 ? Qt::AlignRight : Qt::AlignLeft);
    };
    m_outcomes.clear();
    for (const OptionRow& option : table.rows) {
        const int row = static_cast<int>(m_outcomes.size());
        m_outcomes.push_back(option.outcome);
        for (int column = 0; column < columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(option.cells[column]);
            cell->setTextAlignment(alignmentOf(column));
            setItem(row, column, cell);
        }
        item(row, 0)->setIcon(markerIcon(option.style));
        item(row, 0)->setToolTip(plainToolTip(option.cells.front()));
        item(row, emissionsColumn)->setData(barShareRole, option.share);
        item(row, emissionsColumn)->setData(barColourRole, option.style.colour);
        QTableWidgetItem* trust = item(row, columnCount() - 1);
        trust->setData(trustPartsRole, QVariant::fromValue(option.trustParts));
        trust->setData(barColourRole, option.style.colour);
        trust->setToolTip(plainToolTip(option.trustDetail));
        if (option.outcome == m_document.selectedOutcome())
            setCurrentCell(row, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    fitRows();
    return table.note;
}

void OptionTableView::changeEvent(QEvent* event)
{
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRows();
}

void OptionTableView::fitRows()
{
    const int line = fontMetrics().height();
    const int row = line * (rowCount() > 4 ? 7 : 8) / 5;
    const int header = 2 * line + line / 2;
    verticalHeader()->setDefaultSectionSize(row);
    horizontalHeader()->setFont(font());
    horizontalHeader()->setFixedHeight(header);
    setFixedHeight(header + row * std::min(rowCount(), mostOptionsInView));
    fitColumns();
}

void OptionTableView::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    fitColumns();
}

/// Spare room is shared out, the bars taking most. If there is too little, only the names are shortened.
void OptionTableView::fitColumns()
{
    constexpr int barShares = 3;
    if (columnCount() == 0)
        return;
    const auto needed = [this](int column) {
        return std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    };
    int spare = viewport()->width();
    for (int column = 0; column < columnCount(); ++column)
        spare -= needed(column);
    const int share = std::max(spare, 0) / (columnCount() + barShares - 1);
    int forNames = viewport()->width();
    for (int column = 1; column < columnCount(); ++column) {
        setColumnWidth(column, needed(column) + (column == emissionsColumn ? barShares : 1) * share);
        forNames -= columnWidth(column);
    }
    setColumnWidth(0, forNames);
}

} // namespace fedprint
