#include "widgets/trust/text_grid_view.h"

#include "models/trust/text_grid_model.h"

#include <QHeaderView>

namespace fedprint
{

TextGridView::TextGridView(const char* objectName, const QString& accessibleName) : m_model(new TextGridModel(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(50);
}

void TextGridView::setGrid(TextGrid grid, int stretched)
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    // A heading may be a scenario's name, of any length.
    for (QString& heading : grid.headers)
        heading = fontMetrics().elidedText(heading, Qt::ElideMiddle, std::max(12 * digit, width() / 5));
    m_model->setGrid(std::move(grid));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        header()->setSectionResizeMode(column, column == stretched ? QHeaderView::Stretch : QHeaderView::Interactive);

        const int cells = std::min(sizeHintForColumn(column) + digit, 36 * digit);
        if (column != stretched)
            setColumnWidth(column, std::max(header()->sectionSizeHint(column), cells));
    }
}

} // namespace fedprint
